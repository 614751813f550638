"""Drawing a segment's rows, and the explanation of the one under the cursor."""

from contextlib import suppress
from dataclasses import replace

from starcombat_tui.dice.sums import added_up
from starcombat_tui.engine.prompts import APP_ROLLS, Choice, OpenRoll, outdated_key
from starcombat_tui.refusal import Refusal
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.pointing import picking_row
from starcombat_tui.ui.fight.rows import Row
from starcombat_tui.ui.kit.lines import (
    Line,
    block,
    columns,
    fit,
    joined,
    pointed,
    rule,
    shared,
    squeezed,
    text,
    width_of,
    wrap,
)
from starcombat_tui.words import counted, percent

_BOX = 16
"""Of a longer total, the end is shown."""
_LEAST_EXTRA = 6
_HANGING = 7
"""The indent of an explanation's further lines."""


def draw_rows(page: FightControls, width: int, height: int) -> list[Line]:
    """The panel's title, and then at most so many lines."""
    title = page.view.screen.title()
    if not page.rows or height < 1:
        return [rule(width, title)]
    picked = page.row or page.asked
    detail = _detail(page, picked, width) if picked else []
    room = max(min(2, height - 2), height - len(page.rows) - 1, 0)
    if 0 < room < len(detail) and detail[room][0][0].startswith(" " * _HANGING):
        # A sentence that is cut short says so.
        detail[room - 1] = fit([*detail[room - 1], (" …", "dim")], width)
    detail = detail[:room]
    shown = _visible(page, height - len(detail))
    widths, names = _widths(page, shown, width), shown
    if any(_name_width(row) > widths[0] for row in shown if not row.line and not isinstance(row.prompt, Choice)):
        short = page.view.screen.short
        names = [replace(row, who=short(row.who), what=short(row.what)) for row in shown]
        widths = _widths(page, names, width)
    hidden = len(page.rows) - len(shown)
    if hidden:
        wordings = [f"{title} ({counted(hidden, 'row')} hidden)", f"{title} ({hidden} more)"]
        title = next((each for each in wordings if len(each) < widths[0]), f"{title} +{hidden}")
    top = _heads(title, shown, widths, width)
    lines = [
        pointed(_line(page, row, widths, width), width, _is_picked(page, row), picking_row(row.key)) for row in names
    ]
    if not picked and 2 * len(shown) <= height:
        # With nothing open and room to spare, every roll shows its parts.
        parts = [_detail(page, row, width) for row in shown]
        for most in (height, 1):
            full = [each for line, more in zip(lines, parts, strict=True) for each in (line, *more[:most])]
            if len(full) <= height:
                return [top, *full]
    return [top, *block(lines, min(len(lines) + 1, height - len(detail))), *detail]


def _is_picked(page: FightControls, row: Row) -> bool:
    return row.key == page.cursor.row


def _name_width(row: Row) -> int:
    return width_of(text(f"{row.who} {row.what}{row.extra}?"))


def _heads(title: str, rows: list[Row], widths: list[int], width: int) -> Line:
    """The title's rule doubles as the heads of the columns."""
    if not any(row.pool for row in rows):
        return rule(width, title)
    line = rule(widths[0] + 3, title)
    for head, room in (("dice", widths[1] + widths[2] + 2), ("odds", 6), ("result", width)):
        line += [(f" {head} ", "dim"), ("─" * (room - len(head) - 2), "rule")]
    return line[:-1] + text("─" * (width - width_of(line[:-1])), "rule")


def _widths(page: FightControls, rows: list[Row], width: int) -> list[int]:
    """Of the name, the pool, what it needs, the chance and the result."""
    tabled = [row for row in rows if not row.line and not isinstance(row.prompt, Choice)]
    pool = max([5, *(len(row.pool) for row in tabled)]) + 1
    needs = max([8, *(len(row.needs) for row in tabled)]) + 1
    room = width - 3 - pool - needs - 4 - 5
    natural = max([0, *(_name_width(row) + 1 for row in tabled)])
    name = max(32, natural)
    result = max([14, *(width_of(_result(page, row)) for row in tabled)])
    name, _ = shared(room, [min(name, max(room - result, natural)), result])
    return [name, pool, needs, 4, room - name]


