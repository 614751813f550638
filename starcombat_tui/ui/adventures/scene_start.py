"""Starting a scenario or a scene, after asking whatever the party's state calls for."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from starcombat_tui.campaign import casting, keeping, upkeep
from starcombat_tui.campaign.party import PartyShip
from starcombat_tui.campaign.recasting import Recasting
from starcombat_tui.campaign.starting import Start
from starcombat_tui.library.locations import SceneInPlace, is_bundled
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import free_path
from starcombat_tui.ui.kit.offer import OfferPage, Way
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.party.stranded import ask_about_stranded

_MOST_STAND_INS = 5


@dataclass
class SceneStart:
    pages: Pages
    start: Start
    play: Callable[[Session], None]
    joins: bool = False
    """Its players' ships become the party's, if it has none of the party."""
    seed: int | None = None
    file: Path | None = None
    _asked_to_link: bool = False
    _remark: str = ""

    @cached_property
    def recasting(self) -> Recasting:
        return Recasting(self.start)

    @property
    def is_example(self) -> bool:
        source = self.start.source
        return is_bundled(source.adventure if isinstance(source, SceneInPlace) else source)

    def go(self) -> None:
        if absence := self.recasting.absence():
            self._offer_absence(absence)
        elif not (self.is_example or self._asked_to_link) and (namesakes := self.recasting.namesakes()):
            self._offer_link(namesakes)
        else:
            self._begin()

    def _begin(self, *, anyway: bool = False) -> None:
        ready = self.start.set_up(self.seed)
        if ready.stranded and not anyway:
            ask_about_stranded(self.pages, ready.stranded, self._open_party, partial(self._begin, anyway=True))
            return
        if self.joins and not (self.is_example or self._asked_to_link):
            try:
                if joined := self.recasting.join_party():
                    self._remark, ready = joined, self.start.set_up(self.seed)
            except Refusal as refusal:
                # A full disk must not keep the table from playing.
                self._remark = f"The party will not know of this fight. {refusal}"
        session = ready.session()
        self.start.save_first(session, ready, self.file or free_path(session.name))
        session.warning = session.warning or " ".join([self._remark, *ready.remarks]).strip()
        self.play(session)

    def _way(self, key: str, words: str, take: Callable[[], object]) -> Way:
        def then_go() -> None:
            take()
            self.pages.pop()
            self.go()

        return Way(key, words, then_go)

    def _offer_absence(self, absence: casting.Absence) -> None:
        recasting, number, ship = self.recasting, absence.entry, absence.ship
        ways = []
        if recasting.can_go_without(number):
            ways.append(self._way("enter", "go without it", partial(recasting.go_without, number)))
        if ship:
            ways.append(self._way("r", f"rebuild {ship.name}, as good as new", partial(self._rebuild, ship)))
        for digit, other in enumerate(recasting.stand_ins()[:_MOST_STAND_INS], start=1):
            ways.append(self._way(str(digit), f"take {other.name} instead", partial(recasting.put, {number: other})))
        ways.append(Way("p", "open the party screen", self._leave_for_party))
        words = [absence.words, f"{self.start.name} calls for it. Whatever you choose, its file stays as it is."]
        self.pages.push(OfferPage(self.pages, "A ship cannot come", words, ways))

    def _rebuild(self, ship: PartyShip) -> None:
        keeping.change(self.start.campaign, f"{ship.name} is rebuilt.", lambda party: upkeep.refitted(party, ship))

    def _leave_for_party(self) -> None:
        self.pages.pop()
        self._open_party()

    def _open_party(self) -> None:
        from starcombat_tui.ui.party.controls import Onward
        from starcombat_tui.ui.party.page import PartyPage

        self.pages.push(PartyPage(self.pages, self.start.campaign, onward=Onward(self.start.name, self.go)))

    def _offer_link(self, namesakes: dict[int, PartyShip]) -> None:
        from starcombat_tui.ui.party.cards import namesake_words

        def link() -> None:
            self.recasting.put(namesakes)

        def link_for_good() -> None:
            self._remark = self.recasting.write(namesakes)

        self._asked_to_link = True
        ways = [
            self._way("enter", "link to the party", link),
            self._way("w", "link, and write that in its file", link_for_good),
            self._way("a", "play it as written", lambda: None),
        ]
        self.pages.push(
            OfferPage(self.pages, "Link to the party?", namesake_words(namesakes.values(), self.start.rules.name), ways)
        )
