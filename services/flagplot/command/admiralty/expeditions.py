"""The automatic admiral's army: a convoy with its escort and its guns, and what troops do once they are ashore."""

from collections.abc import Iterator

from flagplot.command.admiralty.reactions import weather_of
from flagplot.command.admiralty.staff import Staff
from flagplot.command.navigator import is_fit_to_go_on
from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.fleet_pb2 import Fleet, Objective, Weather
from flagplot.engine.v1.orders_pb2 import Stage
from flagplot.engine.v1.troops_pb2 import Troops
from flagplot.rules.assault import Assault, Defence
from flagplot.rules.leaders import commands
from flagplot.rules.light import daylight_min
from flagplot.rules.marching import way_min, ways_from
from flagplot.rules.names import name_of
from flagplot.rules.troops import has_guns, men_afloat, standing_at
from flagplot.sea.units import TURN_MIN, TURNS_A_DAY

_FIRING_TURNS = 2
# Of a turn, for it to be worth the shells.
_LEAST_DAYLIGHT_MIN = 60


def sailings(staff: Staff) -> Iterator[str]:
    """Transports with men aboard are sent to land them, and troops who wait for guns are sent some."""
    if not staff.picture.ashore.troops:
        return
    targets, wards = _places(staff, held=False), _places(staff, held=True)
    at_hand = [
        fleet
        for fleet in staff.free
        if (fleet in staff.ready or not fleet.port) and weather_of(staff, fleet) < Weather.STORM
    ]
    warships = sorted(filter(staff.is_warlike, at_hand), key=staff.strength, reverse=True)
    shelled = {stage.place for force in staff.picture.forces for stage in _stages(force.fleet, Stage.BOMBARD)}
    for convoy in (each for each in at_hand if _could_land(staff, each) and not _stages(each, Stage.UNLOAD)):
        for goal in [*targets, *wards][:1]:
            beach = _beach(staff, goal) if targets else goal
            line = staff.sortie(convoy, "avoid", f"unload at {beach}")
            if table := staff.timetable(line):
                yield line
                landed = max(turn.minute for turn in table.turns if turn.doing.startswith("unload"))
                if targets and goal not in shelled:
                    shelled.add(goal)
                    yield _guns(staff, warships, goal, landed + way_min(staff.theatre, _men_in(convoy), beach, goal))
                yield _escort(staff, warships, convoy, line)
    for troops in (each for each in staff.picture.ashore.troops if each.men):
        goal = _wanting_guns(staff, troops)
        if goal and goal not in shelled:
            shelled.add(goal)
            start, minute = troops.march.to_place or troops.place, max(staff.minute, troops.march.end_minute)
            yield _guns(staff, warships, goal, minute + way_min(staff.theatre, troops.men, start, goal))


def errands(staff: Staff) -> Iterator[str]:
    fleets = [force.fleet for force in staff.picture.forces]
    for troops in (each for each in staff.picture.ashore.troops if commands(staff.window, each.seat)):
        if troops.men:
            words = _errand_ashore(staff, troops)
        elif men_afloat(troops, fleets) and not troops.errands:
            words = "".join(_assault(staff, troops.men_afloat, goal) for goal in _places(staff, held=False)[:1])
        else:
            continue
        if words:
            yield f"{name_of(troops.id)}: {words}"


def _places(staff: Staff, held: bool) -> list[str]:
    """Those that he is to have at the end, and believes that he has, or has not. The most valuable come first."""
    wanted = [*staff.objectives(Objective.TAKE), *staff.objectives(Objective.HOLD)]
    places = (each.place for each in sorted(wanted, key=lambda each: -each.points))
    return [place for place in places if (staff.theatre.owner_of(place) == staff.side) == held]


def _stages(fleet: Fleet, task: Stage.Task.ValueType) -> list[Stage]:
    return [stage for stage in fleet.plot.stages if stage.task == task]


def _could_land(staff: Staff, fleet: Fleet) -> bool:
    """The captain of a crippled transport would only turn for home again."""
    return any(ship.embarked and is_fit_to_go_on(staff.theatre, ship) for ship in fleet.ships)


def _men_in(fleet: Fleet) -> int:
    return sum(party.men for ship in fleet.ships for party in ship.embarked)


def _defence(staff: Staff, place: str) -> Defence | None:
    """None if nobody has been to see."""
    seen = (each for each in staff.picture.ashore.enemy if each.place == place)
    return next((Defence(each.men, each.guns, each.entrenched) for each in seen), None)


def _is_barred(staff: Staff, way: list[str]) -> bool:
    return any(defence and defence.worth for defence in (_defence(staff, place) for place in way))


