"""The map as a picture: the chart, and a marker for each ship."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, Literal, NamedTuple

from starcombat_tui.engine.account import Scene
from starcombat_tui.engine.prompts import Turn
from starcombat_tui.rules.hexes.chart import Chart
from starcombat_tui.rules.hexes.fight import AnyHexFight, Placed
from starcombat_tui.rules.hexes.geometry import FACINGS, Hex

MOST_RANGES = 12


class Marker(NamedTuple):
    ship: str
    token: str
    """Its side's letter, and then its own number or letter."""
    at: Hex
    facing: int
    side: int
    player: bool
    active: bool
    counter: Hex | None = None
    """Where its momentum will carry it."""
    order: int | None = None
    """Its place in the order of moving, from 1."""
    moved: bool = False


class Plotted(NamedTuple):
    """A move, as far as it has been plotted."""

    path: tuple[Hex, ...]
    end: Hex
    facing: int
    hexes_left: int
    facts: tuple[str, ...]
    hexes_short: int = 0
    turns_left: int | None = None
    extra_turns: int = 0
    drifts: tuple[Hex, ...] = ()


class WhoseTurn(NamedTuple):
    ship: str
    who: str
    what: Literal["move", "fire", "act"]
    move: Plotted | None = None
    """Only of a players' ship."""


class Range(NamedTuple):
    ship: str
    hexes: int
    direction: str
    band: str


@dataclass(frozen=True)
class MapScene(Scene):
    chart: Chart
    markers: tuple[Marker, ...]
    acting: str | None = None
    turn: WhoseTurn | None = None
    ranges: Mapping[str, tuple[Range, ...]] = field(default_factory=dict)
    """From each of the players' ships."""


def _first_free(wanted: Iterable[str], taken: Collection[str]) -> str:
    known = chain(wanted, digits[1:], ascii_lowercase, ascii_uppercase)
    return next((each for each in known if each.isascii() and each.isalnum() and each not in taken), "?")


def tokens(ships: Iterable[Placed]) -> dict[str, str]:
    """Hidden ships choose last, so that a gap does not give them away."""
    letters: dict[str, str] = {}
    taken: dict[str, set[str]] = {}
    found = {}
    for ship in sorted(ships, key=lambda ship: ship.unseen):
        if ship.side not in letters:
            letters[ship.side] = _first_free(ship.side.upper() + ascii_uppercase, letters.values())
        number = ship.name.rpartition(" ")[2]
        wanted = [number] if len(number) == 1 else [] if number.isdigit() else [ship.name[0].upper()]
        own = _first_free(wanted, taken.setdefault(ship.side, set()))
        taken[ship.side].add(own)
        found[ship.id] = letters[ship.side] + own
    return found


def map_scene(fight: AnyHexFight, counters: dict[str, Hex] | None = None) -> MapScene:
    named = tokens(fight.roster)
    sides = list(dict.fromkeys(token[0] for token in named.values()))
    markers = tuple(
        Marker(
            ship=ship.id,
            token=named[ship.id],
            at=ship.at,
            facing=ship.facing,
            side=sides.index(named[ship.id][0]),
            player=ship.player,
            active=ship.active,
            counter=(counters or {}).get(ship.id),
        )
        for ship in fight.roster
        if ship.in_fight or ship.status in ship.HULKS
    )
    return MapScene(fight.chart, markers, next((each.ship for each in fight.prompts if isinstance(each, Turn)), None))


def for_players(
    fight: AnyHexFight, scene: MapScene, turn: WhoseTurn | None, measure: Callable[[Any, Any], Range]
) -> MapScene:
    """With what they need in order to move. A ship that is plotting measures from the end of its path."""
    ranges = {}
    for ship in [] if fight.over else fight.active:
        if ship.player:
            move = turn.move if turn and turn.ship == ship.id else None
            there = replace(ship, at=move.end, facing=move.facing) if move else ship
            enemies = fight.enemies(replace(there, target=None))
            ranges[ship.id] = tuple(measure(there, enemy) for enemy in islice(enemies, MOST_RANGES))
    return replace(scene, acting=turn.ship if turn else None, turn=turn, ranges=ranges)


def place_json(ship: Placed) -> dict[str, Any]:
    return {"hex": str(ship.at), "facing": FACINGS[ship.facing]}


def ranges_json(fight: AnyHexFight) -> dict[str, dict[str, int]]:
    roster = fight.roster
    return {
        ship.id: {other.id: fight.distance(ship, other) for other in roster if fight.opposed(ship, other)}
        for ship in roster
    }
