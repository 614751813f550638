"""A ship's systems by name: to aim at, to knock out, and to repair."""

from collections.abc import Sequence
from typing import get_args

from starcombat_tui.engine.frozen import replace
from starcombat_tui.refusal import pick
from starcombat_tui.rules.d6.losses import dice_to_disable
from starcombat_tui.rules.d6.system_faults import MOVES, Column, Lost, SystemFault
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.words import folded

_SYSTEM_OF: dict[Lost, str] = {"move": "drives", "slow hyperdrive": "hyperdrive", "jumps": "hyperdrive"}
_OTHER_NAMES = {"engine": "drives", "engines": "drives", "moves": "drives", "thrusters": "maneuverability"}
HULL = "hull"
"""For a repair: damage that no fault accounts for."""


def system_of(fault: SystemFault) -> str:
    return fault.weapon or _SYSTEM_OF.get(fault.lost, fault.lost)


def systems_of(ship: Ship) -> list[str]:
    sheet = ship.sheet
    fitted = {
        "drives": sheet.space,
        "maneuverability": sheet.maneuverability,
        "shields": sheet.shields,
        "hyperdrive": sheet.hyperdrive,
        "nav computer": sheet.hyperdrive,
        "particle shields": True,
        "controls": True,
        "weapons": sheet.weapons,
    }
    return [*(name for name, has in fitted.items() if has), *sheet.armament]


def working_systems(ship: Ship) -> list[str]:
    """Those that a called shot can harm."""
    works = {
        "drives": ship.top_speed != "stopped",
        "maneuverability": ship.sound_dice("maneuverability"),
        "shields": ship.sound_dice("shields"),
        "hyperdrive": not ship.drive_fault,
    }
    return [
        *(name for name, does in works.items() if does),
        *(each for each in ship.sheet.armament if ship.mounts(each)),
    ]


def find_system(word: str, known: Sequence[str], noun: str) -> str:
    is_own = any(folded(each).startswith(folded(word)) for each in known)
    return pick(word if is_own else _OTHER_NAMES.get(folded(word), word), known, noun)


def disabled(ship: Ship, system: str) -> list[SystemFault]:
    """The faults that leave nothing of it."""
    if system in ship.sheet.armament:
        return [SystemFault("guns", 0, system, arc) for arc in ship.mounts(system)]
    lost: Lost = next(each for each in get_args(Lost) if each == system.replace("drives", "move"))
    codes = {"maneuverability": ship.sheet.maneuverability, "shields": ship.sheet.shields}
    whole = {"move": MOVES} | {name: dice_to_disable(code) for name, code in codes.items()}
    left = max(1, whole.get(lost, 1)) - ship.lost(lost)
    return [SystemFault(lost, left)] if left > 0 else []


def called_faults(ship: Ship, system: str, column: Column) -> list[SystemFault]:
    """What a called shot does to the part that it has hit."""
    times = 1 if column == "light" else 2
    if column == "severe":
        faults = disabled(ship, system)
    elif system in ship.sheet.armament:
        faults = [SystemFault("gun damage", times, system)]
    elif system == "hyperdrive":
        faults = [SystemFault("slow hyperdrive" if column == "light" else "jumps")]
    else:
        faults = [each._replace(amount=times) for each in disabled(ship, system)]
    return [fault._replace(column=column) for fault in faults]


def without(ship: Ship, system: str, *, destroyed_too: bool = False) -> Ship:
    """Without the faults of one system."""
    kept = (each for each in ship.faults if system_of(each) != system or (each.lasting and not destroyed_too))
    return replace(ship, faults=tuple(kept))
