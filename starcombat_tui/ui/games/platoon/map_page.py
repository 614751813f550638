"""Making and joining zones from the keyboard, in a fight or before it."""

from collections.abc import Callable
from functools import partial
from typing import Self

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.platoon.battlefield import Battlefield, battlefield
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.zones import HIGHEST_PASS
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.clicks import Top, clickable_area
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, block, rule, text, wrap
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.maps.zone_board import Board, Look
from starcombat_tui.ui.maps.zone_grid import Grid, pitch_of, square_of
from starcombat_tui.words import folded

SQUARE, MAP = "The square that you are on", "The map"
HELP = (
    "The arrows move over the squares of the map, and past its edges. A new zone is joined to those that touch its "
    "sides.\n\nFor anything between two zones, mark one with Space and go to the other. The map shows sight and range "
    "from the marked zone, or else from the one that you are on."
)


def _paired(page: "MapPage") -> bool:
    return bool(page.zone and page.marked and page.marked != page.zone)


def _on_zone(page: "MapPage") -> bool:
    return page.zone is not None


class MapPage(Page):
    # fmt: off
    registry = Registry([
        Action("new", ("n", "enter"), "Make a zone here", lambda page: page.make(), "new zone",
               lambda page: not page.zone, SQUARE),
        Action("mark", (" ",), "Mark the zone, or drop the mark", lambda page: page.mark(), "mark", _on_zone, SQUARE),
        Action("join", ("j",), "Join it to the marked zone, or part them", lambda page: page.join(),
               lambda page: "part" if _paired(page) and page.joined else "join", _paired, SQUARE),
        Action("pass", ("p",), "Raise the pass value of their border. After 9 comes 0", lambda page: page.harden(),
               "pass", _paired, SQUARE),
        Action("sight", ("s",), "Rule their sight blocked, then clear, then as the ground has it",
               lambda page: page.overrule(), "sight", _paired, SQUARE),
        Action("higher", ("+", "="), "Raise it", lambda page: page.lift(1), "altitude", _on_zone, SQUARE),
        Action("lower", ("-",), "Lower it", lambda page: page.lift(-1), "altitude", _on_zone, SQUARE),
        Action("aspect", ("a",), "Give it an aspect, or take one away", lambda page: page.describe(), "aspect",
               _on_zone, SQUARE),
        Action("remove", ("X",), "Take it off the map", lambda page: page.run("unzone", page.here), "remove",
               _on_zone, SQUARE),
        Action("left", ("left",), "The square to the left", lambda page: page.move(-1, 0), "move", group=MAP),
        Action("up", ("up",), "The square above", lambda page: page.move(0, -1), "move", group=MAP),
        Action("down", ("down",), "The square below", lambda page: page.move(0, 1), "move", group=MAP),
        Action("right", ("right",), "The square to the right", lambda page: page.move(1, 0), "move", group=MAP),
        Action("undo", ("u",), "Undo a step", lambda page: page.run("undo"), "undo", group=MAP),
        Action("close", ("escape", "q", "Z"), "Go back", Page.back, "back", group=MAP),
        help_key("The zones", HELP, MAP),
    ])
    # fmt: on

    def __init__(self, pages: Pages, scene: Callable[[], Battlefield], edit: Callable[..., str]) -> None:
        """`edit` takes a map command or `undo`, and returns what to tell the user."""
        super().__init__(pages)
        self.scene, self.edit = scene, edit
        self.pitch = pitch_of(scene().map)
        self.square = square_of(scene().map.zones[0].centre, self.pitch)
        self._marked: str | None = None

    @classmethod
    def of_fight(cls, page: FightControls[Fight]) -> Self:
        def edit(*words: str) -> str:
            page.run(*words)
            told, page.message = page.message[0] or page.session.latest[0].text, ("", "")
            return told

        return cls(page.pages, lambda: battlefield(page.session.play), edit)

    def _zone_at(self, square: tuple[int, int]) -> str | None:
        return next(
            (zone.name for zone in self.scene().map.zones if square_of(zone.centre, self.pitch) == square), None
        )

    @property
    def zone(self) -> str | None:
        return self._zone_at(self.square)

    @property
    def marked(self) -> str | None:
        return self._marked if self._marked in self.scene().map.named else None

    @property
    def here(self) -> str:
        if self.zone is None:
            raise Refusal("There is no zone here. n makes one.")
        return self.zone

    @property
    def pair(self) -> tuple[str, str]:
        if self.marked in (None, self.here):
            raise Refusal("Mark one zone with Space, and go to the other.")
        return self.marked or "", self.here

    def run(self, *words: str) -> None:
        self.say(self.edit(*words))

    def move(self, across: int, down: int) -> None:
        self.square = self.square[0] + across, self.square[1] + down

    def wheel(self, by: int) -> None:
        rows = [square_of(zone.centre, self.pitch)[1] for zone in self.scene().map.zones]
        if self.square[1] < max(rows) if by > 0 else self.square[1] > min(rows):
            self.move(0, by)

    def point(self, board: Board, page: Top, x: int, y: int) -> None:
        self.square = board.grid.square(board.cell_at(min(x, board.width - 1), y))

    def mark(self) -> None:
        self._marked = None if self.marked == self.here else self.here

    def make(self) -> None:
        if self.zone:
            raise Refusal(f"{self.zone} is here. Go to an empty square, or past the map's edge.")
        x, y = self.square
        beside = [
            zone for square in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if (zone := self._zone_at(square))
        ]
        centre = str(x * self.pitch), str(y * self.pitch)
        self.pages.push(
            Ask(self.pages, "A new zone", "Name it.", lambda name: self.edit("zone", name, *centre, *beside))
        )

    @property
    def joined(self) -> bool:
        one, other = self.pair
        return other in self.scene().map.borders[one]

    def join(self) -> None:
        self.run("part" if self.joined else "join", *self.pair)

    def harden(self) -> None:
        one, other = self.pair
        self.run("join", one, other, str((self.scene().map.borders[one].get(other, 0) + 1) % (HIGHEST_PASS + 1)))

    def overrule(self) -> None:
        ruled = self.scene().map.overruled.get(self.pair)
        self.run("sight", *self.pair, {None: "blocked", False: "clear", True: "auto"}[ruled])

    def lift(self, by: int) -> None:
        self.run("altitude", self.here, str(self.scene().map.named[self.here].altitude + by))

    def describe(self) -> None:
        zone = self.here
        aspects = self.scene().map.named[zone].aspects

        def toggle(name: str) -> str:
            return self.edit("unaspect" if folded(name) in map(folded, aspects) else "aspect", zone, name)

        question = "Name an aspect." + (f" To take one away, name it again: {'; '.join(aspects)}." if aspects else "")
        self.pages.push(Ask(self.pages, f"The aspects of {zone}", question, toggle))

    def draw(self, width: int, height: int) -> list[Line]:
        scene, zone, marked = self.scene(), self.zone, self.marked
        zone_map, viewer, room = scene.map, marked or zone, height - 7
        look = Look()
        if viewer:
            unseen = {each for each in zone_map.named if not zone_map.sees(viewer, each)}
            look = Look(aimed=marked, ranges=zone_map.ranges_from(viewer), unseen=unseen)
        board = Board(scene, look, width - 2, room, Grid(zone_map, self.pitch, self.square))
        about = ["An empty square."]
        if zone:
            borders = [f"{other} (pass {value})" if value else other for other, value in zone_map.borders[zone].items()]
            aspects = "".join(f", {aspect}" for aspect in zone_map.named[zone].aspects)
            about = [
                f"{zone}: altitude {zone_map.named[zone].altitude}{aspects}.",
                f"Next to {', '.join(borders) or 'nothing'}.",
            ]
        facts = wrap(" ".join([*about, *board.notes()]), width)[:2]
        picture = clickable_area(board.lines(), partial(self.point, board))
        body = [*block([[(" ", ""), *line] for line in picture], room), rule(width), *facts]
        aside = (
            text(f"sight and range from {viewer}" + (", which is marked" if marked else ""), "dim") if viewer else []
        )
        return self.framed(text(f"The zones of {zone_map.name}", "title"), body, width, height, aside, (SQUARE, MAP))
