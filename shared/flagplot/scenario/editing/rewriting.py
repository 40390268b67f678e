"""A scenario's text, changed to say something else with its author's comments and layout kept.

ruamel.yaml round-trips comments and styles, but would indent a whole file afresh. So it is given only the entries that
change, and every other line is copied.
"""

import io
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import FoldedScalarString, LiteralScalarString

from flagplot.scenario.document import Tree, parse
from flagplot.scenario.faults import Place, ScenarioError

Branch = dict[str, Tree]

_WIDTH = 116
# Entries whose parts go on lines of their own, however few they are.
_NEVER_IN_BRACES = {"classes", "house_rules", "weather", "plans", "divisions", "fleets"}
_DOCUMENT_MARK = re.compile(r"(---|\.\.\.)\s*(#.*)?|%.*")


def values_in(text: str) -> Branch:
    """Raises ScenarioError if the text is not YAML made of names and values."""
    tree, top = parse(text.encode(), "")
    if not isinstance(tree, dict):
        raise top.refusal("This needs lines of the form name: value, such as title: A Raid.")
    return tree


def rewritten(text: str, wanted: Branch) -> str:
    """Text that reads as `wanted`. Raises ScenarioError, rather than give text that would read otherwise."""
    # A change to something that an alias repeats changes the alias too, which the second pass puts back.
    for _ in range(2):
        if not same(old := values_in(text), wanted):
            text = _revised(text.replace("\N{NO-BREAK SPACE}", " "), old, wanted)
    return _proved(text, wanted)


def grafted(text: str, key: str, other: str) -> str:
    """With the whole of another file, comments and all, as the last entry."""
    rest = {name: value for name, value in values_in(text).items() if name != key}
    lines = _lines(rewritten(text, rest))
    while lines and (not lines[-1].strip() or _DOCUMENT_MARK.fullmatch(lines[-1])):
        lines.pop()
    margin = _depth(next((line for line in lines if _has_words(line)), ""))
    scion = [line for line in _lines(other) if not _DOCUMENT_MARK.fullmatch(line)]
    lines += ["", *_indented([f"{key}:", *_indented(scion, 2)], margin)]
    return _proved("\n".join(lines) + "\n", rest | {key: values_in(other)})


def same(first: Tree, second: Tree) -> bool:
    """Order counts, since the first ship is the flagship. Space around a text does not."""
    if isinstance(first, dict) and isinstance(second, dict):
        return list(first) == list(second) and all(same(first[key], second[key]) for key in first)
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(same, first, second))
    return first.strip() == second.strip() if isinstance(first, str) and isinstance(second, str) else first == second


def _proved(text: str, wanted: Branch) -> str:
    if not same(values_in(text), wanted):
        raise _too_tangled()
    return text


def _too_tangled() -> ScenarioError:
    return Place("").refusal("This change cannot be fitted into the text as it is laid out. Make it in the text.")


class _AllText(VersionedResolver):
    """As the loader does, takes every value for text. So `no` and `1914` are written back as they were."""

    def resolve(self, kind: Any, value: Any, implicit: Any) -> Any:
        return self.DEFAULT_SCALAR_TAG if kind is ScalarNode and value else super().resolve(kind, value, implicit)


def _yaml(step: int = 2) -> YAML:
    yaml = YAML()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _AllText, True, 1_000_000
    yaml.indent(mapping=step, sequence=step + 2, offset=step)
    return yaml


def _revised(text: str, old: Branch, new: Branch) -> str:
    lines = _lines(text)
    try:
        top = _yaml().load(text)
        if top.fa.flow_style():
            return _dumped(_merged(top, old, new, ""), 2)
        step = min((depth for line in lines if _has_words(line) and (depth := _depth(line))), default=2)
        start = next(iter(top.lc.data.values()))[0]
        text = "\n".join([*lines[:start], *_Page(lines, max(step, 2)).block(top, old, new, start, len(lines))]) + "\n"
        values_in(text)
    except (YAMLError, ScenarioError):
        raise _too_tangled() from None
    return text


