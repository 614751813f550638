"""The players' view. These fields are the whole list of what a viewer may know; the JSON is made of them."""

from typing import Literal

from starcombat_tui.players.pictures import Data, Picture

Harm = Literal["none", "light", "serious", "destroyed"]
Tone = Literal["plain", "heading", "roll", "minor", "event", "harm", "order", "gm", "warning"]


class Figure(Data):
    label: str
    value: str
    brief: bool
    """Worth showing even where there is little room."""


class Person(Data):
    name: str
    condition: str
    skills: str
    trouble: str
    """The part of their condition that holds them back."""


class Ship(Data):
    id: str
    """Made from its name, since the fight's own id could tell of hidden ships."""
    name: str
    side: str
    own: bool
    in_fight: bool
    state: str
    harm: Harm
    place: str
    shape: Literal["fighter", "tie", "freighter", "capital"]
    figures: tuple[Figure, ...]
    """Of the viewer's own ships only, as is the crew."""
    crew: tuple[Person, ...]


class OpenRoll(Data):
    """It has the total that is needed, and not what that is made of."""

    ship: str
    person: str | None
    who: str
    what: str
    dice: str
    needs: int | None
    chance: float | None
    optional: bool
    """It is made only if they choose to."""
    penalties: tuple[str, ...]
    """They are already taken from the dice. The GM's own go without their labels."""
    toward: str
    """For a Character Point, how the roll stands that it would add to."""


class Goal(Data):
    side: str
    text: str
    state: str
    progress: str


class LogLine(Data):
    round: int
    tone: Tone
    text: str


class PlayersView(Data):
    name: str
    rules: str
    side: str | None
    """Whose view it is; none for all the players together."""
    round: int
    round_word: str
    ship_word: str
    segment: str
    outcome: str | None
    ships: tuple[Ship, ...]
    open_rolls: tuple[OpenRoll, ...]
    later_rolls: tuple[OpenRoll, ...]
    """In a game of turns, those that come after the open ones."""
    goals: tuple[Goal, ...]
    hazards: tuple[str, ...]
    picture: Picture
    log: tuple[LogLine, ...]
