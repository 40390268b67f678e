"""What a fleet, a post or a patrol has to signal with, at one minute."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from flagplot.engine.v1.battle_pb2 import Silhouette
from flagplot.engine.v1.chart_pb2 import Port
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.fleet_pb2 import Fleet, Ship, Weather
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.signals_pb2 import CommunicationPlan, Post
from flagplot.engine.v1.troops_pb2 import Troops
from flagplot.rules.condition import Size, above_water_pct, size_of
from flagplot.rules.diving import all_submerged, at_periscope_depth, is_submerged, keeps_quiet
from flagplot.rules.gas import message_times
from flagplot.rules.light import is_night
from flagplot.rules.marching import position_of
from flagplot.rules.names import SHORE_WIRELESS, id_of, side_of
from flagplot.rules.signals.cables import is_cut_off
from flagplot.rules.signals.plans import guarded_kc
from flagplot.rules.theatre import Theatre
from flagplot.rules.troops import carriers
from flagplot.rules.visibility import light_carries_yd
from flagplot.sea.geometry import Located, Position, position, range_yd
from flagplot.sea.units import MILE_YD

SLOWED_PCT, WIRELESS_LOST_PCT = 50, 70  # NWC E-10
_CABLE_OFFICE_MIN = 60  # NWC E-17(b)
_SETS = {
    Silhouette.LARGE: "large_sets",
    Silhouette.INTERMEDIATE: "large_sets",
    Silhouette.SMALL: "small_sets",
    Silhouette.DESTROYER: "destroyer_sets",
    Silhouette.SUBMARINE: "destroyer_sets",
}


class Depth(IntEnum):
    """NWC E-14."""

    SURFACE = auto()
    AERIAL_SHOWN = auto()
    PERISCOPE_SHOWN = auto()
    PERISCOPE_DEPTH = auto()
    DEEP = auto()


def depth_of(ship: Ship) -> Depth:
    if not at_periscope_depth(ship):
        return Depth.DEEP if is_submerged(ship) else Depth.SURFACE
    look = ship.boat.look
    return Depth.AERIAL_SHOWN if look.aerial else Depth.PERISCOPE_SHOWN if look.seconds else Depth.PERISCOPE_DEPTH


@dataclass(frozen=True)
class Station:
    id: str
    at: Position
    # Its own or, on the land line, all the shore's.
    aerials: tuple[Position, ...]
    # At full power, at this hour. 0 if it has no wireless that works.
    reach_yd: int
    guards_kc: tuple[int, ...]
    in_tune_minute: int = 0
    silent: bool = False
    # The harbour that it is in.
    port: str = ""
    on_the_land_line: bool = False
    # From when it can send by cable; None at sea.
    cable_minute: int | None = None
    # Of its flagship. A station with none has no bridge to signal from.
    size: Size = Silhouette.SIZE_UNSPECIFIED
    dark: bool = False
    visibility_yd: int = 0
    wind_force: int = 0
    # Why its signals take twice as long, if they do (NWC E-8).
    hindrance: str = ""
    # What gas multiplies the time of its signals by (NWC K-10(c)).
    gas_times: int = 1
    depth: Depth = Depth.SURFACE
    airborne: bool = False
    # Whether any of its ships can take a bearing.
    direction_finder: bool = False

    def is_with(self, other: "Station") -> bool:
        """Whether their commanders can talk."""
        return self.id == other.id or (bool(self.port) and self.port == other.port)

    def aerial_for(self, other: "Station") -> tuple[int, Position]:
        """The distance to the other's nearest aerial, and from which of its own."""
        return min([(range_yd(here, there), here) for here in self.aerials for there in other.aerials])


