"""Each side's troops, and the roads."""

from dataclasses import replace

from flagplot.web.authoring.forms import NAME, YES_OR_NO, Field, Path, Script, Section, named_rows

_TROOPS = [
    Field("men", "Men", "figure"),
    Field("at", "A garrison at", suggest="targets"),
    Field("aboard", "Or aboard the fleet"),
    Field("entrenched", "Entrenched", "figure", "Yes", YES_OR_NO),
]
ROAD = [
    Field("between", "Between", "line", blank="Agat, Apra"),
    Field("miles", "Statute miles", "figure", "By the chart"),
]


def troops(script: Script, side: Path) -> Section:
    *rows, blank = named_rows(script, (*side, "troops"), _TROOPS, "body of troops", Field(NAME, "Name"))
    return Section("Troops", [*rows, replace(blank, offer="Add troops")])
