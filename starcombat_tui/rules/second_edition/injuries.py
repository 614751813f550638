"""People aboard: Strength against an injury, and the roll of the mortally wounded."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part, Roll, Term
from starcombat_tui.rules.d6.margins import MarginTable
from starcombat_tui.rules.second_edition.crew import INJURIES, KILLED, MORTAL, Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import Injury

MARGINS = MarginTable((0, 4, 9, 13, 16))
INJURY_DICE = {"light": 1, "heavy": 3, "severe": 6, "destroyed": 12}


def injury_rolls(fight: Fight, injury: Injury) -> tuple[Roll, Roll]:
    """Neither wounds nor actions take anything from Strength."""
    ship = fight.ships[injury.ship]
    person = ship.person(injury.crew)
    code = ship.skill(person, "strength")
    strength = (Part.of("Strength", code), *[Part.of("Force point", code)] * person.force)
    return (
        fight.dice("injury", ship, f"injury to {person.name}", (Part("injury", injury.dice),), about=injury.key),
        fight.dice("strength", ship, "Strength", strength, by=person.name, about=injury.key),
    )


def injure(fight: Fight, ship_id: str, name: str, result: str) -> Crew:
    ship = fight.ships[ship_id]
    person = ship.person(name)
    return fight.put_person(ship_id, person.injured(result, ship.skill(person, "strength").dice)).person(name)


def land(fight: Fight, injury: Injury) -> bool:
    """False while a roll is open."""
    if injury.crew not in fight.ships[injury.ship].aboard:
        return True
    blow, strength = map(fight.roll, injury_rolls(fight, injury))
    if not (blow and strength and (strength := fight.with_points(strength))):
        return False
    step, ship = MARGINS.step(blow.result - strength.result), fight.ships[injury.ship]
    result = "unhurt" if step is None else injure(fight, ship.id, injury.crew, INJURIES[step]).condition
    fight.record(
        f"hurt/{injury.key}", ship, injury.crew, f"({ship.name})", result, ship.id, "grave" if step else "plain"
    )
    fight.tell_aboard(ship, f"{injury.crew} ({ship.name}) is {result}.", "plain" if step is None else "harm")
    return True


def cling_to_life(fight: Fight, ship: Ship) -> None:
    """They roll only once 2D can fall short."""
    for person in ship.crew:
        if person.wounds == MORTAL and person.dying >= 2:
            rounds = (Term("rounds mortally wounded", person.dying + 1),)
            about, dice = f"{ship.id}/{person.name}", (Part("chance", 2),)
            roll = fight.dice(
                "mortal", ship, "to stay alive", dice, by=person.name, about=about, against=rounds, scoring="sum"
            )
            if (made := fight.roll(roll)) and not made.succeeded:
                fight.put_person(ship.id, replace(person, wounds=KILLED))
                fight.tell_aboard(ship, f"{person.name} ({ship.name}) dies.", "harm")
