"""A ship's tactics, the named characters that set them together, and what it has made of them this round."""

from dataclasses import dataclass, replace
from typing import Literal

Aim = Literal["nearest", "focus", "spread", "threat", "best"]
BreakOff = Literal["never", "at once", "light", "heavy", "severe"]
Torpedoes = Literal["never", "odds", "always"]
Part = Literal["course", "target", "fire"]
"""Of a ship's orders. The GM can take each over."""
EVERY_SHIP = "*"


@dataclass(frozen=True, slots=True, kw_only=True)
class Tactics:
    """What is None leaves those orders as they stand."""

    character: str = ""
    aim: Aim | None = None
    guard: tuple[str, ...] = ()
    break_off: BreakOff = "never"
    losses: int | Literal["half"] | None = None
    """Of its squadron, at which it breaks off."""
    prize: tuple[str, ...] = ()
    torpedoes: Torpedoes | None = None
    shots: int | Literal["odds"] | None = None
    split: bool = False

    @property
    def gives_fire_orders(self) -> bool:
        return bool(self.prize or self.torpedoes or self.shots or self.split)

    def wants_whole(self, ship: str) -> bool:
        return ship in self.prize or EVERY_SHIP in self.prize


BY_THE_ODDS = Tactics(aim="best", torpedoes="odds", shots="odds", split=True)
_CHARACTERS = {
    "patrol": Tactics(aim="spread", break_off="heavy", losses="half", shots=1),
    "pirate": Tactics(aim="nearest", break_off="heavy", losses="half", prize=(EVERY_SHIP,)),
    "fanatic": Tactics(aim="focus", torpedoes="always"),
    "freighter": Tactics(aim="threat", break_off="at once"),
    "ace": replace(BY_THE_ODDS, break_off="severe"),
    "warship": Tactics(aim="threat", break_off="severe", torpedoes="odds", split=True),
}
CHARACTERS = {name: replace(tactics, character=name) for name, tactics in _CHARACTERS.items()}
ABOUT = {
    "patrol": "shares the targets out; leaves if badly hurt, or half are lost",
    "pirate": "takes ships whole; leaves if badly hurt, or half are lost",
    "fanatic": "finishes the most damaged, with torpedoes; never leaves",
    "freighter": "runs and jumps at once, and fires on the worst threat",
    "ace": "picks targets, weapons and shots by the odds",
    "warship": "fires on the worst threat, and splits its batteries",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Plan:
    round: int = 0
    """The one that it was made for."""
    why: str = ""
    breaking_off: bool = False
    overruled: tuple[Part, ...] = ()
    """The parts for which it has been given an order of the GM's, or of its file's."""
    ordered_at: str | None = None
    """The target that such an order named."""
