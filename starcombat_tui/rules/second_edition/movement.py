"""A ship's move: its roll, how the distances change, and a ram or a try for the tail."""

from typing import Literal, NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6.fields import SCALE_DICE
from starcombat_tui.rules.d6.standing.passing_on import pass_on_orders
from starcombat_tui.rules.second_edition import reactions
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.initiative import in_ambush
from starcombat_tui.rules.second_edition.levels import LEVELS
from starcombat_tui.rules.second_edition.pace import course_of, gap_of, rams
from starcombat_tui.rules.second_edition.ship import Course, Ship
from starcombat_tui.rules.second_edition.speeds import COLLISION_DICE, Failure, failure, move_difficulty, needs_a_roll
from starcombat_tui.rules.second_edition.state import Gravity, Hit
from starcombat_tui.words import counted

TAIL_DISTANCE, RAMMING = 3, 10
MoveAttempt = Literal["ram", "tail", "shake"]


class Maneuver(NamedTuple):
    course: Course
    end: int | None = None
    """Its distance from the ship that it closes on."""
    attempt: MoveAttempt | None = None


def _closed(distance: int, gap: int, units: int) -> int:
    return max(min(distance, gap), distance - units)


def maneuver_of(fight: Fight, ship: Ship, pilot: Crew) -> Maneuver:
    course = course_of(fight, ship)
    if course.move != "close":
        return Maneuver(course)
    target = fight.ships[course.target or ""]
    end = _closed(fight.distance(ship, target), gap_of(ship), ship.units)
    attempt: MoveAttempt | None = None
    if ship.dice_left(pilot, "piloting") < 1:
        return Maneuver(course, end)
    if rams(ship):
        attempt = None if end else "ram"
    elif ship.orders.tail and target.active and end <= TAIL_DISTANCE and ship.pace in ("cruising", "high"):
        can_tail = ship.tailing != target.id and (target.capital or not ship.capital)
        attempt = "shake" if target.tailing == ship.id else "tail" if can_tail else None
    return Maneuver(course, end, attempt)


def _is_a_stunt(fight: Fight, ship: Ship, pilot: Crew) -> bool:
    """The GM has made the move harder. What was added for one roll is gone once that has been made."""
    added = (each for each in fight.modifiers if each.on_difficulty and each.amount.pips > 0)
    return fight.key("piloting", ship.id) in fight.rolls or any(
        (each.ship, each.kind) == (ship.id, "piloting") and each.crew in (None, pilot.name) for each in added
    )


def move_roll(fight: Fight, ship: Ship, pilot: Crew, maneuver: Maneuver) -> Roll | None:
    """None if it needs none."""
    terrain, speed = fight.state.terrain, ship.pace
    if not (maneuver.attempt or needs_a_roll(speed, terrain) or _is_a_stunt(fight, ship, pilot)):
        return None
    against = (
        Term(f"{speed} in {LEVELS[terrain]} terrain", move_difficulty(speed, terrain)),
        *fight.hindrances(ship, "piloting"),
    )
    what = f"{maneuver.course.move} at {speed} speed"
    if maneuver.attempt:
        name = fight.ships[maneuver.course.target or ""].name
        what = f"move to {maneuver.attempt.replace('shake', 'shake off')} {name}"
    return fight.dice("piloting", ship, what, ship.flying_parts(pilot), by=pilot.name, against=against)


def _resists(target: Ship) -> bool:
    return target.active and target.speed not in ("stopped", "cautious")


def attempt_needs(fight: Fight, ship: Ship, maneuver: Maneuver, difficulty: int) -> int:
    """For a move of this difficulty to ram or to tail as well."""
    if not maneuver.attempt:
        return difficulty
    target = fight.ships[maneuver.course.target or ""]
    dodge = target.sortie.dodge or 0
    if maneuver.attempt == "ram":
        return max(difficulty + RAMMING, dodge)
    return max(difficulty, dodge + target.sheet.space - ship.sheet.space) if _resists(target) else difficulty


def needs_of(fight: Fight, roll: Roll) -> int | None:
    """A roll's difficulty, counting the ram or the try for the tail of a move that is under way."""
    ship = fight.ships[roll.ship]
    if roll.kind != "piloting" or ship.sortie.moved or not roll.crew:
        return roll.difficulty
    return attempt_needs(fight, ship, maneuver_of(fight, ship, ship.person(roll.crew)), roll.difficulty or 0)


def move(fight: Fight, ship: Ship, pilot: Crew) -> bool:
    """False while a roll is open."""
    if not pilot.able or "pilot" not in pilot.stations or ship.held or ship.spinning or not ship.units:
        why = ship.stuck or ("is stopped" if not ship.units else "has no pilot")
        fight.record(f"move/{ship.id}", ship, ship.name, "makes no move", f"it {why}")
        fight.put_person(ship.id, replace(pilot.finished("move", "ram"), moves=False))
        return True
    if ship.orders.target not in ship.sortie.hulks and not ship.frozen:
        pass_on_orders(fight, [ship], away_from=[ship.orders.target or ""])
        ship = fight.ships[ship.id]
    maneuver = maneuver_of(fight, ship, pilot)
    if (roll := move_roll(fight, ship, pilot, maneuver)) is None:
        _fly(fight, ship, pilot, maneuver, None, attempted=False)
        return True
    if maneuver.attempt and roll.key not in fight.rolls and not in_ambush(fight, ship):
        target = fight.ships[maneuver.course.target or ""]
        if (maneuver.attempt == "ram" or _resists(target)) and not reactions.dodge(fight, target, roll.difficulty or 0):
            fight.expect(roll)
            return False
    if (made := fight.roll(roll)) is None:
        return False
    # Character Points are on offer for as long as the ram or the tail falls short, too.
    needed = attempt_needs(fight, ship, maneuver, made.difficulty or 0)
    if (boosted := fight.with_points(replace(made, against=(Term(made.what, needed),)))) is None:
        return False
    ship = fight.ships[ship.id]
    _fly(fight, ship, ship.person(pilot.name), maneuver, replace(boosted, against=made.against), boosted.succeeded)
    return True


