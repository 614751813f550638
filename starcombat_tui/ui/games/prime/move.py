"""The Move screen: the path that is being plotted, what is left of the move, and the roll that it will need."""

from collections.abc import Iterator
from contextlib import suppress

from starcombat_tui.engine.prompts import Turn
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.chart import LEVELS
from starcombat_tui.rules.prime import plot
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.plot import AWAY, Flight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.ui.fight.rows import Row
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.hexes.screen import HexScreen
from starcombat_tui.ui.games.prime.rows import prime_row
from starcombat_tui.ui.kit.lines import Line, joined, text
from starcombat_tui.ui.maps.hex_drawing import ARROWS, Overlay
from starcombat_tui.words import counted, percent

_STEPS = {"up": "F", "left": "L", "right": "R"}


def flying(ship: Ship, flight: Flight) -> Overlay:
    return Overlay(ship.id, (flight.end, flight.facing), flight.trail, (flight.end, ARROWS[flight.facing]))


class MoveScreen(HexScreen[Fight]):
    height = 5
    rule = (
        "Ships move from the lowest initiative up, into the hex that they face, and at least half of their speed's "
        "hexes. The Turn Number is how many 60° turns are free. Each extra turn adds 1 to a piloting roll, which is "
        "also needed at all-out speed and in difficult terrain. Missed by 1, the pilot is −1D; by 2, half the move and "
        "−3D; by 3, a spin; by more, perhaps a collision.\n\nEnter takes the path that is shown. ↑ flies forward, ← "
        "and → turn, ↓ takes back a step, and a digit flies that many hexes. With miniatures on a mat, just place the "
        "ship on its new hex: you are shown the turns that takes, and offered any roll. "
        "With no map, ↑ and ↓ set the hexes, and ← and → the extra turns."
    )

    def title(self) -> str:
        return "Move" if self.turn is None else f"Move: {self.ship.name}, {self.ship.speed}"

    def rows(self) -> Iterator[Row]:
        rolls = [] if self.turn and self.steering else self.rolls.values()
        return (prime_row(self.fight, roll) for roll in rolls)

    @property
    def ship(self) -> Ship:
        assert self.turn
        return self.fight.ships[self.turn.ship]

    @property
    def steps(self) -> str:
        """On a map: the draft while it is legal, or else the suggestion."""
        assert self.turn
        if self.cursor.draft is not None:
            with suppress(Refusal):
                plot.walked(self.fight, self.ship, self.cursor.draft)
                return str(self.cursor.draft)
        self.cursor.draft = None
        return "" if self.turn.default.startswith((AWAY, "to")) else plot.read_steps(self.turn.default)

    @property
    def flight(self) -> Flight:
        assert self.turn
        fight, default = self.fight, self.turn.default
        if fight.state.mapped and (self.cursor.draft is not None or not default.startswith("to")):
            return plot.walked(fight, self.ship, self.steps)
        with suppress(Refusal):
            return plot.flight_of(fight, self.ship, self.cursor.draft or default)
        self.cursor.draft = None
        return plot.flight_of(fight, self.ship, "" if default == AWAY else default)

    def drafted(self) -> str:
        assert self.turn
        if self.cursor.draft is None:
            return self.turn.default
        return plot.spelled(self.steps) if self.fight.state.mapped else str(self.cursor.draft)

    def enter_hint(self, turn: Turn) -> str:
        return "let it get away" if self.drafted() == AWAY else "fly it"

    def steer(self, key: str) -> None:
        if not self.fight.state.mapped:
            flight = self.flight
            hexes = flight.hexes + {"up": 1, "down": -1}.get(key, 0)
            turns = flight.extra_turns + {"right": 1, "left": -1}.get(key, 0)
            self._set_figures(flight._replace(hexes=max(0, hexes), extra_turns=max(0, turns)))
        elif key in ("down", "backspace"):
            self.cursor.draft = self.steps[:-1]
        else:
            steps, step = "" if self.cursor.draft is None else self.steps, _STEPS.get(key) or "F" * (int(key) or 10)
            # A turn the other way takes the last one back.
            steps = steps[:-1] if steps[-1:] + step in ("LR", "RL") else steps + step
            plot.walked(self.fight, self.ship, steps)
            self.cursor.draft = steps

    def roughen(self, key: str) -> None:
        self._set_figures(self.flight._replace(terrain=self.flight.terrain % len(LEVELS) + 1))

    def _set_figures(self, flight: Flight) -> None:
        draft = f"{flight.hexes} +{flight.extra_turns} {LEVELS[flight.terrain - 1]}"
        plot.flight_of(self.fight, self.ship, draft)
        self.cursor.draft = draft

    def start_over(self, key: str) -> None:
        self.cursor.draft = None

    def overlay(self) -> Overlay:
        return flying(self.ship, self.flight)

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        if self.turn is None:
            return [] if self.rolls else [text("   Every ship has moved.", "dim")]
        if not self.steering and self.rolls:
            return []
        if self.drafted() == AWAY:
            return [text(f"   {self.ship.name} is fleeing and out of reach. Let it get away, or plot a path.")]
        ship, flight = self.ship, self.flight
        lines = [self._path(flight)] if self.fight.state.mapped else []
        return [
            [("   ", ""), *line] for line in [*lines, _allowance(self.fight, ship, flight), *self._roll(ship, flight)]
        ]

    def _path(self, flight: Flight) -> Line:
        assert self.turn
        own = self.cursor.draft is not None
        label = "Path " if own else "Again " if self.ship.sortie.missed else "Suggested "
        path = plot.spelled(self.steps) if own else self.turn.default
        whose = ("The players' move. " if self.ship.player else "", "player bold")
        return [whose, (label, "dim"), (f" {path} ", "field"), (f"  to {flight.end} {ARROWS[flight.facing]}", "")]

    def _roll(self, ship: Ship, flight: Flight) -> list[Line]:
        terrain = f"{LEVELS[flight.terrain - 1]} terrain"
        roll = plot.piloting_roll(self.fight, ship, flight)
        if roll is None:
            return [
                text(f"Missed by {ship.sortie.missed}: no second roll.", "warn")
                if ship.sortie.missed
                else [("No roll ", "good"), (f"in {terrain}.", "dim")]
            ]
        roll = self.fight.modified(roll)
        needs: Line = [
            (f"{roll.what.capitalize()} {roll.dice} needs {roll.difficulty}:  ", "warn"),
            (percent(roll.chance or 0), "accent"),
        ]
        pool, difficulty = roll.pool_breakdown, roll.difficulty_breakdown
        return [[*needs, (f"  {difficulty}", "dim")], text(pool, "dim")]


def _allowance(fight: Fight, ship: Ship, flight: Flight) -> Line:
    least, most, free = plot.allowance(ship)
    short = least - flight.hexes
    hexes: Line = [("Hexes ", "dim"), (f"{flight.hexes} of {least}–{most}", "title")]
    hexes.append((f", {short} short", "warn") if short > 0 else (f", {most - flight.hexes} left", ""))
    turns: Line = [("Turns ", "dim"), (f"{flight.turns} of {free}" if fight.state.mapped else f"up to {free}", "title")]
    if free is None:
        turns[1] = ("any number", "title")
    elif flight.extra_turns:
        turns.append((f", {counted(flight.extra_turns, 'extra turn')}", "warn"))
    elif fight.state.mapped:
        turns.append((f", {free - flight.turns} left", ""))
    return joined([hexes, turns], "  ·  ")
