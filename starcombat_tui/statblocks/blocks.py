"""Fields sorted into ships, and into each ship's weapons."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from starcombat_tui.statblocks.labels import Field
from starcombat_tui.statblocks.plain import MARK, flat
from starcombat_tui.statblocks.titles import WEAPON_NOUN, split_prose, split_title
from starcombat_tui.statblocks.vocabulary import HEADS, PROSE, SHARED, SHIP_FIGURES, WEAPON_FIGURES, WEAPON_ONLY

_OPENERS = HEADS | SHIP_FIGURES | {"scale", "length", "space", "crew", "shields"}
_MANY = frozenset({"weapon fact", "note", "other"})
"""Keys that stand for many labels, and so may repeat."""


@dataclass
class WeaponBlock:
    title: str
    fields: list[Field] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)


@dataclass
class Block:
    lead: str = ""
    """The text above it, which may end with its name."""
    fields: list[Field] = field(default_factory=list)
    weapons: list[WeaponBlock] = field(default_factory=list)
    after: list[Field] = field(default_factory=list)
    """What follows it on the page: a capsule, or variants whose figures are not this ship's."""


def find_blocks(fields: list[Field]) -> list[Block]:
    blocks: list[Block] = []
    for lead, own in _by_ship(fields):
        keys = {each.key for each in own}
        has_figures = bool(keys & (SHIP_FIGURES | {"space"}))
        is_whole = "hull" in keys and bool(keys & {"space", "speed", "move"})
        if is_whole or (has_figures and (not blocks or (keys & HEADS and len(keys) > 4))):
            blocks.append(_Sorter(Block(lead)).sorted(own))
        elif blocks:
            blocks[-1].after += [Field("other", "", lead), *own]
    return blocks


def _by_ship(fields: list[Field]) -> Iterator[tuple[str, list[Field]]]:
    next_figure = _next_of(fields, SHIP_FIGURES | WEAPON_FIGURES)
    next_unshared = _next_of(fields, {each.key for each in fields} - SHARED)
    first = next((number for number, each in enumerate(fields) if each.key in _OPENERS), len(fields))
    lead = _lead(fields[:first])
    own = [each for each in fields[:first] if each.key == "ship fact"]
    seen: set[str] = set()
    for number in range(first, len(fields)):
        key = fields[number].key
        if key in HEADS:
            opens = "hull" in seen or (key in seen and (key != "type" or bool(seen & SHIP_FIGURES)))
            opens = opens and (key in seen or next_figure[number] != "" or key != "name")
            opens = opens and next_figure[number] not in WEAPON_FIGURES
        else:
            opens = key in seen and "hull" in seen and key in _OPENERS and next_figure[number] in SHIP_FIGURES
            opens = opens and next_unshared[number] not in HEADS | WEAPON_ONLY | PROSE
        if opens:
            next_lead = _take_lead(own)
            yield lead, own
            lead, own, seen = next_lead, [], set()
        own.append(fields[number])
        seen.add(key)
    yield lead, own


def _next_of(fields: list[Field], keys: frozenset[str] | set[str]) -> list[str]:
    """For each field, the first of these keys from there on."""
    ahead = [""]
    for each in reversed(fields):
        ahead.append(each.key if each.key in keys else ahead[-1])
    return ahead[:0:-1]


def _lead(fields: list[Field]) -> str:
    kept = [each for each in fields if each.key != "ship fact"]
    return "\n".join(f"{each.label}: {each.value}" if each.label else each.value for each in kept)


def _take_lead(own: list[Field]) -> str:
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


class _Sorter:
    def __init__(self, block: Block) -> None:
        self.block = block
        self.keys: set[str] = set()
        self.weapon: WeaponBlock | None = None
        self.under_weapons = False
        self.closed = False
        self.previous = Field("", "", "")

    def sorted(self, fields: list[Field]) -> Block:
        for each in fields:
            if each.key in ("capsule", "footer") and "hull" in self.keys:
                self.closed = True
            elif each.key in ("weapons", "shields", "sensors") and each.key not in self.keys and each.opens_line:
                self.closed = self.closed and bool(self.block.weapons)
            if self.closed:
                self.block.after.append(each)
            elif each.key == "rating" and self.previous.key == "shields" and not flat(self.previous.value):
                self.previous.value = each.value
                continue
            elif self._is_weapons(each):
                self._arm(each)
            else:
                self.block.fields.append(each)
                self.keys.add(each.key)
                self.under_weapons = each.key == "weapons" or (self.under_weapons and each.key in PROSE)
                self.weapon = None
            self.previous = each
        return self.block

    def _is_weapons(self, each: Field) -> bool:
        armed = self.under_weapons or self.weapon is not None
        if each.key == "space":
            is_range = bool(re.match(r"[^/a-zA-Z(]{1,20}/", each.value.strip()[:30]))
            if is_weapons := (armed or "hull" in self.keys) and (is_range or (armed and "space" in self.keys)):
                each.key = "range"
            return is_weapons
        if each.key in SHARED:
            return armed or ("hull" in self.keys and each.key in self.keys)
        if each.key in WEAPON_ONLY:
            return armed or each.key in WEAPON_FIGURES
        # A missile may have a speed, a type and a hull of its own.
        is_aside = each.key in HEADS | {"note", "other", "rating", "move"} or (
            each.key in self.keys and each.key in ("speed", "hull", "maneuverability")
        )
        return self.weapon is not None and is_aside

    def _arm(self, each: Field) -> None:
        weapon, previous = self.weapon, self.previous
        if weapon is None or each.key in WEAPON_ONLY | SHARED:
            own, title = self._title()
            repeats = weapon is None or (each.key in weapon.keys and each.key not in _MANY)
            if repeats and weapon and not title and each.key != "arc" and previous.key == each.key:
                # A second Damage line, for another range or another round, is a note on the same weapon.
                each.key = "second"
            elif repeats or self._names_a_weapon(title, each):
                previous.value = own
                if previous.key == "other" and title.startswith(previous.label):
                    previous.label = ""
                weapon = self.weapon = WeaponBlock(flat(title))
                self.block.weapons.append(weapon)
        assert weapon is not None
        weapon.fields.append(each)
        weapon.keys.add(each.key)

    def _title(self) -> tuple[str, str]:
        previous = self.previous
        if previous.key == "other" and "\n" not in previous.value.strip() and _is_name_with_colon(previous):
            return "", f"{previous.label} {previous.value}"
        return split_title(previous.value, has_own=previous.key not in ("weapons", "sensors"))

    def _names_a_weapon(self, title: str, each: Field) -> bool:
        """Whether a name stands before a field that the weapon in hand could still take."""
        assert self.weapon is not None
        if not title:
            return False
        if "damage" in self.weapon.keys and (each.key == "arc" or title.startswith(MARK)):
            return True
        is_done = "damage" in self.weapon.keys or each.key == "arc" or title.startswith(MARK)
        return is_done and self.previous.key != "skill" and bool(WEAPON_NOUN.search(title))


def _is_name_with_colon(each: Field) -> bool:
    value = each.value.strip()
    return not value or (value.startswith("(") and bool(WEAPON_NOUN.search(each.label)))
