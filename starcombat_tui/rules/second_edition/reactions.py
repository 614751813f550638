"""Dodges and shields: who reacts, when, and at what cost."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6.scale import scale_parts
from starcombat_tui.rules.roster.quarters import Quarter
from starcombat_tui.rules.roster.reactions import Reaction, react
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.shields import Setting, setting_words, shield_difficulty
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.words import counted, listed


def dodger(ship: Ship) -> Crew | None:
    pilot = ship.pilot
    if not (pilot and ship.active) or ship.stuck:
        return None
    if "full dodge" in pilot.tasks:
        return pilot if ship.dice_left(pilot, "piloting") >= 1 else None
    return pilot if _can_react(ship, pilot, "piloting") else None


def _cost(ship: Ship, person: Crew) -> int:
    """In further actions."""
    return int("full dodge" not in person.tasks and not (ship.orders.react == "instead" and person.actions_to_come))


def _can_react(ship: Ship, person: Crew, skill: str) -> bool:
    return not ship.barred(person) and ship.dice_left(person, skill, _cost(ship, person)) >= 1


def would_lose(ship: Ship, person: Crew) -> str | None:
    """The skill of a declared action still to come that a reaction would cut below 1D."""
    skills = person.skills_to_come if _cost(ship, person) else ()
    return next((skill for skill in skills if ship.dice_left(person, skill) == 1), None)


def dodge_roll(fight: Fight, ship: Ship, pilot: Crew) -> Roll:
    what = "full dodge" if "full dodge" in pilot.tasks else "dodge"
    return fight.dice("evasion", ship, what, ship.flying_parts(pilot, _cost(ship, pilot)), by=pilot.name)


def scale_dodge_roll(fight: Fight, ship: Ship, dice: int) -> Roll:
    return fight.dice(
        "scale", ship, "scale, added to the dodge", scale_parts(dice), about=f"{ship.id}/{dice}", scoring="sum"
    )


def _offered(fight: Fight, roll: Roll, order: Reaction, wise: bool) -> tuple[bool, Roll | None]:
    """Whether it is settled, and the roll if it was made. A refusal is the caller's to remember."""
    made = fight.with_points(react(fight, roll, order, wise, total_overrules=False))
    if fight.declined(roll.key):
        del fight.answers[roll.key]
        return True, None
    return made is not None, made


def dodge(fight: Fight, ship: Ship, replaced: int, scale: int = 0) -> bool:
    """Settle its dodge against something of this difficulty, with so many dice of scale. False while that is open."""
    if ship.sortie.dodge is None and not _dodge(fight, ship, replaced, scale):
        return False
    ship = fight.ships[ship.id]
    if scale and ship.sortie.dodge is not None and scale not in ship.sortie.scale_dodges:
        if (made := fight.roll(scale_dodge_roll(fight, ship, scale))) is None:
            return False
        fight.put(ship.with_sortie(scale_dodges=ship.sortie.scale_dodges | {scale: made.result}))
    return True


def _dodge(fight: Fight, ship: Ship, replaced: int, scale: int) -> bool:
    pilot, passed_at = dodger(ship), ship.sortie.passed_at
    order = "always" if ship.dodges_fully else ship.orders.evade
    if pilot is None or order == "never":
        return True
    roll, to_beat = dodge_roll(fight, ship, pilot), replaced - 7 * scale // 2
    # Someone who has said no is asked again only when a dodge would do more for them.
    if passed_at is not None and to_beat >= passed_at and not (fight.is_called(roll) or roll.key in fight.rolls):
        return True
    wise = fight.modified(roll).pool.mean + 3.5 * scale > replaced and not would_lose(ship, pilot)
    is_settled, made = _offered(fight, roll, order, wise)
    if made:
        if ship.dodges_fully:
            fight.put_person(ship.id, fight.ships[ship.id].person(pilot.name).finished("full dodge"))
        else:
            fight.spend_reaction(ship.id, pilot.name)
        fight.put(fight.ships[ship.id].with_sortie(dodge=made.result))
    elif is_settled and order == "ask":
        fight.put(ship.with_sortie(passed_at=to_beat))
    return is_settled


def shield_operator(ship: Ship) -> Crew | None:
    able = [each for each in ship.crew if "shields" in each.stations and _can_react(ship, each, "shields")]
    return max(able, key=lambda each: ship.dice_left(each, "shields", _cost(ship, each)), default=None)


def shield_roll(fight: Fight, ship: Ship, operator: Crew, setting: Setting, more: int = 0) -> Roll:
    against = (Term(counted(len(setting), "arc"), shield_difficulty(setting)), *fight.hindrances(ship, "shields"))
    what, parts = f"shields {listed(arc for arc, _ in setting)}", ship.skill_parts(operator, "shields", more)
    return fight.dice("shields", ship, what, parts, by=operator.name, against=against)


def take_setting(fight: Fight, ship_id: str, setting: Setting, made: Roll) -> None:
    ship = fight.ships[ship_id].with_sortie(shields_tried=True)
    fight.put(replace(ship, raised=setting) if made.succeeded else ship)
    result = setting_words(ship.shields, setting) if made.succeeded else "stay as they were"
    fight.tell_aboard(ship, f"{ship.name}'s shields: {result}.", "minor")


def angle_shields(fight: Fight, ship: Ship, struck: Quarter) -> bool:
    """Settle an attempt against a shot in this arc, if that is bare. False while it is open."""
    sortie, order, setting = ship.sortie, ship.orders.shields, ship.orders.angle or ((struck, 1),)
    if sortie.shields_tried or order == "never" or not (ship.active and ship.shields) or setting == ship.raised:
        return True
    if struck in dict(ship.raised) or (operator := shield_operator(ship)) is None:
        return True
    roll = shield_roll(fight, ship, operator, setting, _cost(ship, operator))
    if struck in sortie.left_bare and not (fight.is_called(roll) or roll.key in fight.rolls):
        return True
    modified = fight.modified(roll)
    helps = struck in dict(setting) and modified.pool.mean >= (modified.difficulty or 0)
    is_settled, made = _offered(fight, roll, order, helps and not would_lose(ship, operator))
    if made:
        fight.spend_reaction(ship.id, operator.name)
        take_setting(fight, ship.id, setting, made)
    elif is_settled and order == "ask":
        fight.put(ship.with_sortie(left_bare=(*sortie.left_bare, struck)))
    return is_settled
