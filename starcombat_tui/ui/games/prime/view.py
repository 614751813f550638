"""A dogfight, ready to draw."""

from contextlib import suppress
from functools import cached_property

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.scene import MapScene, map_scene
from starcombat_tui.rules.prime import plot, record_sheet
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.scene import moving_order
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.speeds import COLLISION_DICE, SPEEDS
from starcombat_tui.ui.fight.page import FightScreens
from starcombat_tui.ui.fight.view import Cursor, ShipGroup
from starcombat_tui.ui.games.d6.tactics import doing
from starcombat_tui.ui.games.hexes.screen import HexScreen
from starcombat_tui.ui.games.hexes.view import HexView
from starcombat_tui.ui.games.prime.declare import DeclareScreen, InitiativeScreen
from starcombat_tui.ui.games.prime.fire import FireScreen
from starcombat_tui.ui.games.prime.keys import KEYS
from starcombat_tui.ui.games.prime.move import MoveScreen, flying
from starcombat_tui.ui.games.prime.placing import check_placing
from starcombat_tui.ui.games.prime.record import record, table
from starcombat_tui.ui.games.prime.round_end import RoundEndScreen
from starcombat_tui.ui.games.roster.screen import OverScreen
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line, joined, rule, text, wrap
from starcombat_tui.ui.maps.hex_drawing import Overlay

SCREENS: dict[str, type[HexScreen[Fight]]] = {
    "initiative": InitiativeScreen,
    "declare": DeclareScreen,
    "move": MoveScreen,
    "fire": FireScreen,
    "end": RoundEndScreen,
}
_SHORT = {"cautious": "cau", "cruising": "cru", "fast": "fast", "all-out": "ALL"}


