"""The second edition's own menus: a pilot's rarer orders, the shields, called shots, sensors and injuries."""

from functools import partial
from typing import get_args

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fields import SensorMode
from starcombat_tui.rules.second_edition.aiming import CALLED_DICE, shots_to_call, usual_size
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.injuries import INJURY_DICE
from starcombat_tui.rules.second_edition.levels import top_of
from starcombat_tui.rules.second_edition.shields import setting_words
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.systems import working_systems
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.quick_menu import Pick, QuickMenu, QuickText, numbered
from starcombat_tui.ui.games.d6.standing.improvising import ask_whose, standing_picks
from starcombat_tui.ui.games.d6.stunt_menu import Attempt
from starcombat_tui.ui.games.roster.improvising import subject
from starcombat_tui.ui.games.roster.keys import after, picked
from starcombat_tui.ui.games.second_edition.combined_fire import CombinedFireMenu
from starcombat_tui.ui.kit.actions import Action
from starcombat_tui.ui.kit.lines import wrap
from starcombat_tui.ui.kit.pages import Page

_SETTINGS = {"f": "front", "b": "back", "l": "left", "r": "right", "2": "front back", "4": "front back left right"}


def other_orders(page: FightControls[Fight]) -> None:
    ship, who = picked(page), page.subject()
    orders = ship.orders

    def switch(key: str, name: str, label: str, is_on: bool, about: str) -> Pick:
        return Pick(key, f"{'no ' * is_on}{label}", partial(page.run, name, who, "off" if is_on else "on"), about)

    gap = QuickText(page, "Where closing stops", "In units, or auto.", lambda typed: page.run("gap", who, typed))
    other_way = after(orders.react, ("extra", "instead"))
    picks = [
        switch("d", "full-dodge", "full dodge", orders.full_dodge, "nothing else; it adds to each shot's need"),
        switch("t", "tail", "tailing", orders.tail, "a roll to get behind its target, at 3 or less"),
        switch("r", "ram", "ram", orders.ram, "a further action, at distance 0"),
        *[switch("s", "submit", "submitting", orders.submit, "be drawn in, and spare the drives")] * bool(ship.held),
        *[switch("j", "plotted", "plotted route", orders.plotted, "it has had its minute: a jump is not hasty")]
        * (not ship.drive_fault),
        Pick("g", f"gap, now {ship.gap}…", partial(page.pages.push, gap)),
        *[Pick("a", "automatic speed", partial(page.run, "speed", who, "auto"))] * bool(orders.speed),
        Pick(
            "x",
            "react " + other_way,
            partial(page.run, "react", who, other_way),
            "of the last action" * (other_way == "instead"),
        ),
    ]
    page.pages.push(QuickMenu(page, f"Orders for {page.session.play.subject(who).label}", lambda: picks))


def shields(page: FightControls[Fight]) -> None:
    ship, who, as_action = picked(page), page.subject(), False

    def flip(_: Page) -> None:
        nonlocal as_action
        as_action = not as_action

    def give(*arcs: str) -> None:
        page.run("raise" if as_action else "angle", who, *arcs)

    def picks() -> list[Pick]:
        own = [
            Pick(
                key,
                arcs.replace("front back left right", "all four"),
                partial(give, *arcs.split()),
                f"needs {top_of(len(arcs.split()))}",
            )
            for key, arcs in _SETTINGS.items()
        ]
        return own + [Pick("enter", "the arc that is fired on", give)] * (not as_action)

    when = Action[Page]("action", (" ",), "When", flip, lambda _: "now, as an action" if as_action else "when fired on")
    now = f"Now: {setting_words(ship.shields, ship.raised) or 'down'}."
    page.pages.push(QuickMenu(page, f"The shields of {ship.name}", picks, partial(wrap, now, role="accent"), [when]))


def picks(page: FightControls[Fight]) -> list[Pick]:
    return [
        *standing_picks(page, partial(page.run, "ram", page.subject(), "on"), partial(_called_shot, page)),
        Pick("o", "Sensor roll", partial(_sensors, page)),
        Pick("f", "Combined fire", lambda: CombinedFireMenu(page).show()),
        Pick("i", "Injury roll", partial(_injury, page)),
    ]


def _called_shot(page: FightControls[Fight]) -> None:
    fight, attempt = page.session.play, Attempt(page)
    ship = fight.ships[attempt.ship.id]
    shots = {each.name: found[0] for each in ship.crew if (found := shots_to_call(ship, each))}

    def systems(gunner: str) -> None:
        target, aim = fight.ships[shots[gunner].target], partial(page.run, "aim", f"{ship.id}.{gunner}")
        choices = [
            (name, partial(aim, name), f"{CALLED_DICE[usual_size(name)]}D harder") for name in working_systems(target)
        ]
        off = [Pick("enter", "no called shot", aim)] * bool(ship.person(gunner).aims_at)
        page.pages.push(QuickMenu(page, f"{gunner}'s called shot at {target.name}", lambda: [*numbered(choices), *off]))

    ask_whose(attempt, {name: shot.weapon for name, shot in shots.items()}, systems)


def _sensors(page: FightControls[Fight]) -> None:
    fight, attempt = page.session.play, Attempt(page)
    others = [each for each in fight.roster if each.in_fight and each.side != attempt.ship.side]
    if not others:
        raise Refusal("There is no other ship to find.")

    def modes(other: Ship) -> None:
        aim = "detect" if other.unseen else "identify"
        ways = [
            (mode, partial(page.run, "sensors", attempt.who, mode, aim, other.id), "") for mode in get_args(SensorMode)
        ]
        page.pages.push(QuickMenu(page, f"To {aim} {other.name}: which mode?", lambda: numbered(ways)))

    ships = [
        (each.name, partial(modes, each), "hidden" * each.unseen)
        for each in sorted(others, key=lambda each: not each.unseen)
    ]
    page.pages.push(QuickMenu(page, "Sensors: on which ship?", lambda: numbered(ships)))


def _injury(page: FightControls[Fight]) -> None:
    who = subject(page)
    levels = [(level, partial(page.run, "injure", who, level), f"{dice}D") for level, dice in INJURY_DICE.items()]
    page.pages.push(
        QuickMenu(page, f"Strength rolls for {page.session.play.subject(who).label}", lambda: numbered(levels))
    )
