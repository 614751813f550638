"""The Initiative and Declare screens: the order of the round, and what the picked ship will do in it."""

from collections.abc import Iterator

from starcombat_tui.engine.rolls import pooled
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.declare import reachable
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.speeds import SPEEDS
from starcombat_tui.ui.fight.pointing import picking_ship
from starcombat_tui.ui.fight.rows import Row
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.hexes.screen import HexScreen
from starcombat_tui.ui.games.prime.rows import prime_row
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line, joined, pointed, text, window, wrap
from starcombat_tui.words import counted, listed


class InitiativeScreen(HexScreen[Fight]):
    height = 6
    rule = (
        "Each ship rolls piloting, with no penalty. Count the successes: each 3 or more is one. The wild die's 6 rolls "
        "again, and its first 1 cancels a success. Ties go to the players, and then to roster order. The lowest "
        "initiative moves first, and the highest fires first.\n\nThis is also a good time to place ships and terrain."
    )

    def title(self) -> str:
        return "Initiative"

    def rows(self) -> Iterator[Row]:
        return (prime_row(self.fight, roll) for roll in self.rolls.values())

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        return [] if self.rolls else wrap("Enter rolls initiative, and goes on to the declarations.", width, "dim", 3)


class DeclareScreen(HexScreen[Fight]):
    height = 7
    rule = (
        "Each ship declares its speed, within one level of the last, and each gunner a number of shots. Moving is an "
        "action unless it is cautious, and at all-out speed nobody does anything else. Each action past a person's "
        "first costs 1D on all their skill rolls. A Full Evade needs cruising speed, and the pilot does nothing else "
        "but move. Orders stand from round to round.\n\nPick a ship with ↑ and ↓, and one of its crew with ← and →."
    )

    def title(self) -> str:
        order = [
            f"{ship.name} ({ship.sortie.initiative})"
            for ship in self.fight.order[:4]
            if ship.sortie.initiative is not None
        ]
        return f"Declare. Initiative: {', '.join(order)}{'…' if len(self.fight.active) > 4 else ''}"

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        ship = self.fight.ships.get(cursor.ship)
        if ship is None or not ship.in_fight:
            return [text(f"   {ship.name} is {ship.status}.", "dim")] if ship else []
        people = [
            pointed(self._person(ship, each), width, each.name == cursor.crew, picking_ship(ship.id, each.name))
            for each in ship.crew
        ]
        picked = ship.aboard.index(cursor.crew) if cursor.crew in ship.aboard else 0
        shown = [people[place] for place in window(len(people), picked, max(1, height - 2))]
        return [_speeds(ship), *shown, self._standing(ship)][:height]

    def _person(self, ship: Ship, person: Crew) -> Line:
        weapons = listed(ship.usual_weapons(person), "or", most=2)
        acts = [text(each) for each in person.tasks]
        if person.declared:
            skill = pooled(ship.skill_parts(person, "gunnery")).dice
            acts.append([(f"{counted(person.declared, 'shot')}, {weapons} ", ""), (f"(gunnery {skill}D)", "dim")])
        costs = [
            person.count > 1 and text(f"−{person.count - 1}D", "warn"),
            person.shaken > 0 and text(f"shaken −{person.shaken}D", "warn"),
            bool(person.condition) and text(person.condition, "bad"),
            person.force and text("Force", "good"),
        ]
        idle = text(f"at {', '.join(person.stations) or 'no station'}", "dim")
        name = (f"{person.name}: ", "player" if ship.player else "title")
        return [name, *joined([joined(acts or [idle], ", "), *(cost for cost in costs if cost)], "  ")]

    def _standing(self, ship: Ship) -> Line:
        orders, quarry = ship.orders, self.fight.quarry(ship)
        angles = listed(f"{dice}D {arc}" for arc, dice in (orders.angles or {}).items())
        facts = [
            (ship.stance, f"on {quarry.name}" if quarry and ship.stance == "close" else ""),
            ("evade:", orders.evade),
        ]
        facts += [("shields:", f"{orders.shields} {angles}")] if ship.sheet.shields.dice else []
        return [("   ", ""), *joined(([(f"{label} ", "dim"), (value.strip(), "")] for label, value in facts), " · ")]


def _speeds(ship: Ship) -> Line:
    """Each with its hexes and its Turn Number."""
    if ship.unsteered:
        return text(f"   {ship.name} {ship.unsteered}.", "warn")
    cells = []
    for speed in SPEEDS:
        turns = ship.turn_number(speed)
        figures = f"{ship.hexes_at(speed)}/{'A' if turns is None else turns}"
        role = "now" if speed == ship.speed else "" if speed in reachable(ship) else "rule"
        name = speed.upper() if speed == ship.speed else speed
        cells.append(text(f"({name} {figures})" if role == "rule" else f" {name} {figures} ", role))
    return [
        (f" {key_for('slower', '<')} ", "key"),
        *joined(cells, " "),
        (f" {key_for('faster', '>')}", "key"),
        (" hexes/turns", "dim"),
    ]
