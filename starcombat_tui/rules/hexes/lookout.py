"""Finding the nearest ships in a large fight, at a cost that depends on the map and not on how many there are."""

from collections.abc import Callable, Iterable, Iterator
from heapq import heapify, heappop, heappush
from math import inf

from starcombat_tui.rules.hexes.geometry import Hex

_REACH = 2
"""A patch is the hexes within so many columns and slanting rows of its middle."""
_SPAN = 2 * _REACH + 1


def _middle(place: Hex) -> Hex:
    return Hex(place.q // _SPAN * _SPAN + _REACH, place.r // _SPAN * _SPAN + _REACH)


class Lookout:
    """The ships that are flying: by side, then by patch of the map, then by hex."""

    def __init__(self) -> None:
        self._sides: dict[str, dict[Hex, dict[Hex, set[str]]]] = {}
        self._posts: dict[str, tuple[str, Hex]] = {}
        self._ranks: dict[str, int] = {}

    @property
    def sides(self) -> list[str]:
        return [side for side, patches in self._sides.items() if patches]

    def note(self, ship: str, side: str, place: Hex | None) -> None:
        """With no place, it is not flying. The order of first noting settles ties."""
        self._ranks.setdefault(ship, len(self._ranks))
        if self._posts.get(ship) == (side, place):
            return
        if was := self._posts.pop(ship, None):
            patches, middle = self._sides[was[0]], _middle(was[1])
            patches[middle][was[1]].remove(ship)
            if not patches[middle][was[1]]:
                del patches[middle][was[1]]
            if not patches[middle]:
                del patches[middle]
        if place is not None:
            self._posts[ship] = side, place
            self._sides.setdefault(side, {}).setdefault(_middle(place), {}).setdefault(place, set()).add(ship)

    def nearest(
        self, start: Hex, sides: Iterable[str], within: float = inf, where: Callable[[Hex], bool] | None = None
    ) -> Iterator[str]:
        """A patch is opened only when its nearest corner is as near as any ship that has been found."""
        patches = [(start.distance(at) - 2 * _REACH, at, side) for side in sides for at in self._sides[side]]
        heapify(patches)
        found: list[tuple[int, int, str]] = []
        while True:
            while patches and patches[0][0] <= (found[0][0] if found else within):
                _, middle, side = heappop(patches)
                for place, ships in self._sides[side][middle].items():
                    if (hexes := start.distance(place)) <= within and (where is None or where(place)):
                        for ship in ships:
                            heappush(found, (hexes, self._ranks[ship], ship))
            if not found:
                return
            yield heappop(found)[2]
