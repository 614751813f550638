"""One ship's fields sorted into its own, each weapon's, and what only follows it on the page."""

import re
from collections import deque
from dataclasses import dataclass, field, replace
from itertools import pairwise

from starcombat_tui.dice.code import DieCode
from starcombat_tui.statblocks.characters import MARK
from starcombat_tui.statblocks.figures import CODE
from starcombat_tui.statblocks.labels import LabelledText
from starcombat_tui.statblocks.mounts import COUNT
from starcombat_tui.statblocks.people import Person
from starcombat_tui.statblocks.plain import flat
from starcombat_tui.statblocks.titles import WEAPON_NOUN, one_line, split_title
from starcombat_tui.statblocks.vocabulary import HEADS, PROSE, SHARED, WEAPON_FIGURES, WEAPON_ONLY

_ASIDES = HEADS | {"note", "other", "rating", "move"}
_OPTION = re.compile(r"optional|replace|instead|variant|some (?:model|version|ship)|^\W*or\W*$", re.I | re.M)
_MORE_WEAPONS = re.compile(
    r"cont|scale|second|tertiary|addition|auxiliary|defen[cs]|conceal|hidden|other|more|"
    r"^(?:dorsal|ventral|turret|rear|aft|port|starboard|heavy|light|missile|ion|anti-\w+) \w+$",
    re.IGNORECASE,
)
_FIT = re.compile(
    rf"^[{MARK} (-]{{0,4}}(or|(?:[\w/-]+ ){{0,3}}"
    r"(?:load-?out|config(?:uration)?|(?:re)?fit|package|variant|version|option(?= \w))"
    r"(?: [\w#-]{1,12})?(?: \([^()\n]{1,40}\))?)[:) .-]{0,4}\n",
    re.IGNORECASE | re.MULTILINE,
)
_LONGEST_NOTE = 2000
_HEXES = re.compile(r"[0-9]-[0-9]{1,2}/[0-9]{1,2}/[0-9]{1,3}")
_MANY = frozenset({"weapon fact", "note", "other"})
"""Keys that stand for many labels, and so may repeat."""


@dataclass
class WeaponBlock:
    title: str
    fields: list[LabelledText] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)
    is_option: bool = False
    """Whether the words around its name offer it in place of another, or on some ships only."""
    gunnery: DieCode | None = None
    """The skill of whoever fires it, where the source gives that for each weapon."""
    fit: str = ""
    """The heading of the loadout that it starts, or the "or" before it."""
    above: str = ""
    """The lines between the last figure and its name."""
    follows_prose: bool = False
    follows_label: bool = False
    """Whether its name comes straight after a colon, on the same line."""


@dataclass
class Block:
    lead: str = ""
    """The text above it, which may end with its name."""
    fields: list[LabelledText] = field(default_factory=list)
    weapons: list[WeaponBlock] = field(default_factory=list)
    after: list[LabelledText] = field(default_factory=list)
    """What follows it on the page: a capsule, or variants whose figures are not this ship's."""
    other_weapons: list[LabelledText] = field(default_factory=list)
    """From a second list on: another ship's, or another way to arm this one."""
    start: int = 0
    people: list[Person] = field(default_factory=list)


