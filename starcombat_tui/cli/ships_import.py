"""`starcombat ships import`: stat blocks into the library."""

import re
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from starcombat_tui.cli.output import say, say_json, standard_input, warn
from starcombat_tui.cli.patterns import expanded
from starcombat_tui.cli.ships import show
from starcombat_tui.library.importing import readings_of
from starcombat_tui.library.ship_files import save_ship
from starcombat_tui.library.text import decode, read_text
from starcombat_tui.refusal import Refusal
from starcombat_tui.statblocks import Reading
from starcombat_tui.storage.folders import user_path


def main(options: Namespace) -> int:
    results = []
    for file in expanded(options.files) or ["-"]:
        for reading in _readings(file):
            result = _import(file, reading, save=not options.dry_run)
            results.append(result)
            if result["error"]:
                warn(result["error"])
            elif not options.json:
                _report(reading, result["saved"], is_first=len(results) == 1)
    if options.json:
        say_json(results)
    return int(any(result["error"] for result in results))


def _source(file: str) -> str:
    return "standard input" if file == "-" else file


def _readings(file: str) -> list[Reading]:
    try:
        if file != "-":
            path = user_path(file)
            return readings_of(read_text(path), re.sub("_+", " ", path.stem))
        if sys.stdin and sys.stdin.isatty():
            warn("Paste a stat block, then end it with Ctrl+D (Ctrl+Z and Enter on Windows).")
        return readings_of(decode(standard_input(), _source(file)))
    except Refusal as refusal:
        return [Reading(None, error=str(refusal).removeprefix(f"{user_path(_source(file))}: "))]


def _import(file: str, reading: Reading, *, save: bool) -> dict[str, Any]:
    error, saved = reading.error, None
    if reading.sheet and save:
        try:
            saved = str(save_ship(reading.sheet))
        except Refusal as refusal:
            error = str(refusal)
    return {
        "file": file,
        "ship": reading.sheet.full_tree() if reading.sheet and not error else None,
        "warnings": list(reading.warnings),
        "derived": list(reading.derived),
        "saved": saved,
        "error": error and f"{_source(file)}: {error}",
    }


def _report(reading: Reading, saved: str | None, *, is_first: bool) -> None:
    assert reading.sheet
    if not is_first:
        say()
    show(reading.sheet)
    for title, lines in (("Derived", reading.derived), ("Warnings", reading.warnings)):
        if lines:
            say(title)
        for line in lines:
            say(f"  {line}")
    say(f"Saved as {Path(saved).stem}, in {saved}" if saved else "Not saved: this is a dry run.")
