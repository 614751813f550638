"""An attempt's rolls, the totals that they come to, and what those would do."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.platoon.action import defence_roll
from starcombat_tui.rules.platoon.actions import action_of
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.state import Attempt, Unit

SPIN_MARGIN = 3


class Contest:
    def __init__(self, fight: Fight, attempt: Attempt) -> None:
        self.fight, self.attempt = fight, attempt
        self.action = action_of(fight, attempt.order)
        self.actor = self.action.unit
        self.defences = {each.unit: each for each in attempt.defences if fight.ships[each.unit].active}
        self.defenders = fight.these(self.defences)

    @cached_property
    def first_rolls(self) -> dict[str, Roll]:
        """As announced, by who makes them. A defence that stands has none."""
        roll = self.attempt.roll
        if roll is None:
            return {}
        fresh = [each for each in self.defences.values() if each.standing is None]
        return {self.actor.id: roll} | {each.unit: defence_roll(self.fight, roll, each) for each in fresh}

    def rolls_of(self, unit: str) -> Iterator[Roll]:
        """Its first roll, and one more for each re-roll that it has paid for."""
        first = self.first_rolls[unit]
        yield first
        made = self.fight.rolls.get(first.key, first)
        for number, _ in enumerate((each for each in self.attempt.boosts if each.unit == unit and each.reroll), 1):
            key, what = f"{first.key}/re-roll/{number}", f"re-roll, {first.parts[0].label}"
            yield replace(first, key=key, kind="reroll", what=what, parts=made.parts, against=made.against)

    def throw(self) -> bool:
        """Ask for every roll. False while one is open."""
        made = [self.fight.roll(roll) for unit in self.first_rolls for roll in self.rolls_of(unit)]
        return None not in made

    def latest(self, unit: str) -> Roll:
        return self.fight.rolls[[*self.rolls_of(unit)][-1].key]

    def bonus(self, unit: str) -> int:
        return sum(boost.bonus for boost in self.attempt.boosts if boost.unit == unit)

    @cached_property
    def totals(self) -> dict[str, int]:
        standing = {each.unit: each.standing for each in self.defences.values() if each.standing is not None}
        return standing | {unit: self.latest(unit).result + self.bonus(unit) for unit in self.first_rolls}

    @property
    def difficulty(self) -> int:
        return (self.latest(self.actor.id).difficulty or 0) - self.attempt.needed

    def shifts(self, defender: Unit | None, extra: Mapping[str, int] | None = None) -> int:
        """`extra` is what more would be added to each unit's total."""
        if self.attempt.roll is None:
            return 0
        extra = extra or {}
        total = self.totals[self.actor.id] + extra.get(self.actor.id, 0)
        if defender:
            return total - self.totals[defender.id] - extra.get(defender.id, 0)
        shifts, verdict = total - self.difficulty, self.latest(self.actor.id).verdict
        return shifts if verdict is None else max(shifts, self.attempt.needed) if verdict else -1

    def earns_spin(self, defender: Unit, shifts: int) -> bool:
        return shifts <= -SPIN_MARGIN and self.action.gives_spin and self.fight.opposed(self.actor, defender)

    @property
    def results(self) -> list[Unit | None]:
        """Each defender, or None for the one result of a roll against a difficulty."""
        return [*self.defenders] if self.attempt.roll and not self.attempt.roll.against else [None]

    def outcome(self, defender: Unit | None, extra: Mapping[str, int] | None = None) -> str:
        shifts = self.shifts(defender, extra)
        spin = defender and self.earns_spin(defender, shifts)
        return self.action.outcome(shifts, defender) + (", gives spin" if spin else "")

    def outlook(self, unit: Unit, more: int = 0) -> str:
        """All that concerns a unit, were its total so much higher."""
        concerned = self.results if unit.id == self.actor.id else [unit]
        several = len(concerned) > 1
        return "; ".join(
            (f"{each.token} " if several and each else "") + self.outcome(each, {unit.id: more}) for each in concerned
        )

    def figures(self, defender: Unit | None) -> str:
        if self.attempt.roll is None:
            return ""
        stands = defender and self.defences[defender.id].standing is not None
        against = self.totals[defender.id] if defender else self.difficulty
        return f"{self.totals[self.actor.id]} against {'a standing ' if stands else ''}{against}".replace("-", "−")
