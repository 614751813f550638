"""A rule set is a table of phases and a table of commands. This is the loop that runs them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, TypeVar

from starcombat_tui.engine.account import Account, Ending
from starcombat_tui.engine.codec import Codec
from starcombat_tui.engine.commands import SHIP_SLOTS, Command, slot_of
from starcombat_tui.engine.forms import Form
from starcombat_tui.engine.log import LogEntry
from starcombat_tui.engine.play import Library, Play, no_library
from starcombat_tui.engine.prompts import Futility, OpenRoll, Pause
from starcombat_tui.engine.rolls import Kind, Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import hint, quoted

P = TypeVar("P", bound=Play[Any])


@dataclass(frozen=True)
class Phase(Generic[P]):
    run: Callable[[P], None]
    """Does all that can be done. Run again on the result, it changes nothing."""
    pause: Callable[[P], str | None]
    """What comes next, if the phase has something to show first. It changes nothing."""
    leave: Callable[[P], None]


class RuleSet(ABC, Generic[P]):
    name: ClassVar[str]
    version: ClassVar[int]
    """Of its state. Raise it together with a step in `upgrade`."""
    state_type: ClassVar[type]
    scenario_form: ClassVar[type[Form]]
    kinds: ClassVar[Mapping[str, Kind]]
    no_forecast: ClassVar[str] = ""
    """Why its fights cannot play themselves, if they cannot."""
    expects_losses: ClassVar[bool] = False
    """Even the winner loses some, so a forecast's risk is that of defeat."""
    has_impulses: ClassVar[bool] = False
    """Its rounds are played and reported in impulses, and its record has the moderator's rulings."""
    more_help: ClassVar[Mapping[str, str]] = {}
    """What is added to the summary of a shared command, by its name, where this game differs."""
    phases: Mapping[str, Phase[P]]
    commands: Sequence[Command[P]]

    @abstractmethod
    def set_up(self, scenario: Any, seed: int, library: Library) -> P: ...

    @abstractmethod
    def thaw(self, state: Any) -> P: ...

    @abstractmethod
    def details(self, play: P) -> dict[str, Any]:
        """Its own keys of the JSON state."""

    @abstractmethod
    def sides(self, play: P) -> str:
        """Who is fighting whom, in a few words."""

    @abstractmethod
    def suggestions(self, play: P, slot: str, earlier: Sequence[str]) -> Iterable[str]:
        """The words that could fill a slot of a command's usage."""

    @abstractmethod
    def account(self, play: P) -> Account:
        """All that a report or a display could show, secrets marked."""

    def aside(self, play: P) -> None:
        """Run what belongs to no phase."""

    def take_the_players_seats(self, play: P) -> None:
        """For a forecast: have the players' ships flown sensibly, where they have no orders of their own."""

    def play_out(self, play: P, most_rounds: int) -> Ending:
        """Play to the end, or for so many more rounds, for a forecast. The play is used up."""
        raise NotImplementedError

    def upgrade(self, state: dict[str, Any], version: int) -> dict[str, Any]:
        """Bring a stored state from `version` to the one after it."""
        raise Refusal(f"Its state has version {version}, which no release of Starcombat wrote.")

    @cached_property
    def codec(self) -> Codec:
        return Codec(self.state_type, self.version, self.upgrade)

    def start(self, scenario: Form, seed: int, library: Library) -> P:
        play = self.set_up(scenario, seed, library)
        self.settle(play)
        return play

    def look(self, state: Any) -> P:
        """A state with its open prompts."""
        scratch = self.thaw(state)
        scratch.looking = True
        self.settle(scratch)
        play = self.thaw(state)
        play.prompts = scratch.prompts
        return play

    def apply(
        self,
        before: P,
        words: Sequence[str],
        *,
        sure: bool = False,
        library: Library = no_library,
        kept: Mapping[tuple[int, str], Roll] | None = None,
        others: Iterable[str] = (),
    ) -> P:
        """The fight after a command, with the log entries that it made. `before` is left as it was.

        `others` are the names of commands that the caller handles, to suggest in place of an unknown one.
        """
        play = self.thaw(before.freeze())
        play.prompts, play.sure, play.library, play.kept = list(before.prompts), sure, library, kept or {}
        self.give(play, words, others)
        self.settle(play)
        return play

    @cached_property
    def by_name(self) -> dict[str, Command[P]]:
        return {command.name: command for command in self.commands}

    def give(self, play: P, words: Sequence[str], others: Iterable[str] = ()) -> None:
        """Only the command, and nothing that follows from it."""
        if not (command := self.by_name.get(words[0].lower())):
            raise Refusal(f"{quoted(words[0])} is not a command. {hint(words[0], [*self.by_name, *others])}")
        command(play, _without_stray_people(play, command, self.phrased(play, words)[1:]))

    def phrased(self, play: P, words: Sequence[str], *, unfinished: bool = False) -> Sequence[str]:
        """A command with each name as one word, in a game that knows its names without quotes."""
        return words

    def futility(self, play: P, prompt: OpenRoll) -> Futility | None:
        """Set if whatever comes of this roll, nothing will be different."""
        return None

    def as_json(self, play: P, log: Iterable[LogEntry]) -> dict[str, Any]:
        rolls = [
            {
                "round": entry.round,
                "ship": roll.ship or None,
                "crew": roll.crew,
                "kind": roll.kind,
                "pool": str(roll.dice),
                "difficulty": roll.difficulty,
                "total": roll.total,
            }
            for entry in log
            if (roll := entry.roll)
        ]
        phase = "over" if play.over else play.phase
        common = {"rules": self.name, "round": play.round, "phase": phase, "over": play.over, "outcome": play.outcome}
        return common | self.details(play) | {"rolls": rolls}

    def settle(self, play: P) -> None:
        """Play on until a person is needed."""
        while True:
            play.prompts = []
            self.aside(play)
            if play.over:
                return
            phase = self.phases[play.phase]
            phase.run(play)
            if play.waiting or play.over:
                return
            label = None if play.hurried else phase.pause(play) or ("carry on" if play.looking else None)
            if label and not play.answers.pop(Pause(label).key, None):
                play.prompts = [Pause(label)]
                return
            phase.leave(play)


def _without_stray_people(play: Play[Any], command: Command[Any], arguments: Sequence[str]) -> list[str]:
    """No command is handed a person where its usage has a ship, so none can mistake one for the other."""
    checked = []
    for position, word in enumerate(arguments):
        slots = slot_of(command.usage, position).split("|")
        if slots[0] in SHIP_SLOTS and word not in slots and (person := play.person_named(word)):
            if not command.is_order:
                raise Refusal(f"{person.label} is a person, and {command.name} takes a ship. {person.ship_advice}")
            word = ",".join(person.ships)
        checked.append(word)
    return checked
