"""The working copy of a dogfight."""

from dataclasses import replace

from starcombat_tui.engine.play import Moment
from starcombat_tui.engine.renaming import Renaming
from starcombat_tui.engine.rolls import Part, Roll
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fight import D6Fight
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.ship import usual_reaction
from starcombat_tui.rules.hexes.fight import HexFight
from starcombat_tui.rules.hexes.geometry import FACINGS, Hex
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.declare import declared
from starcombat_tui.rules.prime.ship import Orders, Ship
from starcombat_tui.rules.prime.state import Attack, Sighting, State

_PHASES = ("initiative", "declare", "move", "fire", "end")
MOST_POINTS, MOST_POINTS_ON_AN_EVADE = 2, 5


class Fight(D6Fight[State, Ship], HexFight[State, Ship]):
    scoring = "prime"

    def __init__(self, state: State) -> None:
        super().__init__(state, state.ships)
        self.attacks = {attack.key: attack for attack in state.attacks}
        self.hits = list(state.hits)
        self.turns = state.turns

    def freeze(self) -> State:
        return replace(
            self.state,
            table=self.table(),
            ships=tuple(self.ships.values()),
            attacks=tuple(self.attacks.values()),
            hits=tuple(self.hits),
            turns=self.turns,
        )

    @staticmethod
    def fresh(sheet: ShipSheet, side: str, player: bool) -> Ship:
        crew = tuple(
            Crew(
                name=each.name,
                stations=each.stations,
                force_points=each.force_points,
                character_points=each.character_points,
                shots=int(any(station in sheet.armament for station in each.stations)),
            )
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
        def followed(attack: Attack) -> Attack:
            return replace(attack, key=renaming.of_key(attack.key), by=renaming.of_crew([attack.ship], attack.by))

        super().follow_renaming(renaming)
        self.attacks = {attack.key: attack for attack in map(followed, self.attacks.values())}
        self.hits = [
            replace(hit, key=renaming.of_key(hit.key), attack=hit.attack and followed(hit.attack)) for hit in self.hits
        ]
        for ship in self.roster:
            if hold := ship.held:
                self.put(replace(ship, held=hold._replace(by=renaming.of_crew([hold.ship], hold.by))))

    def person_left(self, ship: Ship, name: str) -> None:
        super().person_left(ship, name)
        self.put(declared(ship))

    def arrived(self, ships: list[Ship]) -> None:
        """One that comes after the movement has declared nothing."""
        for ship in ships if self.phase not in ("fire", "end") else ():
            self.put(declared(ship))

    def place(self, ship: Ship, at: Hex, facing: int) -> None:
        """While it has a move to make, this is that move."""
        if self.phase == "move" and ship.active and not (ship.sortie.moved or ship.unsteered or self.over):
            self.query_leap(ship, at)
            self.set_plot(ship, f"to {at} {FACINGS[facing]}")
        else:
            super().place(ship.with_sortie(trail=()), at, facing)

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
        """The highest initiative first. One that came too late to roll is last."""

        def place(ship: Ship) -> tuple[int, bool]:
            return 1 if ship.sortie.initiative is None else -ship.sortie.initiative, not ship.player

        return sorted(self.active, key=place)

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
            other.id: known.get(other.id, {}) | {ship.id: Sighting(seen.distance, seen.struck, seen.arc)},
        }
        self.state = replace(self.state, sightings=known | both)

    def boosted(self, roll: Roll) -> Roll:
        """With the successes that Character Points have added so far."""
        extra = [self.rolls.get(f"points/{roll.key}/{number}") for number in range(MOST_POINTS_ON_AN_EVADE)]
        added = sum(each.result for each in extra if each)
        return replace(roll, total=roll.result + added) if added else roll

    def roll(self, roll: Roll, also_for: tuple[str, ...] = ()) -> Roll | None:
        """Once someone has rolled, their count of actions and their Force Point are no longer theirs to change."""
        fresh, made = roll.key not in self.rolls, super().roll(roll, also_for)
        if fresh and made and roll.crew and roll.kind != "damage":
            ship = self.ships[roll.ship]
            person = ship.person(roll.crew)
            rolled = person.rolled or roll.kind != "initiative"
            self.put(ship.with_person(replace(person, rolled=rolled, used_force=person.force)))
        return made

    def skill_roll(self, roll: Roll) -> Roll | None:
        made = self.roll(roll)
        return made and self.with_points(made)

    def with_points(self, roll: Roll) -> Roll | None:
        """Offer Character Points one by one, while they can still make a difference."""
        most = MOST_POINTS_ON_AN_EVADE if roll.kind == "evasion" else MOST_POINTS
        for number in range(most if roll.crew and self.is_players(roll.ship) and roll.verdict is None else 0):
            ship, key = self.ships[roll.ship], f"points/{roll.key}/{number}"
            person = ship.person(roll.crew or "")
            if key not in self.rolls:
                if self.declined(key) or not _points_can_help(self.boosted(roll), person, most - number):
                    break
                parts = (Part("Character Point", 1),)
                point = self.dice("points", ship, "Character Point", parts, by=person.name, scoring="prime extra")
                if not self.offer(replace(point, key=key), default=False):
                    return self.boosted(roll) if self.declined(key) else None
            if self.first_time(f"spent/{key}"):
                left_over = person.character_points and person.character_points - 1
                self.put(ship.with_person(replace(person, character_points=left_over, spent_points=True)))
        return self.boosted(roll)


def _points_can_help(roll: Roll, person: Crew, most: int) -> bool:
    left = most if person.character_points is None else min(most, person.character_points)
    if person.force or person.gone or not left:
        return False
    if roll.difficulty is None:
        return True
    short = roll.difficulty - roll.result
    # Every success lessens a failed manoeuvre, even one that is lost.
    return short > 0 and (short <= left or roll.kind == "piloting")
