"""The party: its ships and its characters, as they now stand."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated, Any, Self, TypeVar

from starcombat_tui.engine.forms import Flag, Form, Name, Notes, between, several
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import DEFAULT_RULES
from starcombat_tui.rules.d6.condition import Condition
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.losses import SYSTEMS
from starcombat_tui.rules.d6.scenario import WHOLE_PARTY
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.wounds import FIVE_WOUNDS
from starcombat_tui.rules.roster.enlisting import numbered
from starcombat_tui.words import counted, folded, slug


class Character(CrewMember):
    id: Name
    player: Name | None = None
    ship: Name | None = None
    wounds: Annotated[int, between(0, len(FIVE_WOUNDS.conditions))] = 0
    absent: Flag = False
    """The app rolls for them."""
    villain: Flag = False
    notes: Notes = ""

    @property
    def key(self) -> str:
        return f"character/{self.id}"

    @property
    def health(self) -> str:
        return FIVE_WOUNDS.condition(self.wounds)

    def as_crew(self, **changes: Any) -> CrewMember:
        fields: dict[str, Any] = {name: getattr(self, name) for name in CrewMember.model_fields}
        fields |= {"character": self.id, **changes}
        return CrewMember.model_construct(**fields)


class PartyShip(Condition):
    id: Name
    name: Name
    sheet: ShipSheet
    """With nobody aboard: each character names their ship."""
    side: Name | None = None
    """The one that it is offered on in a new fight."""
    villain: Flag = False
    notes: Notes = ""

    @property
    def key(self) -> str:
        return f"ship/{self.id}"

    @property
    def destroyed(self) -> bool:
        return self.damage == "destroyed"


Member = PartyShip | Character
M = TypeVar("M", PartyShip, Character)


def changed(member: M, **changes: Any) -> M:
    """Checked, as a copy would not be."""
    return member.model_validate({name: getattr(member, name) for name in type(member).model_fields} | changes)


def free_id(name: str, members: Iterable[Member], fallback: str) -> str:
    taken = {WHOLE_PARTY, *(folded(each.id) for each in members)}
    stem = slug(name, fallback)
    return next(key for n in range(1, len(taken) + 2) if folded(key := f"{stem}-{n}" if n > 1 else stem) not in taken)


class Party(Form):
    name: Name | None = None
    """The campaign's."""
    rules: Name = DEFAULT_RULES
    """Those of its last fight, under which it rolls repairs."""
    ships: Annotated[tuple[PartyShip, ...], several] = ()
    characters: Annotated[tuple[Character, ...], several] = ()

    @property
    def members(self) -> dict[str, Member]:
        everyone: tuple[Member, ...] = (*self.ships, *self.characters)
        return {each.key: each for each in everyone}

    @property
    def own_ships(self) -> list[PartyShip]:
        return [ship for ship in self.ships if not ship.villain]

    def ship(self, key: str | None) -> PartyShip | None:
        return next((ship for ship in self.ships if folded(ship.id) == folded(key or "")), None)

    def character(self, key: str | None) -> Character | None:
        return next((each for each in self.characters if folded(each.id) == folded(key or "")), None)

    def present(self, member: M) -> M:
        """As it now is. Another app may have changed it since it was shown."""
        found = self.members.get(member.key)
        if not isinstance(found, type(member)):
            raise Refusal(f"{member.name} is no longer in the party.")
        return found

    def crew_of(self, ship: PartyShip) -> list[Character]:
        return [each for each in self.characters if each.ship == ship.id]

    def with_members(self, members: Iterable[Member]) -> Self:
        """These and no others. Whoever has lost their ship or their station is left without it."""
        everyone = list(members)
        ships = tuple(each for each in everyone if isinstance(each, PartyShip))
        sheets: dict[str | None, ShipSheet] = {ship.id: ship.sheet for ship in ships}
        characters = tuple(
            each.model_copy(
                update={
                    "ship": each.ship if each.ship in sheets else None,
                    "stations": _kept(each.stations, sheets[each.ship]) if each.ship in sheets else (),
                }
            )
            for each in everyone
            if isinstance(each, Character)
        )
        return self.model_copy(update={"ships": ships, "characters": characters})

    def with_(self, *members: Member) -> Self:
        """Each takes the place of the one with its id, or else is added."""
        return self.with_members((self.members | {each.key: each for each in members}).values())

    def without(self, member: Member) -> Self:
        return self.with_members(each for key, each in self.members.items() if key != member.key)

    def entry_of(self, ship: PartyShip, elsewhere: Iterable[str] = ()) -> dict[str, Any]:
        """A ship and its crew in a scenario's own keys, less those characters who are `elsewhere` in the scene."""
        away = set(elsewhere)
        crew: dict[str, Character] = {}
        for person in self.crew_of(ship):
            if person.id not in away:
                # Only an undo, or a renaming in a fight, can have left two of one name aboard.
                is_taken = folded(person.name) in map(folded, crew)
                crew[numbered(person.name, str(len(crew) + 1)) if is_taken else person.name] = person
        sheet = ship.sheet.crewed_by(tuple(person.as_crew(name=name) for name, person in crew.items()))
        return {
            "id": ship.id,
            "name": ship.name,
            "notes": ship.notes,
            "ship": sheet,
            **_fitting(ship),
            **state_of(crew),
        }

    @property
    def summary(self) -> str:
        """For the home screen. Empty if it has nobody."""
        people = [each for each in self.characters if not each.villain]
        facts = [f"{ship.name} ({harm})" if (harm := ship.harm(self.rules)) else ship.name for ship in self.own_ships]
        hurt = [f"{each.name} {each.health}" for each in people if each.wounds]
        return ", ".join([*facts, *(hurt or [counted(len(people), "character")])]) if self.members else ""


def _kept(stations: Iterable[str], sheet: ShipSheet) -> tuple[str, ...]:
    kept = []
    for station in stations:
        with suppress(Refusal):
            kept.append(sheet.station_named(station))
    return tuple(kept)


def state_of(crew: dict[str, Character]) -> dict[str, Any]:
    return {
        "wounds": {name: person.health for name, person in crew.items() if person.wounds},
        "absent": [name for name, person in crew.items() if person.absent],
    }


def _fitting(ship: PartyShip) -> dict[str, Any]:
    """Its condition, less whatever names a weapon that it no longer has."""
    weapons = ship.sheet.armament
    return ship.keys | {
        "knocked_out": [name for name in ship.knocked_out if name in weapons or name in SYSTEMS],
        "faults": [fault for fault in ship.faults if not fault.weapon or fault.weapon in weapons],
        "ammo": {name: left for name, left in (ship.ammo or {}).items() if name in weapons},
    }
