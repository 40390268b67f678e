"""The published schema takes what the loader takes, and marks what an editor could know to be wrong."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator
from ruamel.yaml import YAML
from ruamel.yaml.constructor import SafeConstructor

from flagplot.scenario import loading
from flagplot.scenario.editing.bringing import with_chart, with_classes
from flagplot.scenario.schema import scenario_schema
from tests.scenario.examples import EXAMPLES, NARROWS, RAID, changed, refusal

SCHEMA = json.loads(scenario_schema())


class _NoDates(SafeConstructor):
    """YAML 1.2's core schema, by which editors read, has none."""

    yaml_constructors = SafeConstructor.yaml_constructors | {
        "tag:yaml.org,2002:timestamp": SafeConstructor.construct_yaml_str
    }


def complaints(text):
    """As an editor reads it, and as a tool that follows YAML 1.1, where `yes` is true."""
    editor = YAML(typ="safe", pure=True)
    editor.Constructor = _NoDates
    readings = editor.load(text), json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader), default=str))
    return [error.message for each in readings for error in Draft7Validator(SCHEMA).iter_errors(each)]


def test_it_is_a_schema():
    Draft7Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("name", loading.bundled())
def test_every_bundled_scenario_passes(name):
    assert complaints(loading.bundled_text(name)) == []


def test_a_scenario_with_its_own_chart_and_classes_passes():
    assert complaints(with_classes(with_chart(NARROWS, EXAMPLES["board.yaml"]), EXAMPLES["classes.yaml"])) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("countries: Britain", "countries: [Britain, France]"),
        ("Penelope", "1914"),
        ("state: mist", "state: MIST"),
        ("turns: 12", "turns: '12'\nsteaming: Yes\nsummary:\nbattles:\ngales_sink_destroyers: off"),
        ("turns: 12", "turns: 12\nsteaming: {second_line: Caroline, deck_coal: true}"),
        ("turns: 12", "turns: 12\nhouse_rules: {Contact: {Needed: 4}}\nclasses: {Lion: {type: Light_Cruiser}}"),
        ("sides: T11/T12", "sides: [T11/T12, T10/T11], laid: 1916-01-01"),
    ],
)
def test_each_way_of_writing_that_the_loader_takes_passes(old, new):
    loading.read(text := changed(RAID, old, new), "raid")
    assert complaints(text) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("turns: 12", "turn: 12"),
        ("turns: 12", "turns: 0"),
        ("turns: 12", "turns: twelve"),
        ("state: mist", "state: drizzle"),
        ("51.51N 0.13W", "London"),
        ("turns: 12", "turns: 12\nhouse_rules: {contact: {needed: 21}}"),
        ("turns: 12", "turns: 12\nhouse_rules: {contact: {wanted: 2}}"),
        ("turns: 12", "turns: 12\nclasses: {Lion: {speed: 20}}"),
        ("turns: 12", "turns: 12\ngales_sink_destroyers: perhaps"),
    ],
)
def test_what_the_loader_refuses_by_its_form_fails(old, new):
    assert refusal(text := changed(RAID, old, new)).faults
    assert complaints(text)
