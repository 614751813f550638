"""The map and what is on it, as a picture needs it, and the part of that which the players may see."""

from collections.abc import Collection
from dataclasses import dataclass, replace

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

    def for_players(self, seen: Collection[str]) -> "Battlefield":
        ours = [piece for piece in self.pieces if piece.ours and piece.id in seen]
        theirs = [piece for piece in self.pieces if not piece.ours and piece.id in seen and not piece.status]
        pieces = (*ours, *(_from_outside(piece, number) for number, piece in enumerate(theirs, 1)))
        zones, letters = {piece.zone for piece in pieces}, {piece.platoon for piece in ours}
        return replace(
            self,
            map=ZoneMap.model_validate(self.map.tidy_tree() | {"notes": ""}) if self.map.notes else self.map,
            placed=tuple(e for e in self.placed if e.side in self.our_sides or not (e.prepared or on_card(e.zone))),
            pieces=pieces,
            platoons=tuple(platoon for platoon in self.platoons if platoon.letter in letters),
            cards=tuple(card for card in self.cards if any(zone.name in zones for zone in card)),
        )


def _from_outside(piece: Piece, number: int) -> Piece:
    """An enemy's own token would tell how many units there are, so those in sight are numbered afresh."""
    marked = piece.morale.replace("□", "")
    return replace(piece, token=f"#{number}", platoon="", morale=marked, acted=False, member=True, defences=())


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