def _fly(fight: Fight, ship: Ship, pilot: Crew, maneuver: Maneuver, roll: Roll | None, attempted: bool) -> None:
    is_missed = roll is not None and not roll.succeeded
    slip = failure((roll.difficulty or 0) - roll.result, fight.state.terrain) if roll and is_missed else Failure(4)
    needed = attempt_needs(fight, ship, maneuver, roll.difficulty or 0) if roll and maneuver.attempt else None
    course, units = maneuver.course, ship.units * slip.quarters // 4
    spare, result = _travel(fight, ship, course, units)
    pilot = replace(
        pilot.finished("move", "ram"),
        moves=False,
        shaken=pilot.shaken + slip.shaken,
        shaken_next=pilot.shaken_next + slip.shaken_next,
    )
    arcs = ship.arcs and {
        key: each for key, each in ship.arcs.items() if course.move == "hold" or each[1] == fight.round
    }
    ship = replace(
        ship.with_person(pilot),
        course=course,
        arcs=arcs,
        tailing=ship.tailing if course == ("close", ship.tailing) else None,
        spinning=2 if slip.spins else 0,
        sortie=replace(ship.sortie, moved=True, spare=spare if slip.quarters > 1 else 0),
    )
    fight.put(ship)
    news = _slip(fight, ship, slip) if is_missed else _attempt(fight, ship, maneuver, attempted)
    if not fight.quiet:
        target = fight.ships[course.target] if course.move == "close" and course.target else None
        what = f"closes on {target.name}" if target else f"{course.move}s"
        result = ", ".join(filter(None, [result, news]))
        gravity: Gravity = "grave" if slip.quarters == 1 else "light" if is_missed or attempted else "minor"
        is_news = is_missed or (maneuver.attempt and attempted)
        fight.record(
            f"move/{ship.id}",
            ship,
            ship.name,
            what,
            result,
            target.id if target else None,
            gravity if is_news else "minor",
            needed,
        )
        about = [ship, target] if target else [ship]
        figures = f"{roll.result} against {needed}" if roll and needed and needed != roll.difficulty else ""
        text = f"{ship.name} {what}{': ' * bool(result)}{result}."
        fight.tell(about, text, "event" if is_news else "minor", figures)


def _travel(fight: Fight, ship: Ship, course: Course, units: int) -> tuple[int, str]:
    """Returns its spare units, and a few words."""
    if course.move == "close":
        target = fight.ships[course.target or ""]
        before = fight.distance(ship, target)
        fight.set_distance(ship, target, after := _closed(before, gap_of(ship), units))
        return units - (before - after), f"{before} → {after}" if after != before else f"stays at {after}"
    for other in fight.roster if course.move == "flee" else ():
        # A captive is dragged along.
        if fight.opposed(ship, other) and not (other.held and other.held.ship == ship.id):
            distance = fight.distance(ship, other)
            follows = other.sortie.spare and other.course == ("close", ship.id) and other.active and not other.stuck
            gained = max(0, min(other.sortie.spare, distance + units - min(distance, other.gap))) if follows else 0
            fight.set_distance(ship, other, distance + units - gained)
            if gained:
                fight.put(other.with_sortie(spare=other.sortie.spare - gained))
    return 0, counted(units, "unit") if course.move == "flee" else ""


def _slip(fight: Fight, ship: Ship, slip: Failure) -> str:
    if slip.collision is None:
        return "SPINS" if slip.spins else f"slips, pilot −{slip.shaken}D"
    collide(fight, ship, COLLISION_DICE[ship.speed] + slip.collision, "a collision", f"collision/{ship.id}")
    return "COLLIDES"


def collide(fight: Fight, ship: Ship, dice: int, source: str, key: str, other: Ship | None = None) -> None:
    larger_by = SCALE_DICE[ship.sheet.scale] - SCALE_DICE[(other or ship).sheet.scale]
    if dice + max(0, -larger_by) > 0:
        fight.hits.append(Hit(key=key, target=ship.id, source=source, code=DieCode(dice), larger_by=larger_by))


def _attempt(fight: Fight, ship: Ship, maneuver: Maneuver, succeeded: bool) -> str:
    if not (maneuver.attempt and succeeded):
        return {None: "", "ram": "the ram misses", "tail": "no tail", "shake": "still tailed"}[maneuver.attempt]
    target = fight.ships[maneuver.course.target or ""]
    if maneuver.attempt == "ram":
        dice = COLLISION_DICE[ship.speed]
        collide(fight, target, dice, f"{ship.name}'s ram", f"rammed/{ship.id}", ship)
        collide(fight, ship, dice - 3, "its own ram", f"ramming/{ship.id}", target)
        return "RAMS"
    arcs = {key: each for key, each in target.arcs.items() if key != ship.id}
    fight.put(replace(target, arcs=arcs, tailing=None if maneuver.attempt == "shake" else target.tailing))
    if maneuver.attempt == "tail":
        fight.put(replace(ship, tailing=target.id))
    return "ON ITS TAIL" if maneuver.attempt == "tail" else "SHAKES IT OFF"
