"""The critique, put together in one reading of the log."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence

from flagplot.api.v1 import critique_pb2 as api
from flagplot.api.v1.campaign_pb2 import Result
from flagplot.api.v1.chart_pb2 import Point
from flagplot.club.critique.boards import Boards, Careers
from flagplot.club.critique.commands import Papers
from flagplot.club.critique.describing import conditions_in, effect_of
from flagplot.club.critique.fortune import luck_of
from flagplot.club.critique.leaves import leaf_of
from flagplot.club.critique.line import line_to
from flagplot.club.critique.misses import near_misses
from flagplot.club.critique.replays import Truth
from flagplot.club.critique.story import Story
from flagplot.club.critique.transits import transits
from flagplot.club.views.briefing import general_briefing
from flagplot.club.views.campaign import origin_view
from flagplot.club.views.chart import chart_view
from flagplot.club.views.truth import scores
from flagplot.club.views.words import game_time, word
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.log_pb2 import Charter, Entry, Step
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import seed_hash
from flagplot.sea.units import DAY_MIN


def critique_of(theatre: Theatre, charter: Charter, log: Sequence[Entry], title: str = "") -> api.Critique:
    """`log` is every entry from the first, with its Pictures."""
    reading, leaves = _Reading(theatre, charter), []
    standing = {entry.seq for entry in line_to(log, len(log))}
    for entry in log:
        step = Step.FromString(entry.step)
        leaves.append(leaf_of(theatre, entry, step))
        if entry.seq in standing:
            reading.read(entry, step)
    critique, world = reading.critique(), reading.world
    events = [event for leaf in leaves if leaf.seq in standing for event in leaf.step.events]
    failed_rolls = [
        event
        for leaf in leaves
        for event in leaf.step.events
        if leaf.seq in standing and event.kind == Event.CONTACT_MISSED and not leaf.is_idle_miss(event)
    ]
    critique.MergeFrom(
        api.Critique(
            title=title or theatre.setting.title,
            briefing=general_briefing(theatre, charter.briefings[0].general_idea, theatre.sides),
            chart=chart_view(theatre),
            near_misses=near_misses(
                theatre, critique.truth.tracks, reading.boards.in_sight, failed_rolls, reading.conditions
            ),
            journal=Story(theatre, charter.briefings, leaves).days(with_events=lambda passage: True),
            signals=transits(events),
            luck=[luck_of(side, events) for side in (*theatre.sides, "")],
            seed_hash=seed_hash(charter.seed),
            log_hash=log[-1].hash.hex(),
            rolls=sum(len(event.rolls) for leaf in leaves[charter.origin.steps :] for event in leaf.step.events),
            origin=origin_view(theatre, charter),
        )
    )
    if world.HasField("result"):
        critique.result.CopyFrom(Result(winner=world.result.winner, summary=world.result.summary, seed=charter.seed))
    return critique


class _Reading:
    """Takes the steps in order, and keeps no World but the last."""

    def __init__(self, theatre: Theatre, charter: Charter) -> None:
        self._theatre, self.world = theatre, World()
        self._pictures: dict[str, bytes] = {}
        self._truth, self._careers = Truth(theatre), Careers(theatre)
        self.boards = Boards(theatre, self._careers)
        self._papers = [Papers(theatre, briefing) for briefing in charter.briefings]
        # Each with only its minute and its weather.
        self._skies: list[World] = []
        self._frequented = Counter[str]()

    def read(self, entry: Entry, step: Step) -> None:
        before, world = self.world, step.world
        self._pictures |= {stored.station: stored.picture for stored in entry.pictures}
        self._truth.read(before, world, step.events)
        self._careers.read(world, step.events)
        self.boards.read(before, world, step.events)
        for papers in self._papers:
            papers.read(before.minute, step, self._pictures)
        if world.weather != before.weather:
            self._skies.append(World(minute=world.minute, weather=world.weather))
        self._frequented.update(self._theatre.board.zones[fleet.zone].region for fleet in world.fleets)
        self.world = world

    def conditions(self, at: Point, minute: int) -> str:
        sky = self._skies[max(0, bisect_right(self._skies, minute - 1, key=lambda each: each.minute) - 1)]
        return conditions_in(self._theatre, sky, self._theatre.board.zone_near(at), minute)

    def critique(self) -> api.Critique:
        theatre, world = self._theatre, self.world
        return api.Critique(
            end=game_time(theatre, world.minute),
            scores=scores(theatre, world),
            truth=self._truth.replay(),
            commands=[papers.command(world.minute) for papers in self._papers],
            battles=self.boards.engagements(),
            ships=self._careers.all,
            incidents=[
                api.Incident(
                    side=each.side,
                    text=each.text,
                    effect=effect_of(each),
                    drawn=game_time(theatre, each.drawn_minute) if each.drawn_minute else None,
                )
                for each in world.incidents
            ],
            sky=self._sky(),
        )

    def _sky(self) -> api.Sky:
        ((region, _),) = self._frequented.most_common(1)
        days = [day for day in self._theatre.regions[region].days if day.sunrise_minute < self.world.minute + DAY_MIN]
        sky = api.Sky(
            region=region,
            sunset_minutes=[day.sunset_minute for day in days[:-1]],
            sunrise_minutes=[day.sunrise_minute for day in days[1:]],
        )
        for world in self._skies:
            state = word(Weather.State, next(each.state for each in world.weather if each.region == region))
            if not sky.spells or state != sky.spells[-1].state:
                sky.spells.add(minute=world.minute, state=state)
        return sky
