"""Submarines, and the signs of them, as their own people and their hunters know them."""

from collections.abc import Iterator, Sequence

from flagplot.api.v1.picture_pb2 import Submarine
from flagplot.api.v1.reports_pb2 import BattlePlot
from flagplot.club.views.words import point, word
from flagplot.engine.v1.battle_pb2 import Sighting, Sign, TubeLog
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.rules import battery, diving, hunts, periscope
from flagplot.rules.names import counted, listed, name_of, type_name
from flagplot.rules.theatre import Theatre
from flagplot.rules.tubes import loaded_in
from flagplot.sea.geometry import bearing_deg, range_yd
from flagplot.sea.units import nearest


def submarine_view(ship: Ship, built: ShipClass) -> Submarine:
    boat, best_kt = ship.boat, diving.submerged_kt(ship, built)
    view = Submarine(
        depth_ft=boat.depth_ft,
        diving_depth_ft=built.diving_depth_ft,
        submerged_kt=best_kt,
        battery_pct=int(battery.charge_pct(boat.battery)),
        sprint_min=battery.remaining_min(boat.battery, best_kt, built.submerged_kt),
        creep_min=battery.remaining_min(boat.battery, periscope.UNSEEN_KT, built.submerged_kt),
    )
    states = {
        f"at {boat.depth_ft} feet" if boat.depth_ft else "on the surface": True,
        "aerial up" if boat.look.aerial else "periscope up": boat.look.seconds >= periscope.KEPT_UP_S,
        "in her section": boat.HasField("section_course_deg"),
        "charging": boat.charging,
        "leaking oil": boat.leaking,
    }
    sprint = f"{counted(view.sprint_min, 'minute')} at {best_kt:g} knots"
    creep = f"{counted(nearest(view.creep_min / 60), 'hour')} at {periscope.UNSEEN_KT}"
    view.words = f"{', '.join(state for state, holds in states.items() if holds)}; battery {view.battery_pct}%"
    view.words += f", for {sprint} or {creep}" if view.creep_min else ", and flat"
    return view


def division_lines(theatre: Theatre, picture: Picture, ships: Sequence[Ship]) -> Iterator[str]:
    logs = {log.ship: log for log in picture.lookout.tubes}
    for ship in (ship for ship in ships if diving.is_submarine(theatre.class_of(ship))):
        built, rooms = theatre.class_of(ship), logs.get(ship.id, TubeLog()).rooms
        bow, stern = (loaded_in(ship, built, rooms, room) for room in ("bow", "stern"))
        bar = diving.why_not_dive(ship, built, picture.minute + 1)
        tubes = f"{counted(bow, 'tube')} loaded forward and {stern} aft"
        yield f"{name_of(ship.id)}: {submarine_view(ship, built).words}; {tubes}{f'; {bar}' if bar else ''}."
    if any(theatre.class_of(ship).depth_charges for ship in ships):
        aboard = sum(diving.depth_charges_aboard(ship, theatre.class_of(ship)) for ship in ships)
        yield f"{counted(aboard, 'depth charge')} left."


def estimate(sighting: Sighting) -> str:
    """NWC D-10."""
    course = f"steering about {sighting.course_deg:03}"
    return {
        Sighting.NEAR: f"range estimated; {course}, at about {sighting.speed_kt:g} knots",
        Sighting.MIDDLING: f"range very rough; {course}, speed not known",
        Sighting.FAR: f"only known to be over {periscope.FAR_YD:,} yards; course not known",
        Sighting.ALL_ROUND: f"only known to be that side of {periscope.ALL_ROUND_NEAR_YD:,} yards; course not known",
    }.get(sighting.glimpse, "")


def sign_marks(theatre: Theatre, picture: Picture) -> list[BattlePlot.Mark]:
    signs = (sign for sign in picture.lookout.signs if sign.kind in diving.SIGNS_OF_A_BOAT)
    marks = [BattlePlot.Mark(type=word(Sign.Kind, sign.kind), at=point(sign.at)) for sign in signs]
    if not marks and hunts.is_on(theatre, picture, picture.minute):
        when = theatre.hhmm(picture.datum.minute)
        marks.append(BattlePlot.Mark(type=f"submarine, as located at {when}", at=point(picture.datum.at)))
    return marks


def sign_lines(theatre: Theatre, picture: Picture) -> Iterator[str]:
    """What the hydrophones hear, to the degree, and where the boat was last located."""
    heard: dict[str, list[str]] = {}
    for sign in (sign for sign in picture.lookout.signs if sign.kind == Sign.PROPELLERS):
        told = f" ({type_name(sign.heard_type)})" if sign.heard_type else ""
        heard.setdefault(name_of(sign.heard_by), []).append(f"{sign.bearing_deg:03}{told}")
    yield from (f"propellers heard by {ship} on {listed(bearings)}" for ship, bearings in heard.items())
    if hunts.is_on(theatre, picture, picture.minute):
        datum, flagship = picture.datum, picture.forces[0].fleet.ships[0].id
        hull = next(hull for hull in picture.lookout.own if hull.ship == flagship)
        place = f"{round(range_yd(hull, datum.at), -2):,} yards on {bearing_deg(hull, datum.at):03}"
        yield f"submarine located at {theatre.hhmm(datum.minute)}, {place}"
