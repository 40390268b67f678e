"""What an air station or a flight has to signal with (NWC E-14, J-39)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from flagplot.engine.v1.aircraft_pb2 import AirStation, Flight
from flagplot.engine.v1.fleet_pb2 import Weather
from flagplot.engine.v1.signals_pb2 import CommunicationPlan, Dispatch, Post
from flagplot.rules.light import is_night
from flagplot.rules.signals.routing import Network
from flagplot.rules.signals.stations import Outfitter, Station
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import position
from flagplot.sea.units import MILE_YD


@dataclass(frozen=True)
class AirOutfitter:
    theatre: Theatre
    side: str
    posts: Sequence[Post]
    plan: CommunicationPlan
    weather: Sequence[Weather]
    minute: int

    def adding(
        self, network: Network, dispatch: Dispatch, stations: Iterable[AirStation], flights: Iterable[Flight] = ()
    ) -> Network:
        """Those that the dispatch is from or to. A flight's own air station listens for it."""
        named = {dispatch.from_station, *(each.station for each in dispatch.addressees)}
        flights = [each for each in flights if each.id in named]
        named |= {each.base for each in flights}
        more = [*(self._ashore(each) for each in stations if each.id in named), *map(self._aloft, flights)]
        return replace(network, stations={**network.stations, **{each.id: each for each in more}}) if more else network

    def _ashore(self, station: AirStation) -> Station:
        """It is on the land line, and has an aerial of its own."""
        reach_nm = self.theatre.house["signals"].whole("harbour_wireless_nm")
        post = Post(id=station.id, at=station.at, port=station.port, wireless_nm=reach_nm)
        outfitter = Outfitter(self.theatre, self.side, [*self.posts, post], self.weather, self.minute)
        return replace(outfitter.post(post, self.plan), guards_kc=self._every_kc)

    def _aloft(self, flight: Flight) -> Station:
        """It tunes to whatever circuit will answer. Its reach doubles at night (NWC Table E-3, note j)."""
        dark = is_night(self.theatre.regions[self.theatre.board.zones[flight.zone].region], self.minute)
        reach_yd = self.theatre.aircraft[flight.aircraft].wireless_nm * MILE_YD * (2 if dark else 1)
        at = position(flight.at)
        return Station(flight.id, at, (at,), reach_yd, self._every_kc, airborne=True)

    @property
    def _every_kc(self) -> tuple[int, ...]:
        return tuple(circuit.kc for circuit in self.plan.circuits)
