"""An adventure as its file gives it, and the party that it may bring with it."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, PlainValidator

from starcombat_tui.campaign.outline import MOST_SCENES
from starcombat_tui.campaign.party import Character, Party, PartyShip, changed, free_id
from starcombat_tui.campaign.upkeep import with_character
from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import Form, Format, Name, Notes, as_text, several
from starcombat_tui.library.document import Document
from starcombat_tui.library.lookup import look_up
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.d6.condition import Condition
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.roster.scenario import as_written, id_or
from starcombat_tui.words import quoted, slug


class ReadyMadeShip(Condition):
    id: Name | None = None
    name: Name | None = None
    ship: Annotated[str | ShipSheet, id_or(ShipSheet), as_written]
    notes: Notes = ""


class ReadyMadeCharacter(Character):
    @classmethod
    def completed(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return {"id": slug(str(fields.get("name", "")), "character")} | fields


class ReadyMadeParty(Form):
    ships: Annotated[tuple[ReadyMadeShip, ...], several] = ()
    characters: Annotated[tuple[ReadyMadeCharacter, ...], several] = ()


def _as_scene(given: object) -> object:
    """One that is written in place is checked by its own rules, when it is read."""
    return given if isinstance(given, dict) else as_text(given)


def _within_limit(scenes: tuple[object, ...]) -> tuple[object, ...]:
    if len(scenes) > MOST_SCENES:
        raise Refusal(f"This is past the limit of {MOST_SCENES} scenes in an adventure.")
    return scenes


class Adventure(Form):
    format: Format | None = None
    name: Name | None = None
    notes: Notes = ""
    party: ReadyMadeParty | None = None
    scenes: Annotated[
        tuple[Annotated[Any, PlainValidator(_as_scene)], ...], several, AfterValidator(_within_limit)
    ] = ()


def read_adventure(path: Path) -> Adventure:
    return Document(path, "adventure").read(Adventure)


def ready_made_party(path: Path) -> Party:
    document = Document(path, "adventure")
    adventure = document.read(Adventure)
    given, party = adventure.party or ReadyMadeParty(), Party(name=adventure.name or path.stem)
    with document.located():
        for number, entry in enumerate(given.ships):
            with at("party", "ships", number):
                party = party.with_(_ship(party, entry))
        for number, person in enumerate(given.characters):
            with at("party", "characters", number):
                party = with_character(party, _character(party, person))
    return party


def _ship(party: Party, entry: ReadyMadeShip) -> PartyShip:
    with at("ship"):
        sheet: ShipSheet = look_up(entry.ship, ShipSheet) if isinstance(entry.ship, str) else entry.ship
    if party.ship(entry.id):
        raise FieldError(f"The id {quoted(entry.id)} is already taken.", "id")
    name = entry.name or sheet.name
    key = entry.id or free_id(name, party.ships, "ship")
    return PartyShip(id=key, name=name, sheet=sheet.crewed_by(()), notes=entry.notes, **entry.keys)


def _character(party: Party, given: ReadyMadeCharacter) -> Character:
    person = Character(**{name: getattr(given, name) for name in Character.model_fields})
    if party.character(person.id):
        raise FieldError(f"The id {quoted(person.id)} is already taken. Give each their own.", "name")
    if not person.ship:
        return person
    with at("ship"):
        ships = {each.id: each for each in party.ships}
        ship = ships[pick(person.ship, ships, "a ship of this party")]
    with at("stations"):
        stations = [ship.sheet.station_named(word) for word in person.stations]
    return changed(person, ship=ship.id, stations=stations)
