"""What the scenarios of all D6 rule sets have."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, get_args

from pydantic import BeforeValidator, WithJsonSchema

from starcombat_tui.engine.common_state import Roller
from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import NOTHING, Name, as_number, as_text, as_word, between, one_of, several
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.d6.condition import Condition
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.fight import AnyD6Fight, D
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.tactics.forms import TacticsKey
from starcombat_tui.rules.d6.wounds import FIVE_WOUNDS
from starcombat_tui.rules.roster.reactions import Reaction
from starcombat_tui.rules.roster.scenario import EntryForm, as_written, id_or
from starcombat_tui.words import folded

MOST_SHOTS = 200
Shots = Annotated[int, between(0, MOST_SHOTS)]
ReactionWord = Annotated[Reaction, one_of(get_args(Reaction))]
WHOLE_PARTY = "all"


def _as_wounds(given: object) -> int | str:
    return as_word(given, FIVE_WOUNDS.conditions, {}) if as_text(given)[:1].isalpha() else as_number(given, 0, 2)


Wounds = Annotated[int | str, BeforeValidator(_as_wounds), WithJsonSchema({"enum": [0, 1, 2, *FIVE_WOUNDS.conditions]})]


class D6Entry(Condition, EntryForm):
    ship: Annotated[str | ShipSheet, id_or(ShipSheet), as_written]
    party: Name | None = None
    """The id of a party ship. The campaign fills the rest in before the fight starts."""
    wounds: dict[Name, Wounds] | None = None
    force_points: dict[Name, Annotated[int, between(0, 99)]] | None = None
    absent: Annotated[tuple[Name, ...], several] = ()
    """Those aboard whose dice the app rolls."""
    tactics: TacticsKey | None = None
    crew: Annotated[tuple[CrewMember, ...], several] | None = None

    @classmethod
    def completed(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if "party" not in fields:
            return fields
        if fields.get("ship", fields["party"]) != fields["party"]:
            raise FieldError("Give either ship or party, and not both.", "ship")
        for key in (*Condition.model_fields, "count", "wounds", "force_points", "absent", "crew"):
            if key in fields:
                raise FieldError("A party ship comes as the party has it. Change this on the party screen.", key)
        return fields | {"ship": fields["party"]}

    def seated(self, sheet: ShipSheet) -> ShipSheet:
        return sheet if self.crew is None else sheet.crewed_by(self.crew)

    def worn(self, ship: D) -> D:
        """With the ammunition, wounds and Force points that it gives."""
        with at("ammo"):
            ship = ship.loaded(self.ammo or {})
        for key, counts in (("wounds", self.wounds), ("force_points", self.force_points)):
            for name, number in (counts or {}).items():
                with at(key):
                    person = ship.person(pick(name, ship.aboard, f"aboard {ship.name}"))
                level = person.wound_track.level(number) if isinstance(number, str) else number
                ship = ship.with_person(replace(person, **{key: level}))
        return ship


def roll_for_the_absent(fight: AnyD6Fight, entries: Sequence[D6Entry], ids: Sequence[Sequence[str]]) -> None:
    for number, (entry, ships) in enumerate(zip(entries, ids, strict=True)):
        for name in entry.absent:
            with at("ships", number, "absent"):
                crew = pick(name, fight.ships[ships[0]].aboard, "aboard it")
            fight.rollers.append(Roller(ships=tuple(ships), crew=crew, by_hand=False))


def require_no_shots(word: str) -> None:
    """Where orders to fire are one word, it can only be a word for none."""
    if folded(word) not in NOTHING:
        raise Refusal("Write shots like {Lasers: 1}, or {} to hold fire.")