class Sorter:
    def __init__(self, block: Block) -> None:
        self.block = block
        self.keys: set[str] = set()
        self.weapon: WeaponBlock | None = None
        self.under_weapons = False
        self.closed = False
        self.fit = ""
        self.recent = deque([LabelledText("", "", "")], maxlen=4)

    def sorted(self, fields: list[LabelledText]) -> Block:
        for place, each in enumerate(fields):
            if self._starts_another_list(each):
                self.block.other_weapons = fields[place:]
                break
            if each.key in ("capsule", "footer") and "hull" in self.keys:
                self.closed = True
            elif each.key in ("weapons", "shields", "sensors") and each.key not in self.keys and each.opens_line:
                self.closed = self.closed and bool(self.block.weapons)
            self._correct_label(each)
            if self._is_part_of_a_note(each):
                self.recent[-1].value += f" {each.label}: {each.value}"
                continue
            if self.closed:
                self.block.after.append(each)
            elif self._completes(self.recent[-1], each):
                self.recent[-1].value = each.value
                continue
            elif self._is_weapons(each):
                self._arm(each)
            else:
                self.block.fields.append(each)
                self.keys.add(each.key)
                self.under_weapons = each.key == "weapons" or (self.under_weapons and each.key in PROSE)
                self.weapon = None
            self.recent.append(each)
        return self.block

    def _starts_another_list(self, each: LabelledText) -> bool:
        if not (self.block.weapons and each.key in self.keys and "damage" in self.block.weapons[-1].keys):
            return False
        if each.key in ("sensors", "shields"):
            # A ship has these once, though a missile may have its own.
            return each.opens_line and (each.key == "sensors" or self.closed or "\n" in self.recent[-1].value.strip())
        return each.key == "weapons" and each.label.lower() != "weapon" and not _MORE_WEAPONS.search(each.label)

    def _correct_label(self, each: LabelledText) -> None:
        """A line copied from its neighbour may keep that one's label. Its value shows what it is."""
        if self.weapon is None:
            return
        value = each.value.strip()[:40]
        if each.key == "arc" and "arc" in self.weapon.keys and "fire control" not in self.weapon.keys:
            each.key = "fire control" if CODE.fullmatch(value) else each.key
        elif each.key == "weapon fact" and self.recent[-1].key == "weapon fact" and "range" not in self.weapon.keys:
            last = self.recent[-1]
            if last.label == each.label and "range" in last.label.lower() and _HEXES.fullmatch(last.value.strip()):
                last.key = "range"
                self.weapon.keys.add("range")

    def _is_part_of_a_note(self, each: LabelledText) -> bool:
        """A note may give other figures for the weapon above it. The next weapon would have a name, or an arc."""
        last = self.recent[-1]
        if last.key != "note" or each.key not in ("fire control", "damage", "range") or not self.block.weapons:
            return False
        if not {each.key, "damage"} <= self.block.weapons[-1].keys or len(last.value) > _LONGEST_NOTE:
            return False
        above, _, line = last.value.rpartition("\n")
        has_heading = each.opens_line and bool(above) and not line.endswith((".", ":", ","))
        return not has_heading or (above.endswith(":") and not _is_named(line.lstrip(MARK)))

    def _completes(self, last: LabelledText, each: LabelledText) -> bool:
        """A heading may have its figure on the next line, under a label of its own."""
        pairs = (("shields", "rating"), ("hull", "rating"), ("maneuverability", "space"))
        if last.key == "hyperdrive" and each.label.lower() in ("primary", "main", "multiplier", "class", "rating"):
            return not flat(last.value)
        if (last.key, each.key) == ("range", "space"):
            return not flat(last.value)
        return (last.key, each.key) in pairs and not flat(last.value) and bool(CODE.match(each.value.strip()))

    def _is_weapons(self, each: LabelledText) -> bool:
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
        if self.weapon is None:
            return False
        # A missile may have a speed, a length and a hull of its own.
        is_unfinished = "damage" not in self.weapon.keys and each.key != "weapons"
        return each.key in _ASIDES or (is_unfinished and each.key in self.keys)

    def _arm(self, each: LabelledText) -> None:
        weapon = self.weapon
        if weapon is None or each.key in WEAPON_ONLY | SHARED:
            self._take_fit()
            holder, own, title = self._title()
            repeats = weapon is not None and each.key in weapon.keys and each.key not in _MANY
            if weapon and repeats and not _is_named(title) and self._is_restated(weapon, each, title):
                each.key = "second"
            elif weapon is None or repeats or self._names_a_weapon(title, each):
                holder.value = own
                is_option = _OPTION.search(f"{holder.label}\n{own[-80:]}\n{title[:200]}") and holder.key != "skill"
                weapon = self.weapon = WeaponBlock(one_line(title), is_option=bool(is_option))
                weapon.above, weapon.fit, self.fit = self._above(holder), self.fit, ""
                weapon.follows_prose = bool(self.block.weapons) and holder.key == "damage" and _has_prose(own)
                weapon.follows_label = holder.shares_line and own.endswith(":") and "\n" not in own
                self.block.weapons.append(weapon)
                self._adopt_asides(weapon, holder)
        assert weapon is not None
        weapon.fields.append(each)
        weapon.keys.add(each.key)

    def _take_fit(self) -> None:
        """From above a weapon's name, which it would otherwise be part of."""
        last = self.recent[-1]
        if found := _FIT.search(last.value, last.key != "weapons"):
            self.fit, last.value = found[1], last.value[: found.start()] + last.value[found.end() :]
        elif last.key == "other" and (found := _FIT.match(f"{last.label}\n")):
            self.fit = found[1]

    def _above(self, holder: LabelledText) -> str:
        """A heading such as Weapons has no value of its own, so the lines above that count too."""
        lines: list[str] = []
        for each in reversed(self.recent):
            if each is not holder and not lines:
                continue
            own, _, rest = each.value.partition("\n")
            is_heading = each.key in ("other", "weapons") and not own.strip()
            lines = [each.label if is_heading else "", rest, *lines]
            if not is_heading:
                break
        return "\n".join(filter(None, lines))

    def _is_restated(self, weapon: WeaponBlock, each: LabelledText, title: str) -> bool:
        """A second Damage line, for another range or another round, is a note on the same weapon."""
        if each.key == "arc":
            return "damage" not in weapon.keys and not title
        return "damage" not in weapon.keys or (not title and self.recent[-1].key in (each.key, "second"))

    def _title(self) -> tuple[LabelledText, str, str]:
        """The field that ends with a weapon's name, its own value, and the name. Asides may come between."""
        last = self.recent[-1]
        if last.key == "other" and _is_heading_with_name(last):
            return last, "", flat(last.value)
        if last.key == "other" and _is_name_with_colon(last):
            return last, "", f"{last.label} ({flat(last.value).strip('()')})".removesuffix(" ()")
        nearest = (last, *_split(last))
        for later, earlier in pairwise(reversed(self.recent)):
            if _is_named(nearest[2]) or later.key not in _ASIDES:
                break
            own, title = _split(earlier)
            if _is_named(title):
                return earlier, own, title
        return nearest

    def _adopt_asides(self, weapon: WeaponBlock, holder: LabelledText) -> None:
        while self.recent[-1] is not holder:
            aside = self.recent.pop()
            weapon.fields.insert(0, replace(aside, key="note"))
            aside.value = ""

    def _names_a_weapon(self, title: str, each: LabelledText) -> bool:
        """Whether a name stands before a field that the weapon in hand could still take."""
        assert self.weapon is not None
        if not title:
            return False
        if "damage" in self.weapon.keys and (each.key == "arc" or title.startswith(MARK)):
            return True
        is_done = "damage" in self.weapon.keys or each.key == "arc" or title.startswith(MARK)
        # A skill may end with a weapon's name: "Capital ship gunnery: Ion Cannon".
        is_skill = self.recent[-1].key == "skill" and "damage" not in self.weapon.keys
        return is_done and not is_skill and _is_named(title.lstrip(MARK))


