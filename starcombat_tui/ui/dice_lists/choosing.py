"""Choosing dice lists on a new-fight screen."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from starcombat_tui.dice.lists import USUAL_ROLLS
from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.held_lists import ListSheet
from starcombat_tui.engine.list_commands import PRACTICE, ListForm, whose
from starcombat_tui.library.dice_lists import find_lists, list_files, look_up, make_lists
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.ui.kit.form_parts import FormField, FormTable, Values
from starcombat_tui.words import folded, listed

NEW = "new"
"""In place of a file: lists that are yet to be made."""
ROLLS_FOR_POOLS = 2000
"""A D6 fight takes a number for every die."""
Chosen = dict[str, Values]
"""A scenario's `lists`, with all of its keys for each holder."""


def list_fields() -> list[FormField]:
    own = [path.stem for path in list_files()[:3]]
    files = f"A file's path, or one of yours: {listed(own, 'or')}." if own else "A file's path."
    return [
        FormField("file", "List", f'{files} Empty or "{NEW}" makes lists, and "{PRACTICE}" is for trying things out.'),
        FormField("name", "Name in the list", "Only if the file has several, and calls this one something else."),
        FormField("used_d6", "D6 used", "On taking over a game: how many are used already.", width=7),
    ]


def sides_table(sides: Sequence[str]) -> FormTable:
    side = FormField("side", "Side", f"One whose dice all come from a list: {listed(sides, 'or')}.", width=14)
    return FormTable("lists", "Dice lists", [side, *list_fields()])


def from_rows(rows: list[Values], sides: Sequence[str]) -> Chosen:
    """A row that names only its side gets new lists."""
    chosen: Chosen = {}
    for number, row in enumerate(rows):
        with at("lists", number, "side"):
            side = pick(row.pop("side", ""), sides, "a side")
            if side in chosen:
                raise Refusal(f"{side} is there twice. Keep one.")
        with at("lists", number):
            chosen[side] = checked(row, side)
    return chosen


def spelled_out(lists: Any, holders: Sequence[str], beside: Path | None) -> Chosen:
    """From a scenario's own keys. Its files must still be found if it is saved somewhere else."""
    given = dict.fromkeys(holders, lists) if isinstance(lists, str) else lists or {}
    chosen = {}
    for word, keys in given.items():
        try:
            holder = pick(word, holders, "one of them")
        except Refusal:
            holder = word
        chosen[holder] = checked(keys, None, beside)
    return chosen


def checked(typed: Values | str, holder: str | None, beside: Path | None = None) -> Values:
    """With a `holder`, the file is read as well."""
    form = ListForm.model_validate({"file": NEW} | typed if isinstance(typed, dict) else typed)
    keys = form.model_dump(exclude_defaults=True)
    if folded(form.file) in (NEW, PRACTICE):
        return keys | {"file": folded(form.file)}
    with at("file"):
        path = find_lists(form.file, beside)
        sheet = look_up(str(path), ListSheet, None) if holder else None
    if sheet and holder:
        with at("name"):
            whose(sheet, form.name or holder, named=bool(form.name))
    return keys | {"file": path.stem if path in list_files() else str(path.absolute())}


def for_trial(chosen: Chosen) -> Chosen:
    """With no file made yet."""
    return {holder: {"file": PRACTICE} if keys["file"] == NEW else keys for holder, keys in chosen.items()}


def make_new(chosen: Chosen, rolls: int = USUAL_ROLLS) -> None:
    if holders := [holder for holder, keys in chosen.items() if keys["file"] == NEW]:
        path = make_lists(holders, rolls)
        chosen.update({holder: {"file": path.stem} for holder in holders})


def as_written(chosen: Chosen) -> dict[str, Any]:
    return {holder: keys if len(keys) > 1 else keys["file"] for holder, keys in chosen.items()}
