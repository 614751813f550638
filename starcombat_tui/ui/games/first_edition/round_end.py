"""The screen at the end of a round."""

from collections.abc import Iterator

from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.round_end import TRIP_DIFFICULTY
from starcombat_tui.ui.fight.rows import Row, explained, roll_row
from starcombat_tui.ui.games.roster.screen import BattleScreen


class RoundEndScreen(BattleScreen[Fight]):
    rule = (
        "Repairs and hasty jumps are rolled after the last fire segment. A repair needs 10 for light damage, 20 for "
        "heavy and 30 for severe, and lowers it one step. A jump needs astrogation 15. The trip itself needs 30, or 35 "
        "if lightly and 40 if heavily damaged; short of that the ship gets away, and the log notes a mishap."
    )

    def title(self) -> str:
        return "Repairs and jumps"

    def rows(self) -> Iterator[Row]:
        for roll in self.rolls.values():
            if roll.kind == "repair":
                yield roll_row(roll, ("repaired", "failed"))
            elif roll.kind == "astrogation":
                trip = TRIP_DIFFICULTY.get(self.fight.ships[roll.ship].damage)
                failed = roll.total is not None and not roll.succeeded
                notes = [
                    explained(roll),
                    f"Below {trip} it jumps with a mishap; {trip} or more is clean." if trip and not failed else "",
                ]
                yield roll_row(roll, ("JUMPS", "failed"), explain=notes.copy)
