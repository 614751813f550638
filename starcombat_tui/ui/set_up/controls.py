"""What the keys of the new-fight screen can do: search the library above, and line the ships up below."""

import re
from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar, NamedTuple

from typing_extensions import TypeVar

from starcombat_tui.campaign.campaigns import current_campaign
from starcombat_tui.library.search import Listing, listings, search
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules import game
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.roster import enlisting
from starcombat_tui.session import Session
from starcombat_tui.session.forecast import USUAL_FIGHTS, Forecast
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.session.session import fresh_seed
from starcombat_tui.ui.forecasts.counts import CountsPage
from starcombat_tui.ui.forecasts.page import ForecastPage
from starcombat_tui.ui.kit.lines import Line, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.kit.text_field import Editor
from starcombat_tui.ui.set_up.base import SetUpPage
from starcombat_tui.ui.set_up.draft import Draft
from starcombat_tui.ui.sheets.card import file_card, sheet_card
from starcombat_tui.ui.sheets.import_choices import Destination
from starcombat_tui.ui.sheets.importing import ONLY_D6, is_stat_block, preview
from starcombat_tui.words import folded

_COUNTS = 8


class Offer(NamedTuple):
    label: Line
    take: Callable[[], None]
    preview: Callable[[int], list[Line]]
    verb: str = "add"


def _words_of(offer: Offer) -> str:
    return "".join(words for words, _ in offer.label)


def _has_words(label: str, query: str) -> bool:
    """Each word that is typed starts one of the label's."""
    words, typed = (re.findall(r"\w+", folded(each)) for each in (label, query))
    return bool(typed) and all(any(word.startswith(start) for word in words) for start in typed)


L = TypeVar("L", bound=LineUp, default=LineUp, covariant=True)


