"""The new-fight screen of the first edition."""

from collections.abc import Callable

from starcombat_tui.rules.first_edition.ruleset import RULES
from starcombat_tui.session import Session
from starcombat_tui.session.line_up import ScenarioEntry
from starcombat_tui.ui.games.d6.set_up import D6SetUp
from starcombat_tui.ui.games.d6.standing.crew_form import crew_form
from starcombat_tui.ui.games.first_edition import set_up_forms as forms
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.set_up.draft import Draft


class FirstEditionSetUp(D6SetUp):
    def __init__(self, pages: Pages, play: Callable[[Session], None], draft: Draft) -> None:
        super().__init__(pages, play, RULES, draft)

    def details_form(self) -> Page:
        return forms.details_form(self.pages, self.line_up, self.entry)

    def crew_form(self) -> Page:
        return crew_form(self.pages, self.line_up, self.entry, RULES.wound_track)

    def settings_form(self) -> Page:
        return forms.settings_form(self.pages, self.line_up)

    def place_facts(self, entry: ScenarioEntry) -> list[str | None]:
        return [entry.get("range") and f"{entry['range']} range", entry.get("orders", {}).get("move")]

    def setting_facts(self) -> list[str]:
        options = self.line_up.options
        facts = [f"Opening range: {options.get('range', 'medium')}"]
        facts += ["Simultaneous fire"] if "simultaneous_fire" in options.get("settings", {}) else []
        return facts + [f"Hazard: {each['name']}" for each in options.get("hazards", ())]
