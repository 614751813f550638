"""Characters from stat blocks, into the party."""

from typing import Any

from starcombat_tui.campaign.party import Character, Party, changed, free_id
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.words import folded


def namesake(party: Party, person: CrewMember) -> Character | None:
    return next((each for each in party.characters if folded(each.name) == folded(person.name)), None)


def with_newcomer(party: Party, person: CrewMember, notes: str = "", *, villain: bool = False) -> Party:
    """A namesake takes whatever figures the block gives, and keeps the rest: their ship, wounds and notes."""
    given = (name for name in CrewMember.model_fields if name not in ("name", "stations"))
    figures: dict[str, Any] = {name: value for name in given if (value := getattr(person, name)) is not None}
    if known := namesake(party, person):
        figures["skills"] = (known.skills or {}) | figures.get("skills", {}) or None
        return party.with_(changed(known, **figures, notes=known.notes or notes))
    key = free_id(person.name, party.characters, "character")
    return party.with_(Character(id=key, name=person.name, villain=villain, notes=notes, **figures))
