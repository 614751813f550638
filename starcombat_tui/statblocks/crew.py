"""A block's crew line and skills as people at stations, in the way that the bundled ships are crewed."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import Any, NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.forms import MOST_ENTRIES
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.rules.d6.sheet import STATIONS, STOCK_SKILL
from starcombat_tui.statblocks.figures import CODE, found_code
from starcombat_tui.statblocks.reading import Remarks, cited
from starcombat_tui.words import listed

MOST_GUNNERS = MOST_ENTRIES - 3
"""Leaves seats for a pilot, a shield operator and an astromech."""
ASTROMECH_REPAIR = DieCode(7)

_LONGEST_SKILL = 200
_STATION_SKILLS = dict(zip(STATIONS, ("piloting", "shields", "astrogation", "repair"), strict=True))
_SKILL_WORDS = {
    "repair": r"repair",
    "gunnery": r"gun+[ae]r|weapons|vehicle blaster|blaster artillery",
    "shields": r"sh[ie]{2}ld",
    "astrogation": r"astro?g|navigat",
    "piloting": r"pilot|transport|(?:walker|lift|swoop|vehicle|speeder) op|^\W*starfighters?\W*$",
    "sensors": r"sensor",
    "communications": r"communica",
}
_ALL = re.compile(r"\b(?:all|every\w*|others?)\b", re.IGNORECASE)
_SPELLED = ("gunnery", "shields", "astrogation", "piloting", "transports", "sensors")
_GLUED = re.compile(r"(?<=[a-z]{3})\.?(?=[0-9]{1,2}D)")
_WITHOUT_D = re.compile(r"(?:(?<=gunnery)|(?<=shields)|(?<=piloting)|(?<=transports)):? ([1-9])(\+[12])?(?=[,;]|\.?$)")
_LOOSE_FIGURE = re.compile(r"^ ?[-+=]? ?[0-9](?![0-9]| ?[a-zA-Z])")
_OTHER_SKILL = re.compile(r"blaster|dodge|brawl|melee|command|tactics|search|program|first aid|survival", re.I)


class Muster(NamedTuple):
    """What a block says of its people."""

    skills: str | None
    has_gunners: bool
    has_astromech: bool
    backseat: tuple[str, ...] = ()
    """In a two-seater, the weapons that are not the pilot's."""
    gunneries: tuple[str | DieCode, ...] = ()
    """For each weapon: the name of its skill, or the gunner's code."""


def read_crew(muster: Muster, ship: dict[str, Any], remarks: Remarks) -> list[dict[str, Any]]:
    given, gunneries = _skills(muster.skills or "", ship["scale"] == "capital", remarks)
    weapons = ship["weapons"]
    used = {"piloting": True, "gunnery": bool(weapons), "shields": bool(ship["shields"])}
    if missing := [skill for skill, is_used in used.items() if is_used and skill not in given]:
        remarks.absent("Crew skill", f"No code is given for {listed(missing, 'or')}, so the crew has {STOCK_SKILL}.")
    stock = [skill for skill in SKILLS if skill not in (*given, *missing)]
    if stock := [skill for skill in stock if skill != "repair" or not muster.has_astromech]:
        remarks.derived.append(f"The crew has the stock {STOCK_SKILL} in {listed(stock)}.")

    by_weapon = {
        weapon["name"]: skill if isinstance(skill, DieCode) else gunneries.get(_gunnery_for(weapon, ship, skill))
        for weapon, skill in zip(weapons, muster.gunneries, strict=True)
    }

    def person(name: str, stations: list[str]) -> dict[str, Any]:
        skills = [_STATION_SKILLS.get(station, "gunnery") for station in stations]
        codes = {skill: given.get(skill, STOCK_SKILL) for skill in skills}
        own = next((by_weapon[station] for station in stations if station in by_weapon), None)
        return {"name": name, "stations": stations} | codes | ({"gunnery": own} if own else {})

    names = [weapon["name"] for weapon in weapons]
    navigator, repair = ([], []) if muster.has_astromech else (["navigator"], ["repair"])
    if muster.backseat and ship["scale"] != "capital":
        own = [name for name in names if name not in muster.backseat]
        crew = [person("Pilot", ["pilot", "shields", *navigator, *repair, *own]), person("Gunner", [*muster.backseat])]
        remarks.derived.append(f"The gunner has {listed(muster.backseat)}, and the pilot the rest.")
    elif ship["scale"] == "capital" or (muster.has_gunners and weapons):
        crew = [person("Pilot", ["pilot", *navigator]), person("Shield operator", ["shields", *repair])]
        crew += [person(name, [weapon]) for name, weapon in _gunners(ship, remarks)]
        remarks.derived.append("The crew is a pilot, a shield operator, and a gunner for each weapon.")
    else:
        crew = [person("Pilot", ["pilot", "shields", *navigator, *repair, *names])]
        remarks.derived.append("The block lists no gunners, so the pilot has the shields and every weapon.")
    crew[0]["skills"] = {skill: code for skill, code in given.items() if skill not in SKILLS} or None
    if muster.has_astromech:
        crew.append(person("Astromech", ["navigator", "repair"]) | {"repair": ASTROMECH_REPAIR})
        remarks.derived.append(f"The astromech navigates, and has the stock {ASTROMECH_REPAIR} in repair.")
    return crew


