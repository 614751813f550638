"""JSON Schemas for editors, from the models. They describe the tidy spelling; the reader forgives much more."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from starcombat_tui.rules import DEFAULT_RULES, game
from starcombat_tui.rules.registry import rule_set, sheet_form

_HELP = {
    "speed": "The first edition's speed code. Left out, it is derived from space.",
    "space": "The second edition's Space. Left out, it is derived from speed.",
    "derived": "Marks a figure that is written out but was derived.",
    "stations": "Any of pilot, shields, navigator, repair and the weapons' names.",
    "ammo": "Rounds, shared by its mounts. Left out, it never runs out.",
    "arcs": "Mounts in each arc, in place of arc.",
    "notes": "Text that only the GM sees.",
    "ship": "A library id, or a whole ship written in place.",
    "shots": "{WEAPON: N} is N shots from each manned mount, and {} holds fire.",
    "party": "The id of a party ship, or all. It comes as it is when the fight starts.",
    "character": "The id of one of the campaign's characters.",
    "arrives": "The round in which the GM is reminded of it.",
}


class ForEditors(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        # A model's default is often a placeholder for something that is worked out later.
        return self.generate_inner(schema["schema"])

    def function_plain_schema(self, schema: core_schema.PlainValidatorFunctionSchema) -> JsonSchemaValue:
        return {}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        described = super().model_schema(schema)
        described.pop("description", None)
        for name, field in described["properties"].items():
            field.update({"description": _HELP[name]} if name in _HELP else {})
        for key, other in (("ship", "party"), ("name", "character")):
            if key in described.get("required", ()) and other in described["properties"]:
                described["required"].remove(key)
                described["anyOf"] = [{"required": [key]}, {"required": [other]}]
        return described


def schema(kind: str, rules: str = DEFAULT_RULES) -> dict[str, Any]:
    if kind == "ship":
        whole = sheet_form(rules).model_json_schema(schema_generator=ForEditors)
        whole |= {"anyOf": [{"required": ["speed"]}, {"required": ["space"]}]} if game(rules).sheets == "d6" else {}
    else:
        whole = rule_set(rules).scenario_form.model_json_schema(schema_generator=ForEditors)
        whole["properties"]["rules"] = {"const": rule_set(rules).name}
        if rule_set(rules).name == DEFAULT_RULES:
            _add_short_forms(whole["$defs"])
    return {"$schema": ForEditors.schema_dialect, **whole, "title": f"A Starcombat {kind}"}


def _add_short_forms(parts: dict[str, Any]) -> None:
    ship = {key: value for key, value in schema("ship").items() if key != "$schema"}
    parts |= ship.pop("$defs") | {"ShipSheet": ship}
    # These two have a short form, which their readers turn into the one that the model has.
    parts["ShipForm"]["properties"]["ship"]["anyOf"] = [{"type": "string"}, {"$ref": "#/$defs/ShipSheet"}]
    orders = parts["OrdersForm"]["properties"]
    short = {"type": "object", "additionalProperties": parts["ShotForm"]["properties"]["times"]}
    orders["shots"] = {"description": orders["shots"].pop("description"), "anyOf": [short, orders["shots"]]}


def as_text(whole: dict[str, Any]) -> str:
    return json.dumps(whole, indent=2, sort_keys=True) + "\n"
