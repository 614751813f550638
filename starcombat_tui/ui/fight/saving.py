"""Whether the fight is safe on disk: saying so, saving it elsewhere, and warning before it is lost."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from weakref import WeakKeyDictionary

from starcombat_tui.refusal import Refusal
from starcombat_tui.session.watching import Watcher
from starcombat_tui.storage.folders import SUFFIX, typed_path, unused
from starcombat_tui.storage.paths import undragged
from starcombat_tui.storage.saved import remember
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line, spread, text
from starcombat_tui.ui.kit.offer import OfferPage, Way
from starcombat_tui.words import closest, quoted, slug

_WATCHERS: "WeakKeyDictionary[FightControls, Watcher]" = WeakKeyDictionary()


def _key() -> str:
    return key_for("save-as", "ctrl+s")


def mark(page: FightControls) -> Line:
    """For the header."""
    encounter = page.session.encounter
    if encounter.trouble:
        return text("   NOT SAVED ", "bad")
    if encounter.read_only:
        return text("   read-only ", "warn")
    return text("   saved " if encounter.path else " ", "good")


def alarm(page: FightControls, width: int) -> list[Line]:
    """A line that stays for as long as the trouble does."""
    trouble = page.session.encounter.trouble
    if not trouble:
        return []
    way: Line = [(f" {_key()}", "key"), (" saves elsewhere ", "")]
    words = f" Not saved: {trouble}."
    return [spread(text(f"{words} Play goes on." if width >= len(words) + 38 else words, "bad"), way, width)]


def only_watching(page: FightControls) -> Line:
    """In place of the keys that would change the fight."""
    words = " Read-only: it follows the fight as it is played."
    return text(words, "warn") if page.session.encounter.read_only else []


def explained(page: FightControls) -> str:
    trouble = page.session.encounter.trouble
    return trouble and f"Not saved: {trouble}. Play goes on in memory, and {_key()} saves the fight elsewhere."


def tend(page: FightControls) -> bool:
    encounter = page.session.encounter
    if encounter.read_only:
        return page.pages.stack[-1] is page and _watch(page)
    trouble, repairs = encounter.trouble, encounter.repairs
    encounter.tend()
    if trouble and not encounter.trouble:
        page.say("The fight is being saved again, and no step is missing.", "good")
    elif repairs != encounter.repairs:
        page.say("The fight's file was removed, or replaced by an older copy. Every step is saved in it again.", "warn")
    return (trouble, repairs) != (encounter.trouble, encounter.repairs)


def _watch(page: FightControls) -> bool:
    if page not in _WATCHERS:
        _WATCHERS[page] = Watcher(page.session)
    watcher = _WATCHERS[page]
    if not watcher.look():
        return False
    if watcher.session is not page.session:
        page.pages.stack[-1] = page = page.showing(watcher.session)
        _WATCHERS[page] = watcher
    page.say("")
    page.follow(to_open_row=True)
    return True


def save_elsewhere(page: FightControls) -> None:
    session = page.session
    old = session.encounter.path

    def save(typed: str) -> str:
        if not typed:
            raise Refusal("Type the path of a new file, or of a folder.")
        path = _new_file(typed, session.name)
        session.encounter.save_as(path)
        remember(path)
        return f"Saved as {path}. The fight carries on in that file."

    trouble = session.encounter.trouble
    now = f"{old} cannot be written: {trouble}." if trouble else f"Every step is already saved, in {old}."
    question = f"{now if old else ''}\n\nType a folder, or the path of a new file, to carry on there instead:".lstrip()
    page.pages.push(Ask(page.pages, "Save elsewhere", question, save))


def _new_file(typed: str, name: str) -> Path:
    """What may be a folder that is mistyped or unplugged is refused, so that the fight is never saved beside it."""
    path = typed_path(typed).absolute()
    if path.is_dir():
        return unused(path, slug(name, "fight"), SUFFIX)
    folder = path if undragged(typed).endswith(("/", os.sep)) or "\\" in path.name else path.parent
    if not folder.is_dir():
        raise Refusal(f"It cannot be written, as there is no such folder: {folder}")
    if path.suffix.lower() == SUFFIX:
        return path
    file = path.with_name(path.name + SUFFIX)
    with suppress(OSError):
        folders = [each.name for each in folder.iterdir() if each.is_dir()]
        if meant := closest(path.name, folders):
            raise Refusal(f"Did you mean the folder {quoted(meant)}? For a file beside it, add {SUFFIX} to the name.")
    return file


def may_close(page: FightControls, then: Callable[[], None]) -> bool:
    encounter, pages = page.session.encounter, page.pages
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
    if copy := encounter.rescue_copy:
        fate, way = f"every step is in a rescue copy, which the home screen offers: {copy}", "leave it in that copy"
    else:
        fate, way = f"all that is not in {encounter.path} is lost.", "leave and lose it"
    words = [f"The fight is not saved: {encounter.trouble}.", f"If you leave now, {fate}"]
    ways = [Way("enter", "save it elsewhere", save), Way("X", way, leave)]
    pages.push(OfferPage(pages, "Not saved", words, ways))
    return False
