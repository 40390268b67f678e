"""A captain out of action: he keeps to his plot if he can, and says so when he cannot."""

from itertools import pairwise

from flagplot.engine.v1.command_pb2 import Decision
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.orders_pb2 import Plot, Stage, StandingOrders
from flagplot.engine.v1.picture_pb2 import News, Picture
from flagplot.rules.condition import damage_pct
from flagplot.rules.diving import only_submarines
from flagplot.rules.fuel import needed_min
from flagplot.rules.harbours import lost_port_ahead
from flagplot.rules.names import listed, name_of
from flagplot.rules.plotting import aborted, feared_sides, is_adrift, replotted, turns_home
from flagplot.rules.speed import SLOW_KT, passage_speed_kt, slowest_kt
from flagplot.rules.theatre import Theatre
from flagplot.rules.towing import tows
from flagplot.sea import grid


def navigate(theatre: Theatre, picture: Picture, fleet: Fleet, minute: int, decision: Decision) -> None:
    """Changes the fleet's plot and standing orders, and adds to the decision whatever else is to be done or said."""
    if fleet.port:
        if is_adrift(theatre.board, fleet) or lost_port_ahead(theatre, fleet):
            fleet.plot.CopyFrom(replotted(theatre, fleet, feared_sides(picture)))
        return
    turned_back = fleet.pace != Fleet.IN_ACTION and any(news.turned_back for news in picture.fresh)
    at_a_turning_point = not fleet.legs or bool(picture.orders)
    if not (turned_back or at_a_turning_point):
        return
    decision.turn_back = turned_back
    if not fleet.plot.stages:
        fleet.plot.CopyFrom(aborted(theatre, fleet, feared_sides(picture)))
        if fleet.plot.stages:
            _say(decision, fleet, f"Have no plot, and am making for {fleet.plot.stages[-1].place}.", News.ORGANISATION)
    elif lost := lost_port_ahead(theatre, fleet):
        fleet.plot.CopyFrom(replotted(theatre, fleet, feared_sides(picture)))
        instead = "".join(f" Shall make for {stage.place}." for stage in fleet.plot.stages[-1:] if stage.place)
        _say(decision, fleet, f"The enemy holds {lost}.{instead}")
    elif turned_back or is_adrift(theatre.board, fleet) or _leads_through_mines(picture, fleet):
        fleet.plot.CopyFrom(replotted(theatre, fleet, feared_sides(picture)))
    if turned_back and _leads_through_mines(picture, fleet):
        fleet.standing.press_on_through_mines = True
        _say(decision, fleet, "There is no way round the mines. Shall go through them.")
    if not picture.orders:
        _mind_the_ships(theatre, picture, fleet, decision)


def _say(decision: Decision, fleet: Fleet, text: str, kind: News.Kind.ValueType = News.CAPTAINS_DECISION) -> None:
    decision.news.add(kind=kind, text=text, zone=fleet.zone)


def _leads_through_mines(picture: Picture, fleet: Fleet) -> bool:
    if not (mined := {(side.first, side.second) for side in feared_sides(picture)}):
        return False
    sides = (grid.side(*pair) for pair in pairwise([fleet.zone, *(stage.zone for stage in fleet.plot.stages)]))
    return any((side.first, side.second) in mined for side in sides)


def _mind_the_ships(theatre: Theatre, picture: Picture, fleet: Fleet, decision: Decision) -> None:
    """Ships that cannot keep up are sent home in parties. If one party is all that is left, the mission is given up."""
    if not (turns := turns_home(theatre, fleet, feared_sides(picture))):
        return
    homeward = fleet.plot.mission == Plot.ABORT or turns >= len(fleet.plot.stages)
    left = len(fleet.ships)
    for why, party in _parties(theatre, fleet, None if homeward else turns).items():
        left -= len(party)
        plot = aborted(
            theatre, fleet, feared_sides(picture), for_repair=why not in ("short of fuel", "out of torpedoes")
        )
        port = plot.stages[-1].place
        if left:
            decision.detachments.add(name=name_of(party[0].id), ships=[ship.id for ship in party], plot=plot)
            _say(decision, fleet, f"{_plight(theatre, fleet, party, why)}, and detached to {port}.", News.ORGANISATION)
        elif not homeward:
            fleet.plot.CopyFrom(plot)
            _say(decision, fleet, f"Am {why}, and returning to {port}.")


def _plight(theatre: Theatre, fleet: Fleet, party: list[Ship], why: str) -> str:
    if why == "under tow":
        passed = tows(theatre, fleet.ships)
        return listed([f"{name_of(towed.id)} in tow of {name_of(tower.id)}" for towed, tower in passed if tower])
    return f"{listed([name_of(ship.id) for ship in party])} {why}"


def _parties(theatre: Theatre, fleet: Fleet, turns: int | None) -> dict[str, list[Ship]]:
    """A ship is in the first that she belongs to. `turns` is the way home, unless the fleet is bound there."""
    ships, outward = fleet.ships[:], turns is not None
    slowed = slowest_kt(theatre, ships) < SLOW_KT
    passed = tows(theatre, ships) if slowed else []
    least_min = 0 if turns is None else needed_min(theatre, turns)
    short = [ship for ship in ships if ship.fuel_min < least_min]
    hunting = fleet.standing.stance == StandingOrders.ENGAGE and only_submarines(theatre, ships)
    candidates = {
        "dead in the water": [tow.towed for tow in passed if not tow.tower],
        "under tow": [ship for tow in passed if tow.tower for ship in (tow.towed, tow.tower)],
        "crippled": [s for s in ships if (slowed and _lags(theatre, s)) or (outward and _is_crippled(theatre, s))],
        "short of fuel": short if short and all(stage.task != Stage.REFUEL for stage in fleet.plot.stages) else [],
        "out of torpedoes": ships if hunting and outward and not any(ship.torpedoes for ship in ships) else [],
    }
    parties, taken = {}, set[str]()
    for why, party in candidates.items():
        if ids := {ship.id for ship in party} - taken:
            parties[why] = [ship for ship in ships if ship.id in ids]
            taken |= ids
    return parties


def is_fit_to_go_on(theatre: Theatre, ship: Ship) -> bool:
    """Whether her captain would keep to a plot that leads away from home."""
    return not (_lags(theatre, ship) or _is_crippled(theatre, ship))


def _lags(theatre: Theatre, ship: Ship) -> bool:
    """One that gas has slowed is judged when she is clear of it."""
    return passage_speed_kt(theatre, ship) < SLOW_KT and not ship.gas.masking.speed_lost_pct


def _is_crippled(theatre: Theatre, ship: Ship) -> bool:
    too_hurt = damage_pct(ship, theatre.class_of(ship)) >= theatre.house["captains"]["send_home_at_pct"]
    return too_hurt or ship.injuries.rudder
