"""Plain text for the standard streams."""

import io
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout

from starcombat_tui.refusal import Refusal
from starcombat_tui.words import printable


def standard_input(limit: int | None = None) -> bytes:
    """No more than is needed to tell that it is past the limit."""
    from starcombat_tui.library.text import LARGEST_FILE

    if sys.stdin is None:
        raise Refusal("Standard input is closed.")
    return sys.stdin.buffer.read((limit or LARGEST_FILE) + 1)


@contextmanager
def saved_as(file: str) -> Iterator[None]:
    """What is printed goes to a new file. A command that is refused leaves none."""
    from starcombat_tui.library.writing import write_new
    from starcombat_tui.storage.folders import user_path

    with redirect_stdout(io.StringIO()) as printed:
        yield
    write_new(path := user_path(file), printed.getvalue())
    say(f"Wrote {path}.")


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
