"""Any JSON or YAML whose keys are the labels of a stat block."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from starcombat_tui.rules.d6.skills import ATTRIBUTES
from starcombat_tui.statblocks import foundry
from starcombat_tui.statblocks.characters import tidy_characters
from starcombat_tui.statblocks.crew_members import read_person
from starcombat_tui.statblocks.figures import CODE
from starcombat_tui.statblocks.labels import LabelledText
from starcombat_tui.statblocks.paragraphs import listed_weapons
from starcombat_tui.statblocks.people import Person, without_people
from starcombat_tui.statblocks.plain import flat
from starcombat_tui.statblocks.reading import Reading, refused
from starcombat_tui.statblocks.ship import read_block
from starcombat_tui.statblocks.sorting import Block, WeaponBlock
from starcombat_tui.statblocks.vocabulary import HEADS, SHIP_FIGURES, WEAPON_FIGURES, key_of, misspelt_key
from starcombat_tui.statblocks.weapon_columns import weapon_columns, weapons_in

_DEEPEST = 8
_SHIP_KEYS = SHIP_FIGURES | {"space", "scale", "shields", "craft", "weapons"}
_NOT_A_SHIP = "No ship was found in this. One needs a key for its hull, or to be an actor from Foundry's OpenD6 Space."


def is_json(text: str) -> bool:
    return bool(re.match(r'[\s\ufeff]*+(?:```(?:json)?\s*+)?(?:\[\s*+)?\{\s*+"', text))


def json_readings(text: str, fallback_name: str) -> list[Reading]:
    """Of one value, or of one on each line, as in a Foundry pack."""
    text = text.strip("\ufeff \t\r\n`").removeprefix("json").replace("\xa0", " ").strip()
    lines = [line for line in text.split("\n") if line.strip()]
    is_pack = len(lines) > 1 and all(line.startswith("{") for line in lines) and lines[0].rstrip().endswith("}")
    trees: dict[object, Any] = {}
    for number, piece in enumerate(lines if is_pack else [text]):
        try:
            tree = json.loads(piece, strict=False)
        except json.JSONDecodeError as error:
            tree = refused(f"This is not valid JSON: {error.msg}, on line {error.lineno + number}.")
        except (RecursionError, ValueError):
            tree = refused("This JSON is nested too deeply, or holds too long a number, to be a starship.")
        # In a pack, a later line takes the place of one with the same id.
        key = tree.get("_id") if isinstance(tree, dict) else None
        trees[key if isinstance(key, str) else number] = tree
    kept = [each for each in trees.values() if not (isinstance(each, dict) and each.get("$$deleted"))]
    readings = [
        found for each in kept for found in ([each] if isinstance(each, Reading) else read_tree(each, fallback_name))
    ]
    return readings or [refused(_NOT_A_SHIP)]


def read_tree(tree: Any, fallback_name: str = "", depth: int = 0, is_among_ships: bool = False) -> list[Reading]:
    """Each ship in it, however deep. What is listed beside a ship, and is not one, is refused by its name."""
    if foundry.is_actor(tree):
        return [foundry.read_actor(tree, fallback_name)]
    if isinstance(tree, dict):
        is_ship = _is_a_ship(tree)
        if not is_ship and (person := _person(tree, fallback_name)):
            return [read_person(person)]
        if is_ship or (is_among_ships and any(_key(label) in _SHIP_KEYS for label, _ in _pairs(tree))):
            return [read_block(_block(tree, fallback_name if depth else ""), fallback_name, source=_shown(tree))]
    entries = (
        tree.items()
        if isinstance(tree, dict)
        else ((fallback_name, each) for each in tree)
        if isinstance(tree, list)
        else ()
    )
    deeper = [(_words(key), value) for key, value in entries if isinstance(value, dict | list) and depth < _DEEPEST]
    has_ships = any(isinstance(value, dict) and _is_a_ship(value) for _, value in deeper)
    return [each for key, value in deeper for each in read_tree(value, key, depth + 1, has_ships)]


def _words(key: object) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", str(key)[:200]).strip()


def _key(label: str) -> str:
    return (
        key_of(label) or misspelt_key(label[:40]) or key_of(re.sub("(?i) (?:dice|code|value)$", "", label)) or "other"
    )


def _pairs(tree: dict[Any, Any], depth: int = 0) -> Iterator[tuple[str, Any]]:
    """With groups such as `stats` laid open."""
    for key, value in tree.items():
        label = _words(key)
        is_group = isinstance(value, dict) and _key(label) in ("other", "speed", "move", "sensors") and depth < 2
        if is_group and any(_key(_words(each)) != "other" for each in value) and not (depth == 0 and "name" in value):
            yield from _pairs(value, depth + 1)
        else:
            yield label, value


def _is_a_ship(tree: dict[Any, Any]) -> bool:
    """One that lacks its hull still is, so that it is refused and not passed over."""
    if sum(isinstance(each, dict) and any(key_of(str(key)) == "hull" for key in each) for each in tree.values()) > 1:
        return False
    keys = {_key(label) for label, _ in _pairs(tree)}
    is_named = bool({_key(_words(key)) for key in tree} - {"other"})
    return is_named and (
        "hull" in keys or (bool(keys & HEADS) and len(keys & (SHIP_FIGURES | {"space", "scale", "shields"})) > 1)
    )


def _text(value: Any, depth: int = 0) -> str:
    if isinstance(value, dict):
        keys = {str(key).lower(): each for key, each in value.items()}
        if "dice" in keys and (dice := _text(keys["dice"], _DEEPEST)).isdecimal() and "range" not in keys:
            return f"{dice}D+{_text(keys.get('pips') or 0, _DEEPEST)}"
        if keys.keys() >= {"short", "medium", "long"}:
            return "/".join(_text(keys[band], _DEEPEST) for band in ("short", "medium", "long"))
        if main := next((key for key in ("multiplier", "primary", "main") if key in keys), None):
            return f"{_text(keys.pop(main), _DEEPEST)} ({_text(keys, depth + 1)})".removesuffix(" ()")
        if "value" in keys:
            return _text(keys["value"], _DEEPEST)
        return ", ".join(f"{_words(key)} {_text(each, depth + 1)}" for key, each in value.items()) if depth < 3 else ""
    if isinstance(value, list):
        joint = "/" if len(value) == 3 and all(re.fullmatch("[0-9-]+", str(each)[:9]) for each in value) else ", "
        return joint.join(_text(each, depth + 1) for each in value) if depth < 3 else ""
    value = int(value) if isinstance(value, float) and value.is_integer() else value
    words = {"True": "yes", "False": "none", "true": "yes", "false": "none", "None": "", "null": "", "~": ""}
    return flat(tidy_characters(words.get(str(value), str(value))))


def _shown(tree: dict[Any, Any]) -> str:
    return "\n".join(f"{key}: {_text(value)}" for key, value in tree.items())


def _field(label: str, value: Any) -> LabelledText:
    key, text = _key(label), _text(value)
    # A plain number for speed is Space, and needs no warning in a file that has no dice for it.
    key = "space" if key == "speed" and text.isdecimal() else key
    return LabelledText("note" if key in ("other", "capsule", "footer") else key, label.capitalize(), text)


def _block(tree: dict[Any, Any], key_name: str) -> Block:
    block = Block(lead=key_name.title() if key_name.islower() else key_name)
    pairs = list(_pairs(tree))
    if not any(_key(label) == "name" for label, _ in pairs):
        pairs = [("Name" if label.lower() in ("title", "ship") else label, value) for label, value in pairs]
    numbered = weapon_columns([label for label, _ in pairs])
    block.weapons += [_weapon("", each) for each in weapons_in(numbered, [_text(value) for _, value in pairs])]
    for label, value in (pair for column, pair in enumerate(pairs) if column not in numbered):
        if _key(label) == "weapons":
            named = (
                value.items()
                if isinstance(value, dict) and not _is_a_weapon(value)
                else (("", each) for each in (value if isinstance(value, list) else [value]))
            )
            for name, weapon in named:
                if isinstance(weapon, dict):
                    block.weapons.append(_weapon(_words(name), weapon))
                else:
                    listed, rest = listed_weapons(f"{name} {_text(weapon)}".strip())
                    block.weapons += [WeaponBlock(title, own, {each.key for each in own}) for title, own in listed]
                    block.fields += [LabelledText("weapons", label, rest)] * bool(rest)
        elif (
            _key(label) == "crew"
            and isinstance(value, list)
            and (people := [each for one in value if isinstance(one, dict) and (each := _person(one, ""))])
        ):
            block.people = people[:20]
        else:
            block.fields.append(_field(label, value))
    if any(each.key in ("name", "craft", "model") for each in block.fields):
        block.lead = ""
    return block


def _is_a_weapon(tree: dict[Any, Any]) -> bool:
    return any(_key(_words(key)) in WEAPON_FIGURES for key in tree)


def _weapon(name: str, tree: dict[Any, Any]) -> WeaponBlock:
    fields = [_field(label, value) for label, value in _pairs(tree)]
    titles = [each for key in ("name", "weapons", "type", "model") for each in fields if each.key == key and each.value]
    title = titles[0].value if titles and (titles[0].key == "name" or not name) else name
    for each in fields:
        each.key = "range" if each.key == "space" else each.key
        each.value = "no" if each.key == "linked" and each.value == "none" else each.value
    fields = [each for each in fields if each.value and not (each.key in HEADS | {"weapons"} and each.value == title)]
    return WeaponBlock(title, fields or [LabelledText("note", "", "")], {each.key for each in fields})


def _person(tree: dict[Any, Any], key_name: str) -> Person | None:
    """Its figures are set out as a character block's, and read as that is."""
    groups = [each for each in tree.values() if isinstance(each, dict)]
    pairs = [
        (_words(key), _text(value))
        for group in (tree, *groups)
        for key, value in group.items()
        if not isinstance(value, dict)
    ]
    figures = sorted(
        (each for each in pairs if CODE.fullmatch(each[1]) or "point" in each[0].lower()),
        key=lambda each: each[0].lower() not in ATTRIBUTES,
    )
    people = without_people("\n".join(f"{label}: {value}" for label, value in figures))[1]
    name = next((value for label, value in pairs if key_of(label) == "name"), key_name)
    return replace(people[0], name=name, source=_shown(tree)) if people else None
