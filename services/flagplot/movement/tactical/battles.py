"""Fleets coming on to the tactical board and leaving it (NCC 7.0 to 7.2).

A fleet on the board keeps to its plot until its own captain takes it into action, and goes back to its plot
when he chooses. So being watched by an enemy that it cannot see changes nothing for it.
Battle follows contact (NCC 4.5). Transports, colliers and oilers fight as ships (NCC 10.0, 12.53, 12.63).
"""

from itertools import combinations

from flagplot.engine.v1.battle_pb2 import Battle, Shift
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.world_pb2 import Meeting
from flagplot.movement.tactical import submarines
from flagplot.movement.tactical.cruising import set_on_board
from flagplot.movement.tactical.placement import Approach, berth
from flagplot.rules.condition import max_speed_kt
from flagplot.rules.diving import only_submarines
from flagplot.rules.light import light_name
from flagplot.rules.names import listed, name_of, side_of
from flagplot.rules.scene import Scene, is_outside
from flagplot.rules.weather import describe
from flagplot.sea.arrays import Array, coordinates, squared_ranges
from flagplot.sea.geometry import Located, bearing_deg, point, range_yd
from flagplot.sea.units import LONGEST_BATTLE_MIN, MILE_YD

# A fleet is put on the board while even its scouts are still out of sight of any enemy there, and leaves farther off.
_JOINING_YD, _LEAVING_YD = 26 * MILE_YD, 30 * MILE_YD


def _battle_of(scene: Scene, fleet: Fleet) -> Battle | None:
    return next((battle for battle in scene.world.battles if fleet.id in battle.fleets), None)


def open_between(scene: Scene, first: Fleet, second: Fleet) -> None:
    """If either is on a board already, the other is left to join it as she comes up."""
    if _battle_of(scene, first) or _battle_of(scene, second):
        return
    minute = scene.world.minute
    battle = scene.world.battles.add(id=f"{first.zone} at {scene.theatre.date_and_time(minute)}", opened_minute=minute)
    battle.zone = first.zone
    approach = Approach(scene, first, second)
    guides = approach.guides()
    for fleet, guide in zip((first, second), guides, strict=True):
        battle.fleets.append(fleet.id)
        set_on_board(scene, battle, fleet, guide)
    summary = f"{name_of(first.id)} and {name_of(second.id)} were set on the board in {first.zone}."
    apart = f"{range_yd(*guides):,} yd, bearing {bearing_deg(*guides):03}"
    terms = [*_conditions(scene, battle), Term(rule="NCC 7.15", label="flagships, at first sight", value=apart)]
    working = dict(at=first.at, rule="NCC 7.15", terms=terms, rolls=approach.rolls)
    scene.record(Event.BATTLE_OPENED, summary, first.id, second.id, **working)


def _conditions(scene: Scene, battle: Battle) -> list[Term]:
    return [
        Term(rule="NCC 7.14", label="weather", value=describe(scene.weather_in(battle.zone))),
        Term(rule="NWC D-1", label="light", value=light_name(scene.region_of(battle.zone), scene.world.minute)),
    ]


def begin_in_action(scene: Scene, battle: Battle) -> None:
    """Lays out a battle that the scenario starts with, each fleet on its given course, whatever its plot."""
    courses_deg = {order.fleet: order.course_deg for order in battle.standing}
    for fleet in (scene.fleets[fleet_id] for fleet_id in battle.fleets):
        fleet.course_deg = courses_deg.get(fleet.id, fleet.course_deg)
        set_on_board(scene, battle, fleet, fleet.at)
        go_into_action(scene, fleet)
    summary = f"{listed([name_of(fleet_id) for fleet_id in battle.fleets])} were set on the board."
    working = dict(at=scene.fleets[battle.fleets[0]].at, rule="NWC B-2", terms=_conditions(scene, battle))
    scene.record(Event.BATTLE_OPENED, summary, *battle.fleets, **working)


def gather(scene: Scene) -> None:
    """Brings on the fleets that have come up, and makes one battle of two that have run together."""
    battles = scene.world.battles
    index = 0
    while index < len(battles):
        battle = battles[index]
        while fleet := _coming_up(scene, battle):
            other = _battle_of(scene, fleet)
            begun = [each.opened_minute for each in (battle, other) if each and _is_on_the_surface(scene, each)]
            if other:
                _merge(scene, battle, other)
                index = list(battles).index(battle)
            else:
                battle.fleets.append(fleet.id)
                set_on_board(scene, battle, fleet, berth(scene, battle, fleet))
            if _is_on_the_surface(scene, battle):
                battle.opened_minute = min(begun, default=scene.world.minute)
            summary = f"{name_of(fleet.id)} came up to the battle of {battle.id}."
            near = Term(rule="NCC 7.1", label="an enemy on the board within", value=f"{_JOINING_YD // MILE_YD} miles")
            scene.record(Event.BATTLE_JOINED, summary, fleet.id, at=fleet.at, rule="NCC 7.1", terms=[near])
        index += 1


def _is_on_the_surface(scene: Scene, battle: Battle) -> bool:
    """Unless one side has only submarines there. The hours that they spend lurking shorten no battle (ruling R147)."""
    boats = {each for each in battle.fleets if only_submarines(scene.theatre, scene.fleets[each].ships)}
    return {side_of(each) for each in boats} <= {side_of(each) for each in battle.fleets if each not in boats}


def _enemies(scene: Scene, battle: Battle) -> dict[str, Array]:
    """For each side, where the other's ships are."""
    sides = {fleet: side_of(fleet) for fleet in battle.fleets}
    return {
        side: coordinates(hull for hull in battle.hulls if sides[hull.fleet] != side) for side in scene.theatre.sides
    }


