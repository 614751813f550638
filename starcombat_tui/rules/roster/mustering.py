"""From a scenario's entries to the ships of its fight."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from starcombat_tui.engine.common_state import Roller
from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.rules.roster import enlisting
from starcombat_tui.rules.roster.battle import AnyBattle, Battle
from starcombat_tui.rules.roster.combatant import C, Tag
from starcombat_tui.rules.roster.goals import MOST_GOALS, Goal
from starcombat_tui.rules.roster.labels import disguise
from starcombat_tui.rules.roster.scenario import (
    EntryForm,
    GoalForm,
    ScenarioForm,
)
from starcombat_tui.words import counted, folded, quoted, slug


def model_for(kind: type[Battle[Any, C]], entry: EntryForm, sheet: Any) -> C:
    """What an entry makes, by itself."""
    model = kind.fresh(sheet, entry.side or enlisting.default_side(entry.player), entry.player)
    model = replace(model, name=entry.name or model.name, notes=entry.notes, arrives=entry.arrives)
    model = replace(model, tags=tuple(map(Tag, dict.fromkeys(entry.tags))))
    return enlisting.hidden(model) if (entry.arrives if entry.hidden is None else entry.hidden) else model


def _muster(fight: Battle[Any, C], entry: EntryForm, entries: Sequence[EntryForm], model: C, written: Any) -> list[C]:
    """Enlist one of the entries. `written` is its library id, or its sheet."""
    stem = entry.id or _free_stem(fight, entries, entry, written if isinstance(written, str) else model.name)
    if entry.id:
        if "," in stem or folded(stem) == "all":
            raise FieldError('An id cannot hold a comma, or be "all": commands use those for several ships.', "id")
        if folded(stem) in map(folded, [*fight.ships, *fight.state.squadrons]):
            raise FieldError(f"The id {quoted(stem)} is already taken.", "id")
    ships = enlisting.enlist(fight, model, stem, entry.count)
    if entry.dice:
        fight.rollers.append(Roller(ships=tuple(ship.id for ship in ships), by_hand=entry.dice == "table"))
    return ships


def muster_all(
    fight: Battle[Any, C], scenario: ScenarioForm, entries: Sequence[Any], model_of: Callable[[Any, Any], C]
) -> list[list[str]]:
    """The ids that each of a scenario's entries has come to."""
    word, key = fight.ship_word, f"{fight.ship_word}s"
    if not entries:
        raise FieldError(f"A fight needs at least one {word}.", key)
    with at(key):
        enlisting.require_room(sum(entry.count or 1 for entry in entries))
    mustered = []
    for number, entry in enumerate(entries):
        written = getattr(entry, word)
        with at(key, number, word):
            sheet = fight.library(written, fight.sheet_form) if isinstance(written, str) else written
        with at(key, number):
            mustered.append([ship.id for ship in _muster(fight, entry, entries, model_of(entry, sheet), written)])
    _set_relations(fight, scenario)
    _set_scene(fight, scenario)
    for entry, ids in zip(entries, mustered, strict=True):
        if entry.alias:
            disguise(fight, [fight.ships[each] for each in ids], entry.alias)
    return mustered


def _free_stem(fight: AnyBattle, entries: Sequence[EntryForm], entry: EntryForm, model: str) -> str:
    """An id for one that has none, which leaves alone the ids that the file does give."""
    base = slug(entry.name or model, "ship")
    taken = {"all", *(folded(other.id) for other in entries if other.id)}
    if folded(base) not in taken and not entry.name:
        return base
    taken |= set(map(folded, [*fight.ships, *fight.state.squadrons]))
    return next(stem for n in range(1, 1000) if folded(stem := base if n == 1 else f"{base}-{n}") not in taken)


def _set_relations(fight: AnyBattle, scenario: ScenarioForm) -> None:
    with at("allies"):
        alliances = [[fight.find_side(side) for side in sides] for sides in scenario.allies]
    with at("neutral"):
        neutral = tuple(fight.find_side(side) for side in scenario.neutral)
    allies = tuple(pair for sides in alliances for pair in combinations(sides, 2))
    fight.state = replace(fight.state, allies=allies, neutral=neutral, notes=scenario.notes)


def _set_scene(fight: AnyBattle, scenario: ScenarioForm) -> None:
    if len(scenario.goals) > MOST_GOALS:
        raise FieldError(f"This is past the limit of {MOST_GOALS} goals in a fight.", "goals")
    goals = []
    for number, form in enumerate(scenario.goals):
        with at("goals", number):
            goals.append(_goal(fight, form))
    cues = tuple(sorted((number, text.strip()) for number, text in (scenario.cues or {}).items() if text.strip()))
    fight.state = replace(fight.state, goals=tuple(goals), cues=cues)


def _goal(fight: AnyBattle, form: GoalForm) -> Goal:
    if bool(form.stop) + bool(form.escape) + bool(form.survive) > 1:
        raise FieldError("A goal has one of stop, escape and survive. Make this two goals.", "text")
    if form.survive and form.within:
        raise FieldError("A goal with survive has its countdown already.", "within")
    with at("side"):
        players = next((ship.side for ship in fight.roster if ship.player), fight.sides[0])
        side = fight.find_side(form.side) if form.side else players
    with at("stop" if form.stop else "escape"):
        ships = tuple(dict.fromkeys(ship.id for word in form.stop or form.escape for ship in fight.find(word)))
    if (form.at_least or 0) > len(ships):
        raise FieldError(
            f"The goal {quoted(form.text)} needs {form.at_least}, and names {counted(len(ships), fight.ship_word)}.",
            "at_least",
        )
    return Goal(
        side=side,
        text=form.text,
        kind="stop" if form.stop else "escape" if form.escape else "survive" if form.survive else "told",
        ships=ships,
        at_least=form.at_least or len(ships),
        last_round=form.survive or form.within,
        secret=form.secret,
    )
