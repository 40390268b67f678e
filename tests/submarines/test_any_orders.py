"""Whatever legal orders are given to boats and escorts in one fleet, the battle goes on by the rules."""

import random

import pytest

from flagplot.club.views.bridge import bridge_view
from tests.battle.arena import MORNING, NIGHT
from tests.submarines.boats import ESCORT, PlayedDeeps

ADDRESSES = ("All", "S1", "S2", "D1", "D2", "Lion")
CODES = [
    "dive",
    "dive 150",
    "surface",
    "look",
    "look {n}",
    "look on {t}",
    "periscope up",
    "periscope down",
    "aerial",
    "no aerial",
    "charge",
    "recognition",
    "hunt",
    "drop",
    "drop 9 at 100",
    "TRB then TLB",
    "TRN then TLN on {t}",
    "TRP then TLP",
    "attack",
    "retire",
    "auto",
    "AF",
    "AI",
    "abreast",
    "column",
    "CP{n}",
    "CA",
    "SF",
    "SS",
    "SR5",
    "EX",
    "ram {t}",
    "range 3000",
    "B1D",
    "cease fire",
    "AA",
]


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.soak) for n in range(1, 24))])
def test_no_submerged_boat_is_ever_in_sight_fired_at_or_too_fast(seed):
    rng = random.Random(seed)
    sea = PlayedDeeps((MORNING, MORNING, NIGHT)[seed % 3], house={}, seed=str(seed))
    if seed % 2:
        sea.boat("S1 S2 S3", depth_ft=0)
    sea.place("Lion", -1_000).place("D1 D2", 0, 2_000, ESCORT)
    if not seed % 2:
        sea.boat("S1 S2 S3", 500, depth_ft=0)
    sea.place("Roon", 5_000).place("R1 R2", 3_000, 2_000, ESCORT).boat("RS RT", 2_000, -1_500, fleet="Raiders")
    sea.to_stop()
    for _ in range(20):
        lines = []
        for _ in range(8 if sea.window and sea.window.HasField("stop") else 0):
            track = rng.choice([each.track for each in sea.lookout().sightings] or [1])
            codes = " ".join(rng.sample(CODES, rng.randint(1, 3))).format(n=rng.randint(1, 180), t=track)
            line = f"{rng.choice(ADDRESSES)}: {codes}"
            lines += [] if sea.check("\n".join([*lines, line])).faults else [line]
        if lines:
            assert bridge_view(sea.theatre, sea.pictures["blue/Blue"], []).divisions
        sea.signal("\n".join([*lines, "Moves: 1"])) if lines else sea.on()
        if not (sea.world.battles and sea.world.attending):
            break
        boats = {ship.id: ship.boat for fleet in sea.world.fleets for ship in fleet.ships}
        under = {ship for ship, boat in boats.items() if boat.depth_ft and boat.from_depth_ft}
        shoots = [each for each in sea.happened("GUNS_FIRED") if each.minute == sea.world.minute]
        assert under.isdisjoint([*(t.ship for t in sea.battle.tracks), *(s for each in shoots for s in each.subjects)])
        assert all(hull.speed_kt <= 10 for hull in sea.battle.hulls if hull.ship in under)
        ordered = [ship for order in sea.battle.standing for ship in order.ships]
        assert len(ordered) == len(set(ordered))
