"""Finding ships by a few letters. Only each file's name and rules are picked out, so a large library costs little."""

import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from starcombat_tui.library.locations import ship_files
from starcombat_tui.library.text import decode
from starcombat_tui.library.yaml.hashes import rest_of_text
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import DEFAULT_RULES, GAMES, SheetFamily
from starcombat_tui.words import folded

_NAME = re.compile(
    r"""^name[ \t]*:[ \t]*(?:"([^"\\\n]+)"|'([^'\n]+)'|([^\s"'|>&*#].*?))(?:[ \t]++#.*|[ \t]*+)$""", re.I | re.M
)
_RULES = re.compile(r"""(?:^|[{,])[ \t]*["']?rules["']?[ \t]*[:=][ \t]*["'“‘]?([\w -]+)""", re.I | re.M)
_SHEETS = {folded(name): each.sheets for name, each in GAMES.items()}
_ENOUGH = 16384
_USUAL = ("tie-fighter", "x-wing")
"""Of equally good matches, these are most likely meant: "3 tie" is three TIE fighters."""


class Listing(NamedTuple):
    id: str
    name: str
    path: Path
    words: str
    """Its name and id, folded."""
    sheets: SheetFamily | None
    """The package that its sheet belongs to."""


def listings() -> list[Listing]:
    found = []
    for key, path in ship_files().items():
        start = start_of(path)
        named, rules = _NAME.search(start), _RULES.search(start)
        name = next(filter(None, named.groups())) if named else key
        name += rest_of_text(start, named.end(3)) if named and named[3] else ""
        sheets = _SHEETS.get(folded(rules[1]) if rules else "", GAMES[DEFAULT_RULES].sheets)
        found.append(Listing(key, name, path, f"{_searchable(name)} {_searchable(key)}", sheets))
    return sorted(found, key=lambda each: each.words)


def start_of(path: Path) -> str:
    with suppress(OSError, Refusal), path.open("rb") as file:
        start = file.read(_ENOUGH)
        return decode(start if len(start) < _ENOUGH else start[: start.rfind(b"\n") // 2 * 2], str(path))
    return ""


def _searchable(name: str) -> str:
    return folded(name).replace("/", " ")


def search(ships: list[Listing], query: str) -> list[Listing]:
    """The best first: the start of the name, the starts of its words, a part of it, its letters in order, a slip."""
    wanted = _searchable(query)[:60]
    if not wanted:
        return ships
    typed = query.strip().lower()
    words, letters = wanted.split(), wanted.replace(" ", "")
    in_order = re.compile("".join(f"[^{re.escape(letter)}]*+{re.escape(letter)}" for letter in letters))

    def rank(ship: Listing) -> int:
        if ship.words.startswith(wanted) or ship.words.replace(" ", "").startswith(letters):
            # "tie/" is a TIE/fc before it is a TIE fighter.
            return -1 if ship.name.lower().startswith(typed) else 0
        if all(f" {word}" in f" {ship.words}" for word in words):
            return 1
        if all(word in ship.words for word in words):
            return 2
        return 3 if in_order.match(ship.words[: len(ship.name)]) else 4

    ranked = sorted(
        (place, 0 if ship.id in _USUAL else len(ship.name), number)
        for number, ship in enumerate(ships)
        if (place := rank(ship)) < 4
    )
    return [ships[number] for _, _, number in ranked] or _with_a_slip(ships, letters)


def _with_a_slip(ships: list[Listing], letters: str) -> list[Listing]:
    """One letter is wrong or too many, or two are swapped."""
    if len(letters) < 4:
        return []
    slips = (
        f"{re.escape(letters[:place])}.{{0,2}}{re.escape(letters[place + 2 :])}" for place in range(len(letters) - 1)
    )
    pattern = re.compile("|".join(slips))
    return [ship for ship in ships if pattern.search(ship.words.replace(" ", ""))]
