"""The map on the players' display, with its key."""

from collections.abc import Iterator, Sequence

from starcombat_tui.players.pictures import HexMap
from starcombat_tui.players.view import Ship
from starcombat_tui.ui.kit.lines import Line, Span, block, side_by_side, text, wrap
from starcombat_tui.ui.maps.from_view import scene_of
from starcombat_tui.ui.maps.hex_camera import framing
from starcombat_tui.ui.maps.hex_drawing import ARROWS, Overlay, draw_map, role_of

_KEY_WIDTH = 34


def _key_to(tokens: Sequence[tuple[Span, Ship]], width: int, height: int) -> list[Line]:
    """Who is who, with as much about each as there is room for."""

    def lines(detail: int) -> Iterator[Line]:
        for token, ship in sorted(tokens, key=lambda each: not each[1].own):
            state = "" if ship.harm == "none" else ship.state
            name: Line = [token, (ship.name, "title")]
            yield name if detail else [*name, (f" {state}", "warn")]
            yield from wrap(state, width, "warn", 5) if state and detail else ()
            facts = [f"{figure.label} {figure.value}" for figure in ship.figures if figure.brief]
            facts += [f"{person.name}: {person.condition}" for person in ship.crew if person.condition]
            yield from (line for fact in facts if detail == 2 for line in wrap(fact, width, "", 3, 2))

    fitting = next((found for detail in (2, 1) if len(found := list(lines(detail))) <= height), list(lines(0)))
    if len(fitting) > height:
        fitting[height - 1 :] = [text(f" and {len(fitting) - height + 1} more", "dim")]
    return fitting


def draw_hex_map(hexes: HexMap, ships: Sequence[Ship], width: int, height: int) -> list[Line]:
    scene, by_id = scene_of(hexes, ships), {ship.id: ship for ship in ships}
    room = width - min(_KEY_WIDTH, width * 2 // 5) - 1
    places = [marker.at for marker in scene.markers if marker.active] or [scene.chart.middle]
    own = [marker.at for marker in scene.markers if marker.player and marker.active] or places
    camera = framing(own, places, room, height)
    tokens = [((f" {each.token}{ARROWS[each.facing]} ", role_of(each)), by_id[each.ship]) for each in scene.markers]
    key = _key_to(tokens, width - room - 1, height)
    picture = draw_map(scene, camera, Overlay(picked=scene.acting))
    return side_by_side(block(picture, height), room, key or wrap("Nobody is in sight.", width - room, "dim"))
