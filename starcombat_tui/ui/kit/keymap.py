"""The keys that the user has moved. Footers, help and messages all ask here, so they follow."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from starcombat_tui.library.config import Config
from starcombat_tui.rules import DEFAULT_RULES, GAMES
from starcombat_tui.ui.kit.actions import Action
from starcombat_tui.words import folded, hint, quoted

FIXED = ("total", "sum", "sign", "enter", "erase")
"""Totals are typed with these, so they cannot move."""

_NAMED = {"space": " ", "pgup": "pageup", "pgdn": "pagedown", "esc": "escape", "return": "enter"}
_SPECIAL = re.compile(
    r"up|down|left|right|tab|shift\+tab|home|end|pageup|pagedown|insert|delete|f[1-9]|f1[0-2]| |enter|escape|backspace"
)
# The others reach a terminal as Backspace, Tab or Enter, or quit.
_CONTROL = re.compile(r"ctrl\+[abdefgklnoprstuvwxyz]")

_moved: dict[str, tuple[str, ...]] = {}


def remapped(actions: Iterable[Action]) -> list[Action]:
    """In a game that the config was not written for, an action that loses its key gets the one that was given up."""
    actions = list(actions)
    taken = {key for keys in _moved.values() for key in keys}
    freed = {
        new: old
        for each in actions
        for new, old in zip(_moved.get(each.id, ()), each.keys, strict=False)
        if old not in taken and not each.first
    }

    def keys_of(action: Action) -> tuple[str, ...]:
        usual = action.keys if action.first else (freed.get(key, key) for key in action.keys)
        return _moved.get(action.id) or tuple(key for key in usual if key not in taken or action.first)

    return [replace(each, keys=keys_of(each)) if each.keys and _moved else each for each in actions]


def key_for(action: str, usual: str) -> str:
    return _moved[action][0].replace(" ", "Space") if action in _moved else usual


def install(config: Config, actions_of: Callable[[str], Iterable[Action]]) -> None:
    """Check the config's keys against the actions of a fight, and use them from now on."""
    keyed: dict[str, tuple[str, ...]] = {}
    for rules in GAMES:
        if set(map(folded, config.keys)) <= set(map(folded, keyed)):
            break
        # Only the main game's usual keys count as a clash, so that a new rule set cannot spoil a config.
        usual = {
            each.id: each.keys if rules == DEFAULT_RULES and not each.first else ()
            for each in actions_of(rules)
            if each.keys
        }
        keyed = usual | keyed
    movable = {folded(name): name for name in keyed if name not in FIXED}
    moved: dict[str, tuple[str, ...]] = {}
    written: dict[str, str] = {}
    for name, keys in config.keys.items():
        if folded(name) not in movable:
            raise config.refusal(
                f"This is not an action whose key can move. {hint(name, movable.values())}", "keys", name
            )
        if movable[folded(name)] in moved:
            raise config.refusal("This is given twice. Keep one.", "keys", name)
        moved[movable[folded(name)]] = tuple(_key(config, name, key) for key in keys)
        written[movable[folded(name)]] = name
    for action, keys in moved.items():
        for other, taken in (keyed | moved).items():
            if other != action and (shared := set(keys) & set(taken)):
                message = f"{quoted(min(shared))} is also the key for {other}. Give one of them another."
                raise config.refusal(message, "keys", written[action])
    _moved.clear()
    _moved.update(moved)


def _key(config: Config, action: str, written: str) -> str:
    if len(written) == 1 and written.isprintable():
        return written
    key = re.sub(r"\s*[-+]\s*", "+", written.strip().lower()).replace("control+", "ctrl+")
    key = _NAMED.get(key, key)
    if not (_SPECIAL.fullmatch(key) or _CONTROL.fullmatch(key)):
        advice = (
            "Write one character, a name such as space or f2, or ctrl+ and a letter other than c, h, i, j, m and q."
        )
        raise config.refusal(f"{quoted(written)} is not a key that can be used. {advice}", "keys", action)
    return key
