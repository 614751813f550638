"""Dice lists in random layouts, with the numbers that they should be read as."""

import csv
import io
from typing import NamedTuple

from starcombat_tui.dice.lists import PlayerLists

SHEET = """\
GAME 41 (Moderator)
     Blue Captain (FED)                Red Captain (ORI)
-------------------------------------------------------------
   D6               2D6              D6              2D6
-------------------------------------------------------------
5   1           8    12          2   6            7    9
3   4           6     5          2   4           11    3
6   4          11     7          5   1            4    8
2   3           9    10          3   6           10    6
"""
BLUE = PlayerLists("Blue Captain (FED)", (5, 3, 6, 2, 1, 4, 4, 3), (8, 6, 11, 9, 12, 5, 7, 10))
RED = PlayerLists("Red Captain (ORI)", (2, 2, 5, 3, 6, 4, 1, 6), (7, 11, 4, 10, 9, 3, 8, 6))

NAMES = ["Blue", "Red 5", "Player 2", "Ann O'Neil (FED)", "Gold Captain", "Zoë", "R2", "Kor the 3rd", "NCC-1701"]
TITLES = ["GAME 41 (Moderator)", "Dice for game 7", "Here are 100 D6 and 100 2D6 each.", "Round 2, 14 March 1998"]
LABELS = [("D6", "2D6"), ("1d6", "2d6"), ("d6", "2d6"), ("1D6", "2D6")]


class Layout(NamedTuple):
    text: str
    players: list
    clean: bool
    """Nothing that a reader needs has been lost, so it must be read."""


def layout(rng):
    count, both = rng.choice([8, 12, 20, 37, 50, 100, 100, 100]), rng.random() < 0.8
    players = [
        PlayerLists.thrown(name, count, lambda dice, sides: tuple(rng.randint(1, sides) for _ in range(dice)))
        for name in rng.sample(NAMES, rng.choice([1, 2, 2, 3]))
    ]
    players = players if both else [PlayerLists(each.name, each.d6) for each in players]
    widths = [rng.choice([1, 1, 2, 2, 3, 4, 5, 10])] * 2
    if rng.random() < 0.15:
        widths[1] = rng.choice([1, 2, 4])
    lists = [
        [(each.name, label, down(numbers, width)) for label, numbers, width in theirs if numbers]
        for labels in [rng.choice(LABELS)]
        for each in players
        for theirs in [zip(labels, (each.d6, each.two_d6), widths, strict=True)]
    ]
    tables = rng.choice(
        [[[each for theirs in lists for each in theirs]], lists, [[each] for theirs in lists for each in theirs]]
    )
    draw = rng.choice([spaced, spaced, separated])
    style = {
        "align": rng.choice(["<", "^", ">"]),
        "numbered": rng.choice(["", "", "", "{}", "{}.", "{})"]),
        "in_heading": rng.random() < 0.2,
        "rule": rng.random() < 0.5,
        "gap": rng.randint(6, 12),
        "separator": rng.choice(",;\t"),
        "quoting": rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
        "repeated": rng.random() < 0.3,
        "spacer": rng.random() < 0.3,
    }
    lines, last = [rng.choice(TITLES), ""] * (rng.random() < 0.5), None
    for table in tables:
        lines += draw(table, style, named=table[0][0] != last) + [""] * rng.randint(0, 2)
        last = table[0][0]
    depth = min(len(columns[0]) for table in tables for _, _, columns in table)
    # A few rows that begin 1, 2, 3 may be numbered or not, and one row may be a heading.
    clean = depth > 6 or (depth > 2 and style["numbered"] not in ("", "{}"))
    if rng.random() < 0.15:
        joint = rng.choice(" \t")
        lines, clean = [joint.join(line.split()) if draw is spaced else line for line in lines], False
    elif rng.random() < 0.1 and draw is spaced:
        lines = [with_tabs(line) for line in lines]
    if rng.random() < 0.3:
        marks = rng.choice(["> ", ">", ">> ", "> > "])
        lines = ["On Tue, 3 Mar 1998, the judge wrote:", *(marks + line for line in lines), "", "Good luck!"]
    return Layout("\n".join(lines) + "\n", players, clean)


def down(numbers, width):
    depth = max(2, -(-len(numbers) // width))
    return [numbers[start : start + depth] for start in range(0, len(numbers), depth)]


def spaced(table, style, named):
    depth, align = max(len(columns[0]) for _, _, columns in table), style["align"]
    blocks = []
    for name, label, columns in table:
        rows = [" ".join(f"{each[row] if row < len(each) else '':>3}" for each in columns)[1:] for row in range(depth)]
        label = f"{name} {label}" if style["in_heading"] else label
        width = max(len(label), len(rows[0]))
        blocks.append([f"{cell:{align}{width}}" for cell in (label, *rows)])
    gap = " " * style["gap"]
    spans = {}
    for (name, _, _), block in zip(table, blocks, strict=True):
        spans.setdefault(name, []).append(block)
    wide = {name: max(len(name), len(gap.join(block[0] for block in theirs))) for name, theirs in spans.items()}
    heading, *rows = (
        gap.join(f"{gap.join(block[row] for block in theirs):{align}{wide[name]}}" for name, theirs in spans.items())
        for row in range(depth + 1)
    )
    margin = " " * 7 * bool(style["numbered"])
    rows = [f"{style['numbered'].format(number):>4}   "[: len(margin)] + row for number, row in enumerate(rows, 1)]
    names = [margin + gap.join(f"{name:{align}{wide[name]}}" for name in spans)] * (named and not style["in_heading"])
    rule = ["-" * 60] * style["rule"]
    return [line.rstrip() for line in (*names, *rule, margin + heading, *rule, *rows)]


def separated(table, style, named):
    depth = max(len(columns[0]) for _, _, columns in table)
    grid, last = (
        [["", "Roll", *(style["numbered"].format(row + 1) for row in range(depth))]] * bool(style["numbered"]),
        "",
    )
    for name, label, columns in table:
        label = f"{name} {label}" if style["in_heading"] else label
        for place, column in enumerate(columns):
            heads = [name if name != last else "", label if style["repeated"] or not place else ""]
            grid.append([*heads, *column, *[""] * (depth - len(column))])
            last = name
        grid += [[""] * (depth + 2)] * style["spacer"]
    out = io.StringIO()
    rows = list(zip(*grid, strict=True))[0 if named and not style["in_heading"] else 1 :]
    csv.writer(out, delimiter=style["separator"], quoting=style["quoting"]).writerows(rows)
    return out.getvalue().splitlines()


def with_tabs(line):
    """As an editor saves it that turns runs of spaces into tabs."""
    stops = [line[start : start + 8] for start in range(0, len(line), 8)]
    return "".join(stop.rstrip() + "\t" if stop.endswith("  ") and len(stop) == 8 else stop for stop in stops)
