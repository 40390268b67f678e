"""What the battle plot says in words and rings."""

import pytest

from flagplot.api.v1.battles_pb2 import Bridge
from flagplot.engine.v1.bridge_pb2 import Code
from flagplot.rules.codes import code_words
from flagplot.web.chart import exchange
from flagplot.web.chart.plane import View
from flagplot.web.chart.rings import gun_ring, range_rings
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


def test_the_rings_are_closer_for_a_close_action():
    assert [ring.range_yd for ring in range_rings(View(0, 0, 9, 9))][:2] == [2_000, 4_000]
    assert range_rings(View(0, 0, 20, 9))[0].radius_nm == 2.5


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
