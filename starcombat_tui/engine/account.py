"""An account of a fight in plain words, and the one filter that decides what of it the players may see."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from starcombat_tui.engine.log import LogEntry
from starcombat_tui.engine.rolls import Roll


class PersonAccount(NamedTuple):
    name: str
    condition: str
    skills: str


@dataclass(frozen=True, kw_only=True)
class ShipAccount:
    id: str
    name: str
    side: str
    player: bool
    unseen: bool
    in_fight: bool
    state: str
    """What anyone could see of it."""
    place: str = ""
    """Where anyone could see that it is."""
    figures: tuple[tuple[str, str], ...] = ()
    """Labelled, and known only aboard."""
    crew: tuple[PersonAccount, ...] = ()
    notes: str = ""


class Lane(NamedTuple):
    """A picture of the ranges: some of the players' ships, and which others are in each band from them."""

    ships: tuple[str, ...]
    bands: tuple[tuple[str, tuple[str, ...]], ...]


class Scene(ABC):
    """A rule set's own picture of the fight, such as its map. Its view draws it."""

    @abstractmethod
    def for_players(self, seen: Collection[str]) -> "Scene":
        """With no trace of the ships that are not `seen`, and nothing else that is the GM's alone."""


@dataclass(frozen=True, kw_only=True)
class Account:
    round: int
    round_word: str
    ship_word: str
    segment: str
    outcome: str | None
    ships: tuple[ShipAccount, ...]
    lanes: tuple[Lane, ...] = ()
    scene: Scene | None = None
    open_rolls: tuple[Roll, ...] = ()
    notes: str = ""
    log: tuple[LogEntry, ...] = ()


class Ending(NamedTuple):
    """How a fight that played itself came out."""

    winners: tuple[str, ...]
    rounds: int
    players_lost_a_ship: bool


def with_log(account: Account, entries: Iterable[LogEntry]) -> Account:
    return replace(account, log=tuple(entries))


def for_players(account: Account) -> Account:
    """No hidden ship, no figure of a ship that is not theirs, and none of the GM's notes."""
    ships = {
        ship.id: replace(ship, notes="") if ship.player else replace(ship, notes="", figures=(), crew=())
        for ship in account.ships
        if not ship.unseen
    }

    def seen(ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(ship for ship in ids if ship in ships)

    lanes = [Lane(seen(lane.ships), tuple((band, seen(ids)) for band, ids in lane.bands)) for lane in account.lanes]
    return replace(
        account,
        ships=tuple(ships.values()),
        lanes=tuple(lane for lane in lanes if lane.ships),
        scene=account.scene and account.scene.for_players(ships),
        open_rolls=tuple(roll for roll in account.open_rolls if roll.ship in ships and ships[roll.ship].player),
        notes="",
        log=tuple(_without_figures(entry) for entry in account.log if not entry.secret),
    )


def _without_figures(entry: LogEntry) -> LogEntry:
    # The difficulty of a player's own roll may hold an enemy's evasion.
    return replace(entry, figures="", roll=entry.roll and replace(entry.roll, against=()))
