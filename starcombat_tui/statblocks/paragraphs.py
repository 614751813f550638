"""Ships and weapons as an adventure prints them: figures in a sentence, parted by commas and with no colons."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from starcombat_tui.statblocks.characters import MARK
from starcombat_tui.statblocks.labels import LabelledText
from starcombat_tui.statblocks.mounts import ARC
from starcombat_tui.statblocks.plain import flat
from starcombat_tui.statblocks.vocabulary import WEAPON_ONLY, key_of

_LONGEST = 500
_HULL = re.compile(r"[,;]\s(?i:hull(?: code)?)\s[0-9]{1,2}D")
_FULL_STOP = re.compile(r"\.(?:\s|$)|\n(?=[^a-z0-9(])(?<![,;]\n)(?![0-9]D)|$")
_SCALE = r"(?:Starfighter|Capital(?: ship)?|Speeder|Walker)(?:[ -]scale)?"
_OPENING = re.compile(
    rf"(?:^|\n){MARK}?(?:[0-9]{{1,2}} (?=[A-Z]))?(?P<name>[A-Z0-9][^\n:,;]{{1,60}}?)(?:[.:]\s|\n)"
    rf"(?=(?i:{_SCALE})[,;]|(?i:man[a-z]{{6,14}}y|space|starfighter piloting|space transports)\s[0-9])"
)
_CLAUSE = re.compile(r"(?:\([^()]*+\)|[,;](?= ?[0-9][0-9,]*+ ?k|[0-9]{3})|[^,;])++")
_WEAPON = re.compile(
    rf"[\s,;.{MARK}]*+(?:and\s)?([^\W_][^():,;]{{1,70}}?(?:\([^()0-9]{{1,30}}\) ?)??)"
    rf"\s?\(((?:[^()]|\([^()]*+\)){{8,300}}+)\)"
)
_BANDS = re.compile(r"[0-9]{1,3}(?:-[0-9]{1,3})?/[0-9]{1,3}/[0-9]{1,3}")
_ARCS = re.compile(rf"(?:[0-9]+ )?{ARC.pattern}(?: (?:fire )?arcs?)?", re.IGNORECASE)


class ListedWeapon(NamedTuple):
    title: str
    fields: list[LabelledText]


def _labelled(clause: str) -> tuple[str, str, str] | None:
    """The key, the label and the value of "fire control 2D"."""
    words = clause.split(" ", 3)
    for count in range(min(3, len(words) - 1), 0, -1):
        label = " ".join(words[:count]).rstrip(":")
        if not re.search("[0-9]", label) and (key := key_of(label)):
            return key, label.title(), " ".join(words[count:])
    return None


def with_ships_in_lines(text: str) -> str:
    """A ship's paragraph as the labelled lines of a block."""
    kept, done = [], 0
    for hull in _HULL.finditer(text):
        openings = [*_OPENING.finditer(text, max(done, hull.start() - _LONGEST), hull.start() + 1)]
        if not openings or re.search(r"\.\s", text[openings[-1].end() : hull.start()]):
            continue
        opening, stop = openings[-1], _FULL_STOP.search(text, hull.end(), hull.end() + _LONGEST)
        assert stop
        lines = _ships_lines(flat(text[opening.end() : stop.start()]))
        kept += [text[done : opening.start()], "\n".join(["", f"Name: {opening['name']}", *lines, ""])]
        done = stop.end()
    return "".join([*kept, text[done:]])


def _ships_lines(sentence: str) -> Iterator[str]:
    skills = []
    for clause in map(str.strip, _CLAUSE.findall(sentence)):
        found = _labelled(clause)
        if re.fullmatch(_SCALE, clause, re.IGNORECASE):
            yield f"Scale: {clause}"
        elif found and found[0] != "sensors" and re.match(r"[0-9+x×]|none|yes|no\b", found[2], re.IGNORECASE):
            yield f"{found[1]}: {found[2]}"
        elif re.search(r"[a-z].* [0-9]{1,2}D(?:\+[0-9])?$", clause):
            skills.append(clause)
        else:
            yield f"Note: {clause}"
    yield from [f"Crew Skill: {', '.join(skills)}"] * bool(skills)


def listed_weapons(text: str) -> tuple[list[ListedWeapon], str]:
    """Those that the text starts with, each with its figures in brackets, and the rest of the text."""
    weapons, place = [], 0
    while found := _WEAPON.match(text, place):
        fields, asides = _figures(flat(found[2]))
        if not any(each.key == "damage" for each in fields):
            break
        name = re.sub(r"(?i)^an? ", "", flat(found[1]))
        name = (
            re.sub(r"(?<![\w'’(-])[a-z](?![^()]*\))", lambda first: first[0].upper(), name)
            if name[1:].islower()
            else name
        )
        weapons.append(ListedWeapon(f"{name} ({', '.join(asides)})" if asides else name, fields))
        place = found.end()
    return weapons, text[place:].lstrip(".") if weapons else text


def _figures(brackets: str) -> tuple[list[LabelledText], list[str]]:
    fields: list[LabelledText] = []
    asides = []
    for clause in map(str.strip, _CLAUSE.findall(brackets)):
        found = _labelled(clause)
        if _ARCS.fullmatch(clause) and fields and fields[-1].key == "arc":
            fields[-1].value += f", {clause}"
        elif _ARCS.fullmatch(clause):
            fields.append(LabelledText("arc", "Fire Arc", clause))
        elif found and found[0] in (WEAPON_ONLY | {"scale", "skill", "crew"}) - {"linked"} and found[1] != "Fire":
            fields.append(LabelledText(*found))
        elif _BANDS.fullmatch(clause):
            fields.append(LabelledText("range", "Space Range", clause))
        elif after := re.fullmatch(r"([0-9]{1,2}D(?:\+[0-9])?) (damage|fire control)", clause):
            fields.append(LabelledText(after[2], after[2].title(), after[1]))
        else:
            asides.append(clause)
    return fields, asides


def with_weapons_in_lines(fields: list[LabelledText]) -> list[LabelledText]:
    """As they would be if each weapon on the Weapons line had lines of its own."""
    spread: list[LabelledText] = []
    for each in fields:
        weapons, rest = listed_weapons(each.value) if each.key == "weapons" else ([], "")
        spread.append(replace(each, value="") if weapons else each)
        for title, figures in weapons:
            spread[-1].value += f"\n{MARK}{title}"
            spread += [replace(line, start=each.start) for line in sorted(figures, key=lambda one: one.key == "damage")]
        if rest := rest.strip(" ,;") * bool(weapons):
            spread[-1].value += "\n" + rest.lstrip("\n")
    return spread
