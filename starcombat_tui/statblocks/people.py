"""Character blocks: a player's sheet with its attributes in a column, or an NPC's in one paragraph."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from starcombat_tui.dice.code import DieCode
from starcombat_tui.rules.d6.skills import ATTRIBUTES
from starcombat_tui.statblocks.characters import MARK
from starcombat_tui.statblocks.figures import CODE
from starcombat_tui.statblocks.plain import flat
from starcombat_tui.statblocks.vocabulary import key_of

_ATTRIBUTES = {name: name for name in ATTRIBUTES} | {name[:3]: name for name in ATTRIBUTES} | {"agility": "dexterity"}
_ANCHOR = re.compile(
    r"\b(?:(?i:dexterity|agility|knowledge|mechanical|perception|strength|technical)|DEX|KNO|MEC|PER|STR|TEC)"
    r"[:.]? ?[0-9]{1,2}D|(?i:\ball (?:other )?(?:stats|attributes)(?: and skills)?(?: are| at|:)* [0-9]{1,2}D)"
)
_ITEM = re.compile(
    rf"[\s{MARK},;.|]*+(?:(?:except|and|but)\b:?\s*)?"
    r"((?:\([AS]\) ?)?[^\W\d_][^,;.|()]{1,70}?(?:\([^()\n]{1,30}\))?)"
    r"[:\s]+([0-9]{1,2}D(?: ?\+ ?[0-9])?)(?![\w)])\*?"
)
_FACTS = (
    r"(?:force|character|dark side|fate) points?|force[ -]sensitive\??|move|equipment|special abilities|force skills|"
    r"force powers|control|sense|alter|story factors|capsule|(?:physical )?description|background|personality|"
    r"objectives|(?:a )?quote|(?:template )?type|template|species|race|sex|gender|age|height|weight|loyalty|"
    r"affiliation|homeworld|player(?: name)?|credits|languages|source|occupation|rank|skills"
)
_FACT = re.compile(rf"[\s{MARK},;.|]*+({_FACTS}) ?(?:[:?]+ ?| (?=[0-9]+\b(?!D)))", re.IGNORECASE)
_SHORT_VALUE = re.compile(r"[0-9]+(?:/[0-9]+)?\b|(?i:yes|no|none)\b")
_ROLES = (
    r"(?:co-?)?pilot|captain|gunner|navigator|engineer|mechanic|owner|crew(?: member)?|npc|character|"
    r"(?:character )?name"
)
_NAMED = re.compile(rf"({_ROLES}): (.+)", re.IGNORECASE)
_SHIP_LABELS = ("hull", "maneuverability", "damage", "fire control", "craft", "scale", "crew skill", "speed")
_LINES_ABOVE = 14


@dataclass
class Person:
    name: str = ""
    role: str = ""
    attributes: dict[str, DieCode] = field(default_factory=dict)
    skills: dict[str, DieCode] = field(default_factory=dict)
    """As the block names them."""
    facts: dict[str, str] = field(default_factory=dict)
    source: str = ""
    place: int = 0
    """Where it stood in the text that is left."""


def without_people(text: str) -> tuple[str, list[Person]]:
    """What is left of plain text once its character blocks are taken out, and those."""
    kept: list[str] = []
    people: list[Person] = []
    done = scanned = length = 0
    for anchor in _ANCHOR.finditer(text):
        if anchor.start() < scanned or _is_a_crews_skill(text, anchor.start()):
            continue
        person = Person()
        scanned = end = _read_figures(text, anchor.start(), person)
        if len(person.attributes) > 1:
            start = _read_heading(text, done, anchor.start(), person)
            kept.append(text[done:start].rstrip(f"\n {MARK}"))
            length += len(kept[-1])
            person.source, person.place, done = text[start:end].strip(), length, end
            people.append(person)
    return "".join([*kept, text[done:]]), people


def _is_a_crews_skill(text: str, start: int) -> bool:
    return bool(re.search(r"(?i)crew skills?:[^\n]*$", text[max(0, start - 200) : start]))


def _read_figures(text: str, place: int, person: Person) -> int:
    """Returns where the block ends."""
    given: set[str] = set()
    while True:
        item, fact = _ITEM.match(text, place, place + 200), _FACT.match(text, place, place + 200)
        if fact and not (fact[1].lower().endswith("type") and given):
            place = _read_fact(text, fact, person)
        elif not item or _ends_the_block(name := flat(item[1]), item[1], given):
            return _read_rest_of_line(text, place, person)
        else:
            place, code = item.end(), DieCode.parse(item[2])
            if re.match(r"(?i)all (?:other )?(?:stats|attributes)", name):
                person.attributes = dict.fromkeys(ATTRIBUTES, code) | person.attributes
                given.add("all")
            elif attribute := _ATTRIBUTES.get(name.lower()):
                person.attributes[attribute] = code
                given.add(attribute)
            else:
                person.skills.setdefault(name[0].lower() + name[1:] if name[1:2].islower() else name, code)


def _ends_the_block(name: str, written: str, given: set[str]) -> bool:
    """At a ship's figure, or at the first attribute of the next person, whose name may stand before it."""
    last = flat(written.rpartition("\n")[2]).lower()
    is_again = _ATTRIBUTES.get(last) in given or (bool(given) and bool(re.match("all (?:stats|attributes)", last)))
    return (
        is_again
        or key_of(last) in _SHIP_LABELS
        or key_of(name.partition(":")[0]) in _SHIP_LABELS
        or written.count("\n") > 1
    )


