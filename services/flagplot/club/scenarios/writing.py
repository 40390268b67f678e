"""An author's calls. Whatever he sends as his text is saved; a file for the club to work in must first make sense."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from flagplot.api.v1 import scenarios_pb2 as api
from flagplot.club import limits
from flagplot.club.callers import Caller
from flagplot.club.denials import Invalid, Untimely, blaming
from flagplot.club.paging import page
from flagplot.club.ports import Club
from flagplot.club.scenarios import shelf
from flagplot.club.scenarios.bundled import bundled_name
from flagplot.club.scenarios.proofs import draft_view, file_name_of, proof_of
from flagplot.rules.names import listed
from flagplot.scenario import loading, spreadsheet
from flagplot.scenario.editing import bringing, ship_rows, stock
from flagplot.scenario.editing.listing import rows_of
from flagplot.scenario.editing.order_of_battle import with_order_of_battle
from flagplot.scenario.editing.rewriting import Branch, values_in
from flagplot.scenario.editing.values import with_values
from flagplot.scenario.faults import ScenarioError
from flagplot.scenario.schema import scenario_schema

MOST_BYTES, MOST_VALUES = 1_000_000, 1_000
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

# From the old text to the new, with notes for its author.
Amendment = Callable[[str], tuple[str, list[str]]]


def get_schema(club: Club, request: api.GetScenarioSchemaRequest) -> api.GetScenarioSchemaResponse:
    return api.GetScenarioSchemaResponse(json=scenario_schema())


def list_saved(club: Club, caller: Caller, request: api.ListSavedScenariosRequest) -> api.ListSavedScenariosResponse:
    readable = shelf.readable(club, caller)
    saved, more = page(readable, lambda each: f"{each.saved_at.ToMicroseconds()} {each.id}", request, descending=True)
    return api.ListSavedScenariosResponse(scenarios=saved, next_page_token=more)


def create(club: Club, caller: Caller, request: api.CreateSavedScenarioRequest) -> api.CreateSavedScenarioResponse:
    family = ""
    match request.WhichOneof("source"):
        case "bundled":
            name = bundled_name(request.bundled, "bundled")
            text, change = loading.bundled_text(name), f"Begun from {name}"
        case "copy_of":
            original = shelf.take_down(club, caller, request.copy_of)
            text, change, family = original.text, f"Copied from {original.scenario.title}", original.family
        case "file":
            text, change = _text_in(request.file, "The scenario"), "Uploaded"
        case _:
            raise Invalid("Name a bundled or a saved scenario to start from, or send a file.")
    id_ = shelf.begin(club, caller, _writing(club, text, change), family)
    return api.CreateSavedScenarioResponse(draft=_latest(club, caller, id_))


@blaming("id")
def get(club: Club, caller: Caller, request: api.GetSavedScenarioRequest) -> api.GetSavedScenarioResponse:
    paper = shelf.take_down(club, caller, request.id, request.revision)
    return api.GetSavedScenarioResponse(draft=draft_view(club, paper))


def save(club: Club, caller: Caller, request: api.SaveScenarioRequest) -> api.SaveScenarioResponse:
    with blaming("id"):
        paper = shelf.take_down(club, caller, request.id, request.restore, to_change=True)
    match request.WhichOneof("source"):
        case "text":
            text, change = re.sub(r"\r\n?", "\n", request.text), "Text edited"
        case "file":
            text, change = _text_in(request.file, "The scenario"), "Uploaded"
        case "restore":
            text, change = paper.text, f"Went back to revision {paper.revision}"
        case _:
            raise Invalid("Send a text or a file, or name a revision to go back to.")
    id_, new = paper.scenario.id, _writing(club, text, change, request.in_passing)
    before = shelf.revise(club, id_, new, request.based_on, even_if_overtaken=True)
    overtook = before if request.based_on not in (0, before) else 0
    return api.SaveScenarioResponse(draft=_latest(club, caller, id_), overtook=overtook)


def amend(club: Club, caller: Caller, request: api.AmendScenarioRequest) -> api.AmendScenarioResponse:
    with blaming("id"):
        paper = shelf.take_down(club, caller, request.id, to_change=True)
    overtaken = Untimely("The scenario has been changed from somewhere else. Look it over, and then send this again.")
    if request.based_on not in (0, paper.revision):
        raise overtaken
    _readable(paper.text)
    with _refusing():
        change, amendment = _amendment(request)
        text, notes = amendment(paper.text)
    if shelf.revise(club, paper.scenario.id, _writing(club, text, change), paper.revision) != paper.revision:
        raise overtaken
    return api.AmendScenarioResponse(draft=_latest(club, caller, paper.scenario.id), notes=notes)


def _amendment(request: api.AmendScenarioRequest) -> tuple[str, Amendment]:
    match request.WhichOneof("change"):
        case "set":
            changes = _changes(request.set)
            subjects = list(dict.fromkeys(path[0].replace("_", " ")[:20] for path, _ in changes if path))
            return f"Changed {listed(subjects[:5])}", lambda text: (with_values(text, changes), [])
        case "order_of_battle":
            return "Order of battle brought in", lambda text: _with_fleets(text, request.order_of_battle)
        case "class_list":
            classes = _text_in(request.class_list, "The class list")
            return "Classes brought in", lambda text: (bringing.with_classes(text, classes), [])
        case "chart":
            chart = _text_in(request.chart, "The chart")
        case "survey":
            chart = bringing.surveyed(_text_in(request.survey.outline, "The outline"), request.survey.coast)
        case _:
            raise Invalid("Say what is to be changed.")
    return "Chart brought in", lambda text: (bringing.with_chart(text, chart), [])


def _changes(given: api.AmendScenarioRequest.Values) -> list[tuple[list[str], str]]:
    if len(given.values) > MOST_VALUES or given.ByteSize() > MOST_BYTES:
        raise Invalid(f"One call may set at most {MOST_VALUES:,} values, in {MOST_BYTES:,} bytes.")
    return [
        ([limits.line(key, "a name", 200) for key in each.path], limits.text(each.text, "a value", MOST_BYTES))
        for each in given.values
    ]


def _with_fleets(text: str, sheet: api.AmendScenarioRequest.OrderOfBattle) -> tuple[str, list[str]]:
    classes = stock.register_in(values_in(text)).classes
    return with_order_of_battle(text, sheet.file, limits.line(sheet.side, "the side"), classes)


@blaming("id")
def delete(club: Club, caller: Caller, request: api.DeleteSavedScenarioRequest) -> api.DeleteSavedScenarioResponse:
    shelf.erase(club, shelf.take_down(club, caller, request.id, to_change=True).scenario.id)
    return api.DeleteSavedScenarioResponse()


@blaming("id")
def order_of_battle(club: Club, caller: Caller, request: api.GetOrderOfBattleRequest) -> api.GetOrderOfBattleResponse:
    paper, kind = shelf.take_down(club, caller, request.id), request.format or "csv"
    scenario = _readable(paper.text)
    if kind == "csv":
        content, media_type = ship_rows.csv_of(rows_of(scenario)), "text/csv; charset=utf-8"
    elif kind == "xlsx":
        classes = {name: entry.type for name, entry in stock.register_in(scenario).classes.items() if entry}
        chart = stock.chart_file_in(scenario)
        ports = sorted(name for name, port in chart.ports.items() if port.kind != "town") if chart else []
        content, media_type = ship_rows.xlsx_of(rows_of(scenario), classes, ports), _XLSX
    else:
        raise Invalid('An order of battle comes as "csv" or "xlsx".', "format")
    file_name = f"{file_name_of(paper)}-order-of-battle.{kind}"
    return api.GetOrderOfBattleResponse(content=content, file_name=file_name, media_type=media_type)


def _latest(club: Club, caller: Caller, id_: str) -> api.ScenarioDraft:
    return draft_view(club, shelf.take_down(club, caller, id_))


def _writing(club: Club, text: str, change: str, in_passing: bool = False) -> shelf.Writing:
    if (size := len(text.encode())) > MOST_BYTES:
        raise Invalid(f"The scenario would be {size:,} bytes, and the limit is {MOST_BYTES:,}.")
    proof = proof_of(club, text)
    return shelf.Writing(text, change, proof.title, bool(proof.opening), in_passing)


def _text_in(content: bytes, what: str) -> str:
    try:
        if text := spreadsheet.text_in(content):
            # The loader takes these for spaces, but an editor would not.
            return text.replace("\N{NO-BREAK SPACE}", " ")
    except spreadsheet.Unreadable as unreadable:
        cause = str(unreadable).partition(" Save it")[0]
        raise Invalid(f"{what} must be a YAML file, in plain text (UTF-8). {cause}") from None
    raise Invalid(f"{what} is an empty file.")


def _readable(text: str) -> Branch:
    try:
        return values_in(text)
    except ScenarioError as error:
        raise Untimely(f"The scenario's text must be mended first: {error.faults[0]}") from None


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except ScenarioError as error:
        raise Invalid(str(error)) from None
