"""A tournament on the players' display."""

from starcombat_tui.players.pictures import DiceTable
from starcombat_tui.ui.dice_lists.volley import list_lines, tabled, told_of
from starcombat_tui.ui.kit.lines import Line, rule, text, wrap


def draw_dice_table(table: DiceTable, width: int, height: int) -> list[Line]:
    units = "; ".join(f"{name} ({known})" for name, known in table.known)
    top = [[], *list_lines(table.lists, width), *(wrap(f"In play: {units}.", width, "dim")[:2] if units else [])]
    told = tabled([told_of(each) for each in table.impulse], width - 1)
    rows = [[(" ", ""), *line] for line in told] or [text(" No dice yet.", "dim")]
    return [*top, rule(width, "This impulse"), *rows[-max(1, height - len(top) - 1) :]]
