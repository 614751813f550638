"""A stack of pages. The top one draws the whole terminal and takes the keys."""

import time
import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module

from starcombat_tui.library.config import read_config
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import fault_log
from starcombat_tui.ui import keymap, theme
from starcombat_tui.ui.actions import Registry, hinted
from starcombat_tui.ui.lines import Line, block, fit, joined, spread, tinted, width_of, wrap

SMALLEST = (60, 18)


class Page(ABC):
    registry: Registry
    in_fight = False

    def __init__(self, pages: "Pages") -> None:
        self.pages = pages
        self.key = ""
        """The key that is being handled."""
        self.message = ("", "")
        """A sentence and its role. It lasts until the next key."""

    @abstractmethod
    def draw(self, width: int, height: int) -> list[Line]: ...

    def press(self, key: str) -> None:
        self.key = key
        if action := self.registry.action_for(key, self):
            action.run(self)

    def paste(self, text: str) -> None:
        self.say("Nothing here takes a paste.")

    def say(self, message: str, role: str = "accent") -> None:
        self.message = (message, role)

    def shown(self) -> None:  # noqa: B027
        """The page above this one has closed."""

    def closed(self) -> None:  # noqa: B027
        """This page has left the stack."""

    def fight_opened(self) -> None:  # noqa: B027
        """A fight is about to be shown over this page."""

    def tick(self) -> bool:
        """Called ten times a second on the top page. True asks to be drawn again."""
        return False

    def back(self) -> None:
        self.pages.pop()

    def framed(self, title: Line, body: list[Line], width: int, height: int, aside: Line | None = None) -> list[Line]:
        """A title bar, the body, any message, and the footer."""
        message = wrap(self.message[0], width, self.message[1])[:4] if self.message[0] else []
        top = tinted(spread([(" ", ""), *title], [*(aside or []), (" ", "")], width), "bar")
        return [top, *block(body, height - 2 - len(message)), *message, self.footer(width)]

    def footer(self, width: int, registry: Registry | None = None) -> Line:
        """Under another page, the keys of the one below are named too: programs that drive a terminal wait for them."""
        registry = registry or self.registry
        below: Line = []
        if all(action.id != "help" for action in registry.actions):
            below = [(" then ", "dim"), *joined(self.pages.standing_keys(), "  "), (" ", "")]
        return tinted(spread(registry.footer(self, width - width_of(below)), below, width), "bar")


class Pages:
    def __init__(self) -> None:
        config = read_config()
        self.theme = theme.chosen(config.theme)
        self.stack: list[Page] = []
        # A fight's actions take time to load, so they are asked for only if a key has been moved.
        keymap.install(config, lambda rules: import_module("starcombat_tui.ui.fight.keys").usual_actions(rules))

    def standing_keys(self) -> list[Line]:
        if not self.in_fight:
            return [hinted("?", "help")]
        return [hinted(keymap.key_for("undo", "u"), "undo"), hinted(keymap.key_for("help", "?"), "help")]

    def tick(self) -> bool:
        with self.guarded(quietly=True) as page:
            return page.tick()
        return True

    @property
    def in_fight(self) -> bool:
        return any(page.in_fight for page in self.stack)

    def push(self, page: Page) -> None:
        self.stack.append(page)

    def pop(self) -> None:
        self.stack.pop().closed()
        if self.stack:
            self.stack[-1].shown()

    def close(self) -> None:
        while self.stack:
            self.stack.pop().closed()

    def press(self, key: str) -> None:
        if key in ("ctrl+c", "ctrl+q"):
            self.close()
        elif self.stack:
            with self.guarded() as page:
                page.press(key)

    def paste(self, text: str) -> None:
        if self.stack:
            with self.guarded() as page:
                page.paste(text)

    def draw(self, width: int, height: int) -> list[Line]:
        if not self.stack:
            return []
        page = self.stack[-1]
        if width < SMALLEST[0] or height < SMALLEST[1]:
            notice = f"The terminal is {width}×{height}. Starcombat wants 80×24, and needs {SMALLEST[0]}×{SMALLEST[1]}."
            return [*block(wrap(notice, width, "warn"), height - 1), fit(joined(self.standing_keys(), " "), width)]
        try:
            return page.draw(width, height)
        except Exception as error:
            return wrap(f"{_fault(error)} The keys still work; ctrl+q quits.", width, "bad")

    @contextmanager
    def guarded(self, *, quietly: bool = False) -> Iterator[Page]:
        """`quietly` leaves the last message up."""
        if not quietly:
            self.stack[-1].say("")
        try:
            yield self.stack[-1]
        except Refusal as refusal:
            self.stack[-1].say(str(refusal), "warn")
        except OSError as error:
            self.stack[-1].say(f"{error.filename or 'A file'}: {error.strerror}.", "warn")
        except Exception as error:
            self.stack[-1].say(_fault(error), "bad")


def _fault(error: Exception) -> str:
    """A fault of ours must not end the evening. The fight on disk is as it was before the key."""
    path = fault_log()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as log:
            log.write(f"{time.ctime()}\n{''.join(traceback.format_exception(error))}\n")
    return f"Starcombat has a fault here ({type(error).__name__}). Nothing is lost. Details are in {path}."
