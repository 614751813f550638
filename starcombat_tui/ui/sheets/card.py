"""The card of a ship in the library, or of a person."""

from functools import lru_cache
from pathlib import Path

from starcombat_tui.engine.library_sheet import CREW, LibrarySheet
from starcombat_tui.library.ships import read_ship
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.skills import ATTRIBUTE_OF, ATTRIBUTES
from starcombat_tui.ui.kit.lines import Line, fit, text, wrap
from starcombat_tui.words import folded, listed


def sheet_card(sheet: LibrarySheet, width: int) -> list[Line]:
    card = sheet.card()
    long = [(label, value) for label, value in card.figures if len(label) + len(value) > 21]
    figures = [
        fit([(f" {label} ", "dim"), (value, "")], 23) for label, value in card.figures if (label, value) not in long
    ]
    across = max(1, width // 23)
    lines = wrap(sheet.name, width, "key")
    lines += [
        [span for each in figures[start : start + across] for span in each] for start in range(0, len(figures), across)
    ]
    lines += [line for label, value in long for line in wrap(f"{label} {value}", width, hang=2)]
    for title, rows in card.sections:
        for name, facts in rows:
            lines += [text(f" {name}", "player" if title == CREW else "title"), *wrap(facts, width, indent=3)]
    return lines + (wrap(sheet.notes[:4000], width, "dim") if sheet.notes else [])


def person_card(person: CrewMember, width: int) -> list[Line]:
    """Their points, and each attribute with its skills."""
    lines: list[Line] = [*(wrap(f"{listed(person.points)}.", width) if person.points else []), []]
    for attribute in (*ATTRIBUTES, None):
        skills = [
            f"{name} {code}".replace(" ", "\xa0")
            for name, code in person.learned.items()
            if ATTRIBUTE_OF.get(folded(name)) == attribute
        ]
        code = person.attributes.get(attribute or "")
        if skills or code is not None:
            lines.append([(f" {(attribute or 'other skills').capitalize()} ", "title"), (str(code or ""), "accent")])
            lines += wrap(", ".join(skills), width, indent=3) if skills else []
    return lines


def file_card(path: Path, width: int) -> list[Line]:
    try:
        return sheet_card(_read(path, path.stat().st_mtime_ns), width)
    except (Refusal, OSError) as trouble:
        return wrap(str(trouble), width, "warn")


@lru_cache(maxsize=64)
def _read(path: Path, changed: int) -> LibrarySheet:
    return read_ship(path)
