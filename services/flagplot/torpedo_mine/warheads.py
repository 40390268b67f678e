"""What a torpedo does to the ship that it hits (NWC G-225, G-226).

This stands in for the tables that NCC 2.2, 8.0 and 8.1 borrow.
"""

from flagplot.engine.v1.battle_pb2 import Hit, TorpedoRun
from flagplot.engine.v1.classes_pb2 import Torpedo
from flagplot.engine.v1.events_pb2 import Event, Term
from flagplot.rules import luck
from flagplot.rules.names import listed, name_of, side_of
from flagplot.sea.dice import Dice
from flagplot.sea.geometry import point, turn_deg
from flagplot.torpedo_mine.tables import interpolated
from flagplot.torpedo_mine.tracks import Strike, place

# NWC G-226(b), by the angle from right ahead at which the torpedo comes in, on either side (ruling O16).
_SHAFT = {0: 0, 45: 1 / 10, 90: 1 / 5, 135: 1 / 2, 180: 4 / 5}
_RUDDER = {0: 0, 45: 0, 90: 1 / 20, 135: 1 / 10, 180: 1 / 5}


def explode(dice: Dice, minute: int, run: TorpedoRun, torpedo: Torpedo, strike: Strike) -> tuple[Hit, Event]:
    angle_deg = abs(turn_deg(strike.heading_deg, run.course_deg + 180))
    shaft_chance, rudder_chance = interpolated(_SHAFT, angle_deg), interpolated(_RUDDER, angle_deg)
    subject = run.fired_minute, run.ship, run.number
    shaft, shaft_roll = dice.chance(shaft_chance, "torpedo in the shafts", *subject)
    rudder, rudder_roll = dice.chance(rudder_chance, "torpedo in the rudder", *subject)
    hit = Hit(
        ship=strike.ship,
        cause=Hit.TORPEDO,
        under_water_millihits=torpedo.warhead_millihits,
        port_shaft=shaft and not strike.to_starboard,
        starboard_shaft=shaft and strike.to_starboard,
        rudder=rudder,
    )

    whose = "her own side's " if side_of(run.ship) == side_of(strike.ship) else ""
    side = "starboard" if strike.to_starboard else "port"
    wrecked = listed([part for part, lost in (("shafts", shaft), ("rudder", rudder)) if lost])
    aft = f", in the {wrecked}" if wrecked else ""
    event = Event(
        kind=Event.TORPEDO_HIT,
        minute=minute,
        subjects=[run.ship, strike.ship],
        at=point(place(run, strike.run_yd)),
        summary=f"{name_of(strike.ship)} is hit to {side}{aft} by a torpedo from {whose}{name_of(run.ship)}.",
        rule="NWC G-224",
        terms=[
            Term(rule="NWC G-221", label="run", value=f"{strike.run_yd:,} yd on {run.course_deg:03}"),
            Term(rule="NWC G-225", label="under-water damage", value=f"{torpedo.warhead_millihits / 1_000:.1f} hits"),
            Term(rule="NWC G-226(b)", label="track from right ahead", value=f"{angle_deg}°"),
            Term(rule="NWC G-226(b)", label="chance of the shafts", value=f"{shaft_chance:.2%}"),
            Term(rule="NWC G-226(b)", label="chance of the rudder", value=f"{rudder_chance:.2%}"),
        ],
        rolls=[shaft_roll, rudder_roll],
        expectations=[
            luck.feared(strike.ship, "shafts and rudders wrecked by torpedo", chance, lost)
            for chance, lost in ((shaft_chance, shaft), (rudder_chance, rudder))
        ],
    )
    return hit, event
