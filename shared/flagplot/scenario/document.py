"""A YAML file as a tree of text, with the line of every value.

YAML's own guesses at types are not used: `NO`, `3E5` and `1914` stay text until a form asks for something else.
"""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple, cast

import yaml

from flagplot.scenario.faults import Fault, Place, ScenarioError, Trail

MOST_BYTES = 2_000_000
MOST_DEPTH = 16
# An alias counts as all that it repeats, towards the depth, the values and the bytes.
MOST_VALUES = 50_000

Tree = str | list["Tree"] | dict[str, "Tree"] | None

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


class Document(NamedTuple):
    tree: Tree
    top: Place


def open_document(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            return parse(file.read(MOST_BYTES + 1), str(path))
    except OSError as error:
        raise Place(str(path)).refusal(f"The file cannot be read: {error.strerror}.") from None


def parse(content: bytes, file: str) -> Document:
    """Raises ScenarioError for what is not YAML, repeats a key, or passes a limit."""
    if len(content) > MOST_BYTES:
        raise Place(file).refusal(f"The file is larger than the limit of {MOST_BYTES:,} bytes.")
    # Text pasted from an email or a web page is often indented with these.
    content = content.replace("\N{NO-BREAK SPACE}".encode(), b" ")
    try:
        return _Reader(content, file).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        typed = b"".join(content.splitlines()[line - 1 : line])
        raise ScenarioError(Fault(file, line, "", f"This is not YAML: {_cause(error, typed)}")) from None
    except yaml.reader.ReaderError as error:
        line = content.count(b"\n", 0, error.position) + 1
        raise ScenarioError(Fault(file, line, "", "This is not UTF-8 text. Save the file as UTF-8.")) from None


def _cause(error: yaml.MarkedYAMLError, line: bytes) -> str:
    """The commonest slips in an author's words, and the rest in the parser's."""
    if re.match(rb" *\t", line):
        return "the line is indented with a tab. Indent with spaces."
    if line.startswith(b"```"):
        return "it has the ``` marks of a chat or a web page. Take those lines out."
    if str(error.problem).startswith("mapping values are not allowed"):
        return (
            "a colon comes where none can. Indent the line as its fellows are, and put quotes round text that has a "
            "colon in it."
        )
    begun = f" {error.context} from line {error.context_mark.line + 1}" if error.context_mark else ""
    advice = "Indent with spaces, close every bracket, and put quotes round text that has a colon in it."
    return f"{error.problem}{begun}. {advice}"


class _Anchored(NamedTuple):
    tree: Tree
    values: int
    characters: int
    depth: int


class _Reader:
    def __init__(self, content: bytes, file: str) -> None:
        self._events = yaml.parse(content, yaml.CSafeLoader)
        self._lines: dict[Trail, int] = {}
        self._top = Place(file, self._lines)
        self._anchors: dict[str, _Anchored] = {}
        self._values = self._characters = 0

    def document(self) -> Document:
        tree: Tree = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if tree is not None and getattr(event, "value", None) != "":
                    raise self._refusal(event, "A second document starts here. Remove the --- above it.")
                tree = self._node(event, self._top) or tree
        if tree is None:
            raise self._top.refusal("The file is empty.")
        self._top.stop_if_faulty()
        return Document(tree, self._top)

    def _node(self, event: yaml.NodeEvent, place: Place) -> Tree:
        self._lines.setdefault(place.trail, _line(event))
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, place)
        self._fathom(event, len(place.trail))
        values, characters = self._values, self._characters
        self._count(event, 1, len(getattr(event, "value", "")))
        tree: Tree
        if isinstance(event, yaml.ScalarEvent):
            if _CONTROL.search(event.value):
                place.fault("This text has a control character in it. Take it out.")
            tree = _text(event) or None
        elif isinstance(event, yaml.SequenceStartEvent):
            tree = [self._node(item, place / index) for index, item in enumerate(iter(self._next_node, None))]
        else:
            tree = self._mapping(place, in_braces=bool(cast(yaml.MappingStartEvent, event).flow_style))
        if event.anchor:
            size = self._values - values, self._characters - characters
            self._anchors[event.anchor] = _Anchored(tree, *size, _depth(tree))
        return tree

    def _mapping(self, place: Place, in_braces: bool) -> Tree:
        mapping: dict[str, Tree] = {}
        for key in iter(self._next_node, None):
            if not isinstance(key, yaml.ScalarEvent):
                raise self._refusal(key, "A name is needed before the colon. Put quotes round it.")
            name = _text(key).strip()
            first_line = self._lines.get((*place.trail, name))
            self._lines[*place.trail, name] = _line(key)
            if name in mapping:
                (place / name).fault(f"{name} is already given on line {first_line}. Join the two, or drop one.")
            mapping[name] = self._node(cast(yaml.NodeEvent, next(self._events)), place / name)
            if in_braces and mapping[name] is None:
                (place / name).fault(
                    "Between { and } a comma ends a value. Put [ and ] round a list, or quotes round text."
                    + " Write a number without commas." * name.isdigit()
                )
        return mapping

    def _next_node(self) -> yaml.NodeEvent | None:
        """None at the end of the list or mapping."""
        event = next(self._events)
        return event if isinstance(event, yaml.NodeEvent) else None

    def _alias(self, event: yaml.AliasEvent, place: Place) -> Tree:
        anchored = self._anchors.get(event.anchor or "")
        if anchored is None:
            raise self._refusal(event, f"Nothing above is marked &{event.anchor}. If this is text, put it in quotes.")
        self._count(event, anchored.values, anchored.characters)
        self._fathom(event, len(place.trail) + anchored.depth)
        return anchored.tree

    def _fathom(self, event: yaml.Event, depth: int) -> None:
        if depth > MOST_DEPTH:
            raise self._refusal(event, f"This is nested more deeply than the limit of {MOST_DEPTH} levels.")

    def _count(self, event: yaml.Event, values: int, characters: int) -> None:
        self._values += values
        self._characters += characters
        if self._values > MOST_VALUES or self._characters > MOST_BYTES:
            limits = f"{MOST_VALUES:,} values or {MOST_BYTES:,} bytes"
            raise self._refusal(event, f"The file passes the limit of {limits}, counting what its aliases repeat.")

    def _refusal(self, event: yaml.Event, text: str) -> ScenarioError:
        return ScenarioError(*self._top.faults, Fault(self._top.file, _line(event), "", text))


def _text(event: yaml.ScalarEvent) -> str:
    return unicodedata.normalize("NFC", event.value)


def _depth(tree: Tree) -> int:
    parts = tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else ()
    return max((1 + _depth(part) for part in parts), default=0)


def _line(event: yaml.Event) -> int:
    return event.start_mark.line + 1 if event.start_mark else 0
