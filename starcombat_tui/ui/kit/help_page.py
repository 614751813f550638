"""A page's help: its rule and a handful of keys, with all the other keys and commands a search away."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.clicks import clickable, pressing
from starcombat_tui.ui.kit.lines import Line, text, wrap
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.kit.scrolling import WHEEL_LINES
from starcombat_tui.ui.kit.text_field import Editor
from starcombat_tui.ui.kit.theme import CARET
from starcombat_tui.words import folded

_FEWEST, _MOST = 3, 9
"""Of the keys that are shown first. A long rule leaves room for fewer."""
_INDENT = 14


class HelpPage(Page):
    room: int
    listing_all: bool
    searching: bool
    # No letter is a key here: the rest of a word that closed the page would go to the fight as orders.
    # fmt: off
    registry = Registry([
        Action("up", ("up",), "Scroll up", lambda page: page.scroll(-1), "scroll"),
        Action("down", ("down",), "Scroll down", lambda page: page.scroll(1), "scroll"),
        Action("all", ("tab",), "List them all, or go back to the rule", lambda page: page.turn(),
               lambda page: "the rule" if page.listing_all else "all keys"),
        Action("search", ("/",), "Search", lambda page: page.search(), "search", lambda page: not page.searching),
        Action("next", ("pagedown",), "A page on", lambda page: page.scroll(page.room)),
        Action("last", ("pageup",), "A page back", lambda page: page.scroll(-page.room)),
        Action("back", ("escape",), "Drop the search, or close", lambda page: page.escape(),
               lambda page: "drop it" if page.searching else "close", pinned=True),
        Action("close", ("enter",), "Close", Page.back),
    ])
    # fmt: on

    def __init__(
        self, page: Page, title: str, introduction: str, registry: Registry[Any], also: Sequence[Action[Page]]
    ) -> None:
        super().__init__(page.pages)
        self.title, self.introduction, self.opened_by = title, introduction, page.key
        own = {action.keys for action in registry.actions}
        self.everything = Registry([*registry.actions, *(each for each in also if each.keys not in own)])
        self.live = _live(registry, page)
        self.editor = Editor()
        self.searching = self.listing_all = False
        self.top, self.room, self.length = 0, 21, 0
        self._laid_out: tuple[object, list[Line]] = (None, [])

    @property
    def has_selection(self) -> bool:
        return self.searching and self.editor.has_selection

    def press(self, key: str) -> None:
        action = self.registry.action_for(key, self)
        if key == self.opened_by and not (key.isalnum() and len(key) == 1) and not (self.searching and len(key) == 1):
            self.back()
        elif action and action.applies(self):
            action.run(self)
        elif self.searching or (len(key) == 1 and key != " "):
            was_empty = not self.editor.text
            self.editor.press(key)
            self.searching, self.top = not (key == "backspace" and was_empty), 0
        else:
            pages = {" ": 1, "right": 1, "left": -1, "home": -self.length, "end": self.length}
            self.scroll(pages.get(key, 0) * self.room)

    def paste(self, text: str) -> None:
        self.editor.insert(text.strip())
        self.search()

    def search(self) -> None:
        self.searching, self.top = True, 0

    def _drop_search(self) -> None:
        if self.searching:
            self.editor.set("")
        self.searching, self.top = False, 0

    def turn(self) -> None:
        self._drop_search()
        self.listing_all = not self.listing_all

    def escape(self) -> None:
        (self._drop_search if self.searching else self.back)()

    def scroll(self, lines: int) -> None:
        self.top = max(0, self.top + lines)

    def wheel(self, by: int) -> None:
        self.scroll(by * WHEEL_LINES)

    def _first_screen(self, width: int) -> list[Line]:
        lines: list[Line] = [*wrap(self.introduction, width), [], text(" Keys that work now", "title")]
        chosen: dict[int, list[Line]] = {}
        spare = self.room - len(lines)
        # The keys that no footer drops are sure of a place.
        for place, same in sorted(enumerate(self.live), key=lambda pair: not pair[1][0].pinned)[:_MOST]:
            names = " ".join(each.key_names[0] for each in same) if len(same) > 1 else same[0].spelled
            entry = _key_entry(names, _shared_summary(same), width)
            if len(entry) > spare and len(chosen) >= _FEWEST:
                break
            chosen[place], spare = entry, spare - len(entry)
        return [[]] * (spare > 0) + lines + [line for place in sorted(chosen) for line in chosen[place]]

    def _listed(self, width: int) -> list[Line]:
        typed = self.editor.text.strip()
        lines: list[Line] = []
        found = [each for each in self.everything.actions if _matches(each, typed)]
        named = [each for each in found if typed in each.key_names or typed.lstrip(":") == each.id]
        others = Registry(each for each in found if each not in named)
        for group, actions in [*([("By that name", named)] if named else []), *others.groups()]:
            lines += [[], text(f" {group}", "title")]
            lines += [line for action in actions for line in _entry(action, width)]
        return lines or [[], text("   Nothing matches.", "dim")]

    def _search_line(self, width: int) -> Line:
        if self.searching:
            return [(" / ", "key"), *self.editor.line(width - 4)]
        words = f"Type to search all {len(self.everything.actions)} keys and commands"
        line = clickable([(" / ", "key"), (words, f"dim {CARET}")], pressing("/", self))
        return line if self.listing_all else line + clickable(text("; Tab lists them", "dim"), pressing("tab", self))

    def draw(self, width: int, height: int) -> list[Line]:
        self.room = height - 3
        listing = self.searching or self.listing_all
        if self._laid_out[0] != (subject := (width, height, listing, self.editor.text)):
            self._laid_out = subject, self._listed(width) if listing else self._first_screen(width)
        lines = self._laid_out[1]
        self.length = len(lines)
        self.top = max(0, min(self.top, self.length - self.room))
        end = min(self.length, self.top + self.room)
        place = text(f"lines {self.top + 1}–{end} of {self.length}", "dim") if self.length > self.room else []
        body = [self._search_line(width), *lines[self.top : end]]
        return self.framed(text(self.title, "title"), body, width, height, place)


def _live(registry: Registry[Any], page: Page) -> list[list[Action[Any]]]:
    """Enter, then the keys of the footer, together where they share a hint, and then the others."""
    hinted: dict[str, list[Action[Any]]] = {}
    others = []
    for action in registry.actions:
        if action.keys and action.id != "help" and registry.is_live(action, page):
            if hint := action.hint if isinstance(action.hint, str) else action.hint(page):
                hinted.setdefault(hint, []).append(action)
            else:
                others.append([action])
    return sorted([*hinted.values(), *others], key=lambda same: same[0].keys[0] != "enter")


def _shared_summary(actions: Sequence[Action[Any]]) -> str:
    """Such as "Move the cursor up / down"."""
    summaries = [each.summary.split() for each in actions]
    if len(summaries) == 1:
        return actions[0].summary
    alike = len(list(takewhile(lambda words: len(set(words)) == 1, zip(*summaries, strict=False))))
    alike = min(alike, *(len(words) - 1 for words in summaries))
    return " / ".join([actions[0].summary, *(" ".join(words[alike:]) for words in summaries[1:])])


def _matches(action: Action[Any], typed: str) -> bool:
    if typed in action.key_names:
        return True
    hint = action.hint if isinstance(action.hint, str) else ""
    name = action.spelled if action.usage is None else f":{action.spelled}"
    known = folded(f"{name} {action.id} {hint} {action.summary}")
    return all(word in known for word in folded(typed).split())


def _entry(action: Action[Any], width: int) -> list[Line]:
    if action.usage is None:
        return _key_entry(action.spelled, action.summary, width)
    return [[(f"   :{action.id} ", "key"), (action.usage, "accent")], *wrap(action.summary, width, indent=_INDENT)]


def _key_entry(keys: str, summary: str, width: int) -> list[Line]:
    lead = f"   {keys} ".ljust(_INDENT)
    first, *rest = wrap(summary, width - len(lead), indent=0)
    return [[(lead, "key"), *first], *([(" " * len(lead), ""), *each] for each in rest)]
