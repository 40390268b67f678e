"""A scenario's first window, with no club, for `orders template` and `orders check`."""

from flagplot.app.complaint import Complaint
from flagplot.app.scenarios import opening_of
from flagplot.app.wiring import without_a_log
from flagplot.club.log_sheets.plotter import Plotter
from flagplot.engine.v1.command_pb2 import PlanRequest
from flagplot.engine.v1.picture_pb2 import Briefing
from flagplot.orchestrator.founding import begin
from flagplot.rules.names import did_you_mean, folded, listed, side_of
from flagplot.runtime.theatres import ask
from flagplot.scenario.opening import Opening


class FirstWindow:
    def __init__(self, scenario: str, side_or_seat: str) -> None:
        opening = opening_of(scenario)
        self._briefing = _briefing(opening, side_or_seat)
        opening = opening.with_seats({self._briefing.seat})
        self._umpires, first = begin(without_a_log(), opening, seed="")
        window = next((each for each in first.step.windows if each.seat == self._briefing.seat), None)
        if window is None:
            raise Complaint(f"{self._briefing.title} gives no orders at the start of this scenario.")
        command = self._umpires.services.command
        self.plotter = Plotter(
            self._umpires.theatre,
            first.pictures[window.station],
            window,
            lambda request, theatre: ask(command.CheckOrders, request, theatre),
        )

    def example(self) -> str:
        """Orders that the automatic admiral might give."""
        request = PlanRequest(picture=self.plotter.picture, window=self.plotter.window, briefing=self._briefing)
        del request.briefing.plans[1:]
        return self._umpires.consult(self._umpires.services.command.Plan, request).text


def _briefing(opening: Opening, typed: str) -> Briefing:
    """A side stands for its commander-in-chief, whose seat is its first."""
    names: dict[str, Briefing] = {}
    for side in opening.setting.sides:
        chief = next(each for each in opening.briefings if side_of(each.station) == side.id)
        names |= {side.name: chief, side.id: chief}
    for briefing in opening.every_briefing:
        names.setdefault(briefing.seat, briefing)
        names.setdefault(briefing.title, briefing)
    for name, briefing in names.items():
        if folded(name) == folded(typed):
            return briefing
    seats = [each.seat for each in opening.every_briefing]
    ids = dict.fromkeys([*(side.id for side in opening.setting.sides), *seats])
    hint = did_you_mean(typed, ids) or f" Choose {listed(list(ids), 'or')}."
    raise Complaint(f'{opening.setting.title} has no side or seat "{typed}".{hint}')
