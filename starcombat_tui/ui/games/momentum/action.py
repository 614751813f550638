"""The screen of a phase: whose action it is, what they are about to do, and the rolls of the round so far."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from starcombat_tui.engine.commands import join, split
from starcombat_tui.engine.prompts import Turn
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.momentum import actions, autopilot, moving, rolled_actions
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.state import Crew, RolledAction, Ship
from starcombat_tui.ui.fight.rows import Row
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.hexes.map_page import nudged
from starcombat_tui.ui.games.hexes.screen import HexScreen
from starcombat_tui.ui.games.momentum.screens import TYPING, d10_row, drifts_told, spread_of
from starcombat_tui.ui.games.roster.keys import after
from starcombat_tui.ui.kit.lines import Line, text
from starcombat_tui.ui.maps.hex_drawing import Overlay

DIRECTION_KEYS = tuple("123456")
"""Clockwise from the top, as on a hex mat's compass."""
_PLAIN = {"repair": "Damage control", "pass": "Pass", "away": "Get away: it is fleeing, and out of reach"}


class ActionScreen(HexScreen[Fight]):
    height = 7
    rule = (
        "Within a phase the players act first. An action is a move for a pilot, a shot for a gunner, a scan, or damage "
        "control; it can be held for a later phase. A move adds to the momentum for good. A shot is one harder past 8 "
        "hexes and two past 16, and does its successes times the multiplier. A pilot who is hit may give up their next "
        "action to dodge.\n\nEnter does what is shown. 1 to 6 move a pilot's ship, clockwise from north, and / types "
        f"a course. The marks beyond it are the round's drifts that would follow. {TYPING}"
    )

    def title(self) -> str:
        if self.turn is None:
            return f"Phase {self.fight.tick}"
        return f"Phase {self.fight.tick}: {self.person.name} ({self.ship.name})"

    def rows(self) -> Iterator[Row]:
        # An action that is being chosen has the room that the parts of earlier rolls would take.
        rows = (d10_row(self.fight, roll) for roll in self.rolls.values())
        return (replace(row, explain=partial(self._explain, row)) for row in rows)

    def _explain(self, row: Row) -> list[str]:
        return [] if self.steering else row.explain()

    @property
    def ship(self) -> Ship:
        assert self.turn
        return self.fight.ships[self.turn.ship]

    @property
    def person(self) -> Crew:
        assert self.turn
        return self.ship.person(self.turn.crew or "")

    def drafted(self) -> str:
        assert self.turn
        return str(self.cursor.draft or self.turn.default)

    def enter_hint(self, turn: Turn) -> str:
        return self.drafted().split()[0]

    @property
    def course(self) -> Hex | None:
        verb, *rest = split(self.drafted(), comments=False)
        return actions.course_of(self.ship, rest) if verb == "move" else None

    @property
    def shot(self) -> RolledAction | None:
        verb, *rest = split(self.drafted(), comments=False)
        with suppress(Refusal):
            return actions.shot_of(self.fight, self.ship, self.person, rest) if verb == "fire" else None
        return None

    def steer(self, key: str) -> None:
        """The first arrow starts from the ship, and not from the suggestion."""
        ship, start = self.ship, (self.cursor.draft and self.course) or Hex()
        if key in DIRECTION_KEYS:
            course = start.step(DIRECTION_KEYS.index(key))
        else:
            course = Hex() if key == "backspace" else ship.at.to(nudged(ship.at.plus(start), key))
        moving.require_move(self.fight, ship, self.person, course)
        self.cursor.draft = f"move {course.course}"

    def aim(self, key: str) -> None:
        """The next of the shots that can be taken."""
        fight, ship, gunner = self.fight, self.ship, self.person
        shots = (
            autopilot.shot_at(ship, gunner, weapon, target)
            for target in fight.enemies(ship)
            for weapon in ship.sheet.armament
        )
        options = [
            join(["fire", shot.target, shot.weapon]) for shot in shots if not rolled_actions.why_no_shot(fight, shot)
        ]
        if not options:
            actions.shot_of(fight, ship, gunner, [])
        self.cursor.draft = after(self.drafted(), options)

    def start_over(self, key: str) -> None:
        self.cursor.draft = None

    def overlay(self) -> Overlay | None:
        ship, course, shot = self.ship, self.course, self.shot
        if shot:
            return Overlay(ship.id, ahead=list(ship.at.along(ship.at.to(self.fight.ships[shot.target].at))))
        if course is None:
            return None
        end = ship.at.plus(course)
        ends = [place for place, _ in moving.drifts_to_come(self.fight, moving.moved(ship, course))]
        return Overlay(ship.id, None, list(ship.at.along(course)), (end, "◆")).drifting(end, ends)

    def concerns(self) -> list[Hex]:
        shot = self.shot if self.turn else None
        return [self.fight.ships[shot.target].at] if shot else []

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        if self.turn is None or cursor.row:
            return [] if self.rolls or self.turn else [text("   The round is over.", "dim")]
        label = ("   " if self.cursor.draft else "   Suggested ", "player bold" if self.ship.player else "dim")
        ship, course, shot = self.ship, self.course, self.shot
        if course is not None:
            momentum = ship.momentum.plus(course)
            left = moving.allowance(ship, self.person) - course.length
            drifts = drifts_told(self.fight, moving.moved(ship, course))
            return [
                [label, (f" Move {course.course} ", "field"), (f"  to {ship.at.plus(course)}, {left} left", "")],
                [("   Momentum ", "dim"), (f"{ship.momentum.course} → {momentum.course}", "title")],
                *([[("   ", ""), *drifts]] if drifts else []),
            ]
        if shot:
            roll = self.fight.modified(rolled_actions.roll_for(self.fight, shot))
            times = ship.sheet.armament[shot.weapon].multiplier
            figures = f"  {shot.distance} hexes, {roll.dice} on {roll.target}+, damage ×{times}"
            return [
                [label, (f" {roll.what} ", "field"), (figures, "")],
                [("   Successes ", "dim"), (spread_of(roll), "accent")],
            ]
        return [[label, (f" {_PLAIN.get(self.drafted(), self.drafted())} ", "field")]]
