"""The new-fight screen of the first edition, with the party."""

from collections.abc import Callable
from pathlib import Path

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.first_edition import condition
from starcombat_tui.session import Session
from starcombat_tui.session.line_up import ScenarioEntry
from starcombat_tui.session.party_line_up import PartyLineUp, condition_in
from starcombat_tui.ui.games.first_edition import set_up_forms as forms
from starcombat_tui.ui.kit.lines import Line, text, wrap
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.set_up.controls import Offer
from starcombat_tui.ui.set_up.keys import letter, registry
from starcombat_tui.ui.set_up.page import NewFightPage
from starcombat_tui.ui.sheets.card import sheet_card
from starcombat_tui.words import folded


class FirstEditionSetUp(NewFightPage[PartyLineUp]):
    # fmt: off
    registry = registry([
        letter("c", "crew", "The crew and their stations", lambda page: page.open(forms.crew_form)),
        letter("x", "repair", "Roll a repair between fights", lambda page: page.open(forms.repair_question),
               lambda page: "damage" in page.entry),
        letter("f", "fresh", "Fresh, or as the last fight left it", lambda page: page.freshen(),
               lambda page: condition_in(page.entry) or condition_in(page.member or {})),
        letter("Z", "", "Take it out of the party. It comes back if this fight starts with it",
               lambda page: page.forget(), lambda page: page.member),
    ])
    # fmt: on
    example = "3 tie f"
    help = (
        f"{NewFightPage.help} A stat block that you paste is imported and added. The players' ships are remembered as "
        "the party, and offered next time as the fight left them."
    )

    def __init__(self, pages: Pages, play: Callable[[Session], None], scenario: Path | None = None) -> None:
        super().__init__(pages, play, PartyLineUp(scenario))

    @property
    def member(self) -> ScenarioEntry | None:
        """The party's record of the ship that is picked."""
        return self.line_up.member_of(self.entry)

    def open(self, form: Callable[[Pages, PartyLineUp, ScenarioEntry], Page]) -> None:
        self.pages.push(form(self.pages, self.line_up, self.entry))

    def details_form(self) -> Page:
        return forms.details_form(self.pages, self.line_up, self.entry)

    def settings_form(self) -> Page:
        return forms.settings_form(self.pages, self.line_up)

    def facts(self, entry: ScenarioEntry) -> Line:
        facts = [
            entry.get("range") and f"{entry['range']} range",
            entry.get("orders", {}).get("move"),
            condition.described(condition_in(entry)),
            ", ".join(each["name"] for each in entry.get("crew", ())),
        ]
        return text(" · ".join(filter(None, facts)), "warn" if condition_in(entry) else "dim") if any(facts) else []

    def setting_facts(self) -> list[str]:
        options = self.line_up.options
        facts = [f"Opening range: {options.get('range', 'medium')}"]
        facts += ["Simultaneous fire"] if "simultaneous_fire" in options.get("settings", {}) else []
        return facts + [f"Hazard: {each['name']}" for each in options.get("hazards", ())]

    def own_offers(self, query: str) -> list[Offer]:
        members = self.line_up.waiting_members()
        return [self._offer_member(each) for each in members if folded(query) in folded(each["name"])]

    def _offer_member(self, member: ScenarioEntry) -> Offer:
        def card(width: int) -> list[Line]:
            entry = {key: value for key, value in member.items() if key != "last_fight"}
            state = condition.described(condition_in(entry))
            lines = wrap(
                f"As the last fight left it: {state}." if state else "Fresh.", width, "warn" if state else "good"
            )
            return lines + sheet_card(self.line_up.ship_of(entry).sheet, width)

        label: Line = [(member["name"], "player bold"), (" party", "dim")]
        return Offer(label, lambda: self.added(self.line_up.add_member(member)), card)

    def freshen(self) -> None:
        entry = self.entry
        self.line_up.refit(entry, {} if condition_in(entry) else condition_in(self.member or {}))

    def forget(self) -> None:
        entry = self.entry
        if not (member := self.member):
            raise Refusal(f"{entry['name']} is not in the party.")
        self.line_up.party.forget(member["name"])
        self.say(f"{entry['name']} has left the party. X takes it out of this fight too.")
