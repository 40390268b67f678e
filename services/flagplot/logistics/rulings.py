"""The umpire damages and repairs ships, fires an event from the table, and ends the game."""

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.picture_pb2 import News
from flagplot.engine.v1.ruling_pb2 import RuleFortunesRequest, RuleFortunesResponse, Ruling
from flagplot.logistics import castaways, flight_decks, incidents, victory
from flagplot.logistics.sinking import Sinking, sink_together
from flagplot.rules.condition import exact_damage_pct
from flagplot.rules.names import listed, name_of
from flagplot.rules.overruling import RULE, OutOfOrder, at_his_disposal, damage_to_reach, enter, judge
from flagplot.rules.scene import Scene
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice


def rule_fortunes(theatre: Theatre, dice: Dice, request: RuleFortunesRequest) -> RuleFortunesResponse:
    scene, acts = Scene(theatre, dice, request.world), {"damage": _damage, "incident": _fire, "end": _end}
    return RuleFortunesResponse(judgement=judge(scene, request.ruling, acts))


def _damage(scene: Scene, ruling: Ruling) -> None:
    wanted, damage_pct = ruling.damage.ships, ruling.damage.damage_pct
    named = [
        (at_his_disposal(scene, fleet.id), ship)
        for fleet in scene.world.fleets
        for ship in fleet.ships
        if ship.id in wanted
    ]
    before = {ship.id: exact_damage_pct(ship, scene.theatre.class_of(ship)) for _, ship in named}
    terms = [
        Term(rule=RULE, label=f"{name_of(ship)} had been", value=f"{pct}% damaged") for ship, pct in before.items()
    ]
    names = listed([name_of(ship) for ship in wanted])
    deed = {0: f"repaired {names}", 100: f"sank {names}"}.get(damage_pct, f"set the damage of {names} at {damage_pct}%")
    enter(scene, ruling, Event.DAMAGE_RULED, deed, *wanted, at=named[0][0].at, terms=terms)
    if damage_pct == 100:
        working = dict(rule=RULE, terms=[Term(rule=RULE, label="sunk by", value="the umpire's ruling")])
        sink_together(scene, [Sinking(fleet, ship, "has sunk", working) for fleet, ship in named])
        castaways.pick_up(scene)
        return
    for fleet, ship in named:
        above = ship.above_water_millihits
        _set_damage(scene, ship, damage_pct)
        aloft = flight_decks.suffer(scene, fleet, ship, [Hit(above_water_millihits=ship.above_water_millihits - above)])
        state = f"is now {damage_pct}% damaged" if damage_pct else "is fully repaired"
        kind = News.DAMAGE if damage_pct > before[ship.id] else News.DOCKYARD
        scene.tell(fleet.id, kind, f"{name_of(ship.id)} {state}. {aloft}".rstrip(), zone=fleet.zone)


def _set_damage(scene: Scene, ship: Ship, damage_pct: int) -> None:
    """A repair mends her gear too."""
    above, below = damage_to_reach(scene.theatre, ship, damage_pct)
    ship.above_water_millihits += above
    ship.under_water_millihits += below
    if above + below <= 0:
        ship.ClearField("injuries")
    if not damage_pct:
        ship.ClearField("deck")
    if ship.upkeep.queued and not damage_pct:
        ship.upkeep.queued = ship.upkeep.turns_in_hand = 0


def _fire(scene: Scene, ruling: Ruling) -> None:
    incident, rolls = scene.world.incidents[ruling.incident], list[Roll]()
    if incident.drawn_minute:
        raise OutOfOrder("That event has happened already. Choose another, or write a report.")
    told = incidents.befall(scene, incident, rolls)
    deed = f"fired an event for {scene.theatre.sides[incident.side].name}: {told.removesuffix('.')}"
    enter(scene, ruling, Event.INCIDENT_RULED, deed, incident.side, rolls=rolls)


def _end(scene: Scene, ruling: Ruling) -> None:
    """WO ch. I."""
    enter(scene, ruling, Event.END_RULED, "ended the game")
    victory.declare(scene)
    result, winner = scene.world.result, ruling.end.winner
    if ruling.end.HasField("winner") and winner != result.winner:
        verdict = f"gives the game to {scene.theatre.sides[winner].name}" if winner else "declares a draw"
        result.winner, result.summary = winner, f"The umpire {verdict}. On points alone: {result.summary}"
        scene.outcome.events[-1].summary = result.summary
