"""The rows of a segment's panel: rolls that are open, rolls that are settled, and what came of them."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass
from typing import Any

from starcombat_tui.engine.frozen import quick_init, replace
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.prompts import Choice, OpenRoll, is_due
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.ui.kit.lines import Line
from starcombat_tui.words import roll_call


@quick_init
@dataclass(frozen=True, slots=True, kw_only=True)
class Row:
    key: str
    ship: str
    crew: str | None = None
    who: str = ""
    what: str = ""
    extra: str = ""
    """It follows `what`, if there is room."""
    pool: str = ""
    needs: str = ""
    # Odds and explanations are worked out only for the rows that are shown.
    chance: Callable[[], float | None] = lambda: None
    explain: Callable[[], list[str]] = list
    total: str = ""
    verdict: str = ""
    role: str = ""
    on_players: bool = False
    """It is aimed at a players' ship."""
    aside: str = ""
    """Words in place of the figures, for something that was never rolled."""
    line: Line | None = None
    """Drawn as it is, in place of the columns."""
    fold: Hashable | None = None
    """Settled rows that share this become one."""
    folded: bool = False
    prompt: OpenRoll | Choice | None = None
    futile: str = ""
    """Why the open roll cannot change anything. The cursor passes over it."""

    @property
    def due(self) -> bool:
        return self.prompt is not None and is_due(self.prompt)

    @property
    def is_question(self) -> bool:
        return isinstance(self.prompt, Choice) or (self.prompt is not None and self.prompt.optional)


def roll_row(
    roll: Roll,
    verdicts: tuple[str, str] = ("success", "failure"),
    *,
    what: str | None = None,
    extra: str = "",
    explain: Callable[[], list[str]] | None = None,
    on_players: bool = False,
    fold: Hashable | None = None,
    **changes: Any,
) -> Row:
    """A swarm has dozens, so the fields that its shots set are named, and need no second copy."""
    difficulty = roll.difficulty
    judged = roll.total is not None and difficulty is not None
    succeeded = judged and roll.succeeded
    row = Row(
        key=roll.key,
        ship=roll.ship,
        crew=roll.crew,
        who=roll.who,
        what=roll.what if what is None else what,
        extra=extra,
        pool=str(roll.dice),
        needs="" if difficulty is None else f"needs {difficulty}",
        chance=lambda: roll.chance,
        explain=explain or (lambda: [explained(roll)]),
        total=roll.shown,
        verdict=verdicts[not succeeded] if judged else "",
        role="good" if succeeded else "dim" if judged else "",
        on_players=on_players,
        fold=fold,
    )
    return replace(row, **changes) if changes else row


def explained(roll: Roll) -> str:
    return roll.breakdown + (f"  ({roll.source})" if roll.faces else "")


def arranged(rules: RuleSet[Any], play: Play[Any], own: Iterable[Row], unfolded: Collection[Hashable]) -> list[Row]:
    """Settled rows, folded, and then the open ones, side by side so that any of them is a key or two away."""
    rows = {row.key: row for row in own}
    rows |= {roll.key: roll_row(roll) for roll in play.rolls.values() if roll.kind == "check"}
    opened: list[Row] = []
    for prompt in sorted(play.prompts, key=lambda prompt: not is_due(prompt)):
        if isinstance(prompt, OpenRoll):
            row = rows.pop(prompt.key) if prompt.key in rows else roll_row(prompt.roll)
            futility = rules.futility(play, prompt)
            opened.append(replace(row, prompt=prompt, fold=None, futile=futility.reason if futility else ""))
        elif isinstance(prompt, Choice):
            # A roll that is being asked about has no verdict yet.
            if (about := prompt.key.partition("/")[2]) in play.rolls and about in rows:
                rows[about] = replace(rows[about], verdict="", role="", fold=None)
            opened.append(Row(key=prompt.key, ship=prompt.ship, crew=prompt.crew, what=prompt.label, prompt=prompt))
    folds: dict[Hashable, list[Row]] = {}
    for row in rows.values():
        folds.setdefault(row.key if row.fold is None or row.fold in unfolded else row.fold, []).append(row)
    return [same[0] if len(same) == 1 else _folded(same) for same in folds.values()] + opened


def _folded(rows: list[Row]) -> Row:
    first = rows[0]
    pools, needs = {row.pool for row in rows}, {row.needs for row in rows}
    alike = len(pools) == len(needs) == 1
    verdicts = Counter([row.verdict for row in rows if row.verdict])

    def explain() -> list[str]:
        each = " · ".join(f"{row.who} {row.total or row.needs} {row.verdict}".strip() for row in rows[:20])
        return [each, *(first.explain() if alike else [])]

    return replace(
        first,
        folded=True,
        who=roll_call(list({row.who: None for row in rows})),
        what=first.what if len({row.what for row in rows}) == 1 else f"{first.what.split()[0]} ×{len(rows)}",
        pool=_spanned(pools),
        needs=_spanned(needs),
        chance=first.chance if alike else lambda: None,
        explain=explain,
        total="" if verdicts else " ".join(row.total for row in rows),
        verdict=", ".join(f"{verdict} ×{number}" for verdict, number in verdicts.items()),
        role=next((row.role for row in rows if row.role not in ("", "dim")), first.role),
    )


def _spanned(values: set[str]) -> str:
    """The one value that they share, or the least and the greatest."""
    if any(" v " in value for value in values):
        return ""
    if len(values) == 1:
        return min(values)
    ordered = sorted(values, key=lambda value: [int(number) for number in re.findall("[0-9]+", value)])
    return f"{ordered[0]}–{ordered[-1].split()[-1]}"