def _is_within(place: Located, enemies: Array, reach_yd: int) -> bool:
    return bool((squared_ranges(coordinates([place]), enemies) <= reach_yd**2).any())


def _coming_up(scene: Scene, battle: Battle) -> Fleet | None:
    """Nobody joins a battle that was fought outside, and nobody leaves it for another."""
    engaged = {*battle.fleets, *scene.held()}
    at_sea = (
        [] if is_outside(battle) else [each for each in scene.world.fleets if not (each.port or each.id in engaged)]
    )
    enemies = _enemies(scene, battle) if at_sea else {}
    near = (fleet for fleet in at_sea if _is_within(fleet.at, enemies[side_of(fleet.id)], _JOINING_YD))
    return min(near, key=lambda fleet: fleet.id, default=None)


def release(scene: Scene, battle: Battle) -> None:
    """Takes off the fleets that have anchored, and those on their plots that have left the enemy far behind."""
    fleets = [scene.fleets[fleet_id] for fleet_id in battle.fleets if scene.fleets[fleet_id].pace != Fleet.IN_ACTION]
    enemies = _enemies(scene, battle) if fleets else {}
    for fleet in fleets:
        places: list[Located] = [fleet.at, *(hull for hull in battle.hulls if hull.ship == fleet.ships[0].id)]
        if fleet.port or not any(_is_within(place, enemies[side_of(fleet.id)], _LEAVING_YD) for place in places):
            take_off_board(battle, fleet.id)


def _merge(scene: Scene, battle: Battle, other: Battle) -> None:
    name, zone, opened_minute = battle.id, battle.zone, min(battle.opened_minute, other.opened_minute)
    battle.MergeFrom(other)
    battle.id, battle.zone, battle.opened_minute = name, zone, opened_minute
    scene.world.battles.remove(other)


def go_into_action(scene: Scene, fleet: Fleet) -> None:
    """At a stated cruising speed, never one worked out from zones."""
    battle = _battle_of(scene, fleet)
    if battle is None or fleet.pace == Fleet.IN_ACTION:
        return
    fleet.pace = Fleet.IN_ACTION
    del fleet.legs[:]
    fleet.wake.append(point(fleet.at))
    _unshift(battle, fleet.id)
    cruising_kt = scene.theatre.house["manoeuvre"]["cruising_speed_kt"]
    ships = {ship.id: ship for ship in fleet.ships}
    for hull in battle.hulls:
        if ship := ships.get(hull.ship):
            hull.speed_kt = min(cruising_kt, max_speed_kt(ship, scene.theatre.class_of(ship)))


def _unshift(battle: Battle, fleet_id: str) -> None:
    for shift in [shift for shift in battle.shifts if shift.fleet == fleet_id]:
        battle.shifts.remove(shift)


def leave_action(fleet: Fleet) -> None:
    """The fleet re-forms on its flagship, and is left wanting legs."""
    fleet.pace = Fleet.CRUISING
    fleet.ClearField("cons")
    submarines.surface(fleet)
    for ship in fleet.ships:
        ship.ClearField("readiness")


def part_company(scene: Scene, fleet: Fleet, parted: Fleet) -> None:
    """A detachment starts from where its own ships are."""
    if battle := _battle_of(scene, fleet):
        battle.fleets.append(parted.id)
        ships = {ship.id for ship in parted.ships}
        for hull in battle.hulls:
            if hull.ship in ships:
                hull.fleet = parted.id
        shifts = [shift for shift in battle.shifts if shift.fleet == fleet.id]
        battle.shifts.extend(Shift(fleet=parted.id, east_yd=s.east_yd, north_yd=s.north_yd) for s in shifts)
        hulls = {hull.ship: hull for hull in battle.hulls}
        for each in () if shifts else (each for each in (fleet, parted) if each.ships and not each.legs):
            each.at.CopyFrom(point(hulls[each.ships[0].id]))
            each.zone = scene.theatre.board.zone_near(each.at)


def take_off_board(battle: Battle, fleet_id: str) -> None:
    battle.fleets.remove(fleet_id)
    _unshift(battle, fleet_id)
    for index in reversed(range(len(battle.hulls))):
        if battle.hulls[index].fleet == fleet_id:
            del battle.hulls[index]


def end_finished(scene: Scene) -> set[str]:
    """Clears each board on which all is quiet or time is up, and returns the fleets that were on them."""
    world = scene.world
    ended: set[str] = set()
    for battle in list(world.battles):
        fleets = [scene.fleets[fleet_id] for fleet_id in sorted(battle.fleets)]
        in_action = [fleet for fleet in fleets if fleet.pace == Fleet.IN_ACTION]
        lively = (
            in_action or battle.tracks or battle.torpedoes
        ) and world.minute - battle.opened_minute < LONGEST_BATTLE_MIN
        if fleets and (world.minute <= battle.ruling.ends_minute if is_outside(battle) else lively):
            continue
        for fleet in in_action:
            leave_action(fleet)
        pairs = (Meeting(first=a.id, second=b.id) for a, b in combinations(fleets, 2) if side_of(a.id) != side_of(b.id))
        world.meetings.extend([pair for pair in pairs if pair not in world.meetings])
        summary = f"The battle of {battle.id} ended."
        quiet = "no fleet in action, no enemy in sight and no torpedo running"
        cause = "its time was up" if is_outside(battle) or in_action or battle.tracks or battle.torpedoes else quiet
        terms = [
            Term(rule="NCC 7.12", label="lasted", value=f"{world.minute - battle.opened_minute} minutes"),
            Term(rule="NCC 7.12", label="because", value=cause),
        ]
        scene.record(Event.BATTLE_ENDED, summary, *battle.fleets, rule="NCC 7.12", terms=terms)
        ended.update(battle.fleets)
        world.battles.remove(battle)
    return ended
