"""A fleet meets a minefield on a zone side (NCC 13.2, 13.21, 13.22, 13.24; ruling C08).

NWC H-18(b), which spares a ship directly in another's wake, is not applied: NCC 13.2 tests every ship, and ships
cruising by zones have no tracks exact to a beam's width.
"""

from collections.abc import Sequence
from typing import NamedTuple

from flagplot.engine.v1.battle_pb2 import Hit
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event, Roll, Term
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.torpedo_mine_pb2 import CrossMinefieldRequest, CrossMinefieldResponse
from flagplot.rules.condition import MINE_MILLIHITS
from flagplot.rules.names import counted, listed, name_of
from flagplot.rules.steaming import PARAVANES_KT
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import CHANCE_SIDES, Dice
from flagplot.sea.units import MILE_YD
from flagplot.torpedo_mine import mine_dice, mines
from flagplot.torpedo_mine.explosions import explosions, may_turn_back, where
from flagplot.torpedo_mine.mines import Risk


class _Trial(NamedTuple):
    """One ship's passage."""

    ship: Ship
    risk: Risk
    struck: bool
    roll: Roll


class _Field:
    """A minefield as it lies at the minute of a crossing."""

    def __init__(self, theatre: Theatre, request: CrossMinefieldRequest) -> None:
        laid, house = request.minefield, theatre.house["mines"]
        months = max(0, request.minute - laid.laid_minute) / mines.MONTH_MIN
        live = mines.effectiveness(laid.mines, laid.exploded, months)
        self._house, self._lines, self._angle_deg = house, laid.lines, request.angle_deg
        self._on_passage = request.fleet.pace != Fleet.IN_ACTION
        self._effectiveness = live * house["riding_pct"] / 100
        self._spacing_ft = house["front_nm"] * MILE_YD * 3 * laid.lines / laid.mines
        layout = f"{counted(laid.mines, 'mine')} in {counted(laid.lines, 'line')} of {house['front_nm']:g} miles"
        self.working = [
            Term(rule=house.citation, label="spacing", value=f"{layout}: {self._spacing_ft:,.0f} ft"),
            Term(rule="NWC H-7, H-8", label="live", value=f"{months:.1f} months, {laid.exploded} exploded: {live:.1%}"),
            Term(rule=house.citation, label="of those, at their set depth", value=f"{house['riding_pct']:g}%"),
            Term(rule="NWC H-17(c)", label="crossing angle", value=f"{request.angle_deg}°"),
        ]

    def risk_to(self, ship: Ship, ship_class: ShipClass) -> Risk:
        if ship_class.paravanes and self._on_passage and ship.engine_room.engine_kt <= PARAVANES_KT:
            return Risk(0, [Term(rule="NWC H-16(d)", label="protected", value="paravanes out")])
        depth_ft, disturbance_ft = self._house["depth_ft"], self._house["disturbance_ft"]
        if not mines.endangered(depth_ft, ship_class.draught_ft, disturbance_ft):
            clearance = f"draws {ship_class.draught_ft} ft over mines at {depth_ft:g} ft"
            return Risk(0, [Term(rule="NWC H-17(b)", label="passes over", value=clearance)])
        return mines.risk(
            spacing_ft=self._spacing_ft,
            beam_ft=ship_class.beam_ft,
            disturbance_ft=disturbance_ft,
            effectiveness=self._effectiveness,
            crossing_angle_deg=self._angle_deg,
            lines=self._lines,
        )


def tested_first(ships: int) -> int:
    """A quarter, rounded up."""
    return -(-ships // 4)


def cross_minefield(theatre: Theatre, dice: Dice, request: CrossMinefieldRequest) -> CrossMinefieldResponse:
    if theatre.setting.preset == Setting.NW:
        return mine_dice.cross(theatre, dice, request)
    fleet, laid, field = request.fleet, request.minefield, _Field(theatre, request)
    # The minute of laying tells apart two fields on one side.
    occasion = request.minute, laid.side.first, laid.side.second, laid.laid_minute

    def trial(ship: Ship) -> _Trial:
        risk = field.risk_to(ship, theatre.class_of(ship))
        return _Trial(ship, risk, *dice.chance(risk.hit_chance, "mine", *occasion, ship.id))

    lots = {ship.id: dice.roll(CHANCE_SIDES, "order of crossing", *occasion, ship.id) for ship in fleet.ships}
    ships = sorted(fleet.ships, key=lambda ship: (lots[ship.id].result, ship.id))
    first = tested_first(len(ships))
    trials = [trial(ship) for ship in ships[:first]]
    turned_back = may_turn_back(fleet) and any(each.struck for each in trials)
    if not turned_back:
        trials += [trial(ship) for ship in ships[first:]]

    response = CrossMinefieldResponse()
    crossed = _crossed(request, field, trials, turned_back)
    crossed.rolls.extend([*(lots[ship.id] for ship in ships), *(each.roll for each in trials)])
    response.outcome.events.append(crossed)
    struck = [each for each in trials if each.struck]
    for each in struck:
        response.hits.add(ship=each.ship.id, cause=Hit.MINE, under_water_millihits=MINE_MILLIHITS)
        response.outcome.events.append(_struck(request, field, each))
    if struck:  # A fleet that comes through unharmed learns nothing.
        response.outcome.observations.append(explosions(request, [each.ship for each in struck], turned_back))
    return response


def _crossed(request: CrossMinefieldRequest, field: _Field, trials: Sequence[_Trial], turned_back: bool) -> Event:
    fleet = request.fleet
    struck = listed([name_of(each.ship.id) for each in trials if each.struck])
    deed = "turns back from" if turned_back else "crosses"
    quarter = f"{tested_first(len(fleet.ships))} of {counted(len(fleet.ships), 'ship')}, lowest lots first"
    return Event(
        kind=Event.MINEFIELD_CROSSED,
        minute=request.minute,
        subjects=[fleet.id],
        at=fleet.at,
        summary=f"{name_of(fleet.id)} {deed} the minefield {where(request)}, with {struck or 'no ship'} mined.",
        rule="NCC 13.2",
        terms=[
            *field.working,
            Term(rule="NCC 13.24", label="tested before the fleet can turn", value=quarter),
            *(Term(rule="NWC H-17", label=name_of(t.ship.id), value=f"{t.risk.hit_chance:.2%}") for t in trials),
        ],
        expectations=[mines.expectation(t.ship.id, t.risk.hit_chance, t.struck) for t in trials if t.risk.hit_chance],
    )


def _struck(request: CrossMinefieldRequest, field: _Field, trial: _Trial) -> Event:
    damage = Term(rule="NWC H-20", label="under-water damage", value=f"{MINE_MILLIHITS / 1_000:.1f} hits")
    return Event(
        kind=Event.MINE_STRUCK,
        minute=request.minute,
        subjects=[trial.ship.id, request.fleet.id],
        at=request.fleet.at,
        summary=f"{name_of(trial.ship.id)} strikes a mine {where(request)}.",
        rule="NWC H-17",
        terms=[*field.working, *trial.risk.working, damage],
        rolls=[trial.roll],
    )
