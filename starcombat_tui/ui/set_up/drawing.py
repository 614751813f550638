"""Drawing the new-fight screen."""

from typing import TYPE_CHECKING, Any

from starcombat_tui.refusal import Refusal
from starcombat_tui.session.line_up import ScenarioEntry
from starcombat_tui.ui.kit.lines import (
    Line,
    block,
    columns,
    joined,
    pointed,
    rule,
    side_by_side,
    squeezed,
    text,
    window,
    wrap,
)
from starcombat_tui.ui.set_up.keys import FIGHT, SHIP
from starcombat_tui.ui.sheets.card import sheet_card

if TYPE_CHECKING:
    from starcombat_tui.ui.set_up.page import NewFightPage

_LIST_WIDTH = 32


def draw(page: "NewFightPage[Any]", width: int, height: int) -> list[Line]:
    ships = page.line_up.ships
    below = min(max(4, len(ships)), (height - 6) // 2)
    above = height - below - 5 - (len(wrap(page.message[0], width)[:4]) if page.message[0] else 0)
    rows = [
        pointed(page.offers[place].label, _LIST_WIDTH, page.searching and place == page.cursor)
        for place in window(len(page.offers), page.cursor, above - 1)
    ]
    left = block([_search_line(page), *(rows or [text("   Nothing matches.", "dim")])], above)
    body = side_by_side(left, _LIST_WIDTH, _preview(page, width - _LIST_WIDTH - 1))
    body += [rule(width, "In this fight"), [("   ", ""), *_row(page, None, width)]]
    for place in window(len(ships), page.picked, below):
        body.append(pointed(_row(page, ships[place], width), width, not page.searching and place == page.picked))
    return page.framed(text("New fight", "title"), body, width, height, text(page.game.title, "dim"), (SHIP, FIGHT))


def _search_line(page: "NewFightPage[Any]") -> Line:
    if not page.searching:
        return text(f"   {page.editor.text}", "dim")
    example = [] if page.editor.text else text(f"type a {page.line_up.word}, like {page.example}", "dim")
    return [(" › ", "key"), *page.editor.line(_LIST_WIDTH - 4), *example]


def _preview(page: "NewFightPage[Any]", width: int) -> list[Line]:
    try:
        if not page.searching:
            return sheet_card(page.line_up.ship_of(page.entry).sheet, width)
        return page.offers[page.cursor].preview(width) if page.offers else []
    except Refusal as refusal:
        return wrap(str(refusal), width, "warn")


def _row(page: "NewFightPage[Any]", entry: ScenarioEntry | None, width: int) -> Line:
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


def summary(page: "NewFightPage[Any]", width: int) -> list[Line]:
    options = page.line_up.options
    facts = [*page.setting_facts(), f"Dice: the {options.get('settings', {}).get('dice', 'players')}"]
    facts += [f"Allies: {', '.join(each)}" for each in options.get("allies", ())]
    facts += [f"Neutral: {side}" for side in options.get("neutral", ())]
    return wrap(page.line_up.name, width, "key") + wrap("\n".join(facts), width)
