"""An account of a fight in plain words, secrets and all. The GM's report and the players' view are made from it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from starcombat_tui.engine.rolls import Roll

Harm = Literal["none", "light", "serious", "destroyed"]
Shape = Literal["fighter", "tie", "freighter", "capital"]


class Looks(NamedTuple):
    """What anyone could see of a ship."""

    words: str
    harm: Harm


class Figure(NamedTuple):
    label: str
    value: str
    brief: bool = False
    """Worth showing even where there is little room."""


class PersonAccount(NamedTuple):
    name: str
    condition: str
    skills: str
    trouble: str = ""


@dataclass(frozen=True, kw_only=True)
class ShipAccount:
    id: str
    name: str
    side: str
    player: bool
    unseen: bool
    in_fight: bool
    looks: Looks
    place: str = ""
    """Where anyone could see that it is."""
    figures: tuple[Figure, ...] = ()
    """Known only aboard."""
    crew: tuple[PersonAccount, ...] = ()
    notes: str = ""
    real_name: str = ""
    shape: Shape = "fighter"


class GoalAccount(NamedTuple):
    side: str
    text: str
    state: str
    progress: str
    known_progress: str | None
    """What the players may be told of it. None if they know nothing of the goal."""


class HazardAccount(NamedTuple):
    name: str
    ships: tuple[str, ...] | None


class Lane(NamedTuple):
    """A picture of the ranges: some of the players' ships, and which others are in each band from them."""

    ships: tuple[str, ...]
    bands: tuple[tuple[str, tuple[str, ...]], ...]
    places: tuple[tuple[str, str], ...] = ()
    """Where each of those is from them, in a game that knows more than the band."""


class Scene:
    """A rule set's own picture of the fight, such as its map."""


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
    goals: tuple[GoalAccount, ...] = ()
    hazards: tuple[HazardAccount, ...] = ()
    notes: str = ""


Fate = Literal["won", "escaped", "captured", "beaten", "undecided"]


class Ending(NamedTuple):
    """How a fight that played itself came out."""

    winners: tuple[str, ...]
    rounds: int
    players_lost_a_ship: bool
    players_fate: Fate | None = None
