"""The JSON Schema of each kind of file, adventures among them."""

from typing import Any

from starcombat_tui.campaign.adventure import Adventure
from starcombat_tui.library import schemas
from starcombat_tui.rules import DEFAULT_RULES

KINDS = ("ship", "scenario", "adventure")


def schema(kind: str, rules: str = DEFAULT_RULES) -> dict[str, Any]:
    if kind != "adventure":
        return schemas.schema(kind, rules)
    whole, scenario = (
        Adventure.model_json_schema(schema_generator=schemas.ForEditors),
        schemas.schema("scenario", rules),
    )
    dialect = scenario.pop("$schema")
    whole["$defs"] |= scenario.pop("$defs", {}) | {"Scenario": scenario}
    whole["$defs"]["ReadyMadeCharacter"]["required"] = ["name"]
    whole["properties"]["party"]["description"] = "A ready-made party. The adventure is played with it, and not yours."
    whole["properties"]["scenes"]["items"] = {"anyOf": [{"type": "string"}, {"$ref": "#/$defs/Scenario"}]}
    return {"$schema": dialect, **whole, "required": ["scenes"], "title": "A Starcombat adventure"}


def schema_text(kind: str, rules: str = DEFAULT_RULES) -> str:
    return schemas.as_text(schema(kind, rules))
