"""The four sides of a ship."""

from typing import Literal, get_args

Quarter = Literal["front", "left", "right", "back"]
QUARTERS: tuple[Quarter, ...] = get_args(Quarter)
