"""The checks that an order must pass, each with the reason that the GM is given."""

from collections import Counter
from collections.abc import Callable

from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Query, Refusal, pick
from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.rules.first_edition.crew import SKILL_STATION, TASK_SKILL, Crew, Task
from starcombat_tui.rules.first_edition.declare import task_holder
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.words import counted, folded


def find_person(fight: Fight, word: str) -> list[tuple[Ship, Crew]]:
    """SHIP.CREW. A ship with one person aboard needs no name for them."""
    ids, crew, label = fight.subject(word)
    ships = fight.these(ids)
    if crew is None and any(len(ship.crew) != 1 for ship in ships):
        example = f"{ships[0].id}.{ships[0].crew[0].name}" if ships[0].crew else "SHIP.CREW"
        raise Refusal(f"Say who aboard {label}, like {example}.")
    return [(ship, ship.person(crew) if crew else ship.crew[0]) for ship in ships]


def find_target(fight: Fight, ship: Ship, word: str) -> Ship:
    """An enemy that can be fired on. Of a squadron, the nearest that is flying."""
    named = fight.find(word)
    target = min(named, key=lambda each: (not each.active, not each.present, BANDS.index(fight.range(ship, each))))
    if not fight.opposed(ship, target):
        raise Refusal(f"{names(named)} is not an enemy of {ship.name}.")
    if not target.present:
        raise Refusal(f"{target.name} is {target.status}.")
    return target


def find_skill(fight: Fight, ships: list[Ship], word: str) -> str:
    """Any skill can be rolled at 2D, but one that no sheet lists is more likely a slip."""
    listed = {folded(name) for ship in ships for member in ship.sheet.crew for name in member.skills or {}}
    try:
        skill = pick(word, dict.fromkeys([*SKILLS, *sorted(listed), "sensors"]), "a skill on the crew's sheets")
    except Refusal as refusal:
        if not fight.sure:
            raise Query(f"{refusal} As it is, it would be 2D.") from None
        skill = folded(as_name(word))
        fight.log(f"{skill} is not on the crew's sheets, so it is 2D.", "warning", secret=True)
    return "piloting" if skill == "sensors" and skill not in listed else skill


def those_that_can(ships: list[Ship], check: Callable[[Ship], None]) -> list[Ship]:
    """An order to several ships passes over those that cannot obey. It is refused if none can."""
    able, refusals = [], []
    for ship in ships:
        try:
            if not ship.in_fight:
                raise Refusal(f"{ship.name} is {ship.status}.")
            check(ship)
            able.append(ship)
        except Refusal as refusal:
            refusals.append(refusal)
    if not able:
        raise refusals[0]
    return able


def require_nothing(ship: Ship) -> None:
    """For an order that any ship in the fight can take."""


def require_control(ship: Ship) -> None:
    if ship.ionized:
        raise Refusal(f"{ship.name} is ionized: this round it holds, and cannot push, evade or fire.")


def require_drives(ship: Ship) -> None:
    require_control(ship)
    if "drives" in ship.systems_out:
        raise Refusal(f"{ship.name} has lost its drives, and can only hold.")


def require_task(ship: Ship, task: Task) -> None:
    if task == "push":
        require_drives(ship)
    if task == "jump" and ship.cannot_jump:
        raise Refusal(f"{ship.name} cannot jump: it {ship.cannot_jump}.")
    if task == "repair" and ship.damage == "none":
        raise Refusal(f"{ship.name} has no damage to repair.")
    if task_holder(ship, task) is None:
        raise Refusal(f"Nobody able is at {ship.name}'s {SKILL_STATION[TASK_SKILL[task]]} station.")


def require_gunner(ship: Ship, person: Crew, weapon: str | None) -> None:
    if not ship.weapons_of(person) or (weapon and weapon not in person.stations):
        raise Refusal(f"{person.name} ({ship.name}) is not at {weapon or 'a weapon'}.")
    if not person.able:
        raise Refusal(f"{person.name} ({ship.name}) is {person.condition}.")


def require_mounts(ship: Ship) -> None:
    manned = {(order.weapon, order.by) for order in ship.orders.shots if order.weapon and order.times}
    for weapon, gunners in Counter(weapon for weapon, by in manned if ship.person(by).able).items():
        if gunners > ship.mounts(weapon):
            room = (
                "is one battery; split it instead" if ship.capital else f"has {counted(ship.mounts(weapon), 'mount')}"
            )
            raise Refusal(f"{gunners} gunners cannot all fire {ship.name}'s {weapon}: it {room}.")


def switch(word: str, present: bool) -> bool:
    """An on or off that, left out, means the other one."""
    return pick(word, ["on", "off"], "on or off") == "on" if word else not present
