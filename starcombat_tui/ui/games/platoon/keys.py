"""The keys of a platoon fight."""

from collections.abc import Callable
from functools import partial

from starcombat_tui.engine.prompts import OpenRoll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.platoon import membership
from starcombat_tui.rules.platoon.actions import Pass
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.maneuvers import Maneuver
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import ANSWERS, GENERAL, GM, ORDERS
from starcombat_tui.ui.fight.keys import Key, key
from starcombat_tui.ui.games.platoon.describe import legend
from starcombat_tui.ui.games.platoon.map_page import MapPage
from starcombat_tui.ui.games.platoon.menus import Draft, Menu
from starcombat_tui.ui.games.platoon.turn_screens import LETTERS, ActivateScreen, ActScreen, PlatoonScreen
from starcombat_tui.ui.games.roster.improvising import improvise_key
from starcombat_tui.ui.games.roster.keys import REVEAL, ROSTER_KEYS, any_ship
from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.scrolling import ScrollingPage

_SUMMARIES = {
    "move": "Move: alone, with the platoon or with a passenger. For an aircraft, launch or re-arm",
    "attack": "Attack a unit, or all in a zone",
    "interdict": "Interdict a zone",
    "rally": "Rally a member",
    "jam": "Jam an enemy",
    "unjam": "Unjam",
    "maneuver": "Maneuver, or burn an enemy's free tag",
    "spot": "Spot an enemy",
    "cover": "Take cover",
    "pass": "Pass",
}


def _screen(page: FightControls[Fight]) -> PlatoonScreen | None:
    """While someone is to say what happens next."""
    screen = page.view.screen
    return screen if isinstance(screen, PlatoonScreen) and page.turn else None


def _picking(page: FightControls[Fight]) -> tuple[Menu, Draft] | None:
    screen = _screen(page)
    return screen.picking() if screen else None


def _in_menu(page: FightControls[Fight]) -> bool:
    return _picking(page) is not None


def _drafting(page: FightControls[Fight]) -> bool:
    return isinstance(page.view.screen, ActScreen) and _in_menu(page)


def _has_variants(page: FightControls[Fight]) -> bool:
    picking = _picking(page)
    return picking is not None and len(picking[0].row(picking[1])) > 1


def _variants_word(page: FightControls[Fight]) -> str:
    picking = _picking(page)
    return picking[0].variants if picking else ""


def _step(rows: int, variants: int) -> Callable[[FightControls[Fight]], None]:
    def run(page: FightControls[Fight]) -> None:
        draft = page.cursor.draft
        draft.row, draft.variant = draft.row + rows, 0 if rows else draft.variant + variants

    return run


def _choosing_platoon(page: FightControls[Fight]) -> bool:
    screen = _screen(page)
    return isinstance(screen, ActivateScreen) and len(screen.platoons) > 1


def _to_act(page: FightControls[Fight]) -> bool:
    screen = _screen(page)
    return _choosing_platoon(page) or (isinstance(screen, ActScreen) and len(screen.waiting) > 1 and not _in_menu(page))


def _next_to_act(page: FightControls[Fight], by: int = 1) -> None:
    screen = page.view.screen
    if isinstance(screen, ActivateScreen):
        following = screen.platoons[(screen.platoons.index(screen.chosen) + by) % len(screen.platoons)]
        page.cursor.ship = screen.fight.units_of(following.letter)[0].id
    elif isinstance(screen, ActScreen):
        page.cursor.ship = screen.waiting[(screen.waiting.index(screen.actor) + 1) % len(screen.waiting)].id


def _open(heading: str, page: FightControls[Fight]) -> None:
    """List an action's targets. Its key again goes down the list."""
    screen = _screen(page)
    if not isinstance(screen, ActScreen):
        first = "Activate a platoon first, with Enter." if isinstance(screen, ActivateScreen) else None
        raise Refusal(first or "No unit is to act just now.")
    actor = screen.actor
    if actor.id != page.cursor.ship:
        picked, page.cursor.ship = screen.unit or actor, actor.id
        raise Refusal(f"{picked.name} is not to act. {actor.name} is, and is picked now.")
    if not screen.offer(heading).ways:
        raise Refusal(f"{actor.name} cannot {heading}: {screen.offer(heading).reason}.")
    if heading == Pass.heading:
        page.run(Pass.verb, actor.id)
    elif screen.picking() and page.cursor.draft.heading == heading:
        _step(1, 0)(page)
    else:
        page.cursor.draft = Draft(heading, actor.id, *screen.menu(heading).find(screen.best(heading).words))


def _take(page: FightControls[Fight]) -> None:
    screen, picking = _screen(page), _picking(page)
    words = screen.enter_words() if screen else None
    action = picking[0].item(picking[1]).action if picking else None
    assert words
    if not isinstance(action, Maneuver):
        page.run(*words)
        return

    def place(typed: str) -> str:
        aspects = typed.split(",", 1) if action.doubled else [typed]
        page.run(*words, *filter(str.strip, aspects))
        return page.message[0]

    question = "Name the two aspects, with a comma between." if action.doubled else "Name the aspect."
    page.pages.push(Ask(page.pages, f"A maneuver on {action.order.zone}", question, place, ", ".join(action.aspects)))


def _take_hint(page: FightControls[Fight]) -> str:
    return page.view.screen.enter_hint(page.turn) if page.turn else ""


def _mine(page: FightControls[Fight]) -> bool:
    return page.turn is not None and not page.session.play.is_players(page.turn.ship) and not _drafting(page)


