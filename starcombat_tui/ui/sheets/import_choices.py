"""What an import has found, which of it is to be kept, and keeping that."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from starcombat_tui.campaign import keeping
from starcombat_tui.campaign.campaigns import Campaign, current_campaign
from starcombat_tui.campaign.newcomers import namesake, with_newcomer
from starcombat_tui.campaign.party import Party
from starcombat_tui.library.imported import ImportedShips
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.statblocks import Reading
from starcombat_tui.words import listed

_MOST_ADDED_UNASKED = 8
"""More than this, pasted into a fight, are a book to pick from."""


class Destination(NamedTuple):
    """What the page that was pasted on does with what is kept."""

    ships: Callable[[list[Path]], None] = lambda paths: None
    """They are in the library by now."""
    board: Callable[[list[CrewMember]], None] | None = None
    """Puts people aboard a ship. Without it, they join the party."""
    campaign: Campaign | None = None
    """Whose party that is, if not the current campaign's."""
    joined: Callable[[list[CrewMember]], None] = lambda people: None
    leave: Callable[[], None] = lambda: None
    """Closes any page between that one and the review."""


@dataclass
class Found:
    reading: Reading
    sheet: ShipSheet | None
    """With the user's edits."""
    path: Path | None
    """Where the library has it."""
    has_namesake: bool
    """In the party."""
    is_ticked: bool = False

    @property
    def name(self) -> str:
        return self.sheet.name if self.sheet else self.reading.name or "No name"

    @property
    def rank(self) -> int:
        """What needs a look comes first."""
        reading = self.reading
        return 0 if reading.error else 4 if self.path else 1 if reading.warnings else 3 if reading.person else 2


class ImportChoices:
    def __init__(self, readings: list[Reading], destination: Destination) -> None:
        self.destination, self._library = destination, ImportedShips()
        self.joins_party = any(each.person for each in readings) and not destination.board
        meets_party = any(each.person for each in readings) and (self.joins_party or destination.campaign)
        party = keeping.read_party(self._campaign) if meets_party else Party()
        found = (
            Found(
                each,
                each.sheet,
                self._library.find(each.sheet) if each.sheet else None,
                bool(each.person and namesake(party, each.person)),
            )
            for each in readings
        )
        self.found = sorted(found, key=lambda each: each.rank)
        # The people in a book of ships are seldom meant for the party.
        has_ships = any(each.sheet for each in readings)
        is_too_many = bool(destination.board) and len(readings) > _MOST_ADDED_UNASKED
        for each in [] if is_too_many else self.found:
            each.is_ticked = bool(each.sheet or (each.reading.person and not has_ships and not each.has_namesake))
        self.as_villains = False

    @property
    def _campaign(self) -> Campaign:
        return self.destination.campaign or current_campaign()

    def save_ships(self, chosen: list[Found]) -> tuple[list[Path], str]:
        """Their files, and what to tell the user. After a refusal, those that were saved are not saved again."""
        new: list[Path] = []
        for each in chosen:
            if each.sheet and not each.path:
                is_edited = each.sheet is not each.reading.sheet
                each.path = None if is_edited else self._library.find(each.sheet)
                if not each.path:
                    new.append(path := self._library.save(each.sheet, each.reading.sheet))
                    each.path = path
        paths = list(dict.fromkeys(each.path for each in chosen if each.path))
        old = [path.stem for path in sorted(set(paths) - set(new))]
        told = f"Saved in the library as {listed((path.stem for path in new), most=3)}. " * bool(new)
        return paths, told + f"Already in the library: {listed(old, most=3)}. " * bool(old)

    def join_party(self, chosen: list[Found]) -> str:
        people = [each for each in chosen if each.reading.person]
        if not (people and self.joins_party):
            return ""

        def join(party: Party) -> Party:
            for each in people:
                assert each.reading.person
                party = with_newcomer(party, each.reading.person, each.reading.notes, villain=self.as_villains)
            return party

        new = [each.name for each in people if not each.has_namesake]
        known = [each.name for each in people if each.has_namesake]
        who = "villains" if self.as_villains else "party"
        told = [
            f"{listed(new, most=3)} {'joins' if len(new) == 1 else 'join'} the {who}." * bool(new),
            f"New figures for {listed(known, most=3)}." * bool(known),
        ]
        keeping.change(self._campaign, label := " ".join(filter(None, told)), join)
        return f"{label} "

    @property
    def unread(self) -> str:
        errors = [each.reading.error for each in self.found if each.reading.error]
        return f"{len(errors)} blocks were not read." if len(errors) > 1 else "".join(errors)
