"""Filling a scenario's `party` and `character` entries in from the party as it now stands."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from starcombat_tui.campaign.feeding import Cast
from starcombat_tui.campaign.party import Party, PartyShip, state_of
from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import Form
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.scenario import WHOLE_PARTY, D6Entry
from starcombat_tui.words import folded, hint, quoted


class Filled(NamedTuple):
    scenario: Form
    cast: Cast
    origins: list[int]
    """For each of its entries, the one that it came from."""

    @contextmanager
    def placed(self) -> Iterator[None]:
        """A fault in an entry is told of the entry that was written."""
        try:
            yield
        except FieldError as fault:
            match fault.place:
                case ("ships", int(number), *rest) if self.origins:
                    fault.place = ("ships", self.origins[number], *rest)
            raise


class Absence(NamedTuple):
    """A party ship that a scene calls for, and that cannot come."""

    entry: int
    key: str
    ship: PartyShip | None
    """Set if it is destroyed, and not gone."""

    @property
    def words(self) -> str:
        if self.ship:
            return f"{self.ship.name} is destroyed."
        return "The party has no ship." if is_whole_party(self.key) else f"The party has no ship {quoted(self.key)}."


def entries_of(scenario: Form) -> list[D6Entry]:
    return [entry for entry in getattr(scenario, "ships", ()) if isinstance(entry, D6Entry)]


def is_whole_party(key: str | None) -> bool:
    return folded(key or "") == WHOLE_PARTY


def calls_on_party(scenario: Form) -> bool:
    return any(entry.party or any(each.character for each in entry.crew or ()) for entry in entries_of(scenario))


def _called_for(entry: D6Entry, entries: list[D6Entry], party: Party) -> list[PartyShip]:
    """`all` leaves out those that have an entry of their own."""
    if not is_whole_party(entry.party):
        return [ship] if (ship := party.ship(entry.party)) else []
    named = {folded(each.party or "") for each in entries}
    return [ship for ship in party.own_ships if folded(ship.id) not in named]


def absences(scenario: Form, party: Party) -> list[Absence]:
    found, entries = [], entries_of(scenario)
    for number, entry in enumerate(entries):
        ships = _called_for(entry, entries, party)
        if entry.party and not ships and not is_whole_party(entry.party):
            found.append(Absence(number, entry.party, None))
        found += [Absence(number, entry.party or "", ship) for ship in ships if ship.destroyed]
    return found


def filled(scenario: Form, party: Party) -> Filled:
    """`all` passes over a ship that is destroyed. One that is named and cannot come is refused."""
    if not calls_on_party(scenario):
        return Filled(scenario, Cast({}, ()), [])
    for absence in absences(scenario, party):
        if not is_whole_party(absence.key):
            others = hint(absence.key, [each.id for each in party.ships]) if party.ships and not absence.ship else ""
            advice = "Start the scene in the app, which offers to go without it or to take another."
            raise FieldError(" ".join(filter(None, [absence.words, others, advice])), "ships", absence.entry, "party")
    written = entries_of(scenario)
    guests = _guests(written, party)
    usual_side = next((entry.side for entry in written if entry.side and (entry.player or _is_own(entry, party))), None)
    ships: dict[str, str] = {}
    entries, origins = [], []
    for number, entry in enumerate(written):
        with at("ships", number):
            new = [_with_guests(entry, party)] if not entry.party else []
            for ship in _called_for(entry, written, party) if entry.party else ():
                if ship.id in ships:
                    raise FieldError(f"{ship.name} is in this scene twice.", "party")
                if not ship.destroyed:
                    new.append(_from_party(entry, party, ship, guests, usual_side))
                    ships[ship.id] = new[-1].id or ship.id
        entries += new
        origins += [number] * len(new)
    for number, entry in enumerate(written):
        if is_whole_party(entry.party) and not any(ship.id in ships for ship in party.own_ships):
            message = "The party has no ship that can fly. Add or rebuild one on the party screen."
            raise FieldError(message, "ships", number, "party")
    crews = [each.id for each in party.characters if each.ship in ships]
    return Filled(scenario.model_copy(update={"ships": tuple(entries)}), Cast(ships, {*crews, *guests}), origins)


def _is_own(entry: D6Entry, party: Party) -> bool:
    ship = party.ship(entry.party)
    return is_whole_party(entry.party) or bool(ship and not ship.villain)


def _guests(entries: list[D6Entry], party: Party) -> list[str]:
    """The characters that crews name one by one."""
    guests: list[str] = []
    for number, entry in enumerate(entries):
        for seat, member in enumerate(entry.crew or ()):
            if member.character:
                with at("ships", number, "crew", seat, "character"):
                    if not (person := party.character(member.character)):
                        known = hint(member.character, [each.id for each in party.characters]) * bool(party.characters)
                        raise Refusal(f"The campaign has no character {quoted(member.character)}. {known}".strip())
                    if person.id in guests or (entry.count or 1) > 1:
                        raise Refusal(f"{person.name} can be aboard only one ship.")
                guests.append(person.id)
    return guests


def _with_guests(entry: D6Entry, party: Party) -> D6Entry:
    people = [(member, party.character(member.character)) for member in entry.crew or ()]
    if not any(person for _, person in people):
        return entry
    crew = tuple(person.as_crew(stations=member.stations) if person else member for member, person in people)
    state = state_of({person.name: person for _, person in people if person})
    own = {"wounds": state["wounds"] | (entry.wounds or {}), "absent": (*entry.absent, *state["absent"])}
    return entry.model_copy(update={"crew": crew, **own})


def _from_party(entry: D6Entry, party: Party, ship: PartyShip, guests: list[str], usual_side: str | None) -> D6Entry:
    if is_whole_party(entry.party) and entry.id:
        raise FieldError("Each ship of the party keeps its own id.", "id")
    fields: dict[str, Any] = party.entry_of(ship, guests)
    own = type(entry).model_validate(fields | {"ship": ship.id})
    given = entry.model_fields_set - {"party", "ship"} - ({"name"} if is_whole_party(entry.party) else set())
    usual = {"ship": fields["ship"], "player": not ship.villain, "side": None if ship.villain else usual_side}
    return own.model_copy(update=usual | {name: getattr(entry, name) for name in given})
