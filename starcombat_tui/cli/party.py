"""`starcombat party`: the party as it now stands."""

from argparse import Namespace
from typing import Any

from starcombat_tui.campaign.campaigns import find_campaign
from starcombat_tui.campaign.keeping import read_party, released_party_remark
from starcombat_tui.campaign.party import Character, Party, PartyShip
from starcombat_tui.cli.output import say, say_json, say_table, warn


def main(options: Namespace) -> None:
    campaign = find_campaign(options.campaign)
    party = read_party(campaign)
    if remark := released_party_remark(campaign):
        warn(remark)
    if options.json:
        ships, people = [_ship_json(party, each) for each in party.ships], map(_character_json, party.characters)
        say_json({"campaign": campaign.name, "ships": ships, "characters": list(people)})
    elif party.members:
        say(campaign.name)
        _show(party)
    else:
        say(f"{campaign.name} has no party yet. Make one in the app: p on the home screen.")


def _ship_json(party: Party, ship: PartyShip) -> dict[str, Any]:
    ammo = {weapon.name: weapon.ammo for weapon in ship.sheet.weapons if weapon.ammo is not None} | (ship.ammo or {})
    known = {"id": ship.id, "name": ship.name} | ship.model_dump(mode="json", exclude={"sheet", "side"})
    return known | {"ammo": ammo, "crew": [each.id for each in party.crew_of(ship)]}


def _character_json(person: Character) -> dict[str, Any]:
    plain = ("id", "name", "player", "ship", "wounds", "force_points", "character_points", "absent", "villain", "notes")
    return {key: getattr(person, key) for key in plain} | {
        "stations": list(person.stations),
        "attributes": {name: str(code) for name, code in person.attributes.items()},
        "skills": {name: str(code) for name, code in person.learned.items()},
    }


def _show(party: Party) -> None:
    ships = [(each.id, each.name, _state(each, each.described(party.rules) or "fresh")) for each in party.ships]
    people = [
        (
            each.id,
            each.name,
            each.player or "",
            ship.name if (ship := party.ship(each.ship)) else "",
            _state(each, each.health or "well", "absent" * each.absent, *each.points),
        )
        for each in party.characters
    ]
    for heads, rows in ((("Id", "Ship", "State"), ships), (("Id", "Character", "Player", "Aboard", "State"), people)):
        if rows:
            say()
            say_table([heads, *rows])


def _state(member: PartyShip | Character, *facts: str) -> str:
    return ", ".join(filter(None, ["villain" * member.villain, *facts]))
