"""The screens at the end of a round, and of the fight."""

from collections.abc import Iterator

from starcombat_tui.rules.first_edition.fight import names
from starcombat_tui.rules.first_edition.round_end import TRIP_DIFFICULTY
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.ui.fight.rows import Row, explained, roll_row
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.first_edition.segment import Segment
from starcombat_tui.ui.lines import Line, wrap
from starcombat_tui.words import counted


class RoundEndScreen(Segment):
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


class OverScreen(Segment):
    rule = (
        "The fight is over when no two opposing sides have a ship flying or still hidden, or when the GM ends it. "
        "Adding an enemy takes it up again where it stood, and so does :play-on."
    )

    def title(self) -> str:
        return "The fight is over"

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        fight = self.fight
        lines: list[Line] = [
            [],
            *wrap(f"{fight.outcome} It took {counted(fight.round, 'round')}.", width, "key", 3),
            [],
        ]
        fates: dict[str, dict[str, list[Ship]]] = {}
        for ship in fight.roster:
            harmed = ship.damage != "none" and (ship.in_fight or ship.status == "escaped")
            fate = ship.status + (f" with {ship.damage} damage" if harmed else "")
            fates.setdefault(ship.side, {}).setdefault(fate, []).append(ship)
        for side, ships in fates.items():
            story = "; ".join(f"{names(alike)} {fate}" for fate, alike in ships.items())
            lines += wrap(f"{side}: {story}.", width, indent=3, hang=2)
        lines += [[], *wrap("The fight is saved. The command play-on carries it on.", width, "dim", 3)]
        return lines[:height]
