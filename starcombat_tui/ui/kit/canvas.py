"""The one widget. It repaints only the rows that have changed, which is what keeps a key quick."""

from collections.abc import Callable
from itertools import groupby
from operator import itemgetter

from rich.segment import Segment
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from starcombat_tui.ui.kit.lines import Line, block, fit, width_of
from starcombat_tui.ui.kit.theme import CARET, style


class Canvas(Widget):
    ALLOW_SELECT = False

    def __init__(self, draw: Callable[[int, int], list[Line]], theme: str) -> None:
        super().__init__()
        self._draw = draw
        self._theme = theme
        self.lines: list[Line] = []
        self._strips: dict[int, tuple[Line, Strip]] = {}

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        width, height = self.size
        old, self.lines = self.lines, block(self._draw(width, height), height)
        # An input method opens its window at the terminal's cursor, which Textual moves with each repaint.
        self.app.cursor_position = _caret(self.lines)
        if len(old) != height:
            self.refresh()
        elif changed := [Region(0, y, width, 1) for y in range(height) if old[y] != self.lines[y]]:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Textual's own would go over each row again for borders and padding, and there are none."""
        width, height = self.size
        if not self.lines:
            # The first paint comes before word of the size does, and would otherwise be blank.
            self.lines = block(self._draw(width, height), height)
        strips = [self._strip(y, width) for y in crop.line_range]
        for colour_filter in self.get_line_filters():
            background = self.background_colors[1]
            strips = [strip.apply_filter(colour_filter, background) for strip in strips]
        return [strip.crop(*crop.column_span) for strip in strips]

    def _strip(self, y: int, width: int) -> Strip:
        line = self.lines[y] if y < len(self.lines) else []
        if (kept := self._strips.get(y)) and kept[0] == line and kept[1].cell_length == width:
            return kept[1]
        # Textual's work on a line grows with its segments.
        runs = groupby(fit(line, width), itemgetter(1))
        segments = [Segment("".join([words for words, _ in run]), style(self._theme, roles)) for roles, run in runs]
        self._strips[y] = line, (strip := Strip(segments, width))
        return strip


def _caret(lines: list[Line]) -> Offset:
    for y, line in enumerate(lines):
        for place, (_, roles) in enumerate(line):
            if CARET in roles:
                return Offset(width_of(line[:place]), y)
    return Offset(0, 0)
