"""House rules: the tables that no book gives, one file each in `house_rules/`, which a scenario may change."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from flagplot.engine.v1.setting_pb2 import HouseRule


class Figure(NamedTuple):
    value: float
    # What a scenario may change it to.
    least: float
    most: float
    means: str


class Table(NamedTuple):
    title: str
    summary: str
    figures: Mapping[str, Figure]


class HouseTable:
    """The figures of one house rule in one campaign, by name."""

    def __init__(self, rule: HouseRule) -> None:
        self.citation = f"House rule: {rule.title.lower()}"
        self._figures = {figure.name: figure.value for figure in rule.figures}

    def __getitem__(self, name: str) -> float:
        return self._figures[name]

    def whole(self, name: str) -> int:
        return int(self._figures[name])


@cache
def usual_tables() -> Mapping[str, Table]:
    """Every house rule, by name, in sorted order."""
    folder = files("flagplot.rules") / "house_rules"
    return {
        file.name.removesuffix(".yaml"): _table(**yaml.load(file.read_bytes(), yaml.CSafeLoader))
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
    }


def _table(title: str, summary: str, figures: Mapping[str, Mapping[str, Any]]) -> Table:
    return Table(title, summary.strip(), {name: Figure(**figure) for name, figure in figures.items()})


def house_rules(changes: Mapping[str, Mapping[str, float]]) -> list[HouseRule]:
    """The tables in force, given a scenario's changes by table and figure."""
    return [
        HouseRule(
            name=name,
            title=table.title,
            summary=table.summary,
            figures=[_in_force(key, figure, changes.get(name, {})) for key, figure in table.figures.items()],
        )
        for name, table in usual_tables().items()
    ]


def completed(stored: Iterable[HouseRule]) -> list[HouseRule]:
    """A campaign's own tables, with the usual value of every figure that was added after it was founded."""
    tables = {rule.name: deepcopy(rule) for rule in stored}
    for name, table in usual_tables().items():
        rule = tables.setdefault(name, HouseRule(name=name, title=table.title, summary=table.summary))
        known = {figure.name for figure in rule.figures}
        rule.figures.extend(_in_force(key, figure, {}) for key, figure in table.figures.items() if key not in known)
    return list(tables.values())


def _in_force(name: str, usual: Figure, changes: Mapping[str, float]) -> HouseRule.Figure:
    value = changes.get(name, usual.value)
    return HouseRule.Figure(name=name, value=value, means=usual.means, changed=value != usual.value)
