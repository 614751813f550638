"""The screen at the end of a round."""

from collections.abc import Iterator

from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.ui.fight.rows import Row
from starcombat_tui.ui.games.hexes.screen import HexScreen
from starcombat_tui.ui.games.prime.rows import prime_row


class RoundEndScreen(HexScreen[Fight]):
    rule = (
        "Repairs and hasty jumps are rolled after the firing. A repair needs 2 for light damage or only faults, 4 for "
        "heavy and 6 for severe; it lowers the damage one step and repairs the latest fault. A jump needs 3, and 2 "
        "more for each fault of the hyperdrive. Then a ship whose time is up explodes or breaks up."
    )

    def title(self) -> str:
        return "The end of the round"

    def rows(self) -> Iterator[Row]:
        return (prime_row(self.fight, roll) for roll in self.rolls.values())
