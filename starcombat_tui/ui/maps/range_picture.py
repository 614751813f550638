"""A picture of a fight in range bands, seen from one ship. Its friends stand at the left, and each enemy has a row."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from zlib import crc32

from rich.cells import cell_len

from starcombat_tui.ui.kit.lines import Line, fit, joined, rule, text, width_of, wrap
from starcombat_tui.ui.maps.sprites import Shape, sprite
from starcombat_tui.words import printable

BANDS = ("short", "medium", "long", "out")
LEAST_HEIGHT = 5
_FRIENDS_WIDTH = 28


@dataclass(frozen=True, kw_only=True)
class Figure:
    """A ship, or several that are alike."""

    name: str
    shape: Shape
    role: str
    count: int = 1
    band: str = "short"
    state: Line
    doing: str = ""
    heading: int = 0
    """1 if it closes, and -1 if it flees."""
    wrecked: bool = False
    fires_on_us: bool = False
    under_our_fire: bool = False
    in_a_beam: bool = False
    """It holds the ship that the picture is seen from, or is held by it."""


class _Sky:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.cells = [[(" ", "")] * width for _ in range(height)]

    def write(self, x: int, y: int, line: Line) -> None:
        row = self.cells[y]
        for words, role in fit(line, min(width_of(line), self.width - x)):
            for letter in printable(words):
                size = cell_len(letter)
                if not size:
                    row[x - 1] = (row[x - 1][0] + letter, role)
                # The second cell of a wide character is empty.
                row[x : x + size] = [(letter, role), ("", role)][:size]
                x += size

    def scatter(self, marks: str, role: str, one_in: int, start: int = 0) -> None:
        for y, row in enumerate(self.cells):
            for x in range(start, self.width):
                if (luck := crc32(f"{marks}{x},{y}".encode())) % one_in == 0:
                    row[x] = (marks[luck // one_in % len(marks)], role)

    def lines(self) -> list[Line]:
        return [
            [("".join(letter for letter, _ in run), role) for role, run in groupby(row, key=lambda cell: cell[1])]
            for row in self.cells
        ]


def draw(
    friends: Sequence[Figure], enemies: Sequence[Figure], hazards: Sequence[str], width: int, height: int
) -> list[Line]:
    """The first of the friends is the one that it is seen from. It is exactly so high."""
    left = min(_FRIENDS_WIDTH, width // 3)
    band = (width - left - 6) // 3 if all(each.band != "out" for each in enemies) else (width - left) // 4
    edges = dict(zip(BANDS, range(left, width, band), strict=False))
    sky = _Sky(width, height - 1 - bool(hazards))
    sky.scatter("··˙·+", "rule", 41)
    if hazards:
        sky.scatter("o°◦•▪", "dim", 17, left)
    for y in range(len(sky.cells)):
        for x in edges.values():
            sky.write(x, y, text("┊", "rule"))
    for figure, y, large in _placed(sky, friends, 0, left):
        _friend(sky, figure, y, large, left)
    for figure, y, large in _placed(sky, sorted(enemies, key=lambda each: BANDS.index(each.band)), left + 2, width):
        _enemy(sky, figure, y, large, left, edges[figure.band], band)
    foot = [rule(width, aside=f"◦ {', '.join(hazards)}"[: width - 10])] if hazards else []
    return [_scale(friends[0].name, edges, {each.band for each in enemies}, width), *sky.lines(), *foot]


def _placed(sky: _Sky, figures: Sequence[Figure], left: int, right: int) -> list[tuple[Figure, int, bool]]:
    """Each with its top line, and whether it is drawn large. Those that there is no room for are named."""
    room = len(sky.cells)
    if len(figures) > room:
        rest = ", ".join(each.name for each in figures[room - 1 :])
        sky.write(left, room - 1, fit(text(f" and {rest}", "dim"), min(right - left, len(rest) + 5)))
        figures, room = figures[: room - 1], room - 1
    tall = 3 if 3 * len(figures) <= room else 1
    step = min(tall + 1, (room + 1) // max(1, len(figures)))
    step -= step > tall and step * len(figures) - 1 > room
    top = (room - (step * len(figures) - (step - tall))) // 2
    return [(figure, top + number * step, tall == 3) for number, figure in enumerate(figures)]


def _sprites(figure: Figure, large: bool, faces_right: bool, room: int) -> list[Line]:
    """As many of a squadron as fit, with a trail behind them if they are on the move."""
    shape = sprite(figure.shape, large=large, faces_right=faces_right, wrecked=figure.wrecked)
    number = max(1, min(figure.count, (room - 2) // (len(shape[0]) + 1)))
    lines = []
    for row, piece in enumerate(shape):
        trail = text("≡" if figure.heading and row == len(shape) // 2 else " ", "warn")
        ships = text(" ".join([piece] * number), figure.role)
        lines.append([*trail, *ships, (" ", "")] if faces_right else [(" ", ""), *ships, *trail])
    return lines


def _friend(sky: _Sky, figure: Figure, y: int, large: bool, room: int) -> None:
    ships = _sprites(figure, large, figure.heading >= 0, room // 2 - 2)
    beside = room - width_of(ships[0]) - 1
    name = wrap(figure.name, beside + 1, f"{figure.role} bold", indent=0)
    words = [*name, *filter(None, [figure.state, text(figure.doing, "dim") if figure.doing else []])]
    if not large or len(words) > 3:
        words = [*words[: 2 * large], joined(words[2 * large :], " ")]
    for row, line in enumerate(ships):
        sky.write(0, y + row, line)
    for row, line in enumerate(words, start=large and len(words) == 1):
        sky.write(room - beside - 1, y + row, fit(line, min(beside, width_of(line))))


def _enemy(sky: _Sky, figure: Figure, y: int, large: bool, left: int, edge: int, band: int) -> None:
    ships = _sprites(figure, large, figure.heading < 0, band - 6 if large else 14)
    x = min(edge + max(5, band - width_of(ships[0]) - 1), sky.width - width_of(ships[0]))
    sky.write(left + 1, y + large, _beam(figure, x - left - 1))
    for row, line in enumerate(ships):
        sky.write(x, y + row, line)
    name, doing = text(figure.name, f"{figure.role} bold"), text(figure.doing, "dim") if figure.doing else []
    title = joined([name, figure.state], "  ")
    after, before = sky.width - x - width_of(ships[0]) - 1, x - left - 3
    lines = [title, [], doing] if large else [joined([title, doing], " · ")]
    # Words go behind the ship if they fit there, and otherwise on whichever side has more room.
    behind = max(map(width_of, lines)) <= after or after >= before or (large and after >= max(24, width_of(title)))
    if behind and large and figure.doing:
        lines = [title, *wrap(figure.doing, after + 1, "dim", indent=0)]
        lines[2:] = [joined(lines[2:], " ")]
    for row, line in enumerate(lines):
        if shown := min(after if behind else before - 1, width_of(line)):
            sky.write(sky.width - after - 1 if behind else x - shown - 1, y + row, [(" ", ""), *fit(line, shown)])


def _beam(figure: Figure, length: int) -> Line:
    if figure.in_a_beam:
        return text("≈" * length, "gm")
    theirs, ours = text("◀" + "━" * length, "foe"), text("━" * length + "▶", "good")
    if figure.fires_on_us and figure.under_our_fire:
        half = length // 2
        return [(theirs[0][0][:half], "foe"), (ours[0][0][half + 1 :], "good")]
    if figure.fires_on_us:
        return text(theirs[0][0][:length], "foe")
    return text(ours[0][0][1:], "good") if figure.under_our_fire else []


def _scale(name: str, edges: dict[str, int], manned: set[str], width: int) -> Line:
    stops = [*edges.values(), width]
    title = fit(text(f"From {name}", "title"), min(cell_len(printable(name)) + 5, stops[0] - 4))
    line: Line = [("─ ", "rule"), *title, (" " + "─" * (stops[0] - width_of(title) - 3), "rule")]
    for (band, start), stop in zip(edges.items(), stops[1:], strict=True):
        label = f" {band.upper()} "
        piece: Line = [("┬", "rule"), (label, "title" if band in manned else "dim")]
        line += fit([*piece, ("─" * (stop - start - len(label) - 1), "rule")], stop - start)
    return line
