"""What the first edition's screens share."""

from collections.abc import Hashable
from functools import cached_property

from starcombat_tui.engine.prompts import OpenRoll
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.ui.fight.view import SegmentScreen


class Segment(SegmentScreen):
    def __init__(self, fight: Fight) -> None:
        self.fight = fight

    @cached_property
    def rolls(self) -> dict[str, Roll]:
        """This segment's, whether made, open or still to come."""
        opened = {prompt.key: prompt.roll for prompt in self.fight.prompts if isinstance(prompt, OpenRoll)}
        return self.fight.rolls | opened

    def fold(self, ship: str, *alike: Hashable) -> Hashable | None:
        """The GM's settled rolls fold up by squadron. The players' never do."""
        rolling = self.fight.ships[ship]
        return None if rolling.player else (rolling.squadron or rolling.id, *alike)
