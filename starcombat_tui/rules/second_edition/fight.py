"""The working copy of a second-edition fight."""

from collections.abc import Hashable, Iterable, Sequence
from functools import partial
from itertools import starmap

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.play import Moment
from starcombat_tui.engine.renaming import Renaming
from starcombat_tui.engine.rolls import Part, Roll, Term
from starcombat_tui.rules.d6 import holds
from starcombat_tui.rules.d6.points import CharacterPoints
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.standing.fight import StandingFight, manned
from starcombat_tui.rules.d6.weapon_ranges import USUAL_RANGE
from starcombat_tui.rules.roster.quarters import Quarter
from starcombat_tui.rules.second_edition import wild_one
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.levels import DIFFICULTIES
from starcombat_tui.rules.second_edition.ship import Orders, Ship
from starcombat_tui.rules.second_edition.speeds import slower
from starcombat_tui.rules.second_edition.state import Combined, Deed, Gravity, State, Volley
from starcombat_tui.words import counted

_PHASES = ("orders", "initiative", "actions", "end")


class Fight(StandingFight[State, Ship]):
    difficulties = DIFFICULTIES
    sensors_skill = "sensors"
    points = CharacterPoints(
        die="wild added", most=2, most_on={"evasion": 5, "strength": 5}, can_make_up=lambda roll, short, left: True
    )

    def __init__(self, state: State) -> None:
        super().__init__(state, state.ships)
        self.scoring = "wild" if state.wild_one == "drop" else "wild added"
        self._distances: list[Sequence[int]] = list(state.distances)
        self.attacks = {attack.key: attack for attack in state.attacks}
        self.deeds = list(state.deeds)
        self.hits = list(state.hits)
        self.injuries = list(state.injuries)
        self.turns = state.turns

    def freeze(self) -> State:
        return replace(
            self.state,
            table=self.common_state(),
            ships=tuple(self.ships.values()),
            distances=tuple(map(tuple, self._distances)),
            attacks=tuple(self.attacks.values()),
            deeds=tuple(self.deeds),
            hits=tuple(self.hits),
            injuries=tuple(self.injuries),
            turns=self.turns,
        )

    @staticmethod
    def fresh(sheet: ShipSheet, side: str, player: bool) -> Ship:
        return manned(Ship, Orders, Crew, sheet, side, player)

    def deploy(self, ships: list[Ship], options: list[str], among: list[Ship]) -> None:
        for ship in ships:
            self.chart(ship, [self.state.opening_distance] * len(self._distances))

    def chart(self, ship: Ship, distances: list[int]) -> None:
        """Of a newcomer, from each ship before it."""
        speed = slower(ship.speed, ship.top_speed)
        self.put(replace(ship, number=len(distances), speed=speed, least_to_freeze=self.state.least_to_freeze))
        self._distances.append(distances)

    def put(self, ship: Ship) -> Ship:
        return super().put(ship.reckoned() if ship.faults or ship.tailing or ship.adrift else ship)

    def put_person(self, ship: str, person: Crew) -> Ship:
        return self.put(self.ships[ship].with_person(person))

    def distance(self, one: Ship, other: Ship) -> int:
        if one.number > other.number:
            return self._distances[one.number][other.number]
        return self._distances[other.number][one.number] if one.number < other.number else 0

    def set_distance(self, one: Ship, other: Ship, units: int) -> None:
        place, column = max(one.number, other.number), min(one.number, other.number)
        row = self._distances[place]
        self._distances[place] = row = row if isinstance(row, list) else list(row)
        row[column] = max(0, units)

    def remoteness(self, ship: Ship, other: Ship) -> int:
        return self.distance(ship, other)

    def is_near(self, ship: Ship, other: Ship) -> bool:
        return self.distance(ship, other) <= USUAL_RANGE.short

    def range_words(self, ship: Ship, other: Ship) -> str:
        return counted(self.distance(ship, other), "unit")

    def arc(self, ship: Ship, other: Ship) -> Quarter:
        """The one of `ship` in which `other` lies."""
        if other.id in ship.arcs:
            return ship.arcs[other.id][0]
        course = ship.course or ship.orders
        if course.move == "flee" or other.tailing == ship.id:
            return "back"
        return "front" if course.target == other.id else "left"

    def handling(self, ship: Ship) -> tuple[Part, ...]:
        return ship.handling

    def why_beam_fails(self, holder: Ship, ship: Ship, weapon: str) -> str | None:
        return None if self.opposed(holder, ship) else "they are no longer enemies"

    def take_stock(self) -> None:
        """End the tails and holds that can no longer stand, and perhaps the fight."""
        for ship in self.roster:
            quarry = self.ships.get(ship.tailing or "")
            if quarry and not (quarry.active and self.opposed(ship, quarry)):
                self.put(replace(ship, tailing=None))
        holds.review(self)
        self.judge()

    def reconsider(self, ship: Ship, kind: str) -> None:
        self.put(ship.with_sortie(passed_at=None) if kind == "evasion" else ship.with_sortie(left_bare=()))

    def spend_reaction(self, ship: str, person: str) -> None:
        own = self.ships[ship]
        who = own.person(person)
        if own.orders.react == "instead" and (action := who.last_action):
            self.put_person(ship, who.without_action(action).reacted())
            lost = {"shot": "a shot", "raise": "raising the shields"}.get(action, f"the {action}")
            self.record(
                f"instead/{ship}/{person}/{who.reactions}", own, self.name_of(own, person), "reacts", f"gives up {lost}"
            )
            self.tell_aboard(own, f"{self.name_of(own, person)} gives up {lost} to react.")
        else:
            self.put_person(ship, who.reacted())

    def hindrances(self, ship: Ship, skill: str) -> tuple[Term, ...]:
        if skill == "astrogation" and (lost := ship.lost("jumps")):
            return (Term("damaged hyperdrive", 10 * lost),)
        return (Term("skeleton crew", ship.skeleton),) if ship.skeleton and skill in ("piloting", "shields") else ()

    def follow_renaming(self, renaming: Renaming) -> None:
        super().follow_renaming(renaming)
        self.attacks = {renaming.of_key(key): attack.renamed(renaming) for key, attack in self.attacks.items()}
        self.hits = [hit.renamed(renaming) for hit in self.hits]
        self.deeds = [replace(each, key=renaming.of_key(each.key)) for each in self.deeds]
        self.injuries = [
            replace(each, key=renaming.of_key(each.key), crew=renaming.of_crew([each.ship], each.crew))
            for each in self.injuries
        ]

        def person(ship: str, name: str) -> tuple[str, str]:
            return ship, renaming.of_crew([ship], name)

        def renamed(volley: Volley) -> Volley:
            return replace(volley, leader=person(*volley.leader), gunners=tuple(starmap(person, volley.gunners)))

        state = self.state
        combined = tuple(
            Combined(check=each.check.renamed(renaming), volley=renamed(each.volley)) for each in state.combined
        )
        volleys, salvos = (tuple(map(renamed, each)) for each in (state.volleys, state.salvos))
        self.state = replace(state, combined=combined, volleys=volleys, salvos=salvos)

    def roll(self, roll: Roll, also_for: tuple[str, ...] = ()) -> Roll | None:
        return self._settled(super().roll(roll, also_for))

    def roll_together(self, rolls: Iterable[Roll]) -> list[Roll | None]:
        """Rolls that meet one another. All are made first, since a wild 1 in one may then not matter."""
        made = list(map(super().roll, rolls))
        return list(map(self._settled, made))

    def _settled(self, made: Roll | None) -> Roll | None:
        if made and wild_one.shows_a_one(made):
            return wild_one.settled(self, made, self.state.wild_one, partial(self.result_of, made))
        return made

    def result_of(self, roll: Roll, total: int) -> Hashable:
        """The same for two totals only if the same would come of them."""
        return total

    def record(
        self,
        key: str,
        ship: Ship,
        who: str,
        what: str,
        result: str,
        target: str | None = None,
        gravity: Gravity = "minor",
        needs: int | None = None,
    ) -> None:
        """For the screen."""
        if not self.quiet:
            own = Deed(key=key, after=len(self.rolls), ship=ship.id, who=who, what=what, result=result)
            self.deeds.append(replace(own, target=target, gravity=gravity, needs=needs))

    def new_segment(self) -> None:
        super().new_segment()
        self.attacks.clear()
        self.deeds.clear()

    @property
    def declaring(self) -> bool:
        return self.phase == "orders"

    @property
    def unresolved(self) -> bool:
        return bool(self.hits or self.injuries or self.state.mishaps)

    @property
    def moment(self) -> Moment:
        return self.round, _PHASES.index(self.phase), self.state.action, self.turns
