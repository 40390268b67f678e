"""The facts that a person gives a calculator: one JSON object, checked against a dataclass."""

import json
from collections import Counter
from dataclasses import fields
from typing import TYPE_CHECKING, BinaryIO, TypeVar

from pydantic import ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from flagplot.app.complaint import Complaint
from flagplot.rules.names import did_you_mean, listed

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Facts = dict[str, object]
Form = TypeVar("Form", bound="DataclassInstance")

CHECKED = ConfigDict(extra="forbid", allow_inf_nan=False)
MOST_BYTES = 16_384
_WANTED = 'Give one JSON object on stdin, such as {"key": 1}; --help has an example.'


class BadFacts(Complaint):
    """A sentence for each fault, with the key that it is in."""

    def __init__(self, *faults: tuple[str, str]) -> None:
        super().__init__("\n".join(sentence for _, sentence in faults))
        self.keys = [key for key, _ in faults]


def read(stream: BinaryIO) -> Facts:
    """A key whose value is null counts as not given, and a word may be in any case."""
    if stream.isatty():
        raise Complaint(_WANTED)
    content = stream.read(MOST_BYTES + 1)
    if len(content) > MOST_BYTES:
        raise Complaint(f"The input is over {MOST_BYTES:,} bytes. {_WANTED}")
    if not content.strip():
        raise Complaint(f"The input is empty. {_WANTED}")
    try:
        facts = json.loads(content, parse_float=_number, object_pairs_hook=_each_once)
    except json.JSONDecodeError as error:
        raise Complaint(f"Line {error.lineno}, column {error.colno} is not JSON: {error.msg}. {_WANTED}") from None
    except UnicodeDecodeError:
        raise Complaint("The input is not UTF-8 text. Save it as UTF-8.") from None
    except (ValueError, RecursionError):
        raise Complaint(f"The input has a number too long, or brackets too deep, to read. {_WANTED}") from None
    if not isinstance(facts, dict):
        raise Complaint(f"The input is JSON, but not an object. {_WANTED}")
    return {k: v.strip().lower() if isinstance(v, str) else v for k, v in facts.items() if v is not None}


def checked(form: type[Form], facts: Facts, other_keys: tuple[str, ...] = ()) -> Form:
    """Complains of every fault at once. A wrong key is compared with the form's own and the `other_keys`."""
    try:
        return TypeAdapter(form).validate_json(json.dumps(facts), strict=True)
    except ValidationError as error:
        keys = sorted([*(field.name for field in fields(form)), *other_keys])
        faults = (("".join(map(str, fault["loc"][:1])), _sentence(fault, keys)) for fault in error.errors())
        raise BadFacts(*faults) from None


def _number(text: str) -> float:
    """5000.0 and 5e3 are whole numbers too."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _each_once(pairs: list[tuple[str, object]]) -> Facts:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise Complaint(f"{_shown(key)} is given {count} times. Give it once.")
    return dict(pairs)


def _sentence(fault: ErrorDetails, keys: list[str]) -> str:
    if not fault["loc"]:
        return f"The input cannot be read. {_WANTED}"
    key = str(fault["loc"][0])
    if fault["type"] == "missing":
        return f"{key} is needed."
    if fault["type"] == "unexpected_keyword_argument":
        return f"There is no key called {_shown(key)}.{did_you_mean(key, keys) or f' The keys are {listed(keys)}.'}"
    wanted = fault["msg"].removeprefix("Input ").removeprefix("Value error, ").replace("'", '"')
    for theirs, ours in (("valid integer", "whole number"), ("a valid boolean", "true or false"), ("valid ", "")):
        wanted = wanted.replace(theirs, ours)
    return f"{key} {wanted}, not {_shown(fault['input'])}."


def _shown(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= 40 else f"{text[:40]}..."
