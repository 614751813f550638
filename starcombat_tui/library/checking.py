"""Every fault of a ship, scenario, map or chart file, where reading one stops at the first."""

from collections.abc import Callable
from copy import deepcopy
from functools import cache, partial
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from starcombat_tui.engine.field_errors import FieldError, FieldPath, KeyNameError
from starcombat_tui.engine.forms import Form, other_names
from starcombat_tui.engine.library_sheet import LibrarySheet
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.library.document import Document, errors_of
from starcombat_tui.library.lookup import look_up
from starcombat_tui.library.yaml.reader import key_in
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import game
from starcombat_tui.rules.d6.stunt_sheet import StuntSheet
from starcombat_tui.rules.platoon.zones import ZoneMap
from starcombat_tui.rules.tournament.charts import Charts
from starcombat_tui.rules.tournament.scenario import Scenario as TournamentScenario

MOST_PASSES = 40
_MISSING = "This is missing"
# Stand-ins for what cannot be left out, so that the checks behind it can run.
_ANY_SHIP = {"name": "Ship", "hull": "1D", "speed": "1D"}
_STAND_INS = {"hull": "1D", "speed": "1D", "space": "2", "damage": "1D", "difficulty": "1", "ship": _ANY_SHIP}


Starter = Callable[[RuleSet[Any], Form, Library], object]


def start_as_written(rules: RuleSet[Any], scenario: Form, library: Library) -> object:
    return rules.start(scenario, 0, library)


def check_file(path: Path, kind: str = "", start: Starter = start_as_written) -> list[str]:
    """Messages in the order of their lines. With no `kind`, a file that has ships in it is a scenario."""
    try:
        document = Document(path, kind or "ship or scenario")
    except Refusal as refusal:
        return [str(refusal)]
    return check_document(document, kind, start)


def check_document(document: Document, kind: str, start: Starter, form: type[Form] | None = None) -> list[str]:
    try:
        form, rules = form or _form_of(document, kind), document.rules()
        library = cache(partial(look_up, beside=document.path.parent))
        play = (lambda read: start(rules, read, library)) if form is rules.scenario_form else None
        checks = partial(_faults, form, play)
        document.settle(partial(_require_none, checks))
        stand_ins = _STAND_INS if game(rules.name).sheets == "d6" and not _other_form(document) else {}
    except Refusal as refusal:
        return [str(refusal)]
    found = [(line, f"{document.path}:{line}: {message}") for line, message in document.repeats]
    found += map(document.placed, _all_faults(document.tree, checks, stand_ins))
    return [message for _, message in sorted(dict.fromkeys(found), key=lambda fault: fault[0])]


def _require_none(checks: Callable[[Any], list[FieldError]], tree: Any) -> None:
    for fault in checks(tree):
        raise fault


def remarks_on(path: Path) -> list[str]:
    """Of a file with no faults: how its sheet breaks the rules for building one, or what a tournament would query."""
    document = Document(path, "ship or scenario")
    form = _form_of(document, "")
    if form is TournamentScenario:
        play = document.rules().start(document.read(form), 0, partial(look_up, beside=path.parent))
        return [f"{path}: {entry.text}" for entry in play.entries if entry.tone == "warning"]
    return [f"{path}: {remark}" for remark in document.read(form).faults()] if issubclass(form, LibrarySheet) else []


def _form_of(document: Document, kind: str) -> type[Form]:
    if not kind and (form := _other_form(document)):
        return form
    is_scenario = kind == "scenario" or (not kind and _is_scenario(document))
    return document.rules().scenario_form if is_scenario else document.sheet_form()


def _other_form(document: Document) -> type[Form] | None:
    if document.get("skill") is not None and document.get("hull") is None:
        return StuntSheet
    if document.get("zones") is not None and document.get("units") is None:
        return ZoneMap
    return Charts if document.get("charts") is not None and document.get("players") is None else None


def _is_scenario(document: Document) -> bool:
    rules = document.rules()
    if (sheets := game(rules.name).sheets) != "d6":
        form, sheet = rules.scenario_form, sheets and document.sheet_form()
        return not sheet or any(form.field_for(key) and not sheet.field_for(key) for key in document.tree)
    keys = [key for key in ("ships", "ship", "range", "settings", "hazards") if document.get(key) is not None]
    return "ships" in keys or (bool(keys) and document.get("hull") is None)


def _all_faults(
    tree: dict[str, Any], checks: Callable[[Any], list[FieldError]], stand_ins: dict[str, Any]
) -> list[FieldError]:
    """One fault hides others, so each is set aside in a copy and the copy is checked again."""
    tree = deepcopy(tree)
    found: list[FieldError] = []
    aside: set[FieldPath] = set()
    misspelt: dict[FieldPath, FieldPath] = {}
    for _ in range(MOST_PASSES):
        faults = checks(tree)
        found += [fault for fault in faults if not _follows_from(fault, aside)]
        aside.update(fault.place for fault in faults)
        goes_on = [fault for fault in faults if _set_aside(tree, fault, stand_ins)]
        # A value that was tried under the key that was meant is still on the misspelt key's line.
        for fault in faults:
            fault.place = misspelt.get(fault.place, fault.place)
            if isinstance(fault, KeyNameError) and fault.meant:
                misspelt[(*fault.place[:-1], fault.meant)] = fault.place
        if not goes_on:
            return found
    return [*found, FieldError("There may be more. Correct these, and check again.")]


def _faults(form: type[Form], start: Callable[[Form], object] | None, tree: dict[str, Any]) -> list[FieldError]:
    try:
        read = form.model_validate(tree)
        if start:
            start(read)
    except ValidationError as invalid:
        return errors_of(invalid)
    except Refusal as refusal:
        return [refusal if isinstance(refusal, FieldError) else FieldError(str(refusal))]
    return []


def _follows_from(fault: FieldError, aside: set[FieldPath]) -> bool:
    """Whether it is only there because something was set aside."""
    if fault.place in aside:
        return True
    if str(fault).startswith(_MISSING):
        return (*fault.place[:-1], "party") in aside or any(
            place[:-1] == fault.place[:-1] and str(place[-1]).startswith(f"{fault.place[-1]}:")
            for place in aside
            if place
        )
    # A ship that could not be found has no weapons or stations to name.
    return (
        fault.place[2:3] in (("orders",), ("crew",))
        and (*fault.place[:2], "ship") in aside
        and fault.place[3:4] != ("target",)
    )


def _set_aside(tree: Any, fault: FieldError, stand_ins: dict[str, Any]) -> bool:
    """False if nothing more can be done about it."""
    # A list's entries keep their numbers, so what goes is the field that holds the fault.
    place = list(fault.place)
    while place and isinstance(place[-1], int):
        place.pop()
    if not place:
        return False
    for step in place[:-1]:
        if isinstance(tree, dict):
            tree = tree if isinstance(step, int) else tree.get(key_in(tree, step, other_names))
        elif isinstance(tree, list) and isinstance(step, int) and step < len(tree):
            tree = tree[step]
    if not isinstance(tree, dict):
        return False
    name = str(place[-1])
    key = key_in(tree, name, other_names)
    value = tree.pop(key, None)
    if isinstance(fault, KeyNameError):
        if fault.meant and key_in(tree, fault.meant, other_names) is None:
            tree[fault.meant] = value
        return key is not None
    stand_in: Any = stand_ins.get(name)
    if name == "name":
        stand_in = f"({'.'.join(map(str, place))})"
    elif name == "damage" and "ships" in place[-3:-2]:
        stand_in = None
    if stand_in is not None and value != stand_in:
        tree[name] = stand_in
        return True
    return key is not None
