"""A page's help: a few words, and then its keys and commands."""

from typing import Any

from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, text, wrap
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.kit.scrolling import ScrollingPage


def show_help(page: Page, title: str, introduction: str, registry: Registry[Any] | None = None) -> None:
    def lines(width: int) -> list[Line]:
        found: list[Line] = [[], *wrap(introduction, width)]
        for group, actions in (registry or page.registry).groups():
            found += [[], text(f" {group}", "title")]
            for action in actions:
                if action.usage is None:
                    first, *rest = wrap(action.summary, width - 14, indent=0)
                    found += [
                        [(f"   {action.spelled:<10} ", "key"), *first],
                        *([(" " * 14, ""), *each] for each in rest),
                    ]
                else:
                    found.append([(f"   :{action.id} ", "key"), (action.usage, "accent")])
                    found += wrap(action.summary, width, indent=14)
        return found

    page.pages.push(ScrollingPage(page.pages, title, lines))


def help_key(title: str, introduction: str, group: str = "Keys") -> Action[Page]:
    return Action(
        "help", ("?",), "This help", lambda page: show_help(page, title, introduction), "help", group=group, pinned=True
    )
