"""Cruising formations: where each ship of a fleet is, while it keeps to its plot (NCC 3.0, 7.15)."""

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.rules.condition import BIG_CRUISERS
from flagplot.rules.helm import interval_yd
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import Located, Position, offset, position

Offset = tuple[int, int]


def offsets(theatre: Theatre, fleet: Fleet) -> list[Offset]:
    """Yards ahead and to starboard of the flagship, for each ship in order. Every division is in column."""
    stations = {each.division: (each.ahead_yd, each.starboard_yd) for each in fleet.formation}
    stations.setdefault(fleet.ships[0].division, (0, 0))
    taken: list[int] = [0]
    placed = []
    for ship in fleet.ships:
        if ship.division not in stations:
            ahead_yd = _usual_ahead_yd(theatre, ship, fleet.ships[0])
            stations[ship.division] = ahead_yd, _abreast_yd(theatre, taken.count(ahead_yd))
            taken.append(ahead_yd)
        ahead_yd, starboard_yd = stations[ship.division]
        placed.append((ahead_yd, starboard_yd))
        stations[ship.division] = ahead_yd - interval_yd(theatre, theatre.class_of(ship)), starboard_yd
    return placed


def _usual_ahead_yd(theatre: Theatre, ship: Ship, flagship: Ship) -> int:
    """Cruisers scout ahead and destroyers screen; ships of the flagship's kind and heavier steam abreast of her."""
    ship_type = theatre.class_of(ship).type
    if ship_type == theatre.class_of(flagship).type:
        return 0
    if ship_type in (*BIG_CRUISERS, ShipClass.LIGHT_CRUISER):
        return theatre.house["manoeuvre"].whole("scouts_ahead_yd")
    return theatre.house["manoeuvre"].whole("screen_ahead_yd") if ship_type == ShipClass.DESTROYER else 0


def _abreast_yd(theatre: Theatre, columns_before: int) -> int:
    """Columns form to starboard and to port by turns."""
    apart_yd = theatre.house["manoeuvre"].whole("columns_apart_yd")
    return (columns_before + 1) // 2 * apart_yd * (1 if columns_before % 2 else -1)


def places(theatre: Theatre, formation: list[Offset], guide: Located, course_deg: int) -> list[Position]:
    """A ship whose station is ashore, or beyond a headland, closes the flagship until she is clear."""
    waters = theatre.board.waters

    if waters.open_around(guide, max(abs(ahead_yd) + abs(starboard_yd) for ahead_yd, starboard_yd in formation)):
        return [offset(guide, course_deg, *station) for station in formation]

    def afloat(ahead_yd: int, starboard_yd: int) -> Position:
        nearer = (offset(guide, course_deg, ahead_yd / share, starboard_yd / share) for share in (1, 2, 4, 8, 16))
        return next((place for place in nearer if waters.clear(guide, place)), position(guide))

    return [afloat(*station) for station in formation]
