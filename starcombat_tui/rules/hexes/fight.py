"""Ships on a chart."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, starmap
from math import inf
from typing import Annotated, Any, Literal, TypeVar

from starcombat_tui.engine.codec import by_digest
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.chart import Chart
from starcombat_tui.rules.hexes.geometry import FACINGS, Hex
from starcombat_tui.rules.hexes.lookout import Lookout
from starcombat_tui.rules.roster.battle import Battle, BattleState
from starcombat_tui.rules.roster.combatant import ESCAPED, Combatant, names

Stance = Literal["close", "hold", "flee"]
OPENING_RANGE = 16
CROWD = 40


# Without slots, so that a D6 ship or state can be one of these as well.
@dataclass(frozen=True, kw_only=True)
class Placed(Combatant):
    at: Hex = Hex()  # noqa: RUF009 - a tuple
    facing: int = 0
    target: str | None = None
    """None is the nearest enemy."""
    stance: Stance = "close"
    """What its suggested moves try to do."""

    @property
    def position(self) -> str:
        return f"{self.at} facing {FACINGS[self.facing]}"


@dataclass(frozen=True, kw_only=True)
class HexState(BattleState):
    chart: Annotated[Chart, by_digest]
    mapped: bool = True
    """If not, the miniatures are on the GM's own mat, and places mean nothing."""


S = TypeVar("S", bound=HexState)
P = TypeVar("P", bound=Placed)


class HexFight(Battle[S, P]):
    _lookout: Lookout
    _looked_over: dict[str, P] | None = None
    """The ships that the lookout keeps up with. A copy of the fight may be given others."""

    @property
    def chart(self) -> Chart:
        return self.state.chart

    def distance(self, one: P, other: P) -> int:
        return one.at.distance(other.at)

    def put(self, ship: P) -> P:
        if self._looked_over is self.ships:
            self._lookout.note(ship.id, ship.side, ship.at if ship.active else None)
        self.ships[ship.id] = ship
        return ship

    @property
    def _crowd(self) -> Lookout | None:
        """None in a fight so small that looking at every ship is quicker, or with no map."""
        if len(self.ships) < CROWD or not self.state.mapped:
            return None
        if self._looked_over is not self.ships:
            self._lookout, self._looked_over = Lookout(), self.ships
            for ship in self.ships.values():
                self._lookout.note(ship.id, ship.side, ship.at if ship.active else None)
        return self._lookout

    def enemies(
        self, ship: P, *, first: str | None = None, within: float = inf, where: Callable[[Hex], bool] | None = None
    ) -> Iterator[P]:
        """Those that are flying: that `first` one, the ship's target, and then the nearest first.

        `within` and `where` rule out hexes, to save work. The first two are given wherever they are.
        """
        chosen = [each for each in dict.fromkeys((first, ship.target)) if each and each in self.ships]
        yield from (other for other in self.these(chosen) if other.active and self.opposed(ship, other))
        if crowd := self._crowd:
            hostile = [side for side in crowd.sides if self.at_war(ship.side, side)]
            others: Iterable[P] = (self.ships[each] for each in crowd.nearest(ship.at, hostile, within, where))
        else:
            hostile = [side for side in self.sides if self.at_war(ship.side, side)]
            others = [other for other in self.ships.values() if other.side in hostile and other.active]
            others.sort(key=lambda other: self.distance(ship, other))
        yield from (other for other in others if other.id not in chosen)

    def quarry(self, ship: P) -> P | None:
        return next(self.enemies(ship), None)

    @property
    def decided(self) -> bool:
        if (crowd := self._crowd) and any(starmap(self.at_war, combinations(crowd.sides, 2))):
            return False
        return super().decided

    def find_target(self, ship: P, word: str) -> P:
        return self.nearest_target(ship, word, lambda other: self.distance(ship, other))

    def require_map(self) -> None:
        if not self.state.mapped:
            raise Refusal("This fight has no map.")

    def place(self, ship: P, at: Hex, facing: int) -> None:
        """The GM has picked it up and put it down."""
        ship = self.put(replace(ship, at=at, facing=facing))
        self.tell([ship], f"{ship.name} is placed on {ship.position}.", "gm")

    def get_away(self, ship: P) -> None:
        self.put(replace(ship, status=ESCAPED))
        self.tell([ship], f"{ship.name} gets away.", "harm")

    def deploy(self, ships: list[P], options: list[str], among: list[P]) -> None:
        """Beside their own side, or else across the map from the others."""
        others = [ship for ship in among if ship.in_fight]
        friend = next((other for other in others if other.side == ships[0].side), None)
        if friend:
            self.spread(ships, friend.at, friend.facing, {other.at for other in others})
            return
        way = (1, 4, 2, 5, 0, 3)[len({other.side for other in others}) % 6]
        start = self.chart.middle.step(way, -OPENING_RANGE // 2)
        self.spread(ships, start, way, {other.at for other in others})

    def spread(self, ships: list[P], start: Hex, facing: int, taken: set[Hex]) -> None:
        """One to a hex, abreast and then behind."""
        radius = int((len(ships) + len(taken)) ** 0.5) + 2

        def order(place: Hex) -> tuple[bool, int, int]:
            offset = start.to(place)
            arc = offset.quarter(facing) if offset.length else None
            return not self.chart.holds(place), offset.length + (2 if arc == "front" else 0), arc == "back"

        free: list[Hex] = []
        while len(free) < len(ships):
            free = [place for place in start.around(radius) if place not in taken and not self.chart.blocked(place)]
            radius *= 2
        for ship, place in zip(ships, sorted(free, key=order), strict=False):
            self.put(replace(ship, at=place, facing=facing))

    def give_order(self, ships: list[P], told: str, **standing: Any) -> None:
        for ship in ships:
            self.put(replace(ship, **standing))
        self.tell(ships, f"{names(ships)}: {told}.", "order")


AnyHexFight = HexFight[Any, Any]
