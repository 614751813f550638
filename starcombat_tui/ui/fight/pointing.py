"""What clicks do in a fight. They only move the cursor."""

from typing import TypeGuard

from starcombat_tui.refusal import Refusal
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.kit.clicks import Click, Top


def _is_free(page: Top) -> TypeGuard[FightControls]:
    if isinstance(page, FightControls) and page.typed:
        raise Refusal(f"Enter takes {page.typed}, and Esc drops it.")
    return isinstance(page, FightControls)


def picking_ship(ship: str, crew: str | None = None) -> Click:
    def pick(page: Top) -> None:
        if _is_free(page):
            page.point_at(None)
            page.cursor.ship, page.cursor.crew, page.cursor.draft = ship, crew, None

    return pick


def picking_row(key: str) -> Click:
    def pick(page: Top) -> None:
        if _is_free(page):
            page.point_at(next((row for row in page.rows if row.key == key), None))

    return pick


def pressing_in_fight(key: str) -> Click:
    return lambda page: page.press(key) if isinstance(page, FightControls) else None
