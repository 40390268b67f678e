"""Pydantic's complaints about a form, put into an author's words."""

import re
from typing import Any, get_args

from pydantic import BaseModel
from pydantic_core import ErrorDetails

from flagplot.rules.names import did_you_mean, listed, named
from flagplot.scenario.faults import MISSING, remedy

NEEDS = {
    "int": "a whole number, in plain figures",
    "float": "a number, in plain figures with a point for decimals",
    "finite": "an ordinary number",
    "bool": "yes or no",
    "string": "plain text; put quotes round it if it has a colon or starts with a bracket",
    "list": "a list, like [one, two]",
    "tuple": "a list, like [one, two]",
    "dict": "lines of the form name: value, indented under it",
    "model": "lines of the form name: value, indented under it",
}
# For the keys whose lines begin with names of the author's own.
_EXAMPLES = {
    "weather": "North Sea: {state: mist}",
    "divisions": "1st Squadron: {Lion: [Lion, Princess Royal]}, with the class before its ships",
    "coasts": "Westland: A1 B1",
}
# What other books call the types of ship.
_KIN = {
    "battleship": ("dreadnought", "super-dreadnought", "BB"),
    "pre-dreadnought": ("ironclad", "coast defence ship", "semi-dreadnought", "monitor"),
    "heavy cruiser": ("pocket battleship", "CA"),
    "light cruiser": ("protected cruiser", "scout cruiser", "cruiser", "gunboat", "armed merchant cruiser", "CL"),
    "destroyer": ("torpedo boat", "torpedo boat destroyer", "flotilla leader", "frigate", "corvette", "DD"),
    "minesweeper": ("sloop", "trawler"),
    "transport": ("merchant", "merchantman", "merchant ship", "freighter", "troopship"),
    "oiler": ("tanker",),
    "submarine": ("U-boat", "SS"),
}
_BOUNDS = {
    "greater_than": "{input} is too small. It must be more than {gt}.",
    "greater_than_equal": "{input} is too small. The least is {ge}.",
    "less_than_equal": "{input} is too large. The most is {le}.",
    "too_short": "This has {actual_length}, and needs at least {min_length}.",
    "too_long": "This has {actual_length}, and may have at most {max_length}.",
    "string_too_short": "This cannot be blank.",
    "string_too_long": "This is longer than the limit of {max_length} characters.",
    "value_error": "{error}.",
}


def is_only_misspelt(form: type[BaseModel], error: ErrorDetails, errors: list[ErrorDetails]) -> bool:
    """A key that is offered for a slip beside it is not said to be missing too."""
    if error["type"] != "missing":
        return False
    *parent, key = error["loc"]
    slips = (each["loc"][-1] for each in errors if each["type"] == "extra_forbidden" and [*each["loc"][:-1]] == parent)
    return any(did_you_mean(str(slip), _keys_beside(form, [*error["loc"]])).endswith(f" {key}?") for slip in slips)


def _shape(form: type[BaseModel], trail: list[str | int], has_keys: bool) -> str:
    """A sentence that shows what belongs in a place, with a space before it."""
    if example := next((_EXAMPLES[part] for part in trail[-2:] if part in _EXAMPLES), ""):
        return f" For instance, {example}."
    return f" It takes {listed(_keys_beside(form, [*trail, '']))}." if has_keys else ""


def in_plain_words(error: ErrorDetails, form: type[BaseModel], trail: list[str | int]) -> str:
    kind, given, context = error["type"], error["input"], error.get("ctx", {})
    if kind == "missing" or given is None:
        return MISSING
    if kind == "extra_forbidden":
        key, keys = str(error["loc"][-1]), _keys_beside(form, trail)
        return f"{key} means nothing here.{did_you_mean(key, keys) or ' Use ' + ', '.join(keys) + '.'}"
    if kind == "literal_error":
        choices = re.findall("'(.+?)'", context["expected"])
        kin = [f" The nearest is {each}." for each in choices if named(str(given), _KIN.get(each, ()))]
        return f"{given} is not one of the choices.{''.join(kin) or remedy(str(given), choices)}"
    if kind in _BOUNDS:
        return _BOUNDS[kind].format(input=given, **context)
    needs = NEEDS.get(kind.partition("_")[0])
    found = f"{given[:40]!r} will not do. " if isinstance(given, str) else ""
    shape = _shape(form, trail, kind.startswith("model")) if kind.startswith(("dict", "model")) else ""
    return f"{found}This needs {needs}.{shape}" if needs else f"{error['msg']}."


def _keys_beside(form: type[BaseModel], trail: list[str | int]) -> list[str]:
    """The keys of the innermost form on a trail."""
    for part in trail[:-1]:
        if part in form.model_fields:
            form = _form_within(form.model_fields[str(part)].annotation) or form
    return list(form.model_fields)


def _form_within(annotation: Any) -> type[BaseModel] | None:
    within = get_args(annotation)
    if not within and isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_form_within, within)), None)
