"""The map and what is on it, as a picture needs it."""

from dataclasses import dataclass

from starcombat_tui.engine.account import Scene
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.state import PlacedAspect, Platoon, Unit
from starcombat_tui.rules.platoon.zones import CardZone, ZoneMap, on_card


@dataclass(frozen=True, kw_only=True)
class Piece:
    id: str
    name: str
    token: str
    platoon: str
    ours: bool
    """On the players' side."""
    status: str
    """Empty while it is fighting."""
    aircraft: bool
    zone: str | None
    track: int
    morale: str
    spotted: int
    ooc: int
    acted: bool = False
    member: bool = True
    defences: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Battlefield(Scene):
    map: ZoneMap
    borders: dict[str, dict[str, int]]
    """With interdiction."""
    placed: tuple[PlacedAspect, ...] = ()
    pieces: tuple[Piece, ...] = ()
    platoons: tuple[Platoon, ...] = ()
    cards: tuple[tuple[CardZone, ...], ...] = ()
    our_sides: tuple[str, ...] = ()
    objective: str | None = None


def battlefield(fight: Fight) -> Battlefield:
    ours = tuple(side for side in fight.sides if fight.with_players(side))
    manned = {unit.platoon for unit in fight.roster}
    return Battlefield(
        map=fight.map,
        borders={zone: fight.borders(zone) for zone in fight.map.named},
        placed=fight.state.placed,
        pieces=tuple(_piece(unit, unit.side in ours) for unit in fight.in_order),
        platoons=tuple(platoon for platoon in fight.platoons.values() if platoon.letter in manned),
        cards=tuple(tuple(filter(None, map(on_card, fight.card_zones(letter)))) for letter in fight.batteries),
        our_sides=ours,
        objective=fight.state.objective,
    )


def _piece(unit: Unit, ours: bool) -> Piece:
    return Piece(
        id=unit.id,
        name=unit.name,
        token=unit.token,
        platoon=unit.platoon,
        ours=ours,
        status="" if unit.active else unit.standing,
        aircraft=unit.aircraft,
        zone=unit.zone,
        track=unit.track,
        morale=unit.morale,
        spotted=unit.spotted,
        ooc=unit.ooc,
        acted=unit.acted,
        member=unit.member,
        defences=tuple(unit.defences.items()),
    )
