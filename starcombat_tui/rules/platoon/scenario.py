"""A platoon scenario as its file gives it."""

from typing import Annotated

from starcombat_tui.engine.forms import Flag, Name, between, several
from starcombat_tui.rules.platoon.sheet import UnitSheet
from starcombat_tui.rules.platoon.state import LARGEST_CARD, MOST_COUNTERS
from starcombat_tui.rules.platoon.zones import ZoneMap
from starcombat_tui.rules.roster.scenario import EntryForm, ScenarioForm, SettingsForm, as_written, id_or

MOST_TURNS = 999


class UnitForm(EntryForm):
    unit: Annotated[str | UnitSheet, id_or(UnitSheet), as_written]
    platoon: Name | None = None
    leader: Flag | None = None
    zone: Name | None = None
    spotted: Annotated[int, between(0, MOST_COUNTERS)] = 0
    prepared: Annotated[tuple[Name, ...], several] = ()


class Scenario(ScenarioForm):
    map: Annotated[str | ZoneMap, id_or(ZoneMap), as_written]
    defender: Name | None = None
    objective: Name | None = None
    turns: Annotated[int, between(1, MOST_TURNS)] | None = None
    aspects: Annotated[tuple[Name, ...], several] = ()
    cards: dict[Name, Annotated[int, between(1, LARGEST_CARD)]] | None = None
    secret_letters: Flag = False
    settings: SettingsForm | None = None
    units: Annotated[tuple[UnitForm, ...], several]
