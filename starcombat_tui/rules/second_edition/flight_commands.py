"""Orders to pilots, and to those at the other stations."""

from collections.abc import Callable
from typing import get_args

from starcombat_tui.engine.commands import Command, command, order_command
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.prompts import NO, OpenRoll
from starcombat_tui.refusal import Refusal, pick, switch, whole_number
from starcombat_tui.rules.d6.commands import find_person
from starcombat_tui.rules.d6.holds import release
from starcombat_tui.rules.d6.scale import scale_gap
from starcombat_tui.rules.d6.standing.legality import require_control, require_holder
from starcombat_tui.rules.d6.standing.orders import Move
from starcombat_tui.rules.d6.standing.reaction_commands import evade, from_next_round, shields
from starcombat_tui.rules.roster.combatant import from_those_that_can, names
from starcombat_tui.rules.roster.quarters import QUARTERS
from starcombat_tui.rules.second_edition import restarting
from starcombat_tui.rules.second_edition.aiming import CALLED_DICE, shots_to_call, usual_size
from starcombat_tui.rules.second_edition.declare import holder_of
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.pace import planned_speed
from starcombat_tui.rules.second_edition.repairs import to_repair
from starcombat_tui.rules.second_edition.shields import read_setting
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.speeds import SPEEDS, slower
from starcombat_tui.rules.second_edition.systems import find_system, working_systems
from starcombat_tui.words import counted, listed


def _order(
    fight: Fight,
    who: str,
    change: Callable[[Ship], Ship],
    words: Callable[[Ship], str],
    *,
    declared: bool = False,
    adding: bool = False,
) -> None:
    """One that must be `declared` waits for the next round, once the orders have ended."""
    ships = from_those_that_can(fight.find(who), lambda ship: fight.redeclare(change(ship), adding=adding))
    fight.tell(ships, f"{names(ships)}: {words(ships[0])}{from_next_round(declared and not fight.declaring)}.", "order")


def _switch(
    fight: Fight, who: str, word: str, key: str, name: str, check: Callable[[Ship], None] | None = None
) -> None:
    """One with a `check` is an action."""
    wanted = switch(word, getattr(fight.find_fighting(who)[0].orders, key))

    def change(ship: Ship) -> Ship:
        if wanted and check:
            check(ship)
        if key == "ram" and not fight.declaring:
            ship = ship.with_sortie(late_ram=wanted)
        if not (wanted or fight.declaring):
            ship = replace(
                ship, crew=tuple(each.finished(name) if name != "full dodge" else each for each in ship.crew)
            )
        return ship.with_orders(**{key: wanted})

    is_declared = bool(check) and (wanted or key == "full_dodge")
    _order(fight, who, change, lambda _: name if wanted else f"no {name}", declared=is_declared, adding=wanted)


def _require_helm(ship: Ship) -> None:
    if ship.stuck or not ship.pilot:
        raise Refusal(f"{ship.name} {ship.stuck or 'has no able pilot'}.")


@order_command("move", "SHIP close|flee|hold [TARGET]")
def move(fight: Fight, who: str, word: str, target: str = "") -> None:
    """Close on the ship's target (or on a new one), flee from all, or hold."""
    course: Move = pick(word, get_args(Move), "a move")
    if target and course != "close":
        raise Refusal("Only a closing ship names a target here. Use the target command for its guns.")

    def change(ship: Ship) -> Ship:
        if ship.frozen:
            raise Refusal(f"{ship.name} has frozen controls, and keeps its speed and heading.")
        quarry = fight.find_target(ship, target).id if target else ship.orders.target
        ram = ship.orders.ram and course == "close"
        ship = ship.with_orders(move=course, target=quarry, own_course=True, ram=ram)
        return fight.redeclare(ship, [each.name for each in ship.gunners] if target else ())

    def words(ship: Ship) -> str:
        aim = f" on {fight.ships[ship.orders.target].name}" if course == "close" and ship.orders.target else ""
        return f"{course}{aim}{from_next_round(ship.sortie.moved)}"

    _order(fight, who, change, words)


@order_command("speed", "SHIP stopped|cautious|cruising|high|all-out|auto [now]")
def speed(fight: Fight, who: str, word: str, now: str = "") -> None:
    """Make for a speed, by one level a round. With `now` it is simply so. `auto` leaves it to the tracker."""
    chosen = pick(word, [*SPEEDS, "auto"], "a speed")
    wanted = next((each for each in SPEEDS if each == chosen), None)
    at_once = bool(now and pick(now, ["now"], "a way to overrule") and wanted)

    def change(ship: Ship) -> Ship:
        if wanted and slower(wanted, ship.top_speed) != wanted:
            why = f"has lost {counted(ship.lost('move'), 'Move')}" if ship.sheet.space else "has no drives"
            raise Refusal(f"{ship.name} {why}, so its top speed is {ship.top_speed}.")
        if ship.frozen and not at_once:
            raise Refusal(f"{ship.name} has frozen controls, and keeps its speed and heading.")
        return replace(ship.with_orders(speed=wanted), speed=wanted if wanted and at_once else ship.speed)

    def words(ship: Ship) -> str:
        on_the_way = fight.declaring and wanted and ship.pace != wanted
        return f"speed {chosen}" + f" (it is {ship.pace} this round)" * bool(on_the_way)

    _order(fight, who, change, words, declared=not at_once)


