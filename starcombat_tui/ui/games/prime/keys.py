"""The keys of D6 Prime. Each one spells a command or shapes the turn, and means the same on every screen."""

from starcombat_tui.library.writing import write_new
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.speeds import SPEEDS
from starcombat_tui.storage.folders import reports_folder, unused
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import GENERAL, GM, ORDERS
from starcombat_tui.ui.fight.keys import Applies, Key, begin, key
from starcombat_tui.ui.games.d6 import keys as d6
from starcombat_tui.ui.games.hexes.keys import (
    COURSE_KEYS,
    MAP_KEYS,
    STILL_ARROWS,
    TURN_KEYS,
    in_fight,
    ordering,
    steering,
    while_steering,
)
from starcombat_tui.ui.games.prime.fire import FireScreen
from starcombat_tui.ui.games.prime.move import MoveScreen
from starcombat_tui.ui.games.prime.record import on_paper
from starcombat_tui.ui.games.roster.improvising import improvise_key
from starcombat_tui.ui.games.roster.keys import REVEAL, ROSTER_KEYS, after, any_ship, order, picked
from starcombat_tui.ui.kit.actions import DIGITS
from starcombat_tui.words import slug


def _speed(page: FightControls[Fight], by: int) -> None:
    ship = picked(page)
    place = SPEEDS.index(ship.speed) + by
    if not 0 <= place < len(SPEEDS):
        raise Refusal(f"{ship.name} is already {ship.speed}.")
    page.run("speed", page.subject(), SPEEDS[place], cycling=True)


def _weapon(page: FightControls[Fight]) -> None:
    ship = picked(page)
    for gunner in [ship.person(page.cursor.crew)] if page.cursor.crew else ship.gunners:
        weapons = [name for name in ship.weapons_of(gunner) if not ship.weapon_fault(name)]
        present = next(iter(ship.usual_weapons(gunner)), None)
        if weapons and weapons != [present]:
            page.run("weapon", f"{page.subject()}.{gunner.name}", after(present, weapons), cycling=True)
            return
    raise Refusal(f"No gunner of {ship.name} has another working weapon.")


def _print(page: FightControls[Fight]) -> None:
    fight, path = page.session.play, unused(reports_folder(), f"{slug(page.session.name, 'fight')}-sheets", ".txt")
    ships = sorted(fight.roster, key=lambda ship: not ship.player)
    write_new(path, "\f".join(on_paper(ship, fight.chart.base, fight.state.all_out_always_two) for ship in ships))
    page.say(f"Wrote the record sheets, a page each and the players' first, to {path}.")


def _can_steer(page: FightControls[Fight]) -> bool:
    declaring = ordering(page) and page.session.play.phase in ("initiative", "declare", "move")
    return (declaring or _plotting(page)) and not (picked(page).sortie.moved or picked(page).unsteered)


def _stopped_short(page: FightControls[Fight]) -> list[str]:
    return [ship.id for ship in page.session.play.active if ship.sortie.obstacle]


def _crash(page: FightControls[Fight]) -> None:
    """The picked ship, if it is one of those that an obstacle has stopped, or else the first of them."""
    if not (ships := _stopped_short(page)):
        raise Refusal("No obstacle has stopped a ship this round. To crash one anyway, use :crash.")
    page.run("crash", page.cursor.ship if page.cursor.ship in ships else ships[0])


def _armed(page: FightControls[Fight]) -> bool:
    return ordering(page) and bool(picked(page).gunners)


_plotting = steering(MoveScreen)
_on_map = steering(MoveScreen, lambda screen: screen.fight.state.mapped)
_on_mat = steering(MoveScreen, lambda screen: not screen.fight.state.mapped)
_aiming = steering(FireScreen)
_sighting = steering(FireScreen, lambda screen: not screen.fight.state.mapped)

_ordering: Applies[Fight] = ordering

