"""The table of ships, and the line for each crew under it."""

from collections.abc import Collection, Hashable

from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.ui.fight.view import Cursor, ShipGroup
from starcombat_tui.ui.games.first_edition import describe
from starcombat_tui.ui.games.roster.screen import name_role
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import (
    Line,
    block,
    columns,
    joined,
    plain,
    pointed,
    shared,
    spread,
    squeezed,
    text,
    width_of,
    window,
)

_MOST_RANGE_COLUMNS = 4
_FEWEST_ROWS = 5
_MORE = ", "
_ORDERS = 7


def groups(fight: Fight, unfolded: Collection[Hashable]) -> list[ShipGroup]:
    """Side by side, and within a side, a squadron's ships in one row while they are alike."""
    rows: dict[Hashable, list[Ship]] = {}
    for ship in fight.roster:
        folds = ship.squadron and ship.squadron not in unfolded
        rows.setdefault((ship.squadron, ship.side, _looks(ship)) if folds else ship.id, []).append(ship)
    sides = list(dict.fromkeys(ship.side for ship in fight.roster))
    return [
        ShipGroup(tuple(ship.id for ship in ships), tuple(person.name for person in ships[0].crew), ships[0].squadron)
        for ships in sorted(rows.values(), key=lambda ships: (sides.index(ships[0].side), not ships[0].in_fight))
    ]


def _looks(ship: Ship) -> Hashable:
    if not ship.in_fight:
        return ship.status
    # Reactions do not split a row of the GM's ships: it would split and close again every round.
    crew = tuple(
        (each.name, each.condition, each.force, each.stations, ship.player and each.count) for each in ship.crew
    )
    harm = (ship.damage, ship.shields_lost, ship.systems_out, ship.weapons_out, ship.ionized, ship.ionized_for)
    return ship.status, ship.formation, ship.orders, harm, bool(ship.held), tuple(ship.ammo.values()), crew


