"""An OpenD6 ship, whose lines are modules with their costs, set out as the usual lines of a block."""

import re
from collections.abc import Iterator

from starcombat_tui.statblocks.vocabulary import key_of

_COST = r"[0-9][0-9.,]*+ ?(?:eu|areas?|area units?|tons?|cr|credits|energy (?:draw|units?))\b"
_COSTS = re.compile(rf" ?\((?:{_COST}[,;]? ?)+\)|, {_COST}$", re.IGNORECASE)
_WEAPON = re.compile(
    r"(?:(?<=[ :])|^)((?:[0-9]{1,4} )?[A-Za-z][\w -]{2,50}?) ?\(([^()]{0,300}\bdamage:? [0-9][^()]{0,300})\)"
)
_IN_SPACE = re.compile(r"(?i)\b([0-9]{1,3}) ?\(?(?:in )?space|\bspace\)?:? ([0-9]{1,3})\b|^\W*([0-9]{1,3}) *$")
_FIGURES = {
    "Fire Arc": r"\b((?:(?:forward|front|rear|aft|back|port|starboard|left|right|turret|all)"
    r"(?:, | and |/)?)+) (?:fire )?arcs?",
    "Fire Control": r"(?:fire control|gunnery bonus):? \+?([0-9]+D(?:\+[0-9])?|[0-9])",
    "Space Range": r"range:? ([0-9-]+/[0-9]+/[0-9]+)",
    "Ammo": r"(?:ammo:? ([0-9]+))",
    "Damage": r"damage:? ([0-9]+D(?:\+[0-9])?[^,;]*)",
}


def is_opend6(text: str) -> bool:
    return bool(re.search("hull toughness", text, re.IGNORECASE))


def as_usual_lines(lines: list[str]) -> list[str]:
    return [each for line in lines for each in _usual(line)]


def _usual(line: str) -> Iterator[str]:
    if len(line) > 2000:
        yield line
        return
    bare = _COSTS.sub("", line)
    label, _, value = bare.partition(":")
    key = key_of(label[:40])
    if weapons := list(_WEAPON.finditer(heading[1] if (heading := re.match(r"(?i)\W*weapons\W*(.*)", bare)) else bare)):
        yield from ["Weapons:"] * bool(heading)
        for weapon in weapons:
            name = re.sub("^and ", "", weapon[1].strip())
            yield f"* {name if re.search('[A-Z]', name) else name.title()}{' (fire-linked)' * ('linked' in weapon[2])}"
            found = {name: re.search(pattern, weapon[2], re.IGNORECASE) for name, pattern in _FIGURES.items()}
            yield from (f"{name}: {figure[1]}" for name, figure in found.items() if figure)
    elif key == "move" and (space := _IN_SPACE.search(value)):
        yield from (f"Space: {space[space.lastindex or 0]}", f"Ship module: Move {value.strip()}")
    elif re.fullmatch(r"(?i)\W*armou?r\W*", label):
        yield f"Armor bonus:{value}"
    elif bare != line and not key:
        yield f"Ship module: {line.replace(':', ',')}"
    else:
        yield bare
