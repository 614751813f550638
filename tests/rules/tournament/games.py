"""Small moderated games, on the lists of the rule's own example."""

import tempfile
from pathlib import Path

from tests.lists.layouts import SHEET
from tests.table import fight

CRUISER = {"name": "Cruiser", "size": 3, "bpv": 150, "weapons": "phaser-1 A, photon B, hellbore C, ph-1 1-2, ph-3 7-8"}
SHUTTLE = {"name": "Shuttle", "size": 6, "bpv": 2, "weapons": "phaser-3 1"}
RAIDER = {"name": "Raider", "size": 3, "bpv": 140, "weapons": "phaser-1 1-2"}


def game(blue=(CRUISER, SHUTTLE), red=(RAIDER,), lists=SHEET, keys=None, **scenario):
    """`keys` are more of Blue's list's."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "lists.txt")
        path.write_text(lists, encoding="utf-8")
        players = [{"name": "Blue", "units": blue}, {"name": "Red", "units": red}]
        given = {"Blue": {"file": str(path), **(keys or {})}, "Red": str(path)}
        return fight({"rules": "tournament", "lists": given, "players": players} | scenario)


def dealt(table):
    """Each roll's weapon or purpose, with its number."""
    return [(each.roll.what.partition(" at ")[0], each.roll.total) for each in table.session.log() if each.roll]


def used(table, player="Blue"):
    return tuple(table.json["players"][player][die]["used"] for die in ("d6", "2d6"))
