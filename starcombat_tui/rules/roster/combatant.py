"""One of those who fight: a ship, or a unit on the ground."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeVar

from starcombat_tui.engine.codec import Sheet
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import roll_call

FLYING, HIDDEN, ESCAPED, DESTROYED = "flying", "hidden", "escaped", "destroyed"
STANDING_DOWN = ("surrendered", "docked", "boarded", "withdrawn")
REMOVED = "removed"
"""It stays in the roster, unseen, so that its number is never used again."""


class Tag(NamedTuple):
    """A word on a ship, or on someone aboard it. It has no effect of its own."""

    label: str
    crew: str | None = None
    last_round: int | None = None

    def shown(self, round_number: int) -> str:
        """With the rounds that it has left, this one included."""
        return self.label if self.last_round is None else f"{self.label} ({self.last_round - round_number + 1})"


@dataclass(frozen=True, slots=True, kw_only=True)
class Combatant:
    ACTIVE: ClassVar[str] = FLYING
    """The status of one that takes part."""
    HULKS: ClassVar[tuple[str, ...]] = ()
    """Those of one that is out of the fight and still there to be fired on."""

    id: str = ""
    name: str
    side: str
    player: bool = False
    sheet: Sheet
    squadron: str | None = None
    arrives: int | None = None
    notes: str = ""
    status: str = FLYING
    unseen: bool = False
    """The players do not know of it. That outlasts being hidden, if it is destroyed there."""
    tags: tuple[Tag, ...] = ()
    real_name: str = ""
    """Set while it goes by an alias. That is its `name`, so that no line of the log can give the real one away."""

    def tags_on(self, crew: str | None, round_number: int) -> list[str]:
        return [tag.shown(round_number) for tag in self.tags if tag.crew == crew]

    @property
    def active(self) -> bool:
        return self.status == self.ACTIVE

    @property
    def present(self) -> bool:
        """It can be fired on."""
        return (self.status == self.ACTIVE or self.status in self.HULKS) and not self.unseen

    @property
    def in_fight(self) -> bool:
        return self.status in (self.ACTIVE, HIDDEN)

    @property
    def wrecked(self) -> bool:
        return self.status == DESTROYED or self.status in self.HULKS

    @property
    def fate(self) -> str:
        """How it has come out of the fight."""
        return self.status

    @property
    def way_back(self) -> str:
        """How the GM can put it back in the fight, if that is worth saying."""
        return ""

    @property
    def aboard(self) -> tuple[str, ...]:
        """The names of its crew."""
        return ()


C = TypeVar("C", bound=Combatant)
T = TypeVar("T")


def names(ships: Iterable[Combatant]) -> str:
    return roll_call([ship.name for ship in ships])


def real_names(ships: Sequence[Combatant]) -> str:
    """For the GM's eyes."""
    real = roll_call([ship.real_name or ship.name for ship in ships])
    return f"{real} as {names(ships)}" if any(ship.real_name for ship in ships) else real


def still_fighting(ships: list[C]) -> list[C]:
    """For an order, which passes over those that are out of the fight. It is refused if they all are."""
    if not any(ship.in_fight for ship in ships):
        raise Refusal(f"{ships[0].name} is {ships[0].status}. {ships[0].way_back}".strip())
    return [ship for ship in ships if ship.in_fight]


def from_those_that_can(ships: list[C], obey: Callable[[C], T]) -> list[T]:
    """An order to several ships passes over those that cannot obey. It is refused if none can."""
    results, refusals = [], []
    for ship in ships:
        try:
            results.append(obey(still_fighting([ship])[0]))
        except Refusal as refusal:
            refusals.append(refusal)
    if not results:
        raise refusals[0]
    return results
