"""Small fights for the rule tests, played through the same commands as a script."""

import json
import tempfile
from pathlib import Path

import pytest

from starcombat_tui.engine.commands import split
from starcombat_tui.engine.prompts import is_due
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session

FIXTURES = Path(__file__).parent / "fixtures"
IDLE = {"move": "hold", "shots": {}, "evade": "never", "shields": "never"}

LASERS = {"name": "Lasers", "fire_control": "2D", "damage": "5D"}
TORPEDOES = {"name": "Torpedoes", "kind": "torpedo", "fire_control": "2D", "damage": "9D", "ammo": 2}
ION = {"name": "Ion", "kind": "ion", "fire_control": "2D", "damage": "4D"}
TRACTOR = {"name": "Tractor", "kind": "tractor", "fire_control": "2D", "damage": "5D"}


def sheet(**changes):
    """Unless changed, one person with 4D in everything flies it."""
    codes = {"speed": "4D", "maneuverability": "2D", "hull": "4D", "shields": "2D", "hyperdrive": "x1"}
    return {"name": "Fighter", **codes, "weapons": [LASERS, TORPEDOES, ION, TRACTOR], **changes}


def ship(name, side, model=None, *, move="hold", **options):
    """An entry of a scenario that does nothing unless told to. Orders and the entry's own keys are given alike."""
    entry = {key: options.pop(key) for key in list(options) if key in _ENTRY_KEYS}
    orders = {key: value for key, value in (IDLE | {"move": move} | options).items() if value is not None}
    return {"id": name, "name": name, "side": side, "ship": model or sheet(), "orders": orders, **entry}


_ENTRY_KEYS = ("player", "count", "damage", "hidden", "arrives", "range", "crew", "dice", "notes")


def start(*ships, at="short", seed=1, **scenario):
    return fight({"range": at, "ships": ships, **scenario}, seed)


def fight(scenario, seed=1):
    """Of any rule set."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fight.yaml")
        path.write_text(json.dumps({"name": "Test", **scenario}), encoding="utf-8")
        return Table(Session.start(path, seed))


def duel(a=None, b=None, at="short", **scenario):
    return start(ship("a", "A", **a or {}), ship("b", "B", **b or {}), at=at, **scenario)


class Table:
    def __init__(self, session):
        self.session = session

    def play(self, script):
        """Commands with semicolons between."""
        for line in script.split(";"):
            self.session.do(split(line), sure=True)
        return self

    def round(self, script=""):
        return self.play(f"{script}; finish round" if script else "finish round")

    def until(self, phase):
        while self.json["phase"] != phase:
            assert not self.json["over"]
            self.play("next")
        return self

    def hit(self, damage, hull, by="a", on="b"):
        """A round in which one shot hits for so much."""
        return self.round(f"rolled {by} gunnery 999; rolled {by} damage {damage}; rolled {on} hull {hull}")

    def refuses(self, line, cause):
        before = self.session.head, self.session.play.freeze()
        with pytest.raises(Refusal, match=cause):
            self.play(line)
        assert (self.session.head, self.session.play.freeze()) == before
        return self

    @property
    def json(self):
        return self.session.as_json()

    def __getitem__(self, name):
        return self.json["ships"][name]

    def range(self, one="a", other="b"):
        return self.json["ranges"][one][other]

    def rolls(self, name, kind):
        return [
            roll["pool"] if roll["difficulty"] is None else f"{roll['pool']} vs {roll['difficulty']}"
            for roll in self.json["rolls"]
            if (roll["ship"], roll["kind"]) == (name, kind)
        ]

    @property
    def open(self):
        return [prompt.label for prompt in self.session.play.prompts if is_due(prompt)]

    @property
    def log(self):
        return "\n".join(entry.line for entry in self.session.log())
