"""Opening a page's help."""

from collections.abc import Sequence
from typing import Any

from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.pages import Page


def show_help(
    page: Page,
    title: str,
    introduction: str,
    registry: Registry[Any] | None = None,
    *,
    also: Sequence[Action[Page]] = (),
) -> None:
    """`also` are keys that no registry holds. They are found by a search, and in the whole list."""
    # The home screen need not load it.
    from starcombat_tui.ui.kit.help_page import HelpPage

    page.pages.push(HelpPage(page, title, introduction, registry or page.registry, also))


def help_key(title: str, introduction: str, group: str = "Keys") -> Action[Page]:
    return Action(
        "help", ("?",), "This help", lambda page: show_help(page, title, introduction), "help", group=group, pinned=True
    )
