"""Laying out an account of a fight for the players' display."""

from collections.abc import Callable, Iterable

from starcombat_tui.engine.account import Account, Lane, ShipAccount
from starcombat_tui.ui.fight.log import tail
from starcombat_tui.ui.kit.big_letters import big
from starcombat_tui.ui.kit.lines import Line, block, columns, fit, joined, rule, squeezed, text, width_of, wrap
from starcombat_tui.words import roll_call


def in_lanes(account: Account, width: int, room: int) -> list[Line]:
    """For a fight in range bands."""
    ships = {ship.id: ship for ship in account.ships}
    top, rolls = _heading(account, width), _open_rolls(account)
    lanes = [line for lane in account.lanes for line in _lane(lane, ships, width)]
    placed = {ship for lane in account.lanes for _, ids in lane.bands for ship in ids}
    others = _others([ship for ship in account.ships if not ship.player and ship.id not in placed], width)[:2]
    spare = room - len(top) - len(rolls) - len(others)
    # Their ships take as much room as the ranges leave: first the skills give way, and then the figures.
    fuller = [_own(account.ships, width, detail) for detail in (2, 1, 0)]
    own = next((lines for lines in fuller if len(lines) + len(lanes) <= spare), fuller[-1])
    lanes = lanes[: max(spare // 2, spare - len(own))]
    gap: list[Line] = [[]] if len(own) + len(lanes) + 6 <= spare else []
    body = [*top, *rolls, *gap, *lanes, *others, *gap, *own]
    return body + _news(account, width, room - len(body))


def _open_rolls(account: Account) -> list[Line]:
    return [
        [(f" ▸ {roll.who}: ", "key"), (f"{roll.what}  ", "title"), (roll.summary, "accent")]
        for roll in account.open_rolls[:4]
    ]


def _news(account: Account, width: int, room: int) -> list[Line]:
    news = [entry for entry in account.log if entry.tone in ("event", "harm", "gm")]
    return [rule(width), *tail(news, width, room - 1)] if room > 1 and news else []


def around_scene(
    account: Account, scene: Callable[[Account, int, int], list[Line]], width: int, room: int
) -> list[Line]:
    """The scene takes the room that the large letters and the ranges have in a fight without one."""
    where = f" {account.round_word.capitalize()} {account.round}: {account.outcome or account.segment}"
    news = _news(account, width, 3 if room < 30 else 6)
    top = [text(where, "key"), *_open_rolls(account)]
    own = _own(account.ships, width, 1) if room >= 30 else []
    own = own if len(own) <= room // 4 else []
    height = room - len(top) - len(news) - len(own)
    return [*top, *block(scene(account, width, height), height), *own, *news]


def _heading(account: Account, width: int) -> list[Line]:
    words = zip(big(account.segment), big(str(account.round)), ("", "", f"{account.round_word} "), strict=True)
    lines: list[Line] = [
        [*fit(text(f" {segment}", "key"), width - len(number) - 8), (f"{label:>6}", "dim"), (number, "title")]
        for segment, number, label in words
    ]
    return lines + (wrap(account.outcome, width, "key")[:2] if account.outcome else [])


def _alike(ships: Iterable[ShipAccount]) -> list[tuple[str, ShipAccount]]:
    groups: dict[object, list[ShipAccount]] = {}
    for ship in ships:
        looks = (ship.side, ship.state, ship.figures, ship.crew, ship.name.rstrip("0123456789"))
        groups.setdefault(looks, []).append(ship)
    return [(roll_call([ship.name for ship in group]), group[0]) for group in groups.values()]


def _state(ship: ShipAccount) -> Line:
    role = "good" if ship.state == "undamaged" else "warn" if ship.state.startswith("light") else "bad"
    return text(ship.state.upper() if role == "bad" else ship.state, role) if ship.in_fight else text(ship.state, "dim")


def _lane(lane: Lane, ships: dict[str, ShipAccount], width: int) -> list[Line]:
    """The ship at the left, and its enemies under the band that they are in."""
    name = squeezed(roll_call([ships[ship].name for ship in lane.ships]), 14)
    first = width_of(text(name)) + 4
    # A band with nobody in it gives up its room, so that names need not be broken.
    empty = sum(len(band) + 6 for band, ids in lane.bands if not ids)
    wide = (width - first - empty) // max(1, sum(bool(ids) for _, ids in lane.bands)) - 1
    widths = [min(wide, 30) if ids else len(band) + 5 for band, ids in lane.bands]
    track: Line = [(f" {name}", "player bold"), (" ◆━", "player")]
    stacks: list[list[Line]] = []
    for (band, ids), room in zip(lane.bands, widths, strict=True):
        label = f" {band.upper()} "
        track += [("━", "rule"), (label, "title" if ids else "dim"), ("━" * (room - len(label) - 1) + "┫", "rule")]
        stacks.append([line for each in _alike(ships[ship] for ship in ids) for line in _in_lane(*each, room)])
    depth = max(1, *map(len, stacks))
    rows = [[stack[row] if row < len(stack) else [] for stack in stacks] for row in range(depth)]
    return [track, *([(" " * first, ""), *columns(row, widths)] for row in rows)]


def _in_lane(names: str, ship: ShipAccount, room: int) -> list[Line]:
    lines = wrap(names, room + 1, "title", indent=2)[:3]
    ((words, role),) = _state(ship)
    return lines if ship.state == "undamaged" else lines + wrap(words, room + 1, role, indent=3)


def _others(ships: list[ShipAccount], width: int) -> list[Line]:
    """Allies, and enemies that are out of the fight."""
    return wrap("; ".join(f"{names} {ship.state}" for names, ship in _alike(ships)), width, "dim") if ships else []


def _own(ships: Iterable[ShipAccount], width: int, detail: int) -> list[Line]:
    lines: list[Line] = []
    for names, ship in _alike(ship for ship in ships if ship.player):
        crew = [f"{name} ({condition})" if condition else name for name, condition, _ in ship.crew]
        facts = [*ship.figures, ("Crew", ", ".join(crew))] if detail == 1 else []
        if detail == 2:
            facts = [*ship.figures, *((name, " · ".join(filter(None, about))) for name, *about in ship.crew)]
        lines.append([(" ", ""), *joined([text(names, "player bold"), _state(ship)], "  ")])
        for label, value in facts if ship.state != "destroyed" else ():
            first, *rest = wrap(value, width - 14, indent=0)
            lines += [[*fit(text(f"   {label}", "dim"), 13), (" ", ""), *first]]
            lines += [[(" " * 14, ""), *line] for line in rest]
    return [rule(width, "Your ships"), *lines] if lines else []
