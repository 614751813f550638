"""The lists of a fight: what is used and what is left, a further list, and the record."""

from starcombat_tui.dice.lists import DICE, MOST_ROLLS, USUAL_ROLLS, PlayerLists
from starcombat_tui.engine.held_lists import HeldLists
from starcombat_tui.library.dice_lists import column_depth, make_lists, written
from starcombat_tui.library.writing import write_new
from starcombat_tui.refusal import Refusal
from starcombat_tui.session.dice_audit.record import record, sheets_held
from starcombat_tui.session.dice_audit.verifying import verify_session
from starcombat_tui.storage.folders import reports_folder, unused
from starcombat_tui.ui.dice_lists.drawing import grids, show_verdict
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, joined, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.words import slug


class ListsPage(Page):
    # fmt: off
    registry = Registry([
        Action("next", ("tab", "right"), "The next player's lists", lambda page: page.turn(1), "next",
               lambda page: len(page.supplies) > 1),
        Action("last", ("left", "shift+tab"), "The player before", lambda page: page.turn(-1)),
        Action("up", ("up",), "Scroll up", lambda page: page.scroll(-1)),
        Action("down", ("down",), "Scroll down", lambda page: page.scroll(1)),
        Action("new", ("n",), "Make a further list", lambda page: page.new(), "new"),
        Action("open", ("o",), "Take a further list from a file", lambda page: page.begin("list"), "file"),
        Action("mark", ("m",), "Mark numbers as used", lambda page: page.begin("used"), "mark"),
        Action("verify", ("v",), "Check the record against the lists", lambda page: page.verify(), "verify"),
        Action("record", ("w",), "Write the record and the lists, for after the game", lambda page: page.write(),
               "record"),
        Action("close", ("escape", "q", "L", "enter"), "Close", Page.back, "close", pinned=True),
    ])
    # fmt: on

    def __init__(self, fight: FightControls) -> None:
        super().__init__(fight.pages)
        self.fight = fight
        if not self.supplies:
            raise Refusal("This fight has no dice lists. To give a side one: list SIDE FILE")
        # The list that is nearest its end is most likely why the page was opened.
        left = [min(each.left(die) for die in DICE if each.numbers(die)) for each in self.supplies]
        self.cursor = ListCursor(lambda: self.supplies)
        self.cursor.place = left.index(min(left))
        self.top: int | None = None

    @property
    def supplies(self) -> list[HeldLists]:
        return list(self.fight.session.play.supplies.values())

    @property
    def supply(self) -> HeldLists:
        return self.cursor.picked

    def turn(self, by: int) -> None:
        self.cursor.move(by)
        self.top = None

    def scroll(self, by: int) -> None:
        self.top = (self.top or 0) + 5 * by

    def new(self) -> None:
        holder, rolls = self.supply.holder, len(self.supply.sources[-1].lists.d6)
        path = make_lists([holder], min(MOST_ROLLS, max(USUAL_ROLLS, rolls)))
        self.fight.run("list", holder, str(path))
        self.say(f"{holder} has a new list, kept as {path.name}. Send the players its fingerprint.")

    def begin(self, command: str) -> None:
        self.back()
        self.fight.start_command(command, self.supply.holder)

    def verify(self) -> None:
        show_verdict(self.pages, verify_session(self.fight.session))

    def write(self) -> None:
        session = self.fight.session
        folder = unused(reports_folder(), f"{slug(session.name, 'fight')}-dice", "")
        write_new(folder / "record.txt", record(session))
        for number, sheet in enumerate(sheets_held(session), start=1):
            write_new(folder / f"list-{number}.txt", written(sheet))
        self.say(f"Wrote the record and the lists to {folder}. They show unused numbers: send them after the game.")

    def draw(self, width: int, height: int) -> list[Line]:
        supply = self.supply
        tabs = [text(f" {each.holder} ", "now" if each is supply else "dim") for each in self.supplies]
        top: list[Line] = [[(" ", ""), *joined(tabs, " ")], []]
        lists = PlayerLists(supply.holder, supply.numbers("D6"), supply.numbers("2D6"))
        heads, *rows = grids(lists, width, {die: supply.used(die) for die in DICE})
        notes = [line for words, role in _sources(supply)[-2:] for line in wrap(words, width, role)]
        room = max(1, height - 7 - len(notes) - len(wrap(self.message[0], width)) * bool(self.message[0]))
        next_row = supply.used("D6") % column_depth(len(lists.d6))
        self.top = max(0, min(next_row - room // 2 if self.top is None else self.top, len(rows) - room))
        body = [*top, heads, *rows[self.top : self.top + room], [], *notes]
        aside = "read down; ↑↓ scroll" if len(rows) > room else "read down each column"
        return self.framed(text("Dice lists, for your eyes only", "title"), body, width, height, text(aside, "dim"))


def _sources(supply: HeldLists) -> list[tuple[str, str]]:
    found = []
    for source in supply.sources:
        if source.sheet.practice:
            found.append(("A practice list. It comes from the fight's seed, and proves nothing.", "warn"))
        else:
            proof = f"the fingerprint {source.sheet.fingerprint}" if source.sheet.salt else "no fingerprint"
            found.append((f"The list of {source.lists.name} has {proof}", "dim"))
    return found
