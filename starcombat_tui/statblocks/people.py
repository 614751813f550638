"""Character blocks: a player's sheet with its attributes in a column, or an NPC's in one paragraph."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from starcombat_tui.dice.code import DieCode
from starcombat_tui.rules.d6.skills import ATTRIBUTES
from starcombat_tui.statblocks.characters import MARK
from starcombat_tui.statblocks.figures import CODE
from starcombat_tui.statblocks.languages import FOREIGN_ATTRIBUTES, FOREIGN_FACTS, unaccented
from starcombat_tui.statblocks.plain import flat
from starcombat_tui.statblocks.vocabulary import key_of

_ATTRIBUTES = (
    {name: name for name in ATTRIBUTES}
    | {name[:3]: name for name in ATTRIBUTES}
    | {"agility": "dexterity", "know": "knowledge", "mech": "mechanical", "perc": "perception", "tech": "technical"}
    | {word: name for name, words in FOREIGN_ATTRIBUTES.items() for word in words.split()}
)
_PLAIN_ATTRIBUTES = {unaccented(word): name for word, name in _ATTRIBUTES.items()}
_ATTRIBUTE = "(?i:{})|{}".format(
    "|".join(dict.fromkeys(each for word in _ATTRIBUTES if word[4:] for each in (word, unaccented(word)))),
    "|".join(each for word in _ATTRIBUTES if not word[4:] for each in (word.upper(), word.title())),
)
_ALL = r"all\s(?:other\s)?(?:stats|attributes)"
_ANCHOR = re.compile(
    rf"\b(?:({_ATTRIBUTE}) ?[:.]?\s?[0-9]{{1,2}}D|(?i:{_ALL}(?:\sand\sskills)?(?:\sare|\sat|:){{0,3}}\s[0-9]{{1,2}}D))"
)
_GAP = rf"[\s{MARK},;.|]*+"
_DICE = r"[0-9]{1,2}D(?: ?\+ ?[0-9])?"
_ITEM = re.compile(
    rf"{_GAP}(?:(?:except|and|but)\b:?\s*)?(?P<special>\((?i:s|spec\.?)\) ?|(?i:s|spec|speciali[sz]ation): ?)?"
    r"(?P<name>(?:\([Aa]\) ?)?[^\W\d_][^,;.|()]{1,70}?(?:\([^()\n]{1,30}\))?)"
    rf"[:\s]+(?P<code>{_DICE})(?![\w)])\*?(?: ?[(\[](?![AaSs]\))(?P<aside>[^()\[\]]{{1,100}})[)\]])?"
)
_SPECIALIZED = re.compile(rf"(?:^|[,;] )(?:(?i:s|spec)[:.] ?)?([^\W\d_][^,;:]{{1,50}}?):? ({_DICE})(?=$|[,;])")
_SHORT_FACTS = {"fp": "force points", "cp": "character points", "dsp": "dark side points"} | FOREIGN_FACTS
_CLOSING_FACTS = (
    r"(?:force|character|dark\sside|fate)\spoints?|force[\s-]sensitive\??|move|equipment|equipped\swith|gear|special\sabilities|"
    r"force\sskills|force\spowers|story\sfactors|" + "|".join(each.replace(" ", r"\s") for each in _SHORT_FACTS)
)
_FACTS = (
    rf"{_CLOSING_FACTS}|control|sense|alter|capsule|(?:physical )?description|background|personality|"
    r"objectives|(?:a )?quote|(?:template )?type|template|species|race|sex|gender|age|height|weight|loyalty|"
    r"affiliation|homeworld|player(?: name)?|credits|languages|source|occupation|rank|skills|weapons?|armou?r"
)
_AFTER_A_FACT = r" ?(?:[:?]+ ?|\s(?=[0-9]+\b(?!D)))"
_FACT = re.compile(rf"{_GAP}({_FACTS}){_AFTER_A_FACT}", re.IGNORECASE)
_LANDMARK = re.compile(
    rf"{_ANCHOR.pattern}|\b(?P<fact>(?i:{_CLOSING_FACTS})){_AFTER_A_FACT}|\b(?P<label>[^\W\d_][^\W\d_ ]*+(?: \w++)?) ?:"
)
_SHORT_VALUE = re.compile(r"\s?(?:[0-9]+(?:/[0-9]+)?\b|(?i:yes|no|none)\b)")
_ROLES = (
    r"(?:co-?)?pilot|captain|gunner|navigator|engineer|mechanic|owner|crew(?: member)?|npc|character|"
    r"(?:character )?name"
)
_NAMED = re.compile(rf"({_ROLES}): (.+)", re.IGNORECASE)
_SHIP_LABELS = ("hull", "maneuverability", "damage", "fire control", "craft", "scale", "crew skill", "speed", "arc")
_NEXT_BLOCKS = (*_SHIP_LABELS, "name", "model", "type", "space")
_LINES_ABOVE = 14
_MOST_MENTIONS = 5
"""Of attributes in passing, as in a remark on armor."""
_FARTHEST = 2500
"""How much that is not understood, such as special abilities, a sheet may have between two of its figures."""


@dataclass
class Person:
    name: str = ""
    role: str = ""
    attributes: dict[str, DieCode] = field(default_factory=dict)
    skills: dict[str, DieCode] = field(default_factory=dict)
    """As the block names them."""
    facts: dict[str, str] = field(default_factory=dict)
    remarks: list[str] = field(default_factory=list)
    """The rest of its words."""
    unread: list[str] = field(default_factory=list)
    """Those that stand among its skills and have dice."""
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


def _attribute(words: str) -> str | None:
    return _PLAIN_ATTRIBUTES.get(unaccented(words).lower())


def _fact_label(written: str) -> str:
    label = " ".join(written.lower().rstrip("?").split())
    return _SHORT_FACTS.get(label, label)


def _read_figures(text: str, place: int, person: Person) -> int:
    """Returns where the block ends. What is not understood is passed over, if more of the same person follows it."""
    given: set[str] = set()
    skill = ""
    while True:
        item, fact = _ITEM.match(text, place, place + 300), _FACT.match(text, place, place + 200)
        if fact and _is_their_fact(text, fact, person):
            place = _read_fact(text, fact, person)
        elif item and _is_their_figure(item, given):
            place, skill = item.end(), _read_item(item, skill, given, person)
        elif (landmark := _next_landmark(text, place, given, person)) and landmark.start() > place:
            place = _pass_over(text, place, landmark, person)
        else:
            return _read_rest_of_line(text, place, person)


def _is_their_fact(text: str, fact: re.Match[str], person: Person) -> bool:
    label = _fact_label(fact[1])
    if label.startswith("weapon"):
        # A ship's are listed under the label.
        return bool(text[fact.end() : fact.end() + 1].strip())
    return not label.endswith("type") and not (label == "languages" and _ITEM.match(text, fact.start()))


def _is_their_figure(item: re.Match[str], given: set[str]) -> bool:
    """Not a ship's, nor the first of the next person, nor one that has other words run into it."""
    name, last = flat(item["name"]), flat(item["name"].rpartition("\n")[2])
    if name.endswith(("+", "-")) or item["name"].count("\n") > 1 or f"\n{MARK}" in item["name"]:
        return False
    if anchor := _ANCHOR.search(item[0], item.start("name") - item.start(), item.end("code") - item.start()):
        is_first = anchor.start() == item.start("name") - item.start()
        if is_first or not anchor[1] or anchor[1] == last or anchor[1].isupper():
            return is_first and (_attribute(anchor[1]) not in given if anchor[1] else not given or "other" in name)
    return name.lower() == "control" or not {key_of(last), key_of(name.partition(":")[0])} & set(_SHIP_LABELS)


