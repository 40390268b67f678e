"""A ship that has seen a torpedo and is combing its track may yet avoid it (NWC G-223, G-224(c), (d))."""

from collections.abc import Mapping

from flagplot.engine.v1.battle_pb2 import TorpedoRun
from flagplot.engine.v1.events_pb2 import Event, Outcome, Term
from flagplot.engine.v1.fleet_pb2 import Ship
from flagplot.engine.v1.torpedo_mine_pb2 import RunTorpedoesRequest
from flagplot.rules import luck
from flagplot.rules.helm import can_steer
from flagplot.rules.names import name_of
from flagplot.rules.theatre import Theatre
from flagplot.rules.tubes import tracks_show
from flagplot.rules.visibility import Visibility
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import point, turn_deg
from flagplot.torpedo_mine.tracks import Strike, place

_PARALLEL_DEG, _LEAST_KT, _WARNING_YD = 30, 10, 1_000


class Dodging:
    def __init__(self, theatre: Theatre, dice: Dice, request: RunTorpedoesRequest, ships: Mapping[str, Ship]) -> None:
        self._dice, self._minute, self._house, self._ships = dice, request.minute, theatre.house["torpedoes"], ships
        self._classes = theatre.classes
        self._speeds_kt = {hull.ship: hull.speed_kt for hull in request.battle.hulls}
        visibility = Visibility(theatre.regions[request.weather.region], request.weather, request.minute)
        self._tracks_show = tracks_show(visibility, request.weather)

    def avoids(self, run: TorpedoRun, strike: Strike, outcome: Outcome) -> bool:
        off_deg = abs(turn_deg(strike.heading_deg, run.course_deg))
        handy = self._speeds_kt[strike.ship] >= _LEAST_KT and can_steer(self._ships[strike.ship], self._minute)
        warned = self._tracks_show and strike.run_yd >= _WARNING_YD
        if not (handy and warned) or _PARALLEL_DEG < off_deg < 180 - _PARALLEL_DEG:
            return False
        how, odds = (
            ("running from it", "dodge_away_pct") if off_deg <= _PARALLEL_DEG else ("meeting it", "dodge_towards_pct")
        )
        key = run.fired_minute, run.ship, run.number, strike.ship
        avoided, roll = self._dice.chance(self._house[odds] / 100, "torpedo dodged", *key)
        warhead = self._classes[run.ship_class].tubes.torpedo.warhead_millihits
        outcome.events.add(
            kind=Event.TORPEDO_SIGHTED,
            minute=self._minute,
            subjects=[strike.ship, run.ship],
            at=point(place(run, strike.run_yd)),
            summary=f"{name_of(strike.ship)} combs a torpedo's track, {'and it misses' if avoided else 'too late'}.",
            rule="NWC G-224(c)",
            terms=[Term(rule=self._house.citation, label=how, value=f"{self._house[odds]:g}%")],
            rolls=[roll],
            expectations=[luck.hoped(strike.ship, "torpedoes dodged", self._house[odds] / 100, avoided, 1, warhead)],
        )
        return avoided
