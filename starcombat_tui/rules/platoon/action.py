"""What the actions have in common: what makes one legal, its roll, and its exact odds."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import ClassVar, Self

from starcombat_tui.dice.odds import fate_at_least
from starcombat_tui.engine.log import Tone
from starcombat_tui.engine.rolls import Part, Roll, Term
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.state import Defence, Order, Unit

HEADINGS = ("move", "attack", "interdict", "rally", "jam", "unjam", "maneuver", "spot", "cover")
"""The nine actions. Each is also a kind of roll."""


class UnitAction(ABC):
    """An order, looked at in the present state of a fight. Each verb of a command has a subclass."""

    verb: ClassVar[str]
    heading: ClassVar[str]
    skills: ClassVar[Sequence[str]] = ()
    lacking: ClassVar[str] = ""
    """Why it is not legal when there is nothing to aim it at."""
    unseen_outcome: ClassVar[str] = ""
    """All that the players are told if its target is still hidden from them."""
    open_to_non_members: ClassVar[bool] = False
    from_the_track: ClassVar[bool] = False
    tone: ClassVar[Tone] = "event"

    def __init__(self, fight: Fight, order: Order) -> None:
        self.fight, self.order = fight, order
        self.unit = fight.ships[order.unit]

    @classmethod
    def ordered(cls, unit: Unit, target: Unit | None = None, zone: str | None = None) -> Order:
        return Order(verb=cls.verb, unit=unit.id, target=target.id if target else None, zone=zone)

    @property
    def target(self) -> Unit:
        assert self.order.target, "only an action on a unit asks"
        return self.fight.ships[self.order.target]

    # Whether it is legal. Each reason is short, to stand in the list of actions.

    @classmethod
    def skills_for(cls, unit: Unit) -> Sequence[str]:
        return cls.skills

    @classmethod
    def trained(cls, unit: Unit) -> list[str]:
        return sorted(filter(unit.rank, cls.skills_for(unit)), key=unit.rank, reverse=True)

    @classmethod
    def bar(cls, fight: Fight, unit: Unit) -> str | None:
        """Why the unit cannot do this to anyone."""
        if unit.zone is None and not cls.from_the_track:
            return "it is on the re-arm track"
        if not (unit.member or cls.open_to_non_members):
            return "it is not a member"
        if cls.skills and not cls.trained(unit):
            return f"it has no {cls.skills[0] if len(cls.skills) == 1 else 'skill for it'}"
        return None

    @classmethod
    def aims(cls, fight: Fight, unit: Unit) -> Iterable[Order]:
        """The orders worth checking, the likeliest first, with no skill chosen yet."""
        return [cls.ordered(unit)]

    @classmethod
    def ways(cls, fight: Fight, aim: Order) -> list[Self]:
        """One for each skill that it might use."""
        skills = cls.trained(fight.ships[aim.unit])
        return [cls(fight, replace(aim, skill=skill)) for skill in skills] if cls.skills else [cls(fight, aim)]

    @classmethod
    def candidates(cls, fight: Fight, unit: Unit) -> Iterator[Self]:
        if not cls.bar(fight, unit):
            for aim in cls.aims(fight, unit):
                yield from cls.ways(fight, aim)

    @classmethod
    def legal(cls, fight: Fight, unit: Unit) -> list[Self]:
        return [action for action in cls.candidates(fight, unit) if not action.flaw]

    @cached_property
    def flaw(self) -> str | None:
        skill = self.order.skill
        if skill and self.skills and skill not in self.skills_for(self.unit):
            return f"{skill} is not a skill for that"
        if skill and not self.unit.rank(skill):
            return f"it has no {skill}"
        return self.objection() or (f"it defended with {skill}" if skill in self.unit.defences else None)

    def objection(self) -> str | None:
        return None

    # Its roll

    def penalties(self) -> Iterable[Part]:
        return ()

    def difficulty(self) -> int:
        return 0

    def needed(self) -> int:
        """The shifts that it takes to do what was ordered."""
        return 1

    def defenders(self) -> list[Unit] | None:
        """None if it is rolled against a difficulty."""
        return None

    def defence_skills(self, defender: Unit) -> Sequence[str]:
        return ()

    def defences(self) -> Iterator[Defence]:
        for unit in self.defenders() or ():
            skill = unit.defence_among(self.defence_skills(unit))
            yield Defence(unit=unit.id, skill=skill, standing=unit.defences.get(skill))

    @cached_property
    def roll(self) -> Roll | None:
        """It never names a target, since the players see their own rolls."""
        unit, skill = self.unit, self.order.skill
        if skill is None:
            return None
        shifts = [Term("shifts", self.needed())] if self.needed() else []
        return Roll(
            key=f"{unit.id}/{self.heading}/{unit.actions + 1}",
            kind=self.heading,
            ship=unit.id,
            who=unit.name,
            what=f"{self.heading}, {skill}",
            parts=(Part(skill, 0, unit.rank(skill)), *(part for part in self.penalties() if part.pips)),
            against=(Term("difficulty", self.difficulty()), *shifts) if self.defenders() is None else (),
            scoring="fate",
        )

    @cached_property
    def chance(self) -> float:
        """That it does what was ordered, before any fate point. Of several defenders, against the weakest enemy."""
        if self.roll is None:
            return 1.0
        fight, roll = self.fight, self.fight.modified(self.roll)
        if roll.difficulty is not None:
            return _at_least(roll.pool.pips, roll.difficulty)
        chances = [
            _beats(roll.pool.pips - fight.modified(defence_roll(fight, roll, each)).pool.pips)
            if each.standing is None
            else _at_least(roll.pool.pips, each.standing + 1)
            for each in self.defences()
            if fight.opposed(self.unit, fight.ships[each.unit])
        ]
        return max(chances, default=0.0)

    # What comes of it

    @property
    def words(self) -> list[str]:
        """The command that gives this order."""
        order = self.order
        skill = [order.skill] if len(self.skills_for(self.unit)) > 1 else []
        return [self.verb, order.unit, *filter(None, [order.target, order.zone, *skill])]

    @property
    def aim(self) -> str:
        """Whom or where it is aimed at, for the list of actions."""
        return self.target.name if self.order.target else self.order.zone or "itself"

    @abstractmethod
    def story(self, defender: Unit | None) -> str:
        """What the unit does, to follow its name in the log."""

    @abstractmethod
    def outcome(self, shifts: int, defender: Unit | None) -> str:
        """What so many shifts would do. Two numbers with the same words have the same effect."""

    @abstractmethod
    def apply(self, shifts: int, defender: Unit | None) -> None: ...

    def about(self, defender: Unit | None) -> list[Unit]:
        """Those that its line in the log gives away."""
        named = [self.order.unit, defender.id if defender else self.order.target, *self.order.others]
        return self.fight.these(filter(None, named))

    def begin(self) -> None:  # noqa: B027
        """What follows from trying, whatever the dice say."""

    def conclude(self) -> None:  # noqa: B027
        """What follows once its own line is in the log."""

    def hit(self, shifts: int, defender: Unit) -> int:
        """The damage that so many shifts do."""
        return 0

    @property
    def gives_spin(self) -> bool:
        return True


def defence_roll(fight: Fight, against: Roll, defence: Defence) -> Roll:
    unit = fight.ships[defence.unit]
    return Roll(
        key=f"{unit.id}/defence/{against.key}",
        kind="defence",
        ship=unit.id,
        who=unit.name,
        what=f"defence, {defence.skill}",
        parts=(Part(defence.skill, 0, unit.rank(defence.skill)),),
        scoring="fate",
    )


@cache
def _at_least(skill: int, needed: int) -> float:
    return float(fate_at_least(skill, needed))


@cache
def _beats(lead: int) -> float:
    """The chance of a shift or more, with a skill so much higher than the defender's."""
    exactly = {dice: fate_at_least(0, dice) - fate_at_least(0, dice + 1) for dice in range(-4, 5)}
    return float(sum(chance * fate_at_least(lead, dice + 1) for dice, chance in exactly.items()))
