"""What every part of the party screen stands on: the party, the cursor, and changes that are saved at once."""

from collections.abc import Callable
from typing import NamedTuple

from starcombat_tui.campaign import keeping, upkeep
from starcombat_tui.campaign.campaigns import Campaign
from starcombat_tui.campaign.party import Character, Member, Party, PartyShip
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages


class Onward(NamedTuple):
    """The scene that comes after the repairs."""

    name: str
    start: Callable[[], None]


class PartyControls(Page):
    def __init__(
        self,
        pages: Pages,
        campaign: Campaign,
        *,
        fight: Session | None = None,
        onward: Onward | None = None,
        on_close: Callable[[], None] | None = None,
    ) -> None:
        """`fight` is the one that is open under this page."""
        super().__init__(pages)
        self.campaign, self.fight, self.onward, self._on_close = campaign, fight, onward, on_close
        self.party = keeping.read_party(campaign, fight)
        self.cursor: ListCursor[Member] = ListCursor(lambda: self.members)

    def closed(self) -> None:
        if self._on_close:
            self._on_close()

    @property
    def is_at_home(self) -> bool:
        """No fight, set-up or adventure is open under it, which would be left with the wrong party."""
        return self in self.pages.stack[:2] and not self.campaign.is_ready_made

    @property
    def members(self) -> list[Member]:
        """Each ship with its crew, then those with no ship; and the villains after all of them."""
        party, found = self.party, list[Member]()
        for villain in (False, True):
            for ship in party.ships:
                found += [ship, *party.crew_of(ship)] if ship.villain == villain else []
            found += [each for each in party.characters if each.villain == villain and not each.ship]
        return found

    @property
    def picked(self) -> Member | None:
        return self.cursor.picked if self.party.members else None

    @property
    def member(self) -> Member:
        if not self.picked:
            raise Refusal("There is nobody here yet. n adds a ship, and c a character.")
        return self.picked

    @property
    def person(self) -> Character:
        if not isinstance(member := self.member, Character):
            raise Refusal(f"That is for a character, and {member.name} is a ship.")
        return member

    @property
    def ship(self) -> PartyShip:
        if not isinstance(member := self.member, PartyShip):
            raise Refusal(f"That is for a ship, and {member.name} is a character.")
        return member

    def point_at(self, member: Member | None) -> None:
        self.cursor.point_at(lambda each: member and each.key == member.key)

    def show(self, party: Party) -> None:
        picked, self.party = self.picked, party
        self.point_at(picked)

    def change(self, label: str, edit: Callable[[Party], Party]) -> str:
        """`label` is a sentence, which is also what undo calls it."""
        self.show(keeping.change(self.campaign, label, edit))
        self.say(label)
        return label

    def keep_form(self, label: str, shown: Party, typed: Party) -> str:
        if typed == shown:
            return "Nothing has changed."
        return self.change(label, lambda party: upkeep.edited(party, shown, typed))

    def retrace(self, *, undo: bool) -> None:
        self.say(keeping.retrace(self.campaign, undo=undo))
        self.show(keeping.read_party(self.campaign))
