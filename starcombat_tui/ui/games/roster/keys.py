"""The keys that every fight between sides has, and what the rule sets' own keys are made of."""

from collections.abc import Callable, Sequence
from typing import Any

from starcombat_tui.engine.prompts import OpenRoll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.roster.battle import AnyBattle, Battle
from starcombat_tui.rules.roster.combatant import HIDDEN, C
from starcombat_tui.session.session import fresh_seed
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import GM, ORDERS
from starcombat_tui.ui.fight.keys import Key, begin, key
from starcombat_tui.ui.games.roster.improvising import person_picked
from starcombat_tui.ui.games.roster.scene import ScenePage


def after(present: object, choices: Sequence[str], by: int = 1) -> str:
    place = next((number for number, choice in enumerate(choices) if choice == present), -1 if by > 0 else 0)
    return choices[(place + by) % len(choices)]


def order(name: str, *words: str) -> Callable[[FightControls[AnyBattle]], None]:
    """A key that gives a command to the ship that is picked."""
    return lambda page: page.run(name, page.subject(), *words)


def picked(page: FightControls[Battle[Any, C]]) -> C:
    return page.session.play.ships[page.ships[0]]


def enemies_flying(page: FightControls[AnyBattle]) -> list[str]:
    """Of the ship that is picked, in roster order, for a key that cycles through them."""
    fight, ship = page.session.play, picked(page)
    enemies = [other.id for other in fight.active if fight.opposed(ship, other)]
    if not enemies:
        raise Refusal(f"{ship.name} has no enemy flying.")
    return enemies


def any_ship(page: FightControls[AnyBattle]) -> bool:
    return page.view.group is not None and not page.row


def _to_reveal(page: FightControls[AnyBattle]) -> list[str]:
    fight = page.session.play
    hidden = [ship for ship in fight.roster if ship.status == HIDDEN] if page.view.group else []
    if not hidden or fight.ships[page.ships[0]].status == HIDDEN:
        return list(page.ships) if hidden else []
    together = len({ship.squadron or ship.id for ship in hidden}) == 1
    return [ship.id for ship in fight.due or (hidden if together else [])]


def _reveal(page: FightControls[AnyBattle]) -> None:
    if not (ships := _to_reveal(page)):
        raise Refusal("Pick the hidden one to reveal.")
    page.run("reveal", ",".join(ships))


def _modifier(page: FightControls[AnyBattle]) -> None:
    prompt = page.row.prompt if page.row else None
    kind = [prompt.roll.kind] if isinstance(prompt, OpenRoll) else []
    page.start_command("modifier", page.subject(crew=True), *kind)


def _has_a_story(page: FightControls[AnyBattle]) -> bool:
    state = page.session.play.state
    return bool(state.notes or state.goals or state.cues)


def _forecast(page: FightControls[AnyBattle]) -> None:
    from starcombat_tui.session.forecast import USUAL_FIGHTS, Forecast
    from starcombat_tui.ui.forecasts.page import ForecastPage

    session = page.session
    if session.play.over:
        raise Refusal("The fight is over, so there is nothing to forecast.")
    # With the fight's own seed, it would tell of dice that have yet to be rolled.
    forecast = Forecast(session.rules, [session.play], USUAL_FIGHTS, fresh_seed())
    page.pages.push(ForecastPage(page.pages, f"{session.name}, from here", forecast))


def _remove(page: FightControls[AnyBattle]) -> None:
    page.run("remove", page.subject(crew=bool(person_picked(page))))


# fmt: off
REVEAL: Key[AnyBattle] = key(
    "reveal", "v", "Reveal the hidden one that is picked, or else the one that is due", _reveal,
    "reveal", lambda page: bool(_to_reveal(page)), group=ORDERS)
ROSTER_KEYS: list[Key[AnyBattle]] = [
    key("scene", "Y", "The scene's story: its notes, cues and goals", lambda page: page.pages.push(ScenePage(page)),
        "scene", _has_a_story, group=GM),
    key("remove", "X", "Remove it from the fight, or the person who is picked", _remove,
        lambda page: f"remove {person_picked(page) or ''}".strip(), any_ship, group=GM),
    key("modifier", "m", "Add a labelled modifier", _modifier, "modifier",
        lambda page: page.view.group is not None, group=GM),
    key("forecast", "%", "Forecast the rest of the fight, from how it now stands", _forecast, group=GM),
    key("add", "a", "Add one from the library", lambda page: begin(page, "add"), "add",
        lambda page: not page.row, group=GM),
    key("status", "S", "Have it surrender, withdraw, escape or hide", lambda page: begin(page, "status"),
        applies=any_ship, group=GM),
]
# fmt: on
