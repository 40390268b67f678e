"""A scenario's values, each at a path such as `house_rules > contact > needed`, and changes to them.

A list's parts are "item 1", "item 2" and so on, as they are in a fault.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from flagplot.rules.names import folded
from flagplot.scenario.document import MOST_DEPTH, Tree
from flagplot.scenario.editing.rewriting import Branch, rewritten, values_in
from flagplot.scenario.faults import Place

Path = tuple[str, ...]

_ITEM = re.compile(r"item ([1-9]\d{0,3})")


def listed_values(tree: Tree, path: Path = ()) -> Iterator[tuple[Path, str]]:
    """In the order of the text."""
    if isinstance(tree, str):
        yield path, tree.strip()
    elif isinstance(tree, list):
        for number, item in enumerate(tree, 1):
            yield from listed_values(item, (*path, f"item {number}"))
    elif tree:
        for key, value in tree.items():
            yield from listed_values(value, (*path, key))


def with_values(text: str, changes: Iterable[tuple[Sequence[str], str]]) -> str:
    """An empty value takes out what is there, and whatever that leaves empty. Raises ScenarioError."""
    old = values_in(text)
    tree: Tree = old
    for path, value in changes:
        if not 0 < len(path) <= MOST_DEPTH or not all(map(str.strip, path)):
            raise Place("").refusal(f"A change needs a path of 1 to {MOST_DEPTH} names, none of them blank.")
        tree = _put(tree, [_as_read(part) for part in path], _as_read(value) or _GONE)
    return rewritten(text, in_reading_order(old, branch(_pruned(tree))))


def in_reading_order(old: Branch, new: Branch) -> Branch:
    """What is added at the top goes above the sides, which are most of the file."""
    kept, added = [key for key in new if key in old], [key for key in new if key not in old]
    at = kept.index("sides") if "sides" in kept else len(kept)
    return {key: new[key] for key in [*kept[:at], *added, *kept[at:]]}


def branch(tree: Tree, *path: str) -> Branch:
    """The names and values at a path. A faulty scenario may have anything there, which counts as nothing."""
    for key in path:
        tree = tree.get(key) if isinstance(tree, dict) else None
    return tree if isinstance(tree, dict) else {}


def leaf(tree: Tree, key: str) -> str:
    value = branch(tree).get(key)
    return value.strip() if isinstance(value, str) else ""


def names_in(value: Tree) -> list[str]:
    """From a list, or from text with commas."""
    parts = value.split(",") if isinstance(value, str) else value if isinstance(value, list) else []
    return [" ".join(part.split()) for part in parts if isinstance(part, str) and part.strip()]


def as_known(typed: str, known: Iterable[str]) -> str:
    """The spelling that is already in use, if there is one."""
    names, wanted = list(known), folded(typed)
    return typed if typed in names else next((name for name in names if folded(name) == wanted), typed)


# Stands for what is taken out until every change is made, so that the items of a list keep their numbers.
_GONE = "\0"


def _as_read(typed: str) -> str:
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", typed).replace("\N{NO-BREAK SPACE}", " ")).strip()


def _put(tree: Tree, path: Sequence[str], value: str) -> Tree:
    """A copy, since an alias makes one branch appear in several places."""
    if not path:
        return value
    if (item := _ITEM.fullmatch(path[0])) and not (isinstance(tree, dict) and tree):
        items, index = list(tree) if isinstance(tree, list) else [], int(item[1]) - 1
        items += [_GONE] * (index + 1 - len(items))
        items[index] = _put(items[index], path[1:], value)
        return items
    key = as_known(path[0], entries := branch(tree))
    if value == _GONE and key not in entries:
        return tree if tree is not None else _GONE
    return entries | {key: _put(entries.get(key), path[1:], value)}


def _pruned(tree: Tree) -> Tree:
    if isinstance(tree, dict) and tree:
        return {key: kept for key, value in tree.items() if (kept := _pruned(value)) != _GONE} or _GONE
    if isinstance(tree, list) and tree:
        return [kept for item in tree if (kept := _pruned(item)) != _GONE] or _GONE
    return tree