class PrimeView(HexView[Fight]):
    heads = ("Spd", "Range", "State")

    def __init__(self, play: Fight, cursor: Cursor) -> None:
        super().__init__(play, cursor)
        self.screen = OverScreen(play) if play.over else SCREENS[play.phase](play, cursor)
        if self.phase == "declare" and cursor.outlook.get("declaring") != play.round and play.active:
            # Each round's declarations start with the first of the players' ships.
            cursor.outlook["declaring"] = play.round
            cursor.ship, cursor.crew, cursor.row = min(play.active, key=lambda ship: not ship.player).id, None, None

    @cached_property
    def map(self) -> MapScene:
        return map_scene(self.fight)

    @cached_property
    def order(self) -> dict[str, int]:
        """Of moving, and once that is done, of firing."""
        order = moving_order(self.fight)
        is_moving = self.phase in ("declare", "move")
        return order if is_moving else {ship: len(order) + 1 - place for ship, place in order.items()}

    @cached_property
    def groups(self) -> list[ShipGroup]:
        """While ships take turns, in the order that they take them."""
        order = self.order if self.phase in ("move", "fire") else {}
        return sorted(super().groups, key=lambda group: order.get(group.ships[0], len(order) + 1))

    def turn_mark(self, ship: Ship) -> Line:
        if ship.id not in self.order:
            return []
        is_done = ship.sortie.moved if self.phase == "move" else self.phase == "fire" and _has_fired(ship)
        return [(str(self.order[ship.id]), "dim" if is_done else "key"), ("✓" if is_done else " ", "good")]

    def segments(self) -> list[tuple[str, bool]]:
        return self.segments_of({"initiative": "Initiative", "declare": "Declare", "move": "Move", "fire": "Fire"})

    def usual_overlay(self, picked: Ship) -> Overlay:
        with suppress(Refusal):
            # A path stays in view while it waits for its roll, or for the ship's turn.
            if picked.active and picked.sortie.plot and self.fight.state.mapped:
                return flying(picked, plot.flight_of(self.fight, picked, picked.sortie.plot))
        return Overlay(picked.id, (picked.at, picked.facing) if picked.in_fight else None, ahead=picked.sortie.trail)

    def cells(self, ship: Ship, picked: Ship, overlay: Overlay) -> list[Line]:
        fight, seen = self.fight, text("")
        if fight.opposed(picked, ship) and (ship.in_fight or ship.present) and picked.in_fight:
            distance, arc, _ = fight.sighting(picked, ship)
            if overlay.arcs and fight.state.mapped:
                there = overlay.arcs[0].to(ship.at)
                distance, arc = there.length, there.quarter(overlay.arcs[1])
            seen = [(f"{distance:>2} ", "title"), (arc, "good" if arc == "front" else "")]
        speed = ship.speed if not fight.state.mapped else _SHORT[ship.speed]
        return [text(speed if ship.in_fight else "", "dim" if ship.sortie.moved else ""), seen, _state(ship)]

    def beneath(self, picked: Ship, width: int, height: int) -> list[Line]:
        """As much of the record sheet as there is room for, starting with what a GM forgets."""
        if height < 2 or not picked.in_fight:
            return []
        loads = [
            f"{each.name} −{lost}D"
            for each in picked.crew
            if (lost := max(0, each.count - 1) + each.shaken + each.wounds)
        ]
        guarded = [f"shields {dice}D {arc}" for arc, dice in (picked.sortie.angles or {}).items()]
        guarded += [] if picked.sortie.evasion is None else [f"evading {picked.sortie.evasion}"]
        facts = [*picked.troubles, *(loads + guarded if self.phase not in ("initiative", "over") else [])]
        lines = [rule(width, picked.name), *(wrap(", ".join(facts), width, "warn") if facts else [])]
        rows = [row[:3] for row in record_sheet.speed_table(picked, self.fight.chart.base)]
        speeds = table(rows, width, SPEEDS.index(picked.speed) + 1)
        # With more room than this, the whole sheet follows.
        return lines + speeds if len(speeds) <= height - len(lines) <= 2 * len(speeds) else lines if facts else []

    def reminders(self) -> list[str]:
        doomed = [(ship, ship.doom) for ship in self.fight.active if ship.doom]
        why = doing(self.fight, self.picked) if self.picked and self.phase in ("initiative", "declare") else ""
        key = key_for("crash", "C")
        crashes = [
            f"{ship.name} met the obstacle on {rock}: {key} crashes it, for {COLLISION_DICE[ship.speed]}D"
            for ship in self.fight.active
            if (rock := ship.sortie.obstacle)
        ]
        dooms = [
            f"{ship.name} {doom.fate} after round {doom.round}" + (" (:shutdown)" if doom.fate == "explodes" else "")
            for ship, doom in doomed
        ]
        return crashes + [why] * bool(why) + dooms

    def card(self, width: int) -> list[Line]:
        ship, fight = self.picked, self.fight
        if ship is None:
            return []
        lines = record(ship, width, fight.chart.base, fight.state.all_out_always_two, SPEEDS.index(ship.speed) + 1)
        notes = [each for each in (ship.notes, ship.sheet.notes) if each]
        return lines + [line for each in notes for line in wrap(each, width, "dim")]


def _has_fired(ship: Ship) -> bool:
    return all(each.fired >= each.declared for each in ship.crew)


def _state(ship: Ship) -> Line:
    if not ship.active:
        return text(
            {"dead in space": "dead", "destroyed": "wreck"}.get(ship.status, ship.status),
            "gm" if ship.in_fight else "dim",
        )
    words = [
        (ship.controls_dead and "ADRIFT", "bad"),
        (ship.spinning and "SPIN", "bad"),
        (ship.damage in ("heavy", "severe") and ship.damage.upper(), "bad"),
        (any("full evade" in each.tasks for each in ship.crew) and "evade", "good"),
        (ship.held and "held", "warn"),
        (ship.ionized and f"ion {ship.ionized}", "warn"),
        (ship.damage == "light" and "light", "warn"),
    ]
    return joined((text(word, role) for word, role in words if isinstance(word, str)), " ")


FIGHT_SCREENS = FightScreens(PrimeView, KEYS, instead=check_placing)
