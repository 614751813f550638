"""The Fire screen: reactions, then each shot with what it needs."""

from collections.abc import Iterator
from functools import cache, cached_property, partial

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.odds import leads_by
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Roll, pooled
from starcombat_tui.rules.first_edition import fire, odds, reactions
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.state import Attack
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.ui.fight.rows import Row, explained, roll_row
from starcombat_tui.ui.games.roster.screen import BattleScreen
from starcombat_tui.words import counted, percent


class FireScreen(BattleScreen[Fight]):
    rule = (
        "Fire segment N holds each gunner's Nth shot. First a ship under fire may evade: piloting and maneuverability, "
        "added to the difficulty of every shot at it in this segment. Then it may angle its shields against each shot "
        "(short 20, medium 15, long 10). Each reaction counts as one more action. Last, each shot rolls gunnery and "
        "fire control (short 10, medium 15, long 20).\n\nTake the totals in any order: pick a roll with ↑ and ↓. The "
        "chance beside an evasion is that the best shot coming in misses. A roll that cannot change anything is passed "
        "over."
    )

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight)
        # A swarm's shots are each wanted for their row, and again for the odds of every reaction.
        self._gunnery = cache(lambda attack: fight.modified(fire.gunnery_roll(fight, attack)))

    def title(self) -> str:
        return f"Fire segment {self.fight.state.segment}"

    def rows(self) -> Iterator[Row]:
        for kind in ("evasion", "shields", "speed", "scale"):
            for roll in self.rolls.values():
                if roll.kind == kind:
                    yield self._evasion(roll) if kind == "evasion" else self._defence(roll)
        for attack in self.attacks:
            yield self._shot(attack)

    @cached_property
    def attacks(self) -> list[Attack]:
        return fire.attacks_in_order(self.fight)

    def _incoming(self, ship: str) -> list[Attack]:
        return [each for each in self.attacks if each.target == ship and each.outcome != "dropped"]

    def _evasion(self, roll: Roll) -> Row:
        @cache
        def shots() -> set[tuple[DieCode, DieCode, int]]:
            return set(map(self._figures, self._incoming(roll.ship)))

        def best_shot(evasion: DieCode) -> float:
            return float(max((leads_by(pool, dice + evasion, fixed) for pool, dice, fixed in shots()), default=0))

        def explain() -> list[str]:
            incoming = self._incoming(roll.ship)
            shooters = names(self.fight.these(dict.fromkeys(each.ship for each in incoming)))
            shooters = f"from {shooters}" if len(shooters) < 20 else "coming"
            odds_line = f"the best hits {percent(best_shot(DieCode()))}, or {percent(best_shot(roll.pool))} if evaded"
            lines = [f"{counted(len(incoming), 'shot')} {shooters}: {odds_line}.", explained(roll) + self._cost(roll)]
            # Where there is room for one line, an open roll needs its odds, and a settled one its parts.
            return lines if roll.total is None else lines[::-1]

        what = "evade" if roll.total is None else "evades"
        fold = self.fold(roll.ship, "evasion")
        return roll_row(
            roll,
            what=what,
            chance=lambda: 1 - best_shot(roll.pool) if roll.total is None else None,
            explain=explain,
            fold=fold,
        )

    def _figures(self, attack: Attack) -> tuple[DieCode, DieCode, int]:
        """Its pool, the target's dice and the fixed difficulty, before the target had rolled anything."""
        fight = self.fight
        roll = fight.made("gunnery", attack.key) or self._gunnery(attack)
        fixed = sum(term.value for term in roll.against if term.label not in fire.ROLLED_TERMS)
        return roll.pool, sum((fight.modified(each).pool for each in fire.obstacles(fight, attack)), DieCode()), fixed

    def _cost(self, roll: Roll) -> str:
        ship = self.fight.ships[roll.ship]
        lost = roll.total is None and roll.crew and reactions.would_lose(self.fight, ship, ship.person(roll.crew))
        return f". It would cut {lost} below 1D!" if lost else ""

    def _defence(self, roll: Roll) -> Row:
        row = roll_row(roll, ("up", "failed"), fold=self.fold(roll.ship, roll.kind))
        attack = next(
            (each for each in self._incoming(roll.ship) if self.fight.key(roll.kind, each.key) == roll.key), None
        )
        if attack is None:
            return replace(row, what=roll.what.replace(" against ", " v "))
        enemy = self.fight.ships[attack.ship].name
        if roll.kind == "scale":
            ask = f"Ask for a plain {roll.pool}, with no skill. It is added to what {enemy} needs to hit."
            return replace(row, what="is a small target", extra=f" for {enemy}", explain=lambda: [ask, explained(roll)])
        shots = fire.shieldable(self.fight, roll.ship)
        which = f"shot {shots.index(attack) + 1} of {len(shots)}" if len(shots) > 1 else enemy
        row = replace(row, what=f"shields v {which}", extra=f", {enemy}" * (len(shots) > 1))
        return replace(row, explain=partial(self._shields, roll)) if roll.total is None else row

    def _shields(self, roll: Roll) -> list[str]:
        """What else is coming in, and the pool that each further attempt would have."""
        fight = self.fight
        ship = fight.ships[roll.ship]
        operator = ship.person(roll.crew or "")
        waiting = [
            each
            for each in self._incoming(ship.id)
            if reactions.can_be_shielded(fight, each)
            and not (fight.made("shields", each.key) or fight.declined(fight.key("shields", each.key)))
        ]
        later = [
            f"{pooled(ship.skill_parts(operator, 'shields', more))}{self._torpedo(each)}"
            for more, each in enumerate(waiting[1:], start=2)
            if ship.dice_left(operator, "shields", more) >= 1
        ]
        torpedo = waiting and self._torpedo(waiting[0])
        gain = "Stops the torpedo" if torpedo else f"Adds {ship.shields} to the hull"
        if waiting:
            hits = odds.hit_chance(fight, waiting[0])
            gain = (
                f"{fight.ships[waiting[0].ship].name} hits {percent(hits)}. {gain}"
                if hits
                else "This shot cannot hit, so no saves the action"
            )
        return [
            f"{gain}." + (f" Next tries: {', '.join(later)}." if later else ""),
            explained(roll) + self._cost(roll),
        ]

    def _torpedo(self, attack: Attack) -> str:
        return " v a torpedo" if self.fight.ships[attack.ship].weapon(attack.weapon).kind == "torpedo" else ""

    def _shot(self, attack: Attack) -> Row:
        fight = self.fight
        ship, key = fight.ships[attack.ship], fight.key("gunnery", attack.key)
        what = f"→ {fight.ships[attack.target].name}"
        system = attack.aimed_at if attack.outcome else fire.called_system(fight, attack)
        extra = f", at its {system}" if system else f", {attack.weapon}"
        fold = self.fold(
            ship.id, attack.target, attack.weapon, attack.outcome in ("hit", "miss") or attack.outcome, attack.reason
        )
        if attack.outcome in ("dropped", "stopped"):
            why = attack.reason or "stopped by the shields"
            return Row(
                key=key,
                ship=ship.id,
                crew=attack.by,
                who=fight.name_of(ship, attack.by),
                what=what,
                extra=extra,
                aside=f"no shot: {why}" if attack.reason else why,
                fold=fold,
            )
        if attack.band == "out":
            return Row(key=key, ship=ship.id, crew=attack.by, who=fight.name_of(ship, attack.by), what=what, fold=fold)
        roll = self.rolls.get(key) or self._gunnery(attack)
        on_players = fight.is_players(attack.target)
        row = roll_row(
            roll,
            ("HIT", "miss"),
            what=what,
            extra=extra,
            explain=lambda: [explained(roll), f"{attack.weapon}, at {attack.band} range."],
            on_players=on_players,
            fold=fold,
        )
        if attack.outcome:
            return replace(row, role="bad") if attack.outcome == "hit" and on_players else row
        evading = self.rolls.get(fight.key("evasion", attack.target))
        evasion = evading.pool if evading and evading.total is None else DieCode()
        unrolled = [fight.modified(each).pool for each in fire.obstacles(fight, attack) if each.key not in fight.rolls]
        if to_come := sum(unrolled, evasion):
            # The target has yet to roll, and the chance allows for that.
            chance = partial(odds.hit_chance, fight, attack, evasion)
            row = replace(row, needs=f"needs {roll.difficulty}+{to_come}", chance=chance)
        return row if key in self.rolls else replace(row, verdict="waiting", role="dim")
