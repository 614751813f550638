"""A page's fields divided among its ships."""

import re
from collections.abc import Iterator
from itertools import takewhile

from starcombat_tui.statblocks.labels import LabelledText
from starcombat_tui.statblocks.sorting import Block, Sorter
from starcombat_tui.statblocks.titles import split_prose, split_title
from starcombat_tui.statblocks.vocabulary import HEADS, PROSE, SHARED, SHIP_FIGURES, WEAPON_FIGURES, WEAPON_ONLY

_OPENERS = HEADS | SHIP_FIGURES | {"scale", "length", "space", "crew", "crew skill", "shields"}
_FIRST_LINES = SHIP_FIGURES | {"type", "scale", "length", "skill", "crew", "crew skill", "space", "move"}
_IN_GAME_TERMS = SHIP_FIGURES | {"scale", "skill", "crew skill", "space"}
"""A wiki's infobox names its ship too, and has none of these."""
_CARRIED = re.compile(r"\b(?:pods?|lifeboats?|drones?|probes?|carried)\b", re.IGNORECASE)
_VARIANT = re.compile(r"varia[nt]|as above|same as|identical|except|following changes|upgrade|modification", re.I)


def find_blocks(fields: list[LabelledText]) -> list[Block]:
    ships: list[tuple[Block, list[LabelledText]]] = []
    is_armed = False
    for lead, own in _by_ship(fields):
        keys = {each.key for each in own}
        has_figures = bool(keys & (SHIP_FIGURES | {"space"}))
        is_whole = "hull" in keys and bool(keys & {"space", "speed", "move"})
        is_ship = is_whole or (has_figures and (not ships or (keys & HEADS and len(keys) > 4))) or _is_cut(lead, keys)
        if is_ship and not (ships and _is_appendix(lead, keys, ships[-1][0].after or ships[-1][1])):
            ships.append((Block(lead, start=own[0].start), own))
            is_armed = False
        elif ships and (is_armed or lead or keys & HEADS):
            ships[-1][0].after += [LabelledText("other", "", lead), *own]
        elif ships:
            # A line that was given twice, and not a second ship.
            ships[-1][1].extend(own)
        is_armed = is_armed or bool(keys & WEAPON_FIGURES)
    return [Sorter(block).sorted(own) for block, own in ships]


def _is_cut(lead: str, keys: set[str]) -> bool:
    """It begins as a ship's block does, and stops short. A variant lists only what it changes."""
    if "damage" in keys and not keys & (SHIP_FIGURES | {"craft", "length", "space"}):
        # A weapon with a block of its own.
        return False
    is_named = bool(keys & {"craft", "name", "row"}) or (bool(keys & HEADS) and "scale" in keys)
    return is_named and bool(keys & _FIRST_LINES) and not _VARIANT.search(lead[-80:])


def _is_appendix(lead: str, keys: set[str], before: list[LabelledText]) -> bool:
    """A variant's few changes, or a vehicle that is carried, are not another ship."""
    if keys & HEADS or keys >= {"scale", "maneuverability"}:
        return False
    above = " ".join(f"{each.label} {each.value[-200:]}" for each in before[-3:] if each.key in PROSE)
    is_craft = bool(_CARRIED.search(f"{above} {lead}")) and "maneuverability" not in keys
    return is_craft or not keys & {"space", "speed"} or bool(_VARIANT.search(f"{above} {lead}"))


def _by_ship(fields: list[LabelledText]) -> Iterator[tuple[str, list[LabelledText]]]:
    next_figure = _next_of(fields, SHIP_FIGURES | WEAPON_FIGURES)
    next_unshared = _next_of(fields, {each.key for each in fields} - SHARED)
    first = next((number for number, each in enumerate(fields) if each.key in _OPENERS), len(fields))
    lead = _lead(fields[:first])
    own = [each for each in fields[:first] if each.key == "ship fact"]
    seen: set[str] = set()
    in_weapon = False
    for number in range(first, len(fields)):
        key = fields[number].key
        if key in HEADS:
            opens = "hull" in seen or (key in seen and (key in ("name", "row", "craft") or bool(seen & _IN_GAME_TERMS)))
            # Two Craft lines together are a slip for Craft and Type, unless a heading comes between them.
            opens = opens and (seen != {"craft"} or "\n" in own[-1].value.strip())
            opens = opens and (key in seen or next_figure[number] != "" or key != "name")
            opens = opens and (next_figure[number] not in WEAPON_FIGURES or _heads_its_own_block(fields, number))
        else:
            opens = key in seen and "hull" in seen and key in _OPENERS and next_figure[number] in SHIP_FIGURES
            opens = opens and next_unshared[number] not in HEADS | WEAPON_ONLY | PROSE and not in_weapon
        if opens:
            next_lead = _take_lead(own)
            yield lead, own
            lead, own, seen = next_lead, [], set()
        own.append(fields[number])
        seen.add(key)
        # A missile may have a speed and a hull of its own, between its arc and its damage.
        in_weapon = not opens and (key == "arc" or (in_weapon and key != "damage"))
    yield lead, own


def _heads_its_own_block(fields: list[LabelledText], number: int) -> bool:
    """A pistol's or a gun tower's. A ship's weapon may have a model too, but has an arc and no price."""
    ahead = list(takewhile(lambda each: each.key != "damage", fields[number : number + 16]))
    keys, labels = {each.key for each in ahead}, {each.label.lower() for each in ahead}
    is_described = keys >= {"model", "type"} or bool(labels & {"cost", "availability"})
    behind = takewhile(lambda each: each.key != "damage", reversed(fields[max(0, number - 8) : number]))
    return is_described and "arc" not in keys and not any(each.key in WEAPON_ONLY for each in behind)


def _next_of(fields: list[LabelledText], keys: frozenset[str] | set[str]) -> list[str]:
    """For each field, the first of these keys from there on."""
    ahead = [""]
    for each in reversed(fields):
        ahead.append(each.key if each.key in keys else ahead[-1])
    return ahead[:0:-1]


def _lead(fields: list[LabelledText]) -> str:
    kept = [each for each in fields if each.key != "ship fact"]
    return "\n".join(f"{each.label}: {each.value}" if each.label else each.value for each in kept)


def _take_lead(own: list[LabelledText]) -> str:
    """The next ship's heading is the end of this one's last field."""
    last = own[-1]
    value, rest = split_prose(last.value)
    if not rest:
        last.value, heading = split_title(value)
        return heading
    between, _, heading = rest.rpartition("\n")
    if heading.endswith(".") or len(heading) > 80:
        return ""
    last.value = f"{value}\n{between}"
    return heading
