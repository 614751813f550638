"""What a ship carries from one fight to the next, in a scenario's own keys, and repairs in between."""

from dataclasses import replace
from typing import Any, get_args

from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.first_edition import damage_tables
from starcombat_tui.rules.first_edition.round_end import REPAIR_DIFFICULTY, repair_terms
from starcombat_tui.rules.first_edition.scenario import ShipForm
from starcombat_tui.rules.first_edition.ship import Ship, System
from starcombat_tui.words import counted

KEYS = ("damage", "knocked_out", "shields_lost", "ammo", "wounds", "force_points", "no_tools")


def condition_of(ship: Ship) -> dict[str, Any]:
    """Only what differs from a fresh ship. One that was dead in space has been towed home, severely damaged."""
    crew, armament = ship.sheet.crew_by_name, ship.sheet.armament
    people = (*ship.crew, *ship.departed)
    values = (
        ship.damage if ship.damage != "none" else None,
        [*ship.systems_out, *ship.weapons_out],
        ship.shields_lost,
        {name: left for name, left in ship.ammo.items() if left != armament[name].ammo},
        {person.name: person.wounds for person in people if person.wounds},
        {each.name: each.force_points for each in people if each.force_points != crew[each.name].force_points},
        not ship.tools,
    )
    return {key: value for key, value in zip(KEYS, values, strict=True) if value}


def applied(ship: Ship, form: ShipForm) -> Ship:
    sheet = ship.sheet
    with at("knocked_out"):
        known = dict.fromkeys([*get_args(System), *sheet.armament])
        lost = [pick(name, known, f"a system or weapon of {ship.name}") for name in form.knocked_out]
    with at("ammo"):
        ship = ship.loaded(form.ammo or {})
    for key, counts in (("wounds", form.wounds), ("force_points", form.force_points)):
        for name, number in (counts or {}).items():
            with at(key):
                person = ship.person(pick(name, sheet.crew_by_name, f"aboard {ship.name}"))
            ship = ship.with_person(
                replace(person, wounds=number) if key == "wounds" else replace(person, force_points=number)
            )
    return replace(
        damage_tables.set_state(ship, form.damage),
        systems_out=tuple(system for system in get_args(System) if system in lost),
        weapons_out=tuple(name for name in sheet.armament if name in lost),
        shields_lost=form.shields_lost,
        tools=not form.no_tools,
    )


def described(condition: dict[str, Any]) -> str:
    words = [f"{condition['damage']} damage"] if "damage" in condition else []
    words += [f"no {name}" for name in condition.get("knocked_out", ())]
    words += [f"shields −{condition['shields_lost']}D"] if "shields_lost" in condition else []
    words += [
        f"{name} {'wounded' if number == 1 else 'incapacitated'}"
        for name, number in condition.get("wounds", {}).items()
    ]
    words += [f"{name} {left} left" for name, left in condition.get("ammo", {}).items()]
    words += [f"{name} {counted(left, 'Force point')}" for name, left in condition.get("force_points", {}).items()]
    words += ["no tools"] if "no_tools" in condition else []
    return ", ".join(words).replace("destroyed damage", "destroyed")


def repair_roll(ship: Ship) -> Roll:
    """Between fights the best mechanic aboard makes it, whatever their station."""
    if ship.damage not in REPAIR_DIFFICULTY:
        raise Refusal(f"{ship.name} {'has no damage to repair' if ship.damage == 'none' else 'is past repair'}.")
    crew = [person.rested() for person in ship.crew]
    mechanic = max(
        crew, key=lambda each: (ship.dice_left(each, "repair"), ship.skill(each, "repair").pips), default=None
    )
    if mechanic is None or ship.dice_left(mechanic, "repair") < 1:
        raise Refusal(f"Nobody aboard {ship.name} has 1D of repair left.")
    return Roll(
        key="repair",
        kind="repair",
        ship=ship.id,
        crew=mechanic.name,
        who=mechanic.name,
        what=f"repair {ship.name}",
        parts=ship.skill_parts(mechanic, "repair"),
        against=repair_terms(ship),
    )
