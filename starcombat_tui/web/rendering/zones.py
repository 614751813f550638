"""Where things go on a map of zones."""

from typing import NamedTuple

from starcombat_tui.players.pictures import Zone, ZoneMap, ZoneUnit

WIDE, GAP = 84, 14
TOKENS_ACROSS, TOKEN_HEIGHT, HEAD = 3, 19, 32


class Box(NamedTuple):
    x: float
    y: float
    zone: Zone
    aspects: str
    units: list[ZoneUnit]


class Link(NamedTuple):
    start: tuple[float, float]
    end: tuple[float, float]
    present_pass: int


class Picture(NamedTuple):
    width: float
    height: float
    tall: float
    """Each zone's height."""
    boxes: list[Box]
    links: list[Link]


def picture(zones: ZoneMap) -> Picture:
    """Columns and rows that have no zone are left out."""
    columns, rows = (sorted({zone.centre[axis] for zone in zones.zones}) for axis in (0, 1))
    boxes = {
        zone.name: [each for each in zones.units if each.zone == zone.name and not each.status] for zone in zones.zones
    }
    tall = HEAD + 4 + TOKEN_HEIGHT * max(1, *(-(-len(units) // TOKENS_ACROSS) for units in boxes.values()))
    corners = {
        zone.name: (2.0 + columns.index(zone.centre[0]) * (WIDE + GAP), 2.0 + rows.index(zone.centre[1]) * (tall + GAP))
        for zone in zones.zones
    }

    def middle(name: str) -> tuple[float, float]:
        return corners[name][0] + WIDE / 2, corners[name][1] + tall / 2

    return Picture(
        width=4 + len(columns) * (WIDE + GAP) - GAP,
        height=4 + len(rows) * (tall + GAP) - GAP,
        tall=tall,
        boxes=[Box(*corners[zone.name], zone, ", ".join(zone.aspects), boxes[zone.name]) for zone in zones.zones],
        links=[Link(middle(each.zones[0]), middle(each.zones[1]), each.present_pass) for each in zones.borders],
    )
