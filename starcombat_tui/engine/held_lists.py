"""The dice lists that someone holds in a fight, and the taking of numbers from them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, ClassVar

from starcombat_tui.dice.lists import Die, ListPosition, PlayerLists, fingerprint
from starcombat_tui.dice.pools import Faces
from starcombat_tui.engine.codec import Sheet, Shelf, by_digest
from starcombat_tui.engine.commands import join
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import counted


class ListSheet(Sheet):
    """One file of dice lists."""

    shelf: ClassVar[Shelf] = "dice_lists"

    players: tuple[PlayerLists, ...]
    salt: str = ""
    practice: bool = False
    """Made from the fight's seed, so it proves nothing."""

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.salt, self.players)


class RunsOut(Refusal):
    """The whole command is dropped, so nothing is taken from any list."""


@dataclass(frozen=True, slots=True)
class Source:
    sheet: Annotated[ListSheet, by_digest]
    player: int

    @property
    def lists(self) -> PlayerLists:
        return self.sheet.players[self.player]


@dataclass(frozen=True, slots=True, kw_only=True)
class HeldLists:
    holder: str
    """A player, or a side."""
    sources: tuple[Source, ...] = ()
    used_d6: int = 0
    used_2d6: int = 0

    @property
    def practice(self) -> bool:
        return any(source.sheet.practice for source in self.sources)

    def numbers(self, die: Die) -> Faces:
        return sum((source.lists.of(die) for source in self.sources), ())

    def used(self, die: Die) -> int:
        return self.used_d6 if die == "D6" else self.used_2d6

    def left(self, die: Die) -> int:
        return len(self.numbers(die)) - self.used(die)

    def with_used(self, die: Die, used: int) -> "HeldLists":
        return replace(self, used_d6=used) if die == "D6" else replace(self, used_2d6=used)

    def next_place(self, die: Die) -> ListPosition:
        return ListPosition(self.holder, die, self.used(die) + 1)

    def cost(self, dice: int) -> tuple[Die, int]:
        """Two dice are one number of the 2D6 list, or two of the D6 list for a player who has no other."""
        return ("2D6", 1) if dice == 2 and self.numbers("2D6") else ("D6", dice)

    def require(self, die: Die, count: int) -> None:
        if count > self.left(die):
            raise RunsOut(
                f"The {die} list of {self.holder} would run out, with {counted(count - self.left(die), 'number')} too "
                f"few. Nothing was taken. Give a further list: {join(['list', self.holder])} FILE"
            )

    def take(self, die: Die, count: int) -> tuple["HeldLists", Faces]:
        self.require(die, count)
        used = self.used(die)
        return self.with_used(die, used + count), self.numbers(die)[used : used + count]

    def throw(self, roll: Roll) -> tuple["HeldLists", Roll]:
        """One number of the D6 list for each die, and for each further throw of a wild die."""
        supply = self

        def draw(dice: int, sides: int) -> Faces:
            nonlocal supply
            supply, faces = supply.take("D6", dice)
            return faces

        made = roll.thrown(draw)
        return supply, replace(made, place=self.next_place("D6"))
