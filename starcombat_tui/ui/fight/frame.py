"""The frame that does not move: where we are, the ships, the segment's panel, what happened, what to press."""

from starcombat_tui.ui.fight import saving
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.log import news, tail
from starcombat_tui.ui.fight.panel import draw_rows
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import (
    MAIN_WIDTH,
    Line,
    block,
    fit,
    joined,
    rule,
    side_by_side,
    spread,
    text,
    tinted,
    width_of,
    wrap,
)

ANSWERS, ORDERS, GM, GENERAL = "Rolls and questions", "Orders", "The GM's word", "Anywhere"
"""The groups of keys. The footer's first line has the first two, its second the last, and the divider the GM's."""
NARROWEST_SIDE, WIDEST_SIDE = 34, 56


def draw(
    page: FightControls, width: int, height: int, status: list[Line] | None = None, footer: list[Line] | None = None
) -> list[Line]:
    side = 0
    if page.view.sidebar and width > MAIN_WIDTH + NARROWEST_SIDE:
        side = min(WIDEST_SIDE, max(NARROWEST_SIDE, (width - MAIN_WIDTH) * 3 // 5))
    main = width - side - bool(side)
    status_height = 2 if height < 30 else 4
    status = status or _status(page, width, status_height)
    status = block(status, max(status_height, min(4, len(status))))
    status = [*saving.alarm(page, width), *status][: status_height + 2]
    goals = page.view.goals(width)[: 1 + (height >= 24)]
    room = height - 4 - len(status) - len(goals)

    # A long message takes its extra lines from the panel, so that the roster or the map holds still.
    spare = len(status) - status_height
    body = block(page.view.body(lambda across, down: _panel(page, across, down - spare), main, room + spare), room)
    if side:
        body = side_by_side(body, main, _sidebar(page, side, room))
    footer = footer or [
        tinted(fit(keys, width), "bar")
        for keys in (
            saving.only_watching(page) or page.registry.footer(page, width, ANSWERS, ORDERS),
            page.registry.footer(page, width, GENERAL),
        )
    ]
    return [_header(page, width), *goals, *body, _divider(page, width), *status, *footer]


def _divider(page: FightControls, width: int) -> Line:
    keys = [(words, "accent" if role == "key" else "dim") for words, role in page.registry.footer(page, width - 4, GM)]
    return [("─" * (width - width_of(keys) - 2), "rule"), *keys, (" ─", "rule")] if len(keys) > 1 else rule(width)


def _header(page: FightControls, width: int) -> Line:
    steps = [text(f" {name.upper()} ", "now") if now else text(name, "dim") for name, now in page.view.segments()]
    when = f"{page.session.play.round_word.capitalize()} {page.session.play.round}"
    right: Line = [(f"  {when}   ", "title"), *joined(steps, " › ")]
    marks = [*saving.mark(page), *page.pages.badge]
    right += marks
    if width_of(right) > width:
        right = [(f"  {when}", "title"), *marks]
    return tinted(spread(text(f" {page.session.name}", "title"), right, width), "bar")


def _panel(page: FightControls, width: int, height: int) -> list[Line]:
    play, screen = page.session.play, page.view.screen
    notices = page.view.notices()
    if waiting := [
        f"{each.label} {each.said}" for each in play.called if all(each.key != row.key for row in page.rows)
    ]:
        notices.insert(0, f"Called ahead: {', '.join(waiting)}")
    if onward := page.surroundings and page.surroundings.notice():
        notices.insert(0, onward)
    if play.unreplayed:
        notices.insert(0, "A mending waits for this. Then the fight catches up by itself")
    lines = wrap(" · ".join(notices), width, "warn", indent=3) if notices else []
    if len(lines) > (most := 1 if height < 9 else 2):
        lines[most - 1 :] = [fit([*lines[most - 1], *lines[most]], width)]
    lines[:0] = _cue(page, width, max(1, height // 3))
    lines += screen.lines(page.cursor, width, height - 1 - len(lines) - min(3, len(page.rows) * 3))
    title, *rows = draw_rows(page, width, height - 1 - len(lines))
    return [title, *lines, *rows]


def _cue(page: FightControls, width: int, most: int) -> list[Line]:
    if not (cue := page.view.cue()):
        return []
    lines = [[("   ┃", "gm"), *line] for line in wrap(cue, width - 4, "gm bold")]
    more: Line = [(f" {key_for('scene', 'Y')}", "key"), (" has the rest ", "dim")]
    return lines if len(lines) <= most else [*lines[: most - 1], spread(lines[most - 1], more, width)]


def _status(page: FightControls, width: int, height: int) -> list[Line]:
    play = page.session.play
    if page.message[0]:
        lines = wrap(page.message[0], width, page.message[1])
        note = text(" the log has the rest ", "dim")
        return lines if len(lines) <= 4 else [*lines[:3], fit(lines[3], width - width_of(note)) + note]
    entries = [each for each in news(page.session.recent(200)) if each.round == play.round and each.tone != "heading"]
    if not entries and play.round == 1:
        return wrap(play.notes, width, "dim")[:height]
    return tail(entries[-height:], width, height)


def _sidebar(page: FightControls, width: int, height: int) -> list[Line]:
    card = block(page.view.card(width), height // 2)
    room = height - len(card) - 1
    return [
        *card,
        rule(width, "Log"),
        *tail([each for each in page.session.recent(2 * room) if each.tone != "minor"], width, room),
    ]
