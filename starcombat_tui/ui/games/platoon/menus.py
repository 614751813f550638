"""Lists to pick from: the ways to take an action, to spend on a roll, or to take a hit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from starcombat_tui.engine.commands import join
from starcombat_tui.rules.platoon import damage
from starcombat_tui.rules.platoon.action import UnitAction
from starcombat_tui.rules.platoon.contest import Contest
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.spending import BONUS, SPIN, Lever, Purse, purses
from starcombat_tui.rules.platoon.state import SEVERITIES, Hit
from starcombat_tui.ui.kit.lines import Line, columns, fit, pointed, shared, text, width_of, window
from starcombat_tui.words import listed, percent


class MenuItem(NamedTuple):
    words: list[str]
    """The command that it gives."""
    cells: list[Line]
    action: UnitAction | None = None


@dataclass
class Draft:
    """Where the GM is in a menu."""

    heading: str = ""
    """The action whose ways are listed, if it is that kind of menu."""
    unit: str = ""
    row: int = 0
    variant: int = 0

    def pick(self, row: int, page: object) -> None:
        if row != self.row:
            self.row, self.variant = row, 0


@dataclass(frozen=True)
class Menu:
    rows: list[list[MenuItem]]
    """The arrows go up and down the rows, and across the variants of one."""
    variants: str = ""
    """What those differ in."""

    def find(self, words: Sequence[str] | str) -> tuple[int, int]:
        line = words if isinstance(words, str) else join(words)
        places = ((r, v) for r, row in enumerate(self.rows) for v, item in enumerate(row) if join(item.words) == line)
        return next(places, (0, 0))

    def row(self, draft: Draft) -> list[MenuItem]:
        return self.rows[draft.row % len(self.rows)]

    def item(self, draft: Draft) -> MenuItem:
        return self.row(draft)[draft.variant % len(self.row(draft))]

    def lines(self, draft: Draft, width: int, height: int) -> list[Line]:
        at = draft.row % len(self.rows)
        places = window(len(self.rows), at, height)
        items = [self.item(draft) if place == at else self.rows[place][0] for place in places]
        wanted = [max(map(width_of, cells)) + 1 for cells in zip(*(item.cells for item in items), strict=True)]
        widths = shared(width - 9 - len(wanted), wanted)
        lines = []
        for place, item in zip(places, items, strict=True):
            more = "↑" if place == places[0] > 0 else "↓" if place == places[-1] < len(self.rows) - 1 else " "
            others = " ←→" if len(self.rows[place]) > 1 else "   "
            line = [*fit(columns(item.cells, widths), width - 9), (others, "key"), (f" {more}", "dim")]
            lines.append(pointed(line, width, place == at, partial(draft.pick, place)))
        return lines


def odds(action: UnitAction) -> Line:
    return text("sure" if action.roll is None else percent(action.chance), "good" if action.chance >= 0.5 else "warn")


def ways_menu(ways: Sequence[UnitAction]) -> Menu:
    """A row for each target. Its variants are the skills to use, or who goes along."""
    rows: dict[object, list[MenuItem]] = {}
    for way in ways:
        order = way.order
        cells = [text(way.aim, "title"), fit(odds(way), 4, right=True), text(_dice(way)), text(_about(way), "dim")]
        aim = (order.zone,) if way.heading == "move" else (order.verb, order.target, order.zone, order.others)
        rows.setdefault(aim, []).append(MenuItem(way.words, cells, way))
    return Menu(list(rows.values()), "who goes" if ways[0].heading == "move" else "skill")


def _dice(way: UnitAction) -> str:
    if way.roll is None:
        return "no roll"
    roll = way.fight.modified(way.roll)
    pool = roll.pool_breakdown
    if roll.difficulty is not None:
        return f"{pool}, needs {roll.difficulty}"
    defences = list(way.defences())
    if len(defences) != 1:
        return pool
    (defence,) = defences
    fresh = f"{defence.skill} {way.fight.ships[defence.unit].rank(defence.skill)}"
    return f"{pool} v " + (fresh if defence.standing is None else f"a standing {defence.standing}".replace("-", "−"))


def _about(way: UnitAction) -> str:
    order = way.order
    if order.target:
        target = way.target
        counters = [f"S{target.spotted}" if target.spotted else "hidden", f"O{target.ooc}" if target.ooc else ""]
        return " ".join(filter(None, [target.token, target.morale, *counters]))
    if len(order.route) > 1:
        return f"by {listed(order.route[:-1])}"
    defenders = way.defenders()
    return "" if defenders is None else " ".join(unit.token for unit in defenders) or "nobody"


def spending_menu(contest: Contest) -> Menu:
    rows = [[MenuItem(["stand"], [text("Let it stand", "title"), [], text(contest.outlook(contest.actor))])]]
    # The players' come first, since they are the ones who call out.
    for purse in sorted(purses(contest), key=lambda purse: not purse.unit.player):
        tags, invokes = _by_name(purse.tags), _by_name(purse.invokes)
        rows += [[_boost(purse, lever) for lever in levers] for levers in (tags, purse.spin, invokes) if levers]
        if invokes and purse.reroll_chance:
            rows.append([_reroll(purse, lever) for lever in invokes])
    return Menu(rows, "aspect")


def _by_name(levers: list[Lever]) -> list[Lever]:
    """A command names an aspect, and means the first that has that name."""
    first: dict[str, Lever] = {}
    for lever in levers:
        first.setdefault(lever.aspect, lever)
    return list(first.values())


def _spender(purse: Purse, deed: str) -> Line:
    return [(purse.unit.name, "player" if purse.unit.player else ""), (f" {deed}", "title")]


def _boost(purse: Purse, lever: Lever) -> MenuItem:
    bonus = BONUS[lever.how]
    deed = "spin +1" if lever.how == SPIN else f"{lever.how}s +{bonus}"
    change = text(f"→ {purse.contest.outlook(purse.unit, bonus)}", "accent")
    return MenuItem(
        lever.words,
        [
            _spender(purse, deed),
            text(lever.aspect, "dim"),
            change if purse.changes(bonus) else text("not enough alone", "dim"),
        ],
    )


def _reroll(purse: Purse, lever: Lever) -> MenuItem:
    better = text(f"{percent(purse.reroll_chance)} to beat its dice")
    return MenuItem([*lever.words, "reroll"], [_spender(purse, "re-rolls"), text(lever.aspect, "dim"), better])


def hit_menu(fight: Fight, hit: Hit) -> Menu:
    unit, rows = fight.ships[hit.unit], []
    for way in damage.ways_to_take(fight, unit, hit.shifts):
        left = damage.cut(hit.shifts, way)
        label = listed(f"{each} (−{SEVERITIES[each]})" for each in way) or "no consequence"
        result = text(damage.foretold(unit, left), "bad" if damage.removes(unit, left) else "accent")
        rows.append(
            [MenuItem(["take", *filter(None, [",".join(way)])], [text(label, "title"), text(f"hit {left}"), result])]
        )
    return Menu(rows)
