"""A starship or a character exported from Foundry VTT's OpenD6 Space system, set out as the lines of a block."""

import re
from dataclasses import replace
from typing import Any

from starcombat_tui.dice.code import DieCode
from starcombat_tui.rules.d6.skills import ATTRIBUTES
from starcombat_tui.statblocks.characters import tidy_characters
from starcombat_tui.statblocks.crew_members import read_person
from starcombat_tui.statblocks.labels import LabelledText
from starcombat_tui.statblocks.people import Person
from starcombat_tui.statblocks.plain import flat, plain
from starcombat_tui.statblocks.reading import Reading, Remarks
from starcombat_tui.statblocks.ship import read_block
from starcombat_tui.statblocks.sorting import Block, WeaponBlock
from starcombat_tui.words import folded, quoted

# A scale's score is its dice above character scale, in pips.
_SCALES = {6: "speeder", 12: "walker", 18: "starfighter", 36: "capital", 72: "Death Star"}
_STARFIGHTER, _FASTEST_SHIP = 18, 20
_FACTS = {
    "Length": "length",
    "Passengers": "passengers",
    "Cargo capacity": "cargo_capacity",
    "Consumables": "consumables",
    "Cost": "cost",
}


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


def is_actor(tree: Any) -> bool:
    system = _system(tree)
    return isinstance(system, dict) and ("toughness" in system or ("type" in tree and "hull" not in system))


def _pips(value: Any) -> int:
    return int(text) if re.fullmatch("-?[0-9]{1,9}", text := _text(value)) else 0


def _raised(value: Any, *more: Any) -> str:
    """A code, with bonuses in pips."""
    bonus = sum(map(_pips, more))
    return _code(max(0, _pips(value) + bonus) if bonus else value)


class _Skills:
    """An actor's. Foundry works each score out as it loads, so the stored ones may be 0."""

    def __init__(self, actor: Any) -> None:
        self._attributes = _at(_system(actor), "attributes")
        self.items = {
            _prose(_at(each, "name")): _system(each)
            for each in _items(actor)
            if _type(each) in ("skill", "specialization")
        }
        self._by_name = {folded(name): item for name, item in self.items.items()}

    @staticmethod
    def _own(entry: Any) -> int:
        return _pips(_at(entry, "base")) + _pips(_at(entry, "mod")) if _at(entry, "base") is not None else _pips(entry)

    def attribute(self, key: str) -> DieCode:
        return DieCode(*divmod(max(0, self._own(_at(self._attributes, key))), 3))

    def code(self, attribute: str, *names: str) -> DieCode:
        """With the first of these items that it has, or else the attribute alone."""
        item = next((self._by_name[folded(name)] for name in names if folded(name) in self._by_name), None)
        key = _text(_at(item, "attribute")) or attribute or "mec"
        return DieCode(*divmod(max(0, self._own(_at(self._attributes, key)) + self._own(item)), 3))

    def for_(self, system: Any, usual: str) -> DieCode:
        """Of whoever works a ship, a weapon or the shields."""
        attribute, special, skill = (_text(_at(system, key)) for key in ("attribute", "specialization", "skill"))
        return self.code(attribute, special, skill or usual)


def _items(actor: Any) -> list[Any]:
    return items if isinstance(items := actor.get("items"), list) else []


def _crew_skill(system: Any, skills: _Skills) -> str:
    codes = {
        "piloting": skills.for_(system, "starfighter piloting"),
        "gunnery": skills.code("mec", "starship gunnery", "gunnery"),
        "shields": skills.for_(system.get("shields"), "starship shields"),
        "astrogation": skills.code("mec", "astrogation", "navigation"),
        "sensors": skills.code("mec", "sensors"),
        "repair": skills.code(
            "tec", "starfighter repair", "space transports repair", "capital ship repair", "flight systems repair"
        ),
    }
    return ", ".join(f"{skill} {code}" for skill, code in codes.items() if code)


def _character(actor: Any) -> Reading:
    skills, system = _Skills(actor), _system(actor)
    keys = dict(zip(("agi", "kno", "mec", "per", "str", "tec"), ATTRIBUTES, strict=True))
    points = {"character points": "characterpoints", "force points": "fatepoints"}
    person = Person(
        name=_text(actor.get("name")),
        attributes={name: code for key, name in keys.items() if (code := skills.attribute(key))},
        skills={name.lower(): skills.code("", name) for name in skills.items if name},
        facts={label: _text(system.get(key)) for label, key in points.items()},
    )
    figures = person.attributes | person.skills
    return read_person(
        replace(person, source="\n".join([person.name, *(f"{name} {code}" for name, code in figures.items())]))
    )


