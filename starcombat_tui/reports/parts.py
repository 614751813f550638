"""What the GM's report and the players' have in common."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from starcombat_tui.players.view import LogLine
from starcombat_tui.reports.markdown import escaped, labelled, quotations, table
from starcombat_tui.words import counted


class ShipPart(NamedTuple):
    name: str
    side: str
    state: Sequence[str]
    figures: Sequence[tuple[str, str]]
    crew: Sequence[tuple[str, str, str]]
    """Each one's name, condition and skills."""
    notes: str = ""


def standing(round_word: str, number: int, segment: str, outcome: str | None) -> str:
    if outcome is None:
        return f"**Not yet over:** {round_word} {number}, {escaped(segment)}."
    return f"**Outcome, after {counted(number, round_word)}:** {escaped(outcome)}"


def goal_table(goals: Iterable[tuple[str, str, str]]) -> str:
    rows = [(side, text, progress or "open") for side, text, progress in goals]
    return table(("Side", "Goal", "State"), rows) if rows else ""


def ship_blocks(ship_word: str, ships: Sequence[ShipPart]) -> list[str]:
    rows = [(ship.name, ship.side, ", ".join(filter(None, ship.state))) for ship in ships]
    blocks = [f"## The {ship_word}s", table((ship_word.capitalize(), "Side", "State"), rows)]
    for ship in ships:
        if ship.figures or ship.notes:
            crew = [(name, "; ".join(filter(None, about))) for name, *about in ship.crew]
            blocks += [f"### {escaped(ship.name)}", labelled([*ship.figures, *crew]), *quotations(ship.notes)]
    return blocks


def log_blocks(round_word: str, log: Iterable[LogLine]) -> list[str]:
    blocks = []
    for number, entries in groupby(log, lambda entry: entry.round):
        heading = f"{round_word.capitalize()} {number}"
        lines = [_item(entry) for entry in entries if entry.text != heading]
        blocks += [f"## {heading}", "\n".join(lines) or "Nothing to report."]
    return blocks


def _item(entry: LogLine) -> str:
    text = escaped(entry.text)
    if entry.tone in ("harm", "heading"):
        return f"- **{text}**"
    return f"- GM: {text}" if entry.tone == "gm" else f"- {text}"


def document(title: str, blocks: Iterable[str]) -> str:
    return "\n\n".join([f"# {escaped(title)}", *filter(None, blocks)]) + "\n"
