"""A fight on hexes, ready to draw: the map with the ships beside it, and the segment's panel below."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from functools import cached_property, partial
from typing import Any, ClassVar, NamedTuple

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.scene import MapScene
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.view import Panel
from starcombat_tui.ui.games.hexes.screen import H, HexScreen
from starcombat_tui.ui.games.roster.screen import name_role
from starcombat_tui.ui.games.roster.view import BattleView
from starcombat_tui.ui.kit.clicks import Top, clickable, clickable_area
from starcombat_tui.ui.kit.lines import (
    Line,
    aligned,
    columns,
    fit,
    rule,
    shared,
    side_by_side,
    squeezed,
    text,
    tinted,
    width_of,
    window,
)
from starcombat_tui.ui.maps.hex_camera import Camera, Lens
from starcombat_tui.ui.maps.hex_drawing import Overlay, draw_map, role_of
from starcombat_tui.words import counted

_LIST_WIDTH = 34
_ROOM_FOR_A_CARD = 8
_USUAL_PANEL = 6


class Proposal(NamedTuple):
    """A move that the GM is being asked about. It takes the place of the segment's own."""

    overlay: Overlay
    panel: Panel


class HexView(BattleView[H]):
    sidebar = False
    heads: ClassVar[Sequence[str]]
    """Of the list's columns after the name."""
    proposal: Proposal | None = None

    @cached_property
    @abstractmethod
    def map(self) -> MapScene: ...

    @abstractmethod
    def cells(self, ship: Any, picked: Any, overlay: Overlay) -> list[Line]:
        """A ship's columns in the list, as seen from the one that is picked, wherever the overlay puts that."""

    @abstractmethod
    def usual_overlay(self, picked: Any) -> Overlay: ...

    @abstractmethod
    def beneath(self, picked: Any, width: int, height: int) -> list[Line]:
        """What goes under the list."""

    def turn_mark(self, ship: Any) -> Line:
        """Its place in the order of play, in a game that has one. It goes before the name."""
        return []

    @property
    def hex_screen(self) -> HexScreen[H] | None:
        return self.screen if isinstance(self.screen, HexScreen) else None

    @property
    def place(self) -> Hashable:
        return self.hex_screen.place if self.hex_screen else "over"

    @property
    def picked(self) -> Any:
        return self.fight.ships.get(self.cursor.ship)

    def shared_draft(self) -> str:
        screen = self.hex_screen
        if screen and screen.turn and self.cursor.draft is not None and self.fight.is_players(screen.turn.ship):
            return screen.drafted()
        return ""

    def overlay(self) -> Overlay:
        if self.proposal:
            return self.proposal.overlay
        screen = self.hex_screen
        own = screen.overlay() if screen and screen.steering else None
        return own or (self.usual_overlay(self.picked) if self.picked else Overlay())

    def body(self, panel: Panel, width: int, height: int) -> list[Line]:
        below = (self.hex_screen.height if self.hex_screen else 7) * (height + 18) // 36
        panel = self.proposal.panel if self.proposal else panel
        overlay, above = self.overlay(), height - below
        if not self.fight.state.mapped:
            ships = self._list(overlay, width, min(above - 3, len(self.groups) + 1))
            return [*ships, *panel(width, height - len(ships))]
        across = min(max(_LIST_WIDTH, min(56, width // 3)), width - 30)
        room = width - across - 1
        ships = self._list(overlay, across, min(above, max(above // 2, above - self.least_beneath)))
        ships += self.beneath(self.picked, across, above - len(ships)) if self.picked else []
        if above - len(ships) > _ROOM_FOR_A_CARD:
            ships += [rule(across), *self.card(across)]
        # The panels differ in height, and the scale must not.
        usual = room, height - _USUAL_PANEL * (height + 18) // 36
        self.lens.fit(self.map, self.fight.round, usual, is_starting=self.segments()[0][1])
        camera = self._camera(overlay, room, above)
        picture = clickable_area(draw_map(self.map, camera, overlay), partial(self._point, camera))
        return [*side_by_side(picture, room, ships), *panel(width, below)]

    def _point(self, camera: Camera, page: Top, x: int, y: int) -> None:
        """A click picks a ship, or the next of those that share the place. On an empty hex it measures."""
        markers = self.map.markers
        if (place := camera.hex_at(x, y, [each.at for each in markers])) is None:
            return
        if here := [each.ship for each in markers if camera.spot(each.at) == camera.spot(place)]:
            self._pick(here[(here.index(self.cursor.ship) + 1) % len(here) if self.cursor.ship in here else 0], page)
        elif self.fight.chart.holds(place) and (ship := self.picked):
            there = ship.at.to(place)
            away = counted(there.length, "hex", "hexes")
            page.say(f"{place} is {away} to the {there.quarter(ship.facing)} of {ship.name}.")

    def _pick(self, ship: str, page: Top) -> None:
        if not isinstance(page, FightControls) or not any(ship in group.ships for group in self.groups):
            return
        if page.typed:
            raise Refusal(f"Enter takes {page.typed}, and Esc drops it.")
        page.point_at(None)
        turn = self.hex_screen and self.hex_screen.turn
        steers = turn if turn and turn.ship == ship else None
        self.cursor.ship, self.cursor.crew = ship, steers.crew if steers else None
        # As with Tab, the arrows go to the list of ships, or back to the ship whose turn it is.
        self.cursor.outlook["browsing"] = self.place if turn and not steers else None

    @property
    def least_beneath(self) -> int:
        return 0

    @property
    def lens(self) -> Lens:
        lens: Lens = self.cursor.outlook.setdefault("lens", Lens())
        return lens

    def _camera(self, overlay: Overlay, width: int, height: int) -> Camera:
        """It follows the ship that is picked, and has all the others in view if it can, or else its enemy."""
        picked, screen = self.fight.ships.get(overlay.picked or ""), self.hex_screen
        needed = [picked.at if picked else self.fight.chart.middle, *overlay.path]
        needed += [overlay.ghost[0]] if overlay.ghost else []
        quarry = picked and picked.in_fight and self.fight.quarry(picked)
        near = (screen and screen.concerns()) or ([quarry.at] if quarry else [])
        ahead = [place for place, _ in overlay.stops] or overlay.ahead[-1:]
        everyone = [marker.at for marker in self.map.markers if marker.active]
        wishes = [[*everyone, *near, *ahead], [*near, *ahead], ahead if overlay.ghost else [*everyone, *near], near]
        return self.lens.follow(needed, filter(None, wishes), width, height)

    def _list(self, overlay: Overlay, width: int, height: int) -> list[Line]:
        fight, groups = self.fight, self.groups
        tokens = {marker.ship: marker for marker in self.map.markers} if fight.state.mapped else {}
        place = next((number for number, group in enumerate(groups) if self.cursor.ship in group.ships), 0)
        shown = window(len(groups), place, height - 1)
        ships = [fight.ships[groups[number].ships[0]] for number in shown]
        rows = [self.cells(ship, self.picked or ship, overlay) for ship in ships]
        more = (
            f" ↓{len(groups) - shown.stop}" if shown.stop < len(groups) else f" ↑{shown.start}" if shown.start else ""
        )
        marks = [self.turn_mark(ship) for ship in ships]
        lead = max(map(width_of, marks), default=0)
        heads = [[("Ship", "dim"), (more, "accent")], *(text(head, "dim") for head in self.heads)]
        # A last column with nothing in it leaves its room to the names.
        heads[-1] = heads[-1] if any(width_of(row[-1]) for row in rows) else []
        table = [heads, *([text(ship.name), *row] for ship, row in zip(ships, rows, strict=True))]
        natural = [max(map(width_of, column)) for column in zip(*table, strict=True)]
        room = width - 4 - lead - len(natural) + 1 - sum(natural[1:-1])
        name, state = shared(room, [natural[0] + 1, natural[-1]])
        widths = [name, *natural[1:-1], max(state, room - name)]
        lines: list[Line] = [_unpadded([(f" {'#' * bool(lead):<{lead + 3}}", "dim"), *columns(heads, widths)])]
        for ship, row, mark in zip(ships, rows, marks, strict=True):
            marker, here = tokens.get(ship.id), ship.id == self.cursor.ship
            token = (f"{marker.token} ", role_of(marker)) if marker else ("   ", "")
            line = [
                ("▸" if here else " ", "key"),
                *fit(mark, lead),
                token,
                *columns([text(squeezed(ship.name, name), name_role(ship)), *row], widths),
            ]
            line = tinted(fit(_unpadded(line), width), "cursor") if here else _unpadded(line)
            lines.append(clickable(line, partial(self._pick, ship.id)))
        return lines

    def recap(self, width: int) -> list[Line]:
        rows = []
        for group in self.groups:
            ship = self.fight.ships[group.ships[0]]
            place = text(ship.position if self.fight.state.mapped and ship.in_fight else "", "dim")
            own = self.cells(ship, ship, Overlay())
            rows.append([text(ship.name, name_role(ship)), text(ship.side, "dim"), place, own[0], own[-1]])
        return aligned(rows, width)


def _unpadded(line: Line) -> Line:
    """The space after the last column would be cut with an ellipsis."""
    while line and not line[-1][0].strip():
        line = line[:-1]
    return line