def read_actor(actor: Any, fallback_name: str) -> Reading:
    system, name = _system(actor), _text(actor.get("name"))
    if _type(actor) in ("character", "npc") and isinstance(system.get("attributes"), dict):
        return _character(actor)
    unread = f" {quoted(name)} was not read." if name else ""
    if _type(actor) not in ("starship", "vehicle", ""):
        why = "This JSON is not a starship from Foundry's OpenD6 Space: it needs system.toughness.score."
        return Reading(None, error=why + unread, name=name)
    if not _text(system.get("toughness")):
        return Reading(None, error=f"Hull: system.toughness.score is missing.{unread}", name=name)
    skills = _Skills(actor) if _at(system, "embedded_pilot", "value") in (True, "true") else None
    remarks = Remarks()
    drive = _text(system.get("interstellar_drive") or system.get("hyperdrive"))
    # A vehicle's move and ranges are in metres.
    on_the_ground = _type(actor) == "vehicle" and (
        _pips(system.get("scale")) < _STARFIGHTER or _pips(_at(system, "move", "value")) > _FASTEST_SHIP
    )
    lines = {
        "name": name,
        "type": _text(system.get("vehicle_type") or system.get("ship_type")),
        "crew skill": _crew_skill(system, skills) if skills else "",
        "armor": _code(system.get("armor")),
        "scale": _scale(system.get("scale"), remarks),
        "hull": _code(system.get("toughness")),
        "maneuverability": _code(system.get("maneuverability")),
        "shields": _code(_at(system, "shields", "value")),
        "move" if on_the_ground else "space": _text(_at(system, "move", "value")),
        "hyperdrive": drive,
        "crew": _text(system.get("crew")),
        "gunners": _text(system.get("gunners") or _at(system, "crew", "gunners")),
    }
    block = Block(fields=_fields(lines))
    block.fields += [LabelledText("note", label, _text(system.get(key))) for label, key in _FACTS.items()]
    block.fields.append(LabelledText("note", "", _prose(system.get("description"))))
    for item in _items(actor):
        title, is_weapon = _prose(_at(item, "name")), _type(item) in ("starship weapon", "vehicle weapon")
        if is_weapon and _at(_system(item), "equipped", "value") not in (False, "false"):
            block.weapons.append(_weapon(title, _system(item), remarks.about(title)))
            for line in block.weapons[-1].fields:
                line.label = "Space range" if line.key == "range" and not on_the_ground else line.label
            block.weapons[-1].gunnery = (skills.for_(_system(item), "starship gunnery") or None) if skills else None
        elif title and _type(item) not in ("skill", "specialization"):
            remarks.absent(
                "Items",
                f"{title[:80]} is not {'equipped' if is_weapon else 'a starship weapon'}, so it is only in the notes.",
            )
            remarks.note("Not equipped" if is_weapon else "Item", title)
    shown = [
        *block.fields,
        *(line for each in block.weapons for line in (LabelledText("", "Weapon", each.title), *each.fields)),
    ]
    return read_block(
        block, fallback_name, remarks, "\n".join(f"{each.label}: {each.value}" for each in shown if each.value)
    )


def _weapon(name: str, system: Any, remarks: Remarks) -> WeaponBlock:
    reach = _at(system, "range")
    bands = [_text(_at(reach, band)) for band in ("short", "medium", "long")]
    ammo = _text(_at(system, "ammo"))
    damage = _raised(_at(system, "damage"), _at(system, "mods", "damage"))
    lines = {
        "arc": _text(_at(system, "arc")),
        "scale": _scale(_at(system, "scale"), remarks),
        "fire control": _raised(_at(system, "fire_control"), _at(system, "mods", "attack")),
        # Foundry writes 0 in every box that was left alone.
        "range": "/".join(bands) if set(bands) - {"", "0"} else _text(reach),
        "damage": "" if damage == "0D+0" else damage,
        "count": "" if (quantity := _pips(_at(system, "quantity"))) < 2 else str(quantity),
        "ammo": "" if ammo == "0" else ammo,
    }
    fields = [*_fields(lines), LabelledText("note", "", _prose(_at(system, "description")))]
    if harder := _pips(_at(system, "mods", "difficulty")):
        fields.append(LabelledText("note", "Difficulty", f"{harder:+}"))
    return WeaponBlock(name, fields, set(lines))
