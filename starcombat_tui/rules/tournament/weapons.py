"""A unit's weapons: how they are written, and the order in which they roll."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from starcombat_tui.engine.forms import MOST_ENTRIES, as_name
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.tournament.kinds import BOLT, DICE_WORDS, KINDS, PLASMA, chart_kind, plain_dice, usual_kind
from starcombat_tui.words import folded, listed, quoted, runs

GATLING = "gatling"
GATLING_SHOTS = 4
AS_BOLT = "bolt"
# In their order of rolling, which is from the strongest down, each with the least that it does from range 0 up.
LEAST_DAMAGE = {
    "phaser-4": (15, 15, 15, 15, 10, 10),
    "phaser-1": (4, 4, 3, 3, 2, 2),
    "phaser-2": (5, 3, 3, 3, 0, 0),
    "phaser-3": (3, 3, 1, 0, 0, 0),
}

_PHASER = re.compile(r"(?:(?:phaser|ph|p)\.?[ -]?([1-4g]|iv|i{1,3})|gat(?:ling)?(?: phaser)?)s?(?![^\s:#])", re.I)
_ROMAN = {"i": "1", "ii": "2", "iii": "3", "iv": "4"}
_MOUNTS = re.compile(r"#?(?:([0-9]{1,3})(?:[-–]#?([0-9]{1,3}))?|([a-zA-Z])(?:[-–]([a-zA-Z]))?)")
_DICE = "2d6|1?d6|no[ -]roll|none"
_STATED = re.compile(rf"\(\s*({_DICE})\s*\)|(?<=\s)({_DICE})$", re.I)
_TIMES = re.compile(r"(.+?)\s*[x×*]([0-9]{1,2})", re.I)


@dataclass(frozen=True, slots=True)
class Weapon:
    kind: str
    mount: str
    """A letter, or a phaser's number."""
    usual: str = ""
    """The known kind that its name stood for when it came into the game. Stored, so that its dice never shift."""
    stated: int | None = None
    """The dice that the moderator has given it."""

    def __str__(self) -> str:
        return f"{self.kind} {'#' * self.mount.isdigit()}{self.mount}"

    @property
    def table(self) -> str:
        """The kind that it counts as."""
        return "phaser-3" if self.kind == GATLING else self.kind

    @property
    def is_phaser(self) -> bool:
        return self.table in LEAST_DAMAGE

    @property
    def order(self) -> tuple[int, str, int]:
        """No two of a unit's weapons share it."""
        if self.mount.isalpha():
            return 0, "", ord(self.mount)
        if self.is_phaser:
            return 1 + list(LEAST_DAMAGE).index(self.table), "", int(self.mount)
        return 1 + len(LEAST_DAMAGE), folded(self.kind), int(self.mount)

    @property
    def dice(self) -> int:
        """Unless a chart says otherwise."""
        if self.stated is not None:
            return self.stated
        return KINDS[self.usual][0] if self.usual in KINDS else plain_dice(self.kind)

    @property
    def modes(self) -> tuple[str, ...]:
        """What else it can fire as."""
        if self.is_phaser:
            return tuple(LEAST_DAMAGE)[list(LEAST_DAMAGE).index(self.table) + 1 :]
        return (AS_BOLT,) if usual_kind(self.kind) == PLASMA else ()

    def fired_as(self, mode: str) -> "Weapon":
        if mode == AS_BOLT:
            return Weapon(f"{self.kind} {AS_BOLT}", self.mount, BOLT)
        return Weapon(mode, self.mount) if mode else self

    @property
    def shots(self) -> int:
        """In one impulse, and in one turn."""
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


def read_dice(word: str) -> int:
    if not re.fullmatch(_DICE, word, re.I):
        raise Refusal(f"{quoted(word)} is not a weapon's dice. Write d6, 2d6, or none for one that never rolls.")
    return 2 if word[0] == "2" else int(word[-1] == "6")


def with_dice(weapon: Weapon, dice: int | None) -> Weapon:
    if weapon.is_phaser and dice not in (None, 1):
        raise Refusal("A phaser always takes D6.")
    weapon = weapon if weapon.is_phaser else replace(weapon, stated=dice)
    if weapon.mount.isdigit() and not weapon.is_phaser and weapon.dice:
        raise Refusal(f"Heavy weapons roll by letter. Give the {weapon.kind} a letter in place of {weapon.mount}.")
    return weapon


@dataclass
class _Written:
    """A kind, with all that follows it up to the next."""

    kind: str
    mounts: list[str]
    dice: int | None = None


