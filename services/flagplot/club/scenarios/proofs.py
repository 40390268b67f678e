"""What the club makes of a scenario's text: its faults, its values, and what it can draw on."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, get_args

from flagplot.api.v1 import scenarios_pb2 as api
from flagplot.api.v1.chart_pb2 import Port
from flagplot.club.denials import Untimely
from flagplot.club.ports import Club
from flagplot.club.scenarios.shelf import Paper
from flagplot.club.views.campaign import scenario_view
from flagplot.club.views.words import file_stem
from flagplot.rules.house import usual_tables
from flagplot.rules.names import side_of
from flagplot.scenario import loading
from flagplot.scenario.document import Tree, parse
from flagplot.scenario.editing import stock
from flagplot.scenario.editing.rewriting import Branch, values_in
from flagplot.scenario.editing.values import leaf, listed_values
from flagplot.scenario.faults import Fault, ScenarioError
from flagplot.scenario.life import ShipType
from flagplot.scenario.opening import Opening

_log = logging.getLogger(__name__)
# Players are told a campaign's scenario by this name.
_NAME = "scenario"
_LONGEST_TITLE = 120


@dataclass(frozen=True)
class Proof:
    """Shared between calls, so not to be changed."""

    values: Branch = field(default_factory=dict)
    faults: list[api.ScenarioFault] = field(default_factory=list)
    # None if it has faults that are more than advisory.
    opening: Opening | None = None

    @property
    def title(self) -> str:
        return " ".join(leaf(self.values, "title").split())[:_LONGEST_TITLE]

    def playable(self) -> Opening:
        if self.opening is None:
            first = Fault("", self.faults[0].line, self.faults[0].place, self.faults[0].text)
            raise Untimely(f"The scenario has faults to be mended. The first: {str(first).removeprefix(': ')}")
        return self.opening


def proof_of(club: Club, text: str) -> Proof:
    """Never fails, so that a text can always be saved and opened."""
    try:
        return _proof(club, text)
    except Exception:
        _log.exception("A scenario could not be checked")
        words = "The club could not check this. Try again shortly; its host will find why in the log."
        return Proof(faults=[api.ScenarioFault(text=words)])


@lru_cache(maxsize=16)
def _proof(club: Club, text: str) -> Proof:
    values: Branch = {}
    try:
        values = values_in(text)
        opening = loading.read(text, _NAME)
    except ScenarioError as error:
        return Proof(values, [api.ScenarioFault(line=f.line, place=f.place, text=f.text) for f in error.faults])
    return Proof(values, list(_in_plans(club, text, opening)), opening)


def _in_plans(club: Club, text: str, opening: Opening) -> Iterator[api.ScenarioFault]:
    lines, typed = parse(text.encode(), _NAME).top.lines, text.split("\n")
    for briefing, plan, fault in club.faults_in_plans(opening):
        trail = ("sides", side_of(briefing.station), "seats", briefing.seat, "plans", plan)
        line = lines.get(trail, 0)
        below = fault.line if line and re.search(r": +\|", "".join(typed[line - 1 : line])) else 0
        yield api.ScenarioFault(line=line + below, place=" > ".join(trail), text=fault.text, advisory=True)


def draft_view(club: Club, paper: Paper) -> api.ScenarioDraft:
    proof = proof_of(club, paper.text)
    shown = proof.values | {"chart": leaf(proof.values, "chart") or None}
    return api.ScenarioDraft(
        scenario=paper.scenario,
        revision=paper.revision,
        text=paper.text,
        file_name=f"{file_name_of(paper)}.yaml",
        faults=proof.faults,
        playable=scenario_view(proof.opening) if proof.opening else None,
        values=_values(shown),
        choices=_choices(proof.values),
        revisions=paper.revisions,
    )


def file_name_of(paper: Paper) -> str:
    return file_stem(paper.scenario.title) or _NAME


def _values(tree: Tree) -> list[api.ScenarioValue]:
    return [api.ScenarioValue(path=path, text=text) for path, text in listed_values(tree)]


def _choices(scenario: Branch) -> api.ScenarioChoices:
    register = stock.register_in(scenario)
    choices = api.ScenarioChoices(
        ship_types=get_args(ShipType),
        guns=register.guns,
        torpedoes=register.torpedoes,
        bundled_charts=loading.bundled_charts(),
    )
    for name, entry in register.classes.items():
        if entry:
            choices.classes.add(name=name, figures=_values(_as_written(entry.model_dump())))
    for name, table in usual_tables().items():
        figures = [
            api.ScenarioChoices.HouseFigure(name=key, means=f.means, usual=f.value, least=f.least, most=f.most)
            for key, f in table.figures.items()
        ]
        choices.house_rules.add(name=name, title=table.title, summary=table.summary, figures=figures)
    if chart := stock.chart_file_in(scenario):
        choices.regions.extend(chart.regions)
        choices.ports.extend(Port(name=n, kind=p.kind, country=p.country, zone=p.zone) for n, p in chart.ports.items())
    return choices


def _as_written(figure: Any) -> Tree:
    match figure:
        case dict():
            return {key: _as_written(each) for key, each in figure.items()}
        case list():
            return list(map(_as_written, figure))
        case bool():
            return "yes" if figure else "no"
        case float():
            return f"{figure:g}"
    return None if figure is None else str(figure)
