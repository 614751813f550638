"""What the keys of a fight can do: give commands, and keep the cursor where the next one is needed."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, Protocol

from typing_extensions import TypeVar

from starcombat_tui.engine.commands import join
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.prompts import APP_ROLLS, NO, YES, Choice, OpenRoll, Pause, Turn
from starcombat_tui.refusal import Query, Refusal
from starcombat_tui.session import Session
from starcombat_tui.ui.fight.rows import Row, arranged
from starcombat_tui.ui.fight.sparing import Sparing
from starcombat_tui.ui.fight.view import Cursor, View
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.words import listed

LONGEST_TOTAL = 40
_MOVES_ON = ("answer", "next", "decline", "undo", "redo", "check", "hit", "crash", "mend", "bonus", "angle")
"""Commands after which the cursor goes to what is open."""
P = TypeVar("P", bound=Play[Any], default=Play[Any], covariant=True)


class Surroundings(Protocol):
    """What a fight is a part of."""

    def notice(self) -> str: ...

    def open(self, on_return: Callable[[str], None]) -> None:
        """Show the party. `on_return` is told of any step that the fight has taken meanwhile."""

    def closing(self) -> None: ...


class FightControls(Page, Generic[P]):
    in_fight = True
    surroundings: Surroundings | None = None
    next_page: Page | None = None
    """A question that opens once the page above has closed."""

    def __init__(self, pages: Pages, session: Session[P], view_of: Callable[[P, Cursor], View]) -> None:
        super().__init__(pages)
        self.session = session
        self.cursor = Cursor()
        self._view_of = view_of
        self.history: list[str] = []
        self.typed: str = ""
        self.option = 0
        """Which option of a choice is picked."""
        self._queried: Sequence[str] = ()
        self._warned = False
        self._cycle: object = None
        self.view = self._view_of(session.play, self.cursor)
        self.rows: list[Row] = []
        self.refresh(to_open_row=True)

    def closed(self) -> None:
        try:
            if self.surroundings:
                self.surroundings.closing()
        finally:
            self.session.close()

    def open_party(self) -> None:
        def on_return(news: str) -> None:
            if news:
                self.follow(to_open_row=True)
                self.say(news)

        if self.surroundings:
            self.surroundings.open(on_return)

    @abstractmethod
    def command_line(self, text: str = "") -> None:
        """Open the `:` line."""

    @abstractmethod
    def import_ship(self) -> None: ...

    @abstractmethod
    def showing(self, session: Session[P]) -> "FightControls[P]":
        """A page like this one, for the same fight in another file."""

    def start_command(self, *words: str) -> None:
        """Open the `:` line with its first words filled in."""
        self.command_line(join(words) + " ")

    @property
    def imports_ships(self) -> bool:
        return any(action.id == "import" for action in self.registry.actions)

    @property
    def row(self) -> Row | None:
        return next((row for row in self.rows if row.key == self.cursor.row), None)

    @property
    def due(self) -> list[Row]:
        return [row for row in self.rows if row.due and not row.futile]

    @property
    def only_futile(self) -> Row | None:
        """The first open roll, if none of them can change anything."""
        return None if self.due else next((row for row in self.rows if row.due), None)

    @property
    def pause(self) -> Pause | None:
        return next((prompt for prompt in self.session.play.prompts if isinstance(prompt, Pause)), None)

    @property
    def turn(self) -> Turn | None:
        """Whose turn it is, once no roll or question stands before that."""
        turn = next((prompt for prompt in self.session.play.prompts if isinstance(prompt, Turn)), None)
        return None if self.due else turn

    @property
    def asked(self) -> Row | None:
        """The open row that an answer would go to."""
        row = self.row
        return row if row and row.prompt else next(iter(self.due), self.only_futile)

    @property
    def digit_answers(self) -> list[str]:
        """Those of the open question, if each is a digit."""
        prompt = self.asked and self.asked.prompt
        values = sorted(each.value for each in prompt.options) if isinstance(prompt, Choice) else []
        return values if all(len(each) == 1 and each.isdigit() for each in values) else []

    @property
    def ships(self) -> tuple[str, ...]:
        """Those that an order would go to."""
        group = self.view.group
        if group is None:
            raise Refusal(f"There is no ship to pick. Add one with {key_for('add', 'a')}.")
        return (self.cursor.ship,) if self.row and not self.row.folded else group.ships

    def subject(self, *, crew: bool = False) -> str:
        """The cursor, as a command spells it."""
        return ",".join(self.ships) + (f".{self.cursor.crew}" if crew and self.cursor.crew else "")

    def run(self, *words: str, cycling: bool = False, moving_on: bool = False) -> None:
        """Apply a command. Presses of a key that cycles make one step, so that passing a target costs it nothing."""
        view, rows = self.view, self.rows
        try:
            with self.session.all_or_nothing():
                self._run(words, cycling, Sparing(self.session.rules, moving_on=moving_on))
        except Exception:
            self.view, self.rows = view, rows
            raise

    def _run(self, words: Sequence[str], cycling: bool, then: Sparing) -> None:
        queried, self._queried = self._queried, ()
        cycle = (words[0], words[1:2], self.session.head)
        try:
            report = self.session.do(words, sure=words == queried, instead=cycling and cycle == self._cycle, then=then)
        except Query as query:
            self._queried = words
            advice = "Backspace changes it" if self.typed or self.pages.stack[-1] is not self else ":forget drops it"
            again = self.key if len(self.key) == 1 and self.pages.stack[-1] is self else "Enter"
            raise Refusal(f"{query} {again} again takes it; {advice}.") from None
        self._cycle = (*cycle[:2], self.session.head) if cycling else None
        self.typed, self.option = "", 0
        self.say(report.message + (f"  ({key_for('redo', 'U')} redoes it)" if report.undid else ""))
        if report.replayed:
            heading, *rest = report.entries
            self.say(
                " ".join(each.text for each in [heading, *sorted(rest, key=lambda each: each.tone != "warning")]), "gm"
            )
        known = {row.key for row in self.rows}
        self.follow(to_open_row=words[0] in _MOVES_ON, back=words[0] == "undo")
        # A roll that the GM has just called for is the one that the table is making.
        for row in self.due:
            if row.key not in known and isinstance(row.prompt, OpenRoll) and row.prompt.roll.kind == "check":
                self.point_at(row)
                break

    def follow(self, *, to_open_row: bool, back: bool = False) -> None:
        """Show the state that the session has come to."""
        place, self.view = self.view.place, self._view_of(self.session.play, self.cursor)
        moved_on = place != self.view.place
        self._warned &= not moved_on
        if moved_on:
            self.cursor.draft = None
        self.refresh(to_open_row=moved_on or to_open_row, stay=not moved_on, back=back)
        if moved_on and not (self.row or self.session.play.over) and self.view.is_out(self.cursor.ship):
            # The last roll of a segment is often a wreck's hull, and the next order will not be for that.
            flying = (group.ships[0] for group in self.view.groups if not self.view.is_out(group.ships[0]))
            self.cursor.ship, self.cursor.crew = next(flying, self.cursor.ship), None

    def refresh(self, *, to_open_row: bool = False, stay: bool = False, back: bool = False) -> None:
        """`stay` keeps the cursor on a row that is still open, and `back` takes it to one that undo has reopened."""
        before, was_due = self.row, {row.key for row in self.due}
        self.rows = arranged(self.session.rules, self.session.play, self.view.screen.rows(), self.cursor.unfolded)
        row, due = self.row, self.due
        reopened = [each for each in due if back and stay and each.key not in was_due]
        lost = before and (row is None or (before.prompt and not row.prompt))
        if reopened or lost or (to_open_row and not (stay and row and row.due and not row.futile)):
            # The same person's next roll comes first: they have the dice in hand.
            theirs = [each for each in due if stay and before and (each.ship, each.crew) == (before.ship, before.crew)]
            self.point_at(next(iter(reopened or theirs or due), None))
        elif row and row.ship == self.cursor.ship:
            # A roll outlasts the name of the one who makes it.
            self.cursor.crew = row.crew
        if to_open_row and not self.row and (turn := self.turn):
            self.cursor.ship, self.cursor.crew = turn.ship, turn.crew
        if (group := self.view.group) and not self.row and self.cursor.crew not in group.crew:
            self.cursor.crew = None
        if self.view.group is None and self.view.groups:
            self.cursor.ship, self.cursor.crew = self.view.groups[0].ships[0], None

    def point_at(self, row: Row | None) -> None:
        if row:
            self.cursor.ship, self.cursor.crew = row.ship, row.crew
        elif self.cursor.row:
            self.cursor.crew = None
        self.cursor.row = row.key if row else None
        self.option = 0

    def move(self, by: int) -> None:
        if row := self.row:
            place = self.rows.index(row) + by
            # Past the last row comes the first open one, not the settled ones above it.
            self.point_at(self.rows[place] if place < len(self.rows) else (self.due or self.rows)[0])
        elif group := self.view.group:
            groups = self.view.groups
            self.cursor.ship, self.cursor.crew = groups[(groups.index(group) + by) % len(groups)].ships[0], None

    def wheel(self, by: int) -> None:
        """Through the rolls or the ships, as far as their ends. A half-made order or total stays as it is."""
        row, group = self.row, self.view.group
        place, last = (self.rows.index(row), len(self.rows)) if row else (0, len(self.view.groups))
        place = self.view.groups.index(group) if group and not row else place
        if 0 <= place + by < last and not (self.typed or self.cursor.draft):
            self.move(by)

    def move_across(self, by: int) -> None:
        row, group = self.row, self.view.group
        if row and isinstance(row.prompt, Choice):
            self.option = (self.option + by) % len(row.prompt.options)
        elif group:
            stops = [None, *group.crew]
            place = stops.index(self.cursor.crew) if self.cursor.crew in stops else 0
            self.cursor.row, self.cursor.crew = None, stops[(place + by) % len(stops)]

    def switch(self) -> None:
        if self.row or self.rows:
            self.point_at(None if self.row else (self.due or self.rows)[0])
        else:
            self.move_across(1)

    def unfold(self) -> None:
        picked = self.row or self.view.group
        if picked is None or picked.fold is None:
            raise Refusal("There is nothing folded here.")
        self.cursor.unfolded ^= {picked.fold}
        self.view = self._view_of(self.session.play, self.cursor)
        self.refresh()

    def _asked_roll(self) -> OpenRoll:
        row = self.asked
        if row is None or not isinstance(row.prompt, OpenRoll):
            raise Refusal(
                "Answer the question first." if row else "No roll is open. To give a total ahead of time, use :rolled."
            )
        self.point_at(row)
        return row.prompt

    def type_digit(self) -> None:
        prompt = self.asked and self.asked.prompt
        if isinstance(prompt, Choice) and any(each.value == self.key for each in prompt.options):
            self.run("answer", prompt.key, self.key)
            return
        if isinstance(prompt, Choice) and (digits := self.digit_answers):
            raise Refusal(f"It cannot be {self.key}. Press {listed(digits, 'or')}, or {key_for('undo', 'u')} to undo.")
        self._asked_roll()
        if len(self.typed) == LONGEST_TOTAL:
            raise Refusal(f"That is past the limit of {LONGEST_TOTAL} characters in a total.")
        self.typed += self.key

    def erase(self) -> None:
        self.typed = self.typed[:-1] if self.key == "backspace" else ""

    def roll(self) -> None:
        self.run("answer", self._asked_roll().key, APP_ROLLS)

    def answer(self, yes: bool) -> None:
        row = self._question()
        picked = row.prompt.options[self.option].value if isinstance(row.prompt, Choice) else YES
        self.run("answer", row.key, picked if yes else NO)

    def decline_rest(self) -> None:
        self.run("decline", self._question().ship)

    def _question(self) -> Row:
        rows = [self.row] if self.row and self.row.prompt else self.due
        row = next((row for row in rows if row.is_question), None)
        if row is None:
            raise Refusal("That is a roll, not a question." if rows else "No question is open.")
        if row != self.row:
            self.point_at(row)
        return row

    def enter(self) -> None:
        row, due = self.asked, self.due
        if self.typed and row:
            self.run("answer", row.key, self.typed)
        elif futile := self.only_futile:
            self.run("answer", futile.key, APP_ROLLS, moving_on=True)
        elif row is None or not due:
            self.run("next")
        elif isinstance(row.prompt, Choice):
            self.answer(yes=True)
        elif row in due and (self._warned or not self._in_hand(row)):
            self.run("answer", row.key, row.prompt.default if row.prompt else APP_ROLLS)
        elif row != self.row or row not in due:
            self.point_at(due[0])
        elif row != due[-1]:
            self.point_at(due[due.index(row) + 1])
        else:
            # Enter never takes the dice out of a player's hand by accident.
            self._warned = True
            self.point_at(due[0])
            waiting = listed(dict.fromkeys(each.who for each in due if each.who), most=4)
            again = "for yes, " if due[0].is_question else ""
            self.say(f"Waiting for {waiting}. Type the result, or press Enter again {again}and the app rolls.")

    def _in_hand(self, row: Row) -> bool:
        """Enter would roll dice that the table is meant to throw."""
        prompt = row.prompt
        return isinstance(prompt, OpenRoll) and prompt.default != NO and self.session.play.by_hand(prompt.roll)

    def finish(self) -> None:
        if self.typed:
            self.enter()
        finished, head = self.session.play.round, self.session.head
        earlier = [entry.text for entry in self.session.this_round() if entry.tone == "harm"]
        self.run("finish", "round")
        if self.session.head != head:
            # Of a round that took one key, what matters is the harm done.
            told = [entry.text for entry in self.session.latest if entry.tone in ("harm", "warning")]
            told += ["Earlier:"] * bool(told and earlier) + earlier
            when = f"{self.session.play.round_word.capitalize()} {finished}"
            self.say(f"{when}: {' '.join(told) or 'no harm was done.'}", "bad" if told else "accent")
