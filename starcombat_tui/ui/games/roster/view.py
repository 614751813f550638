"""A fight between sides, ready to draw."""

from functools import cached_property
from typing import Generic

from starcombat_tui.rules.roster.account import goal_accounts
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.rules.roster.goals import Goal
from starcombat_tui.rules.roster.ruleset import B
from starcombat_tui.ui.fight.view import Cursor, ShipGroup, View
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line
from starcombat_tui.ui.maps.goal_lines import GoalLine, goal_lines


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

    def is_out(self, ship: str) -> bool:
        return ship in self.fight.ships and not self.fight.ships[ship].in_fight

    def segments_of(self, usual: dict[str, str]) -> list[tuple[str, bool]]:
        """The segments, from the names of the usual phases. Any other is shown only while it lasts."""
        shown = usual | {self.phase: usual.get(self.phase, self.phase.capitalize())}
        return [(name, phase == self.phase) for phase, name in shown.items()]

    def reminders(self) -> list[str]:
        """The rule set's own notices."""
        return []

    def goals(self, width: int) -> list[Line]:
        return goal_lines(self._goals, width, {ship.side for ship in self.fight.roster if ship.player})

    @cached_property
    def _goals(self) -> list[GoalLine]:
        return [GoalLine(*each[:4], each.known_progress is None) for each in goal_accounts(self.fight)]

    def cue(self) -> str:
        return self.fight.cue if self.fight.state.cues and self.segments()[0][1] else ""

    def labels(self) -> list[str]:
        """For a game whose list of ships has no room for tags and real names."""
        ships = [ship for ship in self.fight.roster if ship.tags or ship.real_name]
        tags = [f"{tag.crew or ship.name}: {tag.shown(self.fight.round)}" for ship in ships for tag in ship.tags]
        return tags + [f"{ship.name} is {ship.real_name}" for ship in ships if ship.real_name]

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
        settled = [
            f"Goal {goal.state}: {goal.text.rstrip('.')} ({key_for('scene', 'Y')} can end the fight on it)"
            for goal in fight.state.goals
            if goal.state != "open" and self._is_news(goal)
        ]
        return settled + due + self.reminders() + self.labels() + modifiers

    def _is_news(self, goal: Goal) -> bool:
        """Until the next round is under way."""
        return goal.settled_in + self.segments()[0][1] >= self.fight.round
