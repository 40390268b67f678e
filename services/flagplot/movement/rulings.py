"""The umpire moves, adds and removes forces, and says whether two fleets find each other."""

from collections.abc import Collection

from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.orders_pb2 import StandingOrders
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.ruling_pb2 import RuleForcesRequest, RuleForcesResponse, Ruling
from flagplot.engine.v1.world_pb2 import Meeting
from flagplot.movement.tactical import battles
from flagplot.rules.condition import commissioned, silhouette_of
from flagplot.rules.groups import grouped
from flagplot.rules.leaders import hoist_flag
from flagplot.rules.names import contact_words, listed, name_of, side_of
from flagplot.rules.organisation import RESTED_TURNS
from flagplot.rules.overruling import RULE, OutOfOrder, at_his_disposal, enter, judge
from flagplot.rules.scene import Scene
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import point
from flagplot.sea.units import turn_end


def rule_forces(theatre: Theatre, dice: Dice, request: RuleForcesRequest) -> RuleForcesResponse:
    acts = {"move": _move, "add": _add, "remove": _remove, "contact": _contact}
    return RuleForcesResponse(judgement=judge(Scene(theatre, dice, request.world), request.ruling, acts))


def _move(scene: Scene, ruling: Ruling) -> None:
    """Its plot began elsewhere, so it is dropped."""
    fleet = at_his_disposal(scene, ruling.move.fleet)
    was = Term(rule=RULE, label="it had been in", value=fleet.port or fleet.zone)
    _take_out_of_battle(scene, fleet)
    _place(scene, fleet, ruling.move)
    for pursuit in [each for each in scene.world.pursuits if fleet.id in (each.pursuer, each.quarry)]:
        scene.world.pursuits.remove(pursuit)
    name, place = name_of(fleet.id), fleet.port or fleet.zone
    enter(scene, ruling, Event.FORCE_RULED, f"moved {name} to {place}", fleet.id, at=fleet.at, terms=[was])
    scene.tell(fleet.id, News.RULING, f"{name} is now in {place}, and has no plot.", zone=fleet.zone)


def _place(scene: Scene, fleet: Fleet, place: Ruling.Move) -> None:
    board = scene.theatre.board
    for past in ("legs", "wake", "plot", "parent", "anchored_minute", "may_start_at"):
        fleet.ClearField(past)
    fleet.port, fleet.pace = place.port, Fleet.AT_ANCHOR if place.port else Fleet.CRUISING
    fleet.zone = board.ports[place.port].zone if place.port else place.zone
    fleet.at.CopyFrom(point(board.ports[place.port].anchorage if place.port else board.zones[place.zone].sea_point))
    fleet.turns_in_port = RESTED_TURNS if place.port else 0
    fleet.home = place.port or fleet.home


def _add(scene: Scene, ruling: Ruling) -> None:
    added = ruling.add
    if any(added.place.fleet in battle.fleets for battle in scene.world.battles):
        raise OutOfOrder(f"{name_of(added.place.fleet)} is in a battle. Form the ships as a new fleet.")
    if not (fleet := scene.fleets.get(added.place.fleet)):
        consorts = (each.standing for each in scene.world.fleets if each.seat == added.seat)
        standing = next(consorts, StandingOrders(stance=StandingOrders.ENGAGE))
        fleet = scene.add_fleet(Fleet(id=added.place.fleet, seat=added.seat, standing=standing))
        _place(scene, fleet, added.place)
    built = scene.theatre.classes[added.ship_class]
    fleet.ships.extend(commissioned(ship, built, f"{built.name} class") for ship in added.ships)
    ships, where = (
        listed([name_of(ship) for ship in added.ships]),
        f"{name_of(fleet.id)}, in {fleet.port or fleet.zone}",
    )
    terms = [Term(rule=RULE, label="class", value=built.name)]
    enter(scene, ruling, Event.FORCE_RULED, f"added {ships} to {where}", fleet.id, at=fleet.at, terms=terms)
    scene.tell(fleet.id, News.RULING, f"{ships} joined {where}.", zone=fleet.zone)


