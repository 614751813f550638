"""The plain-text report of an impulse or a turn, to paste into an e-mail. Both players get the same one."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from starcombat_tui.dice.lists import Die, ListPosition
from starcombat_tui.engine.log import LogEntry
from starcombat_tui.engine.play import Moment
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.session.dice_audit.record import BACK, events, moment_of
from starcombat_tui.session.session import Session
from starcombat_tui.words import counted, listed, printable, runs

WIDTH = 72
"""Narrow enough to be quoted without being broken again."""
POINTS_IN_A_LINE = 10
_POINT = re.compile(r"(.*), ([0-9]+) of [0-9]+", re.S)


def told(session: Session) -> list[tuple[Moment, LogEntry]]:
    """All that the players have a right to hear, each with its turn and impulse."""
    if not session.rules.has_impulses:
        raise Refusal("That report is of a tournament. For this fight's, use: starcombat export --players")
    return [
        (moment_of(entry, step.before), entry)
        for step in session.history()
        for entry in step.entries
        if not entry.secret and entry.tone != "heading"
    ]


def mail(session: Session, turn: int | None = None, impulse: int | None = None) -> str:
    """With no turn, the last in which anything happened."""
    everything = told(session)
    turn = turn or (everything[-1][0][0] if everything else session.play.round)
    period = (turn, impulse) if impulse else (turn,)
    if period > session.play.moment or turn < 1:
        raise Refusal("The game has not come to that yet. It is at turn {}, impulse {}.".format(*session.play.moment))
    lines = _wrapped(f"{session.name}: turn {turn}" + (f", impulse {impulse}" if impulse else ""))
    if any(supply.practice for supply in session.play.supplies.values()):
        lines += ["These are practice lists, which prove nothing."]
    within = [(moment, entry) for moment, entry in everything if moment[: len(period)] == period]
    for moment, same in groupby(within, lambda each: each[0]):
        lines += [""] if impulse else ["", f"Impulse {moment[1]}"]
        lines += _lines(entry for _, entry in same)
    lines += [] if within else ["", "No dice were rolled."]
    if returned := _given_back(session, period, [entry.roll for _, entry in within if entry.roll]):
        lines += ["", *_wrapped(f"Taken and given back by an undo: {listed(returned)}.")]
    return "\n".join(lines) + "\n"


def _lines(entries: Iterable[LogEntry]) -> Iterator[str]:
    """The points of one damage allocation are given together."""
    groups: list[tuple[LogEntry, str, list[Roll]]] = []
    for entry in entries:
        roll = entry.roll
        point = _POINT.fullmatch(entry.text) if roll and roll.kind == "allocation" else None
        if not point or point[2] == "1":
            groups.append((entry, point[1] if point else "", []))
        if roll and point:
            groups[-1][2].append(roll)
    for entry, what, rolls in groups:
        yield from _allocation(what, rolls) if rolls else _entry(entry)


def _allocation(what: str, rolls: list[Roll]) -> Iterator[str]:
    """Each line cites its own numbers, so that `verify` can check any part that is quoted."""
    yield from _wrapped(f"{what}, {counted(len(rolls), 'point')}")
    for start in range(0, len(rolls), POINTS_IN_A_LINE):
        some = rolls[start : start + POINTS_IN_A_LINE]
        place, faces = some[0].place, tuple(face for roll in some for face in roll.faces or ())
        assert place
        yield from _wrapped(f"  {place.cite(faces)}")
        if len(faces) > len(some):
            yield f"    totals {' '.join(str(roll.total) for roll in some)}"


def _entry(entry: LogEntry) -> list[str]:
    if not (roll := entry.roll):
        return _wrapped(entry.text)
    total = f" (total {roll.total})" if len(roll.faces or ()) > 1 else ""
    return _wrapped(f"{roll.citation} {entry.text}{total}")


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(printable(text), WIDTH, subsequent_indent="    ", break_on_hyphens=False)


def _places(roll: Roll) -> list[ListPosition]:
    first = roll.place
    return [replace(first, number=first.number + step) for step in range(len(roll.faces or ()))] if first else []


def _given_back(session: Session, period: Moment, rolls: list[Roll]) -> list[str]:
    """Their places only: the numbers are unused again.

    Those that `rolls` took again count whenever they were undone, or an undo could hide in an impulse with no report.
    """
    again = {place for roll in rolls for place in _places(roll)}
    places: dict[tuple[str, Die], set[int]] = {}
    for event in events(session):
        for place in _places(event.roll) if event.verb == BACK and event.roll else ():
            if event.moment[: len(period)] == period or place in again:
                places.setdefault((place.holder, place.die), set()).add(place.number)
    return [
        ListPosition(holder, die, run[0]).span(len(run))
        for (holder, die), numbers in places.items()
        for run in runs(sorted(numbers), int)
    ]
