"""A segment's screen in a fight between sides, and the one at its end."""

from collections.abc import Hashable
from functools import cached_property
from typing import Generic

from starcombat_tui.engine.prompts import OpenRoll
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.combatant import Combatant, names
from starcombat_tui.rules.roster.ruleset import B
from starcombat_tui.ui.fight.short_names import ShortNames
from starcombat_tui.ui.fight.view import Cursor, SegmentScreen
from starcombat_tui.ui.kit.lines import Line, wrap
from starcombat_tui.words import counted


def name_role(ship: Combatant) -> str:
    return "dim" if not ship.active else "player bold" if ship.player else "bold"


class BattleScreen(SegmentScreen, Generic[B]):
    def __init__(self, fight: B) -> None:
        self.fight = fight

    @cached_property
    def rolls(self) -> dict[str, Roll]:
        """This segment's, whether made, open or still to come."""
        opened = {prompt.key: prompt.roll for prompt in self.fight.prompts if isinstance(prompt, OpenRoll)}
        return self.fight.rolls | opened

    @cached_property
    def short(self) -> ShortNames:
        return ShortNames([ship.name for ship in self.fight.roster])

    def fold(self, ship: str, *alike: Hashable) -> Hashable | None:
        """The GM's settled rolls fold up by squadron. The players' never do."""
        rolling = self.fight.ships[ship]
        return None if rolling.player else (rolling.squadron or rolling.id, *alike)


class OverScreen(BattleScreen[AnyBattle]):
    rule = (
        "The fight is over when no two opposing sides have anyone fighting or still hidden, or when the GM ends it. "
        "Adding an enemy takes it up again where it stood, and so does :play-on."
    )

    def title(self) -> str:
        return "The fight is over"

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        fight = self.fight
        fates: dict[str, dict[str, list[Combatant]]] = {}
        for ship in fight.roster:
            fates.setdefault(ship.side, {}).setdefault(ship.fate, []).append(ship)
        stories = [
            f"{side}: {'; '.join(f'{names(alike)} {fate}' for fate, alike in ships.items())}."
            for side, ships in fates.items()
        ]
        took = counted(fight.round, fight.round_word)
        blocks = [
            wrap(fight.outcome or "", width, "key", 3),
            [line for story in stories for line in wrap(story, width, indent=3, hang=2)],
            wrap(f"It took {took}, and is saved. The command play-on carries it on.", width, "dim", 3),
        ]
        gap: list[Line] = [[]] if sum(map(len, blocks)) + len(blocks) <= height else []
        return [line for lines in blocks for line in (*gap, *lines)][:height]
