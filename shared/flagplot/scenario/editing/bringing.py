"""Charts and class lists that an author brings, written into his scenario so that it stands alone."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from flagplot.scenario.chart_file import ChartFile
from flagplot.scenario.charting import chart_of
from flagplot.scenario.class_list import ClassList
from flagplot.scenario.document import parse
from flagplot.scenario.editing.rewriting import Branch, grafted, rewritten, values_in
from flagplot.scenario.editing.values import as_known, branch, in_reading_order, leaf
from flagplot.scenario.faults import Fault, Place, ScenarioError
from flagplot.scenario.forms import filled
from flagplot.scenario.loading import names_a_file

MOST_COAST_BYTES = 15_000_000
_SURVEY_S = 50


def with_chart(text: str, chart: str) -> str:
    """Raises ScenarioError for a fault in the chart, but not for ports and zones of the scenario's that it lacks."""
    document = parse(chart.encode(), "The chart")
    regions = branch(document.tree, "regions")
    if regions and branch(document.tree, "projection") and not any("zones" in branch(r) for r in regions.values()):
        raise document.top.refusal("This is an outline, which needs a GeoJSON coastline to make a chart of it.")
    if "sides" in branch(document.tree):
        raise document.top.refusal("This is a whole scenario. Bring a file that has only the chart.")
    chart_of(filled(ChartFile, *document), document.top)
    return grafted(text, "chart", chart)


def surveyed(outline: str, coast: bytes) -> str:
    """The text of a chart, built in a process of its own so that a hard coast can be given up. Raises ScenarioError."""
    if len(coast) > MOST_COAST_BYTES:
        limit = f"The file is larger than the limit of {MOST_COAST_BYTES:,} bytes."
        raise Place("The coastline").refusal(f"{limit} Clip it to the sea needed, or use `flagplot chart build`.")
    files = {"The outline": outline.encode(), "The coastline": coast}
    command = [sys.executable, "-P", "-m", "flagplot.scenario.survey", *files]
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=_SURVEY_S, check=True)
        except subprocess.TimeoutExpired:
            advice = "Use a simpler coast or fewer zones, or run `flagplot chart build` and bring the chart."
            raise Place("The coastline").refusal(f"The chart was not built in {_SURVEY_S} seconds. {advice}") from None
    built: str | list[tuple[str, int, str, str]] = json.loads(done.stdout)
    if isinstance(built, str):
        return built
    raise ScenarioError(*(Fault(*fault) for fault in built))


def with_classes(text: str, class_list: str) -> str:
    """Each entry takes the place of the scenario's own of that name. Raises ScenarioError.

    But if the scenario names a file of classes, this is taken for that file, and the scenario's changes to it stand.
    """
    document = parse(class_list.encode(), "The class list")
    filled(ClassList, *document)
    old = values_in(text)
    named = names_a_file(leaf(old, "class_list"))
    new = {key: value for key, value in old.items() if not (named and key == "class_list")}
    for key in ClassList.model_fields:
        own, brought = branch(old, key), branch(document.tree, key)
        if brought:
            new[key] = _under(brought, own) if named else own | {as_known(n, own): each for n, each in brought.items()}
    return rewritten(text, in_reading_order(old, new))


def _under(listed: Branch, changes: Branch) -> Branch:
    entries = dict(listed)
    for typed, figures in changes.items():
        name = as_known(typed, listed)
        entries[name] = figures if "like" in branch(figures) else branch(listed, name) | branch(figures)
    return entries
