"""The commands of a Momentum fight: actions, the piloting successes, shticks, and the GM's word."""

from dataclasses import replace
from typing import get_args

from starcombat_tui.engine.commands import Command, command, join, order_command
from starcombat_tui.engine.prompts import OpenRoll, Turn
from starcombat_tui.refusal import Refusal, pick, switch, whole_number
from starcombat_tui.rules.hexes.chart import OBSTACLE
from starcombat_tui.rules.hexes.geometry import read_course
from starcombat_tui.rules.momentum import moving, pools
from starcombat_tui.rules.momentum.fight import Fight, with_hit_points
from starcombat_tui.rules.momentum.sheet import STATIONS, Station
from starcombat_tui.rules.momentum.state import Crew, RolledAction, RolledKind, Ship, Spending
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.rules.roster.reactions import Reaction
from starcombat_tui.words import counted, listed

_CHECKS: dict[RolledKind, Station] = {
    "piloting": "pilot",
    "sensors": "sensors",
    "engineering": "engineering",
    "repair": "engineering",
}
"""The rolls that the GM can call for, each with the station that makes it."""


def _action(name: str, usage: str, summary: str) -> Command[Fight]:
    def run(fight: Fight, who: str, *words: str) -> None:
        ids, crew, label = fight.subject(who)
        turn = next((each for each in fight.prompts if isinstance(each, Turn) and each.crew), None)
        if turn is None or turn.ship not in ids or crew not in (None, turn.crew):
            now = next((prompt.label for prompt in fight.prompts), "the fight is over")
            raise Refusal(f"{label} has no action just now. Open now: {now}.")
        fight.answers[turn.key] = join([name, *words])

    return Command(name, f"SHIP[.CREW] {usage}".strip(), summary, run, is_order=True)


ACTIONS = [
    _action("move", "COURSE…", "The pilot's action: move `2 N 1 NE`, or `to 1214`. It adds to the momentum."),
    _action("fire", "[TARGET] [WEAPON]", "A gunner's action: fire, by default the best weapon at the ship's target."),
    _action("scan", "", "The sensor operator's action. What its successes reveal is the GM's to say."),
    _action("repair", "", "The engineer's action: damage control, for 2 hit points a success."),
    _action("engineer", "", "The engineer's action: any other work. What it does is the GM's to say."),
    _action("hold", "[PHASE]", "Keep the action for a later phase of this round, by default the next."),
    _action("pass", "", "Give up the action."),
]


def _one_ship(fight: Fight, who: str) -> tuple[Ship, str | None]:
    ids, crew, _ = fight.subject(who)
    return fight.find_one(",".join(ids)), crew


def _person(fight: Fight, who: str, station: Station | None = None) -> tuple[Ship, Crew]:
    """With no name: whoever aboard has a roll open or is acting, or else the one at the station."""
    ship, crew = _one_ship(fight, who)
    if not ship.in_fight:
        raise Refusal(f"{ship.name} is {ship.status}.")
    busy = [
        each.roll if isinstance(each, OpenRoll) else each for each in fight.prompts if isinstance(each, OpenRoll | Turn)
    ]
    posted = [each.name for each in ship.crew if station in each.stations or len(ship.crew) == 1]
    up = [each.crew for each in busy if each.ship == ship.id and each.crew]
    name = crew or next(iter(posted if station else up + posted), None)
    if name is None:
        raise Refusal(f"Say who aboard {ship.name}, like {ship.id}.{next(iter(ship.aboard), 'CREW')}.")
    return ship, ship.person(name)


def spare_successes(ship: Ship) -> int:
    return max(0, (ship.successes or 0) - sum(person.fortune for person in ship.crew))


def _amount(word: str, now: int, spare: int, ship: Ship) -> int:
    """+1 and -1 change it, and a bare number sets it."""
    amount = whole_number(word, "The number of successes", -99, 99)
    wanted = max(0, now + amount) if word[0] in "+-" else amount
    if wanted - now > spare:
        left = (
            "has yet to roll piloting"
            if ship.successes is None
            else f"has {counted(spare, 'success', 'successes')} left"
        )
        raise Refusal(f"{ship.name} {left}.")
    return wanted


