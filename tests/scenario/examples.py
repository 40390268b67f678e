"""The example files of the manual, which the tests start from."""

import re

import pytest

from flagplot.scenario.loading import ScenarioError, read
from tests.manual.pages import page

_PAGES = page("authors.md") + page("reference/scenario-file.md")
EXAMPLES = {name: text for text, name in re.findall(r"```yaml\n(# (\S+)\n.*?)```", _PAGES, re.DOTALL)}
RAID = EXAMPLES["lowestoft.yaml"]

# For the board and the classes of the examples.
NARROWS = """\
title: The Narrows
start: 1895-06-01 04:00
turns: 6
chart: board.yaml
class_list: classes.yaml
sides:
  west:
    name: Westland
    countries: Westland
    seats: {west: {title: Commodore, aboard: Van}}
    fleets: {Van: {port: Westhaven, divisions: {First: {Gunboat: Wasp}}}}
  east:
    name: Eastland
    countries: Eastland
    seats: {east: {title: Commodore, aboard: Van}}
    fleets: {Van: {port: Easthaven, divisions: {First: {Fast gunboat: Hornet}}}}
"""


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def write_narrows(folder, **texts):
    files = {"narrows": NARROWS, "board": EXAMPLES["board.yaml"], "classes": EXAMPLES["classes.yaml"]} | texts
    for name, text in files.items():
        (folder / f"{name}.yaml").write_text(text, "utf-8")
    return folder / "narrows.yaml"


def refusal(text):
    with pytest.raises(ScenarioError) as raised:
        read(text, "raid.yaml")
    return raised.value
