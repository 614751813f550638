"""The table of ships, and the line for each crew under it."""

from collections.abc import Collection, Hashable
from functools import partial

from starcombat_tui.engine.unchanged import UnlessUnchanged
from starcombat_tui.rules.d6.standing.fight import AnyFight
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.roster.combatant import names, real_names
from starcombat_tui.ui.fight.pointing import picking_ship
from starcombat_tui.ui.fight.view import Cursor, ShipGroup
from starcombat_tui.ui.games.d6.standing.describer import AnyDescriber, load
from starcombat_tui.ui.games.d6.standing.roster_layout import laid_out
from starcombat_tui.ui.games.roster.screen import name_role
from starcombat_tui.ui.kit.clicks import clickable
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import (
    Line,
    block,
    fit,
    joined,
    pointed,
    spread,
    text,
    width_of,
    window,
)

_MOST_RANGE_COLUMNS = 4
_FEWEST_ROWS = 5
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
        row = [text(ships[0].side if new_side else "", "dim"), *_cells(describe, ships), *ranges]
        cells.append(tuple(map(tuple, row)))
    beyond = _beyond(fight, rows, shown, width)
    (heads,), *laid = laid_out(
        tuple(cells),
        tuple(("To " if range_width == 10 else "") + each.name for each in viewpoints),
        picked - shown.start,
        width=width,
        height=height - len(beyond),
        side=12 if wide else 0 if two_sided else 6,
        ranges=range_width,
    )
    lines = [pointed(heads, width, False)]
    for place, (first, *rest) in zip(shown, laid, strict=True):
        click = picking_ship(rows[place].ships[0])
        if place == picked and not focused:
            # The ship of a picked person or roll keeps a small mark, so that it is clear where an order would go.
            lines.append(clickable([(" · ", "key"), *first], click))
        else:
            lines.append(pointed(first, width, place == picked, click))
        lines += [pointed(each, width, False, click) for each in rest]
    return lines + beyond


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