def _beach(staff: Staff, goal: str) -> str:
    """A town on a road to the place, where he has heard of no enemy, or else the place itself."""
    ways = ways_from(staff.theatre, goal).items()
    quiet = [town for town, way in ways if way and not _is_barred(staff, way)]
    towns = [town for town in quiet if staff.theatre.board.ports[town].kind == Port.TOWN][:2]
    return towns[staff.choose(len(towns), "beach")] if towns else goal


def _guns(staff: Staff, warships: list[Fleet], place: str, minute: int) -> str:
    """The strongest fleet that can lies off the place, and fires by day once troops can be before it."""
    theatre, zone = staff.theatre, staff.theatre.board.ports[place].zone
    region, work = theatre.regions[theatre.board.zones[zone].region], f"bombard {place} for {_FIRING_TURNS} turns"
    for fleet in [each for each in warships if has_guns(theatre, each)]:
        if not (table := staff.timetable(staff.sortie(fleet, "engage", zone, work))):
            continue
        soonest = next(turn.minute for turn in table.turns if turn.doing.startswith("bombard"))
        ends = range(soonest, max(soonest, minute) + (TURNS_A_DAY + 1) * TURN_MIN, TURN_MIN)
        lit = (
            end
            for end in ends
            if daylight_min(region, min(end, max(minute, end - TURN_MIN)), end) >= _LEAST_DAYLIGHT_MIN
        )
        waits = (next(lit, soonest) - soonest) // TURN_MIN
        line = staff.sortie(fleet, "engage", zone, f"wait {waits}" * bool(waits), work)
        if staff.timetable(line):
            warships.remove(fleet)
            return line
    return ""


def _escort(staff: Staff, warships: list[Fleet], convoy: Fleet, sailing: str) -> str:
    """The lightest fleet that is with the convoy, and has the fuel."""
    for fleet in [each for each in reversed(warships) if (each.zone, each.port) == (convoy.zone, convoy.port)]:
        line = f"{name_of(fleet.id)}: escort {name_of(convoy.id)}, engage"
        if staff.has(fleet, lambda built: built.batteries) and staff.timetable(f"{line}\n{sailing}"):
            warships.remove(fleet)
            return line
    return ""


def _assault(staff: Staff, men: int, place: str) -> str:
    """With guns, unless he has none or knows that he needs none. Empty if he knows that it would fail."""
    defence, fleets = _defence(staff, place), (force.fleet for force in staff.picture.forces)
    guns = staff.theatre.owner_of(place) != staff.side and any(
        staff.is_warlike(fleet) and has_guns(staff.theatre, fleet) for fleet in fleets
    )
    if Assault(men, defence, prepared=False).succeeds if defence else not guns:
        return f"assault {place}"
    return f"assault {place} with guns" * (guns and (not defence or Assault(men, defence, prepared=True).succeeds))


def _errand_ashore(staff: Staff, troops: Troops) -> str:
    """To take what he wants; to destroy an enemy who is weak enough; or to close on a place that is threatened."""
    start, wards = troops.march.to_place or troops.place, _places(staff, held=True)
    ways = {to: way for to, way in ways_from(staff.theatre, start).items() if not _is_barred(staff, way[:-1])}
    together = standing_at(staff.picture.ashore, start, staff.side)
    men = sum(each.men for each in together) if troops in together else troops.men
    if troops.errands:
        first = troops.errands[0]
        words = _assault(staff, men, first.place) if first.with_guns and _defence(staff, first.place) else None
        return "" if words is None or words.endswith(" with guns") else words or "hold"
    enemies = [place for place in ways if _is_barred(staff, [place])]
    goals = [goal for goal in _places(staff, held=False) if goal in ways and start not in wards]
    attacks = [*(_assault(staff, men, goal) for goal in goals), *(_sortie(staff, men, place) for place in enemies)]
    closing = [f"march to {ward}" for ward in wards if ward in ways and enemies and start not in wards]
    return next(filter(None, [*attacks, *closing]), "")


def _sortie(staff: Staff, men: int, place: str) -> str:
    """An enemy who has had time is taken to have dug in."""
    defence = _defence(staff, place)
    return f"assault {place}" * bool(defence and Assault(men, defence._replace(entrenched=True), False).succeeds)


def _wanting_guns(staff: Staff, troops: Troops) -> str:
    """The place that the troops will be waiting to assault, once these orders have reached them.

    Or else the one that they lie before, and could carry but for its batteries.
    """
    ways, words = ways_from(staff.theatre, troops.march.to_place or troops.place), _errand_ashore(staff, troops)
    if words:
        return next((place for place in ways if words == f"assault {place} with guns"), "")
    defence = _defence(staff, troops.place)
    if not troops.errands and troops.place in _places(staff, held=False) and defence and defence.guns:
        return troops.place * Assault(troops.men, defence._replace(guns=0), prepared=True).succeeds
    return next((each.place for each in troops.errands[:1] if each.with_guns and each.place in ways), "")
