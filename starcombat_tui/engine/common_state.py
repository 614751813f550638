"""The part of a fight's state that every rule set has."""

from dataclasses import dataclass, field
from typing import Literal

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.held_lists import HeldLists
from starcombat_tui.engine.rolls import Roll

Lasts = Literal["roll", "round", "fight"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Called:
    """A result that was called out before its roll came up."""

    ships: tuple[str, ...]
    crew: str | None = None
    kind: str
    said: str
    label: str
    key: str | None = None
    """Set when it is meant for one roll and no other."""
    sure: bool = False
    dice: str | None = None
    """Those that the roll was announced with, if it was."""

    def change_in(self, roll: Roll) -> str:
        """Empty unless the roll no longer has the dice that were thrown for it."""
        if self.dice in (None, str(roll.dice)):
            return ""
        return f"{roll.who}'s {self.said} was rolled on {self.dice}, but the {roll.kind} roll is now {roll.dice}."

    def fits(self, roll: Roll, rollers: tuple[str, ...]) -> bool:
        if self.key:
            return self.key == roll.key
        return (
            self.kind == roll.kind
            and any(ship in self.ships for ship in rollers)
            and (self.crew is None or roll.crew is None or self.crew == roll.crew)
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Modifier:
    ship: str
    crew: str | None = None
    kind: str
    amount: DieCode
    label: str
    span: Lasts = "round"
    on_difficulty: bool = False
    last_round: int = 0
    """Of one that spans several rounds."""

    def outlasts(self, round_number: int) -> bool:
        return self.span != "round" or self.last_round > round_number

    def time_left(self, round_number: int, round_word: str) -> str:
        if self.span != "round":
            return "for one roll" if self.span == "roll" else "for the whole fight"
        rounds = self.last_round - round_number + 1
        return f"for {rounds} {round_word}s" if rounds > 1 else f"for this {round_word}"

    def fits(self, roll: Roll) -> bool:
        return (
            self.ship == roll.ship
            and self.kind == roll.kind
            and self.crew in (None, roll.crew)
            and (bool(roll.against) or not self.on_difficulty)
        )

    @property
    def description(self) -> str:
        return f"{self.label}: {self.kind}{' difficulty' if self.on_difficulty else ''} {self.amount.signed}"


@dataclass(frozen=True, slots=True, kw_only=True)
class Roller:
    """Who throws the dice for some ships, one person aboard or some kind of roll. None covers them all."""

    ships: tuple[str, ...] | None = None
    crew: str | None = None
    kind: str | None = None
    by_hand: bool

    def fits(self, roll: Roll) -> bool:
        return (
            self.kind in (None, roll.kind)
            and self.crew in (None, roll.crew)
            and (self.ships is None or roll.ship in self.ships)
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class CommonState:
    seed: int
    round: int = 1
    phase: str
    outcome: str | None = None
    """Set once the fight is over. The phase stays, so that the GM can play on."""
    rolls: tuple[Roll, ...] = ()
    """Only the present segment's: earlier ones are in the log, which keeps a step's size steady."""
    answers: dict[str, str] = field(default_factory=dict)
    called: tuple[Called, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    rollers: tuple[Roller, ...] = ()
    serial: int = 0
    """The last number given to a roll that the GM called for."""
    unreplayed: tuple[int, ...] = ()
    """The steps that a mending has yet to give again."""
    supplies: tuple[HeldLists, ...] = ()
