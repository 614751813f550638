"""The new-fight screen of D6 Prime."""

from collections.abc import Callable

from starcombat_tui.campaign.line_up import PartyLineUp
from starcombat_tui.rules.d6.condition import STATES
from starcombat_tui.rules.prime.ruleset import RULES
from starcombat_tui.session import Session
from starcombat_tui.session.line_up import ScenarioEntry
from starcombat_tui.ui.games.d6.order_fields import OrderFields
from starcombat_tui.ui.games.d6.set_up import D6SetUp
from starcombat_tui.ui.games.hexes.set_up import HexSetUp
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.set_up import forms
from starcombat_tui.ui.set_up.draft import Draft
from starcombat_tui.ui.sheets.crew_table import crew_table


class PrimeSetUp(D6SetUp, HexSetUp[PartyLineUp]):
    def __init__(self, pages: Pages, play: Callable[[Session], None], draft: Draft) -> None:
        super().__init__(pages, play, RULES, draft)

    def ship_fields(self) -> list[FormField]:
        speeds = ("cruising", "fast", "all-out", "cautious")
        return [FormField("speed", "Speed", "That of the round before the first.", speeds)]

    def order_fields(self) -> OrderFields:
        return OrderFields(self.line_up, self.entry, by_weapon=True)

    def condition_fields(self) -> list[FormField]:
        return [] if "party" in self.entry else [FormField("damage", "Damage", "", STATES)]

    def place_facts(self, entry: ScenarioEntry) -> list[str | None]:
        return HexSetUp.place_facts(self, entry)

    def game_settings(self) -> list[FormField]:
        return [
            FormField("range", "Range with no map", "The distance in hexes at which the ships start."),
            FormField(
                "no_map", "No map", "For miniatures on your own mat: you give each shot's distance and arc.", NO_YES
            ),
            FormField(
                "all_out_always_two", "All-out always +2", "Even in easy terrain, where the table has +1.", NO_YES
            ),
        ]

    def crew_form(self) -> Page:
        sheet = self.line_up.ship_of(self.entry).sheet
        points = FormField("character_points", "CP", "Character Points. Left empty, the players keep count.", width=3)
        table = crew_table(", ".join(sheet.stations), "", points)
        return forms.crew_form(self.pages, self.line_up, self.entry, table, sheet.full_tree()["crew"], sheet.stations)
