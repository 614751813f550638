"""Tables, whether Markdown, wiki or copied with tabs, as labelled lines."""

import csv
import re
from collections.abc import Iterator
from itertools import groupby

from starcombat_tui.statblocks.vocabulary import HEADS, SHARED, WEAPON_FIGURES, key_of, misspelt_key

_WIDEST = 40
_SPREADSHEET_ROW = re.compile(r'"?([A-Za-z ]{2,30})"?([,;])(?:"| ?[^\s:]+(?: [^\s:]+){0,5} ?$).*')
_RULE = re.compile(r"[\s|:+=-]*")


def untabled(lines: list[str]) -> Iterator[str]:
    for tabular, run in groupby(_wiki_rows(list(_unjoined(lines))), _is_row):
        if tabular:
            yield from _table([_cells(line) for line in run if not _RULE.fullmatch(line)])
        else:
            yield from run


def _unjoined(lines: list[str]) -> Iterator[str]:
    """A Markdown table that has lost its line breaks still has two bars between rows. A CSV row is a field."""
    is_csv = any(re.match(r'"? ?Hull ?"?[,;]"? ?[0-9]', line) for line in lines)
    for line in lines:
        if re.search(r"\| \| ?:?--", line) and not _RULE.fullmatch(line):
            yield from line.replace("|", "\n|", 1).replace("| |", "|\n|").split("\n")
        elif is_csv and len(line) < 300 and (found := _SPREADSHEET_ROW.fullmatch(line)):
            cells = next(csv.reader([line], delimiter=found[2], skipinitialspace=True))
            is_row = key_of(found[1]) and (len(cells) == 2 or not any(map(str.strip, cells[2:])))
            yield f"{found[1].strip()}: {cells[1]}" if is_row else line
        else:
            yield line


def _wiki_rows(lines: list[str]) -> Iterator[str]:
    """A wiki table may give each cell a line of its own."""
    cells: list[str] | None = None
    for line in lines:
        if line.startswith("{|") or (cells is not None and line.startswith(("|-", "|}"))):
            yield from ["|" + "|".join(cells) + "|"] if cells else []
            cells = None if line.startswith("|}") else []
        elif cells is not None and line.startswith(("|", "!")):
            cells += [cell.rpartition("|")[2] for cell in re.split(r"\|\||!!", line[1:].lstrip("+"))]
        elif cells:
            cells.append(f"\v{line}")
        else:
            yield line
    yield from cells or []


def _is_row(line: str) -> bool:
    line = line.strip()
    return line.startswith("|") or (":" not in line.replace(":-", "") and ("\t" in line or " | " in line))


def _cells(line: str) -> list[str]:
    line = line.strip()
    return [cell.strip(" ") for cell in re.split(r"[|\t]", line.removeprefix("|").removesuffix("|"))]


def _key(cell: str) -> str | None:
    return key_of(cell) or misspelt_key(cell) if len(cell) < 40 and not re.search("[0-9]", cell) else None


def _labelled(label: str, value: str) -> str:
    return f"{label.strip(' *:')}: {value}"


def _table(rows: list[list[str]]) -> Iterator[str]:
    rows = [row for row in rows if any(row)]
    if not rows:
        return
    head = rows[0][:_WIDEST]
    keys = [_key(cell) for cell in head]
    if len(head) > 2 and keys[1] and keys[2] and len(rows) > 1:
        yield from _one_a_row(head, keys, rows[1:])
    elif 2 < len(rows[0]) <= _WIDEST and _is_one_a_column(rows):
        for column in range(1, len(head)):
            yield _labelled(head[0] if keys[0] else "Name", head[column])
            yield from (_labelled(row[0], row[column]) for row in rows[1:] if column < len(row) and row[column])
    else:
        is_swapped = any(_key(row[-1]) == "hull" for row in rows)
        for row in rows:
            yield from _pairs(row, is_swapped)


def _is_one_a_column(rows: list[list[str]]) -> bool:
    hulls = [row for row in rows if _key(row[0]) == "hull"]
    return len(hulls) == 1 and len(hulls[0]) > 2 and all(re.match(r"[0-9]+ ?[dD]", cell) for cell in hulls[0][1:])


def _one_a_row(head: list[str], keys: list[str | None], rows: list[list[str]]) -> Iterator[str]:
    of_weapons = bool(WEAPON_FIGURES.intersection(keys)) and "hull" not in keys
    for row in rows:
        for column, (label, key, cell) in enumerate(zip(head, keys, row, strict=False)):
            if column == 0 and (key is None or (of_weapons and key in HEADS | {"weapons"})):
                yield f"* {cell}" if of_weapons else f"Name: {cell}"
            elif cell:
                yield _labelled("Note" if of_weapons and key in HEADS - SHARED else label[:40], cell)


def _pairs(row: list[str], is_swapped: bool) -> Iterator[str]:
    cells = [cell for cell in row if cell]
    if not cells or re.fullmatch(r"\W*(stat|stats|statistic|attribute|field|property|values?)\W*", cells[0][:40], re.I):
        return
    if len(cells) == 2 and is_swapped:
        yield _labelled(cells[1], cells[0])
    elif len(cells) == 1:
        yield f"* {cells[0]}"
    elif len(cells) % 2 == 0 and all(map(_key, cells[2::2])):
        yield from map(_labelled, cells[::2], cells[1::2])
    else:
        yield _labelled(cells[0], ", ".join(cells[1:]))
