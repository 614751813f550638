"""Pasted characters, aboard the ships of a fight that is being set up."""

from functools import partial

from starcombat_tui.campaign import keeping, upkeep
from starcombat_tui.campaign.line_up import PartyLineUp
from starcombat_tui.campaign.newcomers import namesake, with_newcomer
from starcombat_tui.campaign.party import Party, PartyShip, changed
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.session.line_up import ScenarioEntry
from starcombat_tui.ui.sheets.boarding import Berth
from starcombat_tui.words import folded

_NAMING_CREW = {"wounds", "absent", "force_points", "character_points", "orders"}


def berths(line_up: PartyLineUp, picked: ScenarioEntry | None) -> list[Berth]:
    found = []
    for entry in sorted(line_up.ships, key=lambda each: each is not picked):
        if "party" in entry:
            found += [
                Berth(ship.name, partial(_party_crew, line_up, ship), partial(_join_party, line_up, ship))
                for ship in line_up.members_of(entry)
            ]
        else:
            name = f"each of {entry['name']} ×{entry['count']}" if "count" in entry else entry["name"]
            found.append(Berth(name, partial(_own_crew, line_up, entry), partial(_join_entry, line_up, entry)))
    return found


def _own_crew(line_up: PartyLineUp, entry: ScenarioEntry) -> dict[str, tuple[str, ...]]:
    return {each.name: each.stations for each in line_up.ship_of(entry).sheet.crew}


def _party_crew(line_up: PartyLineUp, ship: PartyShip) -> dict[str, tuple[str, ...]]:
    return {each.name: each.stations for each in line_up.party.crew_of(ship)}


def _join_entry(line_up: PartyLineUp, entry: ScenarioEntry, person: CrewMember, relieved: str | None) -> str:
    """One of the ship's stock crew leaves, unless the entry may name them. Anyone else stays aboard."""
    stock = {each.name for each in line_up.sheet_of(entry).crew}
    leaves = relieved in stock and not entry.keys() & _NAMING_CREW
    crew = [
        each.model_copy(update={"stations": ()}) if each.name == relieved else each
        for each in line_up.ship_of(entry).sheet.crew
        if not (each.name == relieved and (leaves or folded(each.name) == folded(person.name)))
    ]
    stations = _own_crew(line_up, entry).get(relieved or "", ())
    newcomer = person.model_copy(update={"stations": stations})
    if "count" not in entry and (known := namesake(line_up.party, person)):
        keeping.change(line_up.campaign, f"New figures for {known.name}.", lambda party: with_newcomer(party, person))
        line_up.refresh()
        newcomer = line_up.party.present(known).as_crew(stations=stations)
    written = [each.model_dump(mode="json", exclude_defaults=True) for each in (*crew, newcomer)]
    entry["crew"] = line_up.tidied(entry | {"crew": written})["crew"]
    return f"{person.name} is aboard {entry['name']}" + f", in place of {relieved}" * leaves + "."


def _join_party(line_up: PartyLineUp, ship: PartyShip, person: CrewMember, relieved: str | None) -> str:
    def join(party: Party) -> Party:
        party = with_newcomer(party, person, villain=ship.villain)
        old = next((each for each in party.crew_of(party.present(ship)) if each.name == relieved), None)
        party = party.with_(changed(old, stations=())) if old else party
        newcomer = namesake(party, person)
        assert newcomer
        return upkeep.with_character(party, changed(newcomer, ship=ship.id, stations=old.stations if old else ()))

    keeping.change(line_up.campaign, label := f"{person.name} is aboard {ship.name}, in the party.", join)
    line_up.refresh()
    return label