@order_command("fortune", "SHIP[.CREW] [NUMBER]")
def fortune(fight: Fight, who: str, word: str = "+1") -> None:
    """Spend piloting successes on Fortune dice for someone's next roll. +1, the default, and -1 change the number."""
    ship, person = _person(fight, who)
    dice = _amount(word, person.fortune, spare_successes(ship), ship)
    ship = fight.put(ship.with_person(replace(person, fortune=dice)))
    for prompt in fight.prompts:
        if isinstance(prompt, OpenRoll) and (prompt.roll.ship, prompt.roll.crew) == (ship.id, person.name):
            fit = sum(part.dice for part in prompt.roll.parts if part.label == pools.FORTUNE)
            if dice > person.fortune and dice - fit > pools.room_in(ship, person, prompt.roll):
                raise Refusal("Added dice cannot take a pool past twice the stat.")
    fight.tell(
        [ship], f"{fight.full_name(ship, person.name)}: {counted(dice, 'Fortune die', 'Fortune dice')}.", "order"
    )


@order_command("brake", "SHIP [NUMBER]")
def brake(fight: Fight, who: str, word: str = "+1") -> None:
    """Spend piloting successes on the next drift, at two hexes each. +1, the default, and -1 change the number."""
    for ship in fight.find_fighting(who):
        spent = _amount(word, ship.braking, spare_successes(ship), ship)
        if spent > ship.braking and not moving.drifts_left(fight):
            raise Refusal("This round has no drift left, and its successes end with it.")
        if spent > ship.braking and 2 * (spent - 1) >= ship.momentum.length:
            raise Refusal(f"{ship.name} drifts {ship.momentum.length}, so that would buy nothing.")
        left = None if ship.successes is None else ship.successes + ship.braking - spent
        ship = fight.put(replace(ship, braking=spent, successes=left))
        fight.tell([ship], f"{ship.name} will drift {ship.drift} of {ship.momentum.length}.", "order")


@order_command("shtick", "SHIP[.CREW] SHTICK…")
def shtick(fight: Fight, who: str, *words: str) -> None:
    """Use a shtick, or put it away again. Extra dice and extra move wait for the roll or the move that they help."""
    ship, crew = _one_ship(fight, who)
    known = {each.name: each for person in ship.crew if crew in (None, person.name) for each in ship.shticks_of(person)}
    chosen = known[pick(" ".join(words), known, f"a shtick of {fight.subject(who).label}")]
    owners = [
        each for each in ship.crew if chosen in ship.sheet.crew_by_name[each.name].shticks and crew in (None, each.name)
    ]
    ship, person = (ship, owners[0]) if owners else _person(fight, who, "pilot" if chosen.move else None)
    label = fight.full_name(ship, person.name)
    if not (chosen.dice or chosen.move):
        if chosen.uses and ship.uses_left(person, chosen) < 1:
            raise Refusal(f"{chosen.name} is used up for this {chosen.per}.")
        fight.put(pools.used_up(ship, person, [chosen]))
        fight.tell_aboard(ship, f"{label} uses {chosen.name}. {chosen.effect}".strip(), "event")
        return
    if ship.uses_left(person, chosen) < 1:
        raise Refusal(f"{chosen.name} is {f'used up for this {chosen.per}' if chosen.uses else 'always on'}.")
    others = tuple(name for name in person.armed if name != chosen.name)
    armed = others if chosen.name in person.armed else (*others, chosen.name)
    fight.put(ship.with_person(replace(person, armed=armed)))
    fight.tell(
        [ship], f"{label} {'readies' if chosen.name in armed else 'puts away'} {chosen.name}: {chosen.effect}.", "order"
    )


