"""Checking the keys that the config moves against the actions of every game."""

import re

from starcombat_tui.library.config import Config
from starcombat_tui.rules import DEFAULT_RULES, GAMES
from starcombat_tui.ui.games.registry import screens_of
from starcombat_tui.ui.kit.keymap import move_keys
from starcombat_tui.words import folded, hint, quoted

FIXED = ("total", "sum", "sign", "enter", "erase")
"""Totals are typed with these, so they cannot move."""
GIVE_WAY = ("party", "improvise", "scene", "stunt-menu", "tactics-menu", "forecast", "phones")
"""Their keys were free in the first release, so a config may have given them to something else."""

_NAMED = {"space": " ", "pgup": "pageup", "pgdn": "pagedown", "esc": "escape", "return": "enter"}
_SPECIAL = re.compile(
    r"up|down|left|right|tab|shift\+tab|home|end|pageup|pagedown|insert|delete|f[1-9]|f1[0-2]| |enter|escape|backspace"
)
# The others reach a terminal as Backspace, Tab or Enter, or quit.
_CONTROL = re.compile(r"ctrl\+[abdefgklnoprstuvwxyz]")


def install_keys(config: Config) -> None:
    """Check the config's keys against the actions of a fight, and use them from now on."""
    keyed: dict[str, tuple[str, ...]] = {}
    for rules in GAMES:
        if set(map(folded, config.keys)) <= set(map(folded, keyed)):
            break
        # They take time to load, so only if a key has been moved.
        from starcombat_tui.rules.registry import rule_set

        # Only the main game's usual keys count as a clash, so that a new rule set cannot spoil a config.
        usual = {
            each.id: each.keys if rules == DEFAULT_RULES and not (each.first or each.id in GIVE_WAY) else ()
            for each in screens_of(rules).fight().all_actions(rule_set(rules))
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
    move_keys(moved)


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
