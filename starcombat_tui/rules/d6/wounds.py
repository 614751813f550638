"""What wounds do to a person. Each one costs 1D."""

from typing import NamedTuple


class WoundTrack(NamedTuple):
    conditions: tuple[str, ...]
    """What one wound, two wounds and so on are called."""
    incapacitating: int
    """With so many, a person can do nothing."""

    def condition(self, wounds: int) -> str:
        return self.conditions[wounds - 1] if wounds else ""

    def worse(self, wounds: int) -> int:
        return min(wounds + 1, len(self.conditions))

    def level(self, condition: str) -> int:
        """Of the worst that it has, short of or at this one of FIVE_WOUNDS."""
        reached = FIVE_WOUNDS.conditions[: FIVE_WOUNDS.conditions.index(condition) + 1] if condition else ()
        return sum(each in reached for each in self.conditions)


TWO_WOUNDS = WoundTrack(("wounded", "incapacitated"), incapacitating=2)
FIVE_WOUNDS = WoundTrack(("wounded", "wounded twice", "incapacitated", "mortally wounded", "killed"), incapacitating=3)
"""It has every condition of the other, so a campaign keeps its people's wounds on it."""