def _remove(scene: Scene, ruling: Ruling) -> None:
    fleet = at_his_disposal(scene, ruling.remove.fleet)
    name, going = name_of(fleet.id), list(ruling.remove.ships or (ship.id for ship in fleet.ships))
    whole = len(going) == len(fleet.ships)
    if whole and any(seat.station == fleet.id for seat in scene.world.seats):
        raise OutOfOrder(f"A player's flag is in {name}. Leave him one ship, or have him shift it first.")
    what = name if whole else f"{listed([name_of(ship) for ship in going])}, of {name},"
    enter(scene, ruling, Event.FORCE_RULED, f"took {what} out of the game", fleet.id, at=fleet.at)
    scene.tell(fleet.id, News.RULING, f"The umpire has taken {what} out of the game.", zone=fleet.zone)
    if whole:
        _take_out_of_battle(scene, fleet)
        scene.remove_fleet(fleet.id)
        return
    _lose_from_the_board(scene, going)
    for ship in [ship for ship in fleet.ships if ship.id in going]:
        fleet.ships.remove(ship)
    for leader in (each for each in fleet.leaders if each.ship in going):
        leader.ship = fleet.ships[0].id
    hoist_flag(fleet)


def _lose_from_the_board(scene: Scene, ships: Collection[str]) -> None:
    for battle in scene.world.battles:
        for hull in [each for each in battle.hulls if each.ship in ships]:
            battle.hulls.remove(hull)
        for track in [each for each in battle.tracks if each.ship in ships]:
            battle.tracks.remove(track)


def _take_out_of_battle(scene: Scene, fleet: Fleet) -> None:
    """A battle that is left with one side or none is over."""
    for battle in [each for each in scene.world.battles if fleet.id in each.fleets]:
        leaving = [fleet]
        if len({side_of(each) for each in battle.fleets if each != fleet.id}) < len(scene.theatre.sides):
            leaving = [scene.fleets[each] for each in battle.fleets]
        for each in leaving:
            _lose_from_the_board(scene, [ship.id for ship in each.ships])
            for track in [track for track in battle.tracks if track.fleet == each.id]:
                battle.tracks.remove(track)
            battles.take_off_board(battle, each.id)
            if each.pace == Fleet.IN_ACTION:
                battles.leave_action(each)
        if not battle.fleets:
            terms = [Term(rule=RULE, label="because", value="the umpire parted the fleets")]
            subjects = [each.id for each in leaving]
            scene.record(Event.BATTLE_ENDED, f"The battle of {battle.id} ended.", *subjects, rule=RULE, terms=terms)
            scene.world.battles.remove(battle)


def _contact(scene: Scene, ruling: Ruling) -> None:
    """A grant or a denial stands for the rest of the turn. Neither side is told of it."""
    world, way = scene.world, ruling.contact.way
    first, second = (at_his_disposal(scene, each) for each in (ruling.contact.first, ruling.contact.second))
    if way == Ruling.Contact.REVEAL:
        return _reveal(scene, ruling, first, second)
    names, granted = f"{name_of(first.id)} and {name_of(second.id)}", way == Ruling.Contact.GRANT
    in_battle = any({first.id, second.id} <= set(battle.fleets) for battle in world.battles)
    if granted and in_battle:
        raise OutOfOrder(f"{names} have met already.")
    deed = f"{'granted' if granted else 'denied'} contact between {names}"
    enter(scene, ruling, Event.CONTACT_RULED, deed, first.id, second.id, at=first.at)
    pair = Meeting(first=min(first.id, second.id), second=max(first.id, second.id))
    for spent in [each for each in world.ruled_contacts if each.pair == pair or each.until_minute <= world.minute]:
        world.ruled_contacts.remove(spent)
    world.ruled_contacts.add(pair=pair, granted=granted, until_minute=turn_end(world.minute))
    if granted and pair in world.meetings:
        world.meetings.remove(pair)
    for fleet in (first, second) if in_battle else ():
        _take_out_of_battle(scene, fleet)
    return None


def _reveal(scene: Scene, ruling: Ruling, watcher: Fleet, seen: Fleet) -> None:
    groups = grouped(sorted((silhouette_of(scene.theatre.class_of(s)) for s in seen.ships), key=lambda s: s.size))
    contact = Contact(minute=scene.world.minute, source=name_of(watcher.id), zone=seen.zone, at=seen.at, groups=groups)
    contact.as_seen = "at anchor" if seen.port else "at sea"
    if not seen.port:
        contact.course_deg = seen.course_deg
    deed = f"gave {name_of(watcher.id)} a report of {name_of(seen.id)}"
    enter(scene, ruling, Event.CONTACT_RULED, deed, watcher.id, seen.id, at=seen.at)
    scene.tell(watcher.id, News.CONTACT, contact_words(contact), zone=seen.zone, contact=contact)
