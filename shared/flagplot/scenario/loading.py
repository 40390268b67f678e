"""Scenarios by name, from a file, or as uploaded text. Every fault is raised as a ScenarioError."""

from functools import cache
from pathlib import Path

from flagplot.engine.v1.chart_pb2 import Chart
from flagplot.scenario.chart_file import ChartFile
from flagplot.scenario.charting import chart_of
from flagplot.scenario.class_list import ClassList, GunEntry, Register
from flagplot.scenario.document import Document, open_document, parse
from flagplot.scenario.faults import Place, ScenarioError, remedy
from flagplot.scenario.forms import filled
from flagplot.scenario.founding import opening_of
from flagplot.scenario.opening import Opening
from flagplot.scenario.scenario_file import ScenarioFile

__all__ = ["ScenarioError"]

_SCENARIOS, _CHARTS, _CLASS_LISTS = (Path(__file__).parent / each for each in ("scenarios", "charts", "class_lists"))
_SUFFIXES = (".yaml", ".yml")


def bundled() -> list[str]:
    """The names of the bundled scenarios, sorted."""
    return _names(_SCENARIOS)


def bundled_text(name: str) -> str:
    return (_SCENARIOS / f"{name}.yaml").read_text("utf-8")


def bundled_charts() -> list[str]:
    return _names(_CHARTS)


def bundled_chart_file(name: str) -> ChartFile:
    return _bundled_chart(_CHARTS / f"{name}.yaml")[0]


def bundled_class_lists() -> list[str]:
    return _names(_CLASS_LISTS)


def bundled_register(name: str) -> Register:
    return _bundled_register(_CLASS_LISTS / f"{name}.yaml")


def names_a_file(typed: str) -> bool:
    return typed.lower().endswith(_SUFFIXES)


def bundled_guns() -> dict[str, GunEntry]:
    return {n: gun for path in sorted(_CLASS_LISTS.glob("*.yaml")) for n, gun in _bundled_register(path).guns.items()}


def summary(name: str) -> str:
    """What a bundled scenario says of itself."""
    return filled(ScenarioFile, *open_document(_SCENARIOS / f"{name}.yaml")).summary


def load(name_or_path: str | Path) -> Opening:
    """A bundled scenario, or a file, which may name a chart and a class list in files beside it.

    Every call returns new messages, which the caller may change.
    """
    name, path = str(name_or_path), Path(name_or_path)
    if name in bundled():
        return _opening(name, open_document(_SCENARIOS / f"{name}.yaml"), None)
    if path.name == name and not path.suffix and not path.exists():
        raise Place(name).refusal(f"There is no such file or bundled scenario.{remedy(name, bundled())}")
    return _opening(path.stem, open_document(path), path.parent)


def read(text: str, name: str) -> Opening:
    """An uploaded scenario. It can name only bundled charts and class lists, and so opens no other file."""
    return _opening(name, parse(text.encode(errors="replace"), name), None)


def _opening(name: str, document: Document, folder: Path | None) -> Opening:
    scenario, top = filled(ScenarioFile, *document), document.top
    chart_path = register_path = None
    if isinstance(scenario.chart, str):
        chart_path = _find(scenario.chart, _CHARTS, folder, top / "chart", "chart")
    if scenario.class_list:
        register_path = _find(scenario.class_list, _CLASS_LISTS, folder, top / "class_list", "class list")
    top.stop_if_faulty()

    if isinstance(scenario.chart, ChartFile):
        chart_file, chart = scenario.chart, chart_of(scenario.chart, top / "chart")
    else:
        assert chart_path
        chart_file, chart = (_bundled_chart if chart_path.parent == _CHARTS else _chart)(chart_path)
    register = Register()
    if register_path:
        register = (_bundled_register if register_path.parent == _CLASS_LISTS else _register)(register_path)
    return opening_of(name, scenario, chart_file, chart, register, top)


def _names(shelf: Path) -> list[str]:
    return sorted(path.stem for path in shelf.glob("*.yaml"))


def _find(typed: str, shelf: Path, folder: Path | None, place: Place, what: str) -> Path | None:
    if not names_a_file(typed):
        name = place.pick(typed, _names(shelf), f"bundled {what}")
        return shelf / f"{name}.yaml" if name else None
    if folder is None:
        place.fault(f"An uploaded scenario cannot name a file. Name a bundled {what}, or write it out in the scenario.")
        return None
    return folder / typed


def _chart(path: Path) -> tuple[ChartFile, Chart]:
    document = open_document(path)
    file = filled(ChartFile, *document)
    return file, chart_of(file, document.top)


def _register(path: Path) -> Register:
    document = open_document(path)
    register = Register().adding(filled(ClassList, *document), document.top)
    document.top.stop_if_faulty()
    return register


_bundled_chart, _bundled_register = cache(_chart), cache(_register)