@order_command("gap", "SHIP UNITS|auto")
def gap(fight: Fight, who: str, word: str) -> None:
    """Say where closing stops. `auto` is the end of its first weapon's Easy range."""
    units = None if word.lower() == "auto" else whole_number(word, "The gap")
    _order(fight, who, lambda ship: ship.with_orders(gap=units), lambda ship: f"closing stops at {ship.gap}")


@order_command("tail", "SHIP [on|off]")
def tail(fight: Fight, who: str, word: str = "") -> None:
    """Say whether it tries for its target's tail, or to shake that ship off its own, when it closes to 3 or less."""
    _switch(fight, who, word, "tail", "tailing")


@order_command("full-dodge", "SHIP [on|off]")
def full_dodge(fight: Fight, who: str, word: str = "") -> None:
    """Have the pilot do nothing but dodge, not even move. The roll is then added to each shot's difficulty."""

    def check(ship: Ship) -> None:
        _require_helm(ship)
        if ship.speed == "all-out":
            raise Refusal(f"{ship.name} is going all-out, so its pilot cannot dodge. It must slow down first.")

    _switch(fight, who, word, "full_dodge", "full dodge", check)


@order_command("ram", "SHIP [on|off]")
def ram(fight: Fight, who: str, word: str = "") -> None:
    """Close to 0 and ram the target, as a further action. It lasts one round."""

    def check(ship: Ship) -> None:
        _require_helm(ship)
        pace = planned_speed(fight, ship.with_orders(ram=True))
        if ship.orders.full_dodge or pace in ("stopped", "all-out"):
            why = "a full dodge is the pilot's only action" if ship.orders.full_dodge else f"its speed is {pace}"
            raise Refusal(f"{ship.name} cannot ram: {why}.")

    _switch(fight, who, word, "ram", "ram", check)


@order_command("submit", "SHIP [on|off]")
def submit(fight: Fight, who: str, word: str = "") -> None:
    """Say whether it lets a tractor beam draw it in, by 5 units a round, and so spares its drives."""
    _switch(fight, who, word, "submit", "submitting to a beam")


def _require_free_hand(fight: Fight, ship: Ship, task: str) -> None:
    require_control(ship)
    require_holder(ship, task)
    if fight.declaring and not holder_of(ship, task) and (person := ship.task_holder(task)):
        raise Refusal(f"{person.name} ({ship.name}) {ship.barred(person)}.")


@order_command("jump", "SHIP [on|off]")
def jump(fight: Fight, who: str, word: str = "") -> None:
    """Try a jump to hyperspace, as the navigator's last action. It is hasty unless the route is `plotted`."""
    _switch(fight, who, word, "jump", "jump", lambda ship: _require_free_hand(fight, ship, "jump"))


@order_command("plotted", "SHIP [on|off]")
def plotted(fight: Fight, who: str, word: str = "") -> None:
    """Say that its navigator has had a minute to plot the route, so that a jump is not hasty, and not doubled."""
    _switch(fight, who, word, "plotted", "plotted route")


@order_command("hours", "SHIP NUMBER")
def hours(fight: Fight, who: str, number: str) -> None:
    """Add hours to the trip, each of which makes a jump 1 easier. A negative number saves them, and makes it harder."""
    added = whole_number(number, "The number of hours", -999, 999)
    _order(fight, who, lambda ship: ship.with_orders(hours=added), lambda _: f"{added:+} hours on the trip")


@order_command("repair", "SHIP [on|off] [SYSTEM…]")
def repair(fight: Fight, who: str, word: str = "", *words: str) -> None:
    """Try a repair each round, as an action: of the latest fault, or of the system that is named. A ship that
    its faults leave dead in space tries at the end of the round."""
    if word and word.lower() not in ("on", "off", "yes", "no", "true", "false"):
        word, words = "on", (word, *words)

    def check(ship: Ship) -> None:
        if not ship.repairable:
            raise Refusal(f"{ship.name} has no damage that can be repaired.")
        _require_free_hand(fight, ship, "repair")

    def named(ship: Ship) -> str | None:
        return find_system(" ".join(words), to_repair(ship), f"damaged on {ship.name}") if words else None

    ships = fight.find(who)
    if not any(ship.in_fight for ship in ships) and (hulks := list(filter(restarting.can_restart, ships))):
        for ship in hulks:
            restarting.order(fight, ship, switch(word, hulks[0].orders.restart), named(ship))
        return
    for ship in fight.find_fighting(who):
        if words:
            check(ship)
        fight.put(ship.with_orders(repair_first=named(ship)))
    _switch(fight, who, word, "repair", "repair", check)