# fmt: off
KEYS: list[Key[Fight]] = [
    *TURN_KEYS,
    while_steering("forward", "up", "Plotting: one hex forward", MoveScreen.steer, "forward", _on_map),
    while_steering("turn-left", "left", "Plotting: turn left", MoveScreen.steer, "turn", _on_map),
    while_steering("turn-right", "right", "Plotting: turn right", MoveScreen.steer, "turn", _on_map),
    while_steering("back", ("down", "backspace"), "Plotting: back one step", MoveScreen.steer, "back", _on_map),
    while_steering("run", DIGITS, "Plotting: so many hexes forward; 0 is ten", MoveScreen.steer, "hexes", _on_map),
    while_steering("suggest", "escape", "Plotting: back to the suggestion", MoveScreen.start_over, "",  _plotting),
    while_steering("longer", "up", "Moving with no map: one hex more", MoveScreen.steer, "hexes", _on_mat),
    while_steering("shorter", "down", "Moving with no map: one hex fewer", MoveScreen.steer, "hexes", _on_mat),
    while_steering("wider", "left", "Moving with no map: a turn fewer", MoveScreen.steer, "extra turns", _on_mat),
    while_steering("tighter", "right", "Moving with no map: one more", MoveScreen.steer, "extra turns", _on_mat),
    while_steering("ground", "h", "Moving with no map: the next terrain", MoveScreen.roughen, "terrain", _on_mat),
    while_steering("aim-up", "up", "Aiming: the shot above", FireScreen.pick, "target", _aiming),
    while_steering("aim-down", "down", "Aiming: the shot below", FireScreen.pick, "target", _aiming),
    while_steering("distance", DIGITS, "Aiming with no map: the distance", FireScreen.sight, "distance", _sighting),
    while_steering("distance-back", "backspace", "Aiming with no map: erase a digit", FireScreen.sight, "", _sighting),
    while_steering("struck-back", "left", "Aiming with no map: arc struck", FireScreen.sight, "arc struck", _sighting),
    while_steering("struck", "right", "Aiming with no map: the next one", FireScreen.sight, "arc struck", _sighting),
    while_steering("firing-back", "[", "Aiming with no map: firing arc", FireScreen.sight, "firing arc", _sighting),
    while_steering("firing", "]", "Aiming with no map: the next one", FireScreen.sight, "firing arc", _sighting),
    STILL_ARROWS,
    REVEAL,
    key("slower", ("<", ","), "One speed slower", lambda page: _speed(page, -1), "speed", _can_steer, group=ORDERS),
    key("faster", (">", "."), "One speed faster", lambda page: _speed(page, 1), "speed", _can_steer, group=ORDERS),
    *d6.shot_keys(_armed),
    key("full-evade", "f", "Declare a Full Evade, or call it off", order("full-evade"), "Full Evade",
        lambda page: ordering(page) and _can_steer(page) and picked(page).speed == "cruising", group=ORDERS),
    d6.force_key(lambda page: in_fight(page) and bool(page.cursor.crew) and picked(page).player),
    *COURSE_KEYS,
    key("weapon", "w", "The weapon that a gunner fires unless told otherwise", _weapon, "weapon", _armed, group=ORDERS),
    *d6.reaction_keys(_ordering),
    key("angle", "A", "Share the shield dice among arcs", lambda page: begin(page, "angle"), "angle",
        lambda page: ordering(page) and picked(page).dice("shields") > 1, group=ORDERS),
    *d6.task_keys(_ordering),
    key("path", "/", "Type the ship's path", lambda page: begin(page, "fly"), "type it", _plotting, group=ORDERS),
    key("crash", "C", "Crash the ship that an obstacle has stopped", _crash, "crash",
        lambda page: bool(_stopped_short(page)), group=GM),
    *MAP_KEYS,
    *d6.GM_KEYS,
    key("range", "R", "With no map, set a distance and its arcs", lambda page: begin(page, "range"), "range",
        lambda page: any_ship(page) and not page.session.play.state.mapped, group=GM),
    improvise_key(d6.picks, "a stunt, stations, "),
    *ROSTER_KEYS,
    key("print", "P", "Write every ship's record sheet to a text file, for printing", _print, group=GENERAL),
]
# fmt: on