class _Page:
    def __init__(self, lines: list[str], step: int) -> None:
        self._lines, self._step = lines, step

    def block(self, node: CommentedMap, old: Branch, new: Branch, start: int, end: int, key: str = "") -> Iterator[str]:
        """The new lines for a mapping that has one entry under another. Remarks move with the entry below them."""
        typed = dict(zip(old, node, strict=True))
        tops = [node.lc.key(each)[0] for each in node]
        margin = node.lc.key(next(iter(node)))[1]
        ends = [self._end_of_entry(top, below, margin) for top, below in pairwise([*tops, end])]
        spans = dict(zip(old, zip([start, *ends], tops, ends, strict=False), strict=True))

        above: dict[str, list[str]] = {}
        orphaned: list[str] = []
        for name, (first, top, _) in spans.items():
            remarks = self._lines[first:top]
            if name in new:
                above[name], orphaned = orphaned + remarks, []
            elif any(map(str.strip, remarks)):
                orphaned += remarks
        for name, value in new.items():
            if name in old:
                yield from above[name]
                yield from self._entry(node, typed[name], old[name], value, *spans[name][1:], margin)
            else:
                yield from self._written(CommentedMap({name: _fresh(value, name, key)}), margin)
        yield from orphaned + self._lines[ends[-1] : end]

    def _entry(self, node: CommentedMap, key: str, old: Tree, new: Tree, top: int, end: int, margin: int) -> list[str]:
        if same(old, new):
            return self._lines[top:end]
        value = node[key]
        # An alias leads to lines elsewhere, which are not this entry's to change.
        own = not isinstance(value, CommentedMap | CommentedSeq) or top <= value.lc.line < end
        if own and isinstance(old, dict) and isinstance(new, dict) and old and new and not value.fa.flow_style():
            return [self._lines[top], *self.block(value, old, new, top + 1, end, key)]
        try:
            alone = _yaml().load("\n".join(line[min(margin, _depth(line)) :] for line in self._lines[top:end]) + "\n")
        except YAMLError:
            return self._written(CommentedMap({key: _fresh(new, key)}), margin)
        alone[key] = _merged(alone[key], old, new, key)
        return self._written(alone, margin)

    def _end_of_entry(self, top: int, end: int, margin: int) -> int:
        def between_entries(line: str) -> bool:
            return not line.strip() or (not _has_words(line) and _depth(line) <= margin)

        while end > top + 1 and between_entries(self._lines[end - 1]):
            end -= 1
        return end

    def _written(self, entry: CommentedMap, margin: int) -> list[str]:
        return _indented(_lines(_dumped(entry, self._step)), margin)


def _merged(node: Any, old: Tree, new: Tree, key: str) -> Any:
    """The node, changed in place where it can be, so that it keeps its style and its comments."""
    if same(old, new):
        return node
    if isinstance(old, dict) and isinstance(new, dict) and old and new:
        typed = dict(zip(old, list(node), strict=True))
        for name in old.keys() - new.keys():
            del node[typed[name]]
        for name, value in new.items():
            at = typed.get(name, name)
            node[at] = _merged(node[at], old[name], value, name) if name in old else _fresh(value, name, key)
            node.move_to_end(at)
        return node
    if isinstance(old, list) and isinstance(new, list) and old and new:
        return _merged_list(node, old, new, key)
    return _fresh(new, key)


def _merged_list(node: CommentedSeq, old: list[Tree], new: list[Tree], key: str) -> CommentedSeq:
    left = list(old)
    for index, value in enumerate(new):
        while len(left) > len(new) and not same(left[index], value):
            del left[index], node[index]
        if index < len(left):
            node[index] = _merged(node[index], left[index], value, key)
        else:
            node.append(_fresh(value, key))
    del node[len(new) :]
    return node


def _fresh(value: Tree, key: str, within: str = "") -> Any:
    """In the manner of the bundled scenarios."""
    if isinstance(value, str):
        if within == "plans":
            return LiteralScalarString(value.strip() + "\n")
        return _prose(value.strip()) if "\n" in value.strip() or (len(value) > _WIDTH and "idea" in key) else value
    if isinstance(value, list):
        items = CommentedSeq(_fresh(item, "") for item in value)
        if _is_short(value):
            items.fa.set_flow_style()
        return items
    if isinstance(value, dict):
        entries = CommentedMap((name, _fresh(each, name, key)) for name, each in value.items())
        if _is_short(list(value.values())) and key not in _NEVER_IN_BRACES and within != "divisions":
            entries.fa.set_flow_style()
        return entries
    return None


def _is_short(values: list[Tree]) -> bool:
    texts = [value for value in values if isinstance(value, str) and "\n" not in value]
    return len(texts) == len(values) <= 8 and sum(map(len, texts)) < 70


def _prose(text: str) -> Any:
    folded = FoldedScalarString(text + "\n")
    breaks = re.finditer(rf"(?m)(?=.{{{_WIDTH - 8}}})\S.{{0,{_WIDTH - 12}}}\S( )(?=\S)", text)
    # Folding is undone on reading only between lines that begin at the margin.
    folded.fold_pos = [] if re.search(r"(?m)^[ \t]", text) else [each.start(1) for each in breaks]
    return folded


def _dumped(node: Any, step: int) -> str:
    out = io.StringIO()
    _yaml(step).dump(node, out)
    return out.getvalue()


def _lines(text: str) -> list[str]:
    return text.removesuffix("\n").split("\n")


def _has_words(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#") and not _DOCUMENT_MARK.fullmatch(line)


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _indented(lines: list[str], margin: int) -> list[str]:
    return [" " * margin + line if line else line for line in lines]
