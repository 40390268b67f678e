"""A form's change to a scenario leaves the rest of its text as the author wrote it."""

import difflib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flagplot.scenario import loading
from flagplot.scenario.editing.bringing import with_chart, with_classes
from flagplot.scenario.editing.rewriting import values_in
from flagplot.scenario.editing.values import listed_values, with_values
from flagplot.scenario.faults import ScenarioError
from tests.scenario.examples import EXAMPLES, NARROWS, RAID, changed

BY_HAND = """\
---
# For the club's winter game.
title:    'A Raid'      # a working title
turns:    12

house_rules:
    # Ours was too easy.
    contact: {needed: 4, night: -2}   # agreed in May

    # Nobody liked this.
    fuel:
        cargo_pct: 50

# The two navies.
sides:
    britain:
        minefields:
            # Off the town.
            - {sides: T11/T12, mines: 300}
            - {sides: T10/T11, mines: 100}  # old
# The end.
"""


def put(text, **changes):
    return with_values(text, [(path.split("__"), value) for path, value in changes.items()])


def differences(before, after):
    return [line for line in difflib.ndiff(before.splitlines(), after.splitlines()) if line[0] in "+-"]


def test_a_changed_figure_changes_one_line_and_keeps_its_comment():
    assert differences(BY_HAND, put(BY_HAND, house_rules__contact__needed="5")) == [
        "-     contact: {needed: 4, night: -2}   # agreed in May",
        "+     contact: {needed: 5, night: -2}   # agreed in May",
    ]


def test_an_addition_is_indented_like_its_neighbours_and_parts_no_comment_from_its_subject():
    assert put(BY_HAND, house_rules__victory__a="1", wake_days="2") == BY_HAND.replace(
        "cargo_pct: 50\n", "cargo_pct: 50\n    victory: {a: 1}\nwake_days: 2\n"
    )


def test_what_is_taken_out_takes_its_empty_parent_but_not_the_authors_words():
    assert differences(BY_HAND, put(BY_HAND, house_rules__fuel__cargo_pct="")) == [
        "-     fuel:",
        "-         cargo_pct: 50",
    ]


def test_a_list_keeps_its_comments_and_its_numbering_while_it_is_changed():
    fields = ["sides", "britain", "minefields"]
    after = with_values(
        BY_HAND,
        [([*fields, "item 1"], ""), ([*fields, "item 3", "sides"], "A1/A2"), ([*fields, "item 2", "mines"], "150")],
    )
    assert values_in(after)["sides"]["britain"]["minefields"] == [
        {"sides": "T10/T11", "mines": "150"},
        {"sides": "A1/A2"},
    ]
    assert all(comment in after for comment in ("# Off the town.", "# old", "# The end."))


def test_a_change_to_one_use_of_an_alias_leaves_the_other():
    text = "a: &usual\n  stance: avoid\nb: *usual\n"
    for key, other in ("ab", "ba"):
        after = values_in(with_values(text, [([key, "stance"], "shadow")]))
        assert after == {key: {"stance": "shadow"}, other: {"stance": "avoid"}}


def test_a_long_idea_is_folded_into_lines_that_can_be_read():
    idea = "The enemy is at sea. " * 30 + "\nFind him: and # hold him."
    after = put(RAID, general_idea=idea)
    assert max(map(len, after.splitlines())) <= 120
    assert values_in(after)["general_idea"].strip() == idea


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(listed_values(values_in(RAID)))),
    st.text(" \n#:-,'\"{}[]&*!|>%@aö1", min_size=1).filter(str.strip),
)
def test_whatever_is_typed_anywhere_stays_text_and_changes_nothing_else(old, typed):
    after = with_values(RAID, [(old[0], typed)])
    assert dict(listed_values(values_in(after))) == dict(listed_values(values_in(RAID))) | {old[0]: typed.strip()}
    assert all(comment in after for comment in ("# of four hours", "# class: ships"))


def test_a_scenario_that_named_files_stands_alone_once_they_are_brought():
    text = changed(NARROWS, "sides:", "classes:\n  Gunboat: {speed_kt: 20}\nsides:")
    text = with_classes(with_chart(text, "---\n" + EXAMPLES["board.yaml"]), EXAMPLES["classes.yaml"])
    setting = loading.read(text, "narrows").setting
    assert (setting.chart.name, len(setting.chart.zones)) == ("The Narrows", 14)
    assert {each.name: each.speed_kt for each in setting.classes} == {"Gunboat": 20, "Fast gunboat": 22}
    assert "# each has its own weather" in text


@pytest.mark.parametrize(
    ("chart", "words"),
    [
        (EXAMPLES["outline.yaml"], "needs a GeoJSON coastline"),
        (RAID, "a whole scenario"),
        (changed(EXAMPLES["board.yaml"], "zone: B5", "zone: B3"), "The chart, line 11"),
    ],
)
def test_a_chart_that_will_not_do_is_refused_with_its_own_line(chart, words):
    with pytest.raises(ScenarioError, match=words):
        with_chart(RAID, chart)