def _read_fact(text: str, fact: re.Match[str], person: Person) -> int:
    label = fact[1].lower().rstrip("?")
    if label in ("skills", "force skills"):
        return fact.end()
    short = _SHORT_VALUE.match(text, fact.end()) if re.search("point|move|sensitive", label) else None
    end = short.end() if short else _end_of_paragraph(text, fact.end())
    if label in ("control", "sense", "alter") and (code := CODE.match(text, fact.end())):
        person.skills[label] = DieCode.parse(code[0])
        return code.end()
    person.facts.setdefault(label, flat(text[fact.end() : end]))
    return end


def _line_end(text: str, place: int) -> int:
    found = text.find("\n", place)
    return len(text) if found < 0 else found


def _end_of_paragraph(text: str, place: int) -> int:
    end = _line_end(text, place)
    while end < len(text) and (text[end + 1 : end + 2].islower() or text[end - 1] == ","):
        end = _line_end(text, end + 1)
    return end


def _read_rest_of_line(text: str, place: int, person: Person) -> int:
    """An NPC's paragraph ends with their gear, unless a ship or the next person follows on the same line."""
    end = _end_of_paragraph(text, place)
    rest = text[place : min(end, place + 400)]
    if re.search(r"[A-Z][a-z]+: ", rest) or _ANCHOR.search(rest):
        return place
    if gear := flat(rest.lstrip(" .,;")):
        person.facts.setdefault("equipment", gear)
    return min(end, place + 400)


def _lines_above(text: str, least: int, place: int) -> Iterator[tuple[int, str]]:
    """The nearest first, beginning with what is before `place` on its own line."""
    for _ in range(_LINES_ABOVE):
        start = max(least, text.rfind("\n", max(least, place - 2000), place) + 1, place - 2000)
        if line := flat(text[start:place]):
            yield start, line
        if start <= least:
            return
        place = start - 1


def _read_heading(text: str, least: int, place: int, person: Person) -> int:
    """Its name, and any labelled lines between that and its figures. Returns where the block starts."""
    first = place
    for start, line in _lines_above(text, least, place):
        if fact := _FACT.match(line):
            person.facts.setdefault(fact[1].lower(), line[fact.end() :])
            first = start
        elif named := _NAMED.fullmatch(line):
            person.role, person.name = named[1].lower(), named[2].rstrip(".:")
            return start
        elif len(line) <= 60 and not CODE.search(line) and ": " not in line and not line[0].islower():
            person.name = line.rstrip(".:")
            return start
        elif re.search(r"^[A-Z][\w ]{1,25}: |[0-9]D", line) or (
            not person.facts and first == place and len(line) > 200
        ):
            break
    return first
