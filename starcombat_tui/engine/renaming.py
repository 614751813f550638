"""A change of one person's name, as it bears on the things that hold that name."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, TypeVar

from starcombat_tui.engine.common_state import Called
from starcombat_tui.engine.rolls import Roll

Name = TypeVar("Name", str, str | None)


class Renaming(NamedTuple):
    ships: tuple[str, ...]
    """Several for a squadron, whose crews share their names."""
    old: str
    new: str

    def of_crew(self, aboard: Iterable[str], name: Name) -> Name:
        return self.new if name == self.old and set(aboard) <= set(self.ships) else name

    def of_key(self, key: str) -> str:
        """The key of a roll or a prompt spells a person as SHIP/NAME."""
        path = f"/{key}/"
        for ship in self.ships:
            path = path.replace(f"/{ship}/{self.old}/", f"/{ship}/{self.new}/")
        return path[1:-1]

    def of_roll(self, roll: Roll) -> Roll:
        crew = self.of_crew([roll.ship], roll.crew)
        who = self._reworded(roll.who) if crew != roll.crew else roll.who
        return replace(roll, key=self.of_key(roll.key), crew=crew, who=who)

    def of_called(self, called: Called) -> Called:
        crew, key = self.of_crew(called.ships, called.crew), called.key and self.of_key(called.key)
        theirs = (crew, key) != (called.crew, called.key)
        return replace(called, crew=crew, key=key, label=self._reworded(called.label)) if theirs else called

    def _reworded(self, text: str) -> str:
        return f" {text} ".replace(f" {self.old} ", f" {self.new} ", 1)[1:-1]
