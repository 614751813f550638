"""A first-edition scenario as its file gives it."""

from typing import Annotated

from starcombat_tui.engine.forms import (
    Flag,
    Form,
    Name,
    between,
    one_of,
    several,
)
from starcombat_tui.engine.list_commands import Lists
from starcombat_tui.rules.d6.fields import Code
from starcombat_tui.rules.d6.scenario import D6Entry
from starcombat_tui.rules.d6.standing.first_orders import StandingOrdersForm
from starcombat_tui.rules.d6.tactics.forms import TacticsKey
from starcombat_tui.rules.first_edition.ranges import BANDS, Band
from starcombat_tui.rules.roster.scenario import ScenarioForm, SettingsForm

BandWord = Annotated[Band, one_of(BANDS, {"out of contact": "out"})]


class OrdersForm(StandingOrdersForm):
    push: Flag = False
    escort: Name | None = None


class ShipForm(D6Entry):
    range: BandWord | None = None
    orders: OrdersForm | None = None


class HazardForm(Form):
    name: Name
    skill: Name = "piloting"
    difficulty: Annotated[int, between(1, 999)]
    damage: Code
    ships: Annotated[tuple[Name, ...], several] | None = None


class Settings(SettingsForm):
    simultaneous_fire: Flag = False
    character_points: Flag = False


class Scenario(ScenarioForm):
    range: BandWord = "medium"
    settings: Settings | None = None
    lists: Lists | None = None
    tactics: dict[Name, TacticsKey] | None = None
    ships: Annotated[tuple[ShipForm, ...], several]
    hazards: Annotated[tuple[HazardForm, ...], several] = ()
