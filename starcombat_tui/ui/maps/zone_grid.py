"""Where a map's zones and borders fall on a grid of boxes."""

from itertools import combinations

from starcombat_tui.rules.platoon.zones import ZoneMap

Cell = tuple[int, int]
Link = frozenset[Cell]


def pitch_of(zone_map: ZoneMap) -> int:
    """How far apart the grid's squares are, so that no two centres share one."""
    pairs = combinations((zone.centre for zone in zone_map.zones), 2)
    least = min((max(abs(x - other_x), abs(y - other_y)) for (x, y), (other_x, other_y) in pairs), default=1)
    return least if least > 2 else 1


def square_of(centre: Cell, pitch: int) -> Cell:
    return (centre[0] + pitch // 2) // pitch, (centre[1] + pitch // 2) // pitch


class Grid:
    def __init__(self, zone_map: ZoneMap, pitch: int = 0, cursor: Cell | None = None) -> None:
        """Empty rows and columns are left out, unless there is a cursor that can stand in them."""
        pitch = pitch or pitch_of(zone_map)
        squares = {zone.name: square_of(zone.centre, pitch) for zone in zone_map.zones}
        used = [*squares.values(), *filter(None, [cursor])]
        across, down = (sorted(set(axis)) for axis in zip(*used, strict=True))
        if cursor:
            across, down = (list(range(axis[0], axis[-1] + 1)) for axis in (across, down))
        self.columns, self.rows = len(across), len(down)
        self._squares = across, down
        self.cursor = cursor and (across.index(cursor[0]), down.index(cursor[1]))
        self.cells = {name: (across.index(x), down.index(y)) for name, (x, y) in squares.items()}
        self.zones = {cell: name for name, cell in self.cells.items()}
        self.links: dict[Link, tuple[str, str]] = {}
        """The border that is drawn between two touching cells."""
        self.undrawn: list[tuple[str, str]] = []
        """The borders that no straight line can show."""
        for one, others in zone_map.borders.items():
            for other in others:
                if self.cells[one] < self.cells[other]:
                    self._link(one, other)

    def _link(self, one: str, other: str) -> None:
        (x, y), (end_x, end_y) = self.cells[one], self.cells[other]
        steps = max(abs(end_x - x), abs(end_y - y))
        cells = [(x + (end_x - x) * n // steps, y + (end_y - y) * n // steps) for n in range(steps + 1)]
        if steps > 1 and ((x != end_x and y != end_y) or any(cell in self.zones for cell in cells[1:-1])):
            self.undrawn.append((one, other))
        else:
            self.links |= {frozenset(cells[n : n + 2]): (one, other) for n in range(steps)}

    def square(self, cell: Cell) -> Cell:
        return self._squares[0][cell[0]], self._squares[1][cell[1]]

    def link(self, one: Cell, other: Cell) -> tuple[str, str] | None:
        return self.links.get(frozenset((one, other)))
