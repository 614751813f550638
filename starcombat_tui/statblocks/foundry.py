"""A starship exported from Foundry VTT's OpenD6 Space system, set out as the lines of a block."""

import json
import re
from typing import Any

from starcombat_tui.statblocks.characters import tidy_characters
from starcombat_tui.statblocks.labels import LabelledText
from starcombat_tui.statblocks.plain import flat, plain
from starcombat_tui.statblocks.reading import Reading, Remarks, refused
from starcombat_tui.statblocks.ship import read_block
from starcombat_tui.statblocks.sorting import Block, WeaponBlock
from starcombat_tui.words import folded

# A scale's score is its dice above character scale, in pips.
_SCALES = {6: "speeder", 12: "walker", 18: "starfighter", 36: "capital", 72: "Death Star"}
_FACTS = {
    "Type": "ship_type",
    "Length": "length",
    "Passengers": "passengers",
    "Cargo capacity": "cargo_capacity",
    "Consumables": "consumables",
    "Cost": "cost",
}


def is_json(text: str) -> bool:
    return bool(re.match(r'[\s\ufeff]*+(?:```(?:json)?\s*+)?(?:\[\s*+)?\{\s*+"', text))


def foundry_readings(text: str, fallback_name: str) -> list[Reading]:
    try:
        tree = json.loads(text.strip("\ufeff \t\r\n`").removeprefix("json").replace("\xa0", " "), strict=False)
    except json.JSONDecodeError as error:
        return [refused(f"This is not valid JSON: {error.msg}, on line {error.lineno}.")]
    except (RecursionError, ValueError):
        return [refused("This JSON is nested too deeply, or holds too long a number, to be a starship.")]
    return [_actor(actor, fallback_name) for actor in (tree if isinstance(tree, list) else [tree])]


def _at(tree: Any, *path: str) -> Any:
    for step in path:
        tree = tree.get(step) if isinstance(tree, dict) else None
    return tree


def _system(entry: Any) -> Any:
    """Before version 10, Foundry called it data."""
    return _at(entry, "system") or _at(entry, "data")


def _text(value: Any) -> str:
    if isinstance(value, dict):
        value = value.get("score", value.get("value"))
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    return flat(tidy_characters(str(value).removesuffix(".0")))


def _type(entry: Any) -> str:
    return folded(_text(_at(entry, "type")))


def _code(value: Any) -> str:
    """A code is a count of pips, with three to a die."""
    text = _text(value)
    return "{}D+{}".format(*divmod(int(text), 3)) if re.fullmatch("[0-9]{1,9}", text) else text


def _scale(value: Any, remarks: Remarks) -> str:
    text = _text(value)
    if not re.fullmatch("[0-9]{1,9}", text):
        return text
    score = int(text)
    if score and score not in _SCALES:
        nearest = "capital" if score > 27 else "starfighter"
        remarks.warn("Scale", f"A score of {score} is neither starfighter (18) nor capital (36). It is {nearest} here.")
        return nearest
    return _SCALES.get(score, "")


def _fields(lines: dict[str, str]) -> list[LabelledText]:
    return [LabelledText(key, key.capitalize(), text) for key, text in lines.items() if text]


def _prose(value: Any) -> str:
    value = _at(value, "content") or _at(value, "value") or value
    return flat(plain(value)) if isinstance(value, str) else ""


def _actor(actor: Any, fallback_name: str) -> Reading:
    system = _system(actor)
    if not isinstance(system, dict) or _type(actor) not in ("starship", "vehicle", ""):
        return refused("This JSON is not a starship from Foundry's OpenD6 Space: it needs system.toughness.score.")
    if not _text(system.get("toughness")):
        return refused("Hull: system.toughness.score is missing.")
    remarks = Remarks()
    drive = _text(system.get("interstellar_drive") or system.get("hyperdrive"))
    lines = {
        "name": _text(actor.get("name")),
        "scale": _scale(system.get("scale"), remarks),
        "hull": _code(system.get("toughness")),
        "maneuverability": _code(system.get("maneuverability")),
        "shields": _code(_at(system, "shields", "value")),
        "space": _text(_at(system, "move", "value")),
        "hyperdrive": drive,
        "crew": _text(system.get("crew")),
        "gunners": _text(system.get("gunners") or _at(system, "crew", "gunners")),
    }
    block = Block(fields=_fields(lines))
    block.fields += [LabelledText("note", label, _text(system.get(key))) for label, key in _FACTS.items()]
    block.fields.append(LabelledText("note", "", _prose(system.get("description"))))
    items = actor.get("items")
    for item in items if isinstance(items, list) else []:
        name = _prose(_at(item, "name"))
        if _type(item) in ("starship weapon", "vehicle weapon"):
            block.weapons.append(_weapon(name, _system(item), remarks.about(name)))
        elif name:
            remarks.warn("Items", f"{name[:80]} is not a starship weapon, so it is only in the notes.")
            remarks.note("Item", name)
    return read_block(block, fallback_name, remarks)


def _weapon(name: str, system: Any, remarks: Remarks) -> WeaponBlock:
    reach = _at(system, "range")
    bands = [_text(_at(reach, band)) for band in ("short", "medium", "long")]
    ammo = _text(_at(system, "ammo"))
    damage = _code(_at(system, "damage"))
    lines = {
        "arc": _text(_at(system, "arc")),
        "scale": _scale(_at(system, "scale"), remarks),
        "fire control": _code(_at(system, "fire_control")),
        # Foundry writes 0 in every box that was left alone.
        "range": "/".join(bands) if set(bands) - {"", "0"} else _text(reach),
        "damage": "" if damage == "0D+0" else damage,
        "ammo": "" if ammo == "0" else ammo,
    }
    fields = [*_fields(lines), LabelledText("note", "", _prose(_at(system, "description")))]
    return WeaponBlock(name, fields, set(lines))
