"""Drawing the map: a box for each zone, and a line for each border."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from starcombat_tui.rules.platoon.battlefield import Battlefield, Piece
from starcombat_tui.ui.kit.clicks import Click, clickable, reworded
from starcombat_tui.ui.kit.lines import Line, Span, fit, joined, text, width_of, window
from starcombat_tui.ui.maps.zone_grid import Cell, Grid
from starcombat_tui.words import counted

NARROWEST, WIDEST, LOWEST, HIGHEST = 11, 22, 3, 5
LEGEND = {
    "A1": "SPOTTED",
    "a1": "hidden",
    "^": "aircraft",
    "▲": "altitude",
    "★": "objective",
    "─2─": "pass",
    "+": "free tag",
    "■□": "morale",
    "S": "SPOTTED",
    "O": "OOC",
    "!": "not a member",
    "✓": "acted",
    "Ar2": "standing defence",
    "fp": "fate points",
    "−1⁺": "consequence, with its tag",
}
SIGHT_LEGEND = {"r2": "range", "┄": "out of sight"}
# Corners clockwise from the top left, the two edges, and where a border joins on the left and on the right.
_PLAIN, _UNSEEN, _HERE, _AIMED = "╭╮╯╰─│┤├", "╭╮╯╰┄┆┤├", "┏┓┛┗━┃┨┠", "╔╗╝╚═║╢╟"


@dataclass(frozen=True, kw_only=True)
class Look:
    """What the picture points out."""

    unit: str | None = None
    here: str | None = None
    ranges: Mapping[str, int] = field(default_factory=dict)
    unseen: Collection[str] = ()
    targets: Collection[str] = ()
    """Units."""
    aimed: str | None = None
    route: Collection[str] = ()
    picking: Callable[[str], Click] | None = None
    """The click for a unit."""


def token(piece: Piece, look: Look) -> Span:
    """In capitals while it is SPOTTED."""
    words = ("^" if piece.aircraft and piece.zone else "") + (piece.token if piece.spotted else piece.token.lower())
    role = ("player" if piece.ours else "warn") + (" bold" if piece.spotted else "")
    role = "now" if piece.id == look.unit else "field" if piece.id in look.targets else role
    return clickable(text(words, role), look.picking(piece.id))[0] if look.picking else (words, role)


def tokens(pieces: Sequence[Piece], look: Look, width: int, height: int = 1) -> list[Line]:
    """In a crowd a platoon's tokens run together, so that A1 A2 A3 is A123."""
    spans = [token(piece, look) for piece in pieces]
    rows = flowed([[span] for span in spans], width)
    if len(rows) > height:
        words: list[Line] = []
        for stem, run in groupby(sorted(spans, key=lambda span: span[0][:-1]), lambda span: span[0][:-1]):
            first, *rest = run
            words.append([first, *((reworded(mark, mark.removeprefix(stem)), role) for mark, role in rest)])
        rows = flowed(words, width)
    return rows if len(rows) <= height else [*rows[: height - 1], fit(joined(rows[height - 1 :], " "), width)]


def flowed(words: list[Line], width: int, gap: str = " ") -> list[Line]:
    rows: list[Line] = []
    for word in words:
        if rows and width_of(rows[-1]) + len(gap) + width_of(word) <= width:
            rows[-1] += [(gap, ""), *word]
        else:
            rows.append(list(word))
    return rows


def zone_aspects(scene: Battlefield, zone: str) -> list[Line]:
    """Those with free tags first, with a + for each."""
    placed = sorted((each for each in scene.placed if each.zone == zone), key=lambda each: -each.free_tags)
    own = scene.map.named[zone].aspects if zone in scene.map.named else ()
    tagged = [
        text("+" * each.free_tags + each.name, "player" if each.side in scene.our_sides else "warn") for each in placed
    ]
    return [*tagged, *(text(name, "dim") for name in own)]


