"""A moderated game, ready to draw."""

from collections.abc import Hashable
from functools import cached_property
from itertools import groupby

from starcombat_tui.engine.account import Account
from starcombat_tui.rules.tournament import state
from starcombat_tui.rules.tournament.account import Rolled, figures, rolled
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.state import Unit
from starcombat_tui.rules.tournament.targets import described
from starcombat_tui.rules.tournament.weapons import spelled
from starcombat_tui.ui.dice_lists.drawing import strip
from starcombat_tui.ui.fight.view import Cursor, Panel, ShipGroup, View
from starcombat_tui.ui.games.tournament.keys import KEYS
from starcombat_tui.ui.games.tournament.screen import VolleyScreen, tabled, told_of
from starcombat_tui.ui.kit.lines import Line, columns, joined, pointed, rule, squeezed, text, width_of, window, wrap


class TournamentView(View):
    actions = KEYS
    # No result is ever typed, asked for or changed here.
    without = (
        *("total", "sum", "roll", "yes", "no", "none", "erase", "left", "right", "unfold"),
        *("mend", "reroll", "overrule", "import", "free-roll", "finish"),
    )
    screen: VolleyScreen

    def __init__(self, play: Game, cursor: Cursor) -> None:
        super().__init__(play, cursor)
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
        lists = list_lines(rolled(self.game), width)[: max(2, height // 6)]
        # A long volley is what must be read, so the units give way to it.
        rows = len(self.game.done) + len(self.game.volley)
        room = max(min(3, height // 4), min(height // 2, height - len(lists) - rows - 2))
        top = [*self._table(width, room), *lists]
        return [*top, *panel(width, height - len(top))]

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
                pointed(columns([*cells, *order, _about(unit)], widths), width, place == at and not self.cursor.row)
            )
        return lines

    @staticmethod
    def scene(account: Account, width: int, height: int) -> list[Line]:
        scene = account.scene
        assert isinstance(scene, Rolled)
        units = "; ".join(
            f"{each.name} ({each.state})" for each in account.ships if each.in_fight and each.state != state.IN_PLAY
        )
        top = [[], *list_lines(scene, width), *(wrap(f"In play: {units}.", width, "dim")[:2] if units else [])]
        names = {each.id: each.name for each in account.ships}
        told = [told_of(who, done, names[done.shot.target] if done.shot else "") for who, done in scene.done]
        rows = [[(" ", ""), *line] for line in tabled(told, width - 1)] or [text(" No dice yet.", "dim")]
        return [*top, rule(width, "This impulse"), *rows[-max(1, height - len(top) - 1) :]]

    def notices(self) -> list[str]:
        return [] if self.game.over else self.screen.shortages()

    def card(self, width: int) -> list[Line]:
        if not self.group:
            return []
        unit = self.game.units[self.group.ships[0]]
        kill = f"{unit.certain_kill} damage" if unit.certain_kill is not None and unit.in_play else ""
        facts = [
            ("Player", unit.player),
            *figures(unit),
            ("Both know", unit.public),
            ("Certain kill", kill),
            ("Notes", unit.notes),
        ]
        lines = [line for label, value in facts if value for line in wrap(f"{label}: {value}", width, hang=2)]
        return [text(f" {unit.name}", "title"), *lines]

    def recap(self, width: int) -> list[Line]:
        return [*list_lines(rolled(self.game), width), *self._table(width, len(self.roster) + 1)[1:]]


def _about(unit: Unit) -> Line:
    if not unit.in_play:
        return text(unit.status.upper(), "bad")
    secret = unit.really and (unit.really,) != unit.known
    return joined(
        [
            text(spelled(unit.weapons).replace("phaser-", "ph-")) if unit.weapons else [],
            [("known: ", "dim"), (described(unit.known).removeprefix("a ").removeprefix("an "), "")]
            if unit.known
            else [],
            [("really: ", "dim"), (unit.really.removesuffix(" drone"), "gm")] if secret else [],
            text(f"{unit.damage} damage", "warn") if unit.damage else [],
            text("EW", "warn") if unit.ew else [],
        ],
        " · ",
    )


def list_lines(scene: Rolled, width: int) -> list[Line]:
    """A line for each player."""
    name = min(12, max(width_of(text(each.holder)) for each in scene.lists))
    practice = " practice" * any(each.practice for each in scene.lists)
    room = (width - name - len(practice) - 5) // 2
    lines: list[Line] = []
    for holder, same in groupby(scene.lists, lambda each: each.holder):
        theirs = list(same)
        strips = [strip(each.die, each.used, each.left, room - 2) for each in theirs]
        cells = columns([text(holder, "player bold"), *strips, []][:3], [name + 1, room, room])
        lines.append([(" ", ""), *cells, (practice.strip() * theirs[0].practice, "warn")])
    return lines


VIEW = TournamentView
