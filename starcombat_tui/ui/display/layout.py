"""Laying out the players' view on their display."""

from collections.abc import Callable, Iterable

from starcombat_tui.players.digest import alike_lanes, alike_ships, news
from starcombat_tui.players.pictures import Ranges
from starcombat_tui.players.view import Harm, OpenRoll, PlayersView, Ship
from starcombat_tui.ui.kit.big_letters import big
from starcombat_tui.ui.kit.lines import (
    Line,
    block,
    fit,
    joined,
    last_that_fit,
    rule,
    text,
    wrap,
)
from starcombat_tui.ui.kit.theme import TONES
from starcombat_tui.ui.maps import range_picture
from starcombat_tui.ui.maps.goal_lines import GoalLine, goal_lines
from starcombat_tui.words import listed, percent

_HARM_ROLES: dict[Harm, str] = {"none": "good", "light": "warn", "serious": "bad", "destroyed": "bad"}


def in_lanes(view: PlayersView, ranges: Ranges, width: int, room: int) -> list[Line]:
    """For a fight in range bands: what has just happened, who rolls next, what is at stake, and then where they are."""
    top = _heading(view, width) if room >= 34 else [_where(view, width)]
    rolls, stakes = _open_rolls(view), _stakes(view, width)
    latest = _news(view, width, 5 if room < 30 else 8)
    placed = {ship for lane in ranges.lanes for band in lane.bands for ship in band.ships}
    others = _others([ship for ship in view.ships if not ship.own and ship.id not in placed], width)[:2]
    spare = room - len(top) - len(latest) - len(rolls) - len(stakes) - len(others)
    # Their ships take the room that the picture leaves: first the skills give way, and then the figures.
    fuller = [_own(view.ships, width, detail) for detail in (2, 1, 0)]
    own = next((lines for lines in fuller if len(lines) + 14 <= spare), fuller[-1])[: max(2, spare // 2)]
    return [*top, *latest, *rolls, *stakes, *_pictures(view, ranges, width, spare - len(own)), *others, *own]


def _where(view: PlayersView, width: int) -> Line:
    return fit(text(f" {view.round_word.capitalize()} {view.round}: {view.outcome or view.segment}", "key"), width)


def _stakes(view: PlayersView, width: int) -> list[Line]:
    goals = [GoalLine(each.side, each.text, each.state, each.progress) for each in view.goals]
    return goal_lines(goals, width, {ship.side for ship in view.ships if ship.own}, most=4)


def _pictures(view: PlayersView, ranges: Ranges, width: int, room: int) -> list[Line]:
    """One for each set of ranges that their ships have, as far as there is room."""
    ships = {ship.id: ship for ship in view.ships}
    shown = alike_lanes(ranges)[: max(1, room // range_picture.LEAST_HEIGHT)] if room > 3 else []
    lines: list[Line] = []
    for number, lanes in enumerate(shown, start=1):
        friends = _figures([ships[ship] for lane in lanes for ship in lane.ships], "short")
        placed = ships | {key: ships[key].model_copy(update={"place": at}) for key, at in lanes[0].places.items()}
        enemies = [each for band in lanes[0].bands for each in _figures([placed[s] for s in band.ships], band.name)]
        hazards = view.hazards if number == len(shown) else ()
        lines += range_picture.draw(friends, enemies, hazards, width, min(room // len(shown), 20))
    return lines or wrap(", ".join(view.hazards), width, "warn")[: bool(view.hazards and room > 0)]


def _figures(group: list[Ship], band: str) -> list[range_picture.Figure]:
    return [
        range_picture.Figure(
            name=names,
            shape=ship.shape,
            role="dim" if not ship.in_fight else "player" if ship.own else "foe",
            count=number,
            band=band,
            state=[] if ship.harm == "none" else _state(ship),
            doing=ship.place,
        )
        for names, ship, number in alike_ships(group, by_place=True)
    ]


def _open_rolls(view: PlayersView) -> list[Line]:
    lines: list[Line] = [
        [(f" ▸ {roll.who}: ", "key"), (f"{roll.what}{'?' * roll.optional}  ", "title"), (_asked(roll), "accent")]
        for roll in view.open_rolls[:3]
    ]
    rest = listed(dict.fromkeys(roll.who for roll in (*view.open_rolls[3:], *view.later_rolls)), most=2)
    return lines + [text(f"   and then {rest}", "dim")] * bool(rest)


def _asked(roll: OpenRoll) -> str:
    return roll.dice if roll.chance is None else f"{roll.dice} needs {roll.needs} ({percent(roll.chance)})"


def _news(view: PlayersView, width: int, room: int) -> list[Line]:
    """The newest stands out."""
    newest_first = (
        wrap(entry.text, width, TONES.get(entry.tone, "") + " bold" * (not age), hang=2)
        for age, entry in enumerate(reversed(news(view)))
    )
    return [*block(last_that_fit(newest_first, room - 1), room - 1), rule(width)] if room > 1 else []


def around_picture(view: PlayersView, picture: Callable[[int], list[Line]], width: int, room: int) -> list[Line]:
    """The picture is drawn to a height. It takes the room of the large letters and the ranges."""
    latest = _news(view, width, 3 if room < 30 else 6)
    top = [_where(view, width), *latest, *_open_rolls(view), *_stakes(view, width)]
    own = _own(view.ships, width, 1) if room >= 30 else []
    own = own if len(own) <= room // 4 else []
    height = room - len(top) - len(own)
    return [*top, *block(picture(height), height), *own]


def _heading(view: PlayersView, width: int) -> list[Line]:
    words = zip(big(view.segment), big(str(view.round)), ("", "", f"{view.round_word} "), strict=True)
    lines: list[Line] = [
        [*fit(text(f" {segment}", "key"), width - len(number) - 8), (f"{label:>6}", "dim"), (number, "title")]
        for segment, number, label in words
    ]
    return lines + (wrap(view.outcome, width, "key")[:2] if view.outcome else [])


def _state(ship: Ship) -> Line:
    role = _HARM_ROLES[ship.harm]
    return text(ship.state.upper() if role == "bad" else ship.state, role) if ship.in_fight else text(ship.state, "dim")


def _others(ships: list[Ship], width: int) -> list[Line]:
    """Allies, and enemies that are out of the fight."""
    return (
        wrap("; ".join(f"{names} {ship.state}" for names, ship, _ in alike_ships(ships)), width, "dim") if ships else []
    )


def _own(ships: Iterable[Ship], width: int, detail: int) -> list[Line]:
    lines: list[Line] = []
    for names, ship, _ in alike_ships(ship for ship in ships if ship.own):
        crew = [f"{each.name} ({each.condition})" if each.condition else each.name for each in ship.crew]
        facts = [(figure.label, figure.value) for figure in ship.figures] if detail else []
        if detail == 1:
            facts.append(("Crew", ", ".join(crew)))
        elif detail == 2:
            facts += [(each.name, " · ".join(filter(None, [each.condition, each.skills]))) for each in ship.crew]
        brief = [f"{figure.label.lower()}: {figure.value}" for figure in ship.figures if figure.brief] + [
            f"{each.name} {each.trouble}" for each in ship.crew if each.trouble
        ]
        head = joined([text(names, "player bold"), _state(ship), text(" · ".join(brief) * (not detail), "dim")], "  ")
        lines.append(fit([(" ", ""), *head], width))
        for label, value in facts if ship.harm != "destroyed" else ():
            first, *rest = wrap(value, width - 14, indent=0)
            lines += [[*fit(text(f"   {label}", "dim"), 13), (" ", ""), *first]]
            lines += [[(" " * 14, ""), *line] for line in rest]
    return [rule(width, "Your ships"), *lines] if lines else []
