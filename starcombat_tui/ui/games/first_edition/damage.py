"""The Damage screen: each hit, with the chance of each result."""

from collections.abc import Iterator
from dataclasses import replace

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.d6.attacks import kind_of
from starcombat_tui.rules.first_edition import damage, odds
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.state import Hit
from starcombat_tui.ui.fight.rows import Row, explained, roll_row
from starcombat_tui.ui.games.roster.screen import BattleScreen
from starcombat_tui.words import percent

SYSTEMS = "1 drives, 2 nav computer, 3 hyperdrive, 4 a weapon, 5 shields, 6 thrusters"


class DamageScreen(BattleScreen[Fight]):
    rule = (
        "Hits land in order, the highest gunnery total first. The attacker rolls damage (−1D at medium range, −2D at "
        "long), and the target its hull, with its shield dice if they were angled. Below the hull roll is light: the "
        "shields lose 1D, or with none the controls are ionized. Meeting it is heavy, twice is severe, three times "
        "destroyed. Heavy on heavy is severe, heavy on severe dead in space, severe on severe destroyed.\n\nThe chance "
        "beside a damage roll is that it meets the hull roll, and beside a hull roll that it does not."
    )

    def title(self) -> str:
        segment = self.fight.state.segment
        return f"Damage from fire {segment}" if segment else "Damage from hazards"

    def rows(self) -> Iterator[Row]:
        fight = self.fight
        for hit in fight.hits.values():
            blow = fight.made("damage" if hit.attack else "impact", hit.key)
            hull = fight.made("hull", hit.key)
            if hit.result is None and not damage.why_lost(fight, hit) and (rolls := damage.damage_rolls(fight, hit)):
                yield from self._open(hit, *(self.rolls.get(each.key) or fight.modified(each) for each in rolls))
            else:
                yield self._settled(hit, blow, hull)
            system = self.rolls.get(fight.key("system", hit.key))
            if system and system.total is None:
                yield roll_row(system, chance=lambda: 1 / 6, explain=lambda: [SYSTEMS])

    def _results(self, hit: Hit, blow: DieCode, hull: DieCode) -> str:
        names = ["no effect" if damage.outscaled(self.fight, hit) else "light", "heavy", "severe", "destroyed"]
        if kind_of(self.fight, hit) == "ion":
            names = ["no effect", "ionized 1 round", "2 rounds", "3 rounds"]
        chances = odds.damage_chances(blow, hull)
        return " · ".join(f"{name} {percent(chance)}" for name, chance in zip(names, chances, strict=True))

    def _open(self, hit: Hit, blow: Roll, hull: Roll) -> Iterator[Row]:
        known = [DieCode(0, roll.total) if roll.total is not None else roll.pool for roll in (blow, hull)]

        def row(roll: Roll, other: Roll, holds: bool) -> Row:
            def chance() -> float | None:
                below = odds.damage_chances(*known).below
                return None if roll.total is not None else below if holds else 1 - below

            return roll_row(
                roll,
                what=roll.what.replace(" against ", " v "),
                needs=f"v {other.pool if other.total is None else other.total}",
                chance=chance,
                explain=lambda: [explained(roll), self._results(hit, *known)],
                verdict="" if roll.key in self.rolls else "waiting",
                role="dim",
                fold=None if roll.key in self.rolls else self.fold(roll.ship, roll.kind, "to come"),
            )

        # A hit whose turn has not come takes one row, unless the table rolls both sides of it.
        shown = [roll for roll in (blow, hull) if roll.key in self.rolls] or [blow]
        return (row(roll, blow if roll is hull else hull, roll is hull) for roll in shown)

    def _settled(self, hit: Hit, blow: Roll | None, hull: Roll | None) -> Row:
        fight = self.fight
        source = hit.attack.ship if hit.attack else hit.target
        result = hit.result or damage.why_lost(fight, hit) or "waiting"
        harmless = hit.result is None or hit.gravity == "harmless"
        row = Row(
            key=f"hit/{hit.key}",
            ship=source,
            who=hit.source,
            on_players=fight.is_players(hit.target),
            what=f"→ {fight.ships[hit.target].name}",
            fold=self.fold(source, hit.target, result) if harmless or hit.gravity == "light" else None,
        )
        if not (blow and hull and hit.result):
            return replace(row, aside=result)
        system = fight.made("system", hit.key)
        return replace(
            row,
            pool=f"{blow.pool} v {hull.pool}",
            needs=f" {blow.total} v {hull.total}",
            explain=lambda: [
                f"{explained(blow)}  against  {explained(hull)}",
                f"The odds were: {self._results(hit, blow.pool, hull.pool)}",
                f"System roll: {system.total}" if system else "",
            ],
            verdict=result,
            role="dim" if harmless else "bad" if hit.gravity == "grave" else "warn",
        )