def _close(page: FightControls[Fight]) -> None:
    page.cursor.draft = None


def _on_roll(page: FightControls[Fight]) -> bool:
    return bool(page.asked and isinstance(page.asked.prompt, OpenRoll))


def _strays(page: FightControls[Fight]) -> list[str]:
    screen = _screen(page)
    return (
        [each.id for each in membership.adoptable(screen.fight, screen.actor)] if isinstance(screen, ActScreen) else []
    )


def _adopt(page: FightControls[Fight]) -> None:
    screen, strays = page.view.screen, _strays(page)
    if not (strays and isinstance(screen, ActScreen)):
        raise Refusal("A leader who is to act can adopt another platoon's non-member within its command range.")
    page.run("adopt", screen.actor.id, strays[0])


def _line(name: str) -> Callable[[FightControls[Fight]], None]:
    """Open the `:` line on a command for the unit that is picked."""
    return lambda page: page.start_command(name, page.subject())


def _edit_map(page: FightControls[Fight]) -> None:
    page.pages.push(MapPage.of_fight(page))


def _overview(page: FightControls[Fight]) -> None:
    page.pages.push(
        ScrollingPage(page.pages, "All the counters", lambda width: [*page.view.recap(width), *legend(width)])
    )


def _browsing(page: FightControls[Fight]) -> bool:
    return any_ship(page) and not (_in_menu(page) or _choosing_platoon(page))


def _shared(name: str) -> Key[Fight]:
    return next(each for each in ROSTER_KEYS if each.id == name)


# fmt: off
KEYS: list[Key[Fight]] = [
    key("sign", ("+", "-"), "Type the sign of the Fate dice, or one of their faces", lambda page: page.type_digit(),
        "- sign", _on_roll, group=ANSWERS, first=True),
    *(key(heading, letter, _SUMMARIES[heading], partial(_open, heading), group=ORDERS,
          applies=lambda page: isinstance(_screen(page), ActScreen)) for heading, letter in LETTERS.items()),
    key("above", "up", "In a list, the line above", _step(-1, 0), "pick", _in_menu, group=ORDERS, first=True),
    key("below", "down", "In a list, the line below", _step(1, 0), "pick", _in_menu, group=ORDERS, first=True),
    key("earlier-way", "left", "In a list, the line's previous skill, company or aspect", _step(0, -1), _variants_word,
        _has_variants, group=ORDERS, first=True),
    key("later-way", "right", "In a list, the line's next skill, company or aspect", _step(0, 1), _variants_word,
        _has_variants, group=ORDERS, first=True),
    key("back", ("escape", "backspace"), "Leave the list of targets", _close, "back", _drafting, group=ORDERS,
        first=True),
    key("platoon-above", "up", "With several platoons to choose from, the one above", partial(_next_to_act, by=-1),
        "platoon", _choosing_platoon, group=ORDERS, first=True),
    key("platoon-below", "down", "With several platoons to choose from, the one below", _next_to_act, "platoon",
        _choosing_platoon, group=ORDERS, first=True),
    key("unit-before", "left", "With several platoons to choose from, pick the unit above", lambda page: page.move(-1),
        "any unit", _choosing_platoon, group=ORDERS, first=True),
    key("unit-after", "right", "With several platoons to choose from, pick the unit below", lambda page: page.move(1),
        "any unit", _choosing_platoon, group=ORDERS, first=True),
    key("unit-above", "up", "Pick the unit above, to see its sight and range", lambda page: page.move(-1), "any unit",
        _browsing, group=ORDERS, first=True),
    key("unit-below", "down", "Pick the unit below", lambda page: page.move(1), "any unit", _browsing, group=ORDERS,
        first=True),
    key("next-up", "tab", "Pick the next unit that has yet to act, or the next platoon that can activate", _next_to_act,
        lambda page: "" if _choosing_platoon(page) else "next to act", _to_act, group=ORDERS, first=True),
    key("adopt", "A", "Have the leader adopt a non-member", _adopt, "adopt", lambda page: bool(_strays(page)),
        group=ORDERS),
    REVEAL,
    key("compel", "C", "Compel the unit that is picked", _line("compel"), "compel",
        lambda page: page.view.group is not None and not page.session.play.over, group=ORDERS),
    key("overview", "o", "List every platoon and unit, with all its counters, and what each mark means", _overview,
        "counters, legend", group=ORDERS),
    key("place", "P", "Put the unit in any zone", _line("place"), "place", any_ship, group=GM),
    key("set", "=", "Set one of its counters", _line("set"), "set", any_ship, group=GM),
    key("boxes", "B", "Set its morale boxes", _line("boxes"), "boxes", any_ship, group=GM),
    key("map", "Z", "Make, join and change zones", _edit_map, "zones", group=GM),
    key("status", "S", "Have it surrender, withdraw, escape or go into reserve", _line("status"), applies=any_ship,
        group=GM),
    *map(_shared, ("modifier", "add", "remove")),
    key("take", "enter", "Do what is marked with ▸", _take, _take_hint, lambda page: _screen(page) is not None,
        group=GENERAL, pinned=True, first=True),
    key("mine", "G", "Have your own units do what is suggested, until a player is up or the turn ends",
        lambda page: page.run("go-on"), "all mine", _mine, group=GENERAL),
    key("switch", "tab", "Switch between the units and the open rolls", lambda page: page.switch(),
        lambda page: "units" if page.row else "rolls", lambda page: bool(page.rows), group=GENERAL),
    improvise_key(),
    *map(_shared, ("scene", "forecast")),
]
# fmt: on
