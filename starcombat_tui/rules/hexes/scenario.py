"""The part of a scenario that puts ships on a map."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, ClassVar, get_args

from pydantic import BeforeValidator

from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.forms import Form, Name, as_text, one_of
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.chart import NUMERAL
from starcombat_tui.rules.hexes.fight import AnyHexFight, Stance
from starcombat_tui.rules.hexes.geometry import FACINGS, read_facing, read_hex
from starcombat_tui.rules.roster.scenario import EntryForm


class CourseOrders(Form):
    move: Annotated[Stance, one_of(get_args(Stance))] = "close"
    target: Name | None = None


class PlacedForm(EntryForm):
    spellings: ClassVar[Mapping[str, str]] = {"hex": "at", "heading": "facing"}

    at: Annotated[str, BeforeValidator(lambda given: str(read_hex(as_text(given)))), NUMERAL] | None = None
    facing: Annotated[str, BeforeValidator(lambda given: FACINGS[read_facing(as_text(given))])] | None = None
    orders: CourseOrders | None = None


def take_places(fight: AnyHexFight, entries: Sequence[PlacedForm], mustered: Sequence[Sequence[str]]) -> None:
    """Ships with no hex are found one, and those with no facing are turned toward their enemy."""
    numbered = list(enumerate(zip(entries, mustered, strict=True)))
    everyone, fight.ships = fight.ships, {}
    for number, (entry, ids) in sorted(numbered, key=lambda each: each[1][0].at is None):
        among = [ship for ship in fight.roster if everyone[ids[0]].unseen or not ship.unseen]
        ships = [fight.put(everyone[ship]) for ship in ids]
        if entry.at and fight.state.mapped:
            with at("ships", number, "at"):
                start = fight.chart.hex_on(entry.at)
                if fight.chart.blocked(start):
                    raise Refusal(f"{start} is an obstacle.")
            fight.spread(ships, start, read_facing(entry.facing or "N"), set())
        else:
            fight.deploy(ships, [], among)
    fight.ships = {ship: fight.ships[ship] for ship in everyone}
    for number, (entry, ids) in numbered:
        orders = entry.orders or CourseOrders()
        for ship in fight.these(ids):
            with at("ships", number, "orders", "target"):
                ship = replace(ship, stance=orders.move, target=_target(fight, ship, orders.target))
            quarry = fight.quarry(ship)
            usual = ship.at.to(quarry.at).bearing if quarry else ship.facing
            fight.put(replace(ship, facing=read_facing(entry.facing) if entry.facing else usual))


def _target(fight: AnyHexFight, ship: Any, word: str | None) -> str | None:
    """It may be one that is still hidden."""
    if word is None:
        return None
    target = min(fight.ships_of(word), key=lambda other: fight.distance(ship, other))
    if not fight.opposed(ship, target):
        raise Refusal(f"{target.name} is not an enemy of {ship.name}.")
    return str(target.id)
