"""The map on the players' display, with its key."""

from collections.abc import Iterator

from starcombat_tui.engine.account import Account
from starcombat_tui.rules.hexes.scene import MapScene
from starcombat_tui.ui.kit.lines import Line, block, side_by_side, text, wrap
from starcombat_tui.ui.maps.hex_camera import framing
from starcombat_tui.ui.maps.hex_drawing import ARROWS, Overlay, draw_map, role_of

_KEY_WIDTH = 34


def _key_to(scene: MapScene, account: Account, width: int, height: int) -> list[Line]:
    """Who is who, with as much about each as there is room for."""
    ships = {ship.id: ship for ship in account.ships}
    markers = sorted(scene.markers, key=lambda marker: not marker.player)

    def lines(detail: int) -> Iterator[Line]:
        for marker in markers:
            ship = ships[marker.ship]
            state = "" if ship.state == "undamaged" else ship.state
            name: Line = [(f" {marker.token}{ARROWS[marker.facing]} ", role_of(marker)), (ship.name, "title")]
            yield name if detail else [*name, (f" {state}", "warn")]
            yield from wrap(state, width, "warn", 5) if state and detail else ()
            facts = [f"{label} {value}" for label, value in ship.figures if label not in ("Codes", "Stats", "Weapons")]
            facts += [f"{person.name}: {person.condition}" for person in ship.crew if person.condition]
            yield from (line for fact in facts if detail == 2 for line in wrap(fact, width, "", 3, 2))

    fitting = next((found for detail in (2, 1) if len(found := list(lines(detail))) <= height), list(lines(0)))
    if len(fitting) > height:
        fitting[height - 1 :] = [text(f" and {len(fitting) - height + 1} more", "dim")]
    return fitting


def players_map(account: Account, width: int, height: int) -> list[Line]:
    scene = account.scene
    assert isinstance(scene, MapScene)
    room = width - min(_KEY_WIDTH, width * 2 // 5) - 1
    places = [marker.at for marker in scene.markers if marker.active] or [scene.chart.middle]
    own = [marker.at for marker in scene.markers if marker.player and marker.active] or places
    camera = framing(own, places, room, height)
    key = _key_to(scene, account, width - room - 1, height)
    picture = draw_map(scene, camera, Overlay(picked=scene.acting))
    return side_by_side(block(picture, height), room, key or wrap("Nobody is in sight.", width - room, "dim"))
