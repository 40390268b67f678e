"""What a scenario comes to: all that is needed to found a campaign."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from flagplot.engine.v1.aircraft_pb2 import AirStation
from flagplot.engine.v1.bridge_pb2 import BattleTerms
from flagplot.engine.v1.fleet_pb2 import Fleet
from flagplot.engine.v1.patrols_pb2 import Patrol
from flagplot.engine.v1.picture_pb2 import Briefing, Commander, Picture
from flagplot.engine.v1.setting_pb2 import Setting
from flagplot.engine.v1.world_pb2 import World
from flagplot.rules.names import side_of


@dataclass(frozen=True)
class Opening:
    name: str
    setting: Setting
    # At minute 0, with each region's opening weather state and wind, but not yet its visibility.
    world: World
    # One for each fleet and shore post, holding only the minefields that its side knows of.
    pictures: list[Picture]
    # One for each seat.
    briefings: list[Briefing]
    # The seats that are filled only if the founder asks for them.
    optional_seats: Sequence[str] = ()
    # This opening with every seat filled, once any have been left out.
    whole: "Opening | None" = None

    def with_seats(self, optional: Collection[str]) -> "Opening":
        """With just these of the optional seats. The forces of the rest go to their commanders-in-chief."""
        whole, empty = self.whole or self, set(self.optional_seats).difference(optional)
        world = World()
        world.CopyFrom(whole.world)
        for seat in [seat for seat in world.seats if seat.id in empty]:
            world.seats.remove(seat)
        chiefs = {side_of(seat.station): seat.id for seat in world.seats if seat.chief}
        forces: list[Fleet | Patrol | AirStation] = [*world.fleets, *world.patrols, *world.air_stations]
        for force in (each for each in forces if each.seat in empty):
            force.seat = chiefs[side_of(force.id)]
        for troops in (each for each in world.ashore.troops if each.seat in empty):
            troops.seat = chiefs[side_of(troops.id)]
        briefings = [each for each in whole.briefings if each.seat not in empty]
        pictures = [_with_commanders(picture, world, briefings) for picture in whole.pictures]
        return replace(self, world=world, pictures=pictures, briefings=briefings, whole=whole)

    @property
    def every_briefing(self) -> list[Briefing]:
        return (self.whole or self).briefings

    def with_battles(self, terms: BattleTerms) -> "Opening":
        setting = Setting()
        setting.CopyFrom(self.setting)
        setting.battles.CopyFrom(terms)
        return replace(self, setting=setting)


def _with_commanders(plain: Picture, world: World, briefings: Sequence[Briefing]) -> Picture:
    picture = Picture()
    picture.CopyFrom(plain)
    for troops in picture.ashore.troops:
        troops.seat = next(each.seat for each in world.ashore.troops if each.id == troops.id)
    if any(seat.station == picture.station for seat in world.seats):
        picture.air_stations.extend(each for each in world.air_stations if side_of(each.id) == side_of(plain.station))
        picture.commanders.extend(
            Commander(seat=seat.id, station=seat.station, title=briefing.title, chief=seat.chief)
            for seat, briefing in zip(world.seats, briefings, strict=True)
            if side_of(seat.station) == side_of(picture.station)
        )
    return picture
