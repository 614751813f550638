"""Ships in a few characters."""

from typing import Literal

Shape = Literal["fighter", "tie", "freighter", "capital"]

# Each faces right, in three lines and in one.
_LARGE: dict[Shape, tuple[str, str, str]] = {
    "fighter": ("▚▄──  ", "▐██▬▬─", "▞▀──  "),
    "tie": ("┃   ┃", "┣━●━┫", "┃   ┃"),
    "freighter": (" ▄███▙▄▄▖", "▐██●███─ ", " ▀███▛▀▀▘"),
    "capital": (" ▄█▖         ", "▐█████████▄▄▖", "▐██████▀▀▀▘  "),
}
_SMALL: dict[Shape, str] = {"fighter": "╞═▶", "tie": "┣●┫", "freighter": "▐█●▬", "capital": "▐███▄▖"}
_WRECK = (" · ˙ ", "˙ * ·", " · · ")
_MIRRORED = str.maketrans("▚▞▐▌▶◀▙▟▛▜▖▗▘▝┣┫╞╡", "▞▚▌▐◀▶▟▙▜▛▗▖▝▘┫┣╡╞")


def sprite(shape: Shape, *, large: bool, faces_right: bool, wrecked: bool = False) -> list[str]:
    lines = (list(_WRECK) if large else ["·*·"]) if wrecked else list(_LARGE[shape]) if large else [_SMALL[shape]]
    return lines if faces_right else [line[::-1].translate(_MIRRORED) for line in lines]
