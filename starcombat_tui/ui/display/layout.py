"""Laying out the players' view on their display."""

from collections.abc import Callable, Iterable

from starcombat_tui.players.pictures import Lane, Ranges
from starcombat_tui.players.view import Harm, OpenRoll, PlayersView, Ship
from starcombat_tui.ui.kit.big_letters import big
from starcombat_tui.ui.kit.lines import (
    Line,
    block,
    columns,
    fit,
    joined,
    last_that_fit,
    rule,
    squeezed,
    text,
    width_of,
    wrap,
)
from starcombat_tui.ui.kit.theme import TONES
from starcombat_tui.words import percent, roll_call

_HARM_ROLES: dict[Harm, str] = {"none": "good", "light": "warn", "serious": "bad", "destroyed": "bad"}


def in_lanes(view: PlayersView, ranges: Ranges, width: int, room: int) -> list[Line]:
    """For a fight in range bands."""
    ships = {ship.id: ship for ship in view.ships}
    top, rolls = _heading(view, width), _open_rolls(view)
    lanes = [line for lane in ranges.lanes for line in _lane(lane, ships, width)]
    placed = {ship for lane in ranges.lanes for band in lane.bands for ship in band.ships}
    others = _others([ship for ship in view.ships if not ship.own and ship.id not in placed], width)[:2]
    spare = room - len(top) - len(rolls) - len(others)
    # Their ships take as much room as the ranges leave: first the skills give way, and then the figures.
    fuller = [_own(view.ships, width, detail) for detail in (2, 1, 0)]
    own = next((lines for lines in fuller if len(lines) + len(lanes) <= spare), fuller[-1])
    lanes = lanes[: max(spare // 2, spare - len(own))]
    gap: list[Line] = [[]] if len(own) + len(lanes) + 6 <= spare else []
    body = [*top, *rolls, *gap, *lanes, *others, *gap, *own]
    return body + _news(view, width, room - len(body))


def _open_rolls(view: PlayersView) -> list[Line]:
    return [
        [(f" ▸ {roll.who}: ", "key"), (f"{roll.what}  ", "title"), (_asked(roll), "accent")]
        for roll in view.open_rolls[:4]
    ]


def _asked(roll: OpenRoll) -> str:
    return roll.dice if roll.chance is None else f"{roll.dice} needs {roll.needs} ({percent(roll.chance)})"


def _news(view: PlayersView, width: int, room: int) -> list[Line]:
    news = [entry for entry in view.log if entry.tone in ("event", "harm", "gm")]
    newest_first = (wrap(entry.text, width, TONES[entry.tone], hang=2) for entry in reversed(news))
    return [rule(width), *last_that_fit(newest_first, room - 1)] if room > 1 and news else []


def around_picture(view: PlayersView, picture: Callable[[int], list[Line]], width: int, room: int) -> list[Line]:
    """The picture is drawn to a height. It takes the room of the large letters and the ranges."""
    where = f" {view.round_word.capitalize()} {view.round}: {view.outcome or view.segment}"
    news = _news(view, width, 3 if room < 30 else 6)
    top = [text(where, "key"), *_open_rolls(view)]
    own = _own(view.ships, width, 1) if room >= 30 else []
    own = own if len(own) <= room // 4 else []
    height = room - len(top) - len(news) - len(own)
    return [*top, *block(picture(height), height), *own, *news]


def _heading(view: PlayersView, width: int) -> list[Line]:
    words = zip(big(view.segment), big(str(view.round)), ("", "", f"{view.round_word} "), strict=True)
    lines: list[Line] = [
        [*fit(text(f" {segment}", "key"), width - len(number) - 8), (f"{label:>6}", "dim"), (number, "title")]
        for segment, number, label in words
    ]
    return lines + (wrap(view.outcome, width, "key")[:2] if view.outcome else [])


def _alike(ships: Iterable[Ship]) -> list[tuple[str, Ship]]:
    groups: dict[object, list[Ship]] = {}
    for ship in ships:
        looks = (ship.side, ship.state, ship.figures, ship.crew, ship.name.rstrip("0123456789"))
        groups.setdefault(looks, []).append(ship)
    return [(roll_call([ship.name for ship in group]), group[0]) for group in groups.values()]


def _state(ship: Ship) -> Line:
    role = _HARM_ROLES[ship.harm]
    return text(ship.state.upper() if role == "bad" else ship.state, role) if ship.in_fight else text(ship.state, "dim")


def _lane(lane: Lane, ships: dict[str, Ship], width: int) -> list[Line]:
    """The ship at the left, and its enemies under the band that they are in."""
    bands = [(band.name, band.ships) for band in lane.bands]
    name = squeezed(roll_call([ships[ship].name for ship in lane.ships]), 14)
    first = width_of(text(name)) + 4
    # A band with nobody in it gives up its room, so that names need not be broken.
    empty = sum(len(band) + 6 for band, ids in bands if not ids)
    wide = (width - first - empty) // max(1, sum(bool(ids) for _, ids in bands)) - 1
    widths = [min(wide, 30) if ids else len(band) + 5 for band, ids in bands]
    track: Line = [(f" {name}", "player bold"), (" ◆━", "player")]
    stacks: list[list[Line]] = []
    for (band, ids), room in zip(bands, widths, strict=True):
        label = f" {band.upper()} "
        track += [("━", "rule"), (label, "title" if ids else "dim"), ("━" * (room - len(label) - 1) + "┫", "rule")]
        stacks.append([line for each in _alike(ships[ship] for ship in ids) for line in _in_lane(*each, room)])
    depth = max(1, *map(len, stacks))
    rows = [[stack[row] if row < len(stack) else [] for stack in stacks] for row in range(depth)]
    return [track, *([(" " * first, ""), *columns(row, widths)] for row in rows)]


def _in_lane(names: str, ship: Ship, room: int) -> list[Line]:
    lines = wrap(names, room + 1, "title", indent=2)[:3]
    ((words, role),) = _state(ship)
    return lines if ship.harm == "none" else lines + wrap(words, room + 1, role, indent=3)


def _others(ships: list[Ship], width: int) -> list[Line]:
    """Allies, and enemies that are out of the fight."""
    return wrap("; ".join(f"{names} {ship.state}" for names, ship in _alike(ships)), width, "dim") if ships else []


def _own(ships: Iterable[Ship], width: int, detail: int) -> list[Line]:
    lines: list[Line] = []
    for names, ship in _alike(ship for ship in ships if ship.own):
        crew = [f"{each.name} ({each.condition})" if each.condition else each.name for each in ship.crew]
        facts = [(figure.label, figure.value) for figure in ship.figures] if detail else []
        if detail == 1:
            facts.append(("Crew", ", ".join(crew)))
        elif detail == 2:
            facts += [(each.name, " · ".join(filter(None, [each.condition, each.skills]))) for each in ship.crew]
        lines.append([(" ", ""), *joined([text(names, "player bold"), _state(ship)], "  ")])
        for label, value in facts if ship.harm != "destroyed" else ():
            first, *rest = wrap(value, width - 14, indent=0)
            lines += [[*fit(text(f"   {label}", "dim"), 13), (" ", ""), *first]]
            lines += [[(" " * 14, ""), *line] for line in rest]
    return [rule(width, "Your ships"), *lines] if lines else []
