"""One registry for a page's keys and commands. The footer, the palette, completion, help and the manual read it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Generic, NamedTuple, TypeVar

from starcombat_tui.ui.kit.clicks import clickable, pressing
from starcombat_tui.ui.kit.lines import Line, joined, width_of

_KEY_NAMES = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    " ": "Space",
    "escape": "Esc",
    "enter": "Enter",
    "tab": "Tab",
    "backspace": "Backspace",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}
DIGITS = tuple("0123456789")
PageT = TypeVar("PageT", contravariant=True)
"""The page that an action works on. One for any page serves for all."""


def always(page: object) -> bool:
    return True


def never(page: object) -> bool:
    return False


@dataclass(frozen=True)
class Action(Generic[PageT]):
    id: str
    keys: tuple[str, ...]
    summary: str
    run: Callable[[PageT], None]
    """Takes the page. It runs even where the action does not apply, so that it can say why not."""
    hint: str | Callable[[PageT], str] = ""
    """Its word in the footer. Neighbours with one hint share it."""
    applies: Callable[[PageT], bool] = always
    group: str = "Keys"
    pinned: bool = False
    """It stays in the footer however narrow that is."""
    first: bool = False
    """While it applies, it takes its keys from the other actions. At other times they are theirs."""
    usage: str | None = None
    """Set on a command, which is typed on the `:` line."""
    shown_as: Callable[[PageT], str] | None = None
    """Its keys in the footer, if only some of them apply at a time."""

    @cached_property
    def key_names(self) -> list[str]:
        return ["0-9"] if self.keys == DIGITS else [_KEY_NAMES.get(key, key) for key in self.keys]

    @property
    def spelled(self) -> str:
        return f"{self.id} {self.usage}".strip() if self.usage is not None else ", ".join(self.key_names)


class Registry(Generic[PageT]):
    def __init__(self, actions: Iterable[Action[PageT]]) -> None:
        self.actions = list(actions)
        self._firsts = [action for action in self.actions if action.first]
        self.by_key = {key: action for action in self.actions for key in action.keys if not action.first}
        self.commands = {action.id: action for action in self.actions if action.usage is not None}

    def action_for(self, key: str, page: PageT) -> Action[PageT] | None:
        return next((each for each in self._firsts if key in each.keys and each.applies(page)), self.by_key.get(key))

    def is_live(self, action: Action[PageT], page: PageT) -> bool:
        """It applies, and no other has its key just now."""
        return action.applies(page) and (not action.keys or self.action_for(action.keys[0], page) is action)

    def groups(self) -> Iterator[tuple[str, list[Action[PageT]]]]:
        for group in dict.fromkeys(action.group for action in self.actions):
            yield group, [action for action in self.actions if action.group == group]

    def footer(self, page: PageT, width: int, *groups: str) -> Line:
        """The keys that apply now, as many as fit. A click on one presses it."""
        live = tuple(
            _Hint(
                action.hint if isinstance(action.hint, str) else action.hint(page),
                None if action.keys == DIGITS else action.keys[0],
                action.shown_as(page) if action.shown_as else action.key_names[0],
                action.pinned,
            )
            for action in self.actions
            if action.hint and action.keys and (not groups or action.group in groups) and self.is_live(action, page)
        )
        return [(" ", ""), *_laid_out(live, width, page)]


class _Hint(NamedTuple):
    word: str
    key: str | None
    """What a click presses."""
    shown: str
    pinned: bool


@lru_cache(maxsize=16)
def _laid_out(live: tuple[_Hint, ...], width: int, page: object) -> Line:
    """Kept, because a segment goes through the same few footers."""
    hints: dict[str, list[_Hint]] = {}
    for hint in live:
        hints.setdefault(hint.word, []).append(hint)
    hints.pop("", None)
    shown = {word: _keyed(same, page) for word, same in hints.items()}
    spare = [word for word, same in hints.items() if not same[0].pinned]
    over = sum(width_of(line) + 2 for line in shown.values()) - 1 - width
    while spare and over > 0:
        over -= width_of(shown.pop(spare.pop())) + 2
    return joined(shown.values(), "  ")


def _keyed(same: list[_Hint], page: object) -> Line:
    """Of keys that share a word, the word itself presses the first."""

    def pressable(line: Line, key: str | None) -> Line:
        return clickable(line, pressing(key, page)) if key else line

    keys = [span for hint in same for span in pressable([(hint.shown, "key")], hint.key)]
    return pressable([*keys, (f" {same[0].word}", "")], same[0].key)


def hinted(key: str, hint: str) -> Line:
    return [(key, "key"), (f" {hint}", "")]
