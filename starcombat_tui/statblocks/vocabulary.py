"""The labels of a stat block, under the spellings that writers give them."""

import re
from functools import cache, lru_cache

from starcombat_tui.statblocks.languages import LABELS, unaccented

# A label's key, and its spellings. Spaces, case and punctuation count for nothing.
_SPELLINGS = {
    "name": "name, ship name, vessel name, craft name, starship name, character name",
    "craft": "craft, craft type, craft model, spacecraft",
    "model": "model, class, ship class, designation",
    # Written by the table reader, for a row that has no column for its name.
    "row": "first column",
    "type": "type, ship type",
    "scale": "scale, weapon scale",
    "length": "length",
    "skill": "skill, skill used",
    "crew": "crew, gun crew",
    "crew skill": "crew skill, crew skills, typical crew skill, crew skill level, pilot skill, pilot skills",
    "gunners": "gunners, gunner",
    "skeleton": "skeleton, skeleton crew, minimum crew",
    "hyperdrive": "hyperdrive, hyperdrive multiplier, hyperdrive rating, hyperdrive class, hyperspace multiplier, "
    "hyper, interstellar drive, hyperdrive mult, hyperdrive modifier, main hyperdrive, "
    "primary hyperdrive, hyperdrive speed",
    "nav computer": "nav computer, nav com, nav comp, navicomputer, navigation computer, navicomp",
    "maneuverability": "maneuverability, maneuver, manoeuvre, maneuvering, space maneuverability, maneuverability code",
    "space": "space, space speed, space move, space movement, space units, move space, speed space",
    "speed": "speed, sublight speed, sublight, speed code",
    "move": "move, altitude range, cover",
    "atmosphere": "atmosphere, atmospheric, atmosphere speed, atmospheric speed, atmos",
    "hull": "hull, hull code, hull strength, hull rating, body strength, body, hull dice, hull toughness, toughness, "
    "hull armor, hull armour",
    "shields": "shields, shield, shield rating, shields rating, shield code, shielding, deflector shields, "
    "shield strength, shield dice, deflectors",
    "rating": "rating",
    "armor": "armor bonus",
    "sensors": "sensors, sensor",
    "sensor mode": "passive, scan, search, focus",
    "weapons": "weapons, weapon, armament, armaments, weaponry, weapon systems, weapons systems",
    "arc": "fire arc, fire arcs, arc, arcs, firing arc, firing arcs, fire ark, fire, arc of fire",
    "fire control": "fire control, fire con, fire ctrl, firing control, fc, control",
    "range": "space range, space ranges, range, ranges, range space, space atmosphere range, atmosphere space range",
    "damage": "damage, combined damage, dmg, dam, damage code",
    "ammo": "ammo, ammunition, payload, magazine, ammo capacity, ammo count, rounds carried, missiles carried, "
    "torpedoes carried",
    "count": "count, quantity, qty",
    "fire rate": "fire rate, rate of fire, rof",
    "linked": "fire linked, linked",
    "weapon fact": "atmosphere range, atmospheric range, atmosphere ranges, atmos range, atm range, "
    "range atmosphere, "
    "orbital range, surface range, ground range, underwater range, blast radius, "
    "blast range, missile speed, torpedo speed, stun damage, effect",
    "ship fact": "affiliation, era, source, sources, manufacturer, passengers, troops, prisoners, cargo, "
    "cargo capacity, cargo space, hangar space, storage space, consumables, hyperdrive backup, backup hyperdrive, "
    "backup, backup hyperdrive multiplier, hyperdrive backup multiplier, hyperdrive multiplier backup, "
    "backup multiplier, backup shields, reserve shields, shield backup, emergency shields, auxiliary shields, "
    "atmosphere maneuverability, atmospheric maneuverability, sensor range, width, height, diameter, wingspan, "
    "complement, starship complement, starfighter complement, fighter complement, ship complement, "
    "ground complement, vehicle complement, ships carried, carried craft, support craft, onboard craft, "
    "auxiliary craft, carried vessels, ship module",
    "note": "note, notes, game notes, game note, special, description, cost, availability, special equipment, "
    "special features, equipment",
    "capsule": "capsule, background, history, variants, variant, variations, optional weapons, options, "
    "modifications, upgrades, behind the scenes",
    "footer": "category, categories, retrieved from, navigation menu, see also, references, external links",
}

HEADS = frozenset({"name", "craft", "model", "type", "row"})
SHIP_FIGURES = frozenset({"hull", "maneuverability", "speed", "hyperdrive"})
WEAPON_FIGURES = frozenset({"arc", "fire control", "damage"})
WEAPON_ONLY = WEAPON_FIGURES | {"range", "ammo", "count", "linked", "fire rate", "weapon fact"}
SHARED = frozenset({"scale", "crew", "skill", "space", "atmosphere", "gunners"})
"""What a ship and a weapon both have."""
PROSE = frozenset({"note", "capsule", "footer", "other"})

KEYS = {spelling: key for key, spellings in _SPELLINGS.items() for spelling in spellings.split(", ")}
_ENGLISH = {spelling.replace(" ", ""): key for spelling, key in KEYS.items()}
_FOREIGN = {
    unaccented(each).replace(" ", ""): key for key, spellings in LABELS.items() for each in spellings.split(", ")
}
_EXACT = _FOREIGN | _ENGLISH
_MANEUVERABILITY = re.compile("m[ae]n[aeiou]{0,4}[vr][a-z]{0,5}b[a-z]{0,5}t[a-z]?y")
# Real words that are one slip from a label.
_NOT_SLIPS = re.compile(
    "[dg]raft|spare|spice|pl?ace|crate|mount|sale|scales?d|[ks]ill|still|skull|spend|ranger|rage|modes?|screw"
)
_ONLY_EXACT = ("class", "hyper", "toughness")
_TWO_FIELDS = re.compile(
    "(?:craft|ship|vessel|starship)(?:type|model|name)|weaponscale|pilotskills?|(?:move|speed|range)space|"
    "space(?:speed|move|maneuverability|craft)|atmospheremaneuverability|rangeatmosphere|guncrew"
)


def _letters(words: str) -> str:
    return re.sub("[^a-z]", "", unaccented(words).lower())


def key_of(words: str) -> str | None:
    return _EXACT.get(_letters(words))


def is_foreign(label: str) -> bool:
    return _letters(label) in _FOREIGN and _letters(label) not in _ENGLISH


def is_two_fields(words: str) -> bool:
    """Whether, in mid-line, these are likelier the end of one value and then a label: Assault Craft, Type."""
    return bool(_TWO_FIELDS.fullmatch(_letters(words)))


def _shortened(word: str) -> list[str]:
    return [word, *(word[:place] + word[place + 1 :] for place in range(len(word)))]


@cache
def _near() -> dict[str, str]:
    """Two words are a slip apart if dropping a letter from either or both makes them equal."""
    words = [word for word, key in _ENGLISH.items() if len(word) > 4 and key not in PROSE and word not in _ONLY_EXACT]
    return {short: _EXACT[word] for word in reversed(words) for short in _shortened(word)}


@lru_cache(maxsize=4096)
def misspelt_key(words: str) -> str | None:
    word = _letters(words)
    if _MANEUVERABILITY.fullmatch(word):
        return "maneuverability"
    if word in ("hul", "hulll", "hulls"):
        return "hull"
    if len(word) < 4 or _NOT_SLIPS.fullmatch(word):
        return None
    return next((_near()[short] for short in _shortened(word) if short in _near()), None)
