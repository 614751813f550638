"""The rows of any screen on which dice are rolled."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import Any

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.prompts import OpenRoll
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.d6.attacks import kind_of
from starcombat_tui.rules.d6.damage_tables import TABLES
from starcombat_tui.rules.d6.points import helped_key
from starcombat_tui.rules.second_edition import damage, movement, reactions, turns
from starcombat_tui.rules.second_edition.aiming import attacks_of, gunnery_roll
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.odds import hit_chance, margin_chances
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import Deed
from starcombat_tui.rules.second_edition.tasks import MOST_MISSED
from starcombat_tui.rules.second_edition.wild_one import shows_a_one
from starcombat_tui.ui.fight.rows import Row, explained, roll_row
from starcombat_tui.ui.games.roster.screen import BattleScreen
from starcombat_tui.words import counted, percent

_RESULTS = {
    "ion": ("ionized ×1", "×2", "×3", "×4", "controls dead"),
    "tractor": ("held", "1 Move lost", "2 lost", "3 lost", "4 lost"),
    "laser": ("shields", "light", "heavy", "severe", "destroyed"),
}
_VERDICTS = {
    "gunnery": ("HIT", "miss"),
    "shields": ("up", "failed"),
    "repair": ("repaired", "failed"),
    "mortal": ("lives", "DIES"),
}
_ROLES = {"minor": "dim", "plain": "dim", "light": "warn", "grave": "bad"}


def _needing(row: Row, roll: Roll, needed: int | None) -> Row:
    """A move's row, with what its ram or its try for the tail needs."""
    if needed is None or needed == roll.difficulty:
        return row
    note = f"{roll.difficulty} makes the move, and {needed} does the rest."
    chance = float(roll.dice.chance(needed))
    return replace(row, needs=f"needs {needed}", chance=lambda: chance, explain=lambda: [note, explained(roll)])


