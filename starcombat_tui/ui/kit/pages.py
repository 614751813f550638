"""A stack of pages. The top one draws the whole terminal and takes the keys."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol, Self

from starcombat_tui.refusal import Refusal
from starcombat_tui.storage import faults
from starcombat_tui.storage.database import Damaged
from starcombat_tui.ui.kit import keymap, theme
from starcombat_tui.ui.kit.actions import Registry, hinted
from starcombat_tui.ui.kit.clicks import click_at
from starcombat_tui.ui.kit.lines import Line, block, fit, joined, spread, tinted, width_of, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor

SMALLEST = (60, 18)


class Service(Protocol):
    """What goes on behind every page, until it is stopped or the app ends."""

    badge: Line
    """For every header."""

    def tend(self) -> bool: ...

    def stop(self) -> None: ...


class Page(ABC):
    registry: Registry[Self]
    in_fight = False

    def __init__(self, pages: "Pages") -> None:
        self.pages = pages
        self.key = ""
        """The key that is being handled."""
        self.message = ("", "")
        """A sentence and its role. It lasts until the next key."""

    @abstractmethod
    def draw(self, width: int, height: int) -> list[Line]: ...

    def press(self: Self, key: str) -> None:
        self.key = key
        if action := self.registry.action_for(key, self):
            action.run(self)

    def paste(self, text: str) -> None:
        self.say("Nothing here takes a paste.")

    def wheel(self, by: int) -> None:
        """A notch of the wheel: 1 is down, and -1 up. It must not wrap round, give an order or change a value.

        A page whose `cursor` is a ListCursor need not define it.
        """
        if isinstance(cursor := getattr(self, "cursor", None), ListCursor):
            cursor.slide(by)

    @property
    def has_selection(self) -> bool:
        """Text is selected, so ctrl+c copies and does not quit."""
        return False

    def say(self, message: str, role: str = "accent") -> None:
        self.message = (message, role)

    def opened(self) -> None:  # noqa: B027
        """This page has joined the stack, and may put another over itself."""

    def shown(self) -> None:  # noqa: B027
        """The page above this one has closed."""

    def closed(self) -> None:  # noqa: B027
        """This page has left the stack."""

    def fight_opened(self) -> None:  # noqa: B027
        """A fight is about to be shown over this page."""

    def tick(self) -> bool:
        """Called ten times a second on the top page. True asks to be drawn again."""
        return False

    def tend(self) -> bool:
        """The same, on every page of the stack."""
        return False

    def may_close(self, then: Callable[[], None]) -> bool:
        """If closing would lose something, the page asks first and says no. It calls `then` if the user insists."""
        return True

    def back(self) -> None:
        if self.may_close(self.pages.pop):
            self.pages.pop()

    def title_bar(self, title: Line, width: int, aside: Line | None = None) -> Line:
        return tinted(spread([(" ", ""), *title], [*(aside or []), (" ", ""), *self.pages.badge], width), "bar")

    def framed(
        self,
        title: Line,
        body: list[Line],
        width: int,
        height: int,
        aside: Line | None = None,
        groups: Sequence[str] = (),
    ) -> list[Line]:
        """A title bar, the body, any message, and the footer: one line, or one for each of those groups of keys."""
        message = wrap(self.message[0], width, self.message[1])[:4] if self.message[0] else []
        below = [*message, *(self.key_bars(width, groups) or [self.footer(width)])]
        return [self.title_bar(title, width, aside), *block(body, height - 1 - len(below)), *below]

    def key_bars(self: Self, width: int, groups: Sequence[str]) -> list[Line]:
        return [tinted(fit(self.registry.footer(self, width, group), width), "bar") for group in groups]

    def footer(self, width: int, registry: Registry[Self] | None = None) -> Line:
        """Under another page, the keys of the one below are named too: programs that drive a terminal wait for them."""
        registry = registry or self.registry
        own = {action.id for action in registry.actions}
        below = self.standing_hints() if "help" not in own else [] if "undo" in own else self.undo_hint()
        return tinted(spread(registry.footer(self, width - width_of(below)), below, width), "bar")

    def undo_hint(self) -> Line:
        return [(" then ", "dim"), *self.pages.standing_keys()[0], (" ", "")] if self.pages.in_fight else []

    def standing_hints(self) -> Line:
        return [(" then ", "dim"), *joined(self.pages.standing_keys(), "  "), (" ", "")]


class Pages:
    def __init__(self, theme_name: str) -> None:
        self.theme = theme.chosen(theme_name)
        self.stack: list[Page] = []
        self.offer_way_out: Callable[[Damaged], bool] = lambda damaged: False
        """For a file that turns out to be damaged in the middle of a fight. True if there is something to offer."""
        self.service: Service | None = None
        self._last_fault = ("", "")

    @property
    def badge(self) -> Line:
        return self.service.badge if self.service else []

    def standing_keys(self) -> list[Line]:
        if not self.in_fight:
            return [hinted("?", "help")]
        return [hinted(keymap.key_for("undo", "u"), "undo"), hinted(keymap.key_for("help", "?"), "help")]

    def tick(self) -> bool:
        with self.guarded(quietly=True) as page:
            return any([*(each.tend() for each in self.stack), page.tick(), self.service and self.service.tend()])
        # Only after a fault, whose message must be drawn.
        return True

    @property
    def in_fight(self) -> bool:
        return any(page.in_fight for page in self.stack)

    def push(self, page: Page) -> None:
        self.stack.append(page)
        page.opened()

    def pop(self) -> None:
        self.stack.pop().closed()
        if self.stack:
            self.stack[-1].shown()

    def close(self) -> None:
        if self.service:
            self.service.stop()
        while self.stack:
            self.stack.pop().closed()

    def press(self, key: str) -> None:
        if self.stack:
            with self.guarded() as page:
                if key not in ("ctrl+c", "ctrl+q") or (key == "ctrl+c" and page.has_selection):
                    page.press(key)
                elif all(each.may_close(self.close) for each in self.stack[::-1]):
                    self.close()

    def paste(self, text: str) -> None:
        if self.stack:
            with self.guarded() as page:
                page.paste(text)

    def click(self, lines: Sequence[Line], x: int, y: int) -> None:
        """`lines` are what `draw` last returned."""
        if self.stack and 0 <= y < len(lines) and (click := click_at(lines[y], x)):
            with self.guarded() as page:
                click(page)

    def wheel(self, by: int) -> None:
        if self.stack:
            # A trackpad goes on scrolling by itself, and must not wipe a message before it is read.
            with self.guarded(quietly=True) as page:
                page.wheel(by)

    def draw(self, width: int, height: int) -> list[Line]:
        if not self.stack:
            return []
        page = self.stack[-1]
        if width < SMALLEST[0] or height < SMALLEST[1]:
            notice = f"The terminal is {width}×{height}. Starcombat wants 80×24, and needs {SMALLEST[0]}×{SMALLEST[1]}."
            return self._notice(notice, "warn", width, height)
        try:
            return page.draw(width, height)
        except Exception as error:
            return self._notice(f"{self._fault(error)} The keys still work; ctrl+q quits.", "bad", width, height)

    def _notice(self, words: str, role: str, width: int, height: int) -> list[Line]:
        return [*block(wrap(words, width, role), height - 1), fit(joined(self.standing_keys(), " "), width)]

    @contextmanager
    def guarded(self, *, quietly: bool = False) -> Iterator[Page]:
        """`quietly` leaves the last message up."""
        if not quietly:
            self.stack[-1].say("")
        try:
            yield self.stack[-1]
        except Damaged as damaged:
            if not (self.in_fight and self.offer_way_out(damaged)):
                self._say(str(damaged), "warn")
        except Refusal as refusal:
            self._say(str(refusal), "warn")
        except OSError as error:
            self._say(f"{error.filename or 'A file'}: {error.strerror}.", "warn")
        except Exception as error:
            self._say(self._fault(error), "bad")

    def _say(self, message: str, role: str) -> None:
        for page in self.stack[-1:]:
            page.say(message, role)

    def _fault(self, error: Exception) -> str:
        """A fault of ours must not end the evening. One that comes again at every redraw is logged once."""
        if repr(error) != self._last_fault[0]:
            self._last_fault = repr(error), faults.record(error)
        return f"Starcombat has a fault here ({type(error).__name__}). Nothing is lost. {self._last_fault[1]}"
