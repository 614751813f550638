"""Weapons in a flat record, such as a spreadsheet's row, where the headings say which weapon each cell is of."""

import re
from collections.abc import Sequence

from starcombat_tui.statblocks.vocabulary import SHARED, WEAPON_ONLY, key_of


def weapon_column(label: str) -> tuple[int, str] | None:
    """Of a heading such as "Weapon 2 Damage" or "Damage 2": which weapon, and the label of its figure."""
    words = re.sub("[_#:-]", " ", label[:60])
    numbers = re.findall("[0-9]+", words)
    rest, is_weapons = re.subn(r"(?i)^\W*(?:weapons?|wpn|gun|w)(?![a-z])", "", re.sub(" *[0-9]+ *", " ", words))
    rest = rest.strip(" *")
    key = key_of(rest) if rest else "name"
    if len(numbers) > 1 or not (numbers or (is_weapons and rest and not key_of(words))):
        return None
    if key in WEAPON_ONLY or (is_weapons and key in SHARED | {"name", "type"}):
        return int(numbers[0]) if numbers else 1, "Name" if key == "name" else rest.title()
    return None


def weapon_columns(head: Sequence[str]) -> dict[int, tuple[int, str]]:
    """By their places. Among them, a plain Weapon or Damage is the first weapon's."""
    found = {column: each for column, label in enumerate(head) if (each := weapon_column(label))}
    if not any(key_of(label) == "damage" for _, label in found.values()):
        return {}
    keys = {column: key_of(label[:40]) for column, label in enumerate(head) if column not in found}
    plain = {column: (1, head[column]) for column, key in keys.items() if key in WEAPON_ONLY}
    names = {column: (1, "Name") for column, key in keys.items() if key == "weapons"}
    return dict(sorted((found | plain | ({} if (1, "Name") in found.values() else names)).items()))


def weapons_in(columns: dict[int, tuple[int, str]], row: Sequence[str]) -> list[dict[str, str]]:
    """Each as its labels and their cells."""
    weapons: dict[int, dict[str, str]] = {}
    for column, (number, label) in columns.items():
        if column < len(row) and row[column].strip(" -–—"):
            weapons.setdefault(number, {})[label] = row[column]
    return [weapons[number] for number in sorted(weapons)]
