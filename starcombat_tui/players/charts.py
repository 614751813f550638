"""The terrain of a hex map in the players' view, hex by hex."""

from functools import lru_cache

from starcombat_tui.players.pictures import HexMap
from starcombat_tui.rules.hexes.chart import Chart


def chart_of(hexes: HexMap) -> Chart:
    return _chart(f"{hexes.columns}x{hexes.rows}", hexes.terrain, tuple(hexes.areas.items()), hexes.obstacles)


@lru_cache(maxsize=1)
def _chart(
    size: str, terrain: str, areas: tuple[tuple[str, tuple[str, ...]], ...], obstacles: tuple[str, ...]
) -> Chart:
    """Reading the areas of a large map is slow, and they seldom change."""
    return Chart.model_validate({"size": size, "terrain": terrain, "hexes": dict(areas), "obstacles": obstacles})
