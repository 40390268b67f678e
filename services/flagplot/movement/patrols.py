"""Submarines and motor torpedo boats on patrol: what they sight and report (NCC 4.21, 15.0; NW Submarines and MTBs)."""

from collections.abc import Iterator, Sequence

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.contact_pb2 import Contact
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Leg
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.movement.patrol_attacks import Attack, attack
from flagplot.movement.search import Throw, by_house_table, nw_contact_at_most
from flagplot.rules import luck
from flagplot.rules.condition import silhouette_of
from flagplot.rules.estimates import as_judged
from flagplot.rules.groups import grouped
from flagplot.rules.light import is_night
from flagplot.rules.names import name_of, side_of, strength
from flagplot.rules.passage import crossing_minute
from flagplot.rules.patrol_words import boats_words
from flagplot.rules.patrolling import afloat, is_on_station, keep_turn
from flagplot.rules.scene import Scene
from flagplot.rules.scouts import as_a_scout_has_it
from flagplot.rules.troops import flag_over
from flagplot.sea.units import TURN_MIN, turn_end, turn_of

_LOG_ENTRIES = 8


def spots_and_reports(at_most: int, contact_die: int, report_die: int) -> tuple[bool, bool]:
    """Under NW. The second roll is two harder (ruling C11)."""
    return contact_die <= at_most, contact_die <= at_most and report_die <= at_most - 2


def keep(scene: Scene, run: Sequence[tuple[Fleet, Leg]]) -> list[Hit]:
    """Each patrol has its chance at the enemy in its zone, once a turn at each fleet. At the turn's end it moves."""
    hits: list[Hit] = []
    for patrol in (each for each in scene.world.patrols if afloat(each)):
        for minute, fleet in sorted(_in_its_way(scene, patrol, run), key=lambda each: (each[0], each[1].id)):
            if afloat(patrol) and fleet.id not in patrol.cruise.met:
                patrol.cruise.met.append(fleet.id)
                hits += _meet(scene, patrol, fleet, minute)
        if scene.world.minute % TURN_MIN == 0:
            hits += _look_into_the_anchorage(scene, patrol)
            del patrol.cruise.met[:]
            if afloat(patrol):
                _move(scene, patrol)
    return hits


def _move(scene: Scene, patrol: Patrol) -> None:
    base = patrol.base
    is_home = keep_turn(scene.theatre, patrol, scene.world.weather)
    if patrol.base != base:
        _tell_of_the_capture(scene, patrol, base)
    if is_home:
        _come_home(scene, patrol)


def _in_its_way(scene: Scene, patrol: Patrol, run: Sequence[tuple[Fleet, Leg]]) -> Iterator[tuple[int, Fleet]]:
    """Under NW, fleets that enter its station. Under NCC, any that are at sea where it is. Each with the minute."""
    by_nw = scene.theatre.setting.preset == Setting.NW
    for fleet, leg in run if is_on_station(patrol) or not (by_nw or patrol.in_port) else ():
        if side_of(fleet.id) == side_of(patrol.id):
            continue
        if leg.to_zone == patrol.zone and (leg.from_zone != leg.to_zone or not (by_nw or fleet.port)):
            yield leg.end_minute, fleet
        elif leg.from_zone == patrol.zone != leg.to_zone and not by_nw and _puts_to_sea(scene, fleet, leg):
            yield crossing_minute(leg), fleet


def _puts_to_sea(scene: Scene, fleet: Fleet, leg: Leg) -> bool:
    port = scene.theatre.board.ports.get(fleet.home)
    return port is not None and leg.path[0] == port.anchorage


def _meet(scene: Scene, patrol: Patrol, fleet: Fleet, minute: int) -> list[Hit]:
    look = _by_nw if scene.theatre.setting.preset == Setting.NW else _by_ncc
    throw, gets_through = look(scene, patrol, (turn_of(minute - 1), patrol.id, fleet.id), minute)
    scene.record(
        Event.PATROL_ROLLED,
        f"{name_of(patrol.id)} {'spotted' if throw.made else 'missed'} {name_of(fleet.id)} in {patrol.zone}.",
        patrol.id,
        fleet.id,
        minute=minute,
        rule=throw.rule,
        terms=throw.terms,
        rolls=throw.rolls,
        expectations=[luck.hoped(patrol.id, "sightings by patrols", throw.chance, throw.made)],
    )
    if not throw.made:
        return []
    made = attack(scene, patrol, fleet, minute)
    _note(scene, patrol, fleet, minute, f"in {patrol.zone}", made, gets_through)
    return made.hits


def _by_nw(scene: Scene, patrol: Patrol, occasion: tuple[int, str, str], minute: int) -> tuple[Throw, bool]:
    at_most = nw_contact_at_most(scene.weather_in(patrol.zone).state, is_night(scene.region_of(patrol.zone), minute))
    rolls = [scene.dice.roll(6, purpose, *occasion) for purpose in ("patrol contact", "patrol report")]
    spotted, reported = spots_and_reports(at_most, rolls[0].result, rolls[1].result)
    term = Term(rule="NW Weather", label="to spot, and to report", value=f"{at_most} or less; {at_most - 2} or less")
    return Throw(spotted, "NW Submarines and MTBs", [term], rolls[: 1 + spotted], at_most / 6), reported


