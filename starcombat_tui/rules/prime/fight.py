"""The working copy of a dogfight."""

from dataclasses import replace

from starcombat_tui.engine.play import Moment
from starcombat_tui.engine.renaming import Renaming
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.arcs import Sighting
from starcombat_tui.rules.d6.fight import D6Fight
from starcombat_tui.rules.d6.initiative import highest_first
from starcombat_tui.rules.d6.points import CharacterPoints
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.weapon_ranges import range_of
from starcombat_tui.rules.hexes.chart import LEVELS
from starcombat_tui.rules.hexes.fight import HexFight
from starcombat_tui.rules.hexes.geometry import FACINGS, Hex
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.declare import declared
from starcombat_tui.rules.prime.ship import Orders, Ship
from starcombat_tui.rules.prime.state import State
from starcombat_tui.rules.roster.reactions import usual_reaction

_PHASES = ("initiative", "declare", "move", "fire", "end")


def _points_can_make_up(roll: Roll, short: int, points: int) -> bool:
    """Each is one success at most. Every success lessens a failed manoeuvre, even one that is lost."""
    return short <= points or roll.kind == "piloting"


DIFFICULTIES = {word: successes for successes, word in enumerate(LEVELS, start=1)}


class Fight(D6Fight[State, Ship], HexFight[State, Ship]):
    scoring = "prime"
    difficulties = DIFFICULTIES
    points = CharacterPoints(die="prime extra", most=2, most_on={"evasion": 5}, can_make_up=_points_can_make_up)

    def __init__(self, state: State) -> None:
        super().__init__(state, state.ships)
        self.attacks = {attack.key: attack for attack in state.attacks}
        self.hits = list(state.hits)
        self.turns = state.turns

    def freeze(self) -> State:
        return replace(
            self.state,
            table=self.common_state(),
            ships=tuple(self.ships.values()),
            attacks=tuple(self.attacks.values()),
            hits=tuple(self.hits),
            turns=self.turns,
        )

    @staticmethod
    def fresh(sheet: ShipSheet, side: str, player: bool) -> Ship:
        crew = tuple(
            replace(Crew.of(each), shots=int(not sheet.armament.keys().isdisjoint(each.stations)))
            for each in sheet.crew
        )
        orders = Orders(evade=usual_reaction(player), shields=usual_reaction(player))
        return Ship(
            name=sheet.name, side=side, player=player, sheet=sheet, crew=crew, ammo=sheet.full_load, orders=orders
        )

    def reseated(self, ship: Ship, name: str) -> Ship:
        person = ship.person(name)
        return declared(ship.with_person(replace(person, shots=max(1, person.shots) if ship.weapons_of(person) else 0)))

    def follow_renaming(self, renaming: Renaming) -> None:
        super().follow_renaming(renaming)
        self.attacks = {renaming.of_key(key): attack.renamed(renaming) for key, attack in self.attacks.items()}
        self.hits = [hit.renamed(renaming) for hit in self.hits]

    def target_of(self, ship: Ship) -> str | None:
        return ship.target

    def why_beam_fails(self, holder: Ship, ship: Ship, weapon: str) -> str | None:
        if self.distance(holder, ship) > range_of(holder, weapon).long:
            return "its holder is out of range"
        return holder.helpless and f"its holder {holder.helpless}"

    def person_left(self, ship: Ship, name: str) -> None:
        super().person_left(ship, name)
        self.put(declared(ship))

    def arrived(self, ships: list[Ship]) -> None:
        """One that comes after the movement has declared nothing."""
        for ship in ships if self.phase not in ("fire", "end") else ():
            self.put(declared(ship))

    def has_move_to_make(self, ship: Ship) -> bool:
        return self.phase == "move" and ship.active and not (ship.sortie.moved or ship.unsteered or self.over)

    def place(self, ship: Ship, at: Hex, facing: int) -> None:
        """While it has a move to make, this is that move."""
        if self.has_move_to_make(ship):
            self.query_leap(ship, at)
            self.set_plot(ship, f"to {at} {FACINGS[facing]}")
        else:
            super().place(ship.with_sortie(trail=(), obstacle=None), at, facing)

    def query_leap(self, ship: Ship, end: Hex) -> None:
        """A hex that is too far for the move is more often a slip than the GM's will."""
        hexes, most = ship.at.distance(end), ship.hexes_at(ship.speed)
        if hexes > most:
            self.query(f"{end} is {hexes} hexes away, and {ship.name} has {most} at {ship.speed} speed.")

    def set_plot(self, ship: Ship, plot: str) -> None:
        if f"piloting/{ship.id}" in self.rolls and not ship.sortie.missed:
            raise Refusal(f"{ship.name} has rolled for its path.")
        self.put(ship.with_sortie(plot=plot))

    @property
    def unresolved(self) -> bool:
        return bool(self.hits)

    @property
    def moment(self) -> Moment:
        return self.round, _PHASES.index(self.phase), self.turns

    @property
    def order(self) -> list[Ship]:
        return highest_first(self.active, lambda ship: ship.sortie.initiative, wins_ties=lambda ship: ship.player)

    def sighting(self, ship: Ship, other: Ship) -> Sighting:
        if not self.state.mapped:
            return self.state.sightings.get(ship.id, {}).get(other.id) or Sighting(self.state.opening_range)
        there = ship.at.to(other.at)
        return Sighting(there.length, there.quarter(ship.facing), other.at.to(ship.at).quarter(other.facing))

    def distance(self, one: Ship, other: Ship) -> int:
        return one.at.distance(other.at) if self.state.mapped else self.sighting(one, other).distance

    def sight(self, ship: Ship, other: Ship, seen: Sighting) -> None:
        """With no map, remember the GM's word for both ships."""
        seen = seen if seen.distance else Sighting(0)
        known = self.state.sightings
        both = {
            ship.id: known.get(ship.id, {}) | {other.id: seen},
            other.id: known.get(other.id, {}) | {ship.id: seen.from_the_other},
        }
        self.state = replace(self.state, sightings=known | both)

    def roll(self, roll: Roll, also_for: tuple[str, ...] = ()) -> Roll | None:
        """Once someone has rolled, their count of actions and their Force Point are no longer theirs to change."""
        fresh, made = roll.key not in self.rolls, super().roll(roll, also_for)
        if fresh and made and roll.crew and roll.kind != "damage":
            ship = self.ships[roll.ship]
            person = ship.person(roll.crew)
            rolled = person.rolled or roll.kind != "initiative"
            self.put(ship.with_person(replace(person, rolled=rolled, used_force=person.force)))
        return made