def draw(fight: Fight, rows: list[ShipGroup], cursor: Cursor, width: int, height: int) -> list[Line]:
    picked = next((place for place, group in enumerate(rows) if cursor.ship in group.ships), 0)
    crewed = [group for group in rows if fight.ships[group.ships[0]].player and fight.ships[group.ships[0]].in_fight]
    # Some rows are kept spare, so that the frame holds still as a small squadron splits.
    crew_height = max(1, min(sum(ship.player for ship in fight.roster), (height - 2) // 3))
    table_height = min(len(fight.roster), max(_FEWEST_ROWS, len(rows)), height - 1 - crew_height)
    if rows and cursor.crew and cursor.row is None and rows[picked] not in crewed[:crew_height]:
        crewed.insert(0, rows[picked])
    crews = [_crew_line(fight, group, cursor, width) for group in (crewed or rows[picked : picked + 1])[:crew_height]]
    table_height += crew_height - len(crews)
    shown = window(len(rows), picked, table_height)
    table = _table(fight, rows, shown, picked, cursor.row is None and cursor.crew is None, width)
    return [*block(table, table_height + 1), *crews]


def _viewpoints(fight: Fight, picked: Ship) -> list[Ship]:
    """The ships that get a range column: each formation of the players', or else the one that is picked."""
    leaders = {ship.formation: ship for ship in reversed(fight.roster) if ship.player and ship.present}
    found = sorted(leaders.values(), key=lambda ship: ship.number) or [picked]
    start = max(
        0, next((n for n, ship in enumerate(found) if ship.formation == picked.formation), 0) + 1 - _MOST_RANGE_COLUMNS
    )
    return found[start : start + _MOST_RANGE_COLUMNS]


def _table(fight: Fight, rows: list[ShipGroup], shown: range, picked: int, focused: bool, width: int) -> list[Line]:
    if not rows:
        return [text("   There are no ships.", "dim")]
    viewpoints = _viewpoints(fight, fight.ships[rows[picked].ships[0]])
    # The players against one side need no column to say so, which leaves room for the range's gauge.
    two_sided = sorted(player for _, player in {(ship.side, ship.player) for ship in fight.roster}) == [False, True]
    wide = width >= 95
    range_width = 10 if len(viewpoints) == 1 and (wide or two_sided) else 6 if wide or len(viewpoints) < 3 else 5
    cells = []
    for place in shown:
        ships = fight.these(rows[place].ships)
        new_side = place == shown.start or fight.ships[rows[place - 1].ships[0]].side != ships[0].side
        ranges = [_range(fight, ships[0], other, range_width) for other in viewpoints]
        cells.append([text(ships[0].side if new_side else "", "dim"), *_cells(fight, ships), *ranges])
    widths = _widths(cells, width - len(viewpoints) * (range_width + 1), 12 if wide else 0 if two_sided else 6)
    widths += [range_width] * len(viewpoints)

    beyond = (f"↑{shown.start} " if shown.start else "") + (
        f"↓{len(rows) - shown.stop}" if shown.stop < len(rows) else ""
    )
    heads = [text(head, "dim") for head in ("Side", "Ship", "Spd", "Man", "Hull", "Shd", "State", "Orders")]
    heads[1].append((f" {beyond}", "accent"))
    heads += [
        text(squeezed(("To " if range_width == 10 else "") + each.name, range_width), "dim") for each in viewpoints
    ]
    lines = [pointed(columns(heads, widths), width, False)]
    for place, row in zip(shown, cells, strict=True):
        row[_ORDERS] = text(_whole_phrases(plain(row[_ORDERS]), widths[_ORDERS]))
        row[1] = [(squeezed(name, widths[1]), role) for name, role in row[1]]
        line = columns(row, widths)
        if place == picked and not focused:
            # The ship of a picked person or roll keeps a small mark, so that it is clear where an order would go.
            lines.append([(" · ", "key"), *line])
        else:
            lines.append(pointed(line, width, place == picked))
    return lines


def _widths(cells: list[list[Line]], width: int, widest_side: int) -> list[int]:
    natural = [max(width_of(row[column]) for row in cells) for column in range(_ORDERS)]
    side = min(natural[0], widest_side)
    codes = [max(least, wanted) for least, wanted in zip((3, 3, 4, 3), natural[2:6], strict=True)]
    room = width - 3 - sum(codes) - side - 7 - bool(side)
    course = max(width_of(text(plain(row[_ORDERS]).partition(_MORE)[0])) for row in cells)
    name, state, orders = shared(room, [max(10, natural[1]), max(9, natural[6]), max(16, course)])
    orders = max(orders, min(room - name - state, max(width_of(row[_ORDERS]) for row in cells)))
    spare = room - name - state - orders
    return [side, name + spare // 4, *codes, state + spare // 4, orders + spare - spare // 4 * 2]


def _range(fight: Fight, ship: Ship, other: Ship, width: int) -> Line:
    if not (fight.opposed(ship, other) and (ship.present or ship.in_fight)):
        return []
    at = fight.range(ship, other)
    return text("med", describe.BAND_ROLE[at]) if len(at) > width else describe.band(at, gauge=width == 10)


def _whole_phrases(orders: str, width: int) -> str:
    shown = orders
    while width_of(text(shown)) > width and _MORE in orders:
        orders = orders.rpartition(_MORE)[0]
        shown = f"{orders}…"
    return shown if width_of(text(shown)) <= width else shown.replace("close on", "close", 1)


def _cells(fight: Fight, ships: list[Ship]) -> list[Line]:
    ship = ships[0]
    sheet = ship.sheet
    codes = [
        text(str(now) if full else "–", "dim" if not (ship.in_fight and full) else "warn" if now != full else "")
        for now, full in (
            (ship.speed, sheet.speed),
            (ship.maneuverability, sheet.maneuverability),
            (sheet.hull, sheet.hull),
            (ship.shields, sheet.shields),
        )
    ]
    name = text(names(ships), name_role(ship))
    return [name, *codes, describe.state(ship), text(describe.orders(fight, ship))]


def _crew_line(fight: Fight, group: ShipGroup, cursor: Cursor, width: int) -> Line:
    ships = fight.these(group.ships)
    here = cursor.ship in group.ships and cursor.row is None
    people: list[Line] = []
    for person in ships[0].crew:
        picked = here and cursor.crew == person.name
        people.append(
            [(f"▸{person.name}" if picked else person.name, "now" if picked else "dim"), *describe.load(person)]
        )
    lead: Line = [(f"   {names(ships)} actions: ", "dim")]
    # Whoever is picked stays in view, however long the line.
    last = group.crew.index(cursor.crew) if here and cursor.crew in group.crew else 0
    while last and width_of(lead + joined(people[: last + 1], " · ")) > width - 1:
        people, last = people[1:], last - 1
    line = lead + joined(people or [text("nobody aboard", "dim")], " · ")
    hint: Line = [(key_for("left", "←") + key_for("right", "→"), "key"), (" crew ", "dim")]
    return spread(line, hint, width) if here and width_of(line + hint) < width else line