def _by_ncc(scene: Scene, patrol: Patrol, occasion: tuple[int, str, str], minute: int) -> tuple[Throw, bool]:
    house, weather = scene.theatre.house["patrols"], scene.weather_in(patrol.zone).state
    night = is_night(scene.region_of(patrol.zone), minute)
    roll = scene.dice.roll(6, "patrol contact", *occasion)
    return by_house_table(house, {"night": night}, weather, roll, "NCC 15.0"), True


def _is_undefended(scene: Scene, port: str) -> bool:
    """Ruling R152."""
    guns = any(battery.place == port and battery.guns for battery in scene.world.shore_batteries)
    return scene.theatre.board.ports[port].kind != Port.BASE and not guns


def _look_into_the_anchorage(scene: Scene, patrol: Patrol) -> list[Hit]:
    """Contact is automatic (NCC 15.0). Ships that only go on lying there are reported once."""
    inside = patrol.kind == Patrol.SUBMARINE and is_on_station(patrol)
    here = (fleet for fleet in scene.world.fleets if inside and fleet.port and fleet.zone == patrol.zone)
    seen = [fleet for fleet in here if side_of(fleet.id) != side_of(patrol.id) and _is_undefended(scene, fleet.port)]
    hits, minute = [], scene.world.minute
    for fleet in seen:
        if afloat(patrol) and fleet.id not in patrol.cruise.met:
            made = attack(scene, patrol, fleet, minute, at_anchor=True)
            hits += made.hits
            if made.fired or fleet.id not in patrol.cruise.watched:
                _note(scene, patrol, fleet, minute, f"at anchor at {fleet.port}", made, heard=True)
    patrol.cruise.watched[:] = [fleet.id for fleet in seen if fleet.id not in patrol.cruise.met]
    return hits


def _note(scene: Scene, patrol: Patrol, fleet: Fleet, minute: int, where: str, made: Attack, heard: bool) -> None:
    """It attacks first, and so a patrol that is sunk reports nothing (NCC 4.21). Under NW it is a turn about it."""
    if not afloat(patrol):
        return
    theatre, by_nw = scene.theatre, scene.theatre.setting.preset == Setting.NW
    seen = grouped(silhouette_of(theatre.class_of(ship)) for ship in fleet.ships)
    groups = as_judged(scene, seen, patrol.id, turn_of(minute - 1))
    groups, words = as_a_scout_has_it(groups) if by_nw else (groups, strength(groups))
    _log(scene, patrol, minute, f"{words} {where}.{made.words}")
    if heard and not patrol.wireless_silence:
        zone, name = theatre.board.zones[patrol.zone], name_of(patrol.id)
        contact = Contact(minute=minute, source=name, zone=zone.code, at=zone.sea_point, groups=groups)
        contact.as_seen = where if fleet.port else ""
        text = f"Sighted {words} {where} at {theatre.hhmm(minute)}.{made.words}"
        news = News(kind=News.CONTACT, minute=minute, text=text, zone=zone.code, contact=contact)
        due_minute = turn_end(minute - 1) + TURN_MIN if by_nw else scene.world.minute
        scene.outcome.observations.add(station=patrol.id, news=news, due_minute=due_minute)


def _log(scene: Scene, patrol: Patrol, minute: int, entry: str) -> None:
    patrol.cruise.log.append(f"{scene.theatre.date_and_time(minute)}: {entry}")
    del patrol.cruise.log[:-_LOG_ENTRIES]


def _tell_of_the_capture(scene: Scene, patrol: Patrol, lost: str) -> None:
    """Ruling R151."""
    text = f"The enemy holds {lost}. {f'Shall make for {patrol.base}' if patrol.base else 'Shall keep the sea'}."
    _log(scene, patrol, scene.world.minute, text)
    if not patrol.wireless_silence:
        seen = flag_over(scene.world.ashore, lost, side_of(patrol.id), scene.world.minute)
        scene.tell(patrol.id, News.CAPTAINS_DECISION, text, zone=patrol.zone, ashore=seen)


def _come_home(scene: Scene, patrol: Patrol) -> None:
    """Only now are its boats counted, and its log read."""
    name, cruise = name_of(patrol.id), patrol.cruise
    summary = f"{name} is back at {patrol.base}."
    rest = Term(
        rule=scene.theatre.house["patrols"].citation,
        label="ready for sea",
        value=scene.theatre.date_and_time(patrol.ready_minute),
    )
    scene.record(Event.PATROL_RETURNED, summary, patrol.id, rule="NCC 15.0", terms=[rest])
    log = f" From its log: {' '.join(cruise.log)}" if cruise.log else ""
    scene.tell(patrol.id, News.ARRIVED, f"Back at {patrol.base}.{log}", zone=patrol.zone)
    if cruise.sunk:
        text = f"{boats_words(patrol, cruise.sunk)} of {name} {'is' if cruise.sunk == 1 else 'are'} overdue."
        scene.tell(patrol.id, News.OVERDUE, text, zone=patrol.zone, of_scouting=True)
    patrol.boats = afloat(patrol)
    cruise.CopyFrom(Patrol.Cruise(sinkings=cruise.sinkings))
