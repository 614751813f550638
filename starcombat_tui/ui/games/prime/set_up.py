"""The new-fight screen of D6 Prime."""

from collections.abc import Callable
from pathlib import Path

from starcombat_tui.rules.d6.ship import STATES
from starcombat_tui.rules.prime.ruleset import RULES
from starcombat_tui.session import Session
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.session.party import Party
from starcombat_tui.ui.games.hexes.set_up import HexSetUp
from starcombat_tui.ui.kit.form import NO_YES, FormField
from starcombat_tui.ui.kit.lines import Line
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.set_up import forms
from starcombat_tui.ui.set_up.controls import Offer
from starcombat_tui.ui.sheets.card import sheet_card
from starcombat_tui.ui.sheets.crew_table import crew_table
from starcombat_tui.words import folded


class PrimeSetUp(HexSetUp):
    example = "3 tie f"

    def __init__(self, pages: Pages, play: Callable[[Session], None], scenario: Path | None = None) -> None:
        self.party = Party()
        super().__init__(pages, play, LineUp(RULES, scenario))

    def ship_fields(self) -> list[FormField]:
        return [
            FormField(
                "speed", "Speed", "That of the round before the first.", ("cruising", "fast", "all-out", "cautious")
            ),
            FormField("damage", "Damage", "", STATES),
        ]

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

    def own_offers(self, query: str) -> list[Offer]:
        """The party's ships and crews come as new: the first edition's damage has no meaning here."""
        here = {entry["name"] for entry in self.line_up.ships}
        members = [
            each for each in self.party.members if folded(query) in folded(each["name"]) and each["name"] not in here
        ]
        return [
            self._offer_member({key: each[key] for key in ("name", "ship", "crew") if key in each}) for each in members
        ]

    def _offer_member(self, entry: ScenarioEntry) -> Offer:
        def take() -> None:
            self.line_up.require_room(1)
            self.line_up.ships.append(entry | {"player": True, "side": self.line_up.usual_side(player=True)})
            self.added(self.line_up.ships[-1])

        label: Line = [(entry["name"], "player bold"), (" party", "dim")]
        return Offer(label, take, lambda width: sheet_card(self.line_up.ship_of(entry).sheet, width))

    def crew_form(self) -> Page:
        sheet = self.line_up.ship_of(self.entry).sheet
        points = FormField("character_points", "CP", "Character Points. Left empty, the players keep count.", width=3)
        table = crew_table(", ".join(sheet.stations), "", points)
        return forms.crew_form(self.pages, self.line_up, self.entry, table, sheet.full_tree()["crew"], sheet.stations)
