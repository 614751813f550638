"""What a repair is of, what it needs, and what it gives back."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Term
from starcombat_tui.rules.d6.condition import DAMAGE
from starcombat_tui.rules.d6.system_faults import stopping
from starcombat_tui.rules.second_edition.levels import DIFFICULT, EASY, MODERATE, VERY_DIFFICULT, top_of
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.systems import HULL, system_of, without

_BY_COLUMN = {"light": EASY, "heavy": MODERATE, "severe": VERY_DIFFICULT}


def to_repair(ship: Ship) -> list[str]:
    """Its systems that can be repaired, the latest fault first. Before all comes what leaves it dead in space."""
    faults = (*stopping(ship.faults), *reversed(ship.faults))
    faulty = dict.fromkeys(system_of(fault) for fault in faults if not fault.lasting)
    return [*faulty, *[HULL] * ship.hull_is_damaged]


def next_repair(ship: Ship) -> str:
    systems = to_repair(ship)
    return next((each for each in systems if each == ship.orders.repair_first), systems[0])


def _level(ship: Ship, system: str) -> int:
    faults = [fault for fault in ship.faults if system_of(fault) == system and not fault.lasting]
    amount = sum(fault.amount for fault in faults if fault.lost != "drives")
    sheet, is_wrecked = ship.sheet, any(fault.lost == "drives" for fault in faults)
    # A ship cannot have lost more dice than it had.
    by_amount = {
        "maneuverability": min(DIFFICULT, amount, max(1, sheet.maneuverability.dice)),
        "shields": min(VERY_DIFFICULT, amount, max(1, sheet.shields.dice)),
        "drives": max(min(VERY_DIFFICULT, amount), DIFFICULT * is_wrecked),
    }
    if system == HULL:
        return _BY_COLUMN.get(ship.damage, VERY_DIFFICULT)
    if system == "weapons" or system in ship.sheet.armament:
        return max(_BY_COLUMN.get(fault.column or "heavy", MODERATE) for fault in faults)
    return by_amount.get(system, DIFFICULT if system == "controls" else MODERATE)


def repair_terms(ship: Ship, *, under_fire: bool = False) -> tuple[Term, ...]:
    system = next_repair(ship)
    level = _level(ship, system)
    haste = (Term("in a fight", top_of(level + 1) - top_of(level)),) if under_fire else ()
    return (Term(system, top_of(level)), *haste)


def repaired(ship: Ship) -> Ship:
    """The whole system is restored, and its damage falls to the worst column that is left."""
    if (system := next_repair(ship)) == HULL:
        return replace(ship, damage=DAMAGE[DAMAGE.index(ship.damage) - 1])
    better = without(ship, system)
    if ship.hull_is_damaged:
        return better
    return replace(better, damage=min(ship.damage, better.worst_column, key=DAMAGE.index))
