"""One field for a place, which the scenario has under one of several keys."""

import re
from collections.abc import Sequence

_KINDS = {"zone": re.compile(r"[A-Za-z]{1,4}\d{1,3}"), "at": re.compile(r"\d.*[NSns],? +\d.*[EWew]")}


def place_keys(typed: str, keys: Sequence[str]) -> dict[str, str]:
    """The key that suits it, and a blank for each other."""
    kind = next((key for key, form in _KINDS.items() if key in keys and form.fullmatch(typed)), "port")
    return dict.fromkeys(keys, "") | {kind: typed}
