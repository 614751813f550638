"""The form that edits each family of sheets."""

from collections.abc import Callable
from typing import Any, NamedTuple

from starcombat_tui.rules import SheetFamily
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.pages import Pages


class SheetEditor(NamedTuple):
    form: Callable[[Pages, str, Any, Callable[[Any], str]], FormPage]
    """From a title, the sheet or None for a new one, and what keeps the result."""
    advice: Callable[[Any], str]
    """What to say of a sheet that has been saved."""


def editor_of(family: SheetFamily) -> SheetEditor:
    match family:
        case "d6":
            from starcombat_tui.ui.sheets import d6_form

            return SheetEditor(d6_form.sheet_form, d6_form.advice)
        case "momentum":
            from starcombat_tui.ui.sheets import momentum_form

            return SheetEditor(momentum_form.sheet_form, momentum_form.advice)
        case "platoon":
            from starcombat_tui.ui.sheets import platoon_form

            return SheetEditor(platoon_form.sheet_form, platoon_form.advice)