class Outfitter:
    """Makes the Stations of one side."""

    def __init__(
        self, theatre: Theatre, side: str, posts: Sequence[Post], weather: Sequence[Weather], minute: int
    ) -> None:
        self._theatre, self._side, self._weather, self._minute = theatre, side, weather, minute
        ports = (theatre.board.ports[name] for name in theatre.harbours(side))
        self._bases = {port.name: port for port in ports if port.kind == Port.BASE and self._has_a_line(port.name)}
        posts = [post for post in posts if self._has_a_line(post.port)]
        self._aerials = tuple(
            dict.fromkeys(map(position, [*(p.at for p in posts), *(b.at for b in self._bases.values())]))
        )
        usual_nm = theatre.house["signals"].whole("harbour_wireless_nm")
        zone = next((base.zone for base in self._bases.values()), next(iter(theatre.board.zones)))
        self._shore_yd = self._at_this_hour(max((post.wireless_nm for post in posts), default=usual_nm), zone)

    def _has_a_line(self, port: str) -> bool:
        return not is_cut_off(self._theatre, self._side, port)

    def _is_night(self, zone: str) -> bool:
        return is_night(self._theatre.regions[self._theatre.board.zones[zone].region], self._minute)

    def _at_this_hour(self, by_day_nm: int, zone: str) -> int:
        """NWC Table E-3, note j."""
        return by_day_nm * MILE_YD * (2 if self._is_night(zone) else 1)

    def _wired(self, station: str, at: Located, port: str, plan: CommunicationPlan) -> Station:
        guards = guarded_kc(plan, station)
        return Station(
            station, position(at), self._aerials, self._shore_yd, guards, 0, False, port, True, cable_minute=0
        )

    def post(self, post: Post, plan: CommunicationPlan) -> Station:
        if self._has_a_line(post.port):
            return self._wired(post.id, post.at, post.port, plan)
        at, reach_yd = (
            position(post.at),
            self._at_this_hour(post.wireless_nm, self._theatre.board.ports[post.port].zone),
        )
        return Station(post.id, at, (at,), reach_yd, guarded_kc(plan, post.id), port=post.port)

    def shore(self, plan: CommunicationPlan) -> Station | None:
        """The signal stations of the side's bases, which listen on every circuit and only pass signals on."""
        if not self._aerials:
            return None
        shore = self._wired(shore_of(self._side), self._aerials[0], "", plan)
        return replace(shore, guards_kc=tuple(circuit.kc for circuit in plan.circuits))

    def fleet(self, fleet: Fleet, plan: CommunicationPlan, in_tune_minute: int = 0, firing: bool = False) -> Station:
        """Any of its ships can work the wireless, but all signals pass through the flagship."""
        opened_minute = fleet.anchored_minute + _CABLE_OFFICE_MIN if fleet.HasField("anchored_minute") else 0
        if fleet.port in self._bases:
            return replace(self._wired(fleet.id, fleet.at, fleet.port, plan), cable_minute=opened_minute)
        theatre, weather, ships = self._theatre, self._theatre.weather_in(fleet.zone, self._weather), fleet.ships[:]
        classes = [theatre.class_of(ship) for ship in ships]
        each_class = {built.name: built for built in classes}.values()
        flagship_pct = above_water_pct(ships[0], classes[0])
        hindrance = "damaged" if flagship_pct >= SLOWED_PCT else "in action" if firing else ""
        return Station(
            id=fleet.id,
            at=position(fleet.at),
            aerials=(position(fleet.at),),
            reach_yd=self._at_this_hour(_best_wireless_nm(ships, classes), fleet.zone),
            guards_kc=guarded_kc(plan, fleet.id, _sets_in(theatre, each_class)),
            in_tune_minute=in_tune_minute,
            silent=fleet.standing.wireless_silence or keeps_quiet(ships),
            port=fleet.port,
            cable_minute=opened_minute if fleet.port and self._has_a_line(fleet.port) else None,
            size=size_of(classes[0]),
            dark=self._is_night(fleet.zone),
            visibility_yd=light_carries_yd(weather),
            wind_force=weather.wind_force,
            hindrance=hindrance,
            gas_times=message_times(ships[0], self._minute),
            depth=min(map(depth_of, ships)) if all_submerged(ships) else Depth.SURFACE,
            direction_finder=any(built.direction_finder for built in each_class),
        )

    def patrol(self, patrol: Patrol, plan: CommunicationPlan) -> Station:
        """A submarine on patrol comes up only at night. In harbour, a patrol is on the telegraph."""
        if patrol.in_port and patrol.base in self._bases:
            return self._wired(patrol.id, self._bases[patrol.base].at, patrol.base, plan)
        at = position(self._theatre.board.zones[patrol.zone].sea_point)
        reach_yd = self._at_this_hour(self._theatre.house["signals"].whole("patrol_wireless_nm"), patrol.zone)
        submerged = patrol.kind == Patrol.SUBMARINE and not (patrol.in_port or self._is_night(patrol.zone))
        depth = Depth.PERISCOPE_DEPTH if submerged else Depth.SURFACE
        station = Station(patrol.id, at, (at,), reach_yd, guarded_kc(plan, patrol.id, sets=1), depth=depth)
        return (
            replace(station, port=patrol.base, cable_minute=0 if self._has_a_line(patrol.base) else None)
            if patrol.in_port
            else replace(station, silent=patrol.wireless_silence)
        )

    def troops(self, troops: Troops, fleets: Iterable[Fleet], plan: CommunicationPlan) -> Station:
        """Afloat they have their transports' sets, and ashore their own and the telegraph of a place (ruling R168)."""
        theatre = self._theatre
        if not troops.men:
            ships = (replace(self.fleet(each, plan), id=troops.id) for each in carriers(troops, fleets))
            return next(ships, Station(troops.id, Position(0, 0), (Position(0, 0),), 0, ()))
        port, at = theatre.board.ports[troops.place], position_of(theatre, troops, self._minute)
        within = theatre.owner_of(port.name) == self._side and not troops.HasField("march")
        if within and port.name in self._bases:
            return self._wired(troops.id, at, port.name, plan)
        weather = theatre.weather_in(port.zone, self._weather)
        wired = within and self._has_a_line(port.name) and (port.kind != Port.TOWN or port.name not in theatre.taken)
        return Station(
            id=troops.id,
            at=at,
            aerials=(at,),
            reach_yd=self._at_this_hour(theatre.house["troops"].whole("field_wireless_nm"), port.zone),
            guards_kc=guarded_kc(plan, troops.id, sets=1),
            port=port.name if within else "",
            cable_minute=0 if wired else None,
            size=Silhouette.DESTROYER,
            dark=self._is_night(port.zone),
            visibility_yd=light_carries_yd(weather),
            wind_force=weather.wind_force,
        )


def shore_of(side: str) -> str:
    return id_of(side, SHORE_WIRELESS)


def has_a_shore(theatre: Theatre, side: str, posts: Iterable[Post]) -> bool:
    bases = (name for name in theatre.harbours(side) if theatre.board.ports[name].kind == Port.BASE)
    ports = (*bases, *(post.port for post in posts if side_of(post.id) == side))
    return not all(is_cut_off(theatre, side, port) for port in ports)


def sets_of(theatre: Theatre, fleet: Fleet) -> int:
    """How many circuits it can guard (NWC E-12)."""
    return _sets_in(theatre, map(theatre.class_of, fleet.ships))


def _sets_in(theatre: Theatre, classes: Iterable[ShipClass]) -> int:
    return theatre.house["signals"].whole(_SETS[min(map(size_of, classes))])


def _best_wireless_nm(ships: Sequence[Ship], classes: Sequence[ShipClass]) -> int:
    """By day, of the sets that still work."""
    best_nm = 0
    for ship, built in zip(ships, classes, strict=True):
        if built.wireless_nm > best_nm and above_water_pct(ship, built) < WIRELESS_LOST_PCT:
            best_nm = built.wireless_nm
    return best_nm
