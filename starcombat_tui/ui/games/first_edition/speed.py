"""The Speed screen: contests, what they did to the ranges, and hazards."""

from collections.abc import Iterator
from functools import cached_property, partial

from starcombat_tui.dice.odds import leads_by
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.first_edition import odds, speed
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import BANDS, shifted
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import Shift
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.ui.fight.rows import Row, explained, roll_row
from starcombat_tui.ui.games.first_edition import describe
from starcombat_tui.ui.games.roster.screen import BattleScreen
from starcombat_tui.ui.kit.lines import Line, fit, squeezed, text
from starcombat_tui.words import percent

_LONGEST_NAME = 15


class SpeedScreen(BattleScreen[Fight]):
    rule = (
        "A ship that closes comes one band nearer, and one that flees goes one band farther. Only when one closes on a "
        "ship that flees do both roll speed, with any push, and the higher moves the range its way. A tie goes to a "
        "players' ship. A ship rolls once a round, and a formation uses its slowest ship's roll. A fleeing ship that "
        "is out of contact with every enemy has escaped.\n\nThe chance shown is that of winning the contest."
    )

    def title(self) -> str:
        return "Speed"

    @cached_property
    def contests(self) -> list[tuple[list[Ship], list[Ship]]]:
        fight = self.fight
        if fight.state.moved:
            return [(fight.these(each.ships), fight.these(each.others)) for each in fight.state.shifts if each.totals]
        return [(pair.ships, pair.others) for pair in speed.pairings(fight) if not pair.farther]

    def rows(self) -> Iterator[Row]:
        fight = self.fight
        for roll in self.rolls.values():
            if roll.kind in ("speed", "piloting", "damage"):
                yield roll_row(roll, chance=partial(self._chance, roll), explain=partial(self._explain, roll))
        for shift in fight.state.shifts:
            if shift.before != shift.after or shift.totals:
                yield self._shift(shift)
        for ships, others in [] if fight.state.moved else self.contests:
            now = fight.range(ships[0], others[0])
            stakes: Line = [(f"{now} → {shifted(now, -1)} or {shifted(now, 1)}", "dim")]
            yield self._pair(ships, "chasing", others, stakes)
        for roll in self.rolls.values():
            if roll.kind == "hazard":
                yield roll_row(roll, ("clear", "STRUCK"), fold=self.fold(roll.ship, roll.what))

    def _pair(self, ships: list[Ship], joint: str, others: list[Ship], outcome: Line) -> Row:
        own, theirs = (squeezed(names(group), _LONGEST_NAME) for group in (ships, others))
        pair: Line = [
            (own, "player" if ships[0].player else ""),
            (f" {joint} ", "dim"),
            (theirs, "player" if others[0].player else ""),
        ]
        line = [*fit(pair, 2 * _LONGEST_NAME + 12), (" ", ""), *outcome]
        return Row(key=f"range/{ships[0].id}/{others[0].id}", ship=ships[0].id, line=line)

    def _shift(self, shift: Shift) -> Row:
        ships, others = self.fight.these(shift.ships), self.fight.these(shift.others)
        lead = text(f"{shift.before} → " if shift.before != shift.after else "still ", "dim")
        why = "{} v {}".format(*shift.totals) if shift.totals else "no roll"
        if shift.totals and shift.totals[0] == shift.totals[1]:
            why += f", {shift.reason}"
        nearer = BANDS.index(shift.after) < BANDS.index(shift.before)
        joint = "chasing" if shift.totals else "closing on" if nearer else "fleeing"
        return self._pair(ships, joint, others, [*lead, *describe.band(shift.after), (f"  {why}", "dim")])

    def _chances(self, roll: Roll) -> list[tuple[str, float]]:
        """Against each opponent, as the roll stood before it was made."""
        fight = self.fight
        ship = fight.ships[roll.ship]
        if roll.kind == "damage":
            held = self.rolls.get(fight.key("speed", roll.key.partition("/hold/")[2]))
            return [("hold it", float(leads_by(roll.pool, odds.standing(fight, held), 1)))] if held else []
        if roll.kind == "speed" and (beam := self.rolls.get(fight.key("damage", f"hold/{ship.id}"))):
            return [("break free", float(leads_by(roll.pool, odds.standing(fight, beam), 0)))]
        return [
            (f"beat {names(others)}", odds.race_chance(fight, own, others, before=roll))
            for pair in self.contests
            for own, others in (pair, pair[::-1])
            if any(each.id == ship.id for each in own)
        ][:6]

    def _chance(self, roll: Roll) -> float | None:
        return next((chance for _, chance in self._chances(roll) if roll.total is None), None)

    def _explain(self, roll: Roll) -> list[str]:
        chances = ", ".join(f"{percent(chance)} to {aim}" for aim, chance in self._chances(roll))
        together = any(each.ship == roll.ship and each.kind == "piloting" for each in self.rolls.values())
        lead = "Before it was rolled: " if roll.total is not None else ("Speed and push together: " if together else "")
        return [explained(roll), lead + chances if chances else ""]
