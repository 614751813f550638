"""What a ship has lost, in either game's terms: whole systems knocked out, or lines of the damage tables."""

from typing import Literal, get_args

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.field_errors import at
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.d6.condition import Condition
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.system_faults import MOVES, Lost, SystemFault, working_mounts

System = Literal["drives", "nav computer", "hyperdrive", "shields", "thrusters"]
SYSTEMS: tuple[System, ...] = get_args(System)


def _knocked_out(condition: Condition, sheet: ShipSheet) -> list[str]:
    with at("knocked_out"):
        known = dict.fromkeys([*SYSTEMS, *sheet.armament])
        return [pick(name, known, f"a system or weapon of {sheet.name}") for name in condition.knocked_out]


def _faults(condition: Condition, sheet: ShipSheet) -> list[SystemFault]:
    faults = []
    for number, form in enumerate(condition.faults):
        with at("faults", number):
            if form.lost in ("guns", "gun damage") and not form.weapon:
                raise Refusal("Say which weapon has lost guns.")
            weapon = pick(form.weapon, sheet.armament, f"a weapon of {sheet.name}") if form.weapon else ""
        arc = form.arc or (next(iter(sheet.armament[weapon].by_arc)) if weapon else None)
        faults.append(form.fault._replace(weapon=weapon, arc=arc))
    return faults


def dice_to_disable(code: DieCode) -> int:
    """Its pips go only with a further die."""
    return code.dice + bool(code.pips)


def as_faults(
    condition: Condition, sheet: ShipSheet, nav_computer: Lost = "hyperdrive", *, with_pips: bool = False
) -> tuple[SystemFault, ...]:
    def whole(code: DieCode) -> int:
        return dice_to_disable(code) if with_pips else code.dice

    nearest = {
        "drives": SystemFault("move", MOVES),
        "nav computer": SystemFault(nav_computer),
        "hyperdrive": SystemFault("hyperdrive"),
        "shields": SystemFault("shields", whole(sheet.shields)),
        "thrusters": SystemFault("maneuverability", whole(sheet.maneuverability)),
    }
    faults = _faults(condition, sheet) + [SystemFault("shields", condition.shields_lost)] * bool(condition.shields_lost)
    for name in _knocked_out(condition, sheet):
        if name in nearest:
            faults += [nearest[name]] if nearest[name].amount else []
        else:
            faults += [SystemFault("guns", 0, name, arc) for arc in sheet.armament[name].by_arc]
    return tuple(faults)


def as_systems(condition: Condition, sheet: ShipSheet) -> tuple[list[str], int]:
    """The systems and weapons that are out, and the shield dice lost. A lesser fault has no equal here."""
    faults = tuple(_faults(condition, sheet))

    def lost(what: str) -> int:
        return sum(fault.amount for fault in faults if fault.lost == what)

    out = {
        "drives": lost("move") >= MOVES or bool(lost("drives")),
        "hyperdrive": bool(lost("hyperdrive")),
        "nav computer": bool(lost("nav computer")),
        "thrusters": 0 < sheet.maneuverability.dice <= lost("maneuverability"),
        **{weapon.name: not working_mounts(weapon, faults) for weapon in sheet.weapons},
    }
    names = _knocked_out(condition, sheet) + [name for name, is_out in out.items() if is_out]
    return names, condition.shields_lost + lost("shields")
