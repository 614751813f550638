"""A fight while one command is applied to it.

A rule set writes each phase as a plain function that can be run again and again. It asks for the rolls and
choices that it needs. What can be settled is returned at once; the rest become the open prompts.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Generic, Self, TypeVar

from starcombat_tui.dice.seeded import seeded
from starcombat_tui.engine.codec import Sheet
from starcombat_tui.engine.common_state import Called, CommonState
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.held_lists import HeldLists
from starcombat_tui.engine.log import LogEntry, Tone
from starcombat_tui.engine.prompts import APP_ROLLS, NO, YES, Choice, OpenRoll, Prompt, Turn, is_due, outdated_key
from starcombat_tui.engine.renaming import Renaming
from starcombat_tui.engine.rolls import Part, Roll, Term, pooled
from starcombat_tui.engine.subject import Subject
from starcombat_tui.engine.wording import Wording
from starcombat_tui.refusal import Query, Refusal

State = TypeVar("State")
Moment = tuple[int, ...]
"""The round, and then whatever puts the screens of a round in order."""
Library = Callable[[str, type[Sheet]], Any]
"""Finds a sheet of that form by its id, or refuses. It is handed in because rules read no files."""


def no_library(name: str, form: type[Sheet]) -> Any:
    raise Refusal("There is no library here.")


class Play(ABC, Generic[State]):
    """The working copy of a state. A refusal simply drops it, so the state itself never changes."""

    wording: ClassVar[Wording] = Wording()
    """A scenario's keys for its ships follow it too."""

    def __init__(self, table: CommonState) -> None:
        self.seed = table.seed
        self.round = table.round
        self.phase = table.phase
        self.outcome = table.outcome
        self.rolls = {roll.key: roll for roll in table.rolls}
        self.answers = dict(table.answers)
        self.called = list(table.called)
        self.modifiers = list(table.modifiers)
        self.rollers = list(table.rollers)
        self.serial = table.serial
        self.unreplayed = table.unreplayed
        self.supplies = {supply.holder: supply for supply in table.supplies}

        self.entries: list[LogEntry] = []
        self.prompts: list[Prompt] = []
        self.library: Library = no_library
        self.kept: Mapping[tuple[int, str], Roll] = {}
        """In a replay, the rolls that stand, by round and key."""
        self.sure = False
        """Take a total that the dice cannot make without a query."""
        self.hurried = False
        """Take every default until the round ends."""
        self.brisk = False
        """Take the default of each turn that is not the players'."""
        self.looking = False
        """Only find out what is open: roll nothing."""
        self.quiet = False
        """Nobody will read the log, so none is kept. Only work that is for the log alone may depend on this."""
        self.draft = ""
        """For an account: what the GM has half made of the open turn's answer."""

    @abstractmethod
    def freeze(self) -> State: ...

    @abstractmethod
    def subject(self, word: str) -> Subject:
        """Whom a command's SHIP[.CREW] means."""

    def person_named(self, word: str) -> Subject | None:
        """If the word can only mean a person."""
        return None

    @abstractmethod
    def is_players(self, ship: str) -> bool: ...

    @abstractmethod
    def is_secret(self, ship: str) -> bool:
        """Whether its rolls are kept from the players."""

    @property
    @abstractmethod
    def moment(self) -> Moment: ...

    @property
    @abstractmethod
    def notes(self) -> str:
        """The GM's, on the whole fight."""

    @property
    @abstractmethod
    def sides(self) -> list[str]: ...

    def seen_by(self, side: str) -> Self:
        """A copy, for reading only, in which that side alone is the players'."""
        return self

    def hearers_of(self, ship: str) -> tuple[str, ...] | None:
        """The sides that have its rolls in their own views, where that does not depend on who runs them."""
        return None

    def lists_of(self, ship: str) -> HeldLists | None:
        """The lists that its dice come from, if they do."""
        return None

    def tell_of_lists(self, holder: str, text: str) -> None:
        self.log(text, "gm")

    def refuse_if_listed(self, ship: str) -> None:
        if supply := self.lists_of(ship):
            raise Refusal(f"The dice of {supply.holder} come from a list, so nobody can choose or change a result.")

    def require_point(self, roll: Roll) -> None:
        """Refuse, unless its maker can spend a Character Point on this roll now that it has been made."""
        raise Refusal("In this game nobody spends a Character Point that way. Give an amount, like +3.")

    def pay_points(self, roll: Roll) -> None:
        """A roll that is made again in a replay has Character Points on it."""

    def next_serial(self) -> int:
        self.serial += 1
        return self.serial

    def common_state(self) -> CommonState:
        return CommonState(
            seed=self.seed,
            round=self.round,
            phase=self.phase,
            outcome=self.outcome,
            rolls=tuple(self.rolls.values()),
            answers=dict(self.answers),
            called=tuple(self.called),
            modifiers=tuple(self.modifiers),
            rollers=tuple(self.rollers),
            serial=self.serial,
            unreplayed=self.unreplayed,
            supplies=tuple(self.supplies.values()),
        )

    @property
    def round_word(self) -> str:
        return self.wording.round

    @property
    def ship_word(self) -> str:
        return self.wording.ship

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def waiting(self) -> bool:
        return any(map(is_due, self.prompts))

    def log(
        self,
        text: str,
        tone: Tone = "plain",
        *,
        figures: str = "",
        secret: bool = False,
        private_to: Iterable[str] = (),
    ) -> None:
        if self.quiet:
            return
        sides = () if secret or not private_to else tuple(dict.fromkeys(private_to))
        self.entries.append(
            LogEntry(round=self.round, text=text, tone=tone, figures=figures, secret=secret, private_to=sides)
        )

    def query(self, doubt: str) -> None:
        """Something that looks like a slip is refused once. If the user insists, or in a script, it is taken."""
        if not self.sure:
            raise Query(doubt)
        self.log(f"{doubt} Taken as given.", "warning", secret=True)

    def first_time(self, key: str) -> bool:
        """True once a segment, for what a phase must not do again when it is run again."""
        fresh = key not in self.answers
        self.answers[key] = YES
        return fresh

    def roll(self, roll: Roll, also_for: tuple[str, ...] = ()) -> Roll | None:
        """The roll with its total, or None while it is open."""
        if made := self.rolls.get(roll.key):
            return made
        roll = self.modified(roll)
        if not self.looking:
            while called := self._called_for(roll, also_for):
                if self._stands(called, roll):
                    return self._take(roll, called)
            if self.hurried or self.answers.get(roll.key) == APP_ROLLS or not self.by_hand(roll):
                return self.throw(roll)
        self.prompts.append(OpenRoll(roll))
        return None

    def throw(self, roll: Roll) -> Roll:
        if supply := self.lists_of(roll.ship):
            self.supplies[supply.holder], roll = supply.throw(roll)
            return self._record(roll)
        return self._record(roll.thrown(seeded(self.seed, f"{self.round}/{roll.key}")))

    def offer(self, roll: Roll, default: bool) -> Roll | None:
        """A roll that may be declined. None while it is open, and once `declined`."""
        if roll.key not in self.answers and not self._called_for(roll):
            if not self.hurried:
                self.prompts.append(OpenRoll(self.modified(roll), optional=True, default=APP_ROLLS if default else NO))
                return None
            self.answers[roll.key] = YES if default else NO
        return None if self.declined(roll.key) else self.roll(roll)

    def is_called(self, roll: Roll) -> bool:
        """A result is waiting for it."""
        return self._called_for(roll) is not None

    def declined(self, key: str) -> bool:
        return self.answers.get(key) == NO

    def expect(self, roll: Roll) -> None:
        """Announce a roll whose turn has not come, so that its total can be called out early."""
        if roll.key not in self.rolls and self.by_hand(roll):
            self.prompts.append(OpenRoll(self.modified(roll), ahead=True))

    def choose(self, choice: Choice) -> str | None:
        if self.hurried:
            self.answers.setdefault(choice.key, choice.default)
        if choice.key not in self.answers:
            self.prompts.append(choice)
        return self.answers.get(choice.key)

    def ask(self, turn: Turn) -> str | None:
        """What someone does with their turn, or None while that is open. An answer is handed over only once."""
        usual = self.hurried or (self.brisk and not self.is_players(turn.ship))
        said = self.answers.pop(turn.key, turn.default if usual else None)
        if said is None:
            self.prompts.append(turn)
        return said

    def by_hand(self, roll: Roll) -> bool:
        if self.lists_of(roll.ship):
            return False
        for roller in reversed(self.rollers):
            if roller.fits(roll):
                return roller.by_hand
        return self.is_players(roll.ship)

    def modified(self, roll: Roll) -> Roll:
        fitting = self.modifiers and [modifier for modifier in self.modifiers if modifier.fits(roll)]
        if not fitting:
            return roll
        parts = tuple(Part.of(each.label, each.amount) for each in fitting if not each.on_difficulty)
        terms = tuple(Term(each.label, each.amount.pips) for each in fitting if each.on_difficulty)
        # Too many dice are refused now, and not when the roll is shown.
        pooled(roll.parts + parts)
        return replace(roll, parts=roll.parts + parts, against=roll.against + terms)

    def doubt(self, roll: Roll, said: str) -> str | None:
        doubt = roll.dice.doubt(said)
        return doubt and f"{roll.who}, {roll.kind}: {doubt}"

    def new_segment(self) -> None:
        self.rolls.clear()
        self.answers.clear()

    def new_round(self) -> None:
        self.lapse()
        self.new_segment()
        self.modifiers = [modifier for modifier in self.modifiers if modifier.outlasts(self.round)]
        self.round += 1
        self.hurried = False

    def follow_renaming(self, renaming: Renaming) -> None:
        """All that refers to a person by name goes on referring to them."""
        rolls = [renaming.of_roll(roll) for roll in self.rolls.values()]
        self.rolls = {roll.key: roll for roll in rolls}
        self.answers = {renaming.of_key(key): answer for key, answer in self.answers.items()}
        self.called = [renaming.of_called(each) for each in self.called]
        self.modifiers = [replace(each, crew=renaming.of_crew([each.ship], each.crew)) for each in self.modifiers]
        self.rollers = [replace(each, crew=renaming.of_crew(each.ships or (), each.crew)) for each in self.rollers]

    def lapse(self) -> None:
        for called in self.called:
            self.log(f"{called.label} {called.said} was not used, and lapses.", secret=True)
        self.called.clear()

    def _called_for(self, roll: Roll, also_for: tuple[str, ...] = ()) -> Called | None:
        if not self.called or self.lists_of(roll.ship):
            return None
        fitting = [called for called in self.called if called.fits(roll, (roll.ship, *also_for))]
        # A total that names the roll, the person or the one ship goes before one that was given more loosely.
        return min(fitting, key=lambda called: (not called.key, not called.crew, len(called.ships)), default=None)

    def _stands(self, called: Called, roll: Roll) -> bool:
        """A total for other dice is dropped, so that the table is asked again. With nobody to ask, it is taken."""
        if not (change := called.change_in(roll)) or self.kept:
            return True
        stands = called.sure or self.hurried
        self.log(f"{change} {'Taken as given' if stands else 'Give it again, or a new total'}.", "warning", secret=True)
        if not stands:
            self.called.remove(called)
            self.answers[outdated_key(roll.key)] = f"{called.said} on {called.dice}"
        return stands

    def _take(self, roll: Roll, called: Called) -> Roll:
        kept = self.kept.get((self.round, roll.key))
        if doubt := self.doubt(roll, kept.said if kept and kept.said else called.said):
            if not (called.sure or self.sure):
                raise Query(doubt)
            self.log(f"{doubt} Taken as given.", "warning", secret=True)
        self.called.remove(called)
        return self._record(roll.called(called.said))

    def _record(self, roll: Roll) -> Roll:
        # A total that was typed stands whatever the pool has become. The app's dice stand only for the same pool.
        kept = self.kept.get((self.round, roll.key))
        if kept and (roll.place or kept.place):
            # A list is dealt again in its order, wherever its numbers now fall.
            roll = replace(roll, verdict=kept.verdict, changes=kept.changes) if kept.place else roll
        elif kept and (kept.said is not None or kept.pool == roll.pool):
            faces = kept.faces or ()
            again = roll.called(kept.said) if kept.said else replace(roll, total=roll.dice.score(faces), faces=faces)
            roll = replace(again, said=kept.said, verdict=kept.verdict, changes=kept.changes)
            roll = roll.plus(kept.added, kept.points)
            if kept.points:
                self.pay_points(roll)
        self.rolls[roll.key] = roll
        if self.modifiers:
            self.modifiers = [each for each in self.modifiers if not (each.span == "roll" and each.fits(roll))]
        if not self.quiet:
            text = f"{roll.who}: {roll.what}"
            secret = not roll.ship or self.is_secret(roll.ship)
            heard = self.hearers_of(roll.ship) if roll.ship else None
            entry = LogEntry(round=self.round, text=text, tone="roll", roll=roll, secret=secret, heard_by=heard)
            self.entries.append(entry)
        return roll
