from flagplot.engine.v1.battle_pb2 import BridgeOrder
from tests.air.hangar import CARRIER, CLASSES
from tests.battle.arena import Arena
from tests.builders import CRUISER


def test_a_carrier_gets_behind_the_battle_line_and_is_never_fired_at():
    sea = Arena(classes=CLASSES).place("Lion Tiger Ajax", course_deg=90).place("Argus", 0, -2_000, CARRIER, 90)
    sea.place("Roon Rhein", 26_000, 0, course_deg=270).fight(16)
    assert sea.happened("GUNS_FIRED", "Lion")
    assert "blue/Argus" not in {event.subjects[1] for event in sea.happened("GUNS_FIRED")}
    assert sea.range_yd("Argus", "Roon") > sea.range_yd("Lion", "Roon") + 10_000


def test_a_carrier_force_runs_from_cruisers_that_its_own_could_beat():
    sea = Arena(classes=CLASSES).place("Argus", 0, -2_000, CARRIER, 90).place("Ajax Dido Juno", 0, 0, CRUISER, 90)
    sea.place("Roon Rhein", 18_000, 0, CRUISER, 270).fight(6)
    assert [sea.last_order(name).duty for name in ("Argus", "Ajax")] == [BridgeOrder.RETIRE] * 2
