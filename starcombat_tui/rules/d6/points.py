"""Character Points: each adds a die to one's own roll, after it has been seen."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from starcombat_tui.dice.pools import Scoring
from starcombat_tui.engine.rolls import Part, Roll
from starcombat_tui.rules.d6.crew import D6Crew
from starcombat_tui.rules.roster.battle import Battle


@dataclass(frozen=True, kw_only=True)
class CharacterPoints:
    die: Scoring
    most: int
    most_on: Mapping[str, int]
    """The kinds of roll that may take more than `most`."""
    can_make_up: Callable[[Roll, int, int], bool]
    """For a roll that falls so far short, whether so many more points are worth offering."""

    def boosted(self, fight: Battle[Any, Any], roll: Roll) -> Roll:
        """With what points have added so far."""
        extra = (fight.rolls.get(point_key(roll, number)) for number in range(self._most(roll)))
        added = sum(each.result for each in extra if each)
        return replace(roll, total=roll.result + added) if added else roll

    def offered_on(self, fight: Battle[Any, Any], roll: Roll) -> Roll | None:
        """Offer them one by one, while they can still make a difference. None while an offer is open."""
        most = self._most(roll) if roll.crew and fight.is_players(roll.ship) and roll.verdict is None else 0
        for number in range(most):
            ship, key = fight.ships[roll.ship], point_key(roll, number)
            person = ship.person(roll.crew)
            if key not in fight.rolls:
                if fight.declined(key) or not self._can_help(self.boosted(fight, roll), person, most - number):
                    break
                if not fight.offer(self._point(roll, key, fight.name_of(ship, roll.crew)), default=False):
                    return self.boosted(fight, roll) if fight.declined(key) else None
            if fight.first_time(f"spent/{key}"):
                left = person.character_points and person.character_points - 1
                fight.put(ship.with_person(replace(person, character_points=left, spent_points=True)))
        return self.boosted(fight, roll)

    def can_raise(self, fight: Battle[Any, Any], roll: Roll) -> bool:
        """Whether one would be offered on it."""
        if not (roll.crew and fight.is_players(roll.ship)):
            return False
        return self._can_help(roll, fight.ships[roll.ship].person(roll.crew), self._most(roll))

    def _most(self, roll: Roll) -> int:
        return self.most_on.get(roll.kind, self.most)

    def _point(self, roll: Roll, key: str, who: str) -> Roll:
        what = "Character Point"
        parts = (Part(what, 1),)
        return Roll(
            key=key, kind="points", ship=roll.ship, crew=roll.crew, who=who, what=what, parts=parts, scoring=self.die
        )

    def _can_help(self, roll: Roll, person: D6Crew, most: int) -> bool:
        left = most if person.character_points is None else min(most, person.character_points)
        if person.force or person.gone or not left:
            return False
        if roll.difficulty is None:
            return True
        short = roll.difficulty - roll.result
        return short > 0 and self.can_make_up(roll, short, left)


def point_key(roll: Roll, number: int) -> str:
    return f"points/{roll.key}/{number}"


def helped_key(point: Roll) -> str:
    """Of the roll that a point is for."""
    return point.key.removeprefix("points/").rpartition("/")[0]
