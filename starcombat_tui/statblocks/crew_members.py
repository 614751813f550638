"""A character block as a crew member, by itself or at a ship's stations."""

import re
from typing import Any

from pydantic import ValidationError

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.forms import LONGEST_NAME
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.sheet import STATIONS
from starcombat_tui.rules.d6.skills import skill_name
from starcombat_tui.statblocks.languages import english
from starcombat_tui.statblocks.people import Person
from starcombat_tui.statblocks.reading import Reading, Remarks, cited, first_fault
from starcombat_tui.statblocks.titles import bare_name
from starcombat_tui.statblocks.weapons import free_name
from starcombat_tui.words import listed, quoted

_ROLE_STATIONS = {"navigator": ["navigator"], "engineer": ["repair", "shields"], "mechanic": ["repair"]}
_FIGHT_SKILLS = {
    "repair": r"(?:star(?:ship|fighter)|space transports?|capital ship) repair|^repair$",
    "piloting": r"(?:star(?:ship|fighter)|capital ship) pilot|space transports?(?! repair)|^pilot(?:ing)?\b",
    "gunnery": r"(?:starship|capital ship|^) ?gunnery",
    "shields": r"(?:starship|capital ship|^) ?shields",
    "astrogation": r"^(?:astrogation|navigation)",
}


def _serves(name: str, skill: str) -> bool:
    words = english(name)
    return bool(re.search(_FIGHT_SKILLS[skill], words, re.IGNORECASE)) and not re.search("(?i)repuls|vehic", words)


def _best(person: Person, skill: str, ship: str) -> DieCode | None:
    """Of its skills that could serve. `ship` is the ship's own words for its scale, its skill and its craft."""
    fitting = {name: code for name, code in person.skills.items() if _serves(name, skill)}

    def rank(name: str) -> tuple[bool, bool, bool, float]:
        base, _, special = (each.strip() for each in name.lower().replace("(", ":").rstrip(")").partition(":"))
        applies = not special or special.split()[0].rstrip("s") in ship
        return applies, ("capital" in base) == ("capital" in ship), bool(ship) and base in ship, fitting[name].mean

    best = max(fitting, key=rank, default=None)
    return fitting[best] if best and rank(best)[0] else None


def as_member(person: Person, remarks: Remarks, ship: str = "") -> dict[str, Any]:
    name = bare_name(person.name).title() if person.name.isupper() else bare_name(person.name)
    if not name:
        name = person.facts.get("type") or person.facts.get("template type") or "Unnamed character"
        remarks.warn("Name", f"A character has none, so it is {cited(name)}.")
    for words in person.unread[:3]:
        remarks.warn("Skills", f"{cited(words)} of {name} was not read as a skill. It is in the notes.")
    used = {skill: code for skill in _FIGHT_SKILLS if (code := _best(person, skill, ship.lower()))}
    others = {each: code for each, code in person.skills.items() if skill_name(each) not in _FIGHT_SKILLS}
    others = {skill_name(each): code for each, code in others.items()}
    if sum(_serves(each, "piloting") for each in person.skills) > 1 and "piloting" in used:
        remarks.derived.append(
            f"{name} pilots with {used['piloting']}, the {'one that fits' if ship else 'best'} of several skills."
        )
    points: dict[str, int] = {}
    for key, label, digits in (
        ("force_points", "force point", 2),
        ("force_points", "fate point", 2),
        ("character_points", "character point", 3),
    ):
        written = person.facts.get(f"{label}s") or person.facts.get(label) or ""
        points |= {key: int(found[0])} if (found := re.match(f"[0-9]{{1,{digits}}}(?![0-9])", written)) else {}
    return {"name": name[:LONGEST_NAME], **person.attributes, **used, "skills": others or None, **points}


def notes_on(person: Person) -> str:
    kept = {
        label: value for label, value in person.facts.items() if not re.match("(force|character|fate) point", label)
    }
    return "\n".join([*(f"{label.capitalize()}: {value}" for label, value in kept.items() if value), *person.remarks])


def read_person(person: Person) -> Reading:
    remarks = Remarks()
    fields = as_member(person, remarks)
    try:
        member = CrewMember.model_validate(fields)
    except ValidationError as invalid:
        return Reading(
            None, error=f"{first_fault(invalid)} {quoted(fields['name'])} was not read.", source=person.source
        )
    warnings, derived = tuple(remarks.warnings), tuple(remarks.derived)
    return Reading(
        None, warnings, derived, name=member.name, source=person.source, person=member, notes=notes_on(person)
    )


def crewed(stock: list[dict[str, Any]], people: list[Person], ship: str, remarks: Remarks) -> list[dict[str, Any]]:
    """The people take the stock crew's places: the pilot's first, and then by their role or the guns."""
    members: list[dict[str, Any]] = [as_member(person, remarks, ship) | {"stations": []} for person in people]
    roles = {id(member): person.role for member, person in zip(members, people, strict=True)}

    def flies(member: dict[str, Any]) -> tuple[int, float]:
        role = roles[id(member)]
        code = member.get("piloting") or member.get("mechanical") or DieCode()
        return 1 if role == "pilot" else -1 if role in ("gunner", *_ROLE_STATIONS) else 0, code.mean

    seats = [dict(each) for each in stock]
    pilot = max(members, key=flies)
    if flies(pilot)[0] >= 0:
        pilot["stations"], seats[0]["stations"] = seats[0]["stations"], []
    for member in members:
        holders = [*seats, *members]
        guns = [each for each in holders if set(each["stations"]) - set(STATIONS)]
        wanted = _ROLE_STATIONS.get(roles[id(member)])
        if member["stations"]:
            continue
        if not wanted and (
            free := next(
                (each for each in guns if "pilot" not in each["stations"] and any(each is seat for seat in seats)), None
            )
        ):
            member["stations"], free["stations"] = free["stations"], []
            continue
        is_gunner = roles[id(member)] == "gunner" and guns
        wanted = wanted or (
            [each for each in guns[0]["stations"] if each not in STATIONS] if is_gunner else ["shields"]
        )
        for holder in guns[:1] if is_gunner else holders:
            holder["stations"] = [each for each in holder["stations"] if each not in wanted]
        member["stations"] = wanted
    names: set[str] = set()
    crew = [*members, *(each for each in seats if each["stations"])]
    for member in crew:
        member["name"] = free_name(member["name"], names, reserved=())
    for member, person in zip(members, people, strict=True):
        remarks.derived.append(f"{member['name']} is in its crew, at {listed(member['stations'])}.")
        remarks.note(member["name"], notes_on(person).replace("\n", "; "))
    return crew
