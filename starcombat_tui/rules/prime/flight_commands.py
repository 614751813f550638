"""Orders to pilots and the rest of the crew: speed, the path, reactions, repairs and jumps."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from starcombat_tui.engine.commands import Command, order_command
from starcombat_tui.engine.prompts import NO, OpenRoll
from starcombat_tui.refusal import Refusal, pick, switch
from starcombat_tui.rules.d6.arcs import shared_out
from starcombat_tui.rules.prime.crew import Task
from starcombat_tui.rules.prime.declare import declared, reachable
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ordering import give
from starcombat_tui.rules.prime.plot import AWAY, flight_of
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.speeds import SPEEDS
from starcombat_tui.rules.roster.reactions import Reaction
from starcombat_tui.words import counted, listed


def _require_unmoved(fight: Fight, ship: Ship) -> None:
    if ship.sortie.moved or ship.sortie.missed or f"piloting/{ship.id}" in fight.rolls:
        raise Refusal(f"It is too late for that: {ship.name} has begun its move.")


@order_command("speed", "SHIP cautious|cruising|fast|all-out|auto [now]")
def speed(fight: Fight, who: str, word: str, now: str = "") -> None:
    """Declare a speed, within one level of the last. With `now` it is simply so. `auto` leaves it to the tracker."""
    chosen = pick(word, [*SPEEDS, "auto"], "a speed")
    wanted = next((each for each in SPEEDS if each == chosen), None)

    def change(ship: Ship) -> Ship:
        if wanted is None:
            return ship.with_orders(speed=None)
        if now and pick(now, ["now"], "a way to overrule"):
            ship = replace(ship, speed=wanted, last_speed=wanted)
        else:
            _require_unmoved(fight, ship)
        if wanted not in reachable(ship):
            capped = SPEEDS.index(wanted) > SPEEDS.index(ship.top_speed)
            why = f"has lost {counted(ship.lost('move'), 'Move')}" if capped else f"was {ship.last_speed}"
            raise Refusal(f"{ship.name} {ship.unsteered or why}, so it can only be {listed(reachable(ship), 'or')}.")
        return ship.with_orders(speed=wanted)

    give(fight, who, change, lambda ship: f"{ship.speed} speed")


@order_command("fly", "SHIP PATH…")
def fly(fight: Fight, who: str, *words: str) -> None:
    """Plot a move: `3 L 2 R 1`, or `to 1214 NE`, or `away`. With no map or after `to`: hexes, +extra turns, terrain."""
    plot = AWAY if " ".join(words).lower() == AWAY else " ".join(words)
    for ship in fight.find_fighting(who):
        if ship.unsteered or not ship.active:
            raise Refusal(f"{ship.name} {ship.unsteered or 'is hidden'}.")
        if ship.sortie.moved or fight.phase in ("fire", "end"):
            raise Refusal(f"{ship.name} has had its move. Undo takes it back, and place puts it anywhere.")
        if plot != AWAY:
            fight.query_leap(ship, flight_of(fight, ship, plot).end)
        fight.set_plot(ship, plot)


def _order_task(fight: Fight, who: str, task: Task, word: str, why_not: Callable[[Ship], str | None]) -> None:
    field = task.replace(" ", "_")
    wanted = switch(word, getattr(fight.find_fighting(who)[0].orders, field))

    def change(ship: Ship) -> Ship:
        if task == "full evade":
            _require_unmoved(fight, ship)
        after = declared(ship.with_orders(**{field: wanted}))
        holder = next((each for each in after.crew if task in each.tasks), None)
        if wanted and holder is None:
            raise Refusal(f"No {task}: {ship.name} {why_not(ship) or ship.idle or 'has nobody free at that station'}.")
        if wanted and holder and (skill := after.sunk_skill(holder)):
            raise Refusal(f"{holder.name} ({ship.name}) cannot do that: {skill} would be below 1D.")
        return after

    give(fight, who, change, lambda ship: task if wanted else f"no {task}")


@order_command("full-evade", "SHIP [on|off]")
def full_evade(fight: Fight, who: str, word: str = "") -> None:
    """Declare a Full Evade, at cruising speed. The pilot does nothing else but move."""

    def why_not(ship: Ship) -> str | None:
        return ship.unsteered or (None if ship.speed == "cruising" else f"is {ship.speed}, not cruising")

    _order_task(fight, who, "full evade", word, why_not)


@order_command("repair", "SHIP [on|off]")
def repair(fight: Fight, who: str, word: str = "") -> None:
    """Try a repair at the end of each round."""
    _order_task(fight, who, "repair", word, lambda ship: None if ship.repairable else "has nothing to repair")


@order_command("jump", "SHIP [on|off]")
def jump(fight: Fight, who: str, word: str = "") -> None:
    """Try a hasty jump at the end of each round."""
    _order_task(fight, who, "jump", word, lambda ship: ship.cannot_jump)


@order_command("evade", "SHIP always|never|ask|auto")
def evade(fight: Fight, who: str, word: str) -> None:
    """Say when a ship evades. `auto` does when that makes the shot harder and costs no declared action."""
    order = pick(word, get_args(Reaction), "a way to react")
    give(fight, who, lambda ship: ship.with_orders(evade=order), lambda ship: f"evade {order}")


@order_command("shields", "SHIP always|never|ask|auto")
def shields(fight: Fight, who: str, word: str) -> None:
    """Say when a ship angles its shields."""
    order = pick(word, get_args(Reaction), "a way to react")
    give(fight, who, lambda ship: ship.with_orders(shields=order), lambda ship: f"shields {order}")


@order_command("angle", "SHIP [ARC…]")
def angle(fight: Fight, who: str, *words: str) -> None:
    """Share the shield dice: `front back`, or `front 2 back 1`. With no arc, all go to the one that is fired on."""

    def told(ship: Ship) -> str:
        shares = listed(f"{dice}D {arc}" for arc, dice in (ship.orders.angles or {}).items())
        return f"shields {shares or 'to the arc that is fired on'}"

    def change(ship: Ship) -> Ship:
        shots = (each for each in fight.attacks.values() if each.target == ship.id and each.outcome is None)
        if any(f"shields/{each.key}" in fight.rolls and f"angled/{each.key}" not in fight.answers for each in shots):
            raise Refusal(f"{ship.name} has rolled for its shields as they were ordered.")
        return ship.with_orders(angles=shared_out(ship, words) or None)

    give(fight, who, change, told)


@order_command("decline", "SHIP")
def decline(fight: Fight, who: str) -> None:
    """Decline the question that is open for a ship, and its other reactions this round."""
    for ship in fight.find_fighting(who):
        fight.put(ship.with_sortie(declines=True))
        for prompt in fight.prompts:
            if isinstance(prompt, OpenRoll) and prompt.optional and prompt.roll.ship == ship.id:
                fight.answers[prompt.key] = NO


COMMANDS: list[Command[Fight]] = [speed, fly, full_evade, evade, shields, angle, decline, repair, jump]
