"""The keys of the new-fight screen."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from starcombat_tui.session.line_up import LineUp
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.help import show_help
from starcombat_tui.ui.set_up.controls import SetUpControls
from starcombat_tui.ui.set_up.scene_form import scene_form

SHIP, FIGHT = "With one of the fight picked", "The fight"

S = TypeVar("S", bound=SetUpControls)
Does = Callable[[S], object]


def letter(key: str, hint: str, summary: str, run: Does[S], applies: Does[S] = bool, group: str = SHIP) -> Action[S]:
    """A letter, which is a key only while the cursor is among the ships of the fight."""

    def act(page: S) -> None:
        run(page)

    return Action(key, (key,), summary, act, hint, lambda page: not page.searching and bool(applies(page)), group)


def _hide(page: SetUpControls) -> None:
    LineUp.set(page.entry, hidden=not (page.entry.get("hidden") or page.entry.get("arrives")), arrives=None)


def _verb(page: SetUpControls) -> str:
    return page.offer_cursor.picked.verb if page.searching and page.offers else page.start_word


# fmt: off
def registry(own: Sequence[Action[S]]) -> Registry[S]:
    """With a rule set's own letters after the commonest."""
    return Registry([
        letter("+", "count", "One more", lambda page: page.count(1)),
        letter("-", "count", "One fewer", lambda page: page.count(-1)),
        letter("e", "edit", "Its name, side, place and condition", lambda page: page.pages.push(page.details_form())),
        *own,
        letter("V", "how many?", "Chart the players' risk against the number of these", lambda page: page.vary(),
               lambda page: not page.entry.get("player")),
        letter("X", "remove", "Take it out of this fight", lambda page: page.remove()),
        letter("h", "hide", "Hidden, or in sight", _hide),
        letter("s", "side", "Move it to the next side", lambda page: page.change_side()),
        letter("p", "players", "The players run it, or you do", lambda page: page.line_up.hand_over(page.entry)),
        Action("enter", ("enter",), "Add the one that is picked, or start the fight", lambda page: page.enter(), _verb,
               group=FIGHT),
        Action("switch", ("tab",), "Switch between the search and those in the fight", lambda page: page.switch(),
               lambda page: f"change the {page.line_up.word}s" if page.searching else "search",
               lambda page: bool(page.line_up.ships), FIGHT),
        Action("up", ("up",), "The line above", lambda page: page.move(-1), "pick", lambda page: page.searching, FIGHT),
        Action("down", ("down",), "The line below", lambda page: page.move(1), "pick", lambda page: page.searching,
               FIGHT),
        letter("o", "settings", "The fight's name, dice, alliances and the rest", lambda page: page.settings(),
               group=FIGHT),
        letter("G", "goals", "Goals, and cues to read aloud",
               lambda page: page.pages.push(scene_form(page.pages, page.line_up)), group=FIGHT),
        letter("F", "forecast", "Forecast the fight", lambda page: page.forecast(), group=FIGHT),
        letter("S", "save", "Save it as a scenario file", lambda page: page.save(), group=FIGHT),
        Action("close", ("escape",), "Go back", lambda page: page.escape(), "back", group=FIGHT),
        Action("help", ("?",), "This help", lambda page: show_help(page, "A new fight", page.help), "help", group=FIGHT,
               pinned=True),
    ])
# fmt: on
