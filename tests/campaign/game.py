"""A campaign played through the real services and sequence of play, with no log and no club."""

import hashlib
from functools import cache

import yaml

from flagplot.app.wiring import without_a_log
from flagplot.engine.v1.command_pb2 import CheckOrdersRequest, PlanRequest
from flagplot.engine.v1.events_pb2 import Event
from flagplot.orchestrator.step import Adjudication
from flagplot.orchestrator.umpires import Umpires
from flagplot.rules.names import name_of
from flagplot.runtime.theatres import THEATRES
from flagplot.scenario import loading
from flagplot.sea.dice import Dice
from flagplot.sea.units import TURN_MIN

SERVICES = without_a_log()

# Blueland is the western shore and Redland the eastern. Greenland is Red's ally, and Greyland is neutral.
CHART = {
    "name": "The Strait",
    "rows": 7,
    "columns": 12,
    "regions": {"Strait": {"at": "50N 0E", "zones": "A1-A12 B1-B12 C1-C12 D1-D5 D7-D12 E1-E12 F1-F12 G1-G12"}},
    "coasts": {"Blueland": "A1 C1 E1 G1", "Redland": "A12 C12 E12", "Greenland": "A6", "Greyland": "G6"},
    "ports": {
        "Westhaven": {"kind": "base", "country": "Blueland", "zone": "C1", "dockyard": True},
        "Southwick": {"country": "Blueland", "zone": "G1"},
        "Westcliff": {"kind": "town", "country": "Blueland", "zone": "A1"},
        "Easthaven": {"kind": "base", "country": "Redland", "zone": "C12", "dockyard": True},
        "Eastcliff": {"kind": "town", "country": "Redland", "zone": "E12"},
        "Greyport": {"country": "Greyland", "zone": "G6"},
    },
}
CLASSES = {
    "Battleship": {"like": "Orion"},
    "Battlecruiser": {"like": "Lion"},
    "Cruiser": {"like": "Chatham"},
    "Destroyer": {"like": "Laforey"},
    "Minelayer": {"like": "Apollo minelayer"},
    "Sweeper": {"like": "Acacia"},
    "Transport": {"like": "British transport"},
    "Collier": {"like": "British collier"},
    "Oiler": {"like": "British oiler"},
}
NEVER_MEET, ALWAYS_MEET = {"needed": 20}, {"needed": -10}
EXACT_REPORTS = {"drift_nm": 0, "mistaken_pct": 0, "count_error_pct": 0}


def fleet(where, *, Division="Squadron", **ships):  # noqa: N803
    """As in fleet("C3", Cruiser="Ajax, Leander", leader="Harwood"). A key that is no class is the scenario's own."""
    classes = {key: ships.pop(key) for key in list(ships) if key in CLASSES}
    return {"zone" if where[-1].isdigit() else "port": where, "divisions": {Division: classes}, **ships}


def scenario(blue, red=None, blue_side=None, red_side=None, weather="clear", house=None, **more):
    """It starts at 0800 on an equinox, with the sun up from about 0600 to 1800, in weather that never changes."""

    def side(name, country, port, fleets, extra):
        seats = {name: {"title": name.title(), "post": {"name": "Admiralty", "port": port}}}
        return {"name": name.title(), "countries": country, "seats": seats, "fleets": fleets, **(extra or {})}

    red = red or {"Guard": fleet("Easthaven", Cruiser="Guardship")}
    whole = {
        "title": "Trial",
        "start": "1915-03-21 08:00",
        "turns": 60,
        "chart": CHART,
        "class_list": "north-sea-1914",
        "classes": CLASSES,
        "weather": {"Strait": {"state": weather}},
        "house_rules": {
            "weather": {"change_pct": 0, "fog_thickens_pct": 0},
            "contact": NEVER_MEET,
            "reports": EXACT_REPORTS,
            **(house or {}),
        },
        "sides": {
            "blue": side("blue", "Blueland", "Westhaven", blue, blue_side),
            "red": side("red", "Redland", "Easthaven", red, {"allies": "Greenland", **(red_side or {})}),
        },
        **more,
    }
    return yaml.safe_dump(whole, sort_keys=False)


@cache
def _opening(text):
    return loading.read(text, "trial") if "\n" in text else loading.load(text)


