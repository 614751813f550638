"""Orders: speed, the path, shots, reactions, repairs and jumps."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, get_args

from starcombat_tui.engine.commands import Command, command, join
from starcombat_tui.engine.prompts import NO, OpenRoll, Turn
from starcombat_tui.refusal import Refusal, pick, switch, whole_number
from starcombat_tui.rules.d6.scenario import MOST_SHOTS
from starcombat_tui.rules.d6.ship import Reaction
from starcombat_tui.rules.hexes.geometry import QUARTERS
from starcombat_tui.rules.prime.declare import declared, reachable, sunk_skill
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.plot import AWAY, flight_of
from starcombat_tui.rules.prime.ship import Angles, Crew, Ship, Task
from starcombat_tui.rules.prime.speeds import SPEEDS
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.words import counted, listed


def _give(fight: Fight, who: str, change: Callable[[Ship], Ship], told: Callable[[Ship], str]) -> None:
    """An order to several ships passes over those that cannot obey. It is refused if none can."""
    obeyed, refusals = [], []
    for ship in fight.find_fighting(who):
        try:
            after = declared(change(ship))
        except Refusal as refusal:
            refusals.append(refusal)
            continue
        for old, new in zip(ship.crew, after.crew, strict=True):
            if old.rolled and new.count > old.count:
                fight.query(f"{old.name} ({ship.name}) has already rolled without the penalty for that action.")
        obeyed.append(fight.put(after))
    if not obeyed:
        raise refusals[0]
    fight.tell(obeyed, f"{names(obeyed)}: {told(obeyed[0])}.", "order")


def _ordered(ship: Ship, **orders: Any) -> Ship:
    return replace(ship, orders=replace(ship.orders, **orders))


def _require_unmoved(fight: Fight, ship: Ship) -> None:
    if ship.sortie.moved or ship.sortie.missed or f"piloting/{ship.id}" in fight.rolls:
        raise Refusal(f"It is too late for that: {ship.name} has begun its move.")


@command("speed", "SHIP cautious|cruising|fast|all-out|auto [now]")
def speed(fight: Fight, who: str, word: str, now: str = "") -> None:
    """Declare a speed, within one level of the last. With `now` it is simply so. `auto` leaves it to the tracker."""
    chosen = pick(word, [*SPEEDS, "auto"], "a speed")
    wanted = next((each for each in SPEEDS if each == chosen), None)

    def change(ship: Ship) -> Ship:
        if wanted is None:
            return _ordered(ship, speed=None)
        if now and pick(now, ["now"], "a way to overrule"):
            ship = replace(ship, speed=wanted, last_speed=wanted)
        else:
            _require_unmoved(fight, ship)
        if wanted not in reachable(ship):
            capped = SPEEDS.index(wanted) > SPEEDS.index(ship.top_speed)
            why = f"has lost {counted(ship.lost('move'), 'Move')}" if capped else f"was {ship.last_speed}"
            raise Refusal(f"{ship.name} {ship.unsteered or why}, so it can only be {listed(reachable(ship), 'or')}.")
        return _ordered(ship, speed=wanted)

    _give(fight, who, change, lambda ship: f"{ship.speed} speed")


@command("fly", "SHIP PATH…")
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


def _gunners(ship: Ship, crew: str | None, weapon: str | None = None) -> list[Crew]:
    gunners = [each for each in ship.gunners if crew in (None, each.name) and weapon in (None, *each.stations)]
    if not gunners:
        raise Refusal(f"{f'{crew} is not' if crew else 'Nobody is'} at {weapon or 'a weapon'} aboard {ship.name}.")
    return gunners


def _fire_orders(crew: str | None) -> Callable[[Ship], str]:
    def told(ship: Ship) -> str:
        gunners = _gunners(ship, crew)
        return listed(f"{each.name} {each.weapon or 'fires'} ×{each.shots}" for each in gunners)

    return told


def _with_shots(ship: Ship, gunner: Crew, shots: int) -> Ship:
    if shots > gunner.declared and not ship.usual_weapons(gunner):
        working = [name for name in ship.weapons_of(gunner) if not ship.weapon_fault(name)]
        gunner = replace(gunner, weapon=next(iter(working), None))
    after = declared(ship.with_person(replace(gunner, shots=shots)))
    if shots > after.person(gunner.name).declared and shots > gunner.declared:
        why = (
            (ship.idle and f"the ship {ship.idle}")
            or (not gunner.able and f"they are {gunner.condition}")
            or ("full evade" in gunner.tasks and "they are making a Full Evade")
            or (not ship.usual_weapons(gunner) and "they have no working weapon")
            or f"gunnery {ship.skill(gunner, 'gunnery').dice}D would be below 1D"
        )
        raise Refusal(f"{gunner.name} ({ship.name}) cannot take {counted(shots, 'shot')}: {why}.")
    return after


@command("shots", "SHIP[.CREW] NUMBER")
def shots(fight: Fight, who: str, number: str) -> None:
    """Declare how many shots a gunner, or each gunner, takes. +1 and -1 change the number, and 0 holds fire."""
    amount, crew = whole_number(number, "The number of shots", -MOST_SHOTS, MOST_SHOTS), fight.subject(who).crew

    def change(ship: Ship) -> Ship:
        gunners = _gunners(ship, crew)
        for gunner in [each for each in gunners if ship.usual_weapons(each) or not amount] or gunners[:1]:
            ship = _with_shots(ship, gunner, max(0, gunner.declared + amount if number[0] in "+-" else amount))
        return ship

    _give(fight, who, change, _fire_orders(crew))


@command("weapon", "SHIP[.CREW] WEAPON")
def weapon(fight: Fight, who: str, word: str) -> None:
    """Name the weapon that a gunner fires unless told otherwise."""
    crew = fight.subject(who).crew

    def change(ship: Ship) -> Ship:
        name = ship.find_weapon(word)
        if fault := ship.weapon_fault(name):
            raise Refusal(f"{ship.name} cannot fire {name}: {fault}.")
        for gunner in _gunners(ship, crew, name):
            ship = ship.with_person(replace(gunner, weapon=name, shots=max(1, gunner.shots)))
        return ship

    _give(fight, who, change, _fire_orders(crew))


@command("aim", "SHIP[.CREW] TARGET")
def aim(fight: Fight, who: str, whom: str) -> None:
    """Give a gunner a target of their own, which they prefer to the ship's."""
    crew = fight.subject(who).crew

    def change(ship: Ship) -> Ship:
        for gunner in _gunners(ship, crew):
            ship = ship.with_person(replace(gunner, target=fight.find_target(ship, whom).id))
        return ship

    _give(fight, who, change, lambda ship: f"{crew or 'the gunners'} will aim at {fight.find_target(ship, whom).name}")


