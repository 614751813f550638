"""The page of the players' display."""

from starcombat_tui.players.feed import Feed
from starcombat_tui.players.pictures import DiceTable, HexMap, Ranges, ZoneMap
from starcombat_tui.players.view import PlayersView
from starcombat_tui.ui.display.dice_table import draw_dice_table
from starcombat_tui.ui.display.hex_map import draw_hex_map
from starcombat_tui.ui.display.layout import around_picture, in_lanes
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.big_letters import big
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, text
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.maps import forces
from starcombat_tui.ui.maps.from_view import battlefield_of
from starcombat_tui.ui.maps.hex_camera import Lens
from starcombat_tui.ui.maps.zone_board import Look

HELP = (
    "This display follows the GM's fight as it is played, and changes nothing. It shows the players' ships in full, "
    "and other ships only as they look from outside."
)


class DisplayPage(Page):
    registry = Registry([Action("quit", ("q",), "Quit", Page.back, "quit"), help_key("Help", HELP)])

    def __init__(self, pages: Pages, feed: Feed) -> None:
        super().__init__(pages)
        self.feed = feed
        self._lens = Lens()

    def undo_hint(self) -> Line:
        return []

    def closed(self) -> None:
        self.feed.close()

    def tick(self) -> bool:
        return self.feed.look()

    def draw(self, width: int, height: int) -> list[Line]:
        if view := self.feed.view:
            title: Line = [(view.name, "title"), (f"  for {view.side}" if view.side else "", "player")]
            return self.framed(title, _body(view, self._lens, width, height - 2), width, height)
        logo = [text(f" {row}", "key") for row in big("starcombat")]
        waiting: list[Line] = [[], *logo, [], text(f" Waiting for {self.feed.waiting_for}.")]
        return self.framed(text("Starcombat", "title"), waiting, width, height)


def _body(view: PlayersView, lens: Lens, width: int, room: int) -> list[Line]:
    match view.picture:
        case Ranges() as ranges:
            return in_lanes(view, ranges, width, room)
        case HexMap() as hexes:
            usual = room * 3 // 4 if room < 30 else room * 2 // 3
            return around_picture(view, lambda high: draw_hex_map(hexes, view, lens, (width, high), usual), width, room)
        case ZoneMap() as zones:
            field = battlefield_of(zones, view.ships)
            return around_picture(view, lambda height: forces.draw(field, Look(), width, height), width, room)
        case DiceTable() as table:
            return around_picture(view, lambda height: draw_dice_table(table, width, height), width, room)
