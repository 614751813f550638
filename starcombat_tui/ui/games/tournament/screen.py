"""The volley: what has been rolled in this impulse, and the order of what is declared."""

from functools import cached_property

from starcombat_tui.players.building.dice_table import dice_table
from starcombat_tui.players.pictures import DiceTable
from starcombat_tui.rules.tournament.account import rolled
from starcombat_tui.rules.tournament.doubts import about_unit
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.state import Shot
from starcombat_tui.rules.tournament.volley import Planned, demand, plan
from starcombat_tui.ui.dice_lists.volley import Told, aim, tabled, told_of
from starcombat_tui.ui.fight.rows import Row
from starcombat_tui.ui.fight.view import Cursor, SegmentScreen
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line, wrap
from starcombat_tui.words import counted

ROW_WIDTH = 77


class VolleyScreen(SegmentScreen):
    rule = (
        "Declare all that each player fires in this impulse, in any order. The volley is put in the order of rolling: "
        "units by size class, then the highest BPV, then the lowest number; within a unit, lettered mounts, then "
        "phaser-4s, -1s, -2s and -3s by number. A certain kill, judged by what both players know, takes no number.\n\n"
        "Where the screen is short, like shots share a line, with their numbers in the order of their mounts. Tab goes "
        "through them one by one.\n\n"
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

    @cached_property
    def told(self) -> list[Told]:
        return [*map(told_of, self.dice.impulse), *map(self._planned, self.planned)]

    @cached_property
    def _rows(self) -> list[Row]:
        game, first = self.game, next(iter(self.game.units), "")
        found = [
            (f"done/{at}", each.shot.unit if each.shot else first, each.detail) for at, each in enumerate(game.done)
        ]
        found += [(f"shot/{at}", each.shot.unit, each.detail) for at, each in enumerate(self.planned)]
        return [
            Row(key=key + f"/{more}" * bool(more), ship=ship, line=line, explain=[detail[:1].upper() + detail[1:]].copy)
            for (key, ship, detail), lines in zip(found, tabled(self.told, ROW_WIDTH), strict=True)
            for more, line in enumerate(lines)
        ]

    def rows(self) -> list[Row]:
        return self._rows

    def _planned(self, planned: Planned) -> Told:
        shot, unit = planned.shot, self.game.units[planned.shot.unit]
        place = planned.place.span(planned.numbers) if planned.place else ""
        at = aim(self.game.units[shot.target].name, shot.range)
        return Told(unit.player, unit.name, shot.label, at, place, result=planned.why)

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
        doubts = [doubt for unit in self.game.roster if unit.in_play for doubt in about_unit(self.game, unit)]
        warnings = [line for doubt in doubts[:height] for line in wrap(doubt, width, "warn", 3, 2)]
        return [[], *warnings, *wrap(advice, width, "dim", 3)][:height]