def _split(each: LabelledText) -> tuple[str, str]:
    is_empty = each.key in PROSE and each.value.rfind("\n") == 0 and _is_named(each.value[1:])
    is_empty = is_empty or (each.key == "damage" and each.value.startswith(f"\n{MARK}") and not CODE.search(each.value))
    return split_title(each.value, has_own=each.key not in ("weapons", "sensors") and not is_empty)


def _has_prose(value: str) -> bool:
    """Under a heading of its own, as the next entry in a book would be."""
    _, heading, *rest = [*value.strip().split("\n"), ""]
    return 0 < len(heading) < 50 and heading[0] not in "*(" and not heading.endswith(".") and len(" ".join(rest)) > 80


def _is_named(title: str) -> bool:
    return title.startswith(MARK) or bool(COUNT.match(title) or WEAPON_NOUN.search(title))


def _is_heading_with_name(each: LabelledText) -> bool:
    """The label only says where the weapon is, or how it ranks: "Secondary: 3 Ion Cannons"."""
    value = each.value.strip()
    return "\n" not in value and bool(WEAPON_NOUN.search(value)) and not WEAPON_NOUN.search(each.label)


def _is_name_with_colon(each: LabelledText) -> bool:
    value = each.value.strip()
    is_remark = len(value) < 60 and "\n" not in value and not CODE.search(value)
    return not value or (is_remark and bool(WEAPON_NOUN.search(each.label)))
