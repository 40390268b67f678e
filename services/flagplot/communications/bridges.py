"""Played battles: when a seat is called to a fleet's bridge, and when the battle stops for it (NWC B-208).

Every call and every stop follows from what that fleet has seen, so neither betrays a ship that it has not.
"""

from collections import Counter
from collections.abc import Collection

from flagplot.communications.despatches import still_afloat
from flagplot.communications.office import Office
from flagplot.engine.v1.battle_pb2 import Sign, Silhouette
from flagplot.engine.v1.bridge_pb2 import BattleTerms, Code, Hoist
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import Window
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.world_pb2 import Seat
from flagplot.rules.condition import HEAVILY_DAMAGED_PCT, exact_damage_pct
from flagplot.rules.diving import all_submerged, is_submarine
from flagplot.rules.groups import grouped
from flagplot.rules.hunts import is_on
from flagplot.rules.names import listed, name_of, strength


def is_large_enough(office: Office, fleet: Fleet) -> bool:
    """Whether the fleet has an action in sight that is not simply left to its captain."""
    seen = len(office.pictures[fleet.id].lookout.sightings) + _is_hunting(office, fleet.id)
    return seen > 0 and len(fleet.ships) + seen >= office.theatre.setting.battles.least_ships


def _is_hunting(office: Office, fleet: str) -> bool:
    picture = office.pictures[fleet]
    return bool(picture.lookout.own) and is_on(office.theatre, picture, office.world.minute)


def is_stopped(office: Office, seat: Seat) -> bool:
    """Whether the window that has just closed for the seat was a stop."""
    return seat.HasField("bridge") and seat.bridge.stopped_minute == office.world.minute


def overhear(office: Office, fleet: str, news: News) -> None:
    """What is not signalled still reaches a seat that has come from the shore to this fleet's bridge."""
    for seat in office.world.seats:
        if seat.bridge.fleet == fleet != seat.station:
            office.log(seat.id, office.world.minute, fleet, news)


def leave(office: Office, seat: Seat) -> None:
    """The captains take over, for the rest of this action."""
    office.revise(seat.bridge.fleet).signals.add(hoists=[Hoist(codes=[Code(kind=Code.AUTO), Code(kind=Code.AX)])])
    seat.left.append(seat.bridge.fleet)
    seat.ClearField("bridge")


def open_due(office: Office, busy: Collection[str]) -> list[Window]:
    """`busy` are the seats that have a window already. A stop for one of them waits a move."""
    windows, held = [], office.held()
    for seat in office.world.seats:
        going_on = [
            each for each in (*seat.left, seat.bridge.fleet) if _is_in_action(office, each) and each not in held
        ]
        seat.left[:] = [fleet for fleet in seat.left if fleet in going_on]
        if seat.bridge.fleet not in going_on:
            seat.ClearField("bridge")
            if fleet := _calling(office, seat):
                seat.bridge.fleet = fleet.id
        if seat.HasField("bridge") and seat.id not in busy and (reasons := _reasons(office, seat)):
            won = not (
                still_afloat(office.pictures[seat.bridge.fleet].action) or _is_hunting(office, seat.bridge.fleet)
            )
            if seat.bridge.stops < office.theatre.setting.battles.most_stops and not won:
                windows.append(_stop(office, seat, reasons))
            else:
                leave(office, seat)
    return windows


def _is_in_action(office: Office, fleet: str) -> bool:
    return (
        fleet in office.fleets
        and office.pictures[fleet].HasField("action")
        and bool(office.pictures[fleet].lookout.own)
    )


def _calling(office: Office, seat: Seat) -> Fleet | None:
    """A seat afloat has only its own flagship's bridge. One ashore has that of its strongest fleet in action."""
    way = office.theatre.setting.battles.way
    fleets = [
        fleet
        for battle in office.world.battles
        for fleet in (office.fleets[each] for each in battle.fleets)
        if fleet.seat == seat.id and fleet.id not in seat.left and (seat.station in (fleet.id, *office.posts))
        if (way == BattleTerms.PLAYED and is_large_enough(office, fleet))
        or (battle.ruling.way == BattleTerms.PLAYED and office.pictures[fleet.id].lookout.sightings)
    ]
    return max(
        fleets,
        key=lambda fleet: (sum(office.theatre.class_of(ship).tons for ship in fleet.ships), fleet.id),
        default=None,
    )


