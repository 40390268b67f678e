"""The styles and scripts of a page that must stand alone, and a policy that lets it fetch nothing."""

import base64
import hashlib
import json
import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from markupsafe import Markup

_IMPORT = re.compile(r'(?<= from ")\.{1,2}/[\w/]+\.js(?=")')


@dataclass(frozen=True)
class Enclosure:
    policy: str
    icon: str
    styles: Markup
    import_map: Markup
    # The address of the module that starts the rest.
    script: str


def enclosure(sheets: Sequence[str], script: str) -> Enclosure:
    styles, modules = "".join(map(_static, sheets)), dict[str, str]()
    _gather(script, modules)
    start = modules.pop(script)
    import_map = json.dumps({"imports": modules})
    policy = (
        f"default-src 'none'; script-src data: {_digest(import_map)}; style-src {_digest(styles)}; img-src data:; "
        "base-uri 'none'; form-action 'none'"
    )
    return Enclosure(policy, _address("image/svg+xml", _static("flag.svg")), Markup(styles), Markup(import_map), start)


def _gather(name: str, modules: dict[str, str]) -> None:
    """A module with no address of its own can import only by a bare name, so each is given one."""

    def bare(relative: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative[0]))
        if imported not in modules:
            _gather(imported, modules)
        return imported

    modules[name] = _address("text/javascript", _IMPORT.sub(bare, _static(name)))


def _static(name: str) -> str:
    return files("flagplot.web").joinpath("static", name).read_text("utf-8")


def _address(kind: str, text: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(text.encode()).decode()}"


def _digest(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
