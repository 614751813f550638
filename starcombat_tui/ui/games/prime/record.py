"""A ship's record sheet, laid out for the screen and for paper."""

from starcombat_tui.rules.prime import record_sheet
from starcombat_tui.rules.prime.record_sheet import Rows
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.ui.kit.lines import Line, columns, fit, plain, shared, text, width_of, wrap
from starcombat_tui.words import printable

PAPER_WIDTH = 80


def table(rows: Rows, width: int, marked: int | None = None) -> list[Line]:
    natural = [max(width_of(text(cell)) for cell in column) for column in zip(*rows, strict=True)]
    roomy = sum(natural) + 2 * len(natural) < width
    widths = shared(width - 1 - len(natural), [each + roomy for each in natural])
    roles = ["dim" if not number else "key" if number == marked else "" for number in range(len(rows))]
    return [
        [(" ", ""), *columns([text(cell, role) for cell in row], widths)] for row, role in zip(rows, roles, strict=True)
    ]


def record(ship: Ship, width: int, terrain: int, always_two: bool = False, marked: int | None = None) -> list[Line]:
    gap: list[Line] = [[]] if width >= 60 else []
    speeds, weapons = record_sheet.speed_table(ship, terrain, always_two), record_sheet.weapon_table(ship)
    lines = wrap(ship.name + (f" ({ship.sheet.name})" if ship.name != ship.sheet.name else ""), width, "key")
    lines += wrap(record_sheet.state_line(ship), width, "warn" if ship.damage != "none" or ship.faults else "dim")
    lines += wrap(record_sheet.figures(ship), width)
    lines += gap + table(speeds if gap else [row[:3] for row in speeds], width, marked)
    lines += (
        gap + table(weapons if gap else [[row[0], *row[2:4], row[5]] for row in weapons], width) if weapons[1:] else []
    )
    return lines + gap + [line for each in record_sheet.crew_lines(ship) for line in wrap(each, width, hang=2)]


def on_paper(ship: Ship, terrain: int, always_two: bool = False) -> str:
    lines = [plain(fit(line, PAPER_WIDTH + 1)).rstrip()[1:] for line in record(ship, PAPER_WIDTH, terrain, always_two)]
    return "\n".join(map(printable, [*lines, "", *record_sheet.BOXES])) + "\n"
