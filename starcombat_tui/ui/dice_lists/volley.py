"""A tournament's lists and volley, as the moderator's screen and the players' display both show them."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from starcombat_tui.players.pictures import TakenDice, UsedList
from starcombat_tui.ui.dice_lists.drawing import strip
from starcombat_tui.ui.kit.lines import Line, columns, shared, squeezed, text, width_of

MOST_NUMBERS = 8


class Told(NamedTuple):
    """One line of the volley, in its columns."""

    who: str
    what: str
    aim: str
    outcome: Line


def told_of(done: TakenDice) -> Told:
    numbers = " ".join(map(str, done.numbers[:MOST_NUMBERS])) + " …" * (len(done.numbers) > MOST_NUMBERS)
    outcome: Line = [(f"{numbers:>2}  ", "key"), (f"{done.place:<12} ", "dim"), (done.result, "title")]
    if not done.numbers:
        outcome = text(f"no roll: {done.result}".removesuffix(": "), "good")
    return Told(done.who, done.what, aim(done.target, done.range or 0) if done.target else "", outcome)


def aim(target: str, distance: int) -> str:
    return f"→ {squeezed(target, 14)} at {distance}"


def tabled(rows: list[Told], width: int) -> list[Line]:
    """A row with no aim has that column's room for its words."""
    aimed = [row for row in rows if row.aim]
    cells = ([row.who for row in rows], [row.what for row in aimed], [row.aim for row in aimed])
    wanted = [max((width_of(text(cell)) for cell in column), default=0) + 1 for column in cells]
    wanted[2] = max(wanted[2], *(width_of(text(row.what)) - wanted[1] for row in rows), 0)
    who, what, target = shared(width - 30, wanted)
    return [
        [
            *columns([text(squeezed(row.who, who), "player")], [who]),
            *(
                columns([text(row.what), text(row.aim)], [what, target])
                if row.aim
                else columns([text(row.what)], [what + target + 1])
            ),
            *row.outcome,
        ]
        for row in rows
    ]


def list_lines(lists: Sequence[UsedList], width: int) -> list[Line]:
    """A line for each player."""
    name = min(12, max(width_of(text(each.holder)) for each in lists))
    practice = " practice" * any(each.practice for each in lists)
    room = (width - name - len(practice) - 5) // 2
    lines: list[Line] = []
    for holder, same in groupby(lists, lambda each: each.holder):
        theirs = list(same)
        strips = [strip(each.die, each.used, each.left, room - 2) for each in theirs]
        cells = columns([text(holder, "player bold"), *strips, []][:3], [name + 1, room, room])
        lines.append([(" ", ""), *cells, (practice.strip() * theirs[0].practice, "warn")])
    return lines
