"""A unit's weapons: how they are written, and the order in which they roll."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from starcombat_tui.engine.forms import MOST_ENTRIES, as_name
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import folded, listed, quoted, runs

GATLING = "gatling"
GATLING_SHOTS = 4
# In their order of rolling, each with the least that it does from range 0 up.
LEAST_DAMAGE = {
    "phaser-4": (15, 15, 15, 15, 10, 10),
    "phaser-1": (4, 4, 3, 3, 2, 2),
    "phaser-2": (5, 3, 3, 3, 0, 0),
    "phaser-3": (3, 3, 1, 0, 0, 0),
}

_PHASER = re.compile(r"(?:(?:phaser|ph|p)[ -]?([1-4g]|iv|i{1,3})|gat(?:ling)?(?: phaser)?)s?(?![^\s:#])", re.I)
_ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}
_MOUNTS = re.compile(r"#?(?:([0-9]{1,3})(?:[-–]#?([0-9]{1,3}))?|([a-zA-Z])(?:[-–]([a-zA-Z]))?)")
_TWO_DICE = re.compile(r"hellbore|\bppds?\b|plasmatic")


@dataclass(frozen=True, slots=True)
class Weapon:
    kind: str
    mount: str
    """A letter, or a phaser's number."""

    def __str__(self) -> str:
        return f"{self.kind} {'#' * self.mount.isdigit()}{self.mount}"

    @property
    def table(self) -> str:
        """The kind that it counts as."""
        return "phaser-3" if self.kind == GATLING else self.kind

    @property
    def order(self) -> tuple[int, int]:
        if self.mount.isalpha():
            return 0, ord(self.mount)
        return 1 + list(LEAST_DAMAGE).index(self.table), int(self.mount)

    @property
    def dice(self) -> int:
        return 2 if _TWO_DICE.search(folded(self.kind)) else 1

    @property
    def shots(self) -> int:
        """In one impulse."""
        return GATLING_SHOTS if self.kind == GATLING else 1

    def least(self, distance: int) -> int | None:
        figures = LEAST_DAMAGE.get(self.table, ())
        return figures[distance] if distance < len(figures) else None


def kind_of(words: str) -> str:
    """A phaser's kind in its one spelling. Any other weapon keeps the name that it was given."""
    if found := _PHASER.fullmatch(words.strip()):
        grade = (found[1] or "g").lower()
        return GATLING if grade == "g" else f"phaser-{_ROMAN.get(grade, grade)}"
    if re.match(r"ph(?:asers?)?(?![a-z])", words.strip(), re.I):
        raise Refusal(f"{quoted(words)} is not a kind of phaser. Write phaser-1, -2, -3, -4 or gatling.")
    return as_name(words)


def same_kind(one: str, other: str) -> bool:
    return folded(one).removesuffix("s") == folded(other).removesuffix("s")


def _mounts(word: str) -> list[str]:
    """Of 7, 1-6, A or A-D. Empty if it is none of those."""
    if not (found := _MOUNTS.fullmatch(word)):
        return []
    if found[1]:
        return [str(number) for number in range(int(found[1]), int(found[2] or found[1]) + 1)]
    return [chr(code) for code in range(ord(found[3].upper()), ord((found[4] or found[3]).upper()) + 1)]


def read_weapons(text: str) -> tuple[Weapon, ...]:
    """From "photon A-D, phaser-1 1-6, phaser-3 7, 8", in their order of rolling."""
    weapons: dict[tuple[int, int], Weapon] = {}
    kind = ""
    for piece in filter(None, map(str.strip, re.split("[,;]", text))):
        phaser = _PHASER.match(piece)
        words = piece[phaser.end() if phaser else 0 :].replace(":", " ").split()
        mounts: list[str] = []
        while words and _mounts(words[-1]) and len(mounts) <= MOST_ENTRIES:
            mounts += _mounts(words.pop())
        if not mounts or (phaser and words) or not (phaser or words or kind):
            raise Refusal(
                f"{quoted(piece)} should be a kind and its letters or numbers, like photon A-D or phaser-1 1-6."
            )
        kind = kind_of(phaser[0] if phaser else " ".join(words)) if phaser or words else kind
        for mount in mounts:
            weapon = Weapon(kind, mount)
            if mount.isdigit() and weapon.table not in LEAST_DAMAGE:
                raise Refusal(f"Heavy weapons roll by letter. Give the {kind} a letter in place of {mount}.")
            if weapons.setdefault(weapon.order, weapon) is not weapon:
                raise Refusal(f"{weapons[weapon.order]} and {weapon} would have one place in the order of rolling.")
        if len(weapons) > MOST_ENTRIES:
            raise Refusal(f"This is past the limit of {MOST_ENTRIES} weapons on a unit.")
    return tuple(weapons[order] for order in sorted(weapons))


def spelled(weapons: Sequence[Weapon]) -> str:
    """As `read_weapons` reads it."""
    kinds = groupby(weapons, lambda weapon: weapon.kind)
    return ", ".join(f"{kind} {' '.join(_spans([each.mount for each in same]))}" for kind, same in kinds)


def _spans(mounts: list[str]) -> list[str]:
    # Letters are numbered below zero, so that no run has both.
    found = runs(mounts, lambda mount: int(mount) if mount.isdigit() else ord(mount) - 1000)
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else run[0] for run in found]


def word_for(weapon: Weapon, weapons: Sequence[Weapon]) -> str:
    """What names it in a command."""
    return weapon.mount if sum(each.mount == weapon.mount for each in weapons) == 1 else f"{weapon.kind}:{weapon.mount}"


def chosen(word: str, weapons: Sequence[Weapon], owner: str) -> list[Weapon]:
    """Those that a command means by A,B,1-4, by a kind, by phaser-3:7 or by `all`."""
    found: list[Weapon] = []
    for piece in filter(None, map(str.strip, word.split(","))):
        kind, _, mounts = ("", "", piece) if _mounts(piece) else piece.partition(":")
        fitting = [each for each in weapons if folded(kind) in ("", "all") or same_kind(each.kind, kind_of(kind))]
        groups = (
            [[each for each in fitting if each.mount == mount] for mount in _mounts(mounts)] if mounts else [fitting]
        )
        if not (groups and all(groups)):
            raise Refusal(f"{owner} has no weapon {quoted(piece)}. It has {spelled(weapons) or 'none'}.")
        if mounts and (twice := next((group for group in groups if len(group) > 1), None)):
            raise Refusal(f"{quoted(piece)} could be {listed((word_for(each, weapons) for each in twice), 'or')}.")
        found += [weapon for group in groups for weapon in group]
    if not found:
        raise Refusal("Name the weapons, like A,B,1-4.")
    return found
