"""The players' view made short, alike for their display and their web page."""

from collections.abc import Iterable

from starcombat_tui.players.pictures import Lane, Ranges
from starcombat_tui.players.view import LogLine, PlayersView, Ship
from starcombat_tui.words import roll_call


def news(view: PlayersView, *, with_moves: bool = False) -> list[LogLine]:
    """A miss is news only while it is the latest."""
    tones = ("event", "harm", "gm", "minor", *["plain"] * with_moves)
    told = [entry for entry in view.log if entry.tone in tones]
    return [entry for entry in told if entry.tone != "minor" or entry is told[-1]]


def alike_lanes(ranges: Ranges) -> list[list[Lane]]:
    """Those that one picture would serve."""
    alike: dict[object, list[Lane]] = {}
    for each in ranges.lanes:
        alike.setdefault((each.bands, *each.places.items()), []).append(each)
    return list(alike.values())


def alike_ships(ships: Iterable[Ship], *, by_place: bool = False) -> list[tuple[str, Ship, int]]:
    """Each group's names, one of it, and its size."""
    groups: dict[object, list[Ship]] = {}
    for ship in ships:
        looks = (
            ship.side,
            ship.state,
            by_place and ship.place,
            ship.figures,
            ship.crew,
            ship.name.rstrip("0123456789"),
        )
        groups.setdefault(looks, []).append(ship)
    return [(roll_call([ship.name for ship in group]), group[0], len(group)) for group in groups.values()]
