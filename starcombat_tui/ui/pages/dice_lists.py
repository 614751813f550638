"""The user's dice lists: make one, bring one in, look at it, or check it."""

from functools import partial
from pathlib import Path

from starcombat_tui.dice.lists import MOST_ROLLS, USUAL_ROLLS
from starcombat_tui.engine.field_errors import at
from starcombat_tui.library import dice_lists
from starcombat_tui.library.dice_lists import ListFile
from starcombat_tui.library.text import cleaned, read_text
from starcombat_tui.refusal import Refusal, whole_number
from starcombat_tui.session.dice_audit.verifying import Verdict, verify_files
from starcombat_tui.storage.folders import lists_folder, typed_path
from starcombat_tui.storage.saved import find_fight
from starcombat_tui.ui.dice_lists.drawing import grids, show_verdict
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import FormField, Values
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, rule, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.kit.scrolling import ScrollingPage
from starcombat_tui.words import counted

HELP = (
    "A dice list is rolled before the game, and every roll takes its next unused number, so nobody can choose one. "
    "Send the players its fingerprint first. After the game, send them the list and the record, and they can check "
    "all three.\n\nA list that you were sent can be pasted here, or read from its file, in almost any layout."
)


def _any(page: "ShelfPage") -> bool:
    return bool(page.files)


class ShelfPage(Page):
    cursor: ListCursor[Path]
    # fmt: off
    registry = Registry([
        Action("up", ("up",), "The file above", lambda page: page.cursor.move(-1), "pick", _any),
        Action("down", ("down", "tab"), "The file below", lambda page: page.cursor.move(1), "pick", _any),
        Action("show", ("enter",), "Show its numbers", lambda page: page.show(), "show", _any),
        Action("new", ("n",), "Make new lists", lambda page: page.new(), "new"),
        Action("open", ("o",), "Read a file, and keep a copy here", lambda page: page.open(), "from a file"),
        Action("verify", ("v",), "Check its fingerprint, and a record", lambda page: page.verify(), "verify", _any),
        Action("close", ("escape", "q"), "Go back", Page.back, "back", pinned=True),
        help_key("Dice lists", HELP),
    ])
    # fmt: on

    def __init__(self, pages: Pages) -> None:
        super().__init__(pages)
        self.files = dice_lists.list_files()
        self.cursor = ListCursor(lambda: self.files)
        self._read: dict[Path, ListFile | Refusal] = {}
        self._verdict: Verdict | None = None

    def shown(self) -> None:
        verdict, self._verdict = self._verdict, None
        if verdict:
            show_verdict(self.pages, verdict)

    def _picked(self) -> Path:
        if not self.files:
            raise Refusal("There are no lists yet. Press n to make some.")
        return self.cursor.picked

    def _kept(self, path: Path) -> str:
        self.files = dice_lists.list_files()
        self.cursor.place = self.files.index(path)
        return f"Kept as {path.name}. A game can name it as {path.stem}."

    def show(self) -> None:
        path = self._picked()
        self.pages.push(ScrollingPage(self.pages, path.name, partial(_numbers, dice_lists.read_lists(path))))

    def new(self) -> None:
        fields = [
            FormField("players", "Players", "Their names, or the sides' names, with commas between."),
            FormField(
                "rolls", "Numbers in each", "A tournament uses 100. A D6 fight takes one for every die: give it 2000."
            ),
        ]

        def check(typed: Values) -> tuple[list[str], int]:
            names = [name.strip() for name in typed.get("players", "").split(",") if name.strip()]
            with at("players"):
                dice_lists.fresh_lists(names, 1)
            with at("rolls"):
                return names, whole_number(typed.get("rolls", ""), "This", 1, MOST_ROLLS)

        def keep(given: tuple[list[str], int]) -> str:
            return self._kept(dice_lists.make_lists(*given))

        self.pages.push(
            FormPage(self.pages, "New lists", fields, {"players": "Blue, Red", "rolls": USUAL_ROLLS}, check, keep)
        )

    def open(self) -> None:
        def take(typed: str) -> str:
            path = typed_path(typed)
            return self._take(read_text(path), str(path))

        self.pages.push(Ask(self.pages, "Read a file of lists", "Type its path, or drag the file here.", take))

    def paste(self, text: str) -> None:
        self.say(self._take(cleaned(text, "The paste"), "The paste"))

    def _take(self, written: str, source: str) -> str:
        names = [player.name for player in dice_lists.parse_lists(written, source).sheet.players]
        return self._kept(dice_lists.keep_lists(written, names))

    def verify(self) -> None:
        path = self._picked()
        fields = [
            FormField("fingerprint", "Fingerprint", "As it was sent before the game. Paste it, or leave it empty."),
            FormField(
                "record", "Record", "A record's file, a file of the players' reports, or the name of a saved fight."
            ),
            FormField("further", "Further lists", "Any other files that the game used, in order, with commas between."),
        ]

        def keep(typed: Values) -> None:
            further = [
                dice_lists.find_lists(word.strip()) for word in typed.get("further", "").split(",") if word.strip()
            ]
            played = typed.get("record") and typed_path(typed["record"])
            played = played if not played or played.exists() else find_fight(typed["record"])
            self._verdict = verify_files(
                [path, *further], typed.get("fingerprint", "").replace(",", " ").split(), played
            )

        self.pages.push(FormPage(self.pages, f"Verify {path.name}", fields, {}, dict, keep))

    def draw(self, width: int, height: int) -> list[Line]:
        if not self.files:
            body = [[], *wrap(HELP, width), [], *wrap(f"There are none yet in {lists_folder()}.", width, "dim")]
            return self.framed(text("Dice lists", "title"), body, width, height)
        rows = self.cursor.rows(lambda path: text(path.name, "title"), width, (height - 2) // 3)
        path = self._picked()
        if path not in self._read:
            try:
                self._read[path] = dice_lists.read_lists(path)
            except Refusal as refusal:
                self._read[path] = refusal
        file = self._read[path]
        about = wrap(str(file), width, "warn") if isinstance(file, Refusal) else _about(file, width)
        body = [[], *rows, [], rule(width, path.name), *about, [], *wrap(str(path), width, "dim")]
        return self.framed(text("Dice lists", "title"), body, width, height)


def _about(file: ListFile, width: int) -> list[Line]:
    """No numbers yet: a player may be looking."""
    lines: list[Line] = [
        [
            (f" {each.name}", "player bold"),
            (f"  {counted(len(each.d6), 'number')} of D6, {len(each.two_d6)} of 2D6", ""),
        ]
        for each in file.sheet.players[:6]
    ]
    if file.altered:
        return [*lines, [], *wrap(dice_lists.ALTERED, width, "bad")]
    if not file.sheet.salt:
        return [*lines, [], *wrap("It was not made here, so it has no fingerprint to send.", width, "dim")]
    return [
        *lines,
        [],
        text(" Send the players this fingerprint before the game:"),
        *wrap(file.sheet.fingerprint, width, "key"),
    ]


def _numbers(file: ListFile, width: int) -> list[Line]:
    return [
        line for player in file.sheet.players for line in (rule(width, player.name, "read down"), *grids(player, width))
    ]
