"""The chart and the classes that a scenario has to draw on, as far as they can be read while it still has faults."""

from contextlib import suppress

from flagplot.engine.v1.chart_pb2 import Chart
from flagplot.scenario import loading
from flagplot.scenario.chart_file import ChartFile
from flagplot.scenario.charting import chart_of
from flagplot.scenario.class_list import ClassList, Register
from flagplot.scenario.editing.rewriting import Branch
from flagplot.scenario.editing.values import as_known, branch, leaf
from flagplot.scenario.faults import Place, ScenarioError
from flagplot.scenario.forms import filled


def chart_file_in(scenario: Branch) -> ChartFile | None:
    if (name := as_known(leaf(scenario, "chart"), loading.bundled_charts())) in loading.bundled_charts():
        return loading.bundled_chart_file(name)
    with suppress(ScenarioError):
        return filled(ChartFile, branch(scenario, "chart"), Place(""))
    return None


def chart_in(scenario: Branch) -> Chart | None:
    with suppress(ScenarioError):
        return chart_of(file, Place("")) if (file := chart_file_in(scenario)) else None
    return None


def register_in(scenario: Branch) -> Register:
    """An entry with a fault is passed over, so that it hides no other."""
    name = as_known(leaf(scenario, "class_list"), loading.bundled_class_lists())
    register = loading.bundled_register(name) if name in loading.bundled_class_lists() else Register()
    for key in ClassList.model_fields:
        for typed, entry in list(branch(scenario, key).items())[:500]:
            with suppress(ScenarioError):
                register = register.adding(filled(ClassList, {key: {typed: entry}}, Place("")), Place(""))
    return register
