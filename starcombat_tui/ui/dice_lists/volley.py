"""A tournament's lists and volley, as the moderator's screen and the players' display both show them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from operator import add, sub
from typing import NamedTuple

from starcombat_tui.players.pictures import TakenDice, UsedList
from starcombat_tui.ui.dice_lists.drawing import strip
from starcombat_tui.ui.kit.lines import Line, columns, fit, joined, shared, squeezed, text, width_of
from starcombat_tui.words import counted, runs

MOST_FOLDED = 6
_BESIDE, _GROUP, _OUTCOME = 3, 5, 30
"""How many numbers of an allocation fit beside its words, how many stand together below them, and their column."""
_WEAPON = re.compile(r"(?P<kind>.* #?)(?P<mount>[0-9]+|[A-Z])(?P<mode> as \S+)?")
Parts = dict[str, list[list[Line]]]
"""For each player, the lines of each row."""


class Told(NamedTuple):
    """One shot or roll of an impulse, or a run of like shots."""

    player: str
    who: str
    what: str
    aim: str = ""
    place: str = ""
    """Empty if it takes no number."""
    numbers: tuple[int, ...] = ()
    """Empty until they are taken."""
    result: str = ""
    damage: int | None = None

    @property
    def is_long(self) -> bool:
        return not self.aim and len(self.numbers) > _BESIDE

    def outcome(self, numbers_width: int) -> Line:
        if not self.place:
            return text(f"no roll: {self.result}".removesuffix(": "), "good")
        if not self.numbers:
            return [(f"takes {self.place}", "accent"), (f" {self.result}".rstrip(), "gm")]
        numbers = "" if self.is_long else _spaced(self.numbers)
        return [
            (numbers.rjust(2 * (numbers_width == 2)).ljust(numbers_width + 2), "key"),
            (self.place, "dim"),
            (f"  {self.result}".rstrip(), "title"),
        ]


def _spaced(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


def told_of(done: TakenDice) -> Told:
    at = aim(done.target, done.range or 0) if done.target else ""
    return Told(done.player, done.who, done.what, at, done.place, done.numbers, done.result, done.damage)


def aim(target: str, distance: int) -> str:
    return f"→ {squeezed(target, 14)} at {distance}"


def tabled(rows: Sequence[Told], width: int) -> list[list[Line]]:
    """The lines of each row. One with no aim has that column's room for its words."""
    aimed = [row for row in rows if row.aim]
    cells = ([row.who for row in rows], [row.what for row in aimed], [row.aim for row in aimed])
    wanted = [max((width_of(text(cell)) for cell in column), default=0) for column in cells]
    wanted[2] = max(wanted[2], *(width_of(text(row.what)) - wanted[1] - 2 for row in rows), 0)
    numbers = max([2, *(len(_spaced(row.numbers)) for row in rows if not row.is_long)])
    outcomes = [row.outcome(numbers) for row in rows]
    # The words of a long ruling give way before any name does, but a number and its place never do.
    needed = max(
        [
            0,
            *(
                width_of(each[: 2 + (row.damage is not None)])
                for row, each in zip(rows, outcomes, strict=True)
                if row.numbers
            ),
        ]
    )
    room = width - max(needed, min(_OUTCOME, max(map(width_of, outcomes), default=0))) - 3
    who, what, target = shared(room, [each + 1 for each in wanted])
    tables = []
    for row, outcome in zip(rows, outcomes, strict=True):
        line = columns([text(squeezed(row.who, who), "player")], [who])
        if row.aim:
            line += columns([text(_fitted(row.what, what)), text(row.aim)], [what, target])
        else:
            line += columns([text(row.what)], [what + target + 1])
        line += fit(outcome, min(width_of(outcome), width - width_of(line)))
        tables.append([line, *(_numbers_below(row.numbers, width) if row.is_long else [])])
    return tables


def _fitted(weapon: str, width: int) -> str:
    """Its mount tells it from the others, so its kind gives way."""
    weapon = weapon if width_of(text(weapon)) <= width else weapon.replace("phaser-", "ph-")
    kind, _, mount = weapon.rpartition(" ")
    return weapon if width_of(text(weapon)) <= width else f"{squeezed(kind, max(1, width - len(mount) - 1))} {mount}"


