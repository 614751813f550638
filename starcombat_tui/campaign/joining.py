"""A ship joins the party, and its crew become characters."""

from typing import Any

from starcombat_tui.campaign.feeding import as_character, as_party_ship
from starcombat_tui.campaign.party import Party, PartyShip, changed, free_id
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.ruleset import D6Rules
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.registry import rule_set
from starcombat_tui.rules.roster.enlisting import numbered
from starcombat_tui.words import folded


def d6_rules(name: str) -> D6Rules[Any]:
    rules = rule_set(name)
    if not isinstance(rules, D6Rules):
        raise Refusal(f"A party plays a D6 game, and {name} is not one.")
    return rules


def free_name(party: Party, name: str) -> str:
    taken = {folded(ship.name) for ship in party.ships}
    names = (name, *(numbered(name, str(number + 2)) for number in range(len(taken))))
    return next(each for each in names if folded(each) not in taken)


def joined(party: Party, ship: D6Ship[Any], wanted_id: str | None = None) -> tuple[Party, PartyShip]:
    """Someone aboard who is already a character moves to it."""
    name = free_name(party, ship.name)
    key = free_id(wanted_id or name, party.ships, "ship")
    added = changed(as_party_ship(ship, key), name=name, side=ship.side, notes=ship.notes)
    party = party.with_(added)
    for member in ship.sheet.crew:
        if known := party.character(member.character):
            party = party.with_(changed(known, ship=key, stations=member.stations))
        else:
            party = party.with_(as_character(ship, member, free_id(member.name, party.characters, "character"), key))
    return party, added


def ship_in_play(party: Party, ship: PartyShip) -> D6Ship[Any]:
    """As it would start a fight under the party's rules."""
    rules, entry = d6_rules(party.rules), party.entry_of(ship)
    return rules.model_of(rules.entry_form.model_validate(entry | {"ship": ship.id}), entry["ship"])