def _branch(words: str) -> str:
    """Of the skills that one station may have."""
    return next((name for name in ("missile", "artillery", "vehicle", "capit") if name in words.lower()), "starship")


def _gunnery_for(weapon: dict[str, Any], ship: dict[str, Any], skill: str) -> str:
    """By the weapon's own Skill line, or else by its scale."""
    return _branch(skill) if _named(skill) == ["gunnery"] else _branch(weapon["scale"] or ship["scale"])


def _gunners(ship: dict[str, Any], remarks: Remarks) -> list[tuple[str, str]]:
    """A capital ship's battery is one roll. On a smaller ship each mount needs its own gunner."""
    weapons = ship["weapons"]
    if ship["scale"] == "capital":
        return [(f"{weapon['name']} crew", weapon["name"]) for weapon in weapons]
    seats: list[str] = []
    for number, weapon in enumerate(weapons, 1):
        manned = min(weapon["count"], MOST_GUNNERS - len(seats) - (len(weapons) - number))
        if manned < weapon["count"]:
            remarks.about(weapon["name"]).warn(
                "Crew", f"Only {manned} have gunners: the limit is {MOST_ENTRIES} aboard."
            )
        seats += [weapon["name"]] * manned
    return [(f"Gunner {number}" if len(seats) > 1 else "Gunner", name) for number, name in enumerate(seats, 1)]


@lru_cache(maxsize=4096)
def _respelled(word: str) -> str:
    return next(iter(get_close_matches(word.lower(), _SPELLED, n=1, cutoff=0.84)), word)


def _fit(words: str, is_capital: bool) -> int:
    """A block may give two skills for one station: a carrier its fighter pilots', a bomber missile weapons."""
    if re.search("missile|vehicle|repulsor|artillery", words, re.IGNORECASE):
        return -1 if "missile" in words.lower() else 0
    return 2 if bool(re.search("cap[it]{2}[ao]l", words, re.IGNORECASE)) == is_capital else 1


def _named(words: str) -> list[str]:
    words = re.sub(r"\b[A-Za-z]{5,12}\b", lambda word: _respelled(word[0]), words[-_LONGEST_SKILL:])
    named = [skill for skill, pattern in _SKILL_WORDS.items() if re.search(pattern, words, re.IGNORECASE)]
    # In "space transports repair" or "gunnery: missile weapons" the later words only narrow one skill.
    return named if re.search(r"\band\b|[,/&]", words.strip(" ,;")) else named[:1]


def _skills(text: str, is_capital: bool, remarks: Remarks) -> tuple[dict[str, DieCode], dict[str, DieCode]]:
    """The crew's, and each branch of gunnery that is given."""
    spaced = _GLUED.sub(" ", text)
    spelled = _WITHOUT_D.sub(r" \1D\2", spaced)
    codes = list(CODE.finditer(spelled))
    edges = [0, *(edge for found in codes for edge in found.span()), len(spelled)]
    between = [spelled[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
    # Skills come before their codes ("gunnery 4D") unless the line starts with a code ("4D gunnery").
    trailing = bool(codes) and not _named(between[0]) and bool(_named(between[-1]))
    skills: dict[str, DieCode] = {}
    gunneries: dict[str, DieCode] = {}
    general = None
    fits: dict[str, int] = {}
    is_plain = (bool(codes) or not text) and spelled == spaced and not any(map(_LOOSE_FIGURE.match, between[1:]))
    for number, found in enumerate(codes):
        try:
            code = found_code(found)
        except Refusal as refusal:
            raise Refusal(f"Crew skill: {refusal}") from None
        words = between[number + trailing]
        named = _named(words)
        is_general = _ALL.search(words + between[-1]) or not (skills or _OTHER_SKILL.search(words))
        if not named and general is None and is_general:
            general = code
        elif not named:
            # A skill that no station uses is no doubt, if it is known to be one.
            is_plain = is_plain and bool(_OTHER_SKILL.search(words))
            remarks.note("Crew skill", text)
        elif any(fits.get(skill) == _fit(words, is_capital) and skills[skill] != code for skill in named):
            is_plain = False
        elif any(skill in skills for skill in named):
            remarks.note("Crew skill", text)
        if "gunnery" in named:
            gunneries.setdefault(_branch(words), code)
        for skill in named:
            if (fit := _fit(words, is_capital)) > fits.get(skill, -2):
                skills[skill], fits[skill] = code, fit
    if general is not None:
        skills = dict.fromkeys(SKILLS, general) | skills
    if not is_plain and skills:
        taken = [f"{skill} {code}" for skill, code in skills.items()]
        shown = f"{general} in everything" if set(skills.values()) == {general} else listed(taken)
        remarks.warn("Crew skill", f"{cited(text)} was read as {shown}. The full text is in the notes.")
    if not is_plain or "(" in text:
        remarks.note("Crew skill", text)
    return skills, gunneries
