"""The maps in the players' view. `ids` has the public id of each ship that they can see."""

from collections.abc import Mapping

from starcombat_tui.players import pictures
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.hexes.scene import MapScene, Plotted, WhoseTurn
from starcombat_tui.rules.platoon.battlefield import Battlefield, Piece
from starcombat_tui.rules.platoon.state import Platoon
from starcombat_tui.rules.platoon.zones import on_card


def hex_map(scene: MapScene, ids: Mapping[str, str]) -> pictures.HexMap:
    chart = scene.chart
    markers = (
        pictures.HexMarker(
            ship=ids[marker.ship],
            token=marker.token,
            at=_place(marker.at),
            facing=marker.facing,
            colour=marker.side,
            active=marker.active,
            drifts_to=_place(marker.counter) if marker.counter else None,
            order=marker.order,
            moved=marker.moved,
        )
        for marker in scene.markers
        if marker.ship in ids
    )
    return pictures.HexMap(
        columns=chart.corner[0],
        rows=chart.corner[1],
        terrain=chart.terrain,
        areas=chart.hexes or {},
        obstacles=chart.obstacles,
        markers=tuple(markers),
        acting=ids.get(scene.acting or ""),
        turn=_turn(scene.turn, ids[scene.turn.ship]) if scene.turn and scene.turn.ship in ids else None,
        ranges={
            ids[ship]: tuple(
                pictures.HexRange(ship=ids[each.ship], hexes=each.hexes, direction=each.direction, band=each.band)
                for each in ranges
                if each.ship in ids
            )
            for ship, ranges in scene.ranges.items()
            if ship in ids
        },
    )


def _turn(turn: WhoseTurn, ship: str) -> pictures.HexTurn:
    return pictures.HexTurn(ship=ship, who=turn.who, what=turn.what, move=turn.move and _move(turn.move))


def _move(move: Plotted) -> pictures.HexMove:
    return pictures.HexMove(
        path=tuple(map(_place, move.path)),
        end=_place(move.end),
        facing=move.facing,
        hexes_left=move.hexes_left,
        hexes_short=move.hexes_short,
        turns_left=move.turns_left,
        extra_turns=move.extra_turns,
        drifts=tuple(map(_place, move.drifts)),
        facts=move.facts,
    )


def _place(place: Hex) -> pictures.HexPlace:
    return pictures.HexPlace(column=place.q, row=place.row)


def zone_map(field: Battlefield, ids: Mapping[str, str]) -> pictures.ZoneMap:
    friends = [piece for piece in field.pieces if piece.ours and piece.id in ids]
    enemies = [piece for piece in field.pieces if not piece.ours and piece.id in ids and not piece.status]
    units = [_unit(piece, ids[piece.id], piece.token) for piece in friends]
    # An enemy's own token would tell how many units there are, so those in sight are numbered afresh.
    units += [_unit(piece, ids[piece.id], f"#{number}") for number, piece in enumerate(enemies, 1)]
    occupied, letters = {unit.zone for unit in units}, {piece.platoon for piece in friends}
    cards = (tuple(zone.name for zone in card) for card in field.cards)
    ours = {piece.zone for piece in friends if not piece.aircraft}
    foreign = {each.zone for each in field.placed if on_card(each.zone)} - ours
    return pictures.ZoneMap(
        zones=tuple(
            pictures.Zone(name=zone.name, centre=zone.centre, altitude=zone.altitude, aspects=zone.aspects)
            for zone in field.map.zones
        ),
        borders=tuple(
            pictures.Border(zones=(one, other), usual_pass=usual, present_pass=field.borders[one][other])
            for one, others in field.map.borders.items()
            for other, usual in others.items()
            if one < other
        ),
        aspects=tuple(
            pictures.ZoneAspect(zone=each.zone, name=each.name, free_tags=each.free_tags, friendly=friendly)
            for each in field.placed
            if (friendly := each.side in field.our_sides) or not (each.prepared or each.zone in foreign)
        ),
        units=tuple(units),
        platoons=tuple(_platoon(platoon) for platoon in field.platoons if platoon.letter in letters),
        batteries=tuple(card for card in cards if occupied.intersection(card)),
        objective=field.objective,
    )


def _unit(piece: Piece, ship: str, token: str) -> pictures.ZoneUnit:
    from_outside = pictures.ZoneUnit(
        ship=ship,
        token=token,
        friendly=piece.ours,
        status=piece.status,
        aircraft=piece.aircraft,
        zone=piece.zone,
        rearm_box=piece.track if piece.ours else 0,
        morale=piece.morale if piece.ours else piece.morale.replace("□", ""),
        spotted=piece.spotted,
        out_of_command=piece.ooc,
    )
    inside = {"platoon": piece.platoon, "acted": piece.acted, "member": piece.member, "defences": dict(piece.defences)}
    return from_outside.model_copy(update=inside) if piece.ours else from_outside


def _platoon(platoon: Platoon) -> pictures.Platoon:
    return pictures.Platoon(
        letter=platoon.letter,
        name=platoon.name,
        fate_points=platoon.fate,
        spin=platoon.spin,
        consequences=tuple(
            pictures.Consequence(severity=each.severity, aspect=each.aspect, free_tag=each.free_tag)
            for each in platoon.consequences
        ),
        acted=platoon.acted,
    )
