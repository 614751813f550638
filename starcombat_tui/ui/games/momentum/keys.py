"""The keys of Momentum. Each one spells a command or shapes the action, and means the same on every screen."""

from typing import get_args

from starcombat_tui.engine.prompts import OpenRoll
from starcombat_tui.rules.hexes.geometry import FACINGS
from starcombat_tui.rules.momentum.commands import spare_successes
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.roster.reactions import Reaction
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import ANSWERS, GM, ORDERS
from starcombat_tui.ui.fight.keys import Applies, Key, begin, key
from starcombat_tui.ui.games.hexes.keys import (
    COURSE_KEYS,
    MAP_KEYS,
    STILL_ARROWS,
    TURN_KEYS,
    in_fight,
    open_turn,
    ordering,
    steering,
    while_steering,
)
from starcombat_tui.ui.games.momentum.action import DIRECTION_KEYS, ActionScreen
from starcombat_tui.ui.games.roster.improvising import improvise_key
from starcombat_tui.ui.games.roster.keys import REVEAL, ROSTER_KEYS, after, any_ship, order, picked
from starcombat_tui.ui.maps.hex_drawing import ARROWS


def _at(station: str) -> Applies[Fight]:
    return steering(ActionScreen, lambda now: station in now.person.stations)


def _action(name: str, keys: str, summary: str, hint: str, applies: Applies[Fight]) -> Key[Fight]:
    def run(page: FightControls[Fight]) -> None:
        page.run("answer", open_turn(page).key, name)

    return key(f"do-{name}", keys, summary, run, hint, applies, group=ANSWERS, first=True)


def _counts_successes(page: FightControls[Fight]) -> bool:
    prompt = page.row and page.row.prompt
    return isinstance(prompt, OpenRoll) and prompt.roll.scoring == "d10"


def _fortune(page: FightControls[Fight], change: str) -> None:
    page.run("fortune", page.subject(crew=True), change)


def _has_successes(page: FightControls[Fight]) -> bool:
    return in_fight(page) and bool(picked(page).successes) and bool(page.cursor.crew)


def _can_brake(page: FightControls[Fight]) -> bool:
    drifting = in_fight(page) and page.session.play.phase == "drift"
    return drifting and bool(picked(page).momentum.length and (spare_successes(picked(page)) or picked(page).braking))


def _shticks(page: FightControls[Fight]) -> list[str]:
    """Those that the person who is picked could use now."""
    ship = picked(page)
    people = [ship.person(page.cursor.crew)] if page.cursor.crew else ship.crew
    ready = [(one, each) for one in people for each in ship.shticks_of(one) if ship.uses_left(one, each) > 0]
    prompt = page.row and page.row.prompt
    if isinstance(prompt, OpenRoll):
        ready = [(one, each) for one, each in ready if each.roll == prompt.roll.kind]
    return list({each.name: None for one, each in ready if not each.move or "pilot" in one.stations})


def _shtick(page: FightControls[Fight]) -> None:
    if len(names := _shticks(page)) == 1:
        page.run("shtick", page.subject(crew=True), *names)
    else:
        page.start_command("shtick", page.subject(crew=True))


_acting = steering(ActionScreen)
_flying = steering(ActionScreen, lambda now: now.ship.is_flown_by(now.person))

# fmt: off
KEYS: list[Key[Fight]] = [
    *TURN_KEYS,
    key("sign", "=", "Before a number: these are successes, and not faces", lambda page: page.type_digit(), "",
        _counts_successes, group=ANSWERS, first=True),
    *(while_steering(f"course-{way.lower()}", digit, f"A pilot's action: one hex {way}", ActionScreen.steer,
                     ARROWS[facing], _flying)
      for facing, (way, digit) in enumerate(zip(FACINGS, DIRECTION_KEYS, strict=True))),
    *(while_steering(name, arrow, f"A pilot's action: move {name}", ActionScreen.steer, "", _flying)
      for name, arrow in (("north", "up"), ("south", "down"), ("west", "left"), ("east", "right"))),
    key("course", "/", "A pilot's action: type the course, such as 2 N 1 NE",
        lambda page: page.start_command("move", page.subject()), "type it", _flying, group=ANSWERS),
    while_steering("stay", "backspace", "A pilot's action: start the move again", ActionScreen.steer, "", _flying),
    while_steering("suggest", "escape", "An action: back to the suggestion", ActionScreen.start_over, "", _acting),
    while_steering("aim", "f", "A gunner's action: the next target or weapon", ActionScreen.aim, "aim", _at("guns")),
    _action("repair", "x", "An engineer's action: damage control", "repair", _at("engineering")),
    _action("scan", "s", "A sensor operator's action: scan", "scan", _at("sensors")),
    _action("hold", "h", "Hold the action for the next phase", "hold", _acting),
    _action("pass", ".", "Give up the action", "pass", _acting),
    STILL_ARROWS,
    REVEAL,
    key("more", "+", "Spend a success on a Fortune die for the next roll of the person who is picked",
        lambda page: _fortune(page, "+1"), "Fortune", _has_successes, group=ORDERS),
    key("fewer", "-", "Take a Fortune die back", lambda page: _fortune(page, "-1"), "Fortune", _has_successes,
        group=ORDERS),
    key("brake", "[", "Spend a success to shorten the next drift by two hexes", order("brake", "+1"), "brake",
        _can_brake, group=ORDERS),
    key("unbrake", "]", "Take that back", order("brake", "-1"), "brake", _can_brake, group=ORDERS),
    key("shtick", "*", "Use a shtick, or put it away", _shtick, "shtick",
        lambda page: in_fight(page) and bool(_shticks(page)), group=ORDERS),
    *COURSE_KEYS,
    key("evade", "e", "When to dodge: always, never, ask or auto",
        lambda page: page.run("dodge", page.subject(), after(picked(page).dodge, get_args(Reaction)), cycling=True),
        "dodge", ordering, group=ORDERS),
    *MAP_KEYS,
    key("shift", "O", "Shift every ship, or every counter", lambda page: begin(page, "shift"), "shift", group=GM),
    key("worse", "d", "Set or change the hit points", lambda page: begin(page, "hp"), "hp", any_ship, group=GM),
    key("check", "k", "Call for a roll that takes no action", lambda page: begin(page, "check"), applies=any_ship,
        group=GM),
    improvise_key(),
    *ROSTER_KEYS,
]
# fmt: on
