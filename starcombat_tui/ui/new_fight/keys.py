"""The keys of the new-fight screen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from starcombat_tui.session.line_up import LineUp, condition_in
from starcombat_tui.ui.actions import Action, Registry
from starcombat_tui.ui.new_fight import forms
from starcombat_tui.ui.reader import show_help

if TYPE_CHECKING:
    from starcombat_tui.ui.new_fight.page import NewFightPage

SHIP, FIGHT = "With a ship of the fight picked", "The fight"
HELP = (
    "Type a few letters of a ship and press Enter to add it. A number in front adds a squadron: 3 tie f. The first "
    "ship is the players', and the rest are their enemies until you say otherwise. A stat block that you paste is "
    "imported and added.\n\nTab goes to the ships of the "
    "fight, where single keys change them. The players' ships are remembered as the party, and offered next time as "
    "the fight left them."
)

Does = Callable[["NewFightPage"], object]


def _key(key: str, hint: str, summary: str, run: Does, applies: Does = bool, group: str = SHIP) -> Action:
    """A letter, which is a key only while the cursor is among the ships of the fight."""

    def act(page: "NewFightPage") -> None:
        run(page)

    return Action(key, (key,), summary, act, hint, lambda page: not page.searching and bool(applies(page)), group)


def _hide(page: "NewFightPage") -> None:
    LineUp.set(page.entry, hidden=not (page.entry.get("hidden") or page.entry.get("arrives")), arrives=None)


def _worn(page: "NewFightPage") -> object:
    return condition_in(page.entry) or condition_in(page.member or {})


def _verb(page: "NewFightPage") -> str:
    return page.offers[page.cursor].verb if page.searching and page.offers else "start"


# fmt: off
REGISTRY = Registry([
    _key("+", "count", "One more", lambda page: page.count(1)),
    _key("-", "count", "One fewer", lambda page: page.count(-1)),
    _key("c", "crew", "The crew and their stations", lambda page: page.open(forms.crew_form)),
    _key("e", "edit", "Its name, side, range, damage and ammunition", lambda page: page.open(forms.details_form)),
    _key("x", "repair", "Roll a repair between fights", lambda page: page.open(forms.repair_question),
         lambda page: "damage" in page.entry),
    _key("f", "fresh", "Fresh, or as the last fight left it", lambda page: page.freshen(), _worn),
    _key("X", "remove", "Take it out of this fight", lambda page: page.remove()),
    _key("h", "hide", "Hidden, or in sight", _hide),
    _key("s", "side", "Move it to the next side", lambda page: page.change_side()),
    _key("p", "players", "The players fly it, or you do", lambda page: page.line_up.hand_over(page.entry)),
    _key("Z", "forget", "Take it out of the party. It comes back if this fight starts with it",
         lambda page: page.forget(), lambda page: page.member),
    Action("enter", ("enter",), "Add the ship that is picked, or start the fight", lambda page: page.enter(), _verb,
           group=FIGHT),
    Action("switch", ("tab",), "Switch between the search and the ships of the fight", lambda page: page.switch(),
           lambda page: "change the ships" if page.searching else "search", lambda page: bool(page.line_up.ships),
           FIGHT),
    Action("up", ("up",), "The line above", lambda page: page.move(-1), "pick", lambda page: page.searching, FIGHT),
    Action("down", ("down",), "The line below", lambda page: page.move(1), "pick", lambda page: page.searching, FIGHT),
    _key("o", "settings", "The fight's name, opening range, dice, alliances and hazards", lambda page: page.settings(),
         group=FIGHT),
    _key("F", "forecast", "Forecast the fight", lambda page: page.forecast(), group=FIGHT),
    _key("S", "save", "Save it as a scenario file", lambda page: page.save(), group=FIGHT),
    Action("close", ("escape",), "Go back", lambda page: page.leave(), "back", group=FIGHT),
    Action("help", ("?",), "This help", lambda page: show_help(page, "A new fight", HELP), "help", group=FIGHT,
           pinned=True),
])
# fmt: on
