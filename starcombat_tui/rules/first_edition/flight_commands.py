"""Orders to pilots: the course, pushing, reactions, formations, jumps and repairs."""

from typing import get_args

from starcombat_tui.engine.commands import Command, order_command
from starcombat_tui.engine.prompts import NO
from starcombat_tui.refusal import Refusal, pick, switch
from starcombat_tui.rules.d6.commands import find_person
from starcombat_tui.rules.d6.holds import release
from starcombat_tui.rules.d6.standing.legality import those_that_can
from starcombat_tui.rules.d6.standing.orders import Move
from starcombat_tui.rules.d6.standing.reaction_commands import evade, from_next_round, shields
from starcombat_tui.rules.first_edition import formations
from starcombat_tui.rules.first_edition.crew import Task
from starcombat_tui.rules.first_edition.declare import redeclare
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.futility import can_hit
from starcombat_tui.rules.first_edition.legality import require_drives, require_task
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.combatant import names, still_fighting


@order_command("move", "SHIP close|flee|hold [TARGET]")
def move(fight: Fight, who: str, word: str, target: str = "") -> None:
    """Close on the ship's target (or on a new one), flee from all, or hold."""
    course: Move = pick(word, get_args(Move), "a move")
    if target and course != "close":
        raise Refusal("Only a closing ship names a target here. Use the target command for its guns.")
    ships = formations.with_escorts(fight, fight.find(who))
    ships = still_fighting(ships) if course == "hold" else those_that_can(ships, require_drives)
    for ship in ships:
        quarry = fight.find_target(ship, target).id if target else ship.orders.target
        if course == "close" and ship.orders.escort and any(each.id == ship.orders.escort for each in ships):
            quarry = fight.ships[ship.orders.escort].orders.target
        gunners = (
            [person.name for person in ship.gunners] if quarry != ship.orders.target and not fight.state.moved else []
        )
        redeclare(fight, ship.with_orders(move=course, target=quarry), gunners)
    quarry = fight.ships[ships[0].id].orders.target
    aim = f" on {fight.ships[quarry].name}" if course == "close" and quarry else ""
    fight.tell(ships, f"{names(ships)}: {course}{aim}{from_next_round(fight.state.moved)}.", "order")


def _order_task(fight: Fight, ships: list[Ship], task: Task, word: str) -> None:
    wanted = switch(word, getattr(still_fighting(ships)[0].orders, task))
    ships = those_that_can(ships, lambda ship: require_task(ship, task)) if wanted else still_fighting(ships)
    for ship in ships:
        redeclare(fight, ship.with_orders(**{task: wanted}), adding=wanted)
    too_late = (task == "push" and fight.state.moved) or any(task in person.done for person in ships[0].crew)
    fight.tell(ships, f"{names(ships)}: {'' if wanted else 'no '}{task}{from_next_round(too_late)}.", "order")


@order_command("push", "SHIP [on|off]")
def push(fight: Fight, who: str, word: str = "") -> None:
    """Have the pilot add a piloting roll to the speed roll, as an action."""
    _order_task(fight, formations.with_escorts(fight, fight.find(who)), "push", word)


@order_command("jump", "SHIP [on|off]")
def jump(fight: Fight, who: str, word: str = "") -> None:
    """Try a hasty jump to hyperspace after the last fire segment."""
    _order_task(fight, fight.find(who), "jump", word)


@order_command("repair", "SHIP [on|off]")
def repair(fight: Fight, who: str, word: str = "") -> None:
    """Try a repair after the last fire segment."""
    _order_task(fight, fight.find(who), "repair", word)


@order_command("decline", "SHIP [hopeless]")
def decline(fight: Fight, who: str, word: str = "") -> None:
    """Pass over the rest of a ship's reactions in this fire segment, or only those to shots that cannot hit."""
    ids, _, label = fight.subject(who)
    incoming = [attack for attack in fight.attacks.values() if attack.target in ids and attack.outcome is None]
    if not incoming:
        raise Refusal(f"{label} has nothing to react to.")
    only_hopeless = word and pick(word, ["hopeless"], "a kind of shot")
    kept = {attack.key: attack.target for attack in incoming if only_hopeless and can_hit(fight, attack)}
    for attack in incoming:
        if attack.key not in kept:
            fight.answers[fight.key("shields", attack.key)] = NO
    for ship in dict.fromkeys(attack.target for attack in incoming):
        if ship not in kept.values():
            fight.answers[fight.key("evasion", ship)] = NO


@order_command("evader", "SHIP[.CREW]")
def evader(fight: Fight, who: str) -> None:
    """Pick which of two pilots evades. With no name, the one with more dice left does."""
    ids, crew, label = fight.subject(who)
    for ship, person in find_person(fight, who) if crew else []:
        if "pilot" not in person.stations:
            raise Refusal(f"{person.name} ({ship.name}) is not at the pilot's station.")
    ships = fight.these(ids)
    for ship in ships:
        fight.put(ship.with_orders(evader=crew))
    fight.tell(ships, f"{label} evades." if crew else f"{label}: the pilot with more dice left evades.", "order")


@order_command("escort", "SHIP LEADER")
def escort(fight: Fight, who: str, whom: str) -> None:
    """Fly in formation with a ship of the same side: at its ranges, and on its course."""
    leader = fight.find_fighting(whom)[0]
    named = [ship for ship in fight.find(who) if ship.id != leader.id]
    ships = formations.with_escorts(fight, named)
    if not ships or leader in ships or any((each.side, each.status) != (leader.side, leader.status) for each in named):
        raise Refusal("An escort needs another ship of its own side, that is not its own escort, and is as visible.")
    ships = those_that_can([*ships, leader], require_drives)
    if leader not in ships or len(ships) == 1:
        raise Refusal("A ship that cannot move cannot fly in formation.")
    ships.remove(leader)
    for ship in ships:
        redeclare(fight, formations.join(fight, ship, leader))
    fight.tell([*ships, leader], f"{names(ships)}: in formation with {leader.name}.", "order")


@order_command("detach", "SHIP")
def detach(fight: Fight, who: str) -> None:
    """Take ships out of their formation, so that they have ranges of their own."""
    ships = fight.find_fighting(who)
    for ship in ships:
        formations.detach(fight, [ship])
    fight.tell(ships, f"Out of formation: {names(ships)}.", "order")


COMMANDS: list[Command[Fight]] = [move, push, evade, shields, decline, evader, jump, repair, escort, detach, release]
