"""The volley: what has been rolled in this impulse, and the order of what is declared."""

from collections.abc import Iterable
from functools import cached_property

from starcombat_tui.players.building.dice_table import dice_table
from starcombat_tui.players.pictures import DiceTable
from starcombat_tui.rules.tournament.account import rolled
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.state import Shot
from starcombat_tui.rules.tournament.volley import Planned, demand, plan
from starcombat_tui.ui.dice_lists.volley import MOST_NUMBERS, Told, aim, tabled, told_of
from starcombat_tui.ui.fight.rows import Row
from starcombat_tui.ui.fight.view import Cursor, SegmentScreen
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line, text, wrap
from starcombat_tui.words import counted


class VolleyScreen(SegmentScreen):
    rule = (
        "Declare all that each player fires in this impulse, in any order. The volley is put in the order of rolling: "
        "units by size class, then the highest BPV, then the lowest number; within a unit, lettered mounts, then "
        "phaser-4s, -1s, -2s and -3s by number. A certain kill, judged by what both players know, takes no number.\n\n"
        "No number is taken until you press Enter. Undo gives numbers back, and the record and the report say so."
    )

    def __init__(self, game: Game) -> None:
        self.game = game

    @cached_property
    def planned(self) -> list[Planned]:
        return plan(self.game)

    @cached_property
    def dice(self) -> DiceTable:
        return dice_table(rolled(self.game))

    def title(self) -> str:
        game = self.game
        if game.over:
            return "The game is over"
        if not self.planned:
            return f"Impulse {game.state.impulse}" + (": rolled" if game.done else "")
        return (
            f"Order of rolling: {counted(len(self.planned), 'shot')}, {counted(demand(self.planned).total(), 'number')}"
        )

    def shortages(self) -> list[str]:
        return [
            f"{holder} needs {wanted} of {die} and has {left}. Give a further list with {key_for('lists', 'L')}"
            for (holder, die), wanted in demand(self.planned).items()
            if (left := self.game.supplies[holder].left(die)) < wanted
        ]

    def shot_of(self, row: Row | None) -> Shot | None:
        """The declared shot that a row shows."""
        kind, _, number = (row.key if row else "").partition("/")
        return self.planned[int(number)].shot if kind == "shot" and int(number) < len(self.planned) else None

    def rows(self) -> Iterable[Row]:
        game, first = self.game, next(iter(self.game.units), "")
        found: list[tuple[str, str, Told, str]] = []
        for number, (done, taken) in enumerate(zip(game.done, self.dice.impulse, strict=True)):
            long = " ".join(map(str, done.numbers)) if len(done.numbers) > MOST_NUMBERS else ""
            found.append(
                (f"done/{number}", done.shot.unit if done.shot else first, told_of(taken), long or done.detail)
            )
        for number, each in enumerate(self.planned):
            found.append((f"shot/{number}", each.shot.unit, self._planned(each), each.detail))
        lines = tabled([told for _, _, told, _ in found], 77)
        return [
            Row(key=key, ship=ship, line=line, explain=[detail[:1].upper() + detail[1:]].copy)
            for (key, ship, _, detail), line in zip(found, lines, strict=True)
        ]

    def _planned(self, planned: Planned) -> Told:
        shot, units = planned.shot, self.game.units
        outcome = text(f"no roll: {planned.why}", "good")
        if planned.place:
            outcome = [(f"takes {planned.place.span(planned.numbers)}", "accent"), (f" {planned.why}", "gm")]
        return Told(units[shot.unit].name, str(shot.weapon), aim(units[shot.target].name, shot.range), outcome)

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        if self.game.over:
            advice = f"{key_for('lists', 'L')} writes the record and the lists, for the players to check."
            return [*wrap(self.game.outcome or "", width, "key", 3)[:2], *wrap(advice, width, "dim", 3)][:height]
        if self.game.done or self.planned:
            return []
        advice = (
            f"Nothing is declared. Pick a unit and press {key_for('fire', 'f')} for its fire, in any order. "
            "You see the order of rolling before any number is taken."
        )
        return [[], *wrap(advice, width, "dim", 3)][:height]