class SetUpControls(SetUpPage[L]):
    example: ClassVar[str]
    """A search that finds something."""
    help = (
        "Type a few letters of a name and press Enter to add it. A number in front adds several. The first is the "
        "players', and the rest are their enemies until you say otherwise.\n\nTab goes to those in the fight, where "
        "single keys change them."
    )

    def __init__(self, pages: Pages, play: Callable[[Session], None], line_up: L, draft: Draft) -> None:
        super().__init__(pages, play, line_up, draft)
        self.game = game(line_up.rules.name)
        self.library = self._listings()
        self.editor = Editor()
        self.searching = True
        self.offer_cursor: ListCursor[Offer] = ListCursor(lambda: self.offers)
        self.ship_cursor = ListCursor(lambda: self.line_up.ships)
        self.offers = self._offers()

    @property
    def entry(self) -> ScenarioEntry:
        return self.ship_cursor.picked

    @property
    def has_selection(self) -> bool:
        return self.searching and self.editor.has_selection

    @abstractmethod
    def details_form(self) -> Page: ...

    @abstractmethod
    def settings_form(self) -> Page: ...

    @abstractmethod
    def facts(self, entry: ScenarioEntry) -> Line:
        """What is particular about an entry, in a few words."""

    def card(self, entry: ScenarioEntry, width: int) -> list[Line]:
        return sheet_card(self.line_up.ship_of(entry).sheet, width)

    def setting_facts(self) -> list[str]:
        return []

    def own_offers(self, query: str) -> list[Offer]:
        """What it offers ahead of the library."""
        return []

    def _listings(self) -> list[Listing]:
        return [each for each in listings() if each.sheets == self.game.sheets]

    def press(self, key: str) -> None:
        if self.searching and key not in ("enter", "tab", "up", "down", "escape", "?"):
            self.editor.press(key)
            self.offer_cursor.place, self.may_leave = 0, False
        else:
            super().press(key)
        self.shown()

    def paste(self, text: str) -> None:
        if is_stat_block(text):
            if self.game.sheets != "d6":
                raise Refusal(ONLY_D6)
            preview(
                self.pages, text, Destination(self._imported, self.board, self.draft.campaign or current_campaign())
            )
        else:
            self.searching = True
            self.editor.insert(text.strip())
            self.shown()

    def _imported(self, paths: list[Path]) -> None:
        self.library = self._listings()
        self.line_up.require_room(len(paths))
        for path in paths:
            self.added(self.line_up.add(path.stem))
        self.shown()

    def board(self, people: list[CrewMember]) -> None:
        raise Refusal(ONLY_D6)

    def shown(self) -> None:
        self.offers = self._offers()

    def _offers(self) -> list[Offer]:
        counted = re.fullmatch(r"\s*([0-9]{1,6})\s*(?:[x×]\s)?(.*)", self.editor.text)
        count, query = (max(1, int(counted[1])), counted[2]) if counted else (1, self.editor.text)
        found = search(self.library, query)
        if counted and (not found or (self.editor.text.isdigit() and search(self.library, self.editor.text))):
            count, found = 1, search(self.library, self.editor.text)
        own = [] if counted else self.own_offers(query)
        ships = [self._offer_ship(listing, count) for listing in found[:200]]
        steps = self._next_steps() if len(self.line_up.sides) > 1 else []
        if not self.editor.text:
            return steps + own + ships
        # Any row that was on the screen is found by its words, ahead of the ships that only have the same letters.
        rows = [] if counted else [each for each in steps + self.own_offers("") if _has_words(_words_of(each), query)]
        listed = [offer.label for offer in own]
        rows = [each._replace(take=partial(self._take_found, each)) for each in rows if each.label not in listed]
        close = sum(_has_words(listing.words, query) for listing in found[:200])
        return own + ships[:close] + rows + ships[close:]

    def _take_found(self, offer: Offer) -> None:
        self.editor.set("")
        self.offer_cursor.place = 0
        offer.take()

    def _next_steps(self) -> list[Offer]:
        summary = self.summary
        forecast = partial(wrap, "Play the fight many times, to see who is likely to win.")
        save = partial(wrap, "Keep this set-up, to start it another day.")
        start = "Keep the scene" if self.draft.keep else "Start the fight"
        return [
            Offer(text(start, "accent"), self.start, summary, self.start_word),
            Offer(text("Settings…", "accent"), self.settings, summary, "open"),
            Offer(text("Forecast…", "accent"), self.forecast, forecast, "run it"),
            Offer(text("Save as a scenario file…", "accent"), self.save, save, "save"),
        ]

    def summary(self, width: int) -> list[Line]:
        options = self.line_up.options
        facts = [*self.setting_facts(), f"Dice: the {options.get('settings', {}).get('dice', 'players')}"]
        facts += [f"Allies: {', '.join(each)}" for each in options.get("allies", ())]
        facts += [f"Neutral: {side}" for side in options.get("neutral", ())]
        return wrap(self.line_up.name, width, "key") + wrap("\n".join(facts), width)

    def _offer_ship(self, listing: Listing, count: int) -> Offer:
        label = text((f"{count} × " if count > 1 else "") + listing.name)
        return Offer(label, lambda: self.added(self.line_up.add(listing.id, count)), partial(file_card, listing.path))

    def added(self, entry: ScenarioEntry) -> None:
        self.ship_cursor.point_at(lambda each: each is entry)
        self.editor.set("")
        self.offer_cursor.place = 0

    def enter(self) -> None:
        if not self.searching:
            self.start()
        elif self.offers:
            self.offer_cursor.picked.take()

    def switch(self) -> None:
        self.searching = not (self.searching and self.line_up.ships)

    def move(self, by: int) -> None:
        (self.offer_cursor if self.searching else self.ship_cursor).move(by)

    def wheel(self, by: int) -> None:
        (self.offer_cursor if self.searching else self.ship_cursor).slide(by)

    def to_search(self) -> None:
        self.searching, self.may_leave = True, False

    def to_ships(self) -> None:
        self.searching = self.may_leave = False

    def count(self, by: int) -> None:
        entry = self.entry
        if "party" in entry:
            raise Refusal("A party ship is one ship.")
        self.line_up.set_count(entry, max(1, entry.get("count", 1) + by))

    def change_side(self) -> None:
        entry = self.entry
        sides = self.line_up.sides
        if len(sides) < 2:
            sides.append(next(side for side in map(enlisting.default_side, (True, False)) if side not in sides))
        entry["side"] = sides[(sides.index(entry["side"]) + 1) % len(sides)]
        self.say("To name a side of its own, press e.", "dim")

    def remove(self) -> None:
        entry = self.entry
        self.line_up.remove(entry)
        self.searching = not self.line_up.ships

    def settings(self) -> None:
        self.pages.push(self.settings_form())

    def forecast(self) -> None:
        forecast = Forecast(self.line_up.rules, [self.line_up.fight()], USUAL_FIGHTS, fresh_seed())
        self.pages.push(ForecastPage(self.pages, self.line_up.name, forecast))

    def vary(self) -> None:
        line_up, entry = self.line_up, self.entry
        if entry.get("player") or "party" in entry or not any(each.get("player") for each in line_up.ships):
            raise Refusal(f"Pick one of your own {line_up.word}s, in a fight that has the players in it.")
        now = entry.get("count", 1)
        first = max(1, now - 3)
        counts = range(first, first + _COUNTS)
        plays = [line_up.with_count(entry, count).fight() for count in counts]
        forecast = Forecast(line_up.rules, plays, USUAL_FIGHTS, fresh_seed())

        def keep(count: int) -> str:
            line_up.set_count(entry, count)
            return f"{entry['name']} ×{count}."

        self.pages.push(CountsPage(self.pages, entry["name"], forecast, counts, now, keep))

    def save(self) -> None:
        # A fault in the line-up is told before a file is asked for.
        self.line_up.fight()
        super().save()

    def escape(self) -> None:
        if self.searching and self.editor.text:
            self.editor.set("")
        else:
            self.leave(empty=not self.line_up.ships)
