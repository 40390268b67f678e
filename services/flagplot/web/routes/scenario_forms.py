"""A scenario is changed through forms, and by bringing files to it."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import grpc
from fastapi import APIRouter, Response, UploadFile

from flagplot.api.v1 import scenarios_pb2 as api
from flagplot.web.authoring import classes, forces
from flagplot.web.authoring.desk import AtDesk, Desk, attachment
from flagplot.web.authoring.forms import Script, Section, Unnamed, changes_in
from flagplot.web.authoring.house_rules import house_rules
from flagplot.web.authoring.scheme import scheme
from flagplot.web.chart.engraving import Engraving, engraved
from flagplot.web.chart.plane import Spot, View, view_of
from flagplot.web.club import mendable
from flagplot.web.pages import see
from flagplot.web.routes.scenarios import Number, Text
from flagplot.web.visits import Visit

router = APIRouter(prefix="/scenarios/{scenario}")

Amend = api.AmendScenarioRequest
Layout = Callable[[Script], list[Section]]

# By template. Each is at the address of its name, but for the first.
_LAYOUTS: dict[str, Layout] = dict(
    scheme=scheme, fleets=forces.fleets, aims=forces.aims, classes=classes.weapons, rules=house_rules
)

# A revision that was saved while typing gives way to the next, and a form may have been opened on it.
_OVERTAKEN = "The scenario has been changed since this page was opened. Look it over, and then save it again."


class BareChart(NamedTuple):
    sheet: Engraving
    view: View


def _route(template: str) -> None:
    def show(desk: AtDesk) -> Response:
        return _shown(desk, template)

    def save(desk: AtDesk, revision: Number = 0) -> Response:
        return _saved(desk, template, _LAYOUTS[template], revision)

    address = "/" if template == "scheme" else f"/{template}"
    router.get(address)(show)
    router.post(address)(save)


for _template in _LAYOUTS:
    _route(_template)


@router.get("/class")
def ship_class(desk: AtDesk, name: str = "", like: str = "") -> Response:
    if not (name.strip() or like):
        return see(f"{desk.base}/classes")
    return _shown(desk, "class", lambda script: classes.ship_class(script, name.strip() or like, like))


@router.post("/class")
def save_class(desk: AtDesk, revision: Number = 0, name: str = "", like: str = "") -> Response:
    return _saved(desk, "class", lambda script: classes.ship_class(script, name.strip() or like, like), revision)


@router.get("/order-of-battle")
def order_of_battle(desk: AtDesk, kind: str = "") -> Response:
    file = desk.visit.club.GetOrderOfBattle(api.GetOrderOfBattleRequest(id=desk.id, format=kind))
    return attachment(file.content, file.file_name, file.media_type)


@router.post("/order-of-battle")
def bring_fleets(desk: AtDesk, file: UploadFile, side: Text = "") -> Response:
    return _amended(desk, "fleets", Amend(order_of_battle=Amend.OrderOfBattle(file=file.file.read(), side=side)))


@router.post("/class-list")
def bring_classes(desk: AtDesk, file: UploadFile) -> Response:
    return _amended(desk, "classes", Amend(class_list=file.file.read()))


@router.get("/chart")
def chart(desk: AtDesk) -> Response:
    return _shown(desk, "chart")


@router.post("/chart")
def bring_chart(desk: AtDesk, bundled: Text = "", grid: Text = "", file: UploadFile | None = None) -> Response:
    if bundled:
        return _amended(
            desk, "chart", Amend(set=Amend.Values(values=[api.ScenarioValue(path=["chart"], text=bundled)]))
        )
    return _amended(desk, "chart", Amend(chart=file.file.read() if file else grid.encode()))


@router.post("/survey")
def survey(desk: AtDesk, coast: UploadFile, outline: Text = "", file: UploadFile | None = None) -> Response:
    written = file.file.read() if file and file.filename else outline.encode()
    return _amended(desk, "chart", Amend(survey=Amend.Survey(outline=written, coast=coast.file.read())))


def _saved(desk: Desk, template: str, layout: Layout, revision: int) -> Response:
    """The form is laid out again as it was shown, to see what was changed on it."""
    try:
        changes = changes_in(layout(Script(desk.revision(revision))), _posted(desk.visit))
    except grpc.RpcError as error:
        if error.code() != grpc.StatusCode.NOT_FOUND:
            raise
        return _shown(desk, template, layout, _OVERTAKEN, typed=_posted(desk.visit))
    except Unnamed as unnamed:
        return _shown(desk, template, layout, str(unnamed), typed=_posted(desk.visit), revision=revision)
    # Only an item of a list is known by its place, which another page's save may have given to another.
    by_place = any(key.startswith("item ") for each in changes for key in each.path)
    request = Amend(based_on=revision if by_place else 0, set=Amend.Values(values=changes))
    return _amended(desk, template, request, layout)


def _amended(desk: Desk, template: str, request: Amend, layout: Layout | None = None) -> Response:
    request.id = desk.id
    try:
        amended = desk.visit.club.AmendScenario(request)
    except grpc.RpcError as error:
        return _shown(desk, template, layout, mendable(error), typed=_posted(desk.visit))
    desk.saved = amended.draft
    return _shown(desk, template, layout, notes=["Saved.", *amended.notes])


def _posted(visit: Visit) -> Mapping[str, object]:
    return dict(visit.request.state.form)


def _shown(desk: Desk, template: str, layout: Layout | None = None, complaint: str = "", **context: Any) -> Response:
    if template == "chart":
        return desk.page(template, complaint, drawing=_bare_chart(desk), **context)
    return desk.page(template, complaint, sections=(layout or _LAYOUTS[template])(desk.script), **context)


def _bare_chart(desk: Desk) -> BareChart | None:
    try:
        drawn = desk.visit.club.PreviewScenario(api.PreviewScenarioRequest(id=desk.id, chart_only=True)).chart
    except grpc.RpcError as error:
        mendable(error)
        return None
    sheet = engraved(drawn)
    return BareChart(sheet, view_of([Spot(0, 0), sheet.size], 0))
