"""What happens to the people aboard: Force points, wounds, stations and checks."""

from dataclasses import replace

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.rules.first_edition.crew import INCAPACITATED, SKILL_STATION
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.legality import find_person, find_skill, switch
from starcombat_tui.rules.first_edition.orders import ShotOrder
from starcombat_tui.rules.first_edition.state import Check
from starcombat_tui.words import listed

CONDITIONS = ("stunned", "wounded", "incapacitated", "healed")


@command("force", "SHIP.CREW [on|off]")
def force(fight: Fight, who: str, word: str = "") -> None:
    """Spend a Force point: that person's skills are doubled for the round."""
    for ship, person in find_person(fight, who):
        label = f"{person.name} ({ship.name})"
        spends = switch(word, person.force)
        if spends == person.force:
            raise Refusal(f"{label} has {'already spent a' if spends else 'spent no'} Force point this round.")
        if spends and (person.force_points == 0 or not person.able):
            raise Refusal(f"{label} {'has no Force point left' if person.able else f'is {person.condition}'}.")
        if not spends and (person.reactions or person.done or person.fired):
            raise Refusal(f"{label} has begun to act this round, so the point is spent. Undo takes it back.")
        points = None if person.force_points is None else person.force_points + (-1 if spends else 1)
        fight.put(ship.with_person(replace(person, force=spends, force_points=points)))
        left = "" if points is None else f" ({points} left)"
        fight.tell([ship], f"{label} {'spends a' if spends else 'takes back the'} Force point{left}.", "order")


@command("wound", "SHIP.CREW [stunned|wounded|incapacitated|healed]")
def wound(fight: Fight, who: str, word: str = "wounded") -> None:
    """Wound someone (−1D; a second wound incapacitates), stun them for the round, or heal them."""
    condition = pick(word, CONDITIONS, "a condition")
    for ship, person in find_person(fight, who):
        wounds = {"wounded": person.wounds + 1, "incapacitated": INCAPACITATED, "healed": 0}.get(
            condition, person.wounds
        )
        stunned = condition == "stunned" or (person.stunned and condition != "healed")
        person = replace(person, wounds=min(wounds, INCAPACITATED), stunned=stunned)
        fight.put(ship.with_person(person))
        fight.log(
            f"{person.name} ({ship.name}) is {person.condition or 'healed'}.", "gm", secret=fight.is_secret(ship.id)
        )


@command("station", "SHIP.CREW [STATION…]")
def station(fight: Fight, who: str, *words: str) -> None:
    """Give someone these stations in place of the ones they hold."""
    for ship, person in find_person(fight, who):
        stations = tuple(dict.fromkeys(pick(word, ship.sheet.stations, f"a station of {ship.name}") for word in words))
        shots = [order for order in ship.orders.shots if order.by != person.name or order.weapon in (None, *stations)]
        if all(order.by != person.name for order in shots):
            shots.append(ShotOrder(by=person.name))
        ship = replace(ship, orders=replace(ship.orders, shots=tuple(shots)))
        fight.put(ship.with_person(replace(person, stations=stations)))
        text = f"{person.name} ({ship.name}) is now at {listed(stations) or 'no station'}."
        fight.log(text, "gm", secret=fight.is_secret(ship.id))


@command("check", "SHIP[.CREW] SKILL DIFFICULTY [action]")
def check(fight: Fight, who: str, named: str, number: str, word: str = "") -> None:
    """Call for a skill roll. Sensors are piloting unless the sheet lists them. With `action`, it counts as one."""
    ids, crew, _ = fight.subject(who)
    difficulty = whole_number(number, "The difficulty", 1, 999)
    action = bool(word and pick(word, ["action"], "a way to count it"))
    for ship in fight.these(ids):
        aboard = [ship.person(crew)] if crew else [person for person in ship.crew if person.able]
        skill = find_skill(fight, [ship], named)
        posted = [person for person in aboard if skill in SKILLS and SKILL_STATION.get(skill) in person.stations]
        person = max(posted or aboard, key=lambda each: ship.dice_left(each, skill, action), default=None)
        if person is None or ship.dice_left(person, skill, action) < 1:
            raise Refusal(
                f"{crew or 'Nobody'} aboard {ship.name} has {'less than ' if crew else ''}1D of {skill} left."
            )
        fight.log(f"{person.name} ({ship.name}) is to roll {skill}.", "gm", secret=True)
        called = Check(
            number=fight.next_serial(),
            ship=ship.id,
            crew=person.name,
            skill=skill,
            difficulty=difficulty,
            action=action,
        )
        fight.state = replace(fight.state, checks=(*fight.state.checks, called))


COMMANDS: list[Command[Fight]] = [force, wound, station, check]
