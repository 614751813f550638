"""The parts of an account that both editions with no map word alike."""

from collections.abc import Callable, Hashable
from typing import Any

from starcombat_tui.engine.account import Lane, PersonAccount
from starcombat_tui.rules.d6.account import person_facts
from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.standing.fight import StandingFight, T
from starcombat_tui.rules.d6.standing.ship import AnyShip

BANDS = ("short", "medium", "long", "out")


def person_account(ship: AnyShip, person: StandingCrew, trouble: str = "") -> PersonAccount:
    tags = (tag.label for tag in ship.tags if tag.crew == person.name)
    return PersonAccount(
        person.name,
        person_facts(person, acting=ship.active, trouble=trouble),
        ship.sheet.crew_by_name[person.name].skill_list,
        ", ".join(filter(None, [person.condition, *tags])),
    )


def lanes(
    fight: StandingFight[Any, T], band: Callable[[T, T], str], place: Callable[[T, T], str] | None = None
) -> tuple[Lane, ...]:
    vantages: dict[Hashable, list[T]] = {}
    for ship in fight.roster:
        if ship.player and ship.present:
            vantages.setdefault(ship.vantage, []).append(ship)
    found = []
    for ships in vantages.values():
        others = {
            each.id: band(ships[0], each) for each in fight.roster if each.present and fight.opposed(ships[0], each)
        }
        bands = tuple((name, tuple(other for other, at in others.items() if at == name)) for name in BANDS)
        places = tuple((other, place(ships[0], fight.ships[other])) for other in others) if place else ()
        found.append(Lane(tuple(ship.id for ship in ships), bands, places))
    return tuple(found)
