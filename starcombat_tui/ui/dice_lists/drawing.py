"""Lists of dice on screen, with their used numbers struck out."""

from starcombat_tui.dice.lists import DICE, Die, PlayerLists
from starcombat_tui.dice.pools import Faces
from starcombat_tui.library.dice_lists import column_depth
from starcombat_tui.session.dice_audit.verifying import Verdict
from starcombat_tui.ui.kit.lines import Line, block, fit, text, width_of, wrap
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.kit.scrolling import ScrollingPage

_GRID_WIDTH = 30
FEW_LEFT = 10


def left_role(left: int) -> str:
    return "bad" if not left else "warn" if left <= FEW_LEFT else "good"


def strip(die: Die, used: Faces, left: int, width: int) -> Line:
    """How many are left, and as many of the last used as fit. It shows no unused number."""
    head: Line = [(f"{die} ", "title"), (f"{left:>3} left", left_role(left)), (", last" * bool(used), "dim")]
    shown: Line = []
    for count, number in enumerate(reversed(used), start=1):
        more: Line = [(" ", ""), (str(number), "dim struck"), *shown]
        if width_of(head + more) + 2 * (count < len(used)) > width:
            shown = [(" …", "dim"), *shown]
            break
        shown = more
    return fit(head + shown, width)


def _grid(die: Die, numbers: Faces, used: int | None) -> list[Line]:
    """Down each column and then the next, as in a file. `used` is None for a list that is in no fight."""

    def cell(place: int) -> Line:
        role = "dim struck" if place < (used or 0) else "now" if place == used else ""
        return [(" " * (3 - len(str(numbers[place]))), ""), (str(numbers[place]), role)]

    left, depth = len(numbers) - (used or 0), column_depth(len(numbers))
    count: Line = (
        [(f"{used} used, ", "dim"), (f"{left} left", left_role(left))]
        if used is not None
        else text(f"{left} numbers", "dim")
    )
    rows = [
        [span for place in range(row, len(numbers), depth) for span in cell(place)]
        for row in range(min(depth, len(numbers)))
    ]
    return [[(f" {die}  ", "title"), *(count if numbers else text("none", "dim"))], *rows]


def grids(lists: PlayerLists, width: int, used: dict[Die, int] | None = None) -> list[Line]:
    """Both of a player's lists, side by side where there is room."""
    one, other = (_grid(die, lists.of(die), used[die] if used else None) for die in DICE)
    if width < 2 * _GRID_WIDTH + 6:
        return [[("  ", ""), *line] for line in (*one, [], *other)]
    depth = max(len(one), len(other))
    pairs = zip(block(one, depth), block(other, depth), strict=True)
    return [[("  ", ""), *fit(left, _GRID_WIDTH + 4), *right] for left, right in pairs]


def show_verdict(pages: Pages, verdict: Verdict) -> None:
    def lines(width: int) -> list[Line]:
        outcome = text(" The check has FAILED.", "bad") if verdict.faults else text(" All of it agrees.", "good bold")
        told = [(each, "warn") for each in verdict.faults] + [(each, "") for each in verdict.findings]
        return [[], outcome, *(line for words, role in told for line in ([], *wrap(words, width, role)))]

    pages.push(ScrollingPage(pages, "The check", lines))
