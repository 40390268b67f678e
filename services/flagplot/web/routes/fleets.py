"""The order of battle, with a card for each ship."""

from fastapi import APIRouter, Response

from flagplot.api.v1.picture_pb2 import Picture
from flagplot.web.orders.table import divisions_of
from flagplot.web.pages import page
from flagplot.web.visits import Visitor

router = APIRouter()


@router.get("/fleets")
def fleets(visit: Visitor, fleet: str = "", side: str = "") -> Response:
    return page(visit, "fleets.html", **order_of_battle(visit.picture, fleet, side))


def order_of_battle(picture: Picture, fleet: str, side: str) -> dict[str, object]:
    named = (each for each in picture.fleets if each.name == fleet and side in ("", each.side))
    shown = next(named, picture.fleets[0] if picture.fleets else None)
    return dict(picture=picture, shown=shown, divisions=divisions_of(shown.ships if shown else []))
