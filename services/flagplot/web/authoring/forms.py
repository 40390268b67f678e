"""A form is groups of fields, each group standing for one place in the scenario. Only what was changed is sent back."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from flagplot.api.v1.scenarios_pb2 import ScenarioDraft, ScenarioFault, ScenarioValue

Path = tuple[str, ...]
# By key. A key within a key is written as in a fault's place: "post > name".
Figures = dict[str, str]

NAME, REMOVE = "(name)", "(remove)"
WITHIN = " > "


class Unnamed(Exception):
    """Something new was filled in, but not given a name of its own."""


class Script:
    """A draft's values, by path."""

    def __init__(self, draft: ScenarioDraft) -> None:
        self.choices = draft.choices
        self._values = {tuple(each.path): each.text for each in draft.values}
        self._keys: dict[Path, dict[str, None]] = {}
        for path in self._values:
            for depth, key in enumerate(path):
                self._keys.setdefault(path[:depth], {})[key] = None

    def keys(self, *path: str) -> list[str]:
        return list(self._keys.get(path, ()))

    def text(self, *path: str) -> str:
        """A list of names is given with commas."""
        items = (self._values.get((*path, key), "") for key in self.keys(*path))
        return self._values.get(path) or ", ".join(filter(None, items))

    def under(self, *path: str) -> Figures:
        return {WITHIN.join(at[len(path) :]): text for at, text in self._values.items() if at[: len(path)] == path}

    def side_name(self, side: str) -> str:
        return self.text("sides", side, "name") or side


@dataclass(frozen=True)
class Field:
    # Empty for the value at the group's own path.
    key: str
    label: str
    # One of "short", "line", "figure", "rule", "prose" and "orders".
    size: str = "short"
    # What a blank stands for, or an example.
    blank: str = ""
    # If there are any, it must be one of them: each is a value and its words.
    choices: Sequence[tuple[str, str]] = ()
    # The id of a list of suggestions.
    suggest: str = ""
    hint: str = ""
    # Begins a new row.
    heading: str = ""
    # The keys under which it may be written, if not its own.
    stands_for: Sequence[str] = ()


def one_of(*words: str) -> list[tuple[str, str]]:
    return [(word, word[:1].upper() + word[1:]) for word in words]


YES_OR_NO = one_of("yes", "no")


@dataclass(frozen=True)
class Group:
    # If it has a NAME field, the name completes the path.
    path: Path
    fields: Sequence[Field]
    shown: Figures
    title: str = ""
    aside: str = ""
    removable: bool = False
    # For something that is not there yet: the words that offer it.
    offer: str = ""
    # Names that a new one cannot have.
    taken: Sequence[str] = ()
    # From the fields that changed, and all of them, to what is to be written.
    stored: Callable[[Figures, Figures], Figures] = lambda changed, whole: changed

    def name(self, key: str) -> str:
        return json.dumps([*self.path, key], ensure_ascii=False)

    def faults(self, faults: Iterable[ScenarioFault]) -> list[ScenarioFault]:
        """Those of its fields, and of the place itself."""
        place = WITHIN.join(self.path)
        return [each for each in faults if not self.offer and (each.place == place != "" or self.field_of(each))]

    def field_of(self, fault: ScenarioFault) -> Field | None:
        def has(key: str) -> bool:
            return (fault.place + WITHIN).startswith(WITHIN.join([*self.path, key]) + WITHIN)

        return next((each for each in self.fields if any(map(has, [each.key, *each.stands_for]))), None)

    def faults_at(self, key: str, faults: Iterable[ScenarioFault]) -> list[ScenarioFault]:
        return [each for each in self.faults(faults) if (at := self.field_of(each)) and at.key == key]

    def is_begun(self, posted: Mapping[str, object]) -> bool:
        return any(posted.get(self.name(each.key)) for each in self.fields)

    def changes(self, posted: Mapping[str, object]) -> Iterator[ScenarioValue]:
        if posted.get(self.name(REMOVE)):
            yield ScenarioValue(path=self.path)
            return
        was = {each.key: _tidy(self.shown.get(each.key, "")) for each in self.fields}
        whole = {key: _tidy(str(posted.get(self.name(key), old))) for key, old in was.items()}
        changed = {key: text for key, text in whole.items() if text != was[key] and key != NAME}
        path = self.path
        if NAME in whole and (changed or whole[NAME]):
            if not whole[NAME] or whole[NAME].casefold() in map(str.casefold, self.taken):
                raise Unnamed(f"{self.offer}: it needs a name that no other has.")
            path = (*path, whole[NAME])
        for key, text in self.stored(changed, whole).items():
            yield ScenarioValue(path=[*path, *key.split(WITHIN)] if key else path, text=text)


def _tidy(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


@dataclass(frozen=True)
class Section:
    title: str
    groups: Sequence[Group]
    aside: str = ""
    # Shown shut, with these words beside its title, unless it has a fault.
    folded: str | None = None
    # A heading above it, which begins a new sheet of paper.
    part: str = ""

    def needs_seeing(self, faults: Iterable[ScenarioFault], posted: Mapping[str, object]) -> bool:
        return any(each.faults(faults) or (each.offer and each.is_begun(posted)) for each in self.groups)


def group(script: Script, path: Path, fields: Sequence[Field], title: str = "", removable: bool = False) -> Group:
    shown = {each.key: script.text(*path, *each.key.split(WITHIN)) for each in fields}
    return Group(path, fields, shown, title, removable=removable)


def named_rows(script: Script, path: Path, fields: Sequence[Field], noun: str, name: Field) -> list[Group]:
    """Those that there are, and a blank one."""
    rows = [group(script, (*path, key), fields, key, removable=True) for key in script.keys(*path)]
    return [*rows, Group(path, [name, *fields], {}, offer=f"Add a {noun}", taken=script.keys(*path))]


def changes_in(sections: Iterable[Section], posted: Mapping[str, object]) -> list[ScenarioValue]:
    """Whatever is taken out goes last, so that no change within it brings it back. Raises Unnamed."""
    changes = [value for section in sections for each in section.groups for value in each.changes(posted)]
    return sorted(changes, key=lambda value: not value.text)