@order_command("dodge", "SHIP always|never|ask|auto")
def dodge(fight: Fight, who: str, word: str) -> None:
    """Say when a pilot gives up an action to dodge. `auto` does when a quarter of what is left is at stake."""
    ships, order = fight.find_fighting(who), pick(word, get_args(Reaction), "a way to dodge")
    fight.give_order(ships, f"dodge {order}", dodge=order)


@order_command("spend", "SHIP ask|auto|never")
def spend(fight: Fight, who: str, word: str) -> None:
    """Say whether the tracker spends a ship's successes and shticks: on its shots, and to miss an obstacle."""
    ships, order = fight.find_fighting(who), pick(word, get_args(Spending), "a way to spend")
    fight.give_order(ships, f"spend {order}", spending=order)


@order_command("guns", "SHIP [on|off]")
def guns(fight: Fight, who: str, word: str = "") -> None:
    """Say whether the tracker suggests that a ship's gunners fire."""
    ships = fight.find_fighting(who)
    fires = switch(word, ships[0].fires)
    fight.give_order(ships, "fire at will" if fires else "hold fire", fires=fires)


@command("station", "SHIP.CREW [pilot|guns|sensors|engineering…]")
def station(fight: Fight, who: str, *words: str) -> None:
    """Give someone these stations in place of the ones they hold."""
    ship, person = _person(fight, who)
    stations = tuple(dict.fromkeys(pick(word, STATIONS, "a station") for word in words))
    fight.put(ship.with_person(replace(person, stations=stations)))
    text = f"{person.name} ({ship.name}) is now at {listed(stations) or 'no station'}."
    fight.tell_aboard(ship, text, "gm")


@command("check", "SHIP[.CREW] piloting|sensors|engineering|repair")
def check(fight: Fight, who: str, word: str) -> None:
    """Call for a roll that takes no action, as outside a fight."""
    kind = pick(word, _CHECKS, "a roll to call for")
    ship, person = _person(fight, who, _CHECKS[kind])
    fight.deeds.append(RolledAction(ship.id, person.name, kind, fight.next_serial()))
    fight.log(f"{person.name} ({ship.name}) is to roll {kind}.", "gm", secret=True)


@command("shift", "ships|counters COURSE…")
def shift(fight: Fight, word: str, *words: str) -> None:
    """Slide every ship with its counter, or every counter alone, by one course such as `4 S`."""
    what, course = pick(word, ("ships", "counters"), "something to shift"), read_course(words)
    if OBSTACLE in fight.chart.features.values():
        raise Refusal("The map cannot be shifted while it has a fixed obstacle.")
    for ship in fight.roster:
        if what == "ships":
            fight.put(replace(ship, at=ship.at.plus(course)))
        else:
            fight.put(replace(ship, momentum=ship.momentum.plus(course)))
    fight.log(f"All {what} are shifted {course.course}.", "gm")


@command("momentum", "SHIP COURSE…")
def momentum(fight: Fight, who: str, *words: str) -> None:
    """Set a ship's momentum, such as `4 N 1 NE`, or 0."""
    ships, course = fight.find(who), read_course(words)
    for ship in ships:
        fight.put(replace(ship, momentum=course))
    fight.tell(ships, f"{names(ships)}: momentum is set to {course.course}.", "gm")


@command("hp", "SHIP NUMBER")
def hit_points(fight: Fight, who: str, word: str) -> None:
    """Set a ship's hit points, or change them: -5, +2. At 0 it is disabled."""
    amount = whole_number(word, "The hit points", -9999, 9999)
    for ship in fight.find(who):
        ship = fight.put(with_hit_points(ship, ship.hit_points + amount if word[0] in "+-" else amount))
        text = f"{ship.name}: hit points are set{'' if ship.hit_points else ', and it is disabled'}."
        fight.tell([ship], text, "gm", f"{ship.hit_points} of {ship.sheet.hit_points}")
    fight.judge()


COMMANDS: list[Command[Fight]] = [
    *ACTIONS,
    *(fortune, brake, shtick, dodge, spend, guns, station),
    *(check, shift, momentum, hit_points),
]
