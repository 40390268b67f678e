"""The signal office: a Scene with every station's Picture, and the seats' logs."""

from collections.abc import Iterable
from functools import cached_property

from flagplot.communications.fighting import Fighting
from flagplot.engine.v1.communications_pb2 import Tidings
from flagplot.engine.v1.picture_pb2 import News, Picture, Report
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.signals_pb2 import Dispatch, Handling
from flagplot.engine.v1.world_pb2 import ListeningWatch, Seat, Signal, World
from flagplot.rules.diving import keeps_quiet
from flagplot.rules.names import side_of
from flagplot.rules.patrolling import afloat
from flagplot.rules.scene import Scene
from flagplot.rules.signals.cables import is_cut_off
from flagplot.rules.signals.routing import groups_in
from flagplot.rules.signals.stations import Outfitter, Station, has_a_shore, shore_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.dice import Dice


class Office(Scene):
    def __init__(self, theatre: Theatre, dice: Dice, world: World, pictures: Iterable[Picture]) -> None:
        super().__init__(theatre, dice, world)
        self.pictures = {picture.station: picture for picture in pictures}
        self.posts = {post.id: post for post in world.posts}
        self.troops = {troops.id: troops for troops in world.ashore.troops}
        self.air_stations = {station.id: station for station in world.air_stations}
        self.flights = {flight.id: flight for flight in world.flights if flight.planes}
        self.patrols = {patrol.id: patrol for patrol in world.patrols if afloat(patrol)}
        self._sunk_patrols = {patrol.id for patrol in world.patrols if not afloat(patrol)}
        self.weather = list(world.weather)
        self.is_shared = theatre.setting.signals == Setting.SHARED
        # By all that this office can change of a fleet's Station: its id, its flagship and the edition of its plan.
        self.outfitted: dict[tuple[str, str, int], Station] = {}
        self._outfitters: dict[tuple[str, int], Outfitter] = {}
        self._revised: set[str] = set()
        self._reports: list[Report] = []

    @cached_property
    def fighting(self) -> Fighting:
        return Fighting(self.world)

    def outfitter(self, side: str) -> Outfitter:
        """A new one is needed only when a post has fallen."""
        if (key := (side, len(self.posts))) not in self._outfitters:
            posts = [post for post in self.posts.values() if side_of(post.id) == side]
            self._outfitters[key] = Outfitter(self.theatre, side, posts, self.weather, self.world.minute)
        return self._outfitters[key]

    def revise(self, station: str) -> Picture:
        """The station's Picture, to be changed."""
        self._revised.add(station)
        picture = self.pictures[station]
        picture.minute = self.world.minute
        return picture

    def exists(self, station: str) -> bool:
        return station in self.fleets or station in self.posts

    def is_an_outpost(self, station: str) -> bool:
        """It can be signalled to, but keeps no Picture."""
        return any(station in each for each in (self.patrols, self.air_stations, self.flights, self.troops))

    def is_lost(self, station: str) -> bool:
        """In this step, or with a seat aboard, or a patrol."""
        return station in self._sunk_patrols or (station in self.pictures and not self.exists(station))

    def are_together(self, station: str, other: str) -> bool:
        """Before play begins, a side's commanders all are."""
        ports = {(self.fleets.get(each) or self.posts[each]).port for each in (station, other)}
        return station == other or not self.world.minute or (len(ports) == 1 and "" not in ports)

    def is_ashore(self, station: str) -> bool:
        """A fleet in harbour is on the telegraph, unless the line is cut (NWC E-17(a))."""
        port = (self.posts.get(station) or self.fleets[station]).port
        return bool(station in self.posts or port) and not is_cut_off(self.theatre, side_of(station), port)

    def is_silent(self, station: str) -> bool:
        if station in self.posts or self.is_ashore(station):
            return False
        return self.fleets[station].standing.wireless_silence or self.is_down(station)

    def is_down(self, station: str) -> bool:
        return station in self.fleets and keeps_quiet(self.fleets[station].ships)

    def reports_by_weight(self, station: str) -> bool:
        """NW Observation: a scout with no player aboard does not name the types of ships."""
        return self.theatre.setting.preset == Setting.NW and not self.seats_at(station)

    def announce(self, side: str, news: News, due_minute: int) -> None:
        """From the umpire to each of a side's headquarters."""
        for station in self.headquarters(side):
            self.world.signals.add(to_station=station, news=news, made_minute=news.minute, delivery_minute=due_minute)

    def pass_on_from_the_shore(self, side: str, news: News, due_minute: int) -> None:
        """What is known ashore reaches a commander afloat only as a broadcast, if signals take time."""
        if self.is_shared or not has_a_shore(self.theatre, side, self.world.posts):
            return self.announce(side, news, due_minute)
        handling = Handling(form=Handling.CODE, precedence=Handling.PRIORITY, method=Handling.BROADCAST)
        dispatch = Dispatch(from_station=shore_of(side), origin_minute=due_minute, handling=handling)
        dispatch.text, dispatch.groups = news.text, groups_in(news.text, handling.form)
        self.world.postdated.add(dispatch=dispatch, content=Signal(news=news))
        return None

    def watch_of(self, side: str) -> ListeningWatch:
        return next(watch for watch in self.world.watches if watch.side == side)

    def seats_at(self, station: str) -> list[Seat]:
        return [seat for seat in self.world.seats if seat.station == station]

    def headquarters(self, side: str) -> list[str]:
        """The side's stations that have a seat."""
        stations = {seat.station for seat in self.world.seats if side_of(seat.station) == side}
        return sorted(filter(self.exists, stations))

    def fleets_of(self, side: str) -> list[str]:
        return [fleet for fleet in self.fleets if side_of(fleet) == side]

    def log(self, seat: str, minute: int, from_station: str, news: News) -> None:
        at = next(each.station for each in self.world.seats if each.id == seat)
        self._reports.append(Report(seat=seat, minute=minute, from_station=from_station, to_station=at, news=news))

    def close(self, tidings: Tidings) -> None:
        """Fills in the reply. A constructor would serialise and parse what `CopyFrom` only copies."""
        tidings.world.CopyFrom(self.world)
        for station in sorted(self._revised):
            tidings.pictures.add().CopyFrom(self.pictures[station])
        tidings.reports.extend(self._reports)
        tidings.events.extend(self.outcome.events)
