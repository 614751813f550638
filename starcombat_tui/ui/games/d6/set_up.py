"""What the new-fight screens of the D6 games share: the party's ships are offered, and stay linked to it."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

from starcombat_tui.campaign.campaigns import current_campaign
from starcombat_tui.campaign.casting import is_whole_party
from starcombat_tui.campaign.line_up import WHOLE_PARTY_NAME, PartyLineUp
from starcombat_tui.campaign.linking import can_link
from starcombat_tui.campaign.party import PartyShip
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.condition import Condition
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.ruleset import D6Rules
from starcombat_tui.rules.d6.ship_tactics import ABOUT, CHARACTERS
from starcombat_tui.session import Session
from starcombat_tui.session.line_up import ScenarioEntry
from starcombat_tui.ui.games.d6.boarding import berths
from starcombat_tui.ui.games.d6.order_fields import NONE, character_of, set_character, usual_character
from starcombat_tui.ui.games.roster.keys import after
from starcombat_tui.ui.kit.lines import Line, joined, text, wrap
from starcombat_tui.ui.kit.offer import OfferPage, Way
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.party.cards import namesake_words, ship_card, ship_state
from starcombat_tui.ui.party.page import PartyPage
from starcombat_tui.ui.party.stranded import ask_about_stranded
from starcombat_tui.ui.set_up.controls import Offer
from starcombat_tui.ui.set_up.draft import Draft
from starcombat_tui.ui.set_up.keys import letter, registry
from starcombat_tui.ui.set_up.page import NewFightPage
from starcombat_tui.ui.sheets.boarding import board
from starcombat_tui.words import folded


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, folded(name)))


class D6SetUp(NewFightPage[PartyLineUp]):
    # fmt: off
    registry = registry([
        letter("c", "crew", "The crew and their stations. For a party ship, the party screen",
               lambda page: page.change_crew()),
        letter("t", "tactics", "The next tactics, with which it flies itself", lambda page: page.next_tactics(),
               lambda page: not page.entry.get("player")),
        letter("x", "repair", "Roll a repair for a party ship", lambda page: page.open_party().repair(),
               lambda page: (ship := page.line_up.member_of(page.entry)) and (ship.damage != "none" or ship.faults)),
        letter("Z", "party", "Whether it is one of the party, or only in this fight", lambda page: page.switch_party(),
               lambda page: can_link(page.entry) or page.line_up.member_of(page.entry)),
    ])
    # fmt: on
    example = "3 tie f"
    help = (
        f"{NewFightPage.help} A ship that you paste is imported and added, and a character comes aboard."
        "\n\nA ship that the players run joins "
        "the party when the fight is started or saved. A party ship comes as it then is, and takes away what happens."
    )

    def __init__(self, pages: Pages, play: Callable[[Session], None], rules: D6Rules[Any], draft: Draft) -> None:
        line_up = PartyLineUp(rules, draft.campaign or current_campaign(), draft.scenario)
        if draft.name and line_up.party.own_ships:
            line_up.add_member(None)
        self._known = list(line_up.ships)
        super().__init__(pages, play, line_up, draft)

    @abstractmethod
    def crew_form(self) -> Page: ...

    @abstractmethod
    def place_facts(self, entry: ScenarioEntry) -> list[str | None]:
        """Where it starts, and what it does first."""

    def opened(self) -> None:
        line_up = self.line_up

        def link() -> None:
            for number, ship in line_up.namesakes.items():
                line_up.link(line_up.ships[number], ship)
            self.pages.pop()

        if line_up.namesakes:
            ways = [Way("enter", "link to the party", link), Way("a", "leave it as written", self.pages.pop)]
            self.pages.push(
                OfferPage(
                    self.pages,
                    "Link to the party?",
                    namesake_words(line_up.namesakes.values(), line_up.rules.name),
                    ways,
                )
            )

    def start(self) -> None:
        if self.draft.keep or not (names := self.line_up.stranded()):
            super().start()
        else:
            ask_about_stranded(self.pages, names, partial(self._open_party_at, names[0]), super().start)

    def facts(self, entry: ScenarioEntry) -> Line:
        line_up, rules = self.line_up, self.line_up.rules.name
        if is_whole_party(entry.get("party")):
            ships = line_up.members_of(entry)
            stopped = [ship for ship in ships if ship.stoppage(rules) or ship.damage == "dead"]
            own = [text(f"{ship.name} {ship.harm(rules)}", "bad") for ship in stopped]
            own.append(text(", ".join(ship.name for ship in ships), "dim"))
        elif "party" in entry:
            ship = line_up.member_of(entry)
            own = [text("party", "player"), ship_state(ship, rules)] if ship else [text("not in the party", "bad")]
        else:
            state = Condition(**{key: entry[key] for key in Condition.model_fields if key in entry}).described(rules)
            crew = ", ".join(each["name"] for each in entry.get("crew", ()))
            own = [text("joins the party" * line_up.joins(entry), "player"), text(state, "warn"), text(crew, "dim")]
        character = text(character_of(entry).replace(NONE, "").replace("own", "own tactics"), "gm")
        facts = [character, *(text(fact or "", "dim") for fact in self.place_facts(entry)), *own]
        return joined((fact for fact in facts if fact and fact[0][0]), " · ")

    def card(self, entry: ScenarioEntry, width: int) -> list[Line]:
        if is_whole_party(entry.get("party")):
            return self._party_card(width)
        ship = self.line_up.member_of(entry)
        party = self.line_up.party.model_copy(update={"rules": self.line_up.rules.name})
        return ship_card(party, ship, width) if ship else super().card(entry, width)

    def _party_card(self, width: int) -> list[Line]:
        ships = self.line_up.party.own_ships
        about = wrap("Whichever ships the party has when the fight starts. Now:", width, "dim")
        return [
            *about,
            *([(f" {ship.name}  ", "player bold"), *ship_state(ship, self.line_up.rules.name)] for ship in ships),
        ]

    def own_offers(self, query: str) -> list[Offer]:
        line_up = self.line_up
        waiting = sorted(line_up.waiting(), key=lambda ship: (ship.villain, ship.destroyed))
        offers = [self._offer_member(ship) for ship in waiting if _letters(query) in _letters(ship.name)]
        is_meant = any(words.startswith(folded(query)) for words in ("whole party", "party"))
        if is_meant and sum(not ship.villain for ship in waiting) > 1:
            label = text(WHOLE_PARTY_NAME, "player bold")
            offers.insert(0, Offer(label, lambda: self.added(line_up.add_member(None)), self._party_card))
        return offers

    def _offer_member(self, ship: PartyShip) -> Offer:
        label: Line = [(ship.name, "foe bold" if ship.villain else "player bold")]
        label += text(" villain" if ship.villain else " party", "dim")
        return Offer(
            label, lambda: self.added(self.line_up.add_member(ship)), partial(ship_card, self.line_up.party, ship)
        )

    def added(self, entry: ScenarioEntry) -> None:
        is_new = not any(entry is each for each in self._known)
        if is_new and not (entry.get("player") or entry["side"] in self.line_up.options.get("tactics", ())):
            set_character(entry, usual_character(self.line_up.sheet_of(entry)))
        self._known.append(entry)
        super().added(entry)

    def board(self, people: list[CrewMember]) -> None:
        board(self.pages, berths(self.line_up, self.entry if self.line_up.ships else None), people)

    def next_tactics(self) -> None:
        name = after(character_of(self.entry), [*CHARACTERS, NONE])
        set_character(self.entry, name)
        self.say(f"{name.capitalize()}: {ABOUT.get(name, 'you give it all its orders')}.")

    def change_crew(self) -> None:
        if "party" in self.entry:
            self.open_party()
        else:
            self.pages.push(self.crew_form())

    def open_party(self) -> PartyPage:
        if "party" not in self.entry:
            raise Refusal(f"{self.entry['name']} is not a party ship. e sets its damage.")
        return self._party_page(self.line_up.member_of(self.entry))

    def _open_party_at(self, name: str) -> None:
        self._party_page(next((ship for ship in self.line_up.party.ships if ship.name == name), None))

    def _party_page(self, ship: PartyShip | None) -> PartyPage:
        page = PartyPage(self.pages, self.line_up.campaign, on_close=self.line_up.refresh)
        page.point_at(ship)
        self.pages.push(page)
        return page

    def switch_party(self) -> None:
        entry, line_up = self.entry, self.line_up
        if line_up.member_of(entry):
            line_up.unlink(entry)
            self.say(f"{entry['name']} is now a fresh copy. The party keeps its own, and takes nothing from this one.")
        elif can_link(entry):
            line_up.switch_joining(entry)
            self.say(f"{entry['name']} {'joins the party' if line_up.joins(entry) else 'is only in this fight'}.")
        else:
            raise Refusal("Only a single ship that the players run can join the party.")
