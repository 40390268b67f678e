"""One game between automatic admirals, through the real orchestrator and log."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from rich.console import Console
from rich.progress import Progress

from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.eventlog_pb2 import GetCampaignRequest, LoadRequest
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.log_pb2 import Step
from flagplot.engine.v1.picture_pb2 import Briefing, Report
from flagplot.engine.v1.world_pb2 import World
from flagplot.orchestrator.founding import found
from flagplot.orchestrator.running import steps
from flagplot.orchestrator.services import Services
from flagplot.rules.names import counted, sender_of
from flagplot.rules.theatre import Theatre
from flagplot.scenario.opening import Opening
from flagplot.sea.units import TURN_MIN

CAMPAIGN = "simulation"


def progress() -> Progress:
    """On standard error, and only at a terminal."""
    console = Console(stderr=True)
    return Progress(console=console, transient=True, disable=not console.is_terminal)


@dataclass
class Game:
    opening: Opening
    theatre: Theatre
    world: World
    moves: int = 0
    battle_seconds: float = 0
    events: Counter[str] = field(default_factory=Counter)
    windows: Counter[str] = field(default_factory=Counter)
    reports: list[Report] = field(default_factory=list)
    log_hash: str = ""

    def add(self, step: Step, seconds: float) -> None:
        if self.world.battles:
            self.moves += 1
            self.battle_seconds += seconds
        self.world = step.world
        self.events.update(Event.Kind.Name(event.kind).lower() for event in step.events)
        self.windows.update(window.seat for window in step.windows)
        self.reports += step.reports

    def figures(self) -> dict[str, object]:
        return {
            "scenario": self.opening.name,
            "turns": self.world.minute // TURN_MIN,
            "moves": self.moves,
            "ships": sum(len(fleet.ships) for fleet in self.opening.world.fleets),
            "sunk": len(self.world.wrecks),
            "events": dict(sorted(self.events.items())),
            "windows": dict(sorted(self.windows.items())),
            "score": {score.side: sum(award.points for award in score.awards) for score in self.world.scores},
            "winner": self.world.result.winner or None,
            "log_hash": self.log_hash,
            "battle_seconds": round(self.battle_seconds, 3),
        }

    def story(self) -> Iterator[str]:
        yield self.theatre.setting.title
        for briefing in self.opening.briefings:
            yield from self._signal_log(briefing)
        yield from ("", "What the umpire knows")
        for score in self.world.scores:
            total = sum(award.points for award in score.awards)
            yield from ("", f"  {self.theatre.sides[score.side].name}: {counted(total, 'point')}")
            for award in sorted(score.awards, key=lambda award: -award.points):
                yield f"  {award.points:>6}  {award.reason}"
        stopped = f"Stopped after {counted(self.world.minute // TURN_MIN, 'turn')}, with no result yet."
        yield from ("", self.world.result.summary or stopped, f"Log hash: {self.log_hash}")

    def _signal_log(self, briefing: Briefing) -> Iterator[str]:
        yield from ("", f"{briefing.title}: signal log")
        today, latest = None, Counter[str]()
        for report in (report for report in self.reports if report.seat == briefing.seat):
            clock = self.theatre.clock(report.minute)
            if clock.date() != today:
                today = clock.date()
                yield from ("", f"  {clock:%A} {clock.day} {clock:%B %Y}")
            sender, made_minute = sender_of(report), report.news.minute
            # One that a later signal has overtaken would otherwise read as the newer.
            overtaken = report.from_station and made_minute < latest[sender]
            latest[sender] = max(latest[sender], made_minute)
            timed = f", timed {self.theatre.hhmm(made_minute)}" if overtaken else ""
            yield f"  {clock:%H%M} {sender}{timed}: {report.news.text}"


def play(services: Services, opening: Opening, seed: str, turns: int | None = None, campaign: str = CAMPAIGN) -> Game:
    opening = opening.with_battles(BattleTerms(way=BattleTerms.AUTOMATIC))
    found(services, campaign, opening, seed, [briefing.seat for briefing in opening.briefings])
    first = services.eventlog.Load(LoadRequest(campaign=campaign))
    game = Game(opening, Theatre(opening.setting.SerializeToString()), first.world)
    game.windows.update(each.window.seat for each in first.windows)
    last_minute = min(turns or opening.setting.turns, opening.setting.turns) * TURN_MIN
    with progress() as bar:
        task, began = bar.add_task("Sailing", total=last_minute), time.perf_counter()
        for step in steps(services, campaign):
            game.add(step, time.perf_counter() - began)
            bar.update(task, completed=step.world.minute, description=game.theatre.date_and_time(step.world.minute))
            if step.world.minute >= last_minute:
                break
            began = time.perf_counter()
    game.log_hash = services.eventlog.GetCampaign(GetCampaignRequest(campaign=campaign)).head_hash.hex()
    return game
