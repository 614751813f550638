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
from starcombat_tui.ui.fight.pointing import picking_ship
from starcombat_tui.ui.fight.view import Cursor, ShipGroup
from starcombat_tui.ui.games.d6.tactics import doing
from starcombat_tui.ui.games.first_edition import describe
from starcombat_tui.ui.games.roster.screen import BattleScreen, name_role
from starcombat_tui.ui.kit.lines import Line, columns, fit, joined, pointed, text, width_of, window, wrap
from starcombat_tui.words import listed, percent


class PilotingScreen(BattleScreen[Fight]):
    rule = (
        "Each ship closes on one enemy, flees from all, or holds, and its pilot may push to add piloting to the speed "
        "roll. Each gunner declares shots. Every action past a person's first costs 1D on all of their skill rolls, "
        "and a skill below 1D cannot be used. Orders stand from round to round, so often Enter is all you need.\n\n"
        "Pick a ship with ↑ and ↓, and one of its crew with ← and →. The order keys work on every screen, until the "
        "roll is made."
    )

    def __init__(self, fight: Fight, groups: list[ShipGroup]) -> None:
        super().__init__(fight)
        self.groups = groups

    @cached_property
    def pairings(self) -> list[speed.Pairing]:
        return speed.pairings(self.fight)

    def title(self) -> str:
        return "Piloting: declare orders"

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        fight = self.fight
        group = next((group for group in self.groups if cursor.ship in group.ships), None)
        if group is None:
            return []
        ships = fight.these(group.ships)
        ship = ships[0]
        name: Line = [(f"   {names(ships)}", name_role(ship))]
        if not ship.in_fight:
            return [[*name, (f" is {ship.status}.", "dim")]]
        pairs = [pair for pair in self.pairings if ship in pair.ships + pair.others]
        why = wrap(doing(fight, ship), width, "gm", 3)[:2] if ship.tactics and ship.active else []
        top = [[*name, (f" {self._course(ship)}", "title")], *why, *self._outlook(ship, pairs, width)]
        people = [line for person in ship.crew for line in self._person(ship, person, pairs)]
        foot = [self._reactions(ship), *wrap(ship.notes, width, "gm", 3)[: 2 * bool(ship.notes)]]
        # What gives way, in order: the notes, those with nothing to do, the reactions, and the ranges.
        foot = foot[: max(1, height - len(top) - len(people))]
        if len(top) + len(people) + len(foot) > height:
            people = [
                (person, cells)
                for person, cells in people
                if cells[1] or cells[0][0][1] != "dim" or person == cursor.crew
            ]
        foot = foot[: max(0, height - len(top) - len(people))]
        if len(top) > (most := max(1, height - len(people))):
            top = [*top[: most - 1], fit([*top[most - 1], (" …", "dim")], width)]
        return [*top, *self._table(ship, people, cursor, width, height - len(top)), *foot]

    def _table(
        self, ship: Ship, people: list[tuple[str, list[Line]]], cursor: Cursor, width: int, room: int
    ) -> list[Line]:
        name_width = min(18, max((width_of(text(person)) for person, _ in people), default=0))
        picked = next((place for place, (person, _) in enumerate(people) if person == cursor.crew), 0)
        shown = window(len(people), picked, max(0, room - (len(people) > room)))
        wanted = max((width_of(cells[0]) for _, cells in people), default=0)
        what_width = min(max(wanted, min(44, width - name_width - 38)), width - name_width - 22)
        rows = []
        for place in shown:
            person, cells = people[place]
            first = place == shown.start or people[place - 1][0] != person
            label = text(person if first else "", "player" if ship.player else "")
            line = columns([label, *cells], [name_width + 1, what_width, 5, width - name_width - what_width - 13])
            rows.append(
                pointed(line, width, person == cursor.crew and first and not cursor.row, picking_ship(ship.id, person))
            )
        left_out = dict.fromkeys(person for place, (person, _) in enumerate(people) if place not in shown)
        return rows + [fit(text(f"   … and the orders of {listed(left_out)}", "accent"), width)] * bool(
            left_out and room > 0
        )

    def _course(self, ship: Ship) -> str:
        if ship.stuck:
            return f"{ship.stuck}, and holds"
        escort = f", escorting {self.fight.ships[ship.orders.escort].name}" if ship.orders.escort else ""
        return f"will {describe.course(self.fight, ship)}{escort}"

    def _outlook(self, ship: Ship, pairs: list[speed.Pairing], width: int) -> list[Line]:
        """What the speed segment will do to its ranges."""
        phrases = []
        for pair in pairs[:6]:
            own, others = (pair.ships, pair.others) if ship in pair.ships else (pair.others, pair.ships)
            now = self.fight.range(ship, others[0])
            if pair.farther:
                after = shifted(now, pair.farther)
                phrases.append(f"{names(others)} {'stays ' + now if after == now else f'{now} → {after}'}")
            else:
                chance = percent(odds.race_chance(self.fight, own, others))
                phrases.append(f"{names(others)} {now}, a speed contest: {chance} to win")
        return wrap("Ranges: " + "; ".join(phrases) if phrases else "No range will change.", width, "dim", indent=3)

    def _person(self, ship: Ship, person: Crew, pairs: list[speed.Pairing]) -> list[tuple[str, list[Line]]]:
        rows: list[list[Line]] = []
        for task in person.tasks:
            pool = pooled(ship.skill_parts(person, TASK_SKILL[task]))
            free = task == "push" and all(pair.farther for pair in pairs)
            note = "no contest, so free" if free else "adds to speed" if task == "push" else "after the firing"
            rows.append([text({"jump": "hasty jump"}.get(task, task)), text(str(pool), "key"), text(note, "dim")])
        rows += [self._shots(ship, person, shot, len(list(run)), pairs) for shot, run in groupby(person.shots)]
        wanted = declared(ship).person(person.name).count
        if person.count < wanted or not person.able:
            cut = person.condition if not person.able else f"has the dice for {person.count} of {wanted} actions"
            rows.append([text(cut, "warn"), [], []])
        idle = f"at {', '.join(person.stations)}" if person.stations else "no station"
        return [(person.name, row) for row in rows or [[text(idle, "dim"), [], []]]]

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
            note = [("hits ", "dim"), (percent(odds.hit_chance(fight, aimed)), "accent")]
            if evasion:
                note += [
                    (", ", "dim"),
                    (percent(odds.hit_chance(fight, aimed, evasion)), "accent"),
                    (" if evaded", "dim"),
                ]
        left = f" ({ship.ammo[shot.weapon]} left)" if shot.weapon in ship.ammo else ""
        repeats = f" ×{times}" if times > 1 else ""
        what = f"{shot.weapon}{left}{repeats} → {target.name}{', split' if shot.split else ''}"
        what += f"'s {system}" if (system := fire.called_system(fight, attack)) else ""
        return [text(what), text(str(pool), "key"), note]

    def _reactions(self, ship: Ship) -> Line:
        orders = [("evade", ship.orders.evade), *([("shields", ship.orders.shields)] if ship.sheet.shields else [])]
        return [
            ("   If fired on, ", "dim"),
            *joined(([(f"{name}: ", "dim"), (order.replace("ask", "ask me"), "")] for name, order in orders), " · "),
        ]
