"""What clicks do in a platoon fight."""

from starcombat_tui.refusal import Refusal
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.kit.clicks import Click, Top


def picking_unit(unit: str) -> Click:
    def pick(page: Top) -> None:
        if isinstance(page, FightControls):
            if page.typed:
                raise Refusal(f"Enter takes {page.typed}, and Esc drops it.")
            page.point_at(None)
            page.cursor.ship, page.cursor.draft = unit, None

    return pick


def pressing_in_fight(key: str) -> Click:
    return lambda page: page.press(key) if isinstance(page, FightControls) else None
