"""Hits, morale boxes and consequences."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, count

from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.state import SEVERITIES, Consequence, Unit
from starcombat_tui.rules.roster.combatant import DESTROYED

USUAL_ASPECTS = {"mild": "Shaken", "moderate": "Mauled", "severe": "Shattered"}


def marks(unit: Unit, hit: int) -> list[int]:
    """The boxes that a hit would mark. They may run past the last."""
    if hit in unit.marked:
        return [next(box for box in count(hit) if box not in unit.marked)]
    return [box for box in range(1, hit + 1) if box not in unit.marked]


def removes(unit: Unit, hit: int) -> bool:
    return max(marks(unit, hit), default=0) > unit.sheet.boxes


def box_names(boxes: Sequence[int]) -> str:
    if len(boxes) == 1:
        return f"box {boxes[0]}"
    unbroken = boxes[-1] - boxes[0] == len(boxes) - 1
    return f"boxes {boxes[0]}–{boxes[-1]}" if unbroken else f"boxes {', '.join(map(str, boxes))}"


def foretold(unit: Unit, hit: int) -> str:
    return "no harm" if hit < 1 else "DESTROYED" if removes(unit, hit) else box_names(marks(unit, hit))


def cut(hit: int, severities: Sequence[str]) -> int:
    return max(0, hit - sum(SEVERITIES[each] for each in severities))


def untaken(fight: Fight, unit: Unit) -> list[str]:
    taken = [each.severity for each in fight.platoon_of(unit).consequences]
    return [severity for severity in SEVERITIES if severity not in taken]


def ways_to_take(fight: Fight, unit: Unit, hit: int) -> list[tuple[str, ...]]:
    """The cheapest set of consequences for each result that can be had, starting with none."""
    free = untaken(fight, unit) if unit.member else []
    sets = [each for size in range(len(free) + 1) for each in combinations(free, size)]
    cheapest: dict[str, tuple[str, ...]] = {}
    for severities in sorted(sets, key=lambda each: sum(SEVERITIES[severity] for severity in each)):
        cheapest.setdefault(foretold(unit, cut(hit, severities)), severities)
    return list(cheapest.values())


def suffer(fight: Fight, unit: Unit, severity: str, aspect: str = "") -> None:
    consequence = Consequence(severity=severity, aspect=aspect or USUAL_ASPECTS[severity])
    fight.change_platoon(unit.platoon, consequences=(*fight.platoon_of(unit).consequences, consequence))
    fight.tell([unit], f"The platoon of {unit.name} takes a {severity} consequence: {consequence.aspect}.", "harm")


def take(fight: Fight, unit: Unit, hit: int) -> None:
    if removes(unit, hit):
        fight.tell([unit], f"{unit.name} is destroyed.", "harm")
        fight.roster_changed([fight.put(replace(unit, status=DESTROYED))])
    elif boxes := marks(unit, hit):
        fight.change(unit, marked=tuple(sorted([*unit.marked, *boxes])))
        fight.tell([unit], f"{unit.name} marks {box_names(boxes)}.", "harm", f"it has {unit.sheet.boxes}")
