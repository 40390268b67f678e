"""Flights' tracks: as they were flown, and as a seat reckoned them."""

from collections.abc import Iterable, Iterator

from flagplot.api.v1.critique_pb2 import Replay
from flagplot.club.critique.tracks import Fix, fixes_view, thinned
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.picture_pb2 import Picture
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.air_notation import task_words
from flagplot.rules.aviation import bases_in, bases_on, planes_words, squadrons_of
from flagplot.rules.flight_plans import sortie_place
from flagplot.rules.names import name_of, side_of
from flagplot.rules.theatre import Theatre
from flagplot.sea.geometry import position

_RECKONED_EVERY_MIN = 10


class Airways:
    def __init__(self, theatre: Theatre) -> None:
        self._theatre = theatre
        self._squadrons: set[str] = set()
        # By flight: what is said of it, and where it was.
        self._flights: dict[str, tuple[str, list[Fix]]] = {}

    def follow(self, world: World, events: Iterable[Event]) -> None:
        """A flight may leave and return within one step, so that only its events show where it went."""
        self._squadrons.update(squadron.id for _, squadron in squadrons_of(bases_in(world)))
        for event in (event for event in events if event.subjects and event.HasField("at")):
            flight = event.subjects[0]
            if flight.rpartition("/")[0] in self._squadrons:
                self._flights.setdefault(flight, (event.summary, []))[1].append(Fix(event.minute, position(event.at)))
        for each in (each for each in world.flights if each.id in self._flights):
            self._flights[each.id][1].append(Fix(world.minute, position(each.at)))

    def reckon(self, picture: Picture, minute: int) -> None:
        """From when a flight is first known to be away, until it is due. One that keeps over a fleet is left out."""
        for _, squadron in squadrons_of(bases_on(picture)):
            make = self._theatre.aircraft[squadron.aircraft]
            for sortie in (
                each for each in squadron.sorties if each.flight not in self._flights and not each.order.fleet
            ):
                minutes = [*range(minute, sortie.due_minute, _RECKONED_EVERY_MIN), max(minute, sortie.due_minute)]
                fixes = [Fix(then, position(sortie_place(self._theatre, make, sortie, then))) for then in minutes]
                doing = f"{planes_words(make, sortie.planes)} to {task_words(sortie.order)}"
                self._flights[sortie.flight] = f"{name_of(squadron.id)}, by dead reckoning: {doing}.", fixes

    def drawn(self) -> Iterator[Replay.Airway]:
        for flight, (words, fixes) in self._flights.items():
            squadron, way = flight.rpartition("/")[0], thinned(sorted(fixes, key=lambda fix: fix.minute))
            yield Replay.Airway(squadron=name_of(squadron), side=side_of(squadron), words=words, fixes=fixes_view(way))
