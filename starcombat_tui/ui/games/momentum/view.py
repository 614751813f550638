"""A Momentum fight, ready to draw."""

from functools import cached_property

from starcombat_tui.rules.hexes.geometry import FACINGS
from starcombat_tui.rules.hexes.scene import MapScene
from starcombat_tui.rules.momentum import moving, scene
from starcombat_tui.rules.momentum.commands import spare_successes
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.state import Ship
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.ui.fight.page import FightScreens
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.hexes.screen import HexScreen
from starcombat_tui.ui.games.hexes.view import HexView
from starcombat_tui.ui.games.momentum import track
from starcombat_tui.ui.games.momentum.action import ActionScreen
from starcombat_tui.ui.games.momentum.keys import KEYS
from starcombat_tui.ui.games.momentum.screens import DriftScreen, PilotingScreen, SpeedScreen
from starcombat_tui.ui.games.roster.screen import OverScreen
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line, text, width_of, wrap
from starcombat_tui.ui.maps.hex_drawing import Overlay
from starcombat_tui.ui.sheets.card import sheet_card
from starcombat_tui.words import counted

SCREENS: dict[str, type[HexScreen[Fight]]] = {
    "piloting": PilotingScreen,
    "speed": SpeedScreen,
    "action": ActionScreen,
    "drift": DriftScreen,
}


class MomentumView(HexView[Fight]):
    heads = ("HP", "Range", "Drift")

    def __init__(self, play: Fight, cursor: Cursor) -> None:
        super().__init__(play, cursor)
        self.screen = OverScreen(play) if play.over else SCREENS[play.phase](play, cursor)

    @cached_property
    def map(self) -> MapScene:
        return scene.with_counters(self.fight)

    def segments(self) -> list[tuple[str, bool]]:
        action = f"Phase {self.fight.tick or 1}"
        return self.segments_of({"piloting": "Piloting", "speed": "Speed", "action": action, "drift": "Drift"})

    def usual_overlay(self, picked: Ship) -> Overlay:
        return Overlay(picked.id).drifting(picked.at, [end for end, _ in moving.drifts_to_come(self.fight, picked)])

    def cells(self, ship: Ship, picked: Ship, overlay: Overlay) -> list[Line]:
        seen = text("")
        if self.fight.opposed(picked, ship) and (ship.in_fight or ship.present):
            there = (overlay.ghost[0] if overlay.ghost else picked.at).to(ship.at)
            seen = [(f"{there.length:>2} ", "title"), (FACINGS[there.bearing] if there.length else "", "")]
        whole = ship.sheet.hit_points
        role = "" if ship.hit_points == whole else "warn" if 2 * ship.hit_points > whole else "bad"
        drift = ship.momentum.course.replace(" N", "N").replace(" S", "S")
        return [
            text(f"{ship.hit_points}/{whole}", role),
            seen,
            text(drift) if ship.active else text(ship.status, "dim"),
        ]

    @property
    def least_beneath(self) -> int:
        return len(track.hands(self.fight)) + 2

    def beneath(self, picked: Ship, width: int, height: int) -> list[Line]:
        turn = self.hex_screen and self.hex_screen.turn
        acting = (turn.ship, turn.crew) if turn and turn.crew else (picked.id, self.cursor.crew)
        tokens = {marker.ship: marker.token for marker in self.map.markers}
        in_hand = self._in_hand(picked, width)
        room = height - len(in_hand)
        return [*in_hand, *track.draw(self.fight, tokens, acting, width, room)] if room > 1 else []

    def _in_hand(self, ship: Ship, width: int) -> list[Line]:
        if ship.successes is None or not ship.active:
            return [[]]
        spent = [f"{each.fortune} Fortune" for each in ship.crew if each.fortune]
        spent += [f"{ship.braking} braking"] if ship.braking else []
        spent += [name for each in ship.crew for name in each.armed]
        spare = text(f" {counted(spare_successes(ship), 'success', 'successes')} to spend", "accent")
        line = spare + text(f"; {', '.join(spent)}" if spent else "", "good")
        return [line] if width_of(line) <= width else [spare, *wrap(", ".join(spent), width, "good")]

    def reminders(self) -> list[str]:
        astray = [ship for ship in self.fight.active if not self.fight.chart.holds(ship.at)]
        return [f"Off the map: {names(astray)} ({key_for('shift', 'O')} shifts everyone)"] if astray else []

    def card(self, width: int) -> list[Line]:
        ship: Ship | None = self.picked
        if ship is None:
            return []
        facts = [
            f"{ship.hit_points} of {ship.sheet.hit_points} hit points",
            f"on {ship.at}",
            f"momentum {ship.momentum.course}",
        ]
        facts += [ship.stance, f"dodge {ship.dodge}", f"spend {ship.spending}"]
        facts += [f"{owner.partition('/')[2]} used ×{times}" for owner, times in ship.used.items()]
        lines = wrap(f"{ship.name}: {', '.join(facts)}", width, "title") + sheet_card(ship.sheet, width)
        return lines + (wrap(ship.notes, width, "dim") if ship.notes else [])


FIGHT_SCREENS = FightScreens(MomentumView, KEYS, without=("none", "import", "sum"))
