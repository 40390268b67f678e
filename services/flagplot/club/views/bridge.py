"""A played battle, from one fleet's bridge."""

from collections.abc import Iterable, Iterator, Sequence

from flagplot.api.v1.battles_pb2 import Bridge
from flagplot.club.views.fleets import battle_orders_view
from flagplot.club.views.overhead import aircraft_lines, moves_to_launch
from flagplot.club.views.picture import weather_view
from flagplot.club.views.reports import frames, sighted_mark
from flagplot.club.views.ships import ship_view
from flagplot.club.views.submarines import division_lines, sign_lines
from flagplot.club.views.words import point, word
from flagplot.engine.v1.battle_pb2 import Sign
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules import gas
from flagplot.rules.catapults import next_to_fly
from flagplot.rules.codes import HELM, codes_words, divisions_of, hoists_words
from flagplot.rules.condition import makes_screens
from flagplot.rules.conning import are_at_stations
from flagplot.rules.diving import depth_charges_aboard, is_submarine
from flagplot.rules.illumination import star_shell_of
from flagplot.rules.names import listed, name_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import bearing_deg, range_yd


def bridge_view(theatre: Theatre, picture: Picture, earlier: Iterable[Picture]) -> Bridge:
    fleet, lookout = picture.forces[0].fleet, picture.lookout
    flagship = next(hull for hull in lookout.own if hull.ship == fleet.ships[0].id)
    return Bridge(
        fleet=name_of(fleet.id),
        weather=weather_view(theatre, theatre.weather_in(fleet.zone, picture.weather), picture.minute),
        divisions=[_division(theatre, picture, name, ships) for name, ships in divisions_of(fleet.ships).items()],
        tracks=[
            Bridge.Track(
                number=sighting.track,
                mark=sighted_mark(sighting),
                bearing_deg=bearing_deg(flagship, sighting),
                range_yd=round(range_yd(flagship, sighting), -2),
            )
            for sighting in sorted(lookout.sightings, key=lambda each: (range_yd(flagship, each), each.track))
        ],
        signs=[*_signs(lookout.signs), *sign_lines(theatre, picture)],
        frames=frames(theatre, [*earlier, picture]),
        battle_orders=battle_orders_view(fleet),
        usual_moves=theatre.house["command"].whole("moves"),
    )


def _signs(signs: Sequence[Sign]) -> Iterator[str]:
    """One line for each kind, with its bearings to the nearest ten degrees."""
    for kind in sorted({sign.kind for sign in signs} - {Sign.PROPELLERS}):
        bearings_deg = sorted({round(sign.bearing_deg, -1) % 360 for sign in signs if sign.kind == kind})
        way = "running" if kind == Sign.TORPEDO_TRACK else "bearing"
        known = listed([sign.recognised_as for sign in signs if sign.kind == kind and sign.recognised_as])
        line = f"{word(Sign.Kind, kind)} {way} about {listed([f'{each:03}' for each in bearings_deg])}"
        yield f"{line}: {known}" if known else line


def _division(theatre: Theatre, picture: Picture, name: str, ships: Sequence[Ship]) -> Bridge.Division:
    fleet, ids = picture.forces[0].fleet, [ship.id for ship in ships]
    led = (ship for order in picture.lookout.standing if order.duty for ship in order.ships if ship in ids)
    guide_id = next(led, ids[0])
    guide = next(hull for hull in picture.lookout.own if hull.ship == guide_id)
    classes = [theatre.class_of(ship) for ship in ships]
    abilities = {
        "TR": any(ship.torpedoes for ship in ships),
        "KX": any(map(makes_screens, classes)),
        "gas shell": any(gas.has_shell(theatre, ship) for ship in ships),
        "gas screen": sum(gas.screen_left_min(theatre, ship) > 0 for ship in ships) >= gas.LEAST_LAYERS,
        "IS": any(map(star_shell_of, classes)),
        "VR": any(next_to_fly(theatre, ship) for ship in ships),
        "planes": any(plane.ship in ids for plane in picture.lookout.planes),
        "dive": any(map(is_submarine, classes)),
        "hunt": any(of.depth_charges or (of.hydrophones and not is_submarine(of)) for of in classes),
        "drop": any(map(depth_charges_aboard, ships, classes)),
        "lay mines": any(ship.mines for ship in ships),
    }
    return Bridge.Division(
        name=name,
        ships=[ship_view(theatre, fleet, ship) for ship in ships],
        at=point(guide),
        course_deg=guide.course_deg,
        speed_kt=guide.speed_kt,
        orders=_orders(fleet, ids),
        tubes_ready=sorted({side for con in fleet.cons if guide_id in con.ships for side in con.tubes_ready}),
        at_stations=are_at_stations(theatre, picture, ships),
        aircraft=aircraft_lines(theatre, picture, ships),
        moves_to_launch=moves_to_launch(ships),
        under_water=division_lines(theatre, picture, ships),
        abilities=[code for code, able in abilities.items() if able],
    )


def _orders(fleet: Fleet, ships: Sequence[str]) -> Iterator[str]:
    """Ships whose orders differ from the rest of their division's are named."""
    alike: dict[str, list[str]] = {}
    for con in fleet.cons:
        codes = sorted(con.standing, key=lambda code: (code.kind not in HELM, code.kind))
        standing = codes_words(code for code in codes if code.kind != Code.AX)
        words = " then ".join(filter(None, [standing, hoists_words(con.hoists)]))
        alike.setdefault(words, []).extend(name_of(ship) for ship in con.ships if ship in ships)
    for words, theirs in alike.items():
        if theirs and words:
            yield words if len(theirs) == len(ships) else f"{listed(theirs)}: {words}"