class Board:
    def __init__(self, scene: Battlefield, look: Look, width: int, height: int, grid: Grid | None = None) -> None:
        self.scene, self.look = scene, look
        self.grid = grid = grid or Grid(scene.map)
        self.gap = 3 if (width + 3) // grid.columns - 3 >= NARROWEST + 4 else 1
        self.box_width = max(NARROWEST, min(WIDEST, (width + self.gap) // grid.columns - self.gap))
        self.box_height = max(LOWEST, min(HIGHEST, (height + 1) // grid.rows - 1))
        focus = grid.cursor or grid.cells.get(look.aimed or "") or grid.cells.get(look.here or "") or self._busiest()
        self.columns = window(grid.columns, focus[0], max(1, (width + self.gap) // (self.box_width + self.gap)))
        self.rows = window(grid.rows, focus[1], max(1, (height + 1) // (self.box_height + 1)))
        self.width = len(self.columns) * (self.box_width + self.gap) - self.gap

    def _busiest(self) -> Cell:
        cells = [self.grid.cells[piece.zone] for piece in self.scene.pieces if piece.zone in self.grid.cells]
        return max(cells, key=cells.count, default=(0, 0))

    def cell_at(self, x: int, y: int) -> Cell:
        """The gap after a box counts as the box."""
        return self.columns[x // (self.box_width + self.gap)], self.rows[y // (self.box_height + 1)]

    def lines(self) -> list[Line]:
        drawn: list[Line] = []
        for y in self.rows:
            if y > self.rows[0]:
                drawn.append(self._between(y))
            boxes = [self._box((x, y)) for x in self.columns]
            for number in range(self.box_height):
                line: Line = []
                for x, box in zip(self.columns, boxes, strict=True):
                    line += [*(self._across(x, y, number) if x > self.columns[0] else []), *box[number]]
                drawn.append(line)
        return drawn

    def notes(self) -> list[str]:
        """What the picture cannot show."""
        beyond = {
            "◂": sum(x < self.columns[0] for x, _ in self.grid.zones),
            "▸": sum(x > self.columns[-1] for x, _ in self.grid.zones),
            "▴": sum(y < self.rows[0] for _, y in self.grid.zones),
            "▾": sum(y > self.rows[-1] for _, y in self.grid.zones),
        }
        more = ", ".join(f"{way} {counted(number, 'zone')}" for way, number in beyond.items() if number)
        far = [f"{one} ─{self.scene.borders[one][other] or ''}─ {other}" for one, other in self.grid.undrawn]
        return [*([f"More: {more}"] if more else []), *far]

    def _border(self, one: Cell, other: Cell) -> tuple[str, str] | None:
        """Its pass value as it is shown, and its role."""
        link = self.grid.link(one, other)
        if link is None:
            return None
        value = self.scene.borders[link[0]][link[1]]
        interdicted = value != self.scene.map.borders[link[0]][link[1]]
        on_route = self.look.route and all(zone in self.look.route or zone == self.look.here for zone in link)
        role = "bad" if interdicted else "key" if on_route else "title" if value else "dim"
        return ("!" if value > 9 else str(value)) if value else "", role

    def _across(self, x: int, y: int, number: int) -> Line:
        border = self._border((x - 1, y), (x, y)) if number == 1 else None
        return text(border[0].center(self.gap, "─"), border[1]) if border else text(" " * self.gap)

    def _between(self, y: int) -> Line:
        """The line above a row of boxes."""
        marks: Line = [(" ", "")] * (self.width + 2)

        def mark(place: int, stroke: str, border: tuple[str, str] | None, beside: int) -> None:
            if border:
                marks[place] = ("╳" if marks[place][0] != " " else stroke, border[1])
                marks[place + beside] = (border[0] or " ", border[1])

        for place, x in enumerate(self.columns):
            left = place * (self.box_width + self.gap)
            mark(left + self.box_width // 2, "│", self._border((x, y - 1), (x, y)), 1)
            if place:
                corner = left - 1 - self.gap // 2
                mark(corner, "╲", self._border((x - 1, y - 1), (x, y)), 1)
                mark(corner, "╱", self._border((x, y - 1), (x - 1, y)), -1)
        runs = groupby(marks[: self.width], lambda span: span[1])
        return [("".join(stroke for stroke, _ in run), role) for role, run in runs]

    def _box(self, cell: Cell) -> list[Line]:
        name, look, (x, y) = self.grid.zones.get(cell), self.look, cell
        if name is None:
            return self._empty(cell)
        strokes, role = (_UNSEEN, "rule") if name in look.unseen else (_PLAIN, "dim")
        if cell == self.grid.cursor or name in (look.here, look.aimed):
            strokes, role = (_AIMED, "warn") if name == look.aimed and cell != self.grid.cursor else (_HERE, "accent")
        zone, inner = self.scene.map.named[name], self.box_width - 2

        def edge(corners: str, left: Line, right: Line) -> Line:
            room = inner - width_of(right)
            left = left if width_of(left) <= room else fit(left, room)
            fill = strokes[4] * (room - width_of(left))
            return [(corners[0], role), *left, (fill, role), *right, (corners[1], role)]

        title = text(("★" if name == self.scene.objective else "") + name, "dim" if name in look.unseen else "title")
        height = text(f"{'▲' if zone.altitude > 0 else '▼'}{abs(zone.altitude)}", "good") if zone.altitude else []
        away = text(f"r{look.ranges[name]}", "dim" if name in look.unseen else "accent") if name in look.ranges else []
        aspects, depth = zone_aspects(self.scene, name), self.box_height - 2
        pieces = [piece for piece in self.scene.pieces if piece.zone == name and not piece.status]
        inside = tokens(pieces, look, inner, depth)
        # The aspects take the spare lines from the bottom up, and the edge has the rest.
        lifted = aspects[: max(0, min(depth - max(1, len(inside)), len(aspects) - 1))]
        inside += [[]] * (depth - len(inside) - len(lifted)) + lifted
        lines = [edge(strokes[:2], title, height)]
        for number, line in enumerate(inside):
            left = strokes[6] if not number and self.grid.link((x - 1, y), cell) else strokes[5]
            right = strokes[7] if not number and self.grid.link(cell, (x + 1, y)) else strokes[5]
            lines.append([(left, role), *fit(line, inner), (right, role)])
        return [*lines, edge(strokes[3:1:-1], joined(aspects[len(lifted) :], ","), away)]

    def _empty(self, cell: Cell) -> list[Line]:
        (x, y), width = cell, self.box_width
        down = self._border(cell, (x, y + 1))
        lines = [fit(text(" " * (width // 2) + "│", down[1]) if down else [], width)] * self.box_height
        if across := self._border(cell, (x + 1, y)):
            lines[1] = text("─" * width, across[1])
        if cell == self.grid.cursor:
            lines[self.box_height // 2] = text("no zone".center(width), "now")
        return lines
