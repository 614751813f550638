"""Asteroid fields and the like, met after the speed segment."""

from starcombat_tui.engine.rolls import Term
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.pools import flying_parts
from starcombat_tui.rules.first_edition.reactions import best_at
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import Hazard, Hit


def run(fight: Fight) -> None:
    for ship in fight.active:
        for hazard in fight.state.hazards:
            # One at a time, since each reaction costs the next a die.
            if (hazard.ships is None or ship.id in hazard.ships) and not _brave(fight, fight.ships[ship.id], hazard):
                break


def _brave(fight: Fight, ship: Ship, hazard: Hazard) -> bool:
    about = f"{ship.id}/{hazard.name}"
    if fight.made("hazard", about) or about in fight.hits:
        return True
    if person := best_at(ship, hazard.skill):
        piloting = hazard.skill == "piloting"
        parts = flying_parts(ship, person) if piloting else ship.skill_parts(person, hazard.skill, 1)
        against = (Term(hazard.name, hazard.difficulty),)
        roll = fight.roll(fight.dice("hazard", ship, hazard.name, parts, by=person.name, about=about, against=against))
        if roll is None:
            return False
        fight.spend_reaction(ship.id, person.name)
        if roll.succeeded:
            return True
    fight.hits[about] = Hit(key=about, target=ship.id, source=hazard.name, code=hazard.damage)
    fight.log(f"{ship.name} is struck: {hazard.name}{'' if person else ', with nobody able to roll'}.", "event")
    return True
