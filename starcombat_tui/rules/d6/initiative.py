"""Rolling for initiative, and the order that comes of it."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from starcombat_tui.engine.rolls import Part, Roll
from starcombat_tui.rules.d6.crew import D6Crew
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.ship import D6Ship

T = TypeVar("T")


class Initiative(NamedTuple):
    """The number of actions never counts against it."""

    skill: str
    force_helps: bool
    wounds_count: bool

    def roll(self, fight: AnyD6Fight, ship: D6Ship[Any], person: D6Crew) -> Roll:
        skill = ship.skill(person, self.skill)
        parts = [Part.of(self.skill, skill)]
        parts += [Part.of("Force point", skill)] if self.force_helps and person.force else []
        parts += [Part("wound", -person.wounds)] if self.wounds_count and person.wounds else []
        return fight.dice("initiative", ship, "initiative", tuple(parts), by=person.name)


def highest_first(rivals: Iterable[T], total: Callable[[T], int | None], wins_ties: Callable[[T], bool]) -> list[T]:
    """Ships or sides. One that came too late to roll is last, and other ties keep their order."""

    def place(rival: T) -> tuple[int, bool]:
        rolled = total(rival)
        return 1 if rolled is None else -rolled, not wins_ties(rival)

    return sorted(rivals, key=place)
