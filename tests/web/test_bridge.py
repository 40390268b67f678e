"""What the battle plot says in words and rings."""

import pytest

from flagplot.api.v1.battles_pb2 import Bridge
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.rules.codes import code_words
from flagplot.web.chart import exchange
from flagplot.web.chart.plane import View
from flagplot.web.chart.rings import gun_ring, range_rings, ranges_to_keep, sightings
from flagplot.web.orders.plain_words import plain_words


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("course 128 SF B1D on 1", "course 128, full speed, main battery fires at track 1"),
        (
            "CP45 SR18 TRS then TLS KX",
            "turn 45° to port, 18 knots, ready the tubes to starboard; then fire torpedoes to starboard, make smoke",
        ),
        (
            "Lion and Tiger: range 7000 B2P on 3 and 4",
            "Lion and Tiger: keep the range at 7,000 yards, second battery splits its fire at tracks 3 and 4",
        ),
        ("retire no KX no gas shell periscope down", "retire, stop making smoke, no gas shell, periscope down"),
        ("planes flares on 3 drop 6 at 150", "planes flares at track 3, drop 6 at 150"),
    ],
)
def test_orders_are_put_in_plain_words(line, words):
    assert plain_words(line) == words


@pytest.mark.parametrize("name", [name for name in Code.Kind.keys() if len(name) == 2])  # noqa: SIM118
def test_none_of_the_books_codes_is_left_as_letters(name):
    said = plain_words(code_words(Code(kind=name, number=1, side="P", range_yd=6000)))
    assert said == said.lower()


@pytest.mark.parametrize(("across_nm", "step_yd"), [(3, 1_000), (9, 2_000), (20, 5_000)])
def test_the_rings_are_closer_for_a_close_action_and_reach_across_it(across_nm, step_yd):
    rings = range_rings(View(0, 0, across_nm, 3))
    assert rings[0].range_yd == step_yd
    assert rings[-1].radius_nm >= across_nm


def test_the_enemy_is_measured_from_the_division_in_hand_and_not_from_the_flagship():
    tracks = [
        Bridge.Track(number=1, mark={"at": {"x_yd": 5_000, "y_yd": 4_000}}, range_yd=6_400),
        Bridge.Track(number=2, mark={"at": {"x_yd": 8_000, "y_yd": -500}}, range_yd=8_000),
    ]
    seen = sightings(Bridge.Division(at={"x_yd": 8_000}), tracks)
    assert [(each.track.number, each.range_yd, each.bearing_deg) for each in seen] == [(2, 500, 180), (1, 5_000, 323)]


def test_the_ranges_offered_lie_within_the_guns_reach():
    cruiser = Bridge.Division(ships=[{"batteries": [{"guns": 8, "rounds": 1, "range_yd": 14_300}]}])
    assert ranges_to_keep(cruiser) == [4_000, 7_000, 11_000]
    assert ranges_to_keep(Bridge.Division()) == []


def test_the_gun_ring_is_that_of_the_longest_guns_that_can_still_fire():
    batteries = [{"guns": 8, "range_yd": 23_000}, {"guns": 16, "rounds": 100, "range_yd": 11_000}]
    assert gun_ring(Bridge.Division(ships=[{"batteries": batteries}])).range_yd == 11_000
    assert gun_ring(Bridge.Division(ships=[{}])) is None


def test_fire_and_damage_are_totalled_over_the_moves_between_stops():
    def move(hits, **damage):
        own = [{"name": ship, "type": "battlecruiser", "damage_pct": pct} for ship, pct in damage.items()]
        return {"own": own, "shots": [{"ship": "Lion", "rounds": 20, "hits_seen": hits}]}

    bridge = Bridge(
        divisions=[{"name": "First", "ships": [{"name": "Lion"}, {"name": "Tiger"}]}],
        frames=[move(1, Lion=10, Tiger=10, Invincible=0), move(2, Lion=30, Tiger=10)],
    )
    assert exchange.fired(bridge) == {"First": (40, 3)}
    assert exchange.hurt(bridge.frames) == [exchange.Hurt("Invincible", 0, None), exchange.Hurt("Lion", 10, 30)]
