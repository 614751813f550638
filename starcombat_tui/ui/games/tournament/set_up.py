"""The tournament's new-game screen: the players, their lists and their units."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from starcombat_tui.engine.list_commands import PRACTICE
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.tournament.charts import Charts
from starcombat_tui.rules.tournament.doubts import SHUTTLE_SIZE
from starcombat_tui.rules.tournament.weapons import read_weapons
from starcombat_tui.session import Session
from starcombat_tui.ui.dice_lists.choosing import NEW
from starcombat_tui.ui.games.tournament import set_up_forms as forms
from starcombat_tui.ui.games.tournament.arms import arms, dice_lines
from starcombat_tui.ui.games.tournament.pairing import Pairing
from starcombat_tui.ui.games.tournament.unit_form import UnitPage
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.form_parts import Values
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, block, columns, joined, rule, text
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.set_up.base import SetUpPage
from starcombat_tui.ui.set_up.draft import Draft
from starcombat_tui.ui.set_up.forms import replace_all

HELP = (
    "Give each player the units that they will fire with. Drones and shuttles can be added in play.\n\nEach player "
    "needs dice lists. Left as they are, new ones are made when the game starts, and the first report has their "
    "fingerprint. To use lists that you were sent, or to take over a game, pick the player and press e."
)
LINE, GAME = "With a line picked", "The game"


class TournamentSetUp(SetUpPage[Pairing]):
    cursor: ListCursor[tuple[Values, Values | None]]
    # fmt: off
    registry = Registry([
        Action("up", ("up",), "The line above", lambda page: page.cursor.move(-1), "pick", group=LINE),
        Action("down", ("down", "tab"), "The line below", lambda page: page.cursor.move(1), "pick", group=LINE),
        Action("unit", ("a",), "Add a unit for this player", lambda page: page.add_unit(True), "add unit", group=LINE),
        Action("target", ("t",), "Add a drone or another target", lambda page: page.add_unit(False), "add target",
               group=LINE),
        Action("edit", ("e",), "Change the unit, or the player's name and list", lambda page: page.edit(),
               lambda page: "edit" if page.picked[1] is not None else "name and list", group=LINE),
        Action("remove", ("X",), "Remove it", lambda page: page.remove(), "remove", group=LINE),
        Action("start", ("enter",), "Start the game", lambda page: page.start(), lambda page: page.start_word,
               group=GAME),
        Action("player", ("p",), "Add a player", lambda page: page.add_player(), "add player", group=GAME),
        Action("settings", ("o",), "The game's name, turn, impulse and charts", lambda page: page.settings(),
               "settings", group=GAME),
        Action("save", ("S",), "Save it as a scenario file", lambda page: page.save(), "save", group=GAME),
        Action("close", ("escape",), "Go back", lambda page: page.escape(), "back", group=GAME),
        help_key("A new game", HELP, GAME),
    ])
    # fmt: on

    def __init__(self, pages: Pages, play: Callable[[Session], None], draft: Draft) -> None:
        super().__init__(pages, play, Pairing(draft.scenario), draft)
        self.cursor = ListCursor(lambda: self.rows)

    @property
    def rows(self) -> list[tuple[Values, Values | None]]:
        """Each player, and then each of their units."""
        return [(player, unit) for player in self.line_up.players for unit in (None, *player["units"])]

    @property
    def picked(self) -> tuple[Values, Values | None]:
        return self.cursor.picked

    def _point_at(self, entry: Values) -> None:
        self.cursor.point_at(lambda row: any(each is entry for each in row))

    def add_unit(self, armed: bool) -> None:
        self._unit_form({} if armed else {"known": "drone"}, armed)

    def _unit_form(self, unit: Values, armed: bool) -> None:
        was = self.picked[0]

        def keep(player: Values, new: Values) -> None:
            replace_all(unit, new)
            if player is not was:
                was["units"] = [each for each in was["units"] if each is not unit]
            if not any(each is unit for each in player["units"]):
                player["units"].append(unit)
            self._point_at(unit)

        self.pages.push(UnitPage(self.pages, self.line_up, was, unit, armed, keep))

    def add_player(self) -> None:
        def keep(player: Values) -> None:
            self.line_up.players.append(player)
            self._point_at(player)

        self.pages.push(
            forms.player_form(self.pages, self.line_up, {"name": "", "units": [], "list": {"file": NEW}}, keep)
        )

    def edit(self) -> None:
        player, unit = self.picked
        if unit is None:
            self.pages.push(forms.player_form(self.pages, self.line_up, player, partial(replace_all, player)))
        else:
            self._unit_form(unit, "name" in unit)

    def remove(self) -> None:
        player, unit = self.picked
        if unit is not None:
            player["units"] = [each for each in player["units"] if each is not unit]
        elif player["units"] or len(self.line_up.players) == 1:
            raise Refusal("Remove their units first." if player["units"] else "A game needs a player.")
        else:
            self.line_up.players.remove(player)

    def settings(self) -> None:
        self.pages.push(forms.settings_form(self.pages, self.line_up))

    def escape(self) -> None:
        self.leave(empty=not any(player["units"] for player in self.line_up.players))

    def draw(self, width: int, height: int) -> list[Line]:
        options, widths = self.line_up.options, [18, 4, 4, 3, width - 37]
        where = f"turn {options.get('turn', 1)}, impulse {options.get('impulse', 1)}"
        charts = f"charts: {', '.join(options['charts'])}" if "charts" in options else "no weapon charts"
        heads = [text(head, "dim") for head in ("", "Size", "BPV", "No.", "Weapons, or what it is")]
        body: list[Line] = [[], [(f" {self.line_up.name}", "key"), (f"  {where} · {charts}", "dim")], []]
        body.append([("   ", ""), *columns(heads, widths)])
        sheets, unit = self.line_up.charts, self.picked[1] or {}
        dice = dice_lines(read_weapons(unit.get("weapons", "")), sheets, width, 3)[: height // 4]
        dice = [rule(width, f"Dice of {unit['name']}"), *dice] if dice else []
        room = height - 9 - len(dice)
        rows = self.cursor.rows(
            lambda row: _player(row[0]) if row[1] is None else columns(_unit(row[1], sheets), widths), width, room
        )
        body += [*block(rows, room), *dice]
        return self.framed(text("New game", "title"), body, width, height, text("Tournament", "dim"), (LINE, GAME))


def _player(player: Values) -> Line:
    keys = player["list"]
    words = {NEW: "new lists, made at the start", PRACTICE: "practice lists, which prove nothing"}
    facts = [
        words.get(keys["file"], f"lists from {Path(keys['file']).name}"),
        keys.get("name") and f"as {keys['name']}",
    ]
    facts += [f"{keys[key]} {die} used" for key, die in (("used_d6", "D6"), ("used_2d6", "2D6")) if key in keys]
    facts += [] if player["units"] else ["no units yet"]
    return [
        (player["name"], "player bold"),
        ("  " + " · ".join(filter(None, facts)), "warn" if keys["file"] == PRACTICE else "dim"),
    ]


def _unit(unit: Values, charts: list[Charts]) -> list[Line]:
    facts = [
        arms(read_weapons(unit.get("weapons", "")), charts),
        text("kind not marked", "warn")
        if unit.get("size") == SHUTTLE_SIZE and "weapons" in unit and "known" not in unit
        else [],
        *([(f"{key}: ", "dim"), (unit[key], role)] for key, role in (("known", ""), ("really", "gm")) if key in unit),
    ]
    figures = [text(str(unit.get(key, ""))) for key in ("size", "bpv", "number")]
    return [text(f"  {unit.get('name', 'A target')}", "bold"), *figures, joined(facts, " · ")]
