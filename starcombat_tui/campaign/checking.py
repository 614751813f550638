"""Every fault of a file that may be an adventure, or may name the party."""

from functools import partial
from pathlib import Path
from typing import Any

from starcombat_tui.campaign import casting
from starcombat_tui.campaign.adventure import Adventure, ready_made_party
from starcombat_tui.campaign.campaigns import current_campaign
from starcombat_tui.campaign.keeping import read_party
from starcombat_tui.campaign.outline import outline
from starcombat_tui.campaign.party import Party, changed
from starcombat_tui.engine.forms import Form
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.library import checking
from starcombat_tui.library.document import Document
from starcombat_tui.library.locations import SceneInPlace
from starcombat_tui.refusal import Refusal


def check_file(path: Path) -> list[str]:
    """A file that names the party is checked against the one that it would be played with."""
    found = outline(path)
    if found.scenes is None:
        return checking.check_file(path, start=partial(_start, None))
    document = Document(path, "adventure")
    if faults := checking.check_document(document, "", checking.start_as_written, Adventure):
        return faults
    try:
        start = partial(_start, ready_made_party(path) if found.has_party else None)
    except Refusal as refusal:
        return [str(refusal)]
    for source in (scene.source for scene in found.scenes):
        if isinstance(source, SceneInPlace):
            faults += checking.check_document(document.part("scenes", source.number), "scenario", start)
        else:
            faults += checking.check_file(source, "scenario", start)
    return list(dict.fromkeys(faults))


def remarks_on(path: Path) -> list[str]:
    return checking.remarks_on(path) if outline(path).scenes is None else []


def _start(party: Party | None, rules: RuleSet[Any], scenario: Form, library: Library) -> object:
    if party is None:
        party = read_party(current_campaign()) if casting.calls_on_party(scenario) else Party()
    # That a ship is destroyed just now is no fault of the file's.
    whole = party.with_(*(changed(ship, damage="none") for ship in party.ships if ship.destroyed))
    filled = casting.filled(scenario, whole)
    with filled.placed():
        return rules.start(filled.scenario, 0, library)