@command("shoot", "SHIP|hold [DETAIL…]")
def shoot(fight: Fight, *words: str) -> None:
    """Take the shot that is due at that ship. Then may come a weapon, and with no map the distance and both arcs."""
    turn = next((each for each in fight.prompts if isinstance(each, Turn) and each.key.startswith("shot/")), None)
    if turn is None:
        raise Refusal("No shot is due. Before its turn, use shots, weapon and aim.")
    fight.answers[turn.key] = join(words)


def _order_task(fight: Fight, who: str, task: Task, word: str, why_not: Callable[[Ship], str | None]) -> None:
    field = task.replace(" ", "_")
    wanted = switch(word, getattr(fight.find_fighting(who)[0].orders, field))

    def change(ship: Ship) -> Ship:
        if task == "full evade":
            _require_unmoved(fight, ship)
        after = declared(_ordered(ship, **{field: wanted}))
        holder = next((each for each in after.crew if task in each.tasks), None)
        if wanted and holder is None:
            raise Refusal(f"No {task}: {ship.name} {why_not(ship) or ship.idle or 'has nobody free at that station'}.")
        if wanted and holder and (skill := sunk_skill(after, holder)):
            raise Refusal(f"{holder.name} ({ship.name}) cannot do that: {skill} would be below 1D.")
        return after

    _give(fight, who, change, lambda ship: task if wanted else f"no {task}")


