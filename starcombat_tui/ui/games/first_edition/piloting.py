"""The Piloting screen: what the picked ship has declared, person by person, and what that will cost."""

from dataclasses import replace
from functools import cached_property
from itertools import groupby

from starcombat_tui.engine.rolls import pooled
from starcombat_tui.rules.d6.attacks import gunnery_parts
from starcombat_tui.rules.d6.standing.orders import Shot
from starcombat_tui.rules.first_edition import fire, odds, pools, reactions, speed
from starcombat_tui.rules.first_edition.crew import TASK_SKILL, Crew
from starcombat_tui.rules.first_edition.declare import declared
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import Band, shifted
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.ui.games.d6.standing.orders_screen import OrdersScreen, hit_note
from starcombat_tui.ui.kit.lines import Line, text
from starcombat_tui.words import percent


class PilotingScreen(OrdersScreen[Fight, Ship]):
    rule = (
        "Each ship closes on one enemy, flees from all, or holds, and its pilot may push to add piloting to the speed "
        "roll. Each gunner declares shots. Every action past a person's first costs 1D on all of their skill rolls, "
        "and a skill below 1D cannot be used. Orders stand from round to round, so often Enter is all you need.\n\n"
        "Pick a ship with ↑ and ↓, and one of its crew with ← and →. The order keys work on every screen, until the "
        "roll is made."
    )

    @cached_property
    def pairings(self) -> list[speed.Pairing]:
        return speed.pairings(self.fight)

    def title(self) -> str:
        return "Piloting: declare orders"

    def _pairs(self, ship: Ship) -> list[speed.Pairing]:
        return [pair for pair in self.pairings if ship in pair.ships + pair.others]

    def course(self, ship: Ship) -> str:
        if ship.stuck:
            return f"{ship.stuck}, and holds"
        escort = f", escorting {self.fight.ships[ship.orders.escort].name}" if ship.orders.escort else ""
        return f"will {self.describe.course(ship)}{escort}"

    def outlook(self, ship: Ship) -> str:
        phrases = []
        for pair in self._pairs(ship)[:6]:
            own, others = (pair.ships, pair.others) if ship in pair.ships else (pair.others, pair.ships)
            now = self.fight.range(ship, others[0])
            if pair.farther:
                after = shifted(now, pair.farther)
                phrases.append(f"{names(others)} {'stays ' + now if after == now else f'{now} → {after}'}")
            else:
                chance = percent(odds.race_chance(self.fight, own, others))
                phrases.append(f"{names(others)} {now}, a speed contest: {chance} to win")
        return "Ranges: " + "; ".join(phrases) if phrases else "No range will change."

    def actions(self, ship: Ship, person: Crew) -> list[list[Line]]:
        pairs = self._pairs(ship)
        rows: list[list[Line]] = []
        for task in person.tasks:
            pool = pooled(ship.skill_parts(person, TASK_SKILL[task]))
            free = task == "push" and all(pair.farther for pair in pairs)
            note = "no contest, so free" if free else "adds to speed" if task == "push" else "after the firing"
            rows.append([text({"jump": "hasty jump"}.get(task, task)), text(str(pool), "key"), text(note, "dim")])
        return rows + [self._shots(ship, person, shot, len(list(run)), pairs) for shot, run in groupby(person.shots)]

    def why_cut(self, ship: Ship, person: Crew) -> str:
        wanted = declared(ship).person(person.name).count
        return f"has the dice for {person.count} of {wanted} actions" * (person.count < wanted)

    def _shots(self, ship: Ship, gunner: Crew, shot: Shot, times: int, pairs: list[speed.Pairing]) -> list[Line]:
        fight = self.fight
        attack = fire.attacks_of(ship, gunner, shot)[0]
        target, weapon = fight.ships[attack.target], ship.weapon(shot.weapon)
        at: Band = fight.range(ship, target)
        at = shifted(at, next((pair.farther for pair in pairs if target in pair.ships + pair.others), 0))
        pool = pooled(gunnery_parts(fight, attack))
        note = text("no reach, yet an action", "warn")
        if pools.reaches(weapon, at):
            aimed = replace(attack, band=at)
            pool = fight.modified(fire.gunnery_roll(fight, aimed)).pool
            pilot = reactions.evader(target) if target.orders.evade != "never" else None
            evasion = pooled(pools.flying_parts(target, pilot)) if pilot else None
            note = hit_note(
                odds.hit_chance(fight, aimed), odds.hit_chance(fight, aimed, evasion) if evasion else None, "evaded"
            )
        what = self.shot_words(ship, shot._replace(target=target.id), times)
        what += f"'s {system}" if (system := fire.called_system(fight, attack)) else ""
        return [text(what), text(str(pool), "key"), note]