@order_command("angle", "SHIP [ARC…]")
def angle(fight: Fight, who: str, *words: str) -> None:
    """Say where the shields go when they are next set: `front back`, or `front 2 back 1`. With no arc, all go to the
    one that is fired on."""
    setting = read_setting(words)

    def change(ship: Ship) -> Ship:
        if not ship.sheet.shields:
            raise Refusal(f"{ship.name} has no shields.")
        return ship.with_orders(angle=setting).with_sortie(left_bare=())

    arcs = listed(arc for arc, _ in setting) or "the arc that is fired on"
    _order(fight, who, change, lambda _: f"shields to {arcs}")


@order_command("raise", "SHIP [ARC…]")
def raise_shields(fight: Fight, who: str, *words: str) -> None:
    """Set the shields this round as an action, without waiting to be fired on. `off` calls it off."""

    def check(ship: Ship) -> None:
        if not ship.shields:
            raise Refusal(f"{ship.name} has no shields to raise.")
        _require_free_hand(fight, ship, "raise")

    is_off = [word.lower() for word in words] == ["off"]
    if words and not is_off:
        angle(fight, [who, *words])
    _switch(fight, who, "off" if is_off else "on", "raise_shields", "raise", check)


@order_command("react", "SHIP extra|instead")
def react_how(fight: Fight, who: str, word: str) -> None:
    """Say whether a reaction is an extra action, or takes the place of the last one still to come."""
    way = pick(word, ["extra", "instead"], "a way to react")
    _order(
        fight,
        who,
        lambda ship: ship.with_orders(react=way),
        lambda _: f"reactions are {way.replace('instead', 'in place of actions')}",
    )


@order_command("initiative", "SHIP first|last")
def initiative(fight: Fight, who: str, word: str) -> None:
    """Say whether its side goes first or last when this ship's roll wins the initiative."""
    place = pick(word, ["first", "last"], "a place in the order")
    _order(
        fight,
        who,
        lambda ship: ship.with_orders(initiative=place),
        lambda _: f"with the initiative, its side goes {place}",
    )


@order_command("decline", "SHIP")
def decline(fight: Fight, who: str) -> None:
    """Pass over the rest of a ship's reactions in this round, and any Character Point that is on offer."""
    ids, _, label = fight.subject(who)
    offers = [each for each in fight.prompts if isinstance(each, OpenRoll) and each.optional and each.roll.ship in ids]
    if not offers:
        raise Refusal(f"{label} has nothing to react to.")
    for offer in offers:
        if offer.roll.kind == "points":
            fight.answers[offer.key] = NO
        else:
            fight.put(fight.ships[offer.roll.ship].with_sortie(passed_at=-999, left_bare=QUARTERS))


@command("aim", "SHIP.CREW [SYSTEM…]")
def aim(fight: Fight, who: str, *words: str) -> None:
    """Call this round's shots at a system (engines, shields, a weapon). End with section, subsection or spot: 2D, 4D or
    8D harder. With no system, call it off."""
    size = words[-1].lower() if words[1:] and words[-1].lower() in CALLED_DICE else None
    for ship, person in find_person(fight, who):
        if not (shots := [each for each in person.shots[person.fired :] if each.target]):
            raise Refusal(f"{person.name} ({ship.name}) has no shot still to fire this round.")
        if words and not (shots := shots_to_call(ship, person)):
            raise Refusal(
                f"Only a shot that does damage can be called, and {person.name} ({ship.name}) has none to come."
            )
        target, named = fight.ships[shots[0].target], " ".join(words[: -1 if size else None])
        if named and scale_gap(ship, ship.weapon(shots[0].weapon), target) < 0:
            raise Refusal(
                f"{target.name} is of a smaller scale than {shots[0].weapon}, so no shot can be called on it."
            )
        system = find_system(named, working_systems(target), f"a working system of {target.name}") if named else None
        dice = CALLED_DICE[size or usual_size(system or "")]
        fight.put_person(ship.id, replace(person, aims_at=system, aim_dice=dice))
        text = f"aims at the {system} of {target.name}, {dice}D harder" if system else "calls no shot"
        fight.tell([ship], f"{fight.name_of(ship, person.name)} {text}.", "order")


COMMANDS: list[Command[Fight]] = [
    *(move, speed, gap, tail, full_dodge, ram, submit, evade, shields, angle, raise_shields, react_how, decline),
    *(initiative, jump, plotted, hours, repair, release, aim),
]
