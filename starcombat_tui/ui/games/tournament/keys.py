"""The moderator's keys."""

from collections.abc import Callable

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.state import Shot, Unit
from starcombat_tui.rules.tournament.weapons import word_for
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import GENERAL, GM, ORDERS
from starcombat_tui.ui.fight.keys import Key, key
from starcombat_tui.ui.fight.lists_key import LISTS_KEY
from starcombat_tui.ui.games.tournament.aim import AimPage
from starcombat_tui.ui.games.tournament.report import ReportPage
from starcombat_tui.ui.games.tournament.screen import VolleyScreen


def _unit(page: FightControls[Game]) -> Unit:
    unit: Unit = page.session.play.units[page.ships[0]]
    return unit


def _shot(page: FightControls[Game]) -> Shot | None:
    screen = page.view.screen
    assert isinstance(screen, VolleyScreen)
    return screen.shot_of(page.row)


def _playing(page: FightControls[Game]) -> bool:
    return not page.session.play.over


def _on_unit(page: FightControls[Game]) -> bool:
    return _playing(page) and page.view.group is not None and _unit(page).in_play


def _has_shots(page: FightControls[Game]) -> bool:
    return _on_unit(page) and any(shot.unit == _unit(page).id for shot in page.session.play.volley)


def _picked(page: FightControls[Game]) -> list[str]:
    """The unit, and the weapon whose shot is picked."""
    shot = _shot(page)
    return [_unit(page).id, *([word_for(shot.weapon, _unit(page).weapons)] if shot else [])]


def _rule(page: FightControls[Game]) -> None:
    if not (shot := _shot(page)):
        raise Refusal("Pick a shot of the volley, with Tab and the arrows.")
    screen = page.view.screen
    assert isinstance(screen, VolleyScreen)
    rolls = any(each.shot == shot and each.place for each in screen.planned)
    page.start_command("needless" if rolls else "needed", *_picked(page))


def _allocate(page: FightControls[Game]) -> None:
    """On the picked unit, unless that is the one that has just fired at another."""
    game, unit = page.session.play, _unit(page)
    shots = [each.shot for each in game.done if each.shot and game.units[each.shot.target].in_play]
    hit = [shot.target for shot in shots if not game.units[shot.target].known]
    page.start_command("allocate", unit.id if unit.id in hit or not hit else hit[0])


def _about_unit(command: str) -> Callable[[FightControls[Game]], None]:
    return lambda page: page.start_command(command, _unit(page).id)


def _about_player(command: str) -> Callable[[FightControls[Game]], None]:
    return lambda page: page.start_command(command, *([_unit(page).player] if page.view.group else []))


# fmt: off
KEYS: list[Key[Game]] = [
    key("fire", "f", "Declare the picked unit's fire: its weapons, the target and the range",
        lambda page: page.pages.push(AimPage(page)), "fire",
        lambda page: _on_unit(page) and bool(_unit(page).weapons), group=ORDERS),
    key("hold", "h", "Take the picked shot out of the volley, or all of the picked unit's",
        lambda page: page.run("hold", *_picked(page)), "hold", _has_shots, group=ORDERS),
    key("ruling", "n", "Rule the picked shot's roll needless, or needed, and give the reason", _rule,
        "needless/needed", lambda page: bool(_shot(page)), group=ORDERS),
    key("allocate", "d", "Roll for damage allocation", _allocate, "allocate", _on_unit, group=ORDERS),
    key("single-roll", "b", "Take a player's next number for any other purpose", _about_player("roll"), "one roll",
        _playing, group=ORDERS),
    key("impulse", "j", "Go on to a later impulse", lambda page: page.start_command("impulse"), "to impulse",
        lambda page: _playing(page) and not page.session.play.volley, group=ORDERS),
    key("report", "R", "The report of an impulse or a turn, for the players' e-mail",
        lambda page: page.pages.push(ReportPage(page)), "report", group=ORDERS),
    LISTS_KEY,
    key("add", "a", "Add a drone or another target", _about_player("target"), "add target", _playing, group=GM),
    key("known", "k", "Say what both players know of it", _about_unit("known"), "known", _on_unit, group=GM),
    key("hard-turn", "H", "Roll for the picked unit's breakdown", _about_unit("hard-turn"), "hard turn", _on_unit,
        group=GM),
    key("remove", "X", "The picked unit is destroyed", lambda page: page.run("remove", _unit(page).id), "destroyed",
        _on_unit, group=GM),
    key("finish", "F", "Take the numbers of any volley, and go on to the next turn",
        lambda page: page.run("finish", "round"), "next turn", _playing, group=GENERAL),
]
# fmt: on
