"""From what a fleet sees, move by move, to its contact reports."""

from collections.abc import Iterable, MutableSequence, Sequence
from itertools import compress

import numpy as np

from flagplot.communications.despatches import note_firing
from flagplot.communications.fighting import Part
from flagplot.communications.knowledge import note_contact
from flagplot.communications.office import Office
from flagplot.communications.submarines import note_signs
from flagplot.engine.v1.battle_pb2 import Lookout, Sighting, Sign, Silhouette
from flagplot.engine.v1.contact_pb2 import Action, Contact
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.picture_pb2 import News, Picture
from flagplot.rules.condition import life_left_millihits
from flagplot.rules.groups import grouped, most_of_each
from flagplot.rules.names import contact_words, name_of
from flagplot.rules.sightlines import packed, seen_from
from flagplot.sea.arrays import coordinates, ranges_yd
from flagplot.sea.geometry import bearing_deg, centre, compass, offset, point, range_yd
from flagplot.sea.grid import zone_at
from flagplot.sea.units import MILE_YD, MOVE_MIN, YD_PER_KNOT_MOVE, nearest

_AMPLIFY_AFTER_MIN = 2 * MOVE_MIN
_REPEAT_AFTER_MIN = 30
_RECKONED_MOVES, _FOUND_AGAIN_YD = 4, 1_500
_SIGNS = {Sign.FUNNEL_SMOKE: "Smoke", Sign.GUNFIRE_HEARD: "Gunfire heard"}


def keep_lookout(office: Office, fleet: Fleet, lookout: Lookout) -> None:
    """Enters the move's sightings, less the ships that have sunk in it, and reports what is new."""
    picture = office.revise(fleet.id)
    if lookout.outside:
        _note_outside(office, fleet, picture, lookout)
        return
    picture.lookout.CopyFrom(lookout)
    part = office.fighting.parts[fleet.id]
    _strike_off_the_sunk(fleet, part, picture.lookout)
    picture.lookout.tubes.extend(part.tubes)
    _note_shots(part, picture.lookout)
    note_signs(office, fleet, picture)
    if not (lookout.sightings or fleet.pace == Fleet.IN_ACTION):
        return
    action = picture.action
    if not action.most_seen:
        _begin_notes(office, fleet, picture)
    _reckon_on(picture)
    note_firing(part, action, office.world.minute)
    if lookout.friends:
        _note_most(action.most_friends, grouped(friend.silhouette for friend in lookout.friends))
    if lookout.sightings:
        _note_sightings(office, fleet, picture, lookout)


def _note_sightings(office: Office, fleet: Fleet, picture: Picture, lookout: Lookout) -> None:
    action, minute = picture.action, office.world.minute
    action.last_sighting_minute = minute
    # A look all round cannot tell a destroyer from a cruiser, and so adds neither to those already counted.
    telling = [s for s in lookout.sightings if s.glimpse != Sighting.ALL_ROUND or s.silhouette.size < Silhouette.SMALL]
    if action.most_seen and not telling:
        return
    contact = _contact(fleet, telling or lookout.sightings, minute)
    action.last_sighting_at.CopyFrom(contact.at)
    most_seen = _note_most(action.most_seen, contact.groups)
    note_contact(picture, contact)
    if contact.groups[0].silhouette.size <= Silhouette.INTERMEDIATE:
        action.quarry.CopyFrom(contact)

    unreported = [group.silhouette for group in most_seen if group.silhouette not in action.reported]
    quiet_min = minute - action.last_report_minute
    if not action.reported or quiet_min >= (_AMPLIFY_AFTER_MIN if unreported else _REPEAT_AFTER_MIN):
        action.reported.extend(unreported)
        action.last_report_minute = minute
        contact.as_seen = _as_seen(lookout, contact)
        office.tell(fleet.id, News.CONTACT, contact_words(contact), zone=contact.zone, contact=contact)
    if lookout.engaged:
        action.last_fire_minute = minute
    if lookout.engaged and not action.opened_fire:
        action.opened_fire = True
        office.tell(fleet.id, News.OPENED_FIRE, "Am engaging the enemy.", zone=fleet.zone)


def _note_outside(office: Office, fleet: Fleet, picture: Picture, lookout: Lookout) -> None:
    """Enough for the despatch."""
    action = picture.action
    if lookout.sightings:
        contact = _contact(fleet, lookout.sightings, office.world.minute)
        note_contact(picture, contact)
        _note_most(action.most_seen, contact.groups)
        action.last_sighting_minute = office.world.minute
        action.last_sighting_at.CopyFrom(contact.at)


