"""The new-fight screen of Momentum."""

from collections.abc import Callable

from starcombat_tui.rules.momentum.ruleset import RULES
from starcombat_tui.rules.momentum.sheet import STATIONS
from starcombat_tui.session import Session
from starcombat_tui.session.line_up import LineUp
from starcombat_tui.ui.games.hexes.set_up import HexSetUp
from starcombat_tui.ui.kit.form_parts import FormField
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.set_up import forms
from starcombat_tui.ui.set_up.draft import Draft
from starcombat_tui.ui.set_up.keys import letter, registry
from starcombat_tui.ui.sheets.momentum_form import CREW


class MomentumSetUp(HexSetUp):
    registry = registry(
        [letter("c", "crew", "The crew and their stations", lambda page: page.pages.push(page.crew_form()))]
    )

    example = "2 midge"

    def __init__(self, pages: Pages, play: Callable[[Session], None], draft: Draft) -> None:
        super().__init__(pages, play, LineUp(RULES, draft.scenario), draft)

    def ship_fields(self) -> list[FormField]:
        return [
            FormField("momentum", "Momentum", "Such as 3 N 1 NE. Left empty, it is at rest."),
            FormField("hit_points", "Hit points", "Left empty, it is undamaged."),
        ]

    def crew_form(self) -> Page:
        crew = self.line_up.ship_of(self.entry).sheet.tidy_tree().get("crew", [])
        return forms.crew_form(self.pages, self.line_up, self.entry, CREW, crew, STATIONS)
