"""Blue's stations, set down where a test wants them, at a window whose hour the test chooses."""

from datetime import datetime, timedelta

from flagplot.engine.v1.events_pb2 import Event
from flagplot.rules.names import name_of
from flagplot.sea.units import MILE_YD
from tests.campaign.game import CLASSES, Game, fleet, scenario

NO_SHORE = {"harbour_wireless_nm": 0}


def words(count):
    return " ".join(f"w{number}" for number in range(count))


def ship(of="Cruiser", **more):
    """One ship at sea. She is named after her fleet."""
    return of, more


def trial(blue, red=None, hour="1200", seats=None, ranges=None, signals=None, blue_side=None, red_side=None, **more):
    """The first fleet of each side has its commander-in-chief aboard. The second window opens at the hour."""

    def fleets(ships, zone):
        return {name: fleet(extra.pop("where", zone), **{of: name}, **extra) for name, (of, extra) in ships.items()}

    def aboard(*names, first):
        return {
            first if not index else name.lower(): {
                "title": name,
                "aboard": name,
                **({"commands": name} if index else {}),
            }
            for index, name in enumerate(names)
        }

    blue, red = (
        {name: (of, dict(extra)) for name, (of, extra) in each.items()} for each in (blue, red or {"Far": ship()})
    )
    start = datetime.strptime(f"1915-03-21 {hour}", "%Y-%m-%d %H%M") - timedelta(hours=4)
    figures = {name: {**CLASSES[name], "wireless_nm": 300, **(ranges or {}).get(name, {})} for name in CLASSES}
    return scenario(
        fleets(blue, "B3"),
        fleets(red, "F11"),
        {"seats": aboard(*(seats or list(blue)[:1]), first="blue"), **(blue_side or {})},
        {"seats": aboard(next(iter(red)), first="red"), "direction_finders": {}, **(red_side or {})},
        house={"signals": {**NO_SHORE, **(signals or {})}, **more.pop("house", {})},
        **{"signals": "timed", "start": f"{start:%Y-%m-%d %H:%M}", "classes": figures, **more},
    )


class Exercise(Game):
    """Every fleet at sea has been told to wait, and every seat's second window is open."""

    def __init__(self, text, seed="1", first_orders="", **east_nm):
        super().__init__(text, seed)
        for seat in self.open:
            own = [each for each in self.world.fleets if each.seat == seat and not each.port]
            lines = [f"{name_of(each.id)}: wait 20" for each in own]
            self.order("\n".join([*lines, first_orders * (seat == "blue"), "Wake: 1 turn"]), seat)
        self.play()
        self.place(**east_nm)

    def place(self, **east_nm):
        """Along one parallel, in miles from its western end; or with a second figure, so far south of that."""
        known = [force.fleet for picture in self.pictures.values() for force in picture.forces]
        for each in (each for each in (*self.world.fleets, *known) if name_of(each.id) in east_nm):
            given = east_nm[name_of(each.id)]
            east, south = given if isinstance(given, tuple) else (given, 0)
            each.at.x_yd, each.at.y_yd = round((40 + east) * MILE_YD), round(-(48 + south) * MILE_YD)
        return self

    def send(self, text, seat="blue"):
        """Returns the first dispatch that the seat's station then made."""
        station, filed = self.open[seat].station, self.world.dispatches_filed
        self.order(text, seat).play()
        return next(each for each in self.dispatches(station) if each.number > filed)

    def dispatches(self, station):
        sent = (each.dispatch for each in self.events if each.kind == Event.SIGNAL_SENT)
        return sorted((each for each in sent if each.from_station == station), key=lambda each: each.number)

    def delivered(self, dispatch):
        """The hour at which each addressee had it."""
        got = (each for each in dispatch.addressees if each.HasField("delivered_minute"))
        return {name_of(each.station): self.theatre.hhmm(each.delivered_minute) for each in got}


def minutes(dispatch):
    """Until the last addressee had it."""
    assert all(each.HasField("delivered_minute") for each in dispatch.addressees), dispatch
    return max(each.delivered_minute for each in dispatch.addressees) - dispatch.origin_minute


def sample_dispatch():
    """The three commanders of the book's sample, on its plan. Only the middle one guards both circuits."""
    ships = {"Jones": ship(), "Black": ship("Battleship"), "Smith": ship("Battleship"), "White": ship()}
    circuits = {
        "Cruisers": {"kc": 4105, "stations": "Jones, Black"},
        "Flags": {"kc": 400, "stations": "Black, Smith, White"},
    }
    zones = {"Jones": "B2", "Black": "B11", "Smith": "F11", "White": "D9"}
    blue = {name: (of, {"where": zones[name]}) for name, (of, _) in ships.items()}
    return trial(blue, {"Far": ship(where="G3")}, hour="0400", seats=list(blue), blue_side={"circuits": circuits})


# With the office's reference and the time of origin, it has the sample's 29 groups.
SAMPLE = f"Signal Smith, info Black, White (priority, send at 0705): 0003. {words(27)}"