def _reasons(office: Office, seat: Seat) -> list[str]:
    """Brings the seat's notes up to date. Ships of a size already seen are news when there are half as many again."""
    bridge, fleet = seat.bridge, office.fleets[seat.bridge.fleet]
    lookout, reasons = office.pictures[fleet.id].lookout, []
    counts = Counter(sighting.silhouette.size for sighting in lookout.sightings)
    seen = dict(zip(Silhouette.Size.values(), bridge.most_seen, strict=False))
    if any(2 * count >= 3 * seen.get(size, 0) for size, count in counts.items()) or (
        counts and not bridge.enemy_in_sight
    ):
        reasons.append(f"In sight: {strength(grouped(sighting.silhouette for sighting in lookout.sightings))}")
        bridge.most_seen[:] = [max(counts[size], seen.get(size, 0)) for size in Silhouette.Size.values()]
    if _is_hunting(office, fleet.id) and office.pictures[fleet.id].datum.began_minute == office.world.minute:
        reasons.append("There is a submarine close by")
    torpedoes = any(sign.kind == Sign.TORPEDO_TRACK for sign in lookout.signs)
    if torpedoes and not bridge.torpedoes_in_sight:
        reasons.append("A torpedo's track has been seen")
    sound = [s.id for s in fleet.ships if exact_damage_pct(s, office.theatre.class_of(s)) < HEAVILY_DAMAGED_PCT]
    reasons += _casualties(office, fleet, [ship for ship in bridge.sound_ships if ship not in sound])
    # Between looks through her periscope, a boat has not lost him.
    in_sight = bool(counts) or (bridge.enemy_in_sight and all_submerged(fleet.ships))
    bridge.enemy_in_sight, bridge.torpedoes_in_sight, bridge.sound_ships[:] = in_sight, torpedoes, sound
    if not reasons and office.world.minute >= bridge.next_minute:
        reasons.append("The moves that you ordered have been made" if counts else "No enemy is in sight")
    return reasons


def _casualties(office: Office, fleet: Fleet, ships: list[str]) -> list[str]:
    """A boat that nobody saw go down has only stopped answering (ruling R147)."""
    seen_to_sink = {loss.ship for loss in office.pictures[fleet.id].action.sinkings}
    boats = (each for each in office.world.wrecks if is_submarine(office.theatre.classes[each.ship_class]))
    silent = {each.ship for each in boats} - seen_to_sink
    afloat = {ship.id for ship in fleet.ships}
    headings = {
        "Lost:": [name_of(ship) for ship in ships if ship in seen_to_sink],
        "Heavily damaged:": [name_of(ship) for ship in ships if ship in afloat],
        "No answer from": [name_of(ship) for ship in ships if ship in silent],
        "No longer in company:": [name_of(ship) for ship in ships if ship not in afloat | seen_to_sink | silent],
    }
    return [f"{heading} {listed(names)}" for heading, names in headings.items() if names]


def _stop(office: Office, seat: Seat, reasons: list[str]) -> Window:
    """The first waits as long as any window, so that the players can gather."""
    bridge, terms = seat.bridge, office.theatre.setting.battles
    bridge.stops, bridge.stopped_minute = bridge.stops + 1, office.world.minute
    if bridge.stops == terms.most_stops:
        reasons.append("This is your last stop, and the captains take over at the next")
    stop = Window.Stop(number=bridge.stops, minutes=terms.stop_minutes if bridge.stops > 1 else None)
    summary = f"The battle stops for {name_of(bridge.fleet)}: {'; '.join(reasons)}."
    working = [Term(rule="NWC B-204", label="stop", value=f"{bridge.stops} of at most {terms.most_stops}")]
    office.record(Event.WINDOW_OPENED, summary, seat.id, bridge.fleet, rule="NWC B-204", terms=working)
    return Window(seat=seat.id, station=bridge.fleet, minute=office.world.minute, reasons=reasons, stop=stop)
