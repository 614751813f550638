"""The log on screen: its last lines, and the whole of it."""

from collections.abc import Iterable

from starcombat_tui.engine.log import LogEntry
from starcombat_tui.ui.kit.lines import Line, last_that_fit, wrap
from starcombat_tui.ui.kit.theme import TONES


def entry_lines(entry: LogEntry, width: int) -> list[Line]:
    return wrap(entry.line, width, TONES.get(entry.tone, "dim"), hang=2)


def tail(entries: list[LogEntry], width: int, height: int) -> list[Line]:
    return last_that_fit((entry_lines(entry, width) for entry in reversed(entries)), height)


def news(entries: Iterable[LogEntry]) -> list[LogEntry]:
    """What happened, without the rolls that brought it about."""
    return [entry for entry in entries if entry.tone not in ("roll", "minor")]
