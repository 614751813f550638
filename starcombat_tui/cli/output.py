"""Plain text for the standard streams."""

import json
import sys
from collections.abc import Sequence

from starcombat_tui.refusal import Refusal
from starcombat_tui.words import printable


def standard_input() -> bytes:
    """No more than is needed to tell that it is past the limit."""
    from starcombat_tui.library.text import LARGEST_FILE

    if sys.stdin is None:
        raise Refusal("Standard input is closed.")
    return sys.stdin.buffer.read(LARGEST_FILE + 1)


def say(line: str = "") -> None:
    print(printable(line))


def warn(line: str) -> None:
    print(f"starcombat: {printable(line)}", file=sys.stderr)


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def say_table(rows: Sequence[Sequence[str]]) -> None:
    from rich.cells import cell_len

    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        print(
            "  ".join(cell + " " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)).rstrip()
        )
