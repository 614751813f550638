"""The Orders screen: the picked ship's move and actions, person by person, and what they will cost."""

from itertools import groupby

from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.d6.standing.orders import Shot
from starcombat_tui.rules.d6.weapon_ranges import range_of
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.rules.second_edition import movement, reactions, repairs, restarting
from starcombat_tui.rules.second_edition.aiming import can_be_called, gunnery_roll
from starcombat_tui.rules.second_edition.crew import TASK_SKILL, Crew
from starcombat_tui.rules.second_edition.declare import declared
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.odds import hit_chance
from starcombat_tui.rules.second_edition.shields import setting_words
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import Attack
from starcombat_tui.rules.second_edition.tasks import MOST_MISSED, jump_terms
from starcombat_tui.ui.fight.view import ShipGroup
from starcombat_tui.ui.games.d6.standing.describer import Describer
from starcombat_tui.ui.games.d6.standing.orders_screen import OrdersScreen, hit_note
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line, text, wrap
from starcombat_tui.words import counted, percent


class RoundOrdersScreen(OrdersScreen[Fight, Ship]):
    rule = (
        "Speeds and numbers of actions are settled now, before initiative. Each ship closes on one enemy, flees from "
        "all, or holds, and changes speed by one level a round. A move is an action, except at cautious speed in easy "
        "going. Every action past a person's first costs 1D on all of their skill rolls. A ship that closes to 3 or "
        "less tries for its target's tail. Orders stand from round to round, so often Enter is all you need.\n\n"
        "Pick a ship with ↑ and ↓, and one of its crew with ← and →. The last column has each ship's distance from "
        "the players' ship, and the arc of theirs that it is in. Spd is its Space."
    )

    def __init__(self, describe: Describer[Fight, Ship], groups: list[ShipGroup]) -> None:
        super().__init__(describe, groups)
        self._asked_for: dict[str, tuple[Ship, dict[str, str]]] = {}
        """Each ship with all that its orders ask, and why a gunner has less. All its crew's rows read it."""

    def title(self) -> str:
        return "Orders: speeds and actions"

    def course(self, ship: Ship) -> str:
        if ship.stuck and not ship.frozen:
            return f"{ship.stuck}, and makes no move" + ", but submits" * bool(ship.held and ship.orders.submit)
        if ship.dodges_fully or ship.pace == "stopped":
            return "will make a full dodge, and no move" if ship.dodges_fully else "is stopped"
        course = self.describe.course(ship).replace("tailing", "stay on the tail of", 1)
        how = "" if ship.orders.speed or ship.frozen else " (auto)"
        return f"{'is frozen, and ' * ship.frozen}will {course}, at {ship.pace} speed{how}"

    def outlook(self, ship: Ship) -> str:
        fight, facts = self.fight, []
        if pilot := next((each for each in ship.crew if each.moves), None):
            maneuver = movement.maneuver_of(fight, ship, pilot)
            facts.append(f"it can go {counted(ship.units, 'unit')}")
            if maneuver.end is not None:
                now = fight.distance(ship, fight.ships[maneuver.course.target or ""])
                change = f"stays at {now}" if now == maneuver.end else f"closes from {now} to {maneuver.end}"
                facts[0] += f", and {change}"
            facts += [f"making for {ship.orders.speed}"] * (ship.orders.speed not in (None, ship.pace))
        facts += [f"shields {setting_words(ship.shields, ship.raised) or 'down'}"] * bool(ship.shields)
        tails = [each for each in fight.active if each.tailing == ship.id]
        said = "; ".join([*facts, *[f"{names(tails)} on its tail"] * bool(tails)])
        return f"{said[:1].upper()}{said[1:]}." if said else "No distance will change."

    def shield_order(self, ship: Ship) -> str:
        setting = ship.orders.angle
        where = setting_words(ship.shields, setting) if setting else "the arc that is fired on"
        return ship.orders.shields + f", for {where}" * (ship.orders.shields != "never" and bool(ship.shields))

    def sidelined(self, ship: Ship, width: int) -> list[Line]:
        if not (restarting.can_restart(ship) and (roll := restarting.restart_roll(self.fight, ship))):
            return []
        key, attempt = key_for("repair", "x"), f"{roll.crew} to {roll.what} at the end of each round"
        odds = self.fight.modified(roll).summary
        if ship.orders.restart:
            return wrap(f"{attempt}: {odds}. {key} calls it off.", width, "accent", 3)
        return wrap(f"{key} orders {attempt}: {odds}.", width, "dim", 3)

    def actions(self, ship: Ship, person: Crew) -> list[list[Line]]:
        rows = [self._move(ship, person)] if person.moves else []
        rows += [self._shots(ship, person, shot, len(list(run))) for shot, run in groupby(person.shots)]
        for task in person.tasks:
            if task == "full dodge":
                pool = self.fight.modified(reactions.dodge_roll(self.fight, ship, person)).pool
                rows.append([text(task), text(str(pool), "key"), text("added to each shot's need", "dim")])
            elif task not in ("move", "ram"):
                rows.append(self._task(ship, person, task))
        return rows

    def why_cut(self, ship: Ship, person: Crew) -> str:
        if ship.id not in self._asked_for:
            reasons: dict[str, str] = {}
            self._asked_for[ship.id] = declared(self.fight, ship, reasons), reasons
        whole, cut = self._asked_for[ship.id]
        wanted = whole.person(person.name).count
        return cut.get(person.name) or f"has the dice for {person.count} of {wanted} actions" * (person.count < wanted)

    def _rolled(self, what: str, roll: Roll, needed: int | None = None) -> list[Line]:
        roll = self.fight.modified(roll)
        needed = needed or roll.difficulty or 0
        note: Line = [(f"needs {needed}, ", "dim"), (percent(float(roll.dice.chance(needed))), "accent")]
        return [text(what), text(str(roll.pool), "key"), note]

    def _move(self, ship: Ship, pilot: Crew) -> list[Line]:
        maneuver = movement.maneuver_of(self.fight, ship, pilot)
        attempt = {None: "", "ram": " and ram", "tail": ", trying for the tail", "shake": ", shaking off its tail"}
        what = "move" + attempt[maneuver.attempt]
        what += ", too far to ram" * ("ram" in pilot.tasks and not maneuver.attempt)
        if roll := movement.move_roll(self.fight, ship, pilot, maneuver):
            difficulty = self.fight.modified(roll).difficulty or 0
            return self._rolled(what, roll, movement.attempt_needs(self.fight, ship, maneuver, difficulty))
        return [text(what), text("–", "dim"), text("no roll" + ", and no action" * ("move" not in pilot.tasks), "dim")]

    def _task(self, ship: Ship, person: Crew, task: str) -> list[Line]:
        if task == "raise":
            roll = reactions.shield_roll(self.fight, ship, person, ship.orders.angle or (("front", 1),))
            return self._rolled(roll.what, roll)
        is_jump, skill = task == "jump", TASK_SKILL[task]
        what = ship.jump_name if is_jump else f"repair {repairs.next_repair(ship)}"
        against = jump_terms(self.fight, ship) if is_jump else repairs.repair_terms(ship, under_fire=True)
        roll = self.fight.dice(skill, ship, what, ship.skill_parts(person, skill), by=person.name, against=against)
        # A jump that falls a little short still gets away.
        needed = (self.fight.modified(roll).difficulty or 0) - MOST_MISSED * is_jump
        return self._rolled(what + ", perhaps with a mishap" * is_jump, roll, max(1, needed))

    def _shots(self, ship: Ship, gunner: Crew, shot: Shot, times: int) -> list[Line]:
        """As it would be after this ship's own move."""
        fight, target = self.fight, self.fight.ships[shot.target]
        pilot = next((each for each in ship.crew if each.moves), None)
        maneuver = pilot and movement.maneuver_of(fight, ship, pilot)
        distance, arc = fight.distance(ship, target), fight.arc(ship, target)
        if maneuver:
            flees, is_quarry = maneuver.course.move == "flee", maneuver.course.target == target.id
            distance = maneuver.end if is_quarry and maneuver.end is not None else distance + ship.units * flees
            is_behind = flees or (target.tailing == ship.id and maneuver.attempt != "shake")
            arc = arc if target.id in ship.arcs else "back" if is_behind else "front" if is_quarry else "left"
        guns = ship.guns_bearing(shot.weapon, arc, gunner.name)
        attack = Attack(
            ship=ship.id, by=gunner.name, weapon=shot.weapon, target=target.id, guns=guns, distance=distance
        )
        roll = fight.modified(gunnery_roll(fight, attack))
        note = text(f"{'too far' if guns else 'no arc'}, yet an action", "warn")
        if guns and distance <= range_of(ship, shot.weapon).long:
            pilot = reactions.dodger(target) if target.orders.evade != "never" or target.dodges_fully else None
            dodge = fight.modified(reactions.dodge_roll(fight, target, pilot)).pool if pilot else None
            note = hit_note(roll.chance or 0, hit_chance(fight, attack, dodge) if dodge else None, "dodged")
        what = self.shot_words(ship, shot, times) + f"'s {gunner.aims_at}" * bool(
            gunner.aims_at and can_be_called(ship, shot.weapon)
        )
        return [text(what), text(str(roll.pool), "key"), note]
