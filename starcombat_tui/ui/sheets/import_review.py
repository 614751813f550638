"""The review of an import: a list to tick, and each ship or character beside the text that it was read from."""

from functools import partial

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.statblocks import Reading
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, block, columns, rule, side_by_side, squeezed, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.menu import Menu, Option, narrowed
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.sheets.card import person_card, sheet_card
from starcombat_tui.ui.sheets.d6_form import sheet_form
from starcombat_tui.ui.sheets.import_choices import Destination, Found, ImportChoices
from starcombat_tui.words import counted

HELP = (
    "What was read is on the left, with a warning for each doubt, and the text that it came from is on the right. "
    "Nothing is saved until you press Enter. With several, those that need a look are first, and only those that "
    "are ticked are kept. A ship that the library already has is not saved again."
)
_LONGEST_SOURCE = 20_000
_MOST_REMARKS = 200


def _several(page: "Review") -> bool:
    return len(page.choices.found) > 1


def _one(page: "Review") -> bool:
    return not _several(page)


class Review(Page):
    cursor: ListCursor[Found]
    choices: ImportChoices
    room: int
    # fmt: off
    registry = Registry([
        Action("keep", ("enter",), "Keep what is ticked", lambda page: page.keep(page.ticked), lambda page: page.verb),
        Action("tick", (" ", "x"), "Keep this one, or leave it out", lambda page: page.tick_one(), "tick", _several),
        Action("tick-all", ("a",), "Tick all, or none", lambda page: page.tick_all(), "all", _several),
        Action("all", ("A",), "Keep all of the ships, ticked or not", lambda page: page.keep_ships(), "", _several),
        Action("edit", ("e",), "Edit the ship first", lambda page: page.edit(), "edit",
               lambda page: bool(page.cursor.picked.sheet)),
        Action("villain", ("v",), "The characters are your villains, or the party's",
               lambda page: page.switch_villains(), lambda page: "party" if page.choices.as_villains else "villain",
               lambda page: page.choices.joins_party and bool(page.cursor.picked.reading.person)),
        Action("scroll-up", ("up",), "Scroll up", lambda page: page.scroll(-3), "scroll", _one, first=True),
        Action("scroll-down", ("down",), "Scroll down", lambda page: page.scroll(3), "scroll", _one, first=True),
        Action("previous", ("up", "left"), "The one before", lambda page: page.turn(-1), "", _several),
        Action("next", ("down", "right"), "The next one", lambda page: page.turn(1), "", _several),
        Action("first", ("home",), "The first one", lambda page: page.turn(-page.cursor.place), "", _several),
        Action("last", ("end",), "The last one", lambda page: page.turn(-1 - page.cursor.place), "", _several),
        Action("find", ("/",), "Find one by its name", lambda page: page.find(), "find", _several),
        Action("page-on", ("tab", "pagedown"), "Scroll on, and then back to the top", lambda page: page.page_on(),
               "scroll", _several),
        Action("page-back", ("shift+tab", "pageup"), "Scroll back", lambda page: page.scroll(-page.room)),
        Action("close", ("escape", "q"), "Close, and keep nothing", Page.back, "close", pinned=True),
        help_key("Importing", HELP),
    ])
    # fmt: on

    def __init__(self, pages: Pages, readings: list[Reading], destination: Destination) -> None:
        super().__init__(pages)
        self.choices, self.destination = ImportChoices(readings, destination), destination
        self.cursor = ListCursor(lambda: self.choices.found)
        self.top, self.room, self._has_more = 0, 10, False

    @property
    def ticked(self) -> list[Found]:
        return [each for each in self.choices.found if each.is_ticked or _one(self)]

    @property
    def verb(self) -> str:
        adds = self.destination.board is not None
        if _several(self):
            return f"add {len(self.ticked)}" if adds else f"save {sum(not each.path for each in self.ticked)}"
        found = self.cursor.picked
        if found.reading.person:
            party = "join the villains" if self.choices.as_villains else "join the party"
            return "bring aboard" if adds else "update" if found.has_namesake else party
        return ("add" if adds else "done") if found.path else "save and add" if adds else "save"

    def turn(self, by: int) -> None:
        self.cursor.move(by)
        self.top = 0

    def find(self) -> None:
        def go_to(place: int) -> None:
            self.cursor.place, self.top = place, 0

        names = [Option(text(each.name), partial(go_to, place)) for place, each in enumerate(self.choices.found)]
        self.pages.push(Menu(self.pages, "Find", narrowed(names)))

    def scroll(self, by: int) -> None:
        self.top = max(0, self.top + by)

    def page_on(self) -> None:
        self.top = self.top + self.room - 1 if self._has_more else 0

    def wheel(self, by: int) -> None:
        self.scroll(3 * by)

    def tick_one(self) -> None:
        found = self.cursor.picked
        if found.reading.error:
            raise Refusal("This one could not be read. Mend its text, and paste that.")
        found.is_ticked = not found.is_ticked

    def tick_all(self) -> None:
        readable = [each for each in self.choices.found if not each.reading.error]
        is_ticked = not all(each.is_ticked for each in readable)
        for each in readable:
            each.is_ticked = is_ticked

    def switch_villains(self) -> None:
        self.choices.as_villains = not self.choices.as_villains

    def edit(self) -> None:
        found = self.cursor.picked
        if not found.sheet:
            raise Refusal(found.reading.error or "A character is edited once they are in the party, or aboard.")
        if found.path:
            raise Refusal(f"It is in the library already, as {found.path.stem}. Edit it there.")

        def keep(sheet: ShipSheet) -> str:
            found.sheet, found.is_ticked = sheet, True
            return "Changed, and not yet saved. The warnings are those of the text as it was read."

        self.pages.push(sheet_form(self.pages, "Edit before saving", found.sheet, keep))

    def keep_ships(self) -> None:
        self.keep([each for each in self.choices.found if each.sheet or each.is_ticked or _one(self)])

    def keep(self, chosen: list[Found]) -> None:
        if not chosen:
            raise Refusal("Nothing is ticked. Space ticks one, and Esc closes this.")
        paths, told = self.choices.save_ships(chosen)
        told += self.choices.join_party(chosen) + self.choices.unread
        people = [each.reading.person for each in chosen if each.reading.person]
        self.back()
        self.destination.leave()
        if paths:
            self.destination.ships(paths)
        if people:
            (self.destination.board or self.destination.joined)(people)
        self.pages.stack[-1].say(told.strip())

    def _row(self, found: Found, width: int) -> Line:
        reading = found.reading
        if reading.error:
            state = text(f"not read: {reading.error}", "bad")
        elif found.path:
            state = text(f"in the library, as {found.path.stem}", "dim")
        elif reading.warnings:
            fields = dict.fromkeys(each.partition(":")[0] for each in reading.warnings)
            state = text(f"{counted(len(reading.warnings), 'warning')}: {'; '.join(fields)}", "warn")
        elif reading.person:
            state = text("a character, in the party already" if found.has_namesake else "a character", "player")
        else:
            state = text("no doubts", "good")
        box = text("   " if reading.error else "[x]" if found.is_ticked else "[ ]", "key" if found.is_ticked else "dim")
        room = min(48, width * 2 // 5)
        return columns([box, text(squeezed(found.name, room), "title"), state], [3, room, width - room - 9])

    def _as_read(self, found: Found, width: int) -> list[Line]:
        reading = found.reading
        if reading.error:
            return wrap(reading.error, width, "bad")
        lines = _remarks(counted(len(reading.warnings), "warning"), reading.warnings, width, "warn")
        if found.path and _one(self):
            lines += [*wrap(f"The library already has it, as {found.path.stem}.", width, "accent"), []]
        if found.has_namesake:
            update = f"The party has {found.name} already. Keeping this gives them these figures and points."
            lines += [*wrap(update, width, "warn"), []]
        if found.sheet:
            lines += sheet_card(found.sheet.model_copy(update={"notes": None}), width)
        elif reading.person:
            lines += [*wrap(found.name, width, "key"), *person_card(reading.person, width)]
        lines += [[], *_remarks("Derived, or not given", reading.derived, width, "dim")]
        notes = found.sheet.notes if found.sheet else reading.notes
        return lines + ([text(" Notes", "title"), *wrap(notes[:4000], width, "dim")] if notes else [])

    def draw(self, width: int, height: int) -> list[Line]:
        found, everything = self.cursor.picked, self.choices.found
        rows = self.cursor.rows(lambda each: self._row(each, width), width, height // 4, on_click=lambda: self.turn(0))
        top = rows if _several(self) else []
        left = width * 3 // 5
        message = len(wrap(self.message[0], width)[:4]) if self.message[0] else 0
        self.room = height - 3 - len(top) - message
        card, source = self._as_read(found, left), wrap(found.reading.source[:_LONGEST_SOURCE], width - left, "dim")
        length = max(len(card), len(source))
        self.top = min(self.top, max(0, length - self.room))
        self._has_more = length - self.top > self.room
        heads = [*rule(left, "As it was read"), ("┬", "rule")]
        heads += rule(width - left - 1, "Source", "more below" * self._has_more)
        body = [*top, heads, *side_by_side(block(card[self.top :], self.room), left, source[self.top :])]
        doubtful = sum(each.rank < 2 for each in everything)
        kind = "character" if found.reading.person else "ship"
        facts = f"{kind} {self.cursor.place + 1} of {len(everything)}" + f" · {doubtful} to look at" * bool(doubtful)
        people = sum(bool(each.reading.person) for each in everything)
        facts += f" · {counted(people, 'character')}" * (0 < people < len(everything))
        return self.framed(text("Import", "title"), body, width, height, text(facts * _several(self), "accent"))


def _remarks(heading: str, sentences: tuple[str, ...], width: int, role: str) -> list[Line]:
    lines = [line for sentence in sentences[:_MOST_REMARKS] for line in wrap(f"• {sentence}", width, role, hang=2)]
    return [text(f" {heading}", "title"), *lines, []] if lines else []
