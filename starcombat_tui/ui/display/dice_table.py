"""A tournament on the players' display."""

from starcombat_tui.players.pictures import DiceTable
from starcombat_tui.ui.dice_lists.volley import by_player, list_lines, overview, tabled, told_of
from starcombat_tui.ui.kit.lines import Line, rule, text, wrap


def draw_dice_table(table: DiceTable, width: int, height: int) -> list[Line]:
    units = "; ".join(f"{name} ({known})" for name, known in table.known)
    top = [[], *list_lines(table.lists, width), *(wrap(f"In play: {units}.", width, "dim")[:2] if units else [])]
    told, room = [told_of(each) for each in table.impulse], max(1, height - len(top) - 1)
    lines = [line for each in tabled(told, width - 2) for line in each]
    if len(lines) > room:
        lines = overview(by_player(told, width - 2), room)
    rows = [[(" ", ""), *line] for line in lines] or [text(" No dice yet.", "dim")]
    return [*top, rule(width, "This impulse"), *rows]
