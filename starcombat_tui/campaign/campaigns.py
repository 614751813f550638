"""The GM's campaigns, and which one is being played. Nothing here loads the rules, so the home screen stays quick."""

from contextlib import AbstractContextManager, closing, suppress
from pathlib import Path
from typing import NamedTuple

from starcombat_tui.library.writing import write_new, write_over
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules import DEFAULT_RULES, EDITIONS
from starcombat_tui.storage import campaigns, rescue
from starcombat_tui.storage.campaigns import CampaignFile, FightRecord
from starcombat_tui.storage.encounter import Encounter
from starcombat_tui.storage.folders import campaigns_folder, data_folder, party_file, portable, unused
from starcombat_tui.storage.rows import Mark
from starcombat_tui.words import digest_of, folded, slug

FIRST_ID, FIRST_NAME = "main", "Your campaign"


class Campaign(NamedTuple):
    folder: Path
    ready_made: Path | None = None
    """The adventure whose own party it starts with."""

    def reading(self, *, scratch: bool = False) -> AbstractContextManager[CampaignFile]:
        return campaigns.reading(self.folder, scratch=scratch)

    def writing(self) -> AbstractContextManager[CampaignFile]:
        return campaigns.writing(self.folder)

    @property
    def is_ready_made(self) -> bool:
        return self.folder.parent == _ready_made_folder()

    @property
    def name(self) -> str:
        with suppress(Refusal), self.reading() as file:
            if name := (file.get("party") or {}).get("name"):
                return str(name)
        return FIRST_NAME if self.folder.name == FIRST_ID else self.folder.name

    def edition(self) -> str:
        """That of the last fight that its party had in either."""
        with suppress(Refusal), self.reading() as file:
            return next((each for each in EDITIONS if each == file.get("edition")), DEFAULT_RULES)
        return DEFAULT_RULES

    def summary(self) -> str:
        """Its party in a line, as that was last read."""
        try:
            with self.reading() as file:
                return str(file.get("summary") or "")
        except Refusal as refusal:
            return str(refusal)

    def awaits_released_party(self, file: CampaignFile) -> bool:
        return self == first_campaign() and party_file().is_file() and file.get("released") is None

    def is_behind(self) -> bool:
        """There is something that its party has yet to read."""
        with self.reading() as file:
            return self.awaits_released_party(file) or any(map(has_moved_on, file.followed_fights()))


def first_campaign() -> Campaign:
    return Campaign(campaigns_folder() / FIRST_ID)


def _ready_made_folder() -> Path:
    return data_folder() / "ready-made-parties"


def ready_made_for(adventure: Path) -> Campaign:
    name = f"{slug(adventure.stem, 'adventure')}-{digest_of(ascii(portable(adventure)))[:6]}"
    return Campaign(_ready_made_folder() / name, adventure)


def _in(folder: Path) -> list[Campaign]:
    return [Campaign(each) for each in sorted(folder.glob("*")) if campaigns.exists(each)]


def all_campaigns() -> list[Campaign]:
    return list(dict.fromkeys([first_campaign(), *_in(campaigns_folder())]))


def ready_made_campaigns() -> list[Campaign]:
    return _in(_ready_made_folder())


def current_campaign() -> Campaign:
    with suppress(OSError, ValueError):
        chosen = (campaigns_folder() / "current.txt").read_text(encoding="utf-8").strip()
        return next((each for each in all_campaigns() if each.folder.name == chosen), first_campaign())
    return first_campaign()


def make_current(campaign: Campaign) -> None:
    if (note := campaigns_folder() / "current.txt").exists():
        write_over(note, campaign.folder.name.encode())
    else:
        write_new(note, campaign.folder.name)


def find_campaign(word: str | None) -> Campaign:
    if word is None:
        return current_campaign()
    by_name = {each.name: each for each in [*ready_made_campaigns(), *all_campaigns()]}
    by_id = (each for each in by_name.values() if each.folder.name == word)
    return next(by_id, None) or by_name[pick(word, by_name, "one of your campaigns")]


def require_free_name(name: str, own: Campaign | None = None) -> None:
    if any(folded(each.name) == folded(name) for each in all_campaigns() if each != own):
        raise Refusal(f"There is already a campaign called {name}.")


def new_campaign(name: str) -> Campaign:
    require_free_name(name)
    stem = slug(name, "campaign")
    campaign = Campaign(unused(campaigns_folder(), f"{stem}-2" if stem == FIRST_ID else stem, ""))
    with campaign.writing() as file:
        file.put("party", {"name": name})
    return campaign


def tag_of(encounter: Encounter) -> str:
    return encounter.about("tag")


def campaign_of(encounter: Encounter) -> tuple[Campaign, FightRecord] | None:
    """The campaign that a fight was started in. A copy of the fight is no part of it, while the original is there."""
    for campaign in [*all_campaigns(), *ready_made_campaigns()] if encounter.path else ():
        with suppress(Refusal), campaign.reading() as file:
            if (record := file.fight(tag_of(encounter))) and encounter.path:
                found = whereabouts(record)
                return (campaign, record) if not found or portable(found[0]) == portable(encounter.path) else None
    return None


def whereabouts(record: FightRecord) -> tuple[Path, Mark] | None:
    """A fight's file, wherever it has been saved since, and its journal's last row."""
    for path in dict.fromkeys([rescue.played_at(record.path), record.path]):
        with suppress(Refusal), closing(Encounter.open(path, write=False)) as encounter, encounter.reading():
            if tag_of(encounter) == record.tag:
                return path, encounter.mark()
    return None


def is_later(mark: Mark, record: FightRecord) -> bool:
    """An older copy that has taken the file's place is not, until it is played on."""
    return mark.id > record.read_row or mark.at > record.read_at


def has_moved_on(record: FightRecord) -> bool:
    found = whereabouts(record)
    return found is not None and is_later(found[1], record)
