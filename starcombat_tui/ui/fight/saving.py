"""Whether the fight is safe on disk: saying so, saving it elsewhere, and warning before it is lost."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import party_file, typed_path, unused
from starcombat_tui.storage.saved import SUFFIX, remember
from starcombat_tui.ui.ask import Ask
from starcombat_tui.ui.keymap import key_for
from starcombat_tui.ui.lines import Line, spread, text
from starcombat_tui.ui.offer import OfferPage, Way
from starcombat_tui.words import slug

if TYPE_CHECKING:
    from starcombat_tui.ui.fight.page import FightPage


def _key() -> str:
    return key_for("save-as", "ctrl+s")


def mark(page: "FightPage") -> Line:
    """For the header."""
    encounter = page.session.encounter
    if encounter.trouble:
        return text("   NOT SAVED ", "bad")
    if encounter.read_only:
        return text("   read-only ", "warn")
    return text("   saved " if encounter.path else " ", "good")


def alarm(page: "FightPage", width: int) -> list[Line]:
    """A line that stays for as long as the trouble does."""
    trouble = page.session.encounter.trouble
    if not trouble:
        return []
    way: Line = [(f" {_key()}", "key"), (" saves elsewhere ", "")]
    words = f" Not saved: {trouble}."
    return [spread(text(f"{words} Play goes on." if width >= len(words) + 38 else words, "bad"), way, width)]


def only_watching(page: "FightPage") -> Line:
    """In place of the keys that would change the fight."""
    words = " Read-only: it follows the fight as it is played."
    return text(words, "warn") if page.session.encounter.read_only else []


def explained(page: "FightPage") -> str:
    trouble = page.session.encounter.trouble
    return trouble and f"Not saved: {trouble}. Play goes on in memory, and {_key()} saves the fight elsewhere."


def tend(page: "FightPage") -> bool:
    encounter = page.session.encounter
    if encounter.read_only:
        # A file that is busy, or gone for a moment, leaves the last picture up.
        with suppress(Refusal):
            if page.pages.stack[-1] is page and page.session.follow():
                page.say("")
                page.follow(to_open_row=True)
                return True
        return False
    trouble = encounter.trouble
    encounter.tend()
    if trouble and not encounter.trouble:
        page.say("The fight is being saved again, and no step is missing.", "good")
    return trouble != encounter.trouble


def save_elsewhere(page: "FightPage") -> None:
    session = page.session
    old = session.encounter.path

    def save(typed: str) -> str:
        if not typed:
            raise Refusal("Type the path of a new file, or of a folder.")
        path = _new_file(typed_path(typed), session.name)
        is_ours = not session.encounter.read_only
        session.encounter.save_as(path)
        remember(path)
        if old and is_ours and party_file().exists():
            from starcombat_tui.session.party import Party

            with suppress(Refusal, OSError):
                Party().follow(old, path)
        return f"Saved as {path}. The fight carries on in that file."

    trouble = session.encounter.trouble
    now = f"{old} cannot be written: {trouble}." if trouble else f"Every step is already saved, in {old}."
    question = f"{now if old else ''}\n\nType a folder, or the path of a new file, to carry on there instead:".lstrip()
    page.pages.push(Ask(page.pages, "Save elsewhere", question, save))


def _new_file(path: Path, name: str) -> Path:
    if path.is_dir():
        return unused(path, slug(name, "fight"), SUFFIX).absolute()
    return (path if path.suffix else path.with_suffix(SUFFIX)).absolute()


def may_close(page: "FightPage", then: Callable[[], None]) -> bool:
    encounter, pages = page.session.encounter, page.pages
    if encounter.trouble:
        encounter.tend(now=True)
    if not encounter.has_unsaved_steps:
        return True

    def save() -> None:
        pages.pop()
        save_elsewhere(page)

    def leave() -> None:
        pages.pop()
        then()

    if isinstance(pages.stack[-1], OfferPage):
        pages.pop()
    words = [
        f"The fight is not saved: {encounter.trouble}.",
        f"If you leave now, all that is not in {encounter.path} is lost.",
    ]
    ways = [Way("enter", "save it elsewhere", save), Way("X", "leave and lose it", leave)]
    pages.push(OfferPage(pages, "Not saved", words, ways))
    return False
