"""The map on the players' display: whose turn it is, the path being plotted, and who is where."""

from collections.abc import Iterator, Sequence

from starcombat_tui.players.pictures import HexMap, HexMarker, HexRange
from starcombat_tui.players.view import PlayersView, Ship
from starcombat_tui.ui.kit.lines import Line, block, fit, joined, side_by_side, spread, squeezed, text, width_of, wrap
from starcombat_tui.ui.maps.from_view import overlay_of, scene_of
from starcombat_tui.ui.maps.hex_camera import Lens
from starcombat_tui.ui.maps.hex_drawing import ARROWS, draw_map, role_of

_KEY_WIDTH = 36
_FIRST_SEGMENTS = ("initiative", "piloting")
_TO_DO = {"move": "to move", "fire": "to fire", "act": "to act"}


def whose_turn(hexes: HexMap, ships: Sequence[Ship]) -> Line:
    if not (turn := hexes.turn):
        return []
    own = any(ship.own and ship.id == turn.ship for ship in ships)
    head = text(f" ▸ {turn.who} {_TO_DO[turn.what]} ", "now" if own else "title")
    return [*head, (" ", ""), *joined((text(fact, "accent") for fact in (turn.move.facts if turn.move else ())), " · ")]


def _measured_from(hexes: HexMap) -> str | None:
    """The ship whose turn it is if it is theirs, or else the next of theirs to move."""
    own = [marker for marker in hexes.markers if marker.ship in hexes.ranges]
    first = min(own, key=lambda each: (each.ship != hexes.acting, each.moved, each.order or 0), default=None)
    return first.ship if first else None


def _row(marker: HexMarker, role: str, ship: Ship, seen: HexRange | None, width: int) -> Line:
    order = "✓" if marker.moved else str(marker.order or "")
    lead: Line = [(f"{order:>2} " if marker.order else " ", "good" if marker.moved else "dim")]
    lead.append((f"{marker.token}{ARROWS[marker.facing] if marker.active else '×'} ", role))
    away: Line = []
    if seen:
        # An arc and a band of Prime's, or a bearing and a penalty of Momentum's.
        direction, band = (5, 7) if seen.direction.islower() else (2, 9)
        away = [(f" {seen.hexes:>2} ", "key"), (f"{seen.direction:<{direction}} ", "")]
        away.append((f"{seen.band:<{band}}", "dim" if seen.band == "no shot" else "good"))
    name = squeezed(ship.name, max(1, width - width_of(lead + away)))
    return spread([*lead, (name, "title")], away, width) if away else [*lead, (name, "title")]


def _key_to(hexes: HexMap, roles: dict[str, str], ships: dict[str, Ship], width: int, height: int) -> list[Line]:
    """Who is who, their own first and then the nearest, with as much about each as there is room for."""
    origin = _measured_from(hexes)
    ranges = {each.ship: each for each in hexes.ranges.get(origin or "", ())}
    nearness = {ship: place for place, ship in enumerate(ranges)}
    markers = sorted(hexes.markers, key=lambda each: (not ships[each.ship].own, nearness.get(each.ship, len(ranges))))
    # So many of their own would leave no room for a range.
    if sum(ships[each.ship].own for each in markers) > height // 2:
        markers.sort(key=lambda each: each.ship != origin and each.ship not in ranges)

    def lines(detail: int) -> Iterator[Line]:
        for marker in markers:
            ship, seen = ships[marker.ship], ranges.get(marker.ship)
            if origin and nearness.get(marker.ship) == 0:
                yield fit(text(f" Ranges from {ships[origin].name}", "dim"), width)
            state, row = "" if ship.harm == "none" else ship.state, _row(marker, roles[ship.id], ship, seen, width)
            yield row if detail or seen else [*row, (f" {state}", "warn")]
            yield from wrap(state, width, "warn", 5) if state and detail else ()
            facts = [f"{figure.label} {figure.value}" for figure in ship.figures if figure.brief]
            facts += [f"{person.name}: {person.condition}" for person in ship.crew if person.condition]
            yield from (line for fact in facts if detail == 2 for line in wrap(fact, width, "", 5, 2))

    details = (2, 1) if len(markers) <= height else ()
    fitting = next((found for detail in details if len(found := list(lines(detail))) <= height), None) or list(lines(0))
    if len(fitting) > height:
        fitting[height - 1 :] = [text(f" and {len(fitting) - height + 1} more", "dim")]
    return fitting


def draw_hex_map(hexes: HexMap, view: PlayersView, lens: Lens, size: tuple[int, int], usual_height: int) -> list[Line]:
    """The scale is for its `usual_height`, so that a line more of news does not change it."""
    (width, height), scene, overlay = (size[0], size[1] - 1), scene_of(hexes, view.ships), overlay_of(hexes)
    room = width - min(_KEY_WIDTH, width * 3 // 7) - 1
    places = {marker.ship: marker.at for marker in scene.markers if marker.active}
    origin = _measured_from(hexes) or ""
    needed = [places.get(hexes.acting or origin) or next(iter(places.values()), scene.chart.middle), *overlay.path]
    own = [marker.at for marker in scene.markers if marker.player and marker.active]
    near = [places[each.ship] for each in hexes.ranges.get(origin, ())[:1] if each.ship in places]
    stops = [place for place, _ in overlay.stops]
    lens.fit(scene, view.round, (room, usual_height), is_starting=view.segment in _FIRST_SEGMENTS)
    wishes = [[*places.values(), *stops], stops, [*places.values()], [*own, *near], near]
    camera = lens.follow(needed, filter(None, wishes), room, height)
    roles = {marker.ship: role_of(marker) for marker in scene.markers}
    key = _key_to(hexes, roles, {ship.id: ship for ship in view.ships}, width - room - 1, height)
    picture = block(draw_map(scene, camera, overlay), height)
    return [
        fit(whose_turn(hexes, view.ships), width),
        *side_by_side(picture, room, key or wrap("Nobody is in sight.", width - room, "dim")),
    ]
