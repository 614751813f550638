"""A sample file of each kind of fault. expected.json has only the keys that matter."""

import json
from pathlib import Path

import pytest

from starcombat_tui.library.books import read_book

FOLDER = Path(__file__).parent.parent / "fixtures" / "imports"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


def cut_down(found, wanted):
    """`_stations` stands for whoever holds each station."""
    if isinstance(wanted, list) and isinstance(found, list) and len(wanted) == len(found):
        return list(map(cut_down, found, wanted))
    if isinstance(wanted, dict) and isinstance(found, dict):
        holders = {station: each for each in found.get("crew", [])[::-1] for station in each["stations"]}
        return {key: cut_down((found | {"_stations": holders}).get(key), value) for key, value in wanted.items()}
    return found


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_is_read_rightly(name):
    for reading, wanted in zip(read_book(FOLDER / name).readings, EXPECTED[name], strict=True):
        said = " ".join(reading.warnings).lower()
        found = {
            "ship": reading.sheet and reading.sheet.full_tree(),
            "error": bool(reading.error),
            "warnings": [word for word in wanted.get("warnings", ()) if word.lower() in said],
        }
        assert cut_down(found, wanted) == wanted
