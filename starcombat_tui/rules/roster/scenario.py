"""What the scenarios of these rule sets have in common, and how a fight is mustered from it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, PlainSerializer, PlainValidator

from starcombat_tui.engine.codec import Sheet
from starcombat_tui.engine.faults import at
from starcombat_tui.engine.forms import Fault, Flag, Form, Format, Name, Notes, as_name, between, one_of, several
from starcombat_tui.engine.model import Model
from starcombat_tui.engine.table import Roller
from starcombat_tui.rules.roster import enlisting
from starcombat_tui.rules.roster.battle import AnyBattle, Battle
from starcombat_tui.rules.roster.combatant import C
from starcombat_tui.words import folded, quoted, slug


def id_or(form: type[Sheet]) -> PlainValidator:
    """A library id, or a whole sheet written in place."""
    return PlainValidator(lambda given: form.model_validate(given) if isinstance(given, dict) else as_name(given))


def _as_written(sheet: str | Model) -> Any:
    return sheet if isinstance(sheet, str) else sheet.tidy_tree()


as_written = PlainSerializer(_as_written)


def _as_alliances(given: object) -> object:
    """A list of alliances, or just the one."""
    nested = isinstance(given, list) and all(isinstance(each, list) or "," in str(each) for each in given)
    return given if nested else [given]


class EntryForm(Form):
    id: Name | None = None
    name: Name | None = None
    side: Name | None = None
    player: Flag = False
    count: Annotated[int, between(1, 999_999_999)] | None = None
    hidden: Flag | None = None
    arrives: Annotated[int, between(1, 9999)] | None = None
    dice: Annotated[Literal["app", "table"], one_of(("app", "table"))] | None = None
    notes: Notes = ""


class SettingsForm(Form):
    dice: Annotated[Literal["players", "app", "table"], one_of(("players", "app", "table"))] = "players"

    @property
    def rollers(self) -> tuple[Roller, ...]:
        return () if self.dice == "players" else (Roller(by_hand=self.dice == "table"),)


class ScenarioForm(Form):
    format: Format | None = None
    name: Name = "Fight"
    rules: Name | None = None
    allies: Annotated[tuple[Annotated[tuple[Name, ...], several], ...], BeforeValidator(_as_alliances)] = ()
    neutral: Annotated[tuple[Name, ...], several] = ()
    notes: Notes = ""


def require_entries(entries: Sequence[EntryForm], key: str = "ships") -> None:
    if not entries:
        raise Fault(f"A fight needs at least one {key.removesuffix('s')}.", key)
    with at(key):
        enlisting.require_room(sum(entry.count or 1 for entry in entries))


def sheet_for(fight: AnyBattle, written: Any, key: str = "ship") -> Any:
    with at(key):
        return fight.library(written, fight.sheet_form) if isinstance(written, str) else written


def model_for(kind: type[Battle[Any, C]], entry: EntryForm, sheet: Any) -> C:
    """What an entry makes, by itself."""
    model = kind.fresh(sheet, entry.side or enlisting.default_side(entry.player), entry.player)
    model = replace(model, name=entry.name or model.name, notes=entry.notes, arrives=entry.arrives)
    return enlisting.hidden(model) if (entry.arrives if entry.hidden is None else entry.hidden) else model


def muster(fight: Battle[Any, C], entry: EntryForm, entries: Sequence[EntryForm], model: C, written: Any) -> list[C]:
    """Enlist one of the entries. `written` is its library id, or its sheet."""
    stem = entry.id or _free_stem(fight, entries, entry, written if isinstance(written, str) else model.name)
    if entry.id:
        if "," in stem or folded(stem) == "all":
            raise Fault('An id cannot hold a comma, or be "all": commands use those for several ships.', "id")
        if folded(stem) in map(folded, [*fight.ships, *fight.state.squadrons]):
            raise Fault(f"The id {quoted(stem)} is already taken.", "id")
    ships = enlisting.enlist(fight, model, stem, entry.count)
    if entry.dice:
        fight.rollers.append(Roller(ships=tuple(ship.id for ship in ships), by_hand=entry.dice == "table"))
    return ships


def muster_all(
    fight: Battle[Any, C], scenario: ScenarioForm, entries: Sequence[Any], model_of: Callable[[Any, Any], C]
) -> list[list[str]]:
    """The ids that each of a scenario's `ships` has come to."""
    require_entries(entries)
    mustered = []
    for number, entry in enumerate(entries):
        with at("ships", number):
            model = model_of(entry, sheet_for(fight, entry.ship))
            mustered.append([ship.id for ship in muster(fight, entry, entries, model, entry.ship)])
    set_relations(fight, scenario)
    return mustered


def _free_stem(fight: AnyBattle, entries: Sequence[EntryForm], entry: EntryForm, model: str) -> str:
    """An id for one that has none, which leaves alone the ids that the file does give."""
    base = slug(entry.name or model, "ship")
    taken = {"all", *(folded(other.id) for other in entries if other.id)}
    if folded(base) not in taken and not entry.name:
        return base
    taken |= set(map(folded, [*fight.ships, *fight.state.squadrons]))
    return next(stem for n in range(1, 1000) if folded(stem := base if n == 1 else f"{base}-{n}") not in taken)


def set_relations(fight: AnyBattle, scenario: ScenarioForm) -> None:
    with at("allies"):
        alliances = [[fight.find_side(side) for side in sides] for sides in scenario.allies]
    with at("neutral"):
        neutral = tuple(fight.find_side(side) for side in scenario.neutral)
    allies = tuple(pair for sides in alliances for pair in combinations(sides, 2))
    fight.state = replace(fight.state, allies=allies, neutral=neutral, notes=scenario.notes)
