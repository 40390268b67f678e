import json
import re

from flagplot.runtime.settings import Settings
from flagplot.scenario.schema import scenario_schema
from tests.manual.pages import page, section


def test_the_operators_page_has_every_setting_and_no_other():
    listed = re.findall(r"`([A-Z_]+)`", " ".join(re.findall(r"^\|[^|]*", section("operators.md", "Settings"), re.M)))
    real = {name.upper() for name in Settings.model_fields if not name.endswith("_address")}
    assert set(listed) == real | {"EVENTLOG_ADDRESS"}


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {})
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        yield from keys_in(part)


def test_an_author_is_told_of_every_key_of_a_scenario():
    """But for the house rules' figures, which their own tables explain."""
    schema = json.loads(scenario_schema())
    schema["properties"]["house_rules"] = {}
    keys, told = set(keys_in(schema)), re.findall(r"\w+", page("authors.md") + page("reference/scenario-file.md"))
    assert "special_idea" in keys
    assert keys - set(told) == set()
