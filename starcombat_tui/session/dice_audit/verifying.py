"""Checking lists, fingerprints, and a record or the players' reports against one another."""

import re
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from starcombat_tui.engine.held_lists import ListSheet
from starcombat_tui.library.dice_lists import ALTERED, read_lists
from starcombat_tui.library.list_layouts.lines import unquoted
from starcombat_tui.library.text import read_text
from starcombat_tui.refusal import Refusal
from starcombat_tui.session.dice_audit.checks import check_of
from starcombat_tui.session.dice_audit.record import record, sheets_held
from starcombat_tui.session.session import Session
from starcombat_tui.storage.database import is_database
from starcombat_tui.words import quoted


@dataclass
class Verdict:
    faults: list[str] = field(default_factory=list)
    findings: list[str] = field(default_factory=list)
    """What was found to hold, and what is worth a second look."""


def verify_files(lists: Sequence[Path], fingerprints: Sequence[str], played: Path | None) -> Verdict:
    """`played` is a record, an encounter, or any text with the players' reports in it."""
    verdict, sheets = Verdict(), []
    promised = ["".join(each.split()).lower() for each in fingerprints]
    for each in promised:
        if not re.fullmatch("[0-9a-f]{64}", each):
            raise Refusal(f"{quoted(each)} is not a fingerprint, which is 64 digits and letters from a to f.")
    files = {path: read_lists(path) for path in lists}
    if not (promised or played or all(file.stated for file in files.values())):
        raise Refusal("A list with no fingerprint in it has nothing to be checked against. Give one, or a record.")
    for path, file in files.items():
        sheets.append(file.sheet)
        if file.altered:
            verdict.faults.append(f"{path}: {ALTERED}")
        elif promised and file.sheet.fingerprint not in promised:
            verdict.faults.append(f"{path}: Its fingerprint is {file.sheet.fingerprint}, which was not given.")
        elif promised:
            verdict.findings.append(f"{path} matches the fingerprint that was given.")
        elif file.stated:
            verdict.findings.append(
                f"{path} matches its own fingerprint. Compare that with the one sent before the game: {file.stated}"
            )
    if not verdict.faults:
        known = {sheet.fingerprint for sheet in sheets}
        verdict.faults += [f"No list has the fingerprint {each}." for each in promised if each not in known]
    if played and is_database(played):
        with closing(Session.open(played, write=False)) as session:
            verify_text(record(session), f"The record of {played}, line ", sheets, verdict)
    elif played:
        verify_text(read_text(played), f"{played}:", sheets, verdict)
    return verdict


def verify_session(session: Session) -> Verdict:
    """A fight against its own copies of its lists."""
    verdict = Verdict()
    verify_text(record(session), "The record, line ", sheets_held(session), verdict)
    return verdict


def verify_text(text: str, source: str, sheets: Sequence[ListSheet], verdict: Verdict) -> None:
    check = check_of(unquoted(text), sheets)
    faults = [f"{source}{check.line_at(start)}: {fault}" for start, fault in check.faults()]
    verdict.faults += faults
    verdict.findings += [] if faults else check.findings()
