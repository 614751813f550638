"""Turning a scenario's own copies of the players' ships into links to the party."""

from typing import Any

from starcombat_tui.campaign.campaigns import Campaign
from starcombat_tui.campaign.joining import joined
from starcombat_tui.campaign.keeping import change
from starcombat_tui.campaign.party import Party, PartyShip
from starcombat_tui.library.lookup import look_up
from starcombat_tui.rules.d6.condition import Condition
from starcombat_tui.rules.d6.ruleset import D6Rules
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.session.line_up import ScenarioEntry
from starcombat_tui.words import folded, listed, slug

_THE_PARTYS = {*Condition.model_fields, "ship", "name", "player", "count", "crew", "wounds", "force_points", "absent"}


def _sheet(entry: ScenarioEntry) -> ShipSheet:
    sheet: ShipSheet = (
        look_up(entry["ship"], ShipSheet) if isinstance(entry["ship"], str) else ShipSheet(**entry["ship"])
    )
    return sheet


def name_of(entry: ScenarioEntry) -> str:
    return str(entry.get("name") or _sheet(entry).name)


def can_link(entry: ScenarioEntry) -> bool:
    """A squadron cannot: a party ship is one ship."""
    return bool(entry.get("player")) and "party" not in entry and entry.get("count", 1) == 1


def namesakes(entries: list[ScenarioEntry], party: Party) -> dict[int, PartyShip]:
    """By their place among the entries: the players' ships that have the name of a party ship."""
    taken = {folded(entry.get("party", "")) for entry in entries}
    ships = {folded(ship.name): ship for ship in party.own_ships if folded(ship.id) not in taken}
    names = {number: folded(name_of(entry)) for number, entry in enumerate(entries) if ships and can_link(entry)}
    return {number: ships.pop(name) for number, name in names.items() if name in ships}


def linked(entry: ScenarioEntry, ship: PartyShip) -> ScenarioEntry:
    """It keeps the id that the scenario's orders know it by."""
    written = entry.get("party") or entry.get("name") or entry["ship"]
    key = entry.get("id") or slug(written if isinstance(written, str) else name_of(entry), "ship")
    kept = {name: value for name, value in entry.items() if name not in (*_THE_PARTYS, "id", "party")}
    if kept.get("notes") == ship.notes:
        del kept["notes"]
    return {"party": ship.id, **({"id": key} if key != ship.id else {}), **kept}


def join_party(campaign: Campaign, rules: D6Rules[Any], entries: list[ScenarioEntry]) -> list[PartyShip]:
    """Add these ships and their crews, as one change."""
    ships = [rules.model_of(rules.entry_form.model_validate(entry), _sheet(entry)) for entry in entries]
    added: list[PartyShip] = []

    def add(party: Party) -> Party:
        for entry, ship in zip(entries, ships, strict=True):
            party, member = joined(party, ship, entry.get("id"))
            added.append(member)
        return party

    if ships:
        change(campaign, f"{listed(ship.name for ship in ships)} joined the party.", add)
    return added


def as_saved(entry: ScenarioEntry) -> ScenarioEntry:
    """A form fills `ship` in for a party ship, and a file leaves it out."""
    return {key: value for key, value in entry.items() if key != "ship" or "party" not in entry}
