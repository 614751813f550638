"""Range bands, and the chart that holds one for each pair of ships."""

from typing import Literal

Band = Literal["short", "medium", "long", "out"]
BANDS: tuple[Band, ...] = ("short", "medium", "long", "out")

GUNNERY_DIFFICULTY = {"short": 10, "medium": 15, "long": 20}
SHIELD_DIFFICULTY = {"short": 20, "medium": 15, "long": 10}
DAMAGE_DICE_LOST = {"short": 0, "medium": 1, "long": 2}

_BY_INITIAL = {band[0]: band for band in BANDS}


def shifted(band: Band, farther: int) -> Band:
    return BANDS[max(0, min(len(BANDS) - 1, BANDS.index(band) + farther))]


class RangeChart:
    """Row N has one initial for each ship before the Nth, so each pair is held once.

    Allies have a range too. It matters only if one of them changes sides.
    """

    def __init__(self, rows: tuple[str, ...]) -> None:
        self.rows = list(rows)

    def between(self, one: int, other: int) -> Band:
        if one == other:
            return "short"
        return _BY_INITIAL[self.rows[one][other] if one > other else self.rows[other][one]]

    def set(self, one: int, other: int, band: Band) -> None:
        if one != other:
            row, column = max(one, other), min(one, other)
            self.rows[row] = self.rows[row][:column] + band[0] + self.rows[row][column + 1 :]

    def add(self, bands: list[Band]) -> None:
        self.rows.append("".join(band[0] for band in bands))
