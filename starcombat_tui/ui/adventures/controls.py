"""What the adventure page stands on: the scenes, how far they have been played, and edits that can be undone."""

from collections.abc import Callable
from pathlib import Path

from starcombat_tui.campaign.adventure_files import Edit, Scenes, edit_adventure
from starcombat_tui.campaign.campaigns import current_campaign
from starcombat_tui.campaign.keeping import read_party
from starcombat_tui.campaign.outline import Scene, outline, progress
from starcombat_tui.library.locations import is_bundled
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import SavedFight
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages


class AdventureControls(Page):
    def __init__(
        self, pages: Pages, file: Path, play: Callable[[Session], None], reopen: Callable[[Path], None]
    ) -> None:
        super().__init__(pages)
        self.file, self.play, self.reopen = file, play, reopen
        self._edits: list[tuple[str, Edit]] = []
        self._fights: dict[str, SavedFight | None] = {}
        self.read()
        self.cursor: ListCursor[Scene] = ListCursor(lambda: self.progress.scenes)
        self.cursor.place = self.progress.next or 0

    def read(self) -> None:
        self.adventure = outline(self.file)
        self.campaign = self.adventure.campaign(current_campaign())
        self.progress = progress(self.adventure, self.campaign)
        self.campaign_name, self.summary = self.campaign.name, read_party(self.campaign).summary
        self._fights.clear()

    def shown(self) -> None:
        self.read()

    @property
    def is_own(self) -> bool:
        return not is_bundled(self.file)

    @property
    def scene(self) -> Scene:
        if not self.progress.scenes:
            raise Refusal(self.adventure.trouble or "There are no scenes yet. n makes one, and a adds a scenario.")
        return self.cursor.picked

    def fight_of(self, scene: Scene) -> SavedFight | None:
        if scene.key not in self._fights:
            self._fights[scene.key] = self.progress.fight_of(scene)
        return self._fights[scene.key]

    def require_own(self) -> None:
        if not self.is_own:
            raise Refusal(f"{self.adventure.name} is bundled, and cannot be changed. c makes a copy of your own.")

    def edit(self, label: str, change: Callable[[Scenes], Scenes] = list, **heading: str) -> str:
        """`label` is a sentence, which is also what undo calls it."""
        self.require_own()
        try:
            made = edit_adventure(self.adventure, change, **heading)
        finally:
            self.read()
        self._edits.append((label, made))
        self.say(said := f"{label} {made.remark}".strip())
        return said

    def undo(self) -> None:
        if not self._edits:
            raise Refusal("There is nothing to undo.")
        picked = self.scene.name if self.progress.scenes else ""
        self._edits[-1][1].undo()
        self.read()
        self.cursor.point_at(lambda scene: scene.name == picked)
        self.say(f"Undone: {self._edits.pop()[0]}")
