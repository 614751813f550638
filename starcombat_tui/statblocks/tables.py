"""Tables, whether Markdown, wiki or copied with tabs, as labelled lines."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest

from starcombat_tui.statblocks.vocabulary import HEADS, SHARED, WEAPON_FIGURES, key_of, misspelt_key
from starcombat_tui.statblocks.weapon_columns import weapon_column, weapon_columns, weapons_in

_WIDEST, _TALLEST = 80, 60
_SPREADSHEET_ROW = re.compile(r'"?([A-Za-z ]{2,30})"?([,;])(?:"| ?[^\s:]+(?: [^\s:]+){0,5} ?$).*')
_HEADER = re.compile(
    r"(?:\W{0,4}(?:stats?|statistic|attribute|field|property|key|label|values?|notes?)\b){2,3}\W*", re.I
)
_NAME_COLUMN = re.compile(r"\W*(?:(?:star|space)?(?:ship|fighter)s?|vessels?|vehicles?|designation|unit)?\W*", re.I)
_FIGURE = r"[0-9]{1,3}(?:D(?: ?\+ ?[0-9])?)?"
_LABEL_AND_FIGURE = re.compile(rf"\W{{0,3}}[^\W\d].{{1,60}} {_FIGURE}\W{{0,3}}")
"""A whole entry in one cell, as on a player's sheet in two columns."""
_SPACED_CELL = re.compile(r"\S++(?: \S++)*+")
_BANDS = re.compile(r"\W*(?:(short)|(med(?:ium)?)|(long))(?: range)?\W*", re.IGNORECASE)
_RULE = re.compile(r"[\s|:+=-]*")


def untabled(lines: list[str]) -> Iterator[str]:
    for tabular, run in groupby(_wiki_rows(list(_aligned(_unjoined(lines)))), _is_row):
        if tabular:
            yield from _table([_cells(line) for line in run if not _RULE.fullmatch(line)])
        else:
            yield from run


def _unjoined(lines: list[str]) -> Iterator[str]:
    """A Markdown table that has lost its line breaks still has two bars between rows. A CSV row is a field."""
    is_csv = any(re.match(r'"? ?Hull ?"?[,;]"? ?[0-9]', line) for line in lines)
    for line in _tabbed(lines):
        if re.search(r"\| \| ?:?--", line) and not _RULE.fullmatch(line):
            yield from line.replace("|", "\n|", 1).replace("| |", "|\n|").split("\n")
        elif is_csv and len(line) < 300 and (found := _SPREADSHEET_ROW.fullmatch(line)):
            cells = next(csv.reader([line], delimiter=found[2], skipinitialspace=True))
            is_row = key_of(found[1]) and (len(cells) == 2 or not any(map(str.strip, cells[2:])))
            if not _HEADER.fullmatch(line):
                yield f"{found[1].strip()}: {cells[1]}" if is_row else line
        elif not (is_csv and _HEADER.fullmatch(line)):
            yield line


def _aligned(lines: Iterable[str]) -> Iterator[str]:
    """A table may have only spaces between its columns. Each cell is under the heading that starts nearest to it."""
    starts: list[int] = []
    for line in lines:
        cells = [*_SPACED_CELL.finditer(line)] if "  " in line and len(line) < 400 and "|" not in line else []
        keys = [_key(cell[0]) for cell in cells] if len(cells) > 2 and ":" not in line else []
        if sum(map(bool, keys)) > 2 and {"hull", "damage"}.intersection(keys) and not re.search("[0-9]", line):
            starts = [cell.start() for cell in cells]
        elif starts and _RULE.fullmatch(line):
            continue
        elif len(cells) < 2 or ": " in line:
            starts = []
        if not starts:
            yield line
            continue
        row = [""] * len(starts)
        for number, cell in enumerate(cells):
            nearest = min((abs(start - cell.start()), column) for column, start in enumerate(starts))[1]
            row[number if len(cells) == len(starts) else nearest] += f" {cell[0]}"
        yield "|" + "|".join(row) + "|"


