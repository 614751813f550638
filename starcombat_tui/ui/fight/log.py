"""The log on screen: its last lines, and the whole of it."""

from collections.abc import Iterable

from starcombat_tui.engine.log import LogEntry
from starcombat_tui.ui.kit.lines import Line, wrap
from starcombat_tui.ui.kit.theme import TONES


def entry_lines(entry: LogEntry, width: int) -> list[Line]:
    return wrap(entry.line, width, TONES.get(entry.tone, "dim"), hang=2)


def tail(entries: list[LogEntry], width: int, height: int) -> list[Line]:
    lines: list[Line] = []
    for entry in reversed(entries):
        more = entry_lines(entry, width)
        if len(lines) + len(more) > height:
            return lines or more[: max(0, height)]
        lines[:0] = more
    return lines


def news(entries: Iterable[LogEntry]) -> list[LogEntry]:
    """What happened, without the rolls that brought it about."""
    return [entry for entry in entries if entry.tone not in ("roll", "minor")]