def _read_item(item: re.Match[str], skill: str, given: set[str], person: Person) -> str:
    """`skill` is the last one that was read, which a specialization narrows. Returns the same for the next."""
    name, code, aside = flat(item["name"]), DieCode.parse(item["code"]), flat(item["aside"] or "")
    if re.match(_ALL, name, re.IGNORECASE):
        person.attributes = dict.fromkeys(ATTRIBUTES, code) | person.attributes
        given.add("all")
    elif attribute := _attribute(name):
        person.attributes[attribute], skill = code, ""
        given.add(attribute)
    elif item["special"] and skill and ":" not in name:
        person.skills.setdefault(f"{skill}: {name}", code)
    else:
        base, colon, special = name.partition(":")
        skill = base.lower() if base.istitle() or base.isupper() else base[0].lower() + base[1:]
        skill = skill.replace("(a)", "(A)")
        person.skills.setdefault(skill + colon + special, code)
    specialized = _SPECIALIZED.findall(aside)
    for special, dice in specialized:
        person.skills.setdefault(f"{skill}: {special}" if skill else special.lower(), DieCode.parse(dice))
    if aside and not specialized:
        person.remarks.append(f"{name} {code} ({aside})")
    return skill


def _next_landmark(text: str, place: int, given: set[str], person: Person) -> re.Match[str] | None:
    """An attribute or a closing line that they still lack, unless a ship or another person comes first."""
    mentions = 0
    for found in _LANDMARK.finditer(text, place, place + _FARTHEST):
        if (mentions := mentions + (not found["label"])) > _MOST_MENTIONS:
            break
        before = text[max(place, found.start() - 80) : found.start()]
        if before.rfind("(") > before.rfind(")") and ")" in text[found.end() : found.end() + 80]:
            continue
        if found["label"]:
            is_known = key_of(found["label"]) in _NEXT_BLOCKS or re.fullmatch(_ROLES, found["label"], re.IGNORECASE)
            if is_known and found["label"][0].isupper() and found["label"] != "Control":
                return None
        elif found["fact"]:
            is_a_vehicles = re.match(r"(?i)move\W+(?:[2-9][0-9]|[0-9]{3})", text[found.start() : found.end() + 3])
            return None if is_a_vehicles or _fact_label(found["fact"]) in person.facts else found
        elif found[1] and found[1].islower() and _attribute(found[1]) in given and len(given) > 1:
            continue
        else:
            is_closed = any(re.search("point|move", label) for label in person.facts)
            is_named = re.search(rf"\n{MARK}?[A-Z][^\n]*[.:] $", before) or ("all" in given and "\n" in before)
            return found if found[1] and _attribute(found[1]) not in given and not (is_closed or is_named) else None
    return None


