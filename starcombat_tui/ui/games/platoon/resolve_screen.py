"""The panel of an action under way: its rolls, what can be spent on them, and its hits."""

from collections.abc import Iterable
from functools import cached_property

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.prompts import Turn
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.platoon import resolving
from starcombat_tui.rules.platoon.contest import Contest
from starcombat_tui.rules.platoon.state import Unit
from starcombat_tui.ui.fight.rows import Row, explained, roll_row
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.platoon import describe
from starcombat_tui.ui.games.platoon.menus import Draft, Menu, hit_menu, spending_menu
from starcombat_tui.ui.games.platoon.turn_screens import READING, PlatoonScreen
from starcombat_tui.ui.kit.lines import Line, joined, text, width_of


def _signed(number: int) -> str:
    return DieCode(0, number).signed if number else "0"


class ResolveScreen(PlatoonScreen):
    rule = (
        "Type what the four Fate dice show, without the skill: their sum from -4 to +4, or their faces, like +-0+. "
        "Shifts are the total less the defence or the difficulty. A defence stands for the rest of the turn, and one "
        "that wins by 3 earns spin.\n\nAfter the roll a fate point on an aspect gives +2 or a re-roll, once for each "
        "scope. A free tag gives +2, and spin +1. The list comes up only if they could change the result.\n\nA hit "
        "marks that box and the open ones below it, or if it is marked, the next open one above. A mark past the last "
        "box destroys the unit. Its platoon may first take consequences, which cut the hit by 1, 2 or 4." + READING
    )

    @cached_property
    def contest(self) -> Contest:
        assert self.fight.state.attempt
        return Contest(self.fight, self.fight.state.attempt)

    @cached_property
    def _menu(self) -> Menu:
        hit = resolving.open_hit(self.fight)
        return hit_menu(self.fight, hit) if hit else spending_menu(self.contest)

    def picking(self) -> tuple[Menu, Draft] | None:
        if not self.turn:
            return None
        if self.cursor.draft is None:
            self.cursor.draft = Draft("", "", *self._menu.find(self.turn.default))
        return self._menu, self.cursor.draft

    def enter_hint(self, turn: Turn) -> str:
        words = self.enter_words() or [""]
        return {"stand": "let it stand", "take": "take it"}.get(words[0], "spend it")

    def title(self) -> str:
        contest, attempt = self.contest, self.contest.attempt
        if self.turn and attempt.hits:
            return self.turn.label
        if attempt.stage == "damage":
            return f"{contest.actor.name} has acted"
        return f"{contest.actor.name} {contest.action.story(None)}" + (": spend on it?" if self.turn else "")

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        picking = self.picking()
        if not picking or height < 2:
            return []
        if hit := resolving.open_hit(self.fight):
            top = describe.situation(self.fight, self.fight.ships[hit.unit])
        else:
            top = self._totals(by_token=False)
            top = top if width_of(top) < width else self._totals(by_token=True)
        return [[(" ", ""), *top], *picking[0].lines(picking[1], width, height - 1)]

    def _totals(self, *, by_token: bool) -> Line:
        contest = self.contest
        actor, *against = (self._total(unit, by_token) for unit in (contest.actor, *contest.defenders))
        return [*actor, ("  v  ", "dim"), *joined(against or [text(f"difficulty {contest.difficulty}")], ", ")]

    def _total(self, unit: Unit, by_token: bool) -> Line:
        contest, source = self.contest, "stands"
        if unit.id in contest.first_rolls:
            roll, bonus = contest.latest(unit.id), contest.bonus(unit.id)
            source = f"dice {_signed(roll.result - roll.pool.pips)}" + (f", spent +{bonus}" if bonus else "")
        total = f" {contest.totals[unit.id]}".replace("-", "−")
        return [
            (f"{unit.token if by_token else unit.name}:", "player" if unit.player else ""),
            (total, "key"),
            (f" ({source})", "dim"),
        ]

    def rows(self) -> Iterable[Row]:
        contest = self.contest
        if contest.attempt.stage != "roll" or self.fight.state.compel:
            return ()
        return [self._row(self.rolls[each.key]) for unit in contest.first_rolls for each in contest.rolls_of(unit)]

    def _total_of(self, unit: str) -> int | None:
        contest = self.contest
        if unit not in contest.first_rolls:
            return contest.defences[unit].standing
        total = self.rolls[[*contest.rolls_of(unit)][-1].key].total
        return None if total is None else total + contest.bonus(unit)

    def _needs(self, roll: Roll) -> int | None:
        """The total that gets a shift, or that holds the attacker to none."""
        contest, bonus = self.contest, self.contest.bonus(roll.ship)
        if roll.difficulty is not None:
            return roll.difficulty - bonus
        if roll.ship != contest.actor.id:
            attack = self._total_of(contest.actor.id)
            return None if attack is None else attack - bonus
        defences = [total for unit in contest.defences if (total := self._total_of(unit)) is not None]
        return min(defences) + 1 - bonus if defences and len(defences) == len(contest.defences) else None

    def _row(self, roll: Roll) -> Row:
        needs = self._needs(roll)
        if roll.total is not None:
            return roll_row(roll)
        advice = "Type the dice alone, -4 to +4, or their faces, like +-0+."
        if needs is None:
            return roll_row(roll, explain=lambda: [explained(roll), advice])
        return roll_row(
            roll,
            needs=f"needs {needs}, dice {_signed(needs - roll.pool.pips)}".replace("-", "−"),
            chance=lambda: float(roll.dice.chance(needs)),
            explain=lambda: [explained(roll), advice],
        )
