"""What a fight can be waiting for. Each prompt has a default, so a fight never sticks."""

from dataclasses import dataclass
from typing import NamedTuple

from starcombat_tui.engine.rolls import Roll

YES, NO, APP_ROLLS = "yes", "no", "roll"


@dataclass(frozen=True, slots=True)
class OpenRoll:
    roll: Roll
    optional: bool = False
    """A question such as "evade?", to which a total means yes."""
    default: str = APP_ROLLS
    ahead: bool = False
    """Its turn has not come, but a total that is called out now will wait for it."""

    @property
    def key(self) -> str:
        return self.roll.key

    @property
    def label(self) -> str:
        return f"{self.roll.who}: {self.roll.what}{'?' if self.optional else ''}"


class Futility(NamedTuple):
    """Why a roll cannot change anything."""

    reason: str
    command: tuple[str, ...] = ()
    """For one that holds up others: what the screen gives at once."""


class Option(NamedTuple):
    value: str
    label: str


@dataclass(frozen=True, slots=True)
class Choice:
    key: str
    label: str
    options: tuple[Option, ...]
    default: str
    ship: str
    crew: str | None = None


@dataclass(frozen=True, slots=True)
class Pause:
    """A screen has something to show, and nothing left to ask."""

    label: str
    key: str = "pause"
    default: str = YES


@dataclass(frozen=True, slots=True)
class Turn:
    """Someone is to move or to act. The rule set's own commands say how, and so does an answer in its words."""

    key: str
    label: str
    default: str
    ship: str
    crew: str | None = None


Prompt = OpenRoll | Choice | Turn | Pause


def is_due(prompt: Prompt) -> bool:
    return not (isinstance(prompt, OpenRoll) and prompt.ahead)


def outdated_key(key: str) -> str:
    """Where the answers keep a total that was called ahead, and dropped because this roll's dice had changed."""
    return f"outdated/{key}"
