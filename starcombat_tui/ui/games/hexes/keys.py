"""The keys of every game on hexes."""

from collections.abc import Callable
from typing import Any, TypeVar, cast, get_args

from starcombat_tui.engine.prompts import Turn
from starcombat_tui.rules.hexes.fight import AnyHexFight, Stance
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import ANSWERS, GENERAL, GM, ORDERS
from starcombat_tui.ui.fight.keys import Applies, Key, begin, key
from starcombat_tui.ui.games.hexes.map_page import MapPage
from starcombat_tui.ui.games.hexes.screen import H, HexScreen
from starcombat_tui.ui.games.hexes.view import HexView
from starcombat_tui.ui.games.roster.keys import after, any_ship, enemies_flying, picked
from starcombat_tui.ui.maps.hex_camera import ZOOMS

S = TypeVar("S", bound=HexScreen[Any])


def screen(page: FightControls[AnyHexFight]) -> HexScreen[AnyHexFight]:
    """For a key that applies only while the fight goes on."""
    assert isinstance(page.view.screen, HexScreen)
    return page.view.screen


def is_steering(page: FightControls[AnyHexFight]) -> bool:
    return isinstance(now := page.view.screen, HexScreen) and now.steering


def steering(kind: type[S], test: Callable[[S], object] = bool) -> Applies[AnyHexFight]:
    return lambda page: isinstance(now := page.view.screen, kind) and now.steering and bool(test(now))


def while_steering(
    name: str, keys: str | tuple[str, ...], summary: str, run: Callable[[S, str], None], hint: str, applies: Applies[H]
) -> Key[H]:
    """`run` takes the screen that `applies` has found, and the key."""

    def steer(page: FightControls[H]) -> None:
        run(cast(S, screen(page)), page.key)

    return key(name, keys, summary, steer, hint, applies, group=ANSWERS, first=True)


def open_turn(page: FightControls[AnyHexFight]) -> Turn:
    turn = screen(page).turn
    assert turn
    return turn


def in_fight(page: FightControls[AnyHexFight]) -> bool:
    return page.view.group is not None and not page.session.play.over and picked(page).in_fight


def ordering(page: FightControls[AnyHexFight]) -> bool:
    """For the footer: the cursor is on a ship, and no turn has the keys."""
    return in_fight(page) and not page.row and not is_steering(page)


def _mapped(page: FightControls[AnyHexFight]) -> bool:
    return bool(page.session.play.state.mapped)


def _has_turn(page: FightControls[AnyHexFight]) -> bool:
    return isinstance(page.view.screen, HexScreen) and screen(page).turn is not None


def _gms_turn(page: FightControls[AnyHexFight]) -> bool:
    return _has_turn(page) and not page.session.play.is_players(open_turn(page).ship)


def _switch(page: FightControls[AnyHexFight]) -> None:
    """From the turn to the ships, to the rolls if there are any, and back."""
    now = screen(page)
    if now.steering:
        page.cursor.outlook["browsing"] = now.place
    elif page.rows and not page.row:
        page.switch()
    else:
        page.point_at(None)
        page.cursor.outlook["browsing"] = None
        page.cursor.ship, page.cursor.crew = open_turn(page).ship, open_turn(page).crew


def _switch_hint(page: FightControls[AnyHexFight]) -> str:
    return "ships" if screen(page).steering else "rolls" if page.rows and not page.row else "the turn"


def _zoom(page: FightControls[AnyHexFight], by: int) -> None:
    page.session.play.require_map()
    assert isinstance(page.view, HexView)
    lens = page.view.lens
    level = (lens.chosen if lens.chosen is not None else lens.camera.level if lens.camera else 0) + by
    lens.chosen = level if 0 <= level < len(ZOOMS) else None
    if lens.chosen is None:
        page.say("The map zooms by itself again.")


def _target(page: FightControls[AnyHexFight]) -> None:
    enemies = enemies_flying(page)
    quarry = page.session.play.quarry(picked(page))
    page.run("target", page.subject(), after(quarry and quarry.id, enemies), cycling=True)


# fmt: off
TURN_KEYS: list[Key[AnyHexFight]] = [
    key("take", "enter", "On a ship's turn: do what is shown",
        lambda page: page.run("answer", open_turn(page).key, screen(page).drafted()),
        lambda page: screen(page).enter_hint(open_turn(page)), _has_turn, group=GENERAL, pinned=True, first=True),
    key("mine", "G", "Have your own ships do what is suggested, until it is a player's turn",
        lambda page: page.run("go-on"), "all mine", _gms_turn, group=GENERAL),
    key("look", "tab", "On a ship's turn: hand the arrows to the list of ships, to the rolls, and back", _switch,
        _switch_hint, _has_turn, group=GENERAL, first=True),
]
STILL_ARROWS: Key[AnyHexFight] = key(
    "arrows", ("up", "down", "left", "right"), "On a turn that has no use for them, nothing",
    lambda page: page.say("To pick another ship, press Tab first."), applies=is_steering, group=ANSWERS,
    first=True)
COURSE_KEYS: list[Key[AnyHexFight]] = [
    key("target", "t", "Next target", _target, "target", ordering, group=ORDERS),
    key("stance", "c", "What its suggested moves try to do: close, hold or flee",
        lambda page: page.run("stance", page.subject(), after(picked(page).stance, get_args(Stance)), cycling=True),
        "stance", ordering, group=ORDERS),
]
MAP_KEYS: list[Key[AnyHexFight]] = [
    key("map", "o", "Open the whole map, to scroll it and to place ships and terrain",
        lambda page: page.pages.push(MapPage(page)), "map", _mapped, group=GM),
    key("zoom", "z", "Zoom out. Past the farthest, the map zooms by itself", lambda page: _zoom(page, 1), "zoom",
        _mapped, group=GM),
    key("zoom-in", "Z", "Zoom in. Past the closest, the map zooms by itself", lambda page: _zoom(page, -1), "zoom",
        _mapped, group=GM),
    key("place", "p", "Put the ship on a hex, by its number", lambda page: begin(page, "place"), "place",
        lambda page: _mapped(page) and any_ship(page), group=GM),
]
# fmt: on
