"""Taking in a `party.yaml` of format 1, in which each ship had its crew and the whole path of its last fight."""

from contextlib import closing, suppress
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any

from pydantic import create_model

from starcombat_tui.campaign.campaigns import tag_of
from starcombat_tui.campaign.feeding import Part, start_following
from starcombat_tui.campaign.joining import d6_rules, joined
from starcombat_tui.campaign.party import Party, PartyShip
from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.forms import Form, Format, Name, between, several
from starcombat_tui.library.document import Document
from starcombat_tui.library.lookup import look_up
from starcombat_tui.library.text import read_bytes
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import DEFAULT_RULES
from starcombat_tui.rules.d6.fight import D6Fight
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.session import Session
from starcombat_tui.storage.campaigns import CampaignFile, FightRecord
from starcombat_tui.storage.folders import encounters_folder, party_file
from starcombat_tui.words import digest_of


class LastFight(Form):
    file: str
    seed: Annotated[int, between(0, 10**15)]
    ship: Name
    read_at: Annotated[int, between(0, 10**15)] = 0


def released_digest() -> str:
    return digest_of(read_bytes(party_file()).hex())


def with_released_party(file: CampaignFile, party: Party) -> Party:
    """The old file is left as it is."""
    rules = d6_rules(DEFAULT_RULES)
    member = create_model("Member", __base__=rules.entry_form, name=(Name, ...), last_fight=(LastFight | None, None))
    ships: Any = Annotated[tuple[member, ...], several]  # type: ignore[valid-type]
    form = create_model("ReleasedParty", __base__=Form, format=(Format | None, None), ships=(ships, ()))
    document = Document(party_file(), "party")
    old: Any = document.read(form)
    fights: dict[str, tuple[Session, dict[str, Part]]] = {}
    for number, entry in enumerate(old.ships):
        with document.located(), at("ships", number):
            sheet = look_up(entry.ship, ShipSheet) if isinstance(entry.ship, str) else entry.ship
            ship = rules.model_of(entry, sheet)
        last = entry.last_fight
        found = _last_fight(last) if last else None
        if found and found[0].encounter.mark().id != last.read_at:
            ship = found[1]
        party, added = joined(party, ship)
        if found:
            parts = fights.setdefault(tag_of(found[0].encounter), (found[0], {}))[1]
            parts |= _parts(party, added, found[1])
    for tag, (session, parts) in fights.items():
        start_following(file, party, session, FightRecord(tag, ""), parts)
    file.put("released", released_digest())
    return party


def _last_fight(last: LastFight) -> tuple[Session, D6Ship[Any]] | None:
    # The data folder may have been moved or copied since, and from another system.
    written = PureWindowsPath(last.file)
    here = [encounters_folder() / written.name] * (written.parent.name == encounters_folder().name)
    for path in [*here, Path(last.file)]:
        with suppress(Refusal):
            with closing(Session.open(path, write=False)) as session:
                fight = session.play
            if isinstance(fight, D6Fight) and fight.seed == last.seed and last.ship in fight.ships:
                return session, fight.ships[last.ship]
    return None


def _parts(party: Party, added: PartyShip, ship: D6Ship[Any]) -> dict[str, Part]:
    seats = {member.name: seat for seat, member in enumerate(ship.sheet.crew)}
    crew = {each.key: seats[each.name] for each in party.crew_of(added) if each.name in seats}
    return {
        key: Part(ship=ship.id, seat=seat, seen={}, agreed={}, before={})
        for key, seat in {added.key: None, **crew}.items()
    }