class Game:
    """Seats that are given no orders carry on. `automatic` seats are played by the admiral."""

    def __init__(self, text_or_name, seed="1", automatic=(), prepare=None, battles=None, seats=()):
        opening = _opening(text_or_name).with_battles(battles) if battles else _opening(text_or_name)
        opening = opening.with_seats(seats)
        stored = opening.setting.SerializeToString()
        self.theatre = THEATRES.get(hashlib.sha256(stored).digest(), lambda: stored)
        self.umpires, self.automatic = Umpires(SERVICES, self.theatre, str(seed)), automatic
        self.briefings = {briefing.seat: briefing for briefing in opening.briefings}
        self.events, self.reports, self.windows, self.steps, self._orders = [], [], [], [], {}
        world = type(opening.world).FromString(opening.world.SerializeToString())
        if prepare:
            prepare(world)
        self._take(Adjudication(self.umpires, world, {each.station: each for each in opening.pictures}).open())

    def _take(self, done):
        self.world, self.pictures = done.step.world, done.pictures
        self.open = {window.seat: window for window in done.step.windows}
        self.steps.append(done.step)
        self.events += done.step.events
        self.reports += done.step.reports
        self.windows += done.step.windows

    def check(self, text, seat="blue"):
        window = self.open[seat]
        request = CheckOrdersRequest(picture=self.pictures[window.station], window=window, text=text)
        return self.umpires.consult(SERVICES.command.CheckOrders, request)

    def fault(self, text, seat="blue"):
        (fault,) = self.check(text, seat).faults
        return fault.text

    def order(self, text, seat="blue"):
        read = self.check(text, seat)
        assert not read.faults, [fault.text for fault in read.faults]
        assert self.check(read.read_back, seat).orders == read.orders, read.read_back
        self._orders[seat] = read.orders
        return self

    def plan(self, seat):
        window = self.open[seat]
        request = PlanRequest(picture=self.pictures[window.station], window=window, briefing=self.briefings[seat])
        return self.umpires.consult(SERVICES.command.Plan, request, Dice(self.umpires.seed).private_seed(seat)).text

    def step(self):
        for seat in self.open:
            if seat not in self._orders:
                self.order(self.plan(seat) if seat in self.automatic else "", seat)
        orders, self._orders = [self._orders[seat] for seat in self.open], {}
        self._take(Adjudication(self.umpires, self.world, self.pictures).play(orders))

    def play(self, turns=1):
        until = (self.turn + turns) * TURN_MIN
        while self.world.minute < until and not self.world.HasField("result"):
            self.step()
        return self

    def play_to_window(self, seat="blue"):
        self.step()
        while seat not in self.open:
            self.step()
        return self.open[seat]

    def finish(self):
        return self.play(self.theatre.setting.turns)

    @property
    def turn(self):
        """How many have been played."""
        return self.world.minute // TURN_MIN

    def fleet(self, name, side="blue"):
        return next(fleet for fleet in self.world.fleets if fleet.id == f"{side}/{name}")

    def fleets(self, side="blue"):
        """The ships in each, by name."""
        own = (fleet for fleet in self.world.fleets if fleet.id.startswith(f"{side}/"))
        return {name_of(fleet.id): [name_of(ship.id) for ship in fleet.ships] for fleet in own}

    def ship(self, name):
        return next(ship for fleet in self.world.fleets for ship in fleet.ships if name_of(ship.id) == name)

    def picture(self, seat="blue"):
        return self.pictures[next(each.station for each in self.world.seats if each.id == seat)]

    def believed(self, name, seat="blue"):
        return next(force.fleet for force in self.picture(seat).forces if name_of(force.fleet.id) == name)

    def told(self, kind, seat="blue"):
        return [report for report in self.reports if report.seat == seat and report.news.kind == kind]

    def texts(self, kind, seat="blue"):
        return [report.news.text for report in self.told(kind, seat)]

    def happened(self, kind):
        return [event for event in self.events if event.kind == kind]

    def track(self, name, side="blue"):
        """The zones that a fleet has entered, each with the turn."""
        entered = (each for each in self.happened(Event.ZONE_ENTERED) if each.subjects[0] == f"{side}/{name}")
        return [(-(-each.minute // TURN_MIN), each.summary.removesuffix(".").split()[-1]) for each in entered]

    def window_turns(self, seat="blue"):
        """The first turn that each window's orders could govern."""
        return [window.minute // TURN_MIN + 1 for window in self.windows if window.seat == seat]

    def points(self, side="blue"):
        return sum(award.points for score in self.world.scores if score.side == side for award in score.awards)


def seed_where(**wanted):
    """A seed whose dice fall as wanted. Each is given as (sides, key, the faces that will do)."""
    seeds = (str(number) for number in range(100_000))
    return next(
        s for s in seeds if all(Dice(s).roll(sides, *key).result in faces for sides, key, faces in wanted.values())
    )
