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


TWO_WOUNDS = WoundTrack(("wounded", "incapacitated"), incapacitating=2)
