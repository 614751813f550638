"""Drawing the new-fight screen."""

from starcombat_tui.refusal import Refusal
from starcombat_tui.session.line_up import ScenarioEntry
from starcombat_tui.ui.kit.clicks import clickable
from starcombat_tui.ui.kit.lines import (
    Line,
    block,
    columns,
    fit,
    joined,
    rule,
    side_by_side,
    squeezed,
    text,
    wrap,
)
from starcombat_tui.ui.set_up.controls import SetUpControls
from starcombat_tui.ui.set_up.keys import FIGHT, SHIP

_LIST_WIDTH = 32


def draw(page: SetUpControls, width: int, height: int) -> list[Line]:
    ships = page.line_up.ships
    below = min(max(4, len(ships)), (height - 6) // 2)
    above = height - below - 5 - (len(wrap(page.message[0], width)[:4]) if page.message[0] else 0)
    rows = page.offer_cursor.rows(
        lambda offer: offer.label, _LIST_WIDTH, above - 1, shown=page.searching, on_click=page.to_search
    )
    left = block([_search_line(page), *(rows or [text("   Nothing matches.", "dim")])], above)
    body = side_by_side(left, _LIST_WIDTH, _preview(page, width - _LIST_WIDTH - 1))
    body += [rule(width, "In this fight"), [("   ", ""), *_row(page, None, width)]]
    body += page.ship_cursor.rows(
        lambda entry: _row(page, entry, width), width, below, shown=not page.searching, on_click=page.to_ships
    )
    title = f"Scene: {page.line_up.name}" if page.draft.keep else "New fight"
    return page.framed(text(title, "title"), body, width, height, text(page.game.title, "dim"), (SHIP, FIGHT))


def _search_line(page: SetUpControls) -> Line:
    if not page.searching:
        return clickable(fit(text(f"   {page.editor.text}", "dim"), _LIST_WIDTH), lambda top: page.to_search())
    example = [] if page.editor.text else text(f"type a {page.line_up.word}, like {page.example}", "dim")
    return [(" › ", "key"), *page.editor.line(_LIST_WIDTH - 4), *example]


def _preview(page: SetUpControls, width: int) -> list[Line]:
    try:
        if not page.searching:
            return page.card(page.entry, width)
        return page.offer_cursor.picked.preview(width) if page.offers else []
    except Refusal as refusal:
        return wrap(str(refusal), width, "warn")


def _row(page: SetUpControls, entry: ScenarioEntry | None, width: int) -> Line:
    widths = [24, 10, 8, width - 49]
    if entry is None:
        return columns([text(head, "dim") for head in (page.line_up.word.capitalize(), "Side", "Run by", "")], widths)
    hidden = f"hidden until round {entry['arrives']}" if entry.get("arrives") else entry.get("hidden") and "hidden"
    name = squeezed(entry["name"] + f" ×{entry['count']}" if "count" in entry else entry["name"], 24)
    player = entry.get("player")
    cells = [
        text(name, "player bold" if player else "bold"),
        text(entry["side"]),
        text("players" if player else "GM"),
    ]
    return columns([*cells, joined([text(hidden, "dim") if hidden else [], page.facts(entry)], " · ")], widths)
