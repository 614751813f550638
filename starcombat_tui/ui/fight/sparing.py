"""Sparing the table the rolls that cannot change anything."""

from collections.abc import Sequence
from typing import Any

from starcombat_tui.engine.play import Play
from starcombat_tui.engine.prompts import APP_ROLLS, OpenRoll, Pause, is_due
from starcombat_tui.engine.ruleset import RuleSet


class Sparing:
    """Gives the commands that follow a key by themselves. They are ordinary ones, so a script could give the same."""

    def __init__(self, rules: RuleSet[Any], *, moving_on: bool = False) -> None:
        """`moving_on` is for an Enter that found only such rolls open: it rolls them, and then does what Enter does."""
        self.rules, self.moving_on = rules, moving_on

    def __call__(self, play: Play[Any]) -> Sequence[str] | None:
        due = list(filter(is_due, play.prompts))
        futile = {
            each.key: found for each in due if isinstance(each, OpenRoll) and (found := self.rules.futility(play, each))
        }
        for futility in futile.values():
            if futility.command:
                return list(futility.command)
        # Anything that is news must be seen before the screen changes.
        self.moving_on &= all(entry.tone in ("roll", "minor") for entry in play.entries)
        if self.moving_on and due and len(futile) == len(due):
            return ["answer", due[0].key, APP_ROLLS]
        if self.moving_on and due and isinstance(due[0], Pause):
            self.moving_on = False
            return ["answer", due[0].key, due[0].default]
        return None
