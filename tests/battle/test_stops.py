"""When a played battle stops for a seat, and when it does not."""

from flagplot.engine.v1.battle_pb2 import TorpedoRun
from flagplot.sea.geometry import offset, point
from tests.battle.arena import NIGHT
from tests.battle.played import Played
from tests.builders import CRUISER, DESTROYER


def duel(**terms):
    sea = Played(**terms).place("Lion").place("Roon", 14_000)
    assert sea.to_stop() == 1
    return sea


def test_it_runs_five_moves_or_as_many_as_are_asked():
    sea = duel()
    assert (list(sea.window.reasons), sea.window.stop.HasField("minutes")) == (["In sight: 1 battleship"], False)
    assert (sea.to_stop(), sea.window.stop.minutes) == (5, 5)
    assert sea.signal("Moves: 8", moves=0).to_stop() == 8


def test_it_stops_in_time_to_fire_tubes_that_have_been_made_ready():
    sea = Played().place("Lynx", of=DESTROYER).place("R1", 9_000, of=DESTROYER)
    assert sea.signal("Lynx: CA then TRS", moves=0).to_stop() == 2


def test_it_stops_for_a_new_sighting():
    sea = duel().signal("Lion: CA\nMoves: 20", moves=2).place("Regensburg", 12_000, 6_000, CRUISER)
    assert (sea.to_stop(), list(sea.window.reasons)) == (1, ["In sight: 1 battleship and 1 light cruiser"])


def test_it_stops_for_a_torpedos_track():
    sea = duel().signal("Lion: CA SR15\nMoves: 20", moves=2)
    origin = point(offset(sea.hull("Lion"), 0, 1_500, 4_000))
    run = TorpedoRun(
        ship="red/R1", ship_class="Destroyer", fired_minute=sea.world.minute, course_deg=270, origin=origin
    )
    sea.battle.torpedoes.append(run)
    assert (sea.to_stop(), list(sea.window.reasons)) == (1, ["A torpedo's track has been seen"])


def test_it_stops_for_heavy_damage():
    sea = duel().signal("Moves: 20", moves=2).hurt("Lion", 50)
    assert (sea.to_stop(), list(sea.window.reasons)) == (1, ["Heavily damaged: Lion"])


def test_a_ship_that_sinks_is_said_to_be_lost():
    sea = Played().place("Lion Tiger").place("Roon", 14_000)
    sea.to_stop()
    sea.signal("Moves: 20", moves=2).hurt("Tiger", 99).ship("Tiger").injuries.fires = 20
    assert (sea.to_stop(), list(sea.window.reasons)) == (1, ["Lost: Tiger"])


def test_after_the_last_stop_the_captains_take_over():
    sea = duel(most_stops=2).signal("Lion: course 270\nMoves: 1")
    assert "This is your last stop" in sea.window.reasons[-1]
    assert sea.signal("Moves: 1", moves=0).to_stop(12) is None
    assert sea.hull("Lion").course_deg != 270


def test_a_seat_that_leaves_the_bridge_is_not_called_back():
    assert duel().signal("Bridge: leave", moves=0).to_stop(12) is None


def test_a_seat_is_called_by_what_it_can_see_and_not_by_what_is_there():
    def called(east_yd):
        sea = Played(least_ships=5).place("Lion").place("Roon", 14_000)
        return bool(sea.place("Rhein Ruhr Rostock", east_yd, fleet="Reserve").on().window)

    assert (called(15_000), called(45_000)) == (True, False)


def test_a_seat_that_is_seen_but_sees_nothing_is_not_called():
    sea = Played(NIGHT).place("Lion").place("R1", 4_500, of=DESTROYER).on()
    assert [window.seat for window in sea.windows] == ["red"]


def test_it_does_not_stop_again_once_all_that_were_seen_have_sunk():
    sea = duel().signal("Lion: CA", moves=1)
    sea.ship("Roon").injuries.fires = 20
    sea.hurt("Roon", 99)
    assert (sea.to_stop(12), sea.sunk) == (None, ["Roon"])
