"""Character Points, which many tables add to the first edition: each buys a die for a roll that has been seen."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.first_edition.fight import Fight

MOST, MOST_ON_EVASION = 2, 5
_SKILL_ROLLS = ("piloting", "evasion", "shields", "gunnery", "astrogation", "repair", "hazard", "check")


def why_no_point(fight: Fight, roll: Roll) -> str | None:
    if not fight.state.character_points:
        return "This fight is played without Character Points. The command points on allows them."
    ship = fight.ships[roll.ship]
    if roll.kind not in _SKILL_ROLLS or roll.crew not in ship.aboard or not roll.crew:
        return "A Character Point is for a skill roll of someone who is aboard."
    if (person := ship.person(roll.crew)).force:
        return f"{person.name} has spent a Force point this round."
    if roll.points >= (most := _most(roll)):
        return f"That roll can take only {most} Character Points."
    return f"{person.name} has no Character Point left." if person.character_points == 0 else None


def reach(fight: Fight, roll: Roll) -> int:
    """The most that points could add to it."""
    if why_no_point(fight, roll) or not roll.crew:
        return 0
    left = fight.ships[roll.ship].person(roll.crew).character_points
    return 6 * min(_most(roll) - roll.points, _most(roll) if left is None else left)


def _most(roll: Roll) -> int:
    return MOST_ON_EVASION if roll.kind == "evasion" else MOST


def collect(fight: Fight) -> None:
    while fight.owed:
        ship = fight.ships[(roll := fight.owed.pop()).ship]
        person = ship.person(roll.crew or "")
        left = person.character_points and max(0, person.character_points - roll.points)
        fight.put(ship.with_person(replace(person, character_points=left, spent_points=True)))
