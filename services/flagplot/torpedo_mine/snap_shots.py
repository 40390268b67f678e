"""A salvo that a captain fires at close quarters on his own initiative, aimed after the move (NWC G-215(c))."""

from collections.abc import Mapping

from flagplot.engine.v1.battle_pb2 import Hull, Sighting, TorpedoOrder
from flagplot.engine.v1.classes_pb2 import Torpedo
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.engine.v1.torpedo_mine_pb2 import RunTorpedoesRequest
from flagplot.rules.house import HouseTable
from flagplot.rules.tubes import as_set, collision_course
from flagplot.sea.dice import Dice


class SnapShots:
    def __init__(self, house: HouseTable, dice: Dice, request: RunTorpedoesRequest, hulls: Mapping[str, Hull]) -> None:
        self._house, self._dice, self._request, self._hulls = house, dice, request, hulls

    def as_aimed(self, order: TorpedoOrder, torpedo: Torpedo) -> tuple[TorpedoOrder, Event]:
        """With the working, for the salvo's event. If the target is lost to view, he fires as he had meant to."""
        if not order.own_initiative:
            return order, Event()
        hull, tracks = self._hulls[order.ship], self._request.battle.tracks
        track = next((each for each in tracks if (each.fleet, each.number) == (hull.fleet, order.track)), None)
        if track is None or not (target := self._hulls.get(track.ship)):
            return order, Event()
        working = Event()
        course_deg = target.course_deg + self._error("misjudged_deg", "course", "degrees", order.ship, working)
        speed_kt = target.speed_kt + self._error("misjudged_kt", "speed", "knots", order.ship, working)
        seen = Sighting(x_yd=target.x_yd, y_yd=target.y_yd, course_deg=course_deg % 360, speed_kt=max(0, speed_kt))
        aimed = TorpedoOrder()
        aimed.CopyFrom(order)
        aimed.course_deg = collision_course(hull, seen, as_set(torpedo, order.fast))
        return aimed, working

    def _error(self, figure: str, what: str, unit: str, ship: str, working: Event) -> int:
        most = self._house.whole(figure)
        roll = self._dice.roll(2 * most + 1, f"target's {what} judged", self._request.minute, ship)
        error = roll.result - most - 1
        working.rolls.append(roll)
        working.terms.append(Term(rule=self._house.citation, label=f"her {what} misjudged", value=f"{error:+} {unit}"))
        return error