@command("full-evade", "SHIP [on|off]")
def full_evade(fight: Fight, who: str, word: str = "") -> None:
    """Declare a Full Evade, at cruising speed. The pilot does nothing else but move."""

    def why_not(ship: Ship) -> str | None:
        return ship.unsteered or (None if ship.speed == "cruising" else f"is {ship.speed}, not cruising")

    _order_task(fight, who, "full evade", word, why_not)


@command("repair", "SHIP [on|off]")
def repair(fight: Fight, who: str, word: str = "") -> None:
    """Try a repair at the end of each round."""
    _order_task(fight, who, "repair", word, lambda ship: None if ship.mendable else "has nothing to mend")


@command("jump", "SHIP [on|off]")
def jump(fight: Fight, who: str, word: str = "") -> None:
    """Try a hasty jump at the end of each round."""
    _order_task(fight, who, "jump", word, lambda ship: ship.cannot_jump)


@command("evade", "SHIP always|never|ask|auto")
def evade(fight: Fight, who: str, word: str) -> None:
    """Say when a ship evades. `auto` does when that makes the shot harder and costs no declared action."""
    order = pick(word, get_args(Reaction), "a way to react")
    _give(fight, who, lambda ship: _ordered(ship, evade=order), lambda ship: f"evade {order}")


@command("shields", "SHIP always|never|ask|auto")
def shields(fight: Fight, who: str, word: str) -> None:
    """Say when a ship angles its shields."""
    order = pick(word, get_args(Reaction), "a way to react")
    _give(fight, who, lambda ship: _ordered(ship, shields=order), lambda ship: f"shields {order}")


def shared_out(ship: Ship, words: tuple[str, ...]) -> Angles:
    """Arcs, each with its dice after it or with an even share of the rest."""
    given: dict[Any, int] = {}
    for word in words:
        if word[:1].isdigit() and given:
            given[next(reversed(given))] = whole_number(word.lower().removesuffix("d"), "The dice", 1, 100)
        else:
            given[pick(word, QUARTERS, "an arc")] = 0
    left, open_arcs = ship.dice("shields") - sum(given.values()), [arc for arc, dice in given.items() if not dice]
    if left < len(open_arcs):
        raise Refusal(f"{ship.name} has {ship.dice('shields')}D of shields to share, and each arc takes at least 1D.")
    return given | {arc: len(range(place, left, len(open_arcs))) for place, arc in enumerate(open_arcs)}


@command("angle", "SHIP [ARC…]")
def angle(fight: Fight, who: str, *words: str) -> None:
    """Share the shield dice: `front back`, or `front 2 back 1`. With no arc, all go to the one that is fired on."""

    def told(ship: Ship) -> str:
        shares = listed(f"{dice}D {arc}" for arc, dice in (ship.orders.angles or {}).items())
        return f"shields {shares or 'to the arc that is fired on'}"

    def change(ship: Ship) -> Ship:
        shots = (each for each in fight.attacks.values() if each.target == ship.id and each.outcome is None)
        if any(f"shields/{each.key}" in fight.rolls and f"angled/{each.key}" not in fight.answers for each in shots):
            raise Refusal(f"{ship.name} has rolled for its shields as they were ordered.")
        return _ordered(ship, angles=shared_out(ship, words) or None)

    _give(fight, who, change, told)


@command("decline", "SHIP")
def decline(fight: Fight, who: str) -> None:
    """Decline the question that is open for a ship, and its other reactions this round."""
    for ship in fight.find_fighting(who):
        fight.put(ship.flown(declines=True))
        for prompt in fight.prompts:
            if isinstance(prompt, OpenRoll) and prompt.optional and prompt.roll.ship == ship.id:
                fight.answers[prompt.key] = NO


ORDERS: list[Command[Fight]] = [
    *(speed, fly, shots, weapon, aim, shoot),
    *(full_evade, evade, shields, angle, decline, repair, jump),
]
