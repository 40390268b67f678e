"""A battle fought outside: the sheet from which it is set up, and the form for its result."""

from collections.abc import Mapping

import grpc
from fastapi import APIRouter, Response

from flagplot.api.v1.club_pb2 import RuleOnBattleRequest
from flagplot.api.v1.outside_pb2 import BattleResult, GetSetUpSheetRequest, SetUpSheet
from flagplot.web.chart.diagram import diagram
from flagplot.web.chart.situation import side_marks
from flagplot.web.club import mendable
from flagplot.web.pages import page, see
from flagplot.web.timing import whole
from flagplot.web.visits import Visit, Visitor

router = APIRouter()

_FIGURES = {"damage_pct": "damage", "torpedoes": "torpedoes", "mines": "mines", "shells_pct": "shells"}


@router.get("/battles/set-up")
def set_up(visit: Visitor, name: str = "") -> Response:
    sheet = _sheet(visit, name)
    if sheet is None:
        return see(f"{visit.door}/battles")
    return page(visit, "set_up.html", sheet=sheet, diagram=diagram, marks=side_marks(visit.briefing.sides))


@router.get("/battles/result")
def result_form(visit: Visitor) -> Response:
    return _form(visit, {})


@router.post("/battles/result")
def enter_result(visit: Visitor) -> Response:
    typed = {name: str(value).strip() for name, value in visit.request.state.form.items()}
    result, faults = _result_in(typed)
    if faults:
        return _form(visit, typed, "\n".join(faults))
    try:
        window = whole(typed.get("window", "")) or 0
        visit.club.RuleOnBattle(RuleOnBattleRequest(window=window, way="outside", result_form=result))
    except grpc.RpcError as error:
        return _form(visit, typed, mendable(error))
    return see(f"{visit.door}/battles")


def _result_in(typed: Mapping[str, str]) -> tuple[BattleResult, list[str]]:
    """A ship's fields are named as in "torpedoes britain/Lion", and one that is left empty says nothing."""
    result, faults = BattleResult(), []
    hours, minutes = whole(typed.get("hours", "")), whole(typed.get("minutes", ""))
    if hours is None or minutes is None:
        faults.append("Give the duration in whole hours and minutes.")
    else:
        result.duration_min = min(60 * hours + minutes, 2**31 - 1)
    fates: dict[str, dict[str, int]] = {}
    for field, value in typed.items():
        figure, _, subject = field.partition(" ")
        if figure == "joined":
            result.joined.append(subject)
        elif figure == "sunk":
            fates.setdefault(subject, {})["damage_pct"] = 100
        elif figure in _FIGURES and value:
            if (number := whole(value.removesuffix("%"))) is None:
                faults.append(
                    f'{subject.partition("/")[2]}: give her {_FIGURES[figure]} as a whole number, not "{value}".'
                )
            else:
                fates.setdefault(subject, {}).setdefault(figure, number)
    for subject, figures in fates.items():
        side, _, ship = subject.partition("/")
        result.fates.add(side=side, ship=ship, **figures)
    return result, faults


def _sheet(visit: Visit, name: str = "") -> SetUpSheet | None:
    try:
        return visit.club.GetSetUpSheet(GetSetUpSheetRequest(battle=name)).sheet
    except grpc.RpcError as error:
        if error.code() != grpc.StatusCode.NOT_FOUND:
            raise
        return None


def _form(visit: Visit, typed: Mapping[str, str], complaint: str = "") -> Response:
    """What was typed for one battle is not carried into the form for another."""
    sheet = _sheet(visit)
    typed = typed if sheet and typed.get("window") == str(sheet.window) else {}
    return page(visit, "result.html", 422 if complaint else 200, sheet=sheet, typed=typed, complaint=complaint)
