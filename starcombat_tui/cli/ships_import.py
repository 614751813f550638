"""`starcombat ships import`: stat blocks into the library, and characters into the party."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from starcombat_tui.campaign import keeping
from starcombat_tui.campaign.campaigns import Campaign, find_campaign
from starcombat_tui.campaign.newcomers import namesake, with_newcomer
from starcombat_tui.cli.output import say, say_json, standard_input, warn
from starcombat_tui.cli.patterns import expanded
from starcombat_tui.cli.ships import show
from starcombat_tui.library.books import LARGEST_BOOK, Book, read_book
from starcombat_tui.library.imported import ImportedShips
from starcombat_tui.library.importing import readings_of
from starcombat_tui.library.text import decode
from starcombat_tui.refusal import Refusal
from starcombat_tui.statblocks import Reading
from starcombat_tui.storage.folders import user_path
from starcombat_tui.words import listed

Result = dict[str, Any]


def main(options: Namespace) -> int:
    campaign = find_campaign(options.campaign) if options.party or options.campaign else None
    library, results = ImportedShips(), []
    for file in expanded(options.files) or ["-"]:
        for reading in _readings(file, with_people=campaign is not None):
            result = _result(file, reading)
            try:
                if reading.sheet:
                    result |= _import_ship(reading, library, save=not options.dry_run)
                elif reading.person and campaign:
                    result |= _import_person(reading, campaign, save=not options.dry_run)
            except Refusal as refusal:
                result["error"] = f"{_source(file)}: {refusal}"
            results.append(result)
            if result["error"]:
                warn(result["error"])
            elif not options.json:
                _report(reading, result, options.dry_run, is_first=len(results) == 1)
    if options.json:
        say_json(results)
    return int(any(result["error"] for result in results))


def _source(file: str) -> str:
    return "standard input" if file == "-" else file


def _progress(page: int, pages: int) -> None:
    if sys.stderr and sys.stderr.isatty():
        print(f"\rPage {page} of {pages}", end="\n" if page == pages else "", file=sys.stderr, flush=True)


def _book(file: str) -> Book:
    if file != "-":
        return read_book(user_path(file), _progress)
    if sys.stdin and sys.stdin.isatty():
        warn("Paste a stat block, then end it with Ctrl+D (Ctrl+Z and Enter on Windows).")
    if (data := standard_input(LARGEST_BOOK)).startswith(b"%PDF-"):
        raise Refusal("A PDF must be named as a file.")
    return Book(readings_of(decode(data, _source(file), LARGEST_BOOK), limit=LARGEST_BOOK))


def _readings(file: str, *, with_people: bool) -> list[Reading]:
    try:
        readings, remark = _book(file)
    except Refusal as refusal:
        return [Reading(None, error=str(refusal).removeprefix(f"{user_path(_source(file))}: "))]
    if remark:
        warn(f"{_source(file)}: {remark}")
    people, others = [each.name for each in readings if each.person], [each for each in readings if not each.person]
    if with_people or not people:
        return readings
    left_out = f"To add {listed(people, most=5)} to the party, give --party."
    if others:
        warn(f"{_source(file)}: {left_out}")
    return others or [Reading(None, error=f"It has no ship. {left_out}")]


def _result(file: str, reading: Reading) -> Result:
    return {
        "file": file,
        "ship": None,
        "warnings": list(reading.warnings),
        "derived": list(reading.derived),
        "saved": None,
        "already": False,
        "error": reading.error and f"{_source(file)}: {reading.error}",
    }


def _import_ship(reading: Reading, library: ImportedShips, *, save: bool) -> Result:
    assert reading.sheet
    before = library.find(reading.sheet)
    saved = str(before or library.save(reading.sheet)) if save else None
    return {"ship": reading.sheet.full_tree(), "saved": saved, "already": bool(before)}


def _import_person(reading: Reading, campaign: Campaign, *, save: bool) -> Result:
    person = reading.person
    assert person
    is_known = bool(namesake(keeping.read_party(campaign), person))
    if save and not is_known:
        label = f"{person.name} joins the party."
        keeping.change(campaign, label, lambda party: with_newcomer(party, person, reading.notes))
    return {"character": person.model_dump(mode="json", exclude_none=True), "already": is_known}


def _report(reading: Reading, result: Result, is_dry_run: bool, *, is_first: bool) -> None:
    if not is_first:
        say()
    if reading.sheet:
        show(reading.sheet)
    elif person := reading.person:
        say(person.name)
        say("  " + ", ".join(f"{name} {code}" for name, code in (person.attributes | person.learned).items()))
    for title, lines in (("Derived", reading.derived), ("Warnings", reading.warnings)):
        if lines:
            say(title)
        for line in lines:
            say(f"  {line}")
    where = f" as {Path(result['saved']).stem}, in {result['saved']}" if result["saved"] else "."
    if result["already"]:
        say(f"Already in the library{where}" if reading.sheet else "Already in the party, and left as they are.")
    elif is_dry_run:
        say("Not saved: this is a dry run.")
    else:
        say(f"Saved{where}" if reading.sheet else "Added to the party.")
