"""A submarine, an escort, and short ways to order them about an arena."""

from flagplot.engine.v1.battle_pb2 import Sign
from flagplot.engine.v1.classes_pb2 import Battery, ShipClass, Tubes
from flagplot.engine.v1.submarines_pb2 import DivingOrder, Look
from tests.battle.arena import Arena
from tests.battle.played import Played
from tests.builders import DESTROYER, FOUR_INCH, TORPEDO, ship_class
from tests.gunfire.firing_range import variant

BOAT = ship_class(
    "Boat",
    type=ShipClass.SUBMARINE,
    tons=1_000,
    length_ft=240,
    beam_ft=24,
    draught_ft=15,
    speed_kt=15,
    submerged_kt=10,
    diving_depth_ft=200,
    life_millihits=420,
    fuel=ShipClass.OIL,
    hydrophones=True,
    batteries=[Battery(gun=FOUR_INCH, guns=1, broadside=1, ahead=1, rounds=100)],
    tubes=Tubes(torpedo=TORPEDO, tubes=6, broadside=4, torpedoes=12, submerged=True),
)
ESCORT = variant("Escort", DESTROYER, depth_charges=60, hydrophones=True)


class _Boats:
    def __init__(self, *given, classes=(), **more):
        super().__init__(*given, classes=(BOAT, ESCORT, *classes), **more)

    def boat(self, names, east_yd=0, north_yd=0, depth_ft=60, speed_kt=3, of=BOAT, **more):
        self.place(names, east_yd, north_yd, of, speed_kt=speed_kt, **more)
        for name in names.split():
            self.ship(name).boat.depth_ft = depth_ft
        return self

    def diving(self, names, depth_ft=60, seconds=0, bearings_deg=(), course_deg=None, speed_kt=None, **more):
        """`more` is for the diving order, or else for the bridge order."""
        own = {key: more.pop(key) for key in ("charge", "recognition_signal") if key in more}
        look = Look(seconds=seconds, bearings_deg=bearings_deg, aerial=more.pop("aerial", False))
        each = [DivingOrder(ship=self.id(name), depth_ft=depth_ft, look=look, **own) for name in names.split()]
        return self.order(names, course_deg, speed_kt, diving=each, **more)

    def signs(self, fleet, kind):
        return [sign for sign in self.lookout(fleet).signs if sign.kind == Sign.Kind.Value(kind)]


class Deeps(_Boats, Arena):
    pass


class PlayedDeeps(_Boats, Played):
    pass
