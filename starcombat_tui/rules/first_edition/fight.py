"""The working copy of a first-edition fight."""

from collections.abc import Iterable
from dataclasses import replace

from starcombat_tui.engine.log import Tone
from starcombat_tui.engine.play import Moment, Play, Subject
from starcombat_tui.engine.rolls import Part, Roll, Term
from starcombat_tui.rules.first_edition.naming import find_subject
from starcombat_tui.rules.first_edition.ranges import BANDS, Band, RangeChart
from starcombat_tui.rules.first_edition.ship import REMOVED, Ship
from starcombat_tui.rules.first_edition.state import State
from starcombat_tui.words import roll_call

_PHASES = ("piloting", "speed", "fire", "damage", "end")


def names(ships: Iterable[Ship]) -> str:
    return roll_call([ship.name for ship in ships])


class Fight(Play[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state.table)
        self.state = state
        self.ships = {ship.id: ship for ship in state.ships}
        self.chart = RangeChart(state.ranges)
        self.attacks = {attack.key: attack for attack in state.attacks}
        self.hits = {hit.key: hit for hit in state.hits}
        self.touched: set[str] = set()
        """Ships that have changed since their orders were last declared."""

    def freeze(self) -> State:
        return replace(
            self.state,
            table=self.table(),
            ships=tuple(self.ships.values()),
            ranges=tuple(self.chart.rows),
            attacks=tuple(self.attacks.values()),
            hits=tuple(self.hits.values()),
        )

    def subject(self, word: str) -> Subject:
        return find_subject(word, self.roster, self.state.squadrons)

    def is_players(self, ship: str) -> bool:
        return self.ships[ship].player

    def is_secret(self, ship: str) -> bool:
        return not self.ships[ship].player or self.ships[ship].unseen

    @property
    def moment(self) -> Moment:
        return self.round, int(self.phase == "end"), self.state.segment, _PHASES.index(self.phase)

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(ship.side for ship in self.roster))

    @property
    def roster(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.status != REMOVED]

    @property
    def flying(self) -> list[Ship]:
        return [ship for ship in self.ships.values() if ship.flying]

    def these(self, ids: Iterable[str]) -> list[Ship]:
        return [self.ships[ship] for ship in ids]

    def put(self, ship: Ship) -> Ship:
        self.ships[ship.id] = ship
        self.touched.add(ship.id)
        return ship

    def new_formation(self) -> int:
        return 1 + max((ship.formation for ship in self.ships.values()), default=0)

    def opposed(self, one: Ship, other: Ship) -> bool:
        return self.at_war(one.side, other.side)

    def at_war(self, side: str, other: str) -> bool:
        state = self.state
        if side == other or side in state.neutral or other in state.neutral:
            return False
        return (side, other) not in state.allies and (other, side) not in state.allies

    def range(self, one: Ship, other: Ship) -> Band:
        return self.chart.between(one.number, other.number)

    def set_range(self, ships: Iterable[Ship], others: list[Ship], band: Band) -> None:
        for ship in ships:
            for other in others:
                self.chart.set(ship.number, other.number, band)

    def enemies(self, ship: Ship) -> list[Ship]:
        """Those that are flying, the nearest first, and in roster order on a tie."""
        found = [other for other in self.ships.values() if other.flying and self.opposed(ship, other)]
        return sorted(found, key=lambda other: BANDS.index(self.range(ship, other)))

    def tell(self, about: Iterable[Ship], text: str, tone: Tone = "plain", figures: str = "") -> None:
        """Log what has happened. Players hear nothing of hidden ships, nor of orders to the GM's."""
        secret = any(ship.unseen or (tone == "order" and not ship.player) for ship in about)
        self.log(text, tone, figures=figures, secret=secret)

    def name_of(self, ship: Ship, person: str | None) -> str:
        """Whom the table sees rolling: a players' character by name, and anyone else by their ship."""
        if not (person and ship.player and len(ship.crew) > 1):
            return ship.name
        if sum(person in other.sheet.roster for other in self.ships.values() if other.player) == 1:
            return person
        return ship.name if person == ship.crew[0].name else f"{ship.name} {person}"

    def key(self, kind: str, about: str) -> str:
        stage = "end" if self.phase == "end" else f"fire{self.state.segment}" if self.state.segment else "speed"
        return f"{stage}/{kind}/{about}"

    def made(self, kind: str, about: str) -> Roll | None:
        return self.rolls.get(self.key(kind, about))

    def dice(
        self,
        kind: str,
        ship: Ship,
        what: str,
        parts: tuple[Part, ...],
        *,
        by: str | None = None,
        about: str | None = None,
        against: tuple[Term, ...] = (),
    ) -> Roll:
        """A roll that is still to be made. `about` tells it from others of its kind in this segment."""
        key = self.key(kind, about or ship.id)
        return Roll(
            key=key,
            kind=kind,
            ship=ship.id,
            crew=by,
            who=self.name_of(ship, by),
            what=what,
            parts=parts,
            against=against,
        )
