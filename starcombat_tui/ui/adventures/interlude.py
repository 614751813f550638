"""What joins an open fight to its campaign: the party screen, and the scene that comes next."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from starcombat_tui.campaign.campaigns import campaign_of, current_campaign
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import located
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.words import listed

if TYPE_CHECKING:
    from starcombat_tui.campaign.outline import Progress
    from starcombat_tui.session import Session


class Interlude:
    """It loads the party's code only for a fight that has a campaign, so that any other opens as quickly as ever."""

    def __init__(self, pages: Pages, session: "Session", play: Callable[["Session"], None]) -> None:
        self.pages, self.session, self.play = pages, session, play
        self.found = campaign_of(session.encounter)

    def _progress(self) -> "Progress | None":
        from starcombat_tui.campaign.outline import outline, progress

        if self.found and self.found[1].adventure:
            adventure = outline(located(self.found[1].adventure))
            with suppress(Refusal):
                return progress(adventure, self.found[0])
        return None

    @cached_property
    def _next_words(self) -> str:
        if not ((found := self._progress()) and found.scenes):
            return "opens the party screen, for repairs and awards"
        if found.next is None:
            return f"opens the party screen. {found.adventure.name} has no more scenes"
        return f"goes on to repairs, and then to the next scene: {found.scenes[found.next].name}"

    def notice(self) -> str:
        return f"{key_for('party', 'V')} {self._next_words}" if self.found and self.session.play.over else ""

    def on_reopening(self) -> str:
        """What to tell the GM."""
        if not self.found:
            return ""
        from starcombat_tui.campaign.keeping import moved_on_from

        with suppress(Refusal):
            if names := moved_on_from(*self.found):
                return f"{listed(names, most=4)} went on to another fight, so this one no longer changes them."
        return self._attendance()

    def _attendance(self) -> str:
        from starcombat_tui.campaign.attendance import take_attendance

        with suppress(Refusal):
            return take_attendance(self.found[0], self.session, self.found[1]) if self.found else ""
        return ""

    def open(self, on_return: Callable[[str], None]) -> None:
        from starcombat_tui.ui.party.controls import Onward
        from starcombat_tui.ui.party.page import PartyPage

        campaign, onward = self.found[0] if self.found else current_campaign(), None
        if (found := self._progress()) and (number := found.next) is not None:
            onward = Onward(found.scenes[number].name, lambda: self._go_on(found, number))
        fight = self.session if self.found else None
        page = PartyPage(
            self.pages, campaign, fight=fight, onward=onward, on_close=lambda: on_return(self._attendance())
        )
        self.pages.push(page)

    def _go_on(self, found: "Progress", number: int) -> None:
        from starcombat_tui.campaign.starting import Start
        from starcombat_tui.ui.adventures.scene_start import SceneStart

        campaign = self.found[0] if self.found else current_campaign()
        start = SceneStart(self.pages, Start.of_scene(found.adventure, number, campaign), self.play, joins=True)
        if all(page.may_close(start.go) for page in self.pages.stack[::-1]):
            start.go()

    def closing(self) -> None:
        if self.found:
            from starcombat_tui.campaign.keeping import catch_up_with

            catch_up_with(self.session)
