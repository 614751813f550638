"""The working copy of a first-edition fight."""

from collections.abc import Iterable

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.play import Moment
from starcombat_tui.engine.renaming import Renaming
from starcombat_tui.engine.rolls import Part, Roll
from starcombat_tui.engine.wording import Wording
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.standing.fight import StandingFight, manned
from starcombat_tui.rules.d6.standing.remembered import Remembered
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.orders import Orders
from starcombat_tui.rules.first_edition.ranges import BANDS, Band, RangeChart
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import State

_PHASES = ("piloting", "speed", "fire", "damage", "end")
DIFFICULTIES = {"very easy": 5, "easy": 10, "moderate": 15, "difficult": 20, "very difficult": 30}


class Fight(StandingFight[State, Ship]):
    add_options = BANDS
    difficulties = DIFFICULTIES
    wording = Wording(add_options=", and a range")

    def __init__(self, state: State) -> None:
        super().__init__(state, state.ships)
        self.chart = RangeChart(state.ranges)
        self.attacks = {attack.key: attack for attack in state.attacks}
        self.hits = {hit.key: hit for hit in state.hits}
        self.declarations: Remembered[Ship, tuple[Crew, ...]] = Remembered("plan")
        """Each ship's crew, with the actions that its orders come to."""
        self.owed: list[Roll] = []
        """Those whose Character Points are paid once the phase has put down the ships that it is working on."""

    def freeze(self) -> State:
        return replace(
            self.state,
            table=self.common_state(),
            ships=tuple(self.ships.values()),
            ranges=tuple(self.chart.rows),
            attacks=tuple(self.attacks.values()),
            hits=tuple(self.hits.values()),
        )

    @staticmethod
    def fresh(sheet: ShipSheet, side: str, player: bool) -> Ship:
        return manned(Ship, Orders, Crew, sheet, side, player)

    def deploy(self, ships: list[Ship], options: list[str], among: list[Ship]) -> None:
        band = next((band for band in BANDS if band in options), self.state.opening_range)
        self.form_up(ships, [band] * (len(self.ships) - len(ships)))

    def form_up(self, ships: list[Ship], bands: list[Band]) -> None:
        """Chart newcomers as one formation. `bands` is its range to each ship before it."""
        formation, ranges = self.new_formation(), list(bands)
        for ship in ships:
            self.put(replace(ship, number=len(ranges), formation=formation))
            self.chart.add(ranges)
            ranges.append("short")

    def follow_renaming(self, renaming: Renaming) -> None:
        super().follow_renaming(renaming)
        self.attacks = {each.key: each for each in (attack.renamed(renaming) for attack in self.attacks.values())}
        self.hits = {each.key: each for each in (hit.renamed(renaming) for hit in self.hits.values())}

    def handling(self, ship: Ship) -> tuple[Part, ...]:
        return () if {"drives", "thrusters"} & set(ship.systems_out) else super().handling(ship)

    def why_beam_fails(self, holder: Ship, ship: Ship, weapon: str) -> str | None:
        return "its holder is out of contact" if self.range(ship, holder) == "out" else None

    @property
    def moment(self) -> Moment:
        return self.round, int(self.phase == "end"), self.state.segment, _PHASES.index(self.phase)

    def new_formation(self) -> int:
        return 1 + max((ship.formation for ship in self.ships.values()), default=0)

    def range(self, one: Ship, other: Ship) -> Band:
        return self.chart.between(one.number, other.number)

    def set_range(self, ships: Iterable[Ship], others: list[Ship], band: Band) -> None:
        for ship in ships:
            for other in others:
                self.chart.set(ship.number, other.number, band)

    def remoteness(self, ship: Ship, other: Ship) -> int:
        return BANDS.index(self.range(ship, other))

    def is_near(self, ship: Ship, other: Ship) -> bool:
        return self.range(ship, other) == "short"

    def in_contact(self, ship: Ship, other: Ship) -> bool:
        return self.range(ship, other) != "out"

    def range_words(self, ship: Ship, other: Ship) -> str:
        return self.range(ship, other)

    def hazard_damage(self, ship: Ship) -> DieCode:
        own = (each.damage for each in self.state.hazards if each.ships is None or ship.id in each.ships)
        return next(own, super().hazard_damage(ship))

    def reconsider(self, ship: Ship, kind: str) -> None:
        shots = [key for key, each in self.attacks.items() if each.target == ship.id]
        for about in [ship.id] if kind == "evasion" else shots:
            self.answers.pop(self.key(kind, about), None)

    @property
    def declaring(self) -> bool:
        return self.phase == "piloting"

    def key(self, kind: str, about: str) -> str:
        stage = "end" if self.phase == "end" else f"fire{self.state.segment}" if self.state.segment else "speed"
        return f"{stage}/{kind}/{about}"

    def made(self, kind: str, about: str) -> Roll | None:
        return self.rolls.get(self.key(kind, about))
