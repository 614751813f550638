"""Whom a command is about."""

from typing import NamedTuple

from starcombat_tui.engine.commands import join


class Subject(NamedTuple):
    ships: tuple[str, ...]
    crew: str | None
    label: str

    @property
    def ship_advice(self) -> str:
        return f"For the ship, write {join([','.join(self.ships)])}."
