"""A fight between sides, ready to draw."""

from functools import cached_property
from typing import Generic

from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.rules.roster.ruleset import B
from starcombat_tui.ui.fight.view import Cursor, ShipGroup, View
from starcombat_tui.ui.kit.keymap import key_for


class BattleView(View, Generic[B]):
    def __init__(self, play: B, cursor: Cursor) -> None:
        super().__init__(cursor)
        self.fight = play
        self.phase = "over" if play.over else play.phase

    @cached_property
    def groups(self) -> list[ShipGroup]:
        """One row each, side by side, with those that are out of the fight last."""
        sides = self.fight.sides
        ships = sorted(self.fight.roster, key=lambda ship: (sides.index(ship.side), not ship.in_fight))
        return [ShipGroup((ship.id,), ship.aboard, None) for ship in ships]

    def segments_of(self, usual: dict[str, str]) -> list[tuple[str, bool]]:
        """The segments, from the names of the usual phases. Any other is shown only while it lasts."""
        shown = usual | {self.phase: usual.get(self.phase, self.phase.capitalize())}
        return [(name, phase == self.phase) for phase, name in shown.items()]

    def reminders(self) -> list[str]:
        """The rule set's own notices."""
        return []

    def notices(self) -> list[str]:
        fight = self.fight
        if fight.over:
            return []
        due = [f"Due to arrive: {names(fight.due)} ({key_for('reveal', 'v')} reveals)"] if fight.due else []
        modified: dict[str, list[str]] = {}
        for modifier in fight.modifiers:
            what = f"{modifier.crew or ''} {modifier.description} {modifier.time_left(fight.round, fight.round_word)}"
            modified.setdefault(what.strip(), []).append(modifier.ship)
        modifiers = [f"{names(fight.these(dict.fromkeys(ships)))}, {what}" for what, ships in modified.items()]
        return due + self.reminders() + modifiers
