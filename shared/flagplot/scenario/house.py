"""House rules: the tables that no book gives, one file each in `house_rules/`, which a scenario may change."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

import yaml
from pydantic import BaseModel, ConfigDict

from flagplot.engine.v1.setting_pb2 import HouseRule


class Figure(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    value: float
    # What a scenario may change it to.
    least: float
    most: float
    means: str


class Table(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    title: str
    summary: str
    figures: dict[str, Figure]


@cache
def usual_tables() -> Mapping[str, Table]:
    """Every house rule, by name, in sorted order."""
    folder = files("flagplot.scenario") / "house_rules"
    return {
        file.name.removesuffix(".yaml"): Table.model_validate(yaml.load(file.read_bytes(), yaml.CSafeLoader))
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
    }


def house_rules(changes: Mapping[str, Mapping[str, float]]) -> list[HouseRule]:
    """The tables in force, given a scenario's changes by table and figure."""
    return [
        HouseRule(
            name=name,
            title=table.title,
            summary=table.summary.strip(),
            figures=[_in_force(key, figure, changes.get(name, {})) for key, figure in table.figures.items()],
        )
        for name, table in usual_tables().items()
    ]


def _in_force(name: str, usual: Figure, changes: Mapping[str, float]) -> HouseRule.Figure:
    value = changes.get(name, usual.value)
    return HouseRule.Figure(name=name, value=value, means=usual.means, changed=value != usual.value)