def _pass_over(text: str, place: int, landmark: re.Match[str], person: Person) -> int:
    """Among the skills, only as far as the next that might be one."""
    end = landmark.start()
    is_among_skills = not landmark["fact"] or not person.facts
    if is_among_skills and (stop := re.compile(rf"{_GAP}(?:\([^()]*+\)|[^\n,;])++").match(text, place, end)):
        end = stop.end()
    if words := flat(text[place:end].lstrip(" .,;")):
        person.remarks.append(words)
        if is_among_skills and re.search(rf"(?<![+(-])\b{_DICE}", words):
            person.unread.append(words)
    return end


def _read_fact(text: str, fact: re.Match[str], person: Person) -> int:
    label = _fact_label(fact[1])
    if label in ("skills", "force skills"):
        return fact.end()
    if label in ("control", "sense", "alter") and (code := re.compile(_DICE).match(text, fact.end())):
        person.skills[label] = DieCode.parse(code[0])
        return code.end()
    short = _SHORT_VALUE.match(text, fact.end()) if re.search("point|move|sensitive", label) else None
    end = short.end() if short else _end_of_paragraph(text, fact.end())
    # On one line, the next label ends it.
    end = next((each.start() for each in _LANDMARK.finditer(text, fact.end(), end) if each["fact"]), end)
    person.facts.setdefault(label, flat(text[fact.end() : end]))
    return end


def _line_end(text: str, place: int) -> int:
    found = text.find("\n", place, place + _FARTHEST)
    return min(len(text), place + _FARTHEST) if found < 0 else found


def _end_of_paragraph(text: str, place: int) -> int:
    end = _line_end(text, place)
    while end < min(len(text), place + _FARTHEST) and _runs_on(
        text[max(place, end - 80) : end], text[end + 1 : end + 2]
    ):
        end = _line_end(text, end + 1)
    return end


def _runs_on(line: str, next_letter: str) -> bool:
    return next_letter.islower() or next_letter == "(" or line.endswith(",") or line.rfind("(") > line.rfind(")")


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
            person.facts.setdefault(_fact_label(fact[1]), line[fact.end() :])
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
