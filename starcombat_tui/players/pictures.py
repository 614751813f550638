"""The picture in the players' view: the ranges, a map of hexes or of zones, or a tournament's dice."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Band(Data):
    name: str
    ships: tuple[str, ...]


class Lane(Data):
    """Some of the viewer's ships, and which others are in each band from them."""

    ships: tuple[str, ...]
    bands: tuple[Band, ...]
    places: dict[str, str] = Field(default_factory=dict)
    """Where each of those is from them, in a game that knows more than the band."""


class Ranges(Data):
    kind: Literal["ranges"] = "ranges"
    lanes: tuple[Lane, ...]


class HexPlace(Data):
    column: int
    row: int


class HexMarker(Data):
    ship: str
    token: str
    at: HexPlace
    facing: int
    """In sixths of a turn, clockwise from the top."""
    colour: int
    """The same for all of a side."""
    active: bool
    drifts_to: HexPlace | None
    order: int | None = None
    """Its place in the order of moving, from 1, in a game with initiative. Ships fire in the opposite order."""
    moved: bool = False


class HexMove(Data):
    """As far as it has been plotted."""

    path: tuple[HexPlace, ...]
    end: HexPlace
    facing: int
    hexes_left: int
    hexes_short: int
    """Of the least that it must fly."""
    turns_left: int | None
    """None is any number."""
    extra_turns: int
    drifts: tuple[HexPlace, ...]
    """Where each of the round's drifts would then end."""
    facts: tuple[str, ...]
    """The same in words, with any roll that it needs."""


class HexTurn(Data):
    ship: str
    who: str
    what: Literal["move", "fire", "act"]
    move: HexMove | None
    """Of the viewer's own ships only."""


class HexRange(Data):
    ship: str
    hexes: int
    direction: str
    """The arc that it is in, or in a game with no arcs its bearing."""
    band: str
    """What that means for a shot, such as `medium` or `no shot`."""


class HexMap(Data):
    kind: Literal["hexes"] = "hexes"
    columns: int
    rows: int
    terrain: str
    areas: dict[str, tuple[str, ...]]
    """By their level of terrain, written as in a scenario."""
    obstacles: tuple[str, ...]
    markers: tuple[HexMarker, ...]
    acting: str | None
    turn: HexTurn | None = None
    ranges: dict[str, tuple[HexRange, ...]] = Field(default_factory=dict)
    """From each of the viewer's ships, or from the end of its path, to its nearest enemies."""


class Zone(Data):
    name: str
    centre: tuple[int, int]
    altitude: int
    aspects: tuple[str, ...]


class Border(Data):
    zones: tuple[str, str]
    usual_pass: int
    present_pass: int
    """With interdiction."""


class ZoneAspect(Data):
    zone: str
    name: str
    free_tags: int
    friendly: bool


class ZoneUnit(Data):
    ship: str
    token: str
    friendly: bool
    status: str
    """Empty while it is fighting."""
    aircraft: bool
    zone: str | None
    rearm_box: int
    morale: str
    """Of an enemy, only the boxes that are marked."""
    spotted: int
    out_of_command: int
    platoon: str = ""
    """Of friendly units only, as are the rest."""
    acted: bool = False
    member: bool = True
    defences: dict[str, int] = Field(default_factory=dict)


class Consequence(Data):
    severity: str
    aspect: str
    free_tag: bool


class Platoon(Data):
    letter: str
    name: str
    fate_points: int
    spin: int
    consequences: tuple[Consequence, ...]
    acted: bool


class ZoneMap(Data):
    kind: Literal["zones"] = "zones"
    zones: tuple[Zone, ...]
    borders: tuple[Border, ...]
    aspects: tuple[ZoneAspect, ...]
    units: tuple[ZoneUnit, ...]
    platoons: tuple[Platoon, ...]
    """Friendly ones only."""
    batteries: tuple[tuple[str, ...], ...]
    """The zones of each battery card that has a unit in sight."""
    objective: str | None


class UsedList(Data):
    """It has no number that is yet to be used."""

    holder: str
    die: Literal["D6", "2D6"]
    used: tuple[int, ...]
    left: int
    practice: bool


class TakenDice(Data):
    """A shot, or a single roll."""

    player: str
    who: str
    what: str
    target: str | None
    range: int | None
    place: str
    numbers: tuple[int, ...]
    damage: int | None
    result: str


class DiceTable(Data):
    kind: Literal["dice"] = "dice"
    lists: tuple[UsedList, ...]
    impulse: tuple[TakenDice, ...]
    known: tuple[tuple[str, str], ...]
    """The units in play that both players know something of, and what."""


Picture = Annotated[Ranges | HexMap | ZoneMap | DiceTable, Field(discriminator="kind")]
