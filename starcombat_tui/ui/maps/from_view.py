"""The maps of the players' view, in the forms that the drawing of the GM's maps takes."""

from collections.abc import Iterable

from starcombat_tui.players import pictures
from starcombat_tui.players.charts import chart_of
from starcombat_tui.players.view import Ship
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.hexes.scene import MapScene, Marker
from starcombat_tui.rules.platoon.battlefield import Battlefield, Piece
from starcombat_tui.rules.platoon.state import Consequence, PlacedAspect, Platoon
from starcombat_tui.rules.platoon.zones import ZoneMap, on_card
from starcombat_tui.ui.maps.hex_drawing import ARROWS, Overlay

_FRIENDS, _ENEMIES = "friends", "enemies"


def scene_of(hexes: pictures.HexMap, ships: Iterable[Ship]) -> MapScene:
    own = {ship.id for ship in ships if ship.own}
    markers = (
        Marker(
            ship=each.ship,
            token=each.token,
            at=_hex(each.at),
            facing=each.facing,
            side=each.colour,
            player=each.ship in own,
            active=each.active,
            counter=_hex(each.drifts_to) if each.drifts_to else None,
        )
        for each in hexes.markers
    )
    chart = chart_of(hexes)
    return MapScene(chart, tuple(markers), hexes.acting)


def overlay_of(hexes: pictures.HexMap) -> Overlay:
    if not (move := hexes.turn and hexes.turn.move):
        return Overlay(hexes.acting)
    end, drifts = _hex(move.end), [_hex(each) for each in move.drifts]
    # Only a game with initiative has arcs, and only there does a facing matter.
    has_arcs = any(marker.order for marker in hexes.markers)
    ghost = (end, ARROWS[move.facing] if has_arcs else "◆")
    return Overlay(
        hexes.acting,
        arcs=(end, move.facing) if has_arcs else None,
        path=[_hex(each) for each in move.path],
        ghost=ghost if move.path or has_arcs else None,
    ).drifting(end, drifts)


def _hex(place: pictures.HexPlace) -> Hex:
    return Hex.at(place.column, place.row)


def battlefield_of(zones: pictures.ZoneMap, ships: Iterable[Ship]) -> Battlefield:
    names = {ship.id: ship.name for ship in ships}
    usual: dict[str, dict[str, int]] = {zone.name: {} for zone in zones.zones}
    present: dict[str, dict[str, int]] = {zone.name: {} for zone in zones.zones}
    for border in zones.borders:
        for one, other in (border.zones, border.zones[::-1]):
            usual[one][other], present[one][other] = border.usual_pass, border.present_pass
    return Battlefield(
        map=ZoneMap.model_validate(
            {"zones": [zone.model_dump() | {"passes": usual[zone.name]} for zone in zones.zones]}
        ),
        borders=present,
        placed=tuple(
            PlacedAspect(
                zone=each.zone, name=each.name, free_tags=each.free_tags, side=_FRIENDS if each.friendly else _ENEMIES
            )
            for each in zones.aspects
        ),
        pieces=tuple(_piece(unit, names[unit.ship]) for unit in zones.units),
        platoons=tuple(map(_platoon, zones.platoons)),
        cards=tuple(tuple(filter(None, map(on_card, card))) for card in zones.batteries),
        our_sides=(_FRIENDS,),
        objective=zones.objective,
    )


def _piece(unit: pictures.ZoneUnit, name: str) -> Piece:
    return Piece(
        id=unit.ship,
        name=name,
        token=unit.token,
        platoon=unit.platoon,
        ours=unit.friendly,
        status=unit.status,
        aircraft=unit.aircraft,
        zone=unit.zone,
        track=unit.rearm_box,
        morale=unit.morale,
        spotted=unit.spotted,
        ooc=unit.out_of_command,
        acted=unit.acted,
        member=unit.member,
        defences=tuple(unit.defences.items()),
    )


def _platoon(platoon: pictures.Platoon) -> Platoon:
    return Platoon(
        letter=platoon.letter,
        name=platoon.name,
        side=_FRIENDS,
        fate=platoon.fate_points,
        spin=platoon.spin,
        consequences=tuple(Consequence(**each.model_dump()) for each in platoon.consequences),
        acted=platoon.acted,
    )