def _written(text: str) -> list[_Written]:
    found: list[_Written] = []
    for whole in filter(None, map(str.strip, re.split("[,;]", text))):
        stated, piece = _STATED.search(whole), _STATED.sub(" ", whole, count=1).strip()
        phaser = _PHASER.match(piece)
        words = piece[phaser.end() if phaser else 0 :].replace(":", " ").split()
        mounts: list[str] = []
        while words and _mounts(words[-1]) and len(mounts) <= MOST_ENTRIES:
            mounts += _mounts(words.pop())
        if not mounts or (phaser and words) or not (phaser or words or found):
            raise Refusal(
                f"{quoted(whole)} should be a kind and its letters or numbers, like photon A-D or phaser-1 1-6."
            )
        if phaser or words:
            found.append(_Written(kind_of(phaser[0] if phaser else " ".join(words)), []))
        found[-1].mounts += mounts
        if stated:
            dice = read_dice(stated[1] or stated[2])
            if found[-1].dice not in (None, dice):
                raise Refusal(f"{quoted(whole)} has other dice than the mounts before it. Write its kind again.")
            found[-1].dice = dice
        if sum(len(each.mounts) for each in found) > MOST_ENTRIES:
            raise Refusal(f"This is past the limit of {MOST_ENTRIES} weapons on a unit.")
    return found


def read_weapons(text: str) -> tuple[Weapon, ...]:
    """From "photon A-D, mauler E (no roll), phaser-1 1-6, phaser-3 7, 8", in their order of rolling."""
    weapons: dict[tuple[int, str, int], Weapon] = {}
    for each in _written(text):
        for mount in each.mounts:
            weapon = with_dice(Weapon(each.kind, mount, usual_kind(each.kind)), each.dice)
            if weapons.setdefault(weapon.order, weapon) is not weapon:
                raise Refusal(f"{weapons[weapon.order]} and {weapon} would have one place in the order of rolling.")
    return tuple(weapons[order] for order in sorted(weapons))


def spelled(weapons: Sequence[Weapon], *, dice: bool = True) -> str:
    """As `read_weapons` reads it."""
    kinds = groupby(weapons, lambda weapon: (weapon.kind, weapon.stated if dice else None))
    return ", ".join(
        f"{kind} {' '.join(spans([each.mount for each in same]))}"
        + ("" if stated is None else f" ({DICE_WORDS[stated]})")
        for (kind, stated), same in kinds
    )


def spans(mounts: list[str]) -> list[str]:
    # Letters are numbered below zero, so that no run has both.
    found = runs(mounts, lambda mount: int(mount) if mount.isdigit() else ord(mount) - 1000)
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else run[0] for run in found]


def _at(mount: str, weapons: Sequence[Weapon]) -> list[Weapon]:
    """A number is a phaser's before it is a rack's."""
    there = [each for each in weapons if each.mount == mount]
    return [each for each in there if each.is_phaser] or there


def word_for(weapon: Weapon, weapons: Sequence[Weapon]) -> str:
    """What names it in a command."""
    return weapon.mount if _at(weapon.mount, weapons) == [weapon] else f"{weapon.kind}:{weapon.mount}"


def _of_kind(kind: str, weapons: Sequence[Weapon]) -> list[Weapon]:
    if folded(kind) in ("", "all"):
        return list(weapons)
    named = [each for each in weapons if same_kind(each.kind, kind_of(kind))]
    return named or [each for each in weapons if chart_kind(kind) and chart_kind(each.kind) == chart_kind(kind)]


def _meant(piece: str, weapons: Sequence[Weapon]) -> list[Weapon]:
    kind, _, mounts = ("", "", piece) if _mounts(piece) else piece.partition(":")
    fitting = _of_kind(kind, weapons)
    groups = [_at(mount, fitting) for mount in _mounts(mounts)] if mounts else [fitting]
    if not all(groups):
        return []
    if mounts and (twice := next((group for group in groups if len(group) > 1), None)):
        raise Refusal(f"{quoted(piece)} could be {listed((word_for(each, weapons) for each in twice), 'or')}.")
    return [weapon for group in groups for weapon in group]


def chosen(word: str, weapons: Sequence[Weapon], owner: str) -> list[Weapon]:
    """Those that a command means by A,B,1-4, by a kind, by phaser-3:7 or by `all`. 5x4 names #5 four times."""
    found: list[Weapon] = []
    for piece in filter(None, map(str.strip, word.split(","))):
        times = _TIMES.fullmatch(piece)
        meant = (times and _meant(times[1], weapons) * int(times[2])) or _meant(piece, weapons)
        if not meant:
            raise Refusal(f"{owner} has no weapon {quoted(piece)}. It has {spelled(weapons, dice=False) or 'none'}.")
        if times and (single := next((each for each in meant if meant.count(each) > 1 == each.shots), None)):
            raise Refusal(f"{owner}'s {single} has only 1 shot in an impulse.")
        found += meant
    if not found:
        raise Refusal("Name the weapons, like A,B,1-4.")
    return found
