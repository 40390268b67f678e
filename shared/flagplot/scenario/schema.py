"""The scenario file as a JSON Schema, for editors that check and complete YAML.

It is made from the loader's own forms, and widened to the short ways of writing that the loader takes. It cannot know
which names a chart or a class list has, so `flagplot check` finds more.
"""

import json
import re
from functools import cache
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import core_schema as core

from flagplot.rules.house import usual_tables
from flagplot.scenario import loading
from flagplot.scenario.class_list import ClassEntry
from flagplot.scenario.scenario_file import ScenarioFile

Schema = dict[str, Any]

# An editor takes 1914 for a number and `true` for a boolean, where the loader takes them for text.
_TEXT = ["string", "number", "boolean"]
_WORDS: Schema = {"type": ["string", "array"], "items": {"type": "string"}}
_DEGREES = r"\d+(\.\d+)?°? *"
_WRITTEN_AS: dict[str, Schema] = {
    "_moment": {"type": ["string", "integer"], "pattern": r"^\d{4}", "description": "Year first: 1914-12-15 06:00"},
    "_lat_lon": {
        "type": "string",
        "pattern": rf"^ *{_DEGREES}[NSns],? +{_DEGREES}[EWew] *$",
        "description": "In degrees: 54.28N 0.40W",
    },
    "_sides": _WORDS | {"description": "Zone sides: P12/P13 P13/Q13"},
    "_zones": _WORDS | {"description": "Zones, and runs of them along a row: A1-A12 B3"},
    "_pairs": {"type": "string", "description": "Miles east and south: 10,20.5 11,22"},
}


@cache
def scenario_schema() -> str:
    """As JSON, by draft 7, which is what editors know best."""
    schema, a_class = (
        form.model_json_schema(schema_generator=_AsWritten, ref_template="#/definitions/{model}")
        for form in (ScenarioFile, ClassEntry)
    )
    definitions = schema.pop("$defs") | a_class.pop("$defs")
    # A class may give only what differs from the one that it changes, or is like.
    del a_class["required"]
    a_class["properties"]["like"] = {"type": _TEXT, "description": "The class that gives whatever this one does not"}
    keys = schema["properties"]
    keys["classes"] = {"type": ["object", "null"], "additionalProperties": a_class}
    keys["house_rules"] = _house_rules()
    keys["chart"]["examples"], keys["class_list"]["examples"] = loading.bundled_charts(), loading.bundled_class_lists()
    heading = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A Flagplot scenario"}
    return json.dumps(heading | schema | heading | {"definitions": definitions}, indent=1) + "\n"


def _house_rules() -> Schema:
    def named(entries: dict[str, Schema]) -> Schema:
        loosely: Schema = {f"^{_any_case(name)}$": {} for name in entries}
        return dict(type=["object", "null"], properties=entries, patternProperties=loosely, additionalProperties=False)

    tables = {}
    for name, table in usual_tables().items():
        figures = {
            key: _figure(dict(type="number", minimum=f.least, maximum=f.most, default=f.value, description=f.means))
            for key, f in table.figures.items()
        }
        tables[name] = named(figures) | {"title": table.title, "description": table.summary}
    return named(tables)


def _figure(schema: Schema) -> Schema:
    """It may be in quotes."""
    whole = schema["type"] == "integer"
    figures = r"^ *[+-]?[\d_]+ *$" if whole else r"^ *[+-]?[\d_.]+([eE][+-]?\d+)? *$"
    return schema | {"type": [schema["type"], "string"], "pattern": figures}


def _any_case(word: str) -> str:
    """JSON Schema's patterns have no flag for it."""
    return "[ _]+".join(re.sub("[a-z]", lambda c: f"[{c[0].upper()}{c[0]}]", part) for part in re.split("[ _]", word))


def _one_of(words: list[str]) -> Schema:
    """The list is for an editor to offer, and the pattern for it to accept."""
    return {"anyOf": [{"enum": words}, {"type": "string", "pattern": f"^({'|'.join(map(_any_case, words))})$"}]}


def _yes_or_no() -> Schema:
    words = _one_of(["yes", "no", "true", "false", "on", "off", "y", "n", "t", "f", "1", "0"])["anyOf"][1]
    return {"anyOf": [{"type": "boolean"}, {"enum": ["yes", "no", 1, 0]}, words]}


class _AsWritten(GenerateJsonSchema):
    def sort(self, value: Schema, parent_key: str | None = None) -> Schema:
        return value

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def str_schema(self, schema: core.StringSchema) -> Schema:
        return super().str_schema(schema) | {"type": _TEXT}

    def bool_schema(self, schema: core.BoolSchema) -> Schema:
        return _yes_or_no()

    def int_schema(self, schema: core.IntSchema) -> Schema:
        return _figure(super().int_schema(schema))

    def float_schema(self, schema: core.FloatSchema) -> Schema:
        return _figure(super().float_schema(schema))

    def tuple_schema(self, schema: core.TupleSchema) -> Schema:
        row = super().tuple_schema(schema)
        return row | {"items": row.pop("prefixItems")} if "prefixItems" in row else row

    def tagged_union_schema(self, schema: core.TaggedUnionSchema) -> Schema:
        return {"anyOf": [self.generate_inner(choice) for choice in schema["choices"].values()]}

    def default_schema(self, schema: core.WithDefaultSchema) -> Schema:
        """A blank is as good as left out."""
        given, default = self.generate_inner(schema["schema"]), schema.get("default")
        told = {"default": default} if isinstance(default, str | int | float) else {}
        if "type" in given:
            return given | told | {"type": [*_kinds(given), "null"]}
        choices = given.get("anyOf", [given])
        return {"anyOf": choices if {"type": "null"} in choices else [*choices, {"type": "null"}]} | told

    def model_schema(self, schema: core.ModelSchema) -> Schema:
        form = super().model_schema(schema)
        # A docstring is written for the programmer.
        form.pop("description", None)
        return form if "required" in form else form | {"type": ["object", "null"]}

    def function_before_schema(self, schema: core.BeforeValidatorFunctionSchema) -> Schema:
        name = schema["function"]["function"].__name__
        if name in _WRITTEN_AS:
            return dict(_WRITTEN_AS[name])
        inner = super().function_before_schema(schema)
        if name == "_keyword":
            return _one_of(inner["enum"])
        if name == "_split_at_commas":
            return inner | {"type": ["array", *_TEXT]}
        return {"anyOf": [*_yes_or_no()["anyOf"], *inner["anyOf"]]} if name == "_yes_or_details" else inner


def _kinds(schema: Schema) -> list[str]:
    kinds = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    return [kind for kind in kinds if kind != "null"]
