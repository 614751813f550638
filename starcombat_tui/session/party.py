"""The party: the players' ships and crews, kept from one fight to the next.

Each ship points at the fight that it last flew in, and its condition is read from there when it is next wanted. So
the party is right after an undo, a kill, or a fight that was never finished.
"""

from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

from starcombat_tui.engine.forms import Form, Format, Name, between, several
from starcombat_tui.library.document import Document
from starcombat_tui.library.writing import write_new, write_over
from starcombat_tui.library.yaml.writer import dumped
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.first_edition.condition import condition_of
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.scenario import ShipForm
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.session.line_up import ScenarioEntry
from starcombat_tui.session.session import Session
from starcombat_tui.storage.folders import party_file
from starcombat_tui.words import folded

_OPENING = "# The party. Starcombat rewrites this file, so comments in it are not kept.\n"


class LastFight(Form):
    file: str
    seed: Annotated[int, between(0, 10**15)]
    ship: Name
    read_at: Annotated[int, between(0, 10**15)] = 0
    """The row of the fight's journal at which the condition was last read."""


class Member(ShipForm):
    name: Name
    last_fight: LastFight | None = None


class PartyForm(Form):
    format: Format | None = None
    ships: Annotated[tuple[Member, ...], several] = ()


def entry_of(ship: Ship) -> ScenarioEntry:
    notes = {"notes": ship.notes} if ship.notes else {}
    return {"name": ship.name, "side": ship.side, **condition_of(ship), **notes, "ship": ship.sheet.tidy_tree()}


class Party:
    def __init__(self) -> None:
        path = party_file()
        members = Document(path, "party").read(PartyForm).ships if path.exists() else ()
        self.members: list[ScenarioEntry] = [
            member.model_dump(mode="json", exclude_defaults=True) for member in members
        ]
        if sum(map(self._catch_up, self.members)):
            # On a full disk, the same is read from the fights next time.
            with suppress(Refusal, OSError):
                self._save()

    def _catch_up(self, member: ScenarioEntry) -> bool:
        last = member.get("last_fight")
        if not last:
            return False
        with suppress(Refusal), closing(Session.open(Path(last["file"]), write=False)) as session:
            # Another fight may since have been saved under that file's name.
            is_same = isinstance(fight := session.play, Fight) and fight.seed == last["seed"]
            ship = fight.ships.get(last["ship"]) if isinstance(fight, Fight) and is_same else None
            read_at = session.encounter.mark().id
            if ship and read_at != last.get("read_at"):
                member.clear()
                member.update(entry_of(ship), last_fight=last | {"read_at": read_at})
                return True
        return False

    def find(self, name: str) -> ScenarioEntry | None:
        return next((member for member in self.members if folded(member["name"]) == folded(name)), None)

    def keep(self, ship: Ship, session: Session | None = None) -> None:
        """Add a ship, or replace the member of that name. With a session, follow it into that fight."""
        member = entry_of(ship)
        if session and session.encounter.path:
            file, read_at = str(session.encounter.path.resolve()), session.encounter.mark().id
            member["last_fight"] = {"file": file, "seed": session.play.seed, "ship": ship.id, "read_at": read_at}
        old = self.find(ship.name)
        self.members = [member if each is old else each for each in self.members] + ([member] if old is None else [])
        try:
            self._save()
        except (Refusal, OSError):
            if not session:
                raise
            session.warning = "The party's file could not be written, so the next fight will not know of this one."

    def follow(self, old: Path, new: Path) -> None:
        """A fight has been saved elsewhere."""
        fights = [member.get("last_fight", {}) for member in self.members]
        if moved := [last for last in fights if last.get("file") == str(old.resolve())]:
            for last in moved:
                last["file"] = str(new.resolve())
            self._save()

    def forget(self, name: str) -> None:
        self.members = [member for member in self.members if member is not self.find(name)]
        self._save()

    def _save(self) -> None:
        path, text = party_file(), _OPENING + dumped({"format": 1, "ships": self.members})
        if path.exists():
            write_over(path, text.encode())
        else:
            write_new(path, text)
