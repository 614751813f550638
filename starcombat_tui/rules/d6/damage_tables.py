"""The damage tables, and what each of their lines does to a ship."""

from dataclasses import replace
from typing import Any, TypeVar, get_args

from starcombat_tui.rules.d6.condition import DAMAGE, Damage
from starcombat_tui.rules.d6.faults import Doom, ShipWithFaults
from starcombat_tui.rules.d6.fields import Arc
from starcombat_tui.rules.d6.system_faults import Column, SystemFault

S = TypeVar("S", bound=ShipWithFaults[Any])
Battery = tuple[str, Arc]
TABLES = {
    "light": "1 maneuverability −1D, 2 a gun destroyed, 3 a gun out, 4 hyperdrive slow, 5 shields −1D, 6 a Move",
    "heavy": "1 maneuverability −2D, 2 an arc's guns out, 3 an arc's guns lost, 4 jumps, 5 shields −2D, 6 two Moves",
    "severe": "1 dead in space, 2 explodes, 3 hyperdrive out, 4 all weapons out, 5 breaks up, 6 destroyed",
}


def table_name(level: str) -> str:
    return f"{level} damage table"


def level_after(ship: S, step: int) -> Damage:
    """The result of a margin table's step, from 1, on top of what the ship has."""
    if ship.damage in ("severe", "destroyed"):
        return "destroyed"
    level = DAMAGE[step]
    return "severe" if ship.damage == "heavy" and level != "destroyed" else level


def ionize(ship: S, times: int) -> tuple[S, str]:
    ship = replace(ship, ionized=ship.ionized + times, ionized_next=ship.ionized_next + times)
    return ship.after_ionizing(times)


def weaken_shields(ship: S, dice: int) -> tuple[S, str]:
    return ship.with_fault(SystemFault("shields", dice)) if ship.sound_dice("shields") else ionize(ship, dice)


def batteries(ship: S) -> list[Battery]:
    return [(weapon, arc) for weapon in ship.sheet.armament for arc in ship.mounts(weapon)]


def takes_a_weapon(level: Damage, face: int) -> bool:
    return level != "severe" and face in (2, 3)


def has_a_fuse(level: Damage, face: int) -> bool:
    return level == "severe" and face in (2, 5)


def table_line(ship: S, level: Damage, face: int, battery: Battery | None, last_round: int) -> tuple[S, str]:
    """`battery` is the weapon that a line takes, and `last_round` when a doomed ship goes."""
    after, line = _line(ship, level, face, battery, last_round)
    column = next(each for each in get_args(Column) if each == level)
    new = tuple(fault._replace(column=column) for fault in after.faults[len(ship.faults) :])
    return replace(after, faults=ship.faults + new), line


def _line(ship: S, level: Damage, face: int, battery: Battery | None, last_round: int) -> tuple[S, str]:
    if face == (3 if level == "severe" else 4) and not ship.sheet.hyperdrive:
        return ship, "no hyperdrive to lose"
    if level == "severe":
        return _severe_line(ship, face, last_round)
    times = 1 if level == "light" else 2
    if takes_a_weapon(level, face):
        if battery is None:
            return ship, "no weapon left to lose"
        # An amount of 0 is every gun in the arc, even one that is only out for now.
        guns = 1 if level == "light" and ship.weapon(battery[0]).by_arc[battery[1]] > 1 else 0
        destroyed = (level, face) in (("light", 2), ("heavy", 3))
        return ship.with_fault(SystemFault("guns", guns, *battery, lasting=destroyed))
    if face == 4:
        return ship.with_fault(SystemFault("slow hyperdrive" if level == "light" else "jumps"))
    if face == 5:
        return weaken_shields(ship, times)
    return ship.with_fault(
        SystemFault("maneuverability" if face == 1 and ship.sound_dice("maneuverability") else "move", times)
    )


def _severe_line(ship: S, face: int, last_round: int) -> tuple[S, str]:
    if face == 1:
        return ship.with_dead_drives()
    if face == 6:
        return ship.damaged_to("destroyed"), "DESTROYED"
    if face in (3, 4):
        return ship.with_fault(SystemFault("hyperdrive" if face == 3 else "weapons"))
    doom = Doom("explodes" if face == 2 else "breaks up", last_round)
    way_out = " unless shut down" if face == 2 else ""
    return replace(ship, doom=doom), f"{doom.fate} after round {last_round}{way_out}"


def set_state(ship: S, state: str) -> S:
    """Coming down from severe ends a countdown, and coming down to none repairs everything."""
    ship = ship.damaged_to(state)
    return replace(ship, doom=ship.doom if state == "severe" else None, faults=() if state == "none" else ship.faults)


def repaired(ship: S) -> tuple[S, str]:
    """One step of damage, and the latest fault that is not a destroyed weapon."""
    better = DAMAGE[max(0, DAMAGE.index(ship.damage) - 1)]
    told = [f"{ship.damage} → {better}"] if better != ship.damage else []
    faults = list(ship.faults)
    if repairable := [place for place, fault in enumerate(faults) if not fault.lasting]:
        told.append(f"no longer {faults.pop(repairable[-1])}")
    return replace(ship, damage=better, faults=tuple(faults)), ", ".join(told)
