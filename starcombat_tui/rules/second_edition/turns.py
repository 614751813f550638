"""The actions of a round: everyone's first, side by side, then everyone's second, and so on."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.prompts import is_due
from starcombat_tui.rules.second_edition import damage, fire, movement, salvos, tasks
from starcombat_tui.rules.second_edition.aiming import attacks_of, gunnery_roll, why_no_shot
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.initiative import perception
from starcombat_tui.rules.second_edition.ship import Ship

_ORDINALS = ("First", "Second", "Third", "Fourth", "Fifth")


def action_name(number: int) -> str:
    return f"{_ORDINALS[number - 1]} actions" if 0 < number <= len(_ORDINALS) else f"Actions {number}"


def _has_a_turn(person: Crew, action: int) -> bool:
    return person.turns < action and (person.moves or bool(person.actions_to_come))


def to_come(fight: Fight, action: int) -> list[tuple[Ship, Crew]]:
    """Those who have yet to take their turn in this action, in order."""
    order = fight.state.order
    waiting = [(ship, person) for ship in fight.active for person in ship.crew if _has_a_turn(person, action)]

    def place(each: tuple[Ship, Crew]) -> tuple[bool, int, int, int]:
        ship, (dice, pips) = each[0], perception(*each)
        is_ambusher = fight.round == action == 1 and ship.side == fight.state.ambush
        return not is_ambusher, order.index(ship.side) if ship.side in order else len(order), -dice, -pips

    return sorted(waiting, key=place)


def run(fight: Fight) -> None:
    if not (fight.unresolved or fight.state.combined):
        while _take_turns(fight) and not (fight.rolls or fight.over) and to_come(fight, fight.state.action + 1):
            # Actions in which nothing was rolled need no screen of their own.
            fight.state = replace(fight.state, action=fight.state.action + 1)
    if fight.waiting and not fight.over:
        announce(fight)


def _take_turns(fight: Fight) -> bool:
    action = fight.state.action
    for first, who in to_come(fight, action):
        while not fight.over and (ship := fight.ships[first.id]).active:
            if not _has_a_turn(person := ship.person(who.name), action):
                break
            if not _act(fight, ship, person):
                return False
            fight.turns += 1
            if not damage.run(fight):
                return False
            if not fight.ships[ship.id].active:
                fight.take_stock()
    return True


def _act(fight: Fight, ship: Ship, person: Crew) -> bool:
    """A move that is no action leaves them their turn. False while a roll is open."""
    task = "move" if person.moves else person.actions_to_come[0]
    if task == "move":
        is_done = movement.move(fight, ship, person)
    elif task == "shot":
        is_done = fire.shoot(fight, ship, person)
        if is_done and not fight.hits:
            salvos.lapse(fight, ship.id, person.name)
    else:
        is_done = tasks.take(fight, ship, person, task)
    if is_done and (task != "move" or "move" in person.tasks or "ram" in person.tasks_to_come):
        fight.put_person(ship.id, replace(fight.ships[ship.id].person(person.name), turns=fight.state.action))
    return is_done


def announce(fight: Fight) -> None:
    """The table's rolls that are still to come this round, so that their totals can be called out early."""
    if not (fight.rollers or any(ship.player for ship in fight.ships.values())):
        return
    for ship, person in to_come(fight, fight.state.action + 1):
        if (ship.player or fight.rollers) and person.able:
            _announce(fight, ship, person)
    fight.prompts = list({prompt.key: prompt for prompt in reversed(fight.prompts)}.values())[::-1]
    places = {prompt.key: place for place, prompt in enumerate(fight.prompts)}
    fight.prompts.sort(key=lambda prompt: (not is_due(prompt), places[prompt.key]))


def _announce(fight: Fight, ship: Ship, person: Crew) -> None:
    can_move = person.moves and not (ship.held or ship.spinning)
    if can_move and (roll := movement.move_roll(fight, ship, person, movement.maneuver_of(fight, ship, person))):
        fight.expect(roll)
    for place in range(person.fired + salvos.waits(fight, ship, person), len(person.shots)):
        for attack in (
            () if why_no_shot(fight, ship, person, person.shots[place]) else attacks_of(fight, ship, person, place)
        ):
            roll = gunnery_roll(fight, attack)
            fight.expect(salvos.as_planned(fight, roll) if place == person.fired else roll)
    for task in () if ship.barred(person) else person.actions_to_come:
        if task not in ("move", "shot"):
            tasks.announce(fight, ship, person, task)