def _tabbed(lines: list[str]) -> Iterator[str]:
    """A CSV file with a ship a row is a table like any other. A cell in quotes may run over several lines."""
    delimiter, place = "", 0
    while place < len(lines):
        line, taken = lines[place], 1
        delimiter = _delimiter_of(line) or delimiter
        cells, taken = _record(lines[place : place + _TALLEST], delimiter) if delimiter else ([], 1)
        if len(cells) > 2:
            yield "|" + "|".join(" ".join(cell.replace("|", "/").split()) for cell in cells) + "|"
        else:
            delimiter, taken = delimiter if not line.strip() else "", 1
            yield from [line] * (not delimiter)
        place += taken


def _delimiter_of(line: str) -> str:
    """If it is a spreadsheet's row of headings."""
    for delimiter in ",;\t" if len(line) < 2000 and ":" not in line and not re.search("[0-9]D|[|]", line) else "":
        keys = [_key(cell) for cell in _record([line], delimiter)[0]] if line.count(delimiter) > 1 else []
        if "hull" in keys and sum(map(bool, keys)) > 2:
            return delimiter
    return ""


def _record(lines: list[str], delimiter: str) -> tuple[list[str], int]:
    """The first, and how many lines it takes. A quote that is never closed is only a character."""
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=delimiter, strict=True, skipinitialspace=True)
    try:
        return next(reader, []), reader.line_num
    except csv.Error:
        return lines[0].split(delimiter), 1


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
    return (
        line.startswith("|")
        or line.count("|") > 1
        or bool(re.fullmatch(r"[ :-]+\|[ :|-]+", line))
        or (":" not in line.replace(":-", "") and ("\t" in line or " | " in line))
    )


def _cells(line: str) -> list[str]:
    # A spreadsheet's corner cell is often empty, and its tab keeps the columns in step.
    line = line.strip() if "|" in line else line.rstrip()
    return [cell.strip(" ") for cell in re.split(r"[|\t]", line.removeprefix("|").removesuffix("|"))]


def _key(cell: str) -> str | None:
    return key_of(cell) or misspelt_key(cell) if len(cell) < 40 and not re.search("[0-9]", cell) else None


def _labelled(label: str, value: str) -> str:
    return f"{label.strip(' *:')}: {value}"


def _table(rows: list[list[str]]) -> Iterator[str]:
    rows = [row for row in rows if any(row)]
    if not rows:
        return
    if len(rows) > 1 and sum(map(bool, rows[0])) == 1 and sum(map(bool, rows[1])) > 2 and rows[0][0]:
        # A caption in a merged cell is not the row of headings.
        yield from _pairs(rows.pop(0), is_swapped=False)
    head = rows[0][:_WIDEST]
    keys = [_key(cell) for cell in head]
    has_figures = any(re.search("[0-9]", cell) and not weapon_column(cell) for cell in head)
    is_headings = len(head) > 2 and (all(keys[1:3]) or ({"hull", "damage"}.intersection(keys) and not has_figures))
    if is_headings and len(rows) > 1:
        yield from _one_a_row(_with_one_range([head, *rows[1:]]))
    elif 2 < len(rows[0]) <= _WIDEST and len(rows) <= _WIDEST and _is_one_a_column(rows, "damage"):
        yield from _one_a_row(_with_one_range([list(column) for column in zip_longest(*rows, fillvalue="")]))
    elif 2 < len(rows[0]) <= _WIDEST and _is_one_a_column(rows, "hull"):
        is_named = keys[0] or any(_key(row[0]) == "name" for row in rows)
        for column in range(1, len(head)):
            if keys[0] or not is_named:
                yield _labelled(head[0] if keys[0] else "Name", head[column])
            yield from (_labelled(row[0], row[column]) for row in rows[1:] if column < len(row) and row[column])
    else:
        is_swapped = any(_key(row[-1]) == "hull" for row in rows)
        for row in rows:
            yield from _pairs(row, is_swapped)


