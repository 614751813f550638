"""The screens of the rolls that start a round, and of a drift."""

from collections.abc import Iterator
from dataclasses import replace

from starcombat_tui.engine.prompts import Turn
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.momentum import moving
from starcombat_tui.rules.momentum.commands import spare_successes
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.state import Ship
from starcombat_tui.ui.fight.pointing import picking_ship
from starcombat_tui.ui.fight.rows import Row, explained, roll_row
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.hexes.screen import HexScreen
from starcombat_tui.ui.games.roster.screen import name_role
from starcombat_tui.ui.kit.lines import Line, columns, joined, pointed, text, window, wrap
from starcombat_tui.ui.maps.hex_drawing import DRIFT_SIGNS
from starcombat_tui.words import counted, percent

TYPING = (
    "Type the faces run together, with 0 for ten: 36780. The tracker spends the skill in the best way. If the player "
    "has counted for themselves, type the successes alone."
)


def spread_of(roll: Roll) -> str:
    """The chance of each number of successes or more, where that is in doubt."""
    chances = [(needed, float(roll.dice.chance(needed))) for needed in range(1, min(12, roll.pool.dice) + 1)]
    open_ones = [each for each in chances if 0.005 < each[1] < 0.995] or chances
    return " · ".join(f"{needed}+ {percent(chance)}" for needed, chance in open_ones[:6])


def d10_row(fight: Fight, roll: Roll) -> Row:
    who = fight.full_name(fight.ships[roll.ship], roll.crew) if roll.crew else roll.who
    if roll.kind == "speed":
        return roll_row(roll, who=who)
    result = fight.answers.get(f"result/{roll.key}", "")
    row = roll_row(roll, who=who, needs=f"on {roll.target}+", verdict=result and f"→ {result}")
    lines = [explained(roll), f"Successes: {spread_of(roll)}"] if roll.total is None else [explained(roll)]
    return replace(row, explain=lines.copy, role="bad" if "damage" in row.verdict else "dim")


def drifts_told(fight: Fight, ship: Ship) -> Line:
    """Each with the sign that it has on the map."""
    if not ship.momentum.length:
        return []
    stops: list[Line] = [
        [(sign, "key"), (f"{end}", "title"), (f" before {rock}" if rock else "", "bad"), (f" after {phase}", "dim")]
        for sign, phase, (end, rock) in zip(
            DRIFT_SIGNS, moving.drifts_left(fight), moving.drifts_to_come(fight, ship), strict=False
        )
    ]
    return [("Drifts ", "dim"), *joined(stops, " · ")] if stops else text("It next drifts in the coming round.", "dim")


class PilotingScreen(HexScreen[Fight]):
    rule = (
        "Each pilot rolls the ship's Precision of Tech in d10. A die of 7 or more is a success, or 9 with no skill, "
        "and skill points lift other dice to that, but never a 1. Until the round ends, each success buys a Fortune "
        f"die for any roll aboard, or two hexes less of one drift.\n\n{TYPING}"
    )

    def title(self) -> str:
        return "Piloting"

    def rows(self) -> Iterator[Row]:
        return (d10_row(self.fight, roll) for roll in self.rolls.values())

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        return [] if self.rolls else wrap("Enter rolls piloting and speed.", width, "dim", 3)


class SpeedScreen(PilotingScreen):
    rule = (
        "Everyone at a station rolls d10 equal to half their speed, rounded up: the ship's or their own, whichever is "
        "better. Each face is a phase in which they act, and a duplicate gives nothing.\n\nType the faces run "
        "together, with 0 for ten."
    )

    def title(self) -> str:
        return "Speed"


class DriftScreen(HexScreen[Fight]):
    rule = (
        "After phases 3, 6 and 9, every ship drifts to its counter, like it or not. Each piloting success that is "
        "spent makes that one drift two hexes shorter, and leaves the momentum as it was. A ship stops before an "
        "obstacle, and you say what happens.\n\nPick a ship with ↑ and ↓ to brake it, and press Enter to drift them "
        "all."
    )

    @property
    def steering(self) -> bool:
        return False

    def title(self) -> str:
        return f"Drift after phase {self.fight.tick}"

    def enter_hint(self, turn: Turn) -> str:
        return "drift"

    def concerns(self) -> list[Hex]:
        return [place for ship in self.fight.adrift[:2] for place in (ship.at, moving.drift_end(self.fight, ship)[0])]

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        ships = self.fight.adrift if self.turn else []
        picked = next((place for place, ship in enumerate(ships) if ship.id == cursor.ship), 0)
        lines = []
        for ship in (ships[place] for place in window(len(ships), picked, height)):
            end, rock = moving.drift_end(self.fight, ship)
            cells = [
                text(ship.name, name_role(ship)),
                text(f"{ship.at} → {end}", "title"),
                text(f"stops before {rock}", "bad")
                if rock
                else text(f"{counted(ship.drift, 'hex', 'hexes')}{', braked' if ship.braking else ''}"),
                text(f"{counted(spare_successes(ship), 'success', 'successes')} left", "dim"),
            ]
            lines.append(
                pointed(columns(cells, [width - 61, 14, 21, 18]), width, ship.id == cursor.ship, picking_ship(ship.id))
            )
        later = drifts_told(self.fight, ships[picked]) if ships and len(moving.drifts_left(self.fight)) > 1 else []
        return [*lines, *([[("     ", ""), *later]] if later else [])][:height]
