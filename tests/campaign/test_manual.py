import re

import pytest

from tests.campaign.game import Game
from tests.manual.pages import page

MANUAL = page("players.md") + page("reference/orders.md")


@pytest.mark.parametrize("example", re.findall(r"```orders\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_orders_are_legal_and_mean_the_same_when_read_back(example):
    game = Game("north-sea-1915")
    read = game.check(example, "britain")
    assert [fault.text for fault in read.faults] == []
    assert game.check(read.read_back, "britain").orders == read.orders


def test_a_fleet_that_would_wait_for_its_own_detachment_is_told_how():
    fault = Game("north-sea-1915").fault("Beatty: N10, detach Lynx as Scouts, P10, join Scouts", "britain")
    assert fault.endswith("Have it come back on its own: Scouts: join Beatty.")
