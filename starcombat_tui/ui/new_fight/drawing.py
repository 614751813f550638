"""Drawing the new-fight screen."""

from typing import TYPE_CHECKING

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.first_edition import condition
from starcombat_tui.session.line_up import LineUp, condition_in, ship_of
from starcombat_tui.session.party import Entry
from starcombat_tui.ui.lines import (
    Line,
    block,
    columns,
    fit,
    pointed,
    rule,
    side_by_side,
    squeezed,
    text,
    tinted,
    window,
    wrap,
)
from starcombat_tui.ui.new_fight.keys import FIGHT, SHIP
from starcombat_tui.ui.sheet_card import sheet_card

if TYPE_CHECKING:
    from starcombat_tui.ui.new_fight.page import NewFightPage

_LIST_WIDTH = 32


def draw(page: "NewFightPage", width: int, height: int) -> list[Line]:
    ships = page.line_up.ships
    below = min(max(4, len(ships)), (height - 6) // 2)
    above = height - below - 5 - (len(wrap(page.message[0], width)[:4]) if page.message[0] else 0)
    field: Line = (
        [(" › ", "key"), *page.editor.line(_LIST_WIDTH - 4)]
        if page.searching
        else text(f"   {page.editor.text}", "dim")
    )
    field += text("type a ship, like 3 tie f", "dim") if page.searching and not page.editor.text else []
    rows = [
        pointed(page.offers[place].label, _LIST_WIDTH, page.searching and place == page.cursor)
        for place in window(len(page.offers), page.cursor, above - 1)
    ]
    left = block([field, *(rows or [text("   No ship matches.", "dim")])], above)
    body = side_by_side(left, _LIST_WIDTH, _preview(page, width - _LIST_WIDTH - 1))
    body += [rule(width, "In this fight"), [("   ", ""), *_row(None, width)]]
    for place in window(len(ships), page.picked, below):
        body.append(pointed(_row(ships[place], width), width, not page.searching and place == page.picked))
    lines = page.framed(text("New fight", "title"), body, width, height - 1)
    keys = [page.registry.footer(page, width, group) for group in (SHIP, FIGHT)]
    return [*lines[:-1], *(tinted(fit(line, width), "bar") for line in keys)]


def _preview(page: "NewFightPage", width: int) -> list[Line]:
    try:
        if not page.searching:
            return sheet_card(ship_of(page.entry).sheet, width)
        return page.offers[page.cursor].preview(width) if page.offers else []
    except Refusal as refusal:
        return wrap(str(refusal), width, "warn")


def _row(entry: Entry | None, width: int) -> Line:
    widths = [24, 10, 8, width - 49]
    if entry is None:
        return columns([text(head, "dim") for head in ("Ship", "Side", "Flown by", "")], widths)
    facts = [
        (entry.get("arrives") and f"hidden until round {entry['arrives']}") or (entry.get("hidden") and "hidden"),
        entry.get("range") and f"{entry['range']} range",
        entry.get("orders", {}).get("move"),
        condition.described(condition_in(entry)),
        ", ".join(each["name"] for each in entry.get("crew", ())),
    ]
    name = squeezed(entry["name"] + f" ×{entry['count']}" if "count" in entry else entry["name"], 24)
    player = entry.get("player")
    cells = [
        text(name, "player bold" if player else "bold"),
        text(entry["side"]),
        text("players" if player else "GM"),
    ]
    return columns([*cells, text(" · ".join(filter(None, facts)), "warn" if condition_in(entry) else "dim")], widths)


def summary(line_up: LineUp, width: int) -> list[Line]:
    options = line_up.options
    settings = options.get("settings", {})
    facts = [f"Opening range: {options.get('range', 'medium')}", f"Dice: the {settings.get('dice', 'players')}"]
    facts += ["Simultaneous fire"] if "simultaneous_fire" in settings else []
    facts += [f"Hazard: {each['name']}" for each in options.get("hazards", ())]
    facts += [f"Allies: {', '.join(each)}" for each in options.get("allies", ())]
    facts += [f"Neutral: {side}" for side in options.get("neutral", ())]
    return wrap(line_up.name, width, "key") + wrap("\n".join(facts), width)
