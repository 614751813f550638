"""What a fight with standing orders must tell the code that the two editions share."""

from abc import abstractmethod
from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from starcombat_tui.dice.code import DieCode
from starcombat_tui.rules.d6.fight import D6Fight, S
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.standing.orders import ShotOrder, StandingOrders
from starcombat_tui.rules.d6.standing.remembered import Remembered
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.d6.standing.volleys import Appraisal
from starcombat_tui.rules.roster.reactions import usual_reaction

T = TypeVar("T", bound=AnyShip)
USUAL_HAZARD = DieCode(4)


class StandingFight(D6Fight[S, T]):
    def __init__(self, state: S, ships: Iterable[T]) -> None:
        super().__init__(state, ships)
        self.touched: set[str] = set()
        """Ships that have changed since their orders were last declared."""
        self.appraisals: Remembered[T, Appraisal] = Remembered("plan", "orders")

    @property
    @abstractmethod
    def declaring(self) -> bool:
        """The round's actions have yet to be settled."""

    @abstractmethod
    def remoteness(self, ship: T, other: T) -> int:
        """Lower for one that is nearer."""

    @abstractmethod
    def is_near(self, ship: T, other: T) -> bool:
        """At short range."""

    @abstractmethod
    def range_words(self, ship: T, other: T) -> str: ...

    def in_contact(self, ship: T, other: T) -> bool:
        return True

    def hazard_damage(self, ship: T) -> DieCode:
        return USUAL_HAZARD

    def redeclare(self, ship: T, gunners: Collection[str] = (), *, adding: bool = False, besides: bool = False) -> T:
        """Follow a change of orders as far as the rules allow. `gunners` are those whose shots it may have changed.

        `adding` refuses what cannot be done. Shots already fired count toward the new orders, unless those are
        `besides`.
        """
        raise NotImplementedError

    @abstractmethod
    def reconsider(self, ship: T, kind: str) -> None:
        """Put a reaction that was passed over to the ship's new order."""

    def with_followers(self, ships: list[T]) -> list[T]:
        """And those that take their course from them."""
        return ships

    def put(self, ship: T) -> T:
        self.ships[ship.id] = ship
        self.touched.add(ship.id)
        return ship

    def target_of(self, ship: T) -> str | None:
        return ship.orders.target

    def reseated(self, ship: T, name: str) -> T:
        usable = (None, *ship.person(name).stations)
        shots = [order for order in ship.orders.shots if order.by != name or order.weapon in usable]
        if all(order.by != name for order in shots):
            shots.append(ShotOrder(by=name))
        return ship.with_orders(shots=tuple(shots))

    def enemies(self, ship: T) -> list[T]:
        """Those that are flying, the nearest first, and in roster order on a tie."""
        found = [other for other in self.ships.values() if other.active and self.opposed(ship, other)]
        return sorted(found, key=lambda other: self.remoteness(ship, other))

    def find_target(self, ship: T, word: str) -> T:
        return self.nearest_target(ship, word, lambda other: self.remoteness(ship, other))


AnyFight = StandingFight[Any, Any]


def manned(
    kind: type[T], orders: type[StandingOrders], person: type[StandingCrew], sheet: ShipSheet, side: str, player: bool
) -> T:
    """A fresh ship, with an order for each gunner to fire once."""
    crew = tuple(person.of(member) for member in sheet.crew)
    shots = tuple(ShotOrder(by=each.name) for each in crew if set(each.stations) & set(sheet.armament))
    usual = orders(shots=shots, evade=usual_reaction(player), shields=usual_reaction(player))
    return kind(name=sheet.name, side=side, player=player, sheet=sheet, ammo=sheet.full_load, orders=usual, crew=crew)