def _numbers_below(numbers: tuple[int, ...], width: int) -> list[Line]:
    """In fives, to be counted off, each line after the points that it holds."""
    across = _GROUP * max(1, min(4, (width - 9) // (3 * _GROUP + 2)))
    lines = []
    for start in range(0, len(numbers), across):
        some = numbers[start : start + across]
        groups = [" ".join(f"{each:>2}" for each in some[at : at + _GROUP]) for at in range(0, len(some), _GROUP)]
        points = f"{start + 1}-{start + len(some)}" if len(some) > 1 else str(start + 1)
        lines.append([(f"{points:>7}  ", "dim"), *joined([text(each, "key") for each in groups], " · ")])
    return lines


def folded(rows: Sequence[Told]) -> list[Told]:
    """Like shots that follow one another become one row, with their numbers in the order of their mounts."""

    shots = Counter((row.who, row.what) for row in rows)

    def likeness(row: Told) -> object:
        if not (row.aim and (weapon := _WEAPON.fullmatch(row.what))):
            return object()
        result = row.result if row.damage is None else None
        # A gatling's shots have a row to themselves.
        kind = row.what if shots[row.who, row.what] > 1 else weapon["kind"]
        return row.who, kind, weapon["mode"], row.aim, row.place.rpartition("#")[0], bool(row.numbers), result

    folds: list[list[Told]] = []
    for row in rows:
        last = folds[-1][-1] if folds and len(folds[-1]) < MOST_FOLDED else None
        # Numbers may have been marked as used between two volleys.
        if last and likeness(last) == likeness(row) and (not row.place or _ends(last)[1] + 1 == _ends(row)[0]):
            folds[-1].append(row)
        else:
            folds.append([row])
    return list(map(_as_one, folds))


def _ends(row: Told) -> tuple[int, int]:
    """The first and the last of its places in its list."""
    places = row.place.rpartition("#")[2].split("-")
    return int(places[0]), int(places[-1])


def _as_one(rows: list[Told]) -> Told:
    first = rows[0]
    if len(rows) == 1:
        return first._replace(what=first.what.replace("phaser-", "ph-")) if first.aim else first
    weapons = [found for row in rows if (found := _WEAPON.fullmatch(row.what))]
    what = weapons[0]["kind"] + _mounts([each["mount"] for each in weapons]) + (weapons[0]["mode"] or "")
    place = first.place and f"{first.place.rpartition('#')[0]}#{_ends(first)[0]}-{_ends(rows[-1])[1]}"
    damage = None if first.damage is None else sum(row.damage or 0 for row in rows)
    return first._replace(
        what=what.replace("phaser-", "ph-"),
        place=place,
        numbers=tuple(number for row in rows for number in row.numbers),
        result=first.result if damage is None else f"{damage} damage",
        damage=damage,
    )


def _mounts(mounts: list[str]) -> str:
    if len(set(mounts)) == 1:
        return f"{mounts[0]} ×{len(mounts)}"
    found = runs(mounts, lambda mount: int(mount) if mount.isdigit() else ord(mount))
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else run[0] for run in found)


def by_player(rows: Sequence[Told], width: int) -> Parts:
    """Each player's part of the impulse, folded."""
    theirs: dict[str, list[Told]] = {}
    for row in rows:
        theirs.setdefault(row.player, []).append(row)
    short = [row for part in theirs.values() for row in folded(part)]
    parts: Parts = {player: [] for player in theirs}
    for row, lines in zip(short, tabled(short, width), strict=True):
        parts[row.player].append(lines)
    return parts


def heights(parts: Parts) -> list[int]:
    return [sum(map(len, part)) for part in parts.values()]


def overview(parts: Parts, height: int) -> list[Line]:
    """Where even that is too long, each player keeps their latest row, and they share the rest of the room."""
    whole = heights(parts)
    latest = shared(height, [min(each, len(part[-1]) + 1) for each, part in zip(whole, parts.values(), strict=True)])
    earlier = shared(height - sum(latest), list(map(sub, whole, latest)))
    shown: list[Line] = []
    for (player, part), room in zip(parts.items(), map(add, latest, earlier), strict=True):
        lines = [line for row in part for line in row]
        if 1 < room < len(lines):
            room -= 1
            shown.append(text(f"… {counted(len(lines) - room, 'earlier line')} for {squeezed(player, 20)}", "warn"))
        shown += lines[len(lines) - room :]
    return shown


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
