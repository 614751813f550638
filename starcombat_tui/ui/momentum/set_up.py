"""The new-fight screen of Momentum."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from starcombat_tui.rules.momentum.ruleset import RULES
from starcombat_tui.rules.momentum.sheet import STATIONS
from starcombat_tui.session import Session
from starcombat_tui.session.line_up import Entry, LineUp
from starcombat_tui.ui.form import Field, FormPage, Values
from starcombat_tui.ui.hexes.set_up import HexSetUp
from starcombat_tui.ui.momentum.sheet_form import CREW
from starcombat_tui.ui.new_fight.forms import replace_all
from starcombat_tui.ui.new_fight.keys import letter, registry
from starcombat_tui.ui.pages import Pages
from starcombat_tui.ui.roster.stations import seated


class MomentumSetUp(HexSetUp):
    registry = registry([letter("c", "crew", "The crew and their stations", lambda page: page.crew_form())])
    example = "2 midge"

    def __init__(self, pages: Pages, play: Callable[[Session], None], scenario: Path | None = None) -> None:
        super().__init__(pages, play, LineUp(RULES, scenario))

    def ship_fields(self) -> list[Field]:
        return [
            Field("momentum", "Momentum", "Such as 3 N 1 NE. Left empty, it is at rest."),
            Field("hit_points", "Hit points", "Left empty, it is undamaged."),
        ]

    def crew_form(self) -> None:
        entry, line_up = self.entry, self.line_up

        def check(typed: Values) -> Entry:
            return {"crew": []} | line_up.tidied(entry | {"crew": seated(typed["crew"], STATIONS)})

        crew = {"crew": line_up.ship_of(entry).sheet.tidy_tree().get("crew", [])}
        self.pages.push(
            FormPage(self.pages, f"Crew of {entry['name']}", [CREW], crew, check, partial(replace_all, entry))
        )


PAGE = MomentumSetUp
