"""A fleet's note of where it last had a submerged boat, and its report of her."""

from collections.abc import Sequence
from itertools import combinations

from flagplot.communications.knowledge import note_contact
from flagplot.communications.office import Office
from flagplot.engine.v1.battle_pb2 import Sign, Silhouette
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import News, Picture
from flagplot.engine.v1.submarines_pb2 import Datum
from flagplot.rules.diving import SIGNS_OF_A_BOAT, all_submerged, depth_charges_aboard, is_submarine
from flagplot.rules.groups import grouped
from flagplot.rules.hunts import is_on
from flagplot.rules.names import contact_words, counted, name_of
from flagplot.sea.geometry import Located, offset, point, range_yd, relative, sin
from flagplot.sea.grid import zone_at
from flagplot.sea.units import MOVE_MIN

_AS_SEEN = {
    Sign.PERISCOPE: "periscope sighted",
    Sign.SWIRL: "seen to fire",
    Sign.SUBMARINE_DIVING: "seen to dive",
    Sign.RECOGNITION_SIGNAL: "by her smoke signal",
    Sign.OIL: "by her oil",
    Sign.PROPELLERS: "heard by hydrophone",
    Sign.TORPEDO_TRACK: "by a torpedo's track",
}
# Where she is guessed to be: up a torpedo's track, or down a single bearing.
_UP_THE_TRACK_YD, _DOWN_THE_BEARING_YD = 2_000, 800
# Bearings that cut more finely than this fix nothing, and a boat in view this near accounts for any sign.
_LEAST_CUT_DEG, _IN_VIEW_YD = 20, 2_000


def note_signs(office: Office, fleet: Fleet, picture: Picture) -> None:
    """The first sign of a hunt is reported. It ends if she surfaces, or is a friend and says so (NWC I-8)."""
    lookout, minute = picture.lookout, office.world.minute
    found = None if all_submerged(fleet.ships) else _found(office, picture)
    boats = (each for each in (*lookout.friends, *lookout.sightings) if each.silhouette.size == Silhouette.SUBMARINE)
    if not (found or picture.HasField("datum")):
        return
    if any(range_yd(boat, found[1] if found else picture.datum.at) <= _IN_VIEW_YD for boat in boats):
        picture.ClearField("datum")
    elif found:
        kind, place = found
        going_on = (
            picture.HasField("datum")
            and minute - picture.datum.minute <= office.theatre.house["submarines"]["hunt_min"]
        )
        began_minute = picture.datum.began_minute if going_on else minute
        deep = kind not in (Sign.PERISCOPE, Sign.SUBMARINE_DIVING)
        picture.datum.CopyFrom(Datum(at=point(place), minute=minute, deep=deep, began_minute=began_minute))
        if not going_on:
            _report(office, fleet, picture, _AS_SEEN[kind])


def hunt_words(office: Office, fleet: Fleet, picture: Picture) -> list[str]:
    """For the despatch on an action in which there was a hunt."""
    datum, theatre = picture.datum, office.theatre
    if not picture.HasField("datum") or datum.minute < picture.action.began_minute - MOVE_MIN:
        return []
    words = [f"Submarine last located at {theatre.hhmm(datum.minute)}, in {zone_at(datum.at)}"]
    if used := sum(ship.depth_charges_used for ship in fleet.ships):
        left = sum(depth_charges_aboard(ship, theatre.class_of(ship)) for ship in fleet.ships)
        words.append(f"Have used {counted(used, 'depth charge')}, and have {left} left")
    return words


def _found(office: Office, picture: Picture) -> tuple[Sign.Kind.ValueType, Located] | None:
    """The best of the move's evidence."""
    signs = picture.lookout.signs
    for kind in SIGNS_OF_A_BOAT if signs else ():
        if shown := [sign.at for sign in signs if sign.kind == kind]:
            return kind, min(shown, key=lambda place: min(range_yd(place, hull) for hull in picture.lookout.own))
    hunting = is_on(office.theatre, picture, office.world.minute)
    heard = [sign for sign in signs if sign.kind == Sign.PROPELLERS and sign.heard_type == ShipClass.SUBMARINE]
    if hunting and not heard:
        heard = [sign for sign in signs if sign.kind == Sign.PROPELLERS and _points_near(sign, picture.datum.at)]
    if heard:
        return Sign.PROPELLERS, _fix(heard)
    track = next((sign for sign in signs if sign.kind == Sign.TORPEDO_TRACK), None)
    unexplained = not (hunting or picture.lookout.sightings or picture.action.most_seen)
    if track and unexplained and any(map(is_submarine, office.theatre.classes.values())):
        return Sign.TORPEDO_TRACK, offset(track.at, track.bearing_deg, -_UP_THE_TRACK_YD)
    return None


def _points_near(sign: Sign, place: Located) -> bool:
    ahead_yd, aside_yd = relative(sign.at, sign.bearing_deg, place)
    return not sign.heard_type and ahead_yd > 0 and abs(aside_yd) <= _DOWN_THE_BEARING_YD


def _fix(heard: Sequence[Sign]) -> Located:
    """Where the two bearings that cut most squarely cross."""
    pairs = sorted(combinations(heard, 2), key=lambda pair: -abs(sin(pair[0].bearing_deg - pair[1].bearing_deg)))
    for first, second in pairs:
        if abs(cut := sin(first.bearing_deg - second.bearing_deg)) >= sin(_LEAST_CUT_DEG):
            place = offset(first.at, first.bearing_deg, -relative(second.at, second.bearing_deg, first.at)[1] / cut)
            if all(relative(sign.at, sign.bearing_deg, place)[0] > 0 for sign in (first, second)):
                return place
    return offset(heard[0].at, heard[0].bearing_deg, _DOWN_THE_BEARING_YD)


def _report(office: Office, fleet: Fleet, picture: Picture, as_seen: str) -> None:
    boat, place = Silhouette(size=Silhouette.SUBMARINE, type=ShipClass.SUBMARINE), picture.datum.at
    contact = Contact(minute=office.world.minute, source=name_of(fleet.id), zone=zone_at(place), at=place)
    contact.MergeFrom(Contact(groups=grouped([boat]), as_seen=as_seen))
    note_contact(picture, contact)
    office.tell(fleet.id, News.CONTACT, contact_words(contact), zone=contact.zone, contact=contact)