def _is_one_a_column(rows: list[list[str]], key: str) -> bool:
    """A ship for each hull, or where there is no hull, a weapon for each damage."""
    found = [row for row in rows if _key(row[0]) in (key, "hull")]
    is_filled = len(found) == 1 and _key(found[0][0]) == key and len(found[0]) > 2
    return is_filled and all(re.match(r"[0-9]+ ?[dD]|\W*$", cell) for cell in found[0][1:]) and all(found[0][1:2])


def _with_one_range(rows: list[list[str]]) -> list[list[str]]:
    """In place of a column for each band."""
    bands = [found and found.lastindex for found in map(_BANDS.fullmatch, rows[0])]
    if 1 not in bands or bands[(short := bands.index(1)) : short + 3] != [1, 2, 3]:
        return rows
    reaches = ["Range", *("/".join(row[short : short + 3]).strip("/") for row in rows[1:])]
    return [[*row[:short], reach, *row[short + 3 :]] for row, reach in zip(rows, reaches, strict=True)]


def _one_a_row(table: list[list[str]]) -> Iterator[str]:
    head, *rows = table
    keys = [_key(cell) for cell in head]
    of_weapons = bool(WEAPON_FIGURES.intersection(keys)) and "hull" not in keys
    if of_weapons:
        head = [*head[:1], *("Count" if re.fullmatch(r"(?i)#|no\.?|num(?:ber)?", cell) else cell for cell in head[1:])]
        keys = [_key(cell) for cell in head]
    named = _name_column(head, keys, of_weapons)
    numbered = {} if of_weapons else weapon_columns(head)
    for row in rows:
        if named is not None and named < len(row) and row[named]:
            yield f"* {row[named]}" if of_weapons else f"Name: {row[named]}"
        elif not of_weapons and keys[0] is None and not {"craft", "model"}.intersection(keys):
            yield f"First Column: {row[0]}"
        cells = [
            each
            for column, each in enumerate(zip(head, keys, row, strict=False))
            if column != named and column not in numbered and each[2]
        ]
        # Words at the end of a row would be taken for the next ship's heading, and at its start for the last one's.
        cells.sort(key=lambda each: (each[1] not in HEADS, each[1] is not None, of_weapons and each[1] == "count"))
        for label, key, cell in cells:
            if key is None:
                yield f"Note: {label[:40]} {cell}"
            else:
                yield _labelled("Note" if of_weapons and key in HEADS - SHARED else label[:40], cell)
        for number, weapon in enumerate(weapons_in(numbered, row)):
            yield from ["Weapons:"] * (not number)
            yield f"* {weapon.pop('Name', '') or weapon.pop('Type', '') or 'Weapon'}"
            yield from (_labelled("Note" if label == "Type" else label, cell) for label, cell in weapon.items())


def _name_column(head: list[str], keys: list[str | None], of_weapons: bool) -> int | None:
    """The first column may be a row number or a faction, so a heading that says "name" comes before it."""
    if "name" in keys:
        return keys.index("name")
    if of_weapons:
        return keys.index("weapons") if "weapons" in keys else 0 if keys[0] is None or keys[0] in HEADS else None
    return next(
        (column for column, label in enumerate(head) if _NAME_COLUMN.fullmatch(label[:40].replace("#", "n"))), None
    )


def _is_a_pair(label: str, value: str) -> bool:
    return bool(re.fullmatch(_FIGURE, value)) and not re.fullmatch(_FIGURE, label)


def _pairs(row: list[str], is_swapped: bool) -> Iterator[str]:
    cells = [cell for cell in row if cell]
    if not cells or re.fullmatch(r"\W*(stat|stats|statistic|attribute|field|property|values?)\W*", cells[0][:40], re.I):
        return
    if len(cells) == 2 and is_swapped:
        yield _labelled(cells[1], cells[0])
    elif len(cells) == 1:
        yield f"* {cells[0]}"
    elif all(map(_LABEL_AND_FIGURE.fullmatch, cells)):
        yield from cells
    elif len(cells) % 2 == 0 and (all(map(_key, cells[2::2])) or all(map(_is_a_pair, cells[::2], cells[1::2]))):
        yield from map(_labelled, cells[::2], cells[1::2])
    else:
        yield _labelled(cells[0], ", ".join(cells[1:]))
