"""Whatever is signalled about aircraft, the battle goes on and no plane is made or lost unaccounted."""

import random

import pytest

from flagplot.engine.v1.aircraft_pb2 import Load
from tests.air import hangar
from tests.aloft.sky import MODERN, Sky
from tests.battle.arena import MORNING, NIGHT
from tests.builders import DESTROYER

CODES = (
    *("VR", "VR2", "VL", "no VR", "reaction fire", "cease fire", "auto", "retire", "CP90", "SS", "B1D on 1", "AA"),
    *(
        f"planes {each}"
        for each in ("spot", "scout", "scout 0", "guard", "smoke", "flares on 1", "photograph", "return")
    ),
    "VR then wait then wait then wait then VL",
)
SHIPS = ("Lion", "Tiger", "Ark", "Engadine", "All")


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(8))
def test_any_signals_about_aircraft_can_be_played(seed):
    dice, night = random.Random(seed), seed % 4 == 3
    sea = Sky(NIGHT if night else MORNING, house={"gunnery": {"battle_damage": 1}}, seed=str(seed), wind_force=seed % 5)
    sea.place("Lion Tiger", of=MODERN).place("Ark", -4_000, of=hangar.CARRIER)
    sea.place("Engadine", -6_000, of=hangar.SEAPLANE_CARRIER).place("Lynx Lark", 0, 3_000, of=DESTROYER)
    sea.place("Roon Rhein Rex", 2_800 if night else 16_000, of=MODERN).embark("Roon").embark("Rhein").aloft("Rex")
    sea.embark("Lion").embark("Tiger").embark("Engadine").embark("Ark", 9, hangar.SCOUT)
    sea.aloft("Ark", 2, hangar.TORPEDO_PLANE, load=Load(smoke_lb=1_180)).aloft("Tiger", 3)
    most = 20
    for _ in range(45):
        lines = [f"{ship}: {dice.choice(CODES)}" for ship in dice.sample(SHIPS, 3)]
        legal = [line for line in lines if sea.window and not sea.check(line).faults]
        sea.signal("\n".join([*legal, "Moves: 2"])) if legal else sea.on()
        ships = [ship for fleet in sea.world.fleets for ship in fleet.ships if ship.id.startswith("blue")]
        aboard = [squadron.planes for ship in ships for squadron in ship.squadrons]
        planes = sum(aboard) + sum(flight.planes for flight in sea.world.flights if flight.id.startswith("blue"))
        assert min(aboard, default=0) >= 0
        assert planes <= most
        most = planes
    assert sea.happened("PLANES_TASKED")
