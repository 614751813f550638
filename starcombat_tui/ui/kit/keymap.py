"""The keys that the user has moved. Footers, help and messages all ask here, so they follow."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from starcombat_tui.ui.kit.actions import Action, PageT

_moved: dict[str, tuple[str, ...]] = {}


def remapped(actions: Iterable[Action[PageT]]) -> list[Action[PageT]]:
    """In a game that the config was not written for, an action that loses its key gets the one that was given up."""
    actions = list(actions)
    taken = {key for keys in _moved.values() for key in keys}
    freed = {
        new: old
        for each in actions
        for new, old in zip(_moved.get(each.id, ()), each.keys, strict=False)
        if old not in taken and not each.first
    }

    def keys_of(action: Action[PageT]) -> tuple[str, ...]:
        usual = action.keys if action.first else (freed.get(key, key) for key in action.keys)
        return _moved.get(action.id) or tuple(key for key in usual if key not in taken or action.first)

    return [replace(each, keys=keys_of(each)) if each.keys and _moved else each for each in actions]


def key_for(action: str, usual: str) -> str:
    return _moved[action][0].replace(" ", "Space") if action in _moved else usual


def move_keys(moved: Mapping[str, tuple[str, ...]]) -> None:
    _moved.clear()
    _moved.update(moved)
