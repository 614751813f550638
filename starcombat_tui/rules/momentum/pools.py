"""Each roll's pool: the stat, the skill, and the dice that shticks and Fortune add."""

from dataclasses import replace

from starcombat_tui.dice.odds import d10_target
from starcombat_tui.engine.rolls import Part, Roll, Term
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.sheet import RollKind, Shtick
from starcombat_tui.rules.momentum.state import Crew, RolledAction, Ship

FARTHEST_SHOT = 32
FORTUNE = "Fortune"
SKILL_OF = {"dodge": "piloting", "repair": "engineering"}


def spends_by_itself(fight: Fight, ship: Ship) -> bool:
    return ship.spending == "auto" or (ship.spending == "ask" and fight.hurried)


def range_penalty(distance: int) -> int:
    return (distance > 8) + (distance > 16)


def _added(fight: Fight, ship: Ship, person: Crew, kind: RollKind, room: int) -> tuple[Part, ...]:
    """As far as there is room below twice the stat: what costs nothing first, and then what has been asked for."""
    keen = kind == "gunnery" and spends_by_itself(fight, ship)
    shticks = sorted((each for each in ship.shticks_of(person) if each.roll == kind), key=lambda each: bool(each.uses))
    wanted = [
        Part(each.name, each.dice)
        for each in shticks
        if not each.uses or ((each.name in person.armed or keen) and ship.uses_left(person, each) > 0)
    ]
    bought = ship.successes or 0
    wanted.append(Part(FORTUNE, bought if keen else min(bought, person.fortune)))
    parts = []
    for part in wanted:
        if dice := min(part.dice, room):
            parts.append(part._replace(dice=dice))
            room -= dice
    return tuple(parts)


def roll_of(
    fight: Fight, ship: Ship, person: Crew, kind: RollKind, about: str, deed: RolledAction | None = None
) -> Roll:
    sheet, own = ship.sheet, ship.sheet.crew_by_name[person.name]
    roll = Roll(
        key=f"{kind}/{about}",
        kind=kind,
        ship=ship.id,
        crew=person.name,
        who=fight.full_name(ship, person.name),
        what={"repair": "damage control"}.get(kind, kind),
        parts=(),
        scoring="d10",
    )
    if kind == "speed":
        label, stat = ("own speed", own.speed) if own.speed > sheet.speed else ("ship's speed", sheet.speed)
        dice = (stat + 1) // 2
        parts = (Part(f"half of {label} {stat},", dice), *_added(fight, ship, person, kind, 2 * stat - dice))
        return replace(roll, parts=parts, scoring="d10 faces")
    harder = 0
    if kind == "gunnery" and deed:
        label, stat = deed.weapon, sheet.armament[deed.weapon].stat
        what = f"{deed.weapon} at {fight.ships[deed.target].name}"
        roll, harder = replace(roll, what=what, against=(Term("a hit", 1),)), range_penalty(deed.distance)
    elif kind in ("repair", "engineering"):
        label, stat = "own stat", own.stat
    else:
        label, stat = ("sensors", sheet.sensors) if kind == "sensors" else ("Precision of Tech", sheet.precision)
    name = SKILL_OF.get(kind, kind)
    skill: int = getattr(own, name)
    parts = (Part(label, stat), *([Part(f"{name} skill", 0, skill)] if skill else []))
    return replace(
        roll, parts=parts + _added(fight, ship, person, kind, stat), target=min(10, d10_target(skill) + harder)
    )


def room_in(ship: Ship, person: Crew, roll: Roll) -> int:
    """How many more dice a roll can take."""
    own = ship.sheet.crew_by_name[person.name]
    stat = max(own.speed, ship.sheet.speed) if roll.kind == "speed" else roll.parts[0].dice
    added = {FORTUNE, *(each.name for each in ship.shticks_of(person))}
    return 2 * stat - roll.parts[0].dice - sum(part.dice for part in roll.parts[1:] if part.label in added)


def make(fight: Fight, roll: Roll) -> Roll | None:
    """Roll it, and pay for the dice that were added. None while it is open."""
    made = fight.roll(roll) if roll.key in fight.rolls or fight.modified(roll).pool.dice else fight.throw(roll)
    if made:
        pay_for(fight, made)
    return made


def pay_for(fight: Fight, roll: Roll) -> None:
    if not fight.first_time(f"paid/{roll.key}"):
        return
    ship = fight.ships[roll.ship]
    person = ship.person(roll.crew or "")
    added = {part.label: part.dice for part in roll.parts[1:]}
    ship = used_up(
        ship, person, [each for each in ship.shticks_of(person) if each.roll == roll.kind and each.name in added]
    )
    ship = ship.with_person(replace(ship.person(person.name), fortune=0))
    fight.put(replace(ship, successes=ship.successes and max(0, ship.successes - added.get(FORTUNE, 0))))


def used_up(ship: Ship, person: Crew, shticks: list[Shtick]) -> Ship:
    counted = {ship.owner_of(person, each) for each in shticks if each.uses}
    armed = tuple(name for name in person.armed if all(name != each.name for each in shticks))
    ship = replace(ship, used=ship.used | {owner: ship.used.get(owner, 0) + 1 for owner in sorted(counted)})
    return ship.with_person(replace(person, armed=armed))