def _visible(page: FightControls, height: int) -> list[Row]:
    """The cursor's row, the open ones, the players', then the nearest: a player's open roll never scrolls away."""
    rows, picked = page.rows, page.row
    if len(rows) <= height:
        return rows
    focus = next((place for place, row in enumerate(rows) if row is picked), len(rows) - 1)
    browsing = bool(picked and not picked.prompt)

    def rank(place: int) -> tuple[bool, bool, bool, int]:
        row = rows[place]
        theirs = bool(row.prompt) or row.on_players or page.session.play.is_players(row.ship)
        return row is not picked, not row.due, not (theirs or browsing), abs(place - focus)

    return [rows[place] for place in sorted(sorted(range(len(rows)), key=rank)[:height])]


def _line(page: FightControls, row: Row, widths: list[int], width: int) -> Line:
    if isinstance(row.prompt, Choice):
        label = row.prompt.options[page.option if _is_picked(page, row) else 0].label
        answer: Line = [("  ", ""), (f" {label} ", "field")]
        # The question gives way, so that what Enter would answer is always seen.
        return [(squeezed(row.what, width - 3 - width_of(answer)), "title"), *answer]
    if row.line:
        return row.line
    role = "player" if page.session.play.is_players(row.ship) else ""
    matters = row.due and not row.futile
    what, over = row.what + row.extra, _name_width(row) - widths[0]
    if over > 0:
        # The start of a weapon's name tells it from the others.
        left = width_of(text(row.extra)) - over + (not row.is_question)
        what = row.what + squeezed(row.extra, left) * (left >= _LEAST_EXTRA)
    who_width, what_width = shared(widths[0] - 1 - row.is_question, [width_of(text(row.who)), width_of(text(what))])
    name: Line = [
        (squeezed(row.who, who_width), f"{role} bold" if matters else role),
        (f" {squeezed(what, what_width)}", "title" if matters else ""),
    ]
    if row.aside:
        room = max(12, width - 4 - width_of(text(row.aside)))
        return [*columns([name], [min(widths[0], room)]), (row.aside, "dim")]
    chance = row.chance()
    odds = fit(text("" if chance is None else percent(chance), "accent" if row.prompt else "dim"), 4, right=True)
    cells = [
        name + text("?" if row.is_question else "", "title"),
        text(row.pool, "key" if matters else ""),
        text(row.needs),
    ]
    return columns([*cells, odds, _result(page, row)], widths)


def _result(page: FightControls, row: Row) -> Line:
    prompt, play = row.prompt, page.session.play
    if not isinstance(prompt, OpenRoll):
        return [(" ", ""), *joined([text(row.total, "title") if row.total else [], text(row.verdict, row.role)], " ")]
    note = row.futile if row.due else "not due yet"
    if called := next((each for each in play.called if each.key == row.key), None):
        note = f"was {called.said} on {called.dice}" if called.change_in(prompt.roll) else f"{called.said} is waiting"
    elif play.answers.get(row.key) == APP_ROLLS:
        note = "the app will roll"
    elif outdated := play.answers.get(outdated_key(row.key)):
        note = f"was {outdated}"
    box = ("" if row.futile else " ··· ", "dim")
    if _is_picked(page, row):
        typed = page.typed if len(page.typed) <= _BOX else f"…{page.typed[1 - _BOX :]}"
        box = (f" {typed + '_':<4}", "field")
        with suppress(Refusal):
            total = added_up(page.typed) if prompt.roll.dice.takes_sums else page.typed
            note = f"= {total}" if total != page.typed else note
    return [(" ", ""), box, (f" {note}", "dim")]


def _detail(page: FightControls, row: Row, width: int) -> list[Line]:
    if isinstance(row.prompt, Choice):
        picked = page.option if row is page.row else 0
        start = max(0, picked - 3)
        options = [text(each.label, "key" if n == picked else "dim") for n, each in enumerate(row.prompt.options)]
        return [[("     ", ""), *joined(options[start : start + 12], " · ")]]
    return [line for sentence in row.explain() if sentence for line in wrap(sentence, width, "dim", indent=5, hang=2)]
