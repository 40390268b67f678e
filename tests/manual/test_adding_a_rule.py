import pytest

from flagplot.gunfire import accuracy
from tests.gunfire.firing_range import duel
from tests.manual.pages import blocks, page


def test_the_architecture_pages_rule_is_added_as_it_says(monkeypatch):
    names = vars(accuracy) | {"duel": duel}
    for block in blocks(page("architecture.md"), "python"):
        exec(block, names)
    with pytest.raises(AssertionError):
        names["test_a_high_wind_spoils_a_long_shot"]()
    monkeypatch.setattr(accuracy, "CORRECTION", (*accuracy.CORRECTION, names["high_wind"]))
    names["test_a_high_wind_spoils_a_long_shot"]()
