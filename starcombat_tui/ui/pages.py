"""A stack of pages. The top one draws the whole terminal and takes the keys."""

import time
import traceback
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import fault_log
from starcombat_tui.ui.actions import Registry, hinted
from starcombat_tui.ui.lines import Line, block, fit, joined, spread, tinted, wrap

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
        if action := self.registry.by_key.get(key):
            action.run(self)

    def paste(self, text: str) -> None:
        self.say("Nothing here takes a paste.")

    def say(self, message: str, role: str = "accent") -> None:
        self.message = (message, role)

    def shown(self) -> None:  # noqa: B027
        """The page above this one has closed."""

    def closed(self) -> None:  # noqa: B027
        """This page has left the stack."""

    def back(self) -> None:
        self.pages.pop()

    def framed(self, title: Line, body: list[Line], width: int, height: int, aside: Line | None = None) -> list[Line]:
        """A title bar, the body, any message, and the footer."""
        message = wrap(self.message[0], width, self.message[1])[:4] if self.message[0] else []
        top = tinted(spread([(" ", ""), *title], [*(aside or []), (" ", "")], width), "bar")
        return [top, *block(body, height - 2 - len(message)), *message, self.footer(width)]

    def footer(self, width: int) -> Line:
        """Under another page, the keys of the one below are named too: programs that drive a terminal wait for them."""
        below: Line = []
        if "?" not in self.registry.by_key:
            keys = [hinted("u", "undo")] * self.pages.in_fight + [hinted("?", "help")]
            below = [(" then ", "dim"), *joined(keys, "  "), (" ", "")]
        return tinted(spread(self.registry.footer(self, width - 21 * bool(below)), below, width), "bar")


class Pages:
    def __init__(self) -> None:
        self.stack: list[Page] = []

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
            keys = [hinted("u", "undo")] * self.in_fight + [hinted("?", "help")]
            return [*block(wrap(notice, width, "warn"), height - 1), fit(joined(keys, " "), width)]
        try:
            return page.draw(width, height)
        except Exception as error:
            return wrap(f"{_fault(error)} Press u to undo, q to go back, or ctrl+q to quit.", width, "bad")

    @contextmanager
    def guarded(self) -> Iterator[Page]:
        self.stack[-1].say("")
        try:
            yield self.stack[-1]
        except Refusal as refusal:
            self.stack[-1].say(str(refusal), "warn")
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
