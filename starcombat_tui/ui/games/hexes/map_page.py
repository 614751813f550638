"""The whole map, with a cursor: look around, measure, and place ships and terrain."""

from typing import Any

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.chart import LEVELS
from starcombat_tui.rules.hexes.fight import AnyHexFight
from starcombat_tui.rules.hexes.geometry import FACINGS, Hex, read_hex
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.games.hexes.view import HexView
from starcombat_tui.ui.kit.actions import DIGITS, Action, Registry
from starcombat_tui.ui.kit.clicks import Top, clickable_area
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, joined, text, wrap
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.maps.hex_camera import ZOOMS, Camera, centred
from starcombat_tui.ui.maps.hex_drawing import ARROWS, LEGEND, Overlay, draw_map
from starcombat_tui.words import counted, listed

HELP = (
    "Move the cursor with the arrows or a click, or type a hex's four digits. Enter puts the picked ship there, "
    "facing as the cursor does. "
    "A ship is shown by its side's letter, its own number or letter, and an arrow; a digit or a + means "
    f"that several share the place. Its front and back arcs are shaded, and all four are named.\n\n{LEGEND}"
)
PLACING, LOOKING = "Placing", "Keys"
_MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def nudged(place: Hex, arrow: str, hexes: int = 1) -> Hex:
    """Sideways it keeps to the row, and so zigzags."""
    across, down = _MOVES[arrow]
    return Hex.at(place.q + across * hexes, place.row + down * hexes)


class MapPage(Page):
    # fmt: off
    registry = Registry([
        Action("place", ("enter",), "Put the picked ship on this hex", lambda page: page.put_ship(), "put it here",
               group=PLACING),
        Action("turn-left", ("[",), "Turn the cursor left", lambda page: page.turn(-1), "turn", group=PLACING),
        Action("turn-right", ("]",), "Turn the cursor right", lambda page: page.turn(1), "turn", group=PLACING),
        Action("next", ("tab",), "Pick the next ship", lambda page: page.pick(1), "next ship", group=PLACING),
        Action("previous", ("shift+tab",), "Pick the ship before", lambda page: page.pick(-1), group=PLACING),
        Action("terrain", ("t",), "Make its terrain one worse", lambda page: page.roughen(), "terrain", group=PLACING),
        Action("obstacle", ("x",), "Put or clear an obstacle", lambda page: page.block(), "obstacle", group=PLACING),
        *(Action["MapPage"](arrow, (arrow,), f"Move the cursor {arrow}", lambda page: page.move(), "move")
          for arrow in _MOVES),
        Action("go", DIGITS, "Go to a hex by its number", lambda page: page.type_digit(), "go to"),
        Action("zoom", ("z",), "Zoom out", lambda page: page.zoom(1), "zoom"),
        Action("zoom-in", ("Z",), "Zoom in", lambda page: page.zoom(-1), "zoom"),
        Action("undo", ("u",), "Undo a step", lambda page: page.run("undo"), "undo", pinned=True),
        Action("close", ("escape", "q", "o"), "Close", Page.back, "close", pinned=True),
        help_key("The map", HELP),
    ])
    # fmt: on

    def __init__(self, fight: FightControls[AnyHexFight]) -> None:
        super().__init__(fight.pages)
        fight.session.play.require_map()
        self.fight = fight
        self.level, self.typed = 0, ""
        self.camera: Camera | None = None
        self.at, self.facing = self.view.fight.chart.middle, 0
        self.pick(0)

    @property
    def view(self) -> HexView[Any]:
        assert isinstance(self.fight.view, HexView)
        return self.fight.view

    def press(self, key: str) -> None:
        self.typed = self.typed if key in DIGITS else ""
        super().press(key)

    def run(self, *words: str) -> None:
        self.fight.run(*words)
        self.say(self.fight.message[0] or " ".join(entry.text for entry in self.fight.session.latest[-1:]))

    def pick(self, by: int) -> None:
        self.fight.point_at(None)
        self.fight.move(by)
        if ship := self.view.picked:
            self.at, self.facing, self.camera = ship.at, ship.facing, None

    def move(self) -> None:
        zoom = ZOOMS[self.level]
        self.at = nudged(self.at, self.key, max(1, int(1 / (zoom.down if self.key in ("up", "down") else zoom.across))))

    def wheel(self, by: int) -> None:
        place = nudged(self.at, "down", by * max(1, int(1 / ZOOMS[self.level].down)))
        chart = self.view.fight.chart
        if chart.holds(place) or not chart.holds(self.at):
            self.at, self.typed = place, ""

    def point(self, page: Top, x: int, y: int) -> None:
        ships = [marker.at for marker in self.view.map.markers]
        if self.camera and (place := self.camera.hex_at(x, y, ships)) is not None:
            self.at, self.typed = place, ""

    def type_digit(self) -> None:
        self.typed += self.key
        if len(self.typed) == 4:
            self.at, self.typed = read_hex(self.typed), ""

    def turn(self, rights: int) -> None:
        self.facing = (self.facing + rights) % 6

    def zoom(self, by: int) -> None:
        self.level, self.camera = max(0, min(len(ZOOMS) - 1, self.level + by)), None

    def put_ship(self) -> None:
        place = self.view.place
        self.run("place", self.fight.subject(), str(self.at), FACINGS[self.facing])
        if self.fight.due or self.fight.next_page:
            self.back()
        elif self.view.place != place:
            self.pick(0)

    def _mark(self, terrain: str) -> None:
        if not self.view.fight.chart.holds(self.at):
            raise Refusal(f"{self.at} is off the map.")
        self.run("terrain", terrain, str(self.at))

    def roughen(self) -> None:
        chart = self.view.fight.chart
        level = chart.level(self.at) % len(LEVELS) + 1
        self._mark("clear" if level == chart.base else LEVELS[level - 1])

    def block(self) -> None:
        self._mark("clear" if self.view.fight.chart.blocked(self.at) else "obstacle")

    def _facts(self) -> Line:
        fight, ship = self.view.fight, self.view.picked
        chart = fight.chart
        ground = "obstacle" if chart.blocked(self.at) else LEVELS[chart.level(self.at) - 1]
        facts = [
            text(f" {self.typed.ljust(4, '_') if self.typed else self.at} {FACINGS[self.facing]}", "key"),
            text(ground if chart.holds(self.at) else "off the map"),
        ]
        if ship and (there := ship.at.to(self.at)).length:
            facts.append(
                text(f"{counted(there.length, 'hex', 'hexes')} to the {there.quarter(ship.facing)} of {ship.name}")
            )
        if here := [each.name for each in fight.roster if each.at == self.at and (each.in_fight or each.present)]:
            facts.append(text(listed(here, most=5), "title"))
        return joined(facts, " · ")

    def draw(self, width: int, height: int) -> list[Line]:
        room, view = height - 4, self.view
        if self.camera is None or (self.camera.width, self.camera.height) != (width, room):
            self.camera = centred(self.level, [self.at], width, room)
        self.camera = self.camera.panned_to(self.at)
        overlay = view.usual_overlay(view.picked) if view.picked else Overlay()
        picture = draw_map(view.map, self.camera, overlay._replace(ghost=(self.at, ARROWS[self.facing])))
        message = wrap(self.message[0], width, self.message[1])[0]
        title: Line = [("The map", "title"), (f"   picked: {view.picked.name}" if view.picked else "", "")]
        keys = self.key_bars(width, (PLACING, LOOKING))
        return [
            self.title_bar(title, width),
            *clickable_area(picture, self.point),
            message if self.message[0] else self._facts(),
            *keys,
        ]