def _note_shots(part: Part, lookout: Lookout) -> None:
    for laying in (each for each in part.layings if each.rounds):
        lookout.shots.add(
            ship=laying.ship,
            battery=laying.battery,
            track=part.tracks.get(laying.target, 0),
            range_yd=round(laying.range_yd, -2),
            rounds=laying.rounds,
            hits_seen=laying.hits_seen,
            hindrance=laying.hindrance,
            plane_spot=laying.plane_spot,
        )


def _strike_off_the_sunk(fleet: Fleet, part: Part, lookout: Lookout) -> None:
    tracks = set(part.tracks.values())
    for index in reversed([i for i, sighting in enumerate(lookout.sightings) if sighting.track not in tracks]):
        del lookout.sightings[index]
    if len(fleet.ships) < len(lookout.own):
        afloat = {ship.id for ship in fleet.ships}
        kept = [index for index, hull in enumerate(lookout.own) if hull.ship in afloat]
        for sighting, seen in zip(lookout.sightings, seen_from(lookout.sightings, len(lookout.own)).T, strict=True):
            sighting.seen_from = packed(seen[kept])
        for index in reversed([index for index, hull in enumerate(lookout.own) if hull.ship not in afloat]):
            del lookout.own[index]


def _begin_notes(office: Office, fleet: Fleet, picture: Picture) -> None:
    """They begin again at the first sighting, if the fleet has only been steering for a sign."""
    sign = next((sign for sign in picture.lookout.signs if sign.kind in _SIGNS), None)
    if sign and not (picture.HasField("action") or picture.lookout.sightings):
        text = f"{_SIGNS[sign.kind]} to the {compass(sign.bearing_deg)}. Am closing."
        office.tell(fleet.id, News.CAPTAINS_DECISION, text, zone=fleet.zone)
    opening = not picture.HasField("action")
    if picture.lookout.sightings or opening:
        picture.action.began_minute = office.world.minute
    if opening:
        classes = ((ship, office.theatre.class_of(ship)) for ship in fleet.ships)
        picture.action.life_millihits = sum(life_left_millihits(ship, of) for ship, of in classes)


def _reckon_on(picture: Picture) -> None:
    """A ship lost to sight is carried on the plot for a few moves, or until one like her appears near her place."""
    lookout, kept = picture.lookout, []
    for unseen in (*picture.action.reckoned, *lookout.lost):
        unseen.x_yd, unseen.y_yd = offset(unseen, unseen.course_deg, unseen.speed_kt * YD_PER_KNOT_MOVE)
        unseen.moves_unseen += 1
        kept += [unseen] if unseen.moves_unseen <= _RECKONED_MOVES else []
    if kept and lookout.sightings:
        alike = np.array([[each.silhouette.size] for each in kept]) == [s.silhouette.size for s in lookout.sightings]
        near = ranges_yd(coordinates(kept), coordinates(lookout.sightings)) <= _FOUND_AGAIN_YD
        kept = list(compress(kept, ~(alike & near).any(axis=1)))
    reckoned = Action(reckoned=kept)
    lookout.ClearField("lost")
    picture.action.ClearField("reckoned")
    picture.action.MergeFrom(reckoned)


def _note_most(noted: MutableSequence[Contact.Group], now: Iterable[Contact.Group]) -> list[Contact.Group]:
    most = most_of_each(noted, now)
    del noted[:]
    noted.extend(most)
    return most


def _contact(fleet: Fleet, sightings: Sequence[Sighting], minute: int) -> Contact:
    """The enemy is placed, and his course taken, by his heaviest ships."""
    silhouettes = [sighting.silhouette for sighting in sightings]
    groups = grouped(silhouettes)
    size = groups[0].silhouette.size
    heaviest = [sighting for sighting, seen_as in zip(sightings, silhouettes, strict=True) if seen_as.size == size]
    place = centre(heaviest)
    return Contact(
        minute=minute,
        source=name_of(fleet.id),
        zone=zone_at(place),
        at=point(place),
        course_deg=heaviest[0].course_deg if heaviest[0].speed_kt or heaviest[0].glimpse == Sighting.MIDDLING else None,
        groups=groups,
    )


def _as_seen(lookout: Lookout, contact: Contact) -> str:
    """From the ship that is nearest to the enemy."""
    observer = min(lookout.own, key=lambda hull: range_yd(hull, contact.at))
    distance_yd = range_yd(observer, contact.at)
    distance = (
        f"{nearest(distance_yd / MILE_YD)} miles" if distance_yd > 4 * MILE_YD else f"{round(distance_yd, -2):,} yards"
    )
    heading = f"steering {compass(contact.course_deg)}" if contact.HasField("course_deg") else "on no steady course"
    heading += "" if any(any(each.seen_from) for each in lookout.sightings) else ", seen from the air"
    return f"bearing {bearing_deg(observer, contact.at):03} from {name_of(observer.ship)}, {distance}, {heading}"