class RollsScreen(BattleScreen[Fight]):
    """What has happened, in its order, and then the rolls that are open."""

    def rows(self) -> Iterator[Row]:
        fight = self.fight
        deeds = {deed.key: deed for deed in fight.deeds}
        # A hit that has landed is one row, and so is a move with its roll.
        told = {f"{kind}/{key[4:]}" for key in deeds if key.startswith("hit/") for kind in ("damage", "impact", "hull")}
        told |= {f"piloting/{key[5:]}" for key in deeds if key.startswith("move/")}
        made = [(place, self._row(roll)) for place, roll in enumerate(fight.rolls.values()) if self._shows(roll, told)]
        done = [(deed.after - 0.5, self._deed(deed)) for deed in fight.deeds]
        yield from (row for _, row in sorted([*made, *done], key=lambda each: each[0]))
        yield from (self._row(each.roll) for each in fight.prompts if isinstance(each, OpenRoll))

    def _shows(self, roll: Roll, told: set[str]) -> bool:
        return roll.key not in told and (roll.kind not in ("system", "fuse") or self.fight.is_players(roll.ship))

    def _deed(self, deed: Deed) -> Row:
        fight, (kind, _, about) = self.fight, deed.key.partition("/")
        is_minor = deed.gravity in ("minor", "plain")
        row = Row(
            key=deed.key,
            ship=deed.ship,
            who=deed.who,
            what=deed.what,
            on_players=bool(deed.target and fight.is_players(deed.target)),
            fold=self.fold(deed.ship, deed.what, deed.result) if is_minor or kind == "move" else None,
        )
        shown: dict[str, Any] = {"verdict": deed.result, "role": _ROLES[deed.gravity]}
        if kind == "move" and (roll := fight.rolls.get(f"piloting/{deed.ship}")):
            made = roll_row(roll := fight.boosted(roll), who=deed.who, what=deed.what, fold=row.fold, **shown)
            return _needing(made, roll, deed.needs)
        blow = fight.rolls.get(f"damage/{about}") or fight.rolls.get(f"impact/{about}")
        if kind == "hit" and blow and (hull := fight.rolls.get(f"hull/{about}")):
            shown |= {"pool": f"{blow.pool} v {hull.pool}", "needs": f" {blow.total} v {hull.total}"}
            return replace(row, explain=lambda: [f"{explained(blow)}  against  {explained(hull)}"], **shown)
        return replace(row, aside=deed.result) if is_minor else replace(row, **shown)

    def _row(self, roll: Roll) -> Row:
        fight = self.fight
        roll = roll if roll.total is None else fight.boosted(roll)
        fold = self.fold(roll.ship, roll.kind, roll.what)
        row = roll_row(roll, _VERDICTS.get(roll.kind, ("success", "failure")), fold=fold)
        if roll.total is not None and shows_a_one(roll):
            row = replace(row, total=f"{row.total}w")
        own = {"gunnery": self._shot, "evasion": self._dodge, "points": self._point, "piloting": self._move}
        own |= dict.fromkeys(("damage", "impact", "hull"), self._blow) | {
            "system": self._table,
            "astrogation": self._jump,
        }
        return own[roll.kind](roll, row) if roll.kind in own else row

    @cached_property
    def _acting(self) -> tuple[Ship, Crew] | None:
        is_open = self.fight.phase == "actions" and self.fight.waiting
        return next(iter(turns.to_come(self.fight, self.fight.state.action)), None) if is_open else None

    def _shot(self, roll: Roll, row: Row) -> Row:
        attack = self.fight.attacks.get(roll.key.removeprefix("gunnery/"))
        if attack is None:
            weapon, _, target = roll.what.rpartition(" at ")
            return replace(row, what=f"→ {target}", extra=f", {weapon}")
        on_players = self.fight.is_players(attack.target)
        where = f"{attack.weapon} at {counted(attack.distance, 'unit')}, striking its {attack.struck}."
        return replace(
            row,
            what=f"→ {self.fight.ships[attack.target].name}",
            extra=f", {attack.weapon}",
            on_players=on_players,
            role="bad" if on_players and attack.outcome == "hit" else row.role,
            explain=lambda: [explained(roll), where],
        )

    def _dodge(self, roll: Roll, row: Row) -> Row:
        if roll.total is not None or not self._acting:
            return replace(row, what="dodges" if roll.what == "dodge" else f"makes a {roll.what}")
        fight, (ship, person), own = self.fight, self._acting, self.fight.ships[roll.ship]
        lost = reactions.would_lose(own, own.person(roll.crew or ""))
        parts = explained(roll) + f". It would cut {lost} below 1D!" * bool(lost)
        shots = (
            [] if person.moves or person.fired >= len(person.shots) else attacks_of(fight, ship, person, person.fired)
        )
        if not (attack := next((each for each in shots if each.target == roll.ship), None)):
            trying = "ram" if "ram" in person.tasks else "get on its tail"
            return replace(
                row, explain=lambda: [f"{ship.name} tries to {trying}. A dodge stands for the round.", parts]
            )
        shot = fight.modified(gunnery_roll(fight, attack))
        dodged = hit_chance(fight, attack, roll.pool)
        odds = f"{ship.name} needs {shot.difficulty}: hits {percent(shot.chance or 0)}, or {percent(dodged)} if dodged."
        return replace(row, chance=lambda: 1 - dodged, explain=lambda: [f"{odds} A dodge stands for the round.", parts])

    def _move(self, roll: Roll, row: Row) -> Row:
        needed = movement.needs_of(self.fight, roll)
        is_short = roll.total is not None and roll.succeeded and roll.total < (needed or 0)
        return _needing(replace(row, verdict="only the move", role="dim") if is_short else row, roll, needed)

    def _point(self, roll: Roll, row: Row) -> Row:
        helped = self.fight.rolls.get(helped_key(roll))
        if roll.total is not None or helped is None:
            return replace(row, total=f"+{row.total}", fold=("points", helped_key(roll)))
        total, needed = self.fight.boosted(helped).result, movement.needs_of(self.fight, helped)
        left = self.fight.ships[roll.ship].person(roll.crew or "").character_points
        so_far = f"{helped.what[:1].upper()}{helped.what[1:]} stands at {total}" + (f", of {needed}" if needed else "")
        note = f"{so_far}. " + (f"{counted(left, 'point')} left. " if left else "") + "Its 6 rolls again."
        chance = float(roll.dice.chance(needed - total)) if needed else None
        needs = f"needs {needed - total}" if needed else ""
        return replace(row, needs=needs, chance=lambda: chance, explain=lambda: [note])

    def _blow(self, roll: Roll, row: Row) -> Row:
        fight = self.fight
        if not (hit := next((each for each in fight.hits if roll.key.partition("/")[2] == each.key), None)):
            return row
        pair = [fight.rolls.get(each.key) or fight.modified(each) for each in damage.damage_rolls(fight, hit)]
        blow, hull = (each.pool if each.total is None else DieCode(0, each.total) for each in pair)
        chances, other = margin_chances(blow, hull, fight.scoring == "wild"), pair[roll.kind != "hull"]
        kind = kind_of(fight, hit)
        names = ("held",) * 5 if kind == "tractor" and not hit.struggle else _RESULTS.get(kind, _RESULTS["laser"])
        odds = {"free" if hit.struggle else "none": 1 - sum(chances)}
        for name, chance in zip(names, chances, strict=True):
            odds[name] = odds.get(name, 0) + chance
        results = " · ".join(f"{name} {percent(max(0, chance))}" for name, chance in odds.items())
        return replace(
            row,
            what=roll.what.replace(" against ", " v "),
            needs=f"v {other.pool if other.total is None else other.total}",
            chance=lambda: (
                None if roll.total is not None else max(0, 1 - sum(chances)) if roll.kind == "hull" else sum(chances)
            ),
            explain=lambda: [results, explained(roll)],
        )

    def _table(self, roll: Roll, row: Row) -> Row:
        lines = TABLES.get(roll.what.split()[0], "")
        return replace(row, explain=lambda: [lines])

    def _jump(self, roll: Roll, row: Row) -> Row:
        least = (roll.difficulty or 0) - MOST_MISSED
        note = f"From {least} it gets away with a mishap: {percent(float(roll.dice.chance(least)))}."
        is_close = roll.total is not None and roll.verdict is None and roll.total >= least
        verdict = "" if roll.total is None else "JUMPS" if roll.succeeded else "JUMPS, badly" if is_close else "failed"
        return replace(row, verdict=verdict, explain=lambda: [note, explained(roll)])
