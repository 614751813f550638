"""The new-fight screen of Momentum."""

from collections.abc import Callable
from pathlib import Path

from starcombat_tui.rules.momentum.ruleset import RULES
from starcombat_tui.rules.momentum.sheet import STATIONS
from starcombat_tui.session import Session
from starcombat_tui.session.line_up import LineUp
from starcombat_tui.ui.form import Field
from starcombat_tui.ui.hexes.set_up import HexSetUp
from starcombat_tui.ui.momentum.sheet_form import CREW
from starcombat_tui.ui.new_fight import forms
from starcombat_tui.ui.pages import Page, Pages


class MomentumSetUp(HexSetUp):
    example = "2 midge"

    def __init__(self, pages: Pages, play: Callable[[Session], None], scenario: Path | None = None) -> None:
        super().__init__(pages, play, LineUp(RULES, scenario))

    def ship_fields(self) -> list[Field]:
        return [
            Field("momentum", "Momentum", "Such as 3 N 1 NE. Left empty, it is at rest."),
            Field("hit_points", "Hit points", "Left empty, it is undamaged."),
        ]

    def crew_form(self) -> Page:
        crew = self.line_up.ship_of(self.entry).sheet.tidy_tree().get("crew", [])
        return forms.crew_form(self.pages, self.line_up, self.entry, CREW, crew, STATIONS)


PAGE = MomentumSetUp
