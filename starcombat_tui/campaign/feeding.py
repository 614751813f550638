"""How a fight feeds the party: each member follows the last fight that it was in, and takes what that changes."""

from collections.abc import Iterable, Mapping
from contextlib import closing, suppress
from typing import Any, NamedTuple, TypedDict

from starcombat_tui.campaign.campaigns import is_later, tag_of, whereabouts
from starcombat_tui.campaign.merging import Fields, carried, fields_of, member_of
from starcombat_tui.campaign.party import Character, Member, Party, PartyShip
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.crew import D6Crew
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.fight import AnyD6Fight, D6Fight
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.wounds import FIVE_WOUNDS
from starcombat_tui.session import Session
from starcombat_tui.storage.campaigns import CampaignFile, FightRecord
from starcombat_tui.storage.folders import portable


class Part(TypedDict):
    """A member's part in one fight."""

    ship: str
    """The fight's id of the ship that it is, or that it began on."""
    seat: int | None
    """For a character whose crew has no ids: their place on that ship's sheet."""
    seen: Fields
    agreed: Fields
    before: Fields


class Cast(NamedTuple):
    """Who of the party is in a fight."""

    ships: Mapping[str, str]
    """The fight's id for each party ship."""
    characters: Iterable[str]


def as_party_ship(ship: D6Ship[Any], key: str) -> PartyShip:
    name = ship.real_name or ship.name
    return PartyShip(id=key, name=name, sheet=ship.sheet.crewed_by(()), notes=ship.notes, **ship.condition().keys)


def as_character(ship: D6Ship[Any], member: CrewMember, key: str, aboard: str | None) -> Character:
    person: D6Crew = ship.person(member.name)
    fields = {name: getattr(member, name) for name in CrewMember.model_fields if name != "character"}
    fields |= {name: getattr(person, name) for name in ("stations", "force_points", "character_points")}
    fields["wounds"] = FIVE_WOUNDS.level(person.wound_track.condition(person.wounds))
    return Character(id=key, ship=aboard, **fields)


def find_character(fight: AnyD6Fight, key: str, part: Part) -> tuple[D6Ship[Any], CrewMember] | None:
    if part["seat"] is not None:
        ship = fight.ships[part["ship"]]
        return (ship, ship.sheet.crew[part["seat"]]) if part["seat"] < len(ship.sheet.crew) else None
    aboard = ((ship, member) for ship in fight.ships.values() for member in ship.sheet.crew)
    return next(((ship, member) for ship, member in aboard if member.character == key), None)


def _in_fight(fight: AnyD6Fight, member: Member, parts: Mapping[str, Part]) -> Member | None:
    """A member as the fight now has it."""
    part = parts[member.key]
    if isinstance(member, PartyShip):
        return as_party_ship(fight.ships[part["ship"]], member.id)
    if not (found := find_character(fight, member.id, part)):
        return None
    ships = {each["ship"]: key.removeprefix("ship/") for key, each in parts.items() if key.startswith("ship/")}
    return as_character(*found, member.id, ships.get(found[0].id))


def _carried_fields(member: Member) -> Fields:
    """A change of station lasts only for the fight."""
    return {key: value for key, value in fields_of(member).items() if key != "stations"}


def start_following(
    file: CampaignFile, party: Party, session: Session, record: FightRecord, parts: dict[str, Part]
) -> None:
    """From here on these members take what this fight changes. Their `seen` and `agreed` are filled in."""
    if isinstance(fight := session.play, D6Fight):
        members = party.members
        for key, part in parts.items():
            now = _in_fight(fight, members[key], parts)
            part["seen"], part["agreed"] = _carried_fields(now or members[key]), fields_of(members[key])
    file.keep_cast(record.tag, parts)
    file.follow(parts, record.tag)
    _mark_as_read(file, record, session)


def parts_for(party: Party, cast: Cast) -> dict[str, Part]:
    ships = {f"ship/{key}": ship for key, ship in cast.ships.items()}
    wanted = ships | {f"character/{key}": "" for key in cast.characters}
    return {
        key: Part(ship=ship, seat=None, seen={}, agreed={}, before={})
        for key, ship in wanted.items()
        if key in party.members
    }


def _mark_as_read(file: CampaignFile, record: FightRecord, session: Session) -> None:
    mark, path = session.encounter.mark(), session.encounter.path
    file.keep_fight(record._replace(file=portable(path) if path else record.file, read_row=mark.id, read_at=mark.at))


def read_fight(file: CampaignFile, party: Party, session: Session, record: FightRecord) -> Party:
    fight, following = session.play, file.following()
    parts: dict[str, Part] = file.cast(record.tag)
    for key, member in party.members.items():
        if following.get(key) != record.tag or not isinstance(fight, D6Fight):
            continue
        if now := _in_fight(fight, member, parts):
            fields = fields_of(member)
            carried(fields, parts[key]["agreed"], parts[key]["seen"], _carried_fields(now), parts[key]["before"])
            if isinstance(member, Character) and isinstance(now, Character) and fields.get("ship") != member.ship:
                fields["stations"] = list(now.stations)
            party = party.with_(member_of(fields))
    file.keep_cast(record.tag, parts)
    _mark_as_read(file, record, session)
    return party


def caught_up(file: CampaignFile, party: Party, live: Session | None = None) -> Party:
    """With all that its fights have done. One that is `live` may have steps that its file lacks."""
    for record in file.followed_fights():
        if live and record.tag == tag_of(live.encounter):
            party = read_fight(file, party, live, record)
        elif (found := whereabouts(record)) and is_later(found[1], record):
            # A fight that cannot be read leaves the party as it last was.
            with suppress(Refusal), closing(Session.open(found[0], write=False)) as session:
                party = read_fight(file, party, session, record)
    return party
