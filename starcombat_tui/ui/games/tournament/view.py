"""A moderated game, ready to draw."""

from collections.abc import Hashable
from functools import cached_property

from starcombat_tui.rules.tournament import state
from starcombat_tui.rules.tournament.account import figures
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.state import Unit
from starcombat_tui.rules.tournament.targets import described
from starcombat_tui.ui.dice_lists.volley import by_player, heights, list_lines, overview
from starcombat_tui.ui.fight.page import FightScreens
from starcombat_tui.ui.fight.pointing import picking_ship
from starcombat_tui.ui.fight.view import Cursor, Panel, ShipGroup, View
from starcombat_tui.ui.games.tournament.arms import arms, dice_lines
from starcombat_tui.ui.games.tournament.keys import KEYS
from starcombat_tui.ui.games.tournament.screen import VolleyScreen
from starcombat_tui.ui.kit.lines import Line, columns, joined, pointed, rule, squeezed, text, width_of, window, wrap


class TournamentView(View):
    screen: VolleyScreen

    def __init__(self, play: Game, cursor: Cursor) -> None:
        super().__init__(cursor)
        self.game = play
        self.screen = VolleyScreen(play)

    @cached_property
    def roster(self) -> list[Unit]:
        """One that has left play keeps its row while this impulse's rolls name it."""
        named = {name for each in self.game.done if each.shot for name in (each.shot.unit, each.shot.target)}
        return [unit for unit in self.game.roster if unit.in_play or unit.id in named]

    @cached_property
    def groups(self) -> list[ShipGroup]:
        return [ShipGroup((unit.id,), (), None) for unit in self.roster]

    @property
    def place(self) -> Hashable:
        return self.game.moment, len(self.game.done)

    def segments(self) -> list[tuple[str, bool]]:
        return [("Over" if self.game.over else f"Impulse {self.game.state.impulse} of {state.IMPULSES}", True)]

    def body(self, panel: Panel, width: int, height: int) -> list[Line]:
        lists = list_lines(self.screen.dice.lists, width)[: max(2, height // 6)]
        # A long volley is what must be read, so the units give way to it.
        fewest, spare, rows = min(3, height // 4), height - len(lists), len(self.screen.rows())
        warnings = wrap(" · ".join(notices), width, "warn", 3)[:2] if (notices := self.notices()) else []
        if self.cursor.row or self.game.over or rows + len(warnings) < spare - max(2, fewest) or not rows:
            top = [*self._table(width, max(fewest, min(height // 2, spare - rows - len(warnings) - 2))), *lists]
            return [*top, *panel(width, height - len(top))]
        parts = by_player(self.screen.told, width - 3)
        wanted = 1 + len(warnings) + sum(heights(parts))
        top = [*self._table(width, max(fewest, min(height // 2, spare - wanted))), *lists]
        top += [rule(width, self.screen.title(), "Tab shows each shot"), *warnings]
        return [*top, *([("   ", ""), *line] for line in overview(parts, height - len(top)))]

    def _table(self, width: int, height: int) -> list[Line]:
        ids = [unit.id for unit in self.roster]
        at = ids.index(self.cursor.ship) if self.cursor.ship in ids else 0
        shown = window(len(ids), at, max(1, height - 1))
        name = min(20, max([8, *(width_of(text(unit.name)) for unit in self.roster)]))
        player = min(10, max([6, *(width_of(text(each)) for each in self.game.state.players)]))
        widths = [name, player, 4, 3, 3, width - name - player - 19]
        more = f"  ({len(ids) - len(shown)} more: ↑↓)" * (len(shown) < len(ids))
        heads = ("Unit", "Player", "Size", "BPV", "No.", f"Weapons, or what it is{more}")
        lines: list[Line] = [[("   ", ""), *columns([text(head, "dim") for head in heads], widths)]]
        for place in shown:
            unit = self.roster[place]
            order = [text(str(each) if unit.weapons else "") for each in (unit.size, unit.bpv, unit.number)]
            cells = [text(squeezed(unit.name, name), "bold" if unit.in_play else "dim"), text(unit.player, "player")]
            lines.append(
                pointed(
                    columns([*cells, *order, _about(self.game, unit)], widths),
                    width,
                    place == at and not self.cursor.row,
                    picking_ship(unit.id),
                )
            )
        return lines

    def notices(self) -> list[str]:
        return [] if self.game.over else self.screen.shortages()

    def card(self, width: int) -> list[Line]:
        if not self.group:
            return []
        unit = self.game.units[self.group.ships[0]]
        kill = f"{unit.certain_kill} damage" if unit.certain_kill is not None and unit.in_play else ""
        facts = [
            ("Player", unit.player),
            *(each for each in figures(unit) if each[0] != "Weapons"),
            ("Both know", unit.public),
            ("Certain kill", kill),
            ("Notes", unit.notes),
        ]
        lines = [line for label, value in facts if value for line in wrap(f"{label}: {value}", width, hang=2)]
        return [text(f" {unit.name}", "title"), *lines, *dice_lines(unit.weapons, self.game.state.charts, width)]

    def recap(self, width: int) -> list[Line]:
        return [*list_lines(self.screen.dice.lists, width), *self._table(width, len(self.roster) + 1)[1:]]


def _about(game: Game, unit: Unit) -> Line:
    if not unit.in_play:
        return text(unit.status.upper(), "bad")
    secret = unit.really and (unit.really,) != unit.known
    return joined(
        [
            arms(unit.weapons, game.state.charts),
            [("known: ", "dim"), (described(unit.known).removeprefix("a ").removeprefix("an "), "")]
            if unit.known
            else [],
            [("really: ", "dim"), (unit.really.removesuffix(" drone"), "gm")] if secret else [],
            text(f"{unit.damage} damage", "warn") if unit.damage else [],
            text("EW", "warn") if unit.ew else [],
        ],
        " · ",
    )


# No result is ever typed, asked for or changed here.
FIGHT_SCREENS = FightScreens(
    TournamentView,
    KEYS,
    without=(
        *("total", "sum", "roll", "yes", "no", "none", "erase", "left", "right", "unfold"),
        *("mend", "reroll", "overrule", "import", "free-roll", "finish"),
    ),
)
