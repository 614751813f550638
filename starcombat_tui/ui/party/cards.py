"""The party's ships and characters, in a line and on a card."""

from collections.abc import Iterable

from starcombat_tui.campaign.party import Character, Member, Party, PartyShip
from starcombat_tui.ui.kit.lines import Line, columns, joined, squeezed, text, width_of, wrap
from starcombat_tui.ui.sheets.card import person_card, sheet_card
from starcombat_tui.words import listed


def ship_state(ship: PartyShip, rules: str) -> Line:
    role = "bad" if ship.stoppage(rules) or ship.damage in ("severe", "dead", "destroyed") else "warn"
    return text(words, role) if (words := ship.described(rules)) else text("fresh", "good")


def _person_state(person: Character) -> Line:
    marks = [(person.health, "bad" if person.wounds > 1 else "warn"), ("absent" * person.absent, "gm")]
    points = ((person.force_points, "FP"), (person.character_points, "CP"))
    marks.append((" ".join(f"{number} {noun}" for number, noun in points if number is not None), "dim"))
    return joined((text(*mark) for mark in marks if mark[0]), " ")


def row(member: Member, rules: str, width: int) -> Line:
    role = "foe" if member.villain else "player"
    if isinstance(member, PartyShip):
        return columns([text(squeezed(member.name, 20), f"{role} bold"), ship_state(member, rules)], [20, width - 22])
    name = text("  " * bool(member.ship) + squeezed(member.name, 18), "" if member.ship else role)
    return columns([name, _person_state(member)], [20, width - 22])


def vacancies(party: Party, ship: PartyShip) -> list[str]:
    crew = party.crew_of(ship)
    return [station for station in ship.sheet.stations if not any(station in each.stations for each in crew)]


def _heading(member: Member, width: int) -> list[Line]:
    name: Line = [(f" {member.name}", "key")]
    rest: Line = [(f" {member.id}", "dim"), ("  villain" * member.villain, "foe")]
    return [[*name, (" ", "dim"), *rest]] if width_of(name + rest) < width else [name, rest]


def ship_card(party: Party, ship: PartyShip, width: int) -> list[Line]:
    ((state, role),) = ship_state(ship, party.rules)
    lines = _heading(ship, width) + wrap(f"{state[0].upper()}{state[1:]}.", width, role)
    for person in party.crew_of(ship):
        hurt = f" ({person.health})" if person.wounds else ""
        lines += wrap(f"{person.name}{hurt}: {', '.join(person.stations) or 'no station'}", width, hang=2)
    if not party.crew_of(ship):
        lines += wrap("Nobody is aboard.", width, "warn")
    elif vacant := vacancies(party, ship):
        lines += wrap(f"Nobody is at {listed(vacant, 'or')}.", width, "warn")
    lines += wrap(ship.notes, width, "dim") if ship.notes else []
    return [*lines, [], *sheet_card(ship.sheet.model_copy(update={"notes": ""}), width)]


def character_card(party: Party, person: Character, width: int) -> list[Line]:
    ship = party.ship(person.ship)
    lines = _heading(person, width) + (wrap(f"Played by {person.player}.", width) if person.player else [])
    where = f"{ship.name}: {', '.join(person.stations) or 'no station'}." if ship else "On no ship."
    lines += wrap(where, width, hang=2)
    lines += wrap(f"{person.health.capitalize()}.", width, "warn") if person.wounds else []
    lines += wrap("Absent: the app rolls for them.", width, "gm") if person.absent else []
    lines += person_card(person, width)
    return lines + ([[], *wrap(person.notes, width, "dim")] if person.notes else [])


def card(party: Party, member: Member, width: int) -> list[Line]:
    return ship_card(party, member, width) if isinstance(member, PartyShip) else character_card(party, member, width)


def namesake_words(ships: Iterable[PartyShip], rules: str) -> list[str]:
    found = list(ships)
    return [
        f"This scenario has its own copy of {listed(ship.name for ship in found)}, as it was when it was written.",
        "The party has " + "; ".join(f"{ship.name} ({ship.described(rules) or 'fresh'})" for ship in found) + ".",
        "Linked, a ship comes with its damage and its crew as they are now, and the party takes away what happens.",
    ]
