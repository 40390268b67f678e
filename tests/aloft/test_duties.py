import pytest

from flagplot.engine.v1.aircraft_pb2 import Load
from flagplot.engine.v1.battle_pb2 import MineLine, Sign, TorpedoRun
from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.engine.v1.events_pb2 import Event
from flagplot.engine.v1.overhead_pb2 import Plane
from flagplot.sea.geometry import point, range_yd
from tests.air import air_game, hangar
from tests.aloft.sky import MODERN, SAFE, Sky
from tests.battle.arena import MORNING, NIGHT, at
from tests.builders import DESTROYER
from tests.campaign.game import Game
from tests.gunfire.firing_range import variant

BOAT = variant("Boat", DESTROYER, type=ShipClass.SUBMARINE, submerged_kt=8, diving_depth_ft=200)

SURE = SAFE | {"overhead": {"shallow_boat_one_in": 1}}


def signs(sea, kind, fleet="Blue"):
    return [sign for sign in sea.lookout(fleet).signs if sign.kind == kind]


def stopped(range_yd=20_000, **more):
    return Sky(**more).place("Lion", of=MODERN, speed_kt=0).place("Roon", range_yd, speed_kt=0)


@pytest.mark.parametrize(
    ("of", "planes", "smoke_lb", "length_yd", "moves"),
    [
        (hangar.TORPEDO_PLANE, 2, 1_180, 7_000, 7),
        (hangar.SEAPLANE, 3, 500, 2_000, 7),
        (hangar.SEAPLANE, 2, 0, 7 * 200 // 3, 2),
    ],
)
def test_j27_a_curtain_hides_her_for_twenty_minutes_and_smoke_bombs_for_four(of, planes, smoke_lb, length_yd, moves):
    sea = stopped().aloft("Lion", planes, of, load=Load(smoke_lb=smoke_lb)).move()
    order = sea.task("Lion", Plane.SMOKE, "Roon")
    corners = sea.move(order).battle.screens[0].corners
    assert range_yd(corners[1], corners[2]) == pytest.approx(length_yd, abs=1)
    hidden = [not sea.track("Lion", "Red"), *(not sea.move(order).track("Lion", "Red") for _ in range(8))]
    assert hidden == [True] * moves + [False] * (9 - moves)
    assert sea.track("Roon")


def test_j27_one_plane_has_too_few_smoke_bombs():
    sea = stopped().aloft("Lion").move()
    assert not sea.move(sea.task("Lion", Plane.SMOKE, "Roon")).battle.screens


def test_j27_smokers_are_ordered_two_hours_ahead():
    game = Game(air_game.scenario({"Force": air_game.carrier("C5")}), 1)
    game.order("VT: attend, smoke", "blue")
    game.play(3)
    launch = game.happened(Event.FLIGHT_LAUNCHED)[0]
    assert "2 planes" in launch.summary
    assert launch.minute >= 120


def test_d15_a_spotter_has_flares_to_light_a_target_for_two_moves():
    sea = stopped(9_000, minute=NIGHT).aloft("Lion").move()
    assert not sea.track("Roon")
    sea.move(sea.task("Lion", Plane.SCOUT, bearing_deg=90))
    seen = []
    for _ in range(4):
        sea.move(sea.task("Lion", Plane.FLARES, "Roon"))
        seen.append(any(sea.lookout().sightings[0].seen_from))
    assert seen == [True, True, False, False]
    assert sea.happened("PLANES_TASKED")[-1].terms[0].value == "3,500 ft"  # NWC D-13(b)


def test_j28_a_print_of_the_large_ships_is_dropped_after_ten_minutes():
    sea = stopped(24_000).place("Rat", 23_000, of=DESTROYER, speed_kt=0).aloft("Lion").move()
    sea.move(sea.task("Lion", Plane.PHOTOGRAPH, "Roon"), times=3)
    (taken,) = sea.happened("PHOTOGRAPH_TAKEN")
    assert "battleship" not in str(sea.lookout().planes)
    sea.move(sea.task("Lion", Plane.PHOTOGRAPH, "Roon"), times=4)
    (report,) = [each.news for each in sea.reports if "photograph" in each.news.text]
    assert report.minute == taken.minute + 12
    assert report.text.endswith("shows 1 battleship, 12 miles east of Lion, steering north.")


def guarded(**more):
    """The plane weaves from 3,000 yards on one bow to as far on the other."""
    return stopped(60_000, classes=[BOAT], house=SURE, **more).aloft("Lion")


@pytest.mark.parametrize(
    ("north_yd", "depth_ft", "wind_force", "seen"),
    [(3_400, 60, 2, True), (3_600, 60, 2, False), (3_000, 100, 2, False), (3_000, 60, 4, False)],
)
def test_j29_a_boat_is_seen_only_shallow_in_a_smooth_sea_and_from_right_above(north_yd, depth_ft, wind_force, seen):
    sea = guarded(wind_force=wind_force).place("Ro-1", 0, north_yd, of=BOAT, speed_kt=0, fleet="Rudel")
    sea.ship("Ro-1").boat.depth_ft = depth_ft
    sea.move(times=2)
    assert (bool(signs(sea, Sign.PERISCOPE)), sea.track("Ro-1")) == (seen, 0)


@pytest.mark.parametrize(("wind_force", "seen"), [(2, True), (4, False)])
def test_j30_a_guard_sees_a_wake_long_before_her_ship_does(wind_force, seen):
    sea = guarded(wind_force=wind_force).move()
    run = dict(ship="red/Roon", ship_class=DESTROYER.name, fired_minute=MORNING + 3, course_deg=180)
    sea.battle.torpedoes.append(TorpedoRun(origin=point(at(0, 10_000)), **run))
    assert bool(signs(sea.move(), Sign.TORPEDO_TRACK)) == seen


def test_h11_a_guard_finds_floating_mines():
    sea = guarded()
    ends = dict(start=point(at(0, 3_200)), end=point(at(0, 4_000)))
    sea.battle.mine_lines.add(ship="red/Roon", kind=MineLine.DUMMY, mines=8, laid_minute=MORNING - 30, **ends)
    assert signs(sea.move(times=2), Sign.MINES)


def test_j37_the_enemy_sees_a_plane_at_five_miles_and_knows_it_at_half_that():
    def noticed(range_yd):
        sea = stopped(24_000 + range_yd).aloft("Lion")
        sea.move(sea.task("Lion", Plane.SCOUT, bearing_deg=90), times=3)
        return [(sign.bearing_deg, sign.recognised_as) for sign in signs(sea, Sign.AIRCRAFT, "Red")]

    assert [noticed(each) for each in (10_100, 10_000, 5_000)] == [
        [],
        [(270, "")],
        [(270, "1 enemy observation plane")],
    ]


def test_a_plane_with_no_wireless_tells_nothing_from_afar():
    dumb = hangar.make("Dumb", hangar.SEAPLANE.role, seaplane=True)
    sea = stopped(45_000, makes=[dumb]).aloft("Lion", of=dumb)
    assert not sea.move(sea.task("Lion", Plane.SCOUT, bearing_deg=90), times=3).lookout().sightings
    sea = stopped(45_000).aloft("Lion")
    (sighting,) = sea.move(sea.task("Lion", Plane.SCOUT, bearing_deg=90), times=3).lookout().sightings
    assert sighting.silhouette.type == ShipClass.BATTLESHIP


def test_an_enemy_plane_that_is_neither_seen_nor_heard_changes_nothing_for_a_seat():
    def as_red_has_it(watched):
        sea = stopped(26_000)
        sea = sea.aloft("Lion") if watched else sea
        sea.move(sea.task("Lion", Plane.PHOTOGRAPH, bearing_deg=0), times=6)
        assert bool(sea.happened("PHOTOGRAPH_TAKEN")) == watched
        return sea.pictures["red/Red"], sea.told("red")

    assert as_red_has_it(True) == as_red_has_it(False)


def test_a_captain_uses_flares_by_night_and_a_curtain_to_get_away():
    night = Sky(NIGHT).place("Lion", of=MODERN).place("Roon", 2_800).aloft("Lion", 1, hangar.FLYING_BOAT)
    night.fleet("Blue").standing.run_at_odds_pct = 0
    assert any(each.rule == "NWC J-31" for each in night.on(4).happened("LIGHTS_SHOWN"))
    day = Sky().place("Lion", of=MODERN).place("Roon Rhein Rex", 18_000)
    day.aloft("Lion", 2, hangar.TORPEDO_PLANE, load=Load(smoke_lb=1_180))
    assert "a smoke curtain" in day.on(4).happened("SMOKE_MADE", "Lion")[0].summary
