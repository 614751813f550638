"""The table of ships, and the line for each crew under it."""

import re
from collections.abc import Collection, Hashable, Iterator
from functools import partial
from itertools import product

from starcombat_tui.engine.unchanged import UnlessUnchanged
from starcombat_tui.rules.d6.standing.fight import AnyFight
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.roster.combatant import names, real_names
from starcombat_tui.ui.fight.pointing import picking_ship
from starcombat_tui.ui.fight.view import Cursor, ShipGroup
from starcombat_tui.ui.games.d6.standing.describer import AnyDescriber, load
from starcombat_tui.ui.games.roster.screen import name_role
from starcombat_tui.ui.kit.clicks import clickable
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import (
    Line,
    block,
    columns,
    fit,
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
_HEADS = ("Side", "Ship", "Spd", "Man", "Hull", "Shd", "State", "Orders")
_STATE, _ORDERS = 6, 7
_WORDS = (1, _STATE, _ORDERS)
_LOOKS: UnlessUnchanged[AnyShip, Hashable] = UnlessUnchanged()


def groups(describe: AnyDescriber, unfolded: Collection[Hashable]) -> list[ShipGroup]:
    """Side by side, and within a side, a squadron's ships in one row while they are alike."""
    roster = describe.fight.roster
    rows: dict[Hashable, list[AnyShip]] = {}
    for ship, looks in zip(roster, _LOOKS.map(partial(_looks, describe), roster), strict=True):
        folds = ship.squadron and ship.squadron not in unfolded
        rows.setdefault(looks if folds else ship.id, []).append(ship)
    sides = list(dict.fromkeys(ships[0].side for ships in rows.values()))
    return [
        ShipGroup(tuple(ship.id for ship in ships), tuple(person.name for person in ships[0].crew), ships[0].squadron)
        for ships in sorted(rows.values(), key=lambda ships: (sides.index(ships[0].side), not ships[0].in_fight))
    ]


def _looks(describe: AnyDescriber, ship: AnyShip) -> Hashable:
    if not ship.in_fight:
        return ship.squadron, ship.side, ship.status
    # Reactions do not split a row of the GM's ships: it would split and close again every round.
    crew = tuple(
        (each.name, each.condition, each.force, each.stations, ship.player and each.count) for each in ship.crew
    )
    return (
        ship.squadron,
        ship.side,
        ship.status,
        ship.tags,
        bool(ship.real_name),
        ship.tactics and ship.plan.overruled,
        ship.orders,
        ship.damage,
        describe.likeness(ship),
        bool(ship.held),
        tuple(ship.ammo.values()),
        crew,
    )


def draw(
    describe: AnyDescriber, rows: list[ShipGroup], cursor: Cursor, width: int, usual: int, most: int
) -> list[Line]:
    """In the usual number of lines, or in up to the most if ships or their words would otherwise be lost."""
    fight = describe.fight
    picked = next((place for place, group in enumerate(rows) if cursor.ship in group.ships), 0)
    crewed = [group for group in rows if fight.ships[group.ships[0]].player and fight.ships[group.ships[0]].in_fight]
    crew_height = max(1, min(sum(ship.player for ship in fight.roster), (usual - 2) // 3, most - 1 - len(rows)))
    if rows and (cursor.crew or not cursor.row) and rows[picked] not in crewed[:crew_height]:
        crewed.insert(0, rows[picked])
    crews = [_crew_line(fight, group, cursor, width) for group in (crewed or rows[picked : picked + 1])[:crew_height]]
    table = _table(describe, rows, picked, cursor.row is None and cursor.crew is None, width, most - len(crews))
    # Some rows are kept spare, so that the frame holds still as a small squadron splits.
    steady = 1 + min(len(fight.roster), _FEWEST_ROWS, usual - 1 - crew_height) + crew_height - len(crews)
    return [*block(table, max(len(table), steady)), *crews]


def _viewpoints(fight: AnyFight, picked: AnyShip) -> list[AnyShip]:
    """The ships that get a range column: each formation of the players', or else the one that is picked."""
    leaders = {ship.vantage: ship for ship in reversed(fight.roster) if ship.player and ship.present}
    found = sorted(leaders.values(), key=lambda ship: list(fight.ships).index(ship.id)) or [picked]
    start = max(
        0, next((n for n, ship in enumerate(found) if ship.vantage == picked.vantage), 0) + 1 - _MOST_RANGE_COLUMNS
    )
    return found[start : start + _MOST_RANGE_COLUMNS]


def _table(
    describe: AnyDescriber, rows: list[ShipGroup], picked: int, focused: bool, width: int, height: int
) -> list[Line]:
    if not rows:
        return [text("   There are no ships.", "dim")]
    fight = describe.fight
    shown = window(len(rows), picked, max(1, height - 1 - (len(rows) >= height)))
    viewpoints = _viewpoints(fight, fight.ships[rows[picked].ships[0]])
    # The players against one side need no column to say so, which leaves room for the range's gauge.
    two_sided = sorted(player for _, player in {(ship.side, ship.player) for ship in fight.roster}) == [False, True]
    wide = width >= 95
    range_width = 10 if len(viewpoints) == 1 and (wide or two_sided) else 6 if wide or len(viewpoints) < 3 else 5
    cells = []
    for place in shown:
        ships = fight.these(rows[place].ships)
        new_side = place == shown.start or fight.ships[rows[place - 1].ships[0]].side != ships[0].side
        ranges = [_range(describe, ships, other, range_width) for other in viewpoints]
        cells.append([text(ships[0].side if new_side else "", "dim"), *_cells(describe, ships), *ranges])
    titles = [("To " if range_width == 10 else "") + each.name for each in viewpoints]
    range_widths = _range_widths(titles, range_width, width - _natural_width(cells))
    widths = _widths(cells, width - sum(range_widths) - len(titles), 12 if wide else 0 if two_sided else 6)
    widths += range_widths

    heads = [text(head, "dim") for head in _HEADS]
    heads += [text(squeezed(title, room), "dim") for title, room in zip(titles, range_widths, strict=True)]
    lines = [pointed(columns(heads, widths), width, False)]
    beyond = _beyond(fight, rows, shown, width)
    depths = _depths(cells, widths, picked - shown.start, height - 1 - len(beyond))
    for place, row, depth in zip(shown, cells, depths, strict=True):
        first, *rest = (columns(each, widths) for each in _in_lines(row, widths, depth))
        click = picking_ship(rows[place].ships[0])
        if place == picked and not focused:
            # The ship of a picked person or roll keeps a small mark, so that it is clear where an order would go.
            lines.append(clickable([(" · ", "key"), *first], click))
        else:
            lines.append(pointed(first, width, place == picked, click))
        lines += [pointed(each, width, False, click) for each in rest]
    return lines + beyond


def _natural_width(cells: list[list[Line]]) -> int:
    """Of all but the ranges, with nothing cut."""
    return 3 + sum(1 + max(len(head), *(width_of(row[column]) for row in cells)) for column, head in enumerate(_HEADS))


def _range_widths(titles: list[str], least: int, spare: int) -> list[int]:
    """Their heads are whole where that takes nothing from another column. A second space parts two names."""
    whole = [max(least, width_of(text(title)) + 1) for title in titles]
    return whole if sum(whole) + len(whole) <= spare else [least] * len(titles)


def _beyond(fight: AnyFight, rows: list[ShipGroup], shown: range, width: int) -> list[Line]:
    """The ships that there is no room for, by name."""
    parts = [(arrow, groups) for arrow, groups in (("↑", rows[: shown.start]), ("↓", rows[shown.stop :])) if groups]
    line: Line = [("   ", "")]
    for arrow, groups in parts:
        ships = fight.these(ship for group in groups for ship in group.ships)
        lead = f"{arrow} {len(ships)} more: "
        words = ", ".join(names(fight.these(group.ships)) for group in groups[:12])
        line += [(lead, "accent"), *fit(text(words, "dim"), min(len(words), (width - 3) // len(parts) - len(lead) - 2))]
        line.append(("  ", ""))
    return [line[:-1]] if parts else []


def _widths(cells: list[list[Line]], width: int, widest_side: int) -> list[int]:
    """The codes give way before names, states and orders do."""
    natural = [max(width_of(row[column]) for row in cells) for column in range(_ORDERS + 1)]
    side = min(natural[0], widest_side)
    codes = [max(least, wanted) for least, wanted in zip((3, 3, 4, 3), natural[2:_STATE], strict=True)]
    wanted = [max(6, natural[1]), max(5, natural[_STATE]), max(6, natural[_ORDERS])]
    room = width - 3 - side - bool(side) - len(wanted)
    for code in (1, 0, 3, 2):
        if sum(wanted) + sum(each + 1 for each in codes if each) > room:
            codes[code] = 0
    room -= sum(each + 1 for each in codes if each)
    fitting = [wanted] if sum(wanted) <= room else [shared(room, each) for each in _choices(wanted)]
    name, state, orders = min(fitting, key=partial(_lines_needed, cells)) if fitting[1:] else fitting[0]
    spare = room - name - state - orders
    return [side, name + spare // 4, *codes, state + spare // 3, orders + spare - spare // 4 - spare // 3]


def _choices(wanted: list[int]) -> Iterator[list[int]]:
    """As each column would like, or with one long state or name in two lines so that the other rows need only one."""
    name, state, orders = wanted
    for widths in product((name, max(14, name * 2 // 3)), (state, max(9, state * 2 // 3))):
        yield [min(name, widths[0]), min(state, widths[1]), orders]


def _lines_needed(cells: list[list[Line]], widths: list[int]) -> int:
    return sum(
        max(len(_broken(row[column], room)) for column, room in zip(_WORDS, widths, strict=True)) for row in cells
    )


def _broken(cell: Line, width: int) -> list[Line]:
    """Into lines of whole words."""
    lines: list[Line] = [[]]
    if width_of(cell) <= width:
        return [cell]
    for words, role in cell:
        for word in re.findall(r"\S+ *| +", words):
            if lines[-1] and word[0] != "," and width_of([*lines[-1], (word.rstrip(), "")]) >= width:
                lines.append([])
            lines[-1].append((word, role))
    return [[*line[:-1], (line[-1][0].rstrip(), line[-1][1])] for line in lines if line]


def _depths(cells: list[list[Line]], widths: list[int], picked: int, room: int) -> list[int]:
    """How many lines each row has. Spare ones go first to the row that is picked."""
    depths = [1] * len(cells)
    for place in sorted(range(len(cells)), key=lambda place: place != picked):
        wanted = max(len(_broken(cells[place][column], widths[column])) for column in _WORDS)
        depths[place] += max(0, min(wanted - 1, room - sum(depths)))
    return depths


def _in_lines(row: list[Line], widths: list[int], depth: int) -> list[list[Line]]:
    """What is still too long ends in an ellipsis. A name keeps its number."""
    lines: list[list[Line]] = [[cell if not number else [] for cell in row] for number in range(depth)]
    for column in _WORDS:
        pieces = _broken(row[column], widths[column])
        pieces[depth - 1 :] = [joined(pieces[depth - 1 :], " ")]
        for line, piece in zip(lines, pieces, strict=False):
            line[column] = text(squeezed(plain(piece), widths[1]), row[1][0][1]) if column == 1 and piece else piece
    return lines


def _range(describe: AnyDescriber, ships: list[AnyShip], eye: AnyShip, width: int) -> Line:
    has_one = describe.fight.opposed(ships[0], eye) and (ships[0].present or ships[0].in_fight)
    return describe.range_cell(eye, ships, width) if has_one else []


def _cells(describe: AnyDescriber, ships: list[AnyShip]) -> list[Line]:
    ship = ships[0]
    codes = [
        text(str(now) if full else "–", "dim" if not (ship.in_fight and full) else "warn" if now != full else "")
        for now, full in describe.codes(ship)
    ]
    return [text(real_names(ships), name_role(ship)), *codes, describe.state(ship), text(describe.orders(ship))]


def _crew_line(fight: AnyFight, group: ShipGroup, cursor: Cursor, width: int) -> Line:
    ships = fight.these(group.ships)
    here = cursor.ship in group.ships and cursor.row is None
    people: list[Line] = []
    for person in ships[0].crew:
        picked = here and cursor.crew == person.name
        own = load(person.rested() if fight.over else person, ships[0].tags_on(person.name, fight.round))
        name = text(f"▸{person.name}" if picked else person.name, "now" if picked else "dim")
        people.append([*clickable(name, picking_ship(ships[0].id, person.name)), *own])
    lead: Line = [(f"   {names(ships)} actions: ", "dim")]
    # Whoever is picked stays in view, however long the line.
    last = group.crew.index(cursor.crew) if here and cursor.crew in group.crew else 0
    while last and width_of(lead + joined(people[: last + 1], " · ")) > width - 1:
        people, last = people[1:], last - 1
    line = lead + joined(people or [text("nobody aboard", "dim")], " · ")
    hint: Line = [(key_for("left", "←") + key_for("right", "→"), "key"), (" crew ", "dim")]
    return spread(line, hint, width) if here and width_of(line + hint) < width else line
