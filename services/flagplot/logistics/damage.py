"""Hits take effect together at the end of the move, and a ship sinks when her life is gone (NWC B-211 to B-214).

This stands in for SOP 6.6 and 6.7. No ship lists (NWC G-227).
"""

from collections import Counter, defaultdict
from collections.abc import Sequence

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.picture_pb2 import News
from flagplot.logistics import flight_decks
from flagplot.logistics.damage_control import Parties, check_morale
from flagplot.logistics.sinking import Sinking, sink_together
from flagplot.rules.condition import damage_millihits, damage_pct, exact_damage_pct, max_speed_kt
from flagplot.rules.names import name_of
from flagplot.rules.scene import Scene
from flagplot.sea.units import MOVE_MIN

# Nobody aboard can tell a mine from a torpedo (NWC H-19).
_AS_FELT = {
    Hit.SHELL: "gunfire",
    Hit.TORPEDO: "an underwater explosion",
    Hit.MINE: "an underwater explosion",
    Hit.BOMB: "bombs",
    Hit.AERIAL_TORPEDO: "an aerial torpedo",
    Hit.DEPTH_CHARGE: "depth charges",
    Hit.COLLISION: "collision",
    Hit.GROUNDING: "grounding",
    Hit.FIRE: "fire",
    Hit.ACTION: "enemy action",
}
_GIVEN_UP = {Hit.ABANDONMENT: "was abandoned", Hit.SURRENDER: "struck her colours"}


def inflict(scene: Scene, hits: Sequence[Hit]) -> None:
    """A fleet is told of the move's damage in one line, and of its losses in another (NWC B-213)."""
    by_ship = defaultdict(list)
    for hit in hits:
        by_ship[hit.ship].append(hit)
    sunk = []
    for fleet in scene.world.fleets:
        remarks = []
        for ship in [ship for ship in fleet.ships if ship.id in by_ship or ship.HasField("injuries")]:
            if ship.injuries.fires or ship.injuries.steering_jammed:
                burnt = Parties(scene, ship).work()
                by_ship[ship.id] += [burnt] if burnt.above_water_millihits else []
            if by_ship[ship.id] and (remark := _suffer(scene, fleet, ship, by_ship[ship.id])):
                remarks.append(remark)
            elif by_ship[ship.id] and exact_damage_pct(ship, scene.theatre.class_of(ship)) >= 100:
                working = dict(rule="NWC B-212", terms=_account(scene, ship, by_ship[ship.id]))
                sunk.append(Sinking(fleet, ship, _end(by_ship[ship.id]), working))
        if remarks:
            scene.tell(fleet.id, News.DAMAGE, " ".join(remarks), zone=fleet.zone)
    sink_together(scene, sunk)


def _end(hits: Sequence[Hit]) -> str:
    if any(hit.blown_up for hit in hits):
        return "blew up"
    return next((_GIVEN_UP[hit.cause] for hit in hits if hit.cause in _GIVEN_UP), "") or f"was sunk by {_cause(hits)}"


def _cause(hits: Sequence[Hit]) -> str:
    return _AS_FELT[max(hits, key=lambda hit: (damage_millihits(hit), hit.cause)).cause]


def _suffer(scene: Scene, fleet: Fleet, ship: Ship, hits: list[Hit]) -> str:
    """Gives what her captain would report, if she is still afloat and it is worth a signal."""
    ship_class, minute = scene.theatre.class_of(ship), scene.world.minute
    before = damage_pct(ship, ship_class)
    for hit in hits:
        ship.above_water_millihits += hit.above_water_millihits
        ship.under_water_millihits += hit.under_water_millihits
        _injure(ship, hit, minute)
    if exact_damage_pct(ship, ship_class) >= 100:
        return ""
    worse = damage_pct(ship, ship_class) > before
    grounded = flight_decks.suffer(scene, fleet, ship, hits)
    if not (
        worse or any(hit.steering_jammed or hit.port_shaft or hit.cause not in (Hit.SHELL, Hit.FIRE) for hit in hits)
    ):
        return grounded
    text = f"{name_of(ship.id)} damaged by {_cause(hits)}: {_state(scene, ship)}."
    scene.record(Event.SHIP_DAMAGED, text, ship.id, at=fleet.at, rule="NWC B-212", terms=_account(scene, ship, hits))
    if worse and fleet.pace == Fleet.IN_ACTION:
        check_morale(scene, ship)
    return f"{text} {grounded}".rstrip()


def _account(scene: Scene, ship: Ship, hits: Sequence[Hit]) -> list[Term]:
    """What this move did to her, and then all that she has suffered, against her life."""
    by_cause = Counter[str]()
    for hit in hits:
        by_cause[Hit.Cause.Name(hit.cause).lower().replace("_", " ")] += damage_millihits(hit)
    lines = [("NWC B-214", f"this move, by {cause}", millihits) for cause, millihits in sorted(by_cause.items())]
    lines += [
        ("NWC B-211", "above water", ship.above_water_millihits),
        ("NWC B-211", "under water", ship.under_water_millihits),
        ("NWC B-212", "life", scene.theatre.class_of(ship).life_millihits),
    ]
    terms = [Term(rule=rule, label=label, value=f"{millihits / 1000:g} hits") for rule, label, millihits in lines]
    for cause in sorted({hit.cause for hit in hits if hit.blown_up}):
        house = scene.theatre.house["gunnery" if cause == Hit.SHELL else "damage_control"]
        terms.insert(0, Term(rule=house.citation, label="a magazine exploded", value="the whole of her life"))
    return terms


def _injure(ship: Ship, hit: Hit, minute: int) -> None:
    injuries = ship.injuries
    for part in ("port_shaft", "starboard_shaft", "rudder", "steering_jammed"):
        if getattr(hit, part):
            setattr(injuries, part, True)
    if hit.fires or hit.steering_jammed:
        injuries.fires, injuries.tended_minute = injuries.fires + hit.fires, minute
    if hit.disabled_min:
        ship.boat.disabled_until_minute = minute + hit.disabled_min
    if hit.ruptured:
        ship.boat.leaking = True
    if hit.cause == Hit.MINE:  # NWC H-21(a)
        injuries.stunned_until_minute = minute + MOVE_MIN


def _state(scene: Scene, ship: Ship) -> str:
    ship_class = scene.theatre.class_of(ship)
    damage, speed_kt = damage_pct(ship, ship_class), max_speed_kt(ship, ship_class)
    remarks = [f"{damage}%" if damage else "slight"]
    if speed_kt < ship_class.speed_kt:
        remarks.append(f"can make {speed_kt:g} knots" if speed_kt else "dead in the water")
    if ship.boat.leaking:
        remarks.append("leaking oil")
    if ship.injuries.fires:
        remarks.append("on fire")
    if ship.injuries.rudder or ship.injuries.steering_jammed:
        remarks.append("cannot steer")
    return ", ".join(remarks)
