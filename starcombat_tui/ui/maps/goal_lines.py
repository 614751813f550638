"""A fight's goals in a line or two, for the GM's screen and the players'."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from starcombat_tui.ui.kit.lines import Line, fit, joined, shared, text, width_of

_MARKS = {"open": ("◇", "accent"), "met": ("◆", "good"), "failed": ("×", "bad")}
_LEAST_TEXT = 10


class GoalLine(NamedTuple):
    side: str
    text: str
    state: str
    progress: str
    secret: bool = False


def goal_line(goal: GoalLine, own_sides: Collection[str], room: int | None = None) -> Line:
    """`room` is for its words. How it stands is never cut."""
    mark, role = _MARKS[goal.state]
    words = text(_words(goal, own_sides), "" if goal.side in own_sides else "dim")
    progress = ", ".join(filter(None, [goal.progress, "secret" * goal.secret]))
    return [(f"{mark} ", role), *(words if room is None else fit(words, room)), (f" {progress}" * bool(progress), role)]


def _words(goal: GoalLine, own_sides: Collection[str]) -> str:
    return ("" if goal.side in own_sides else f"{goal.side}: ") + goal.text.rstrip(".")


def _in_a_line(goals: Sequence[GoalLine], width: int, own_sides: Collection[str]) -> Line | None:
    wanted = [width_of(text(_words(goal, own_sides))) for goal in goals]
    room = width - sum(width_of(goal_line(goal, own_sides, 0)) + 2 for goal in goals)
    widths = shared(room, wanted)
    if len(goals) > 1 and any(got < min(want, _LEAST_TEXT) for got, want in zip(widths, wanted, strict=True)):
        return None
    return [(" ", ""), *joined((goal_line(goal, own_sides, n) for goal, n in zip(goals, widths, strict=True)), "  ")]


def goal_lines(goals: Sequence[GoalLine], width: int, own_sides: Collection[str], most: int = 2) -> list[Line]:
    if sum(width_of(goal_line(goal, own_sides)) + 2 for goal in goals) <= width or len(goals) == 1:
        return [_in_a_line(goals, width, own_sides) or []] * bool(goals)
    if len(goals) <= most:
        return [_in_a_line([goal], width, own_sides) or [] for goal in goals]
    ordered = sorted(goals, key=lambda goal: goal.state != "open")
    for shown in range(len(goals), 1, -1):
        half, more = (shown + 1) // 2, text(f" +{len(goals) - shown} more" * (shown < len(goals)), "accent")
        top = _in_a_line(ordered[:half], width, own_sides)
        bottom = _in_a_line(ordered[half:shown], width - width_of(more), own_sides)
        if top and bottom:
            return [top, bottom + more]
    return []
