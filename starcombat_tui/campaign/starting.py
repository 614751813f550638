"""Starting a scenario or a scene of an adventure, with the party as it now stands."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from starcombat_tui.campaign import casting
from starcombat_tui.campaign.adventure import read_adventure
from starcombat_tui.campaign.campaigns import Campaign, find_campaign
from starcombat_tui.campaign.feeding import Cast
from starcombat_tui.campaign.keeping import fight_started, read_party
from starcombat_tui.campaign.outline import Outline, Scene, outline, progress
from starcombat_tui.campaign.party import Party
from starcombat_tui.engine.forms import Form
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.library.config import read_config
from starcombat_tui.library.document import Document
from starcombat_tui.library.locations import ScenarioSource
from starcombat_tui.library.scenarios import scenario_document
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fight import D6Fight
from starcombat_tui.rules.d6.ship import DEAD
from starcombat_tui.session import Session
from starcombat_tui.session.session import fresh_seed, started
from starcombat_tui.storage.folders import portable
from starcombat_tui.words import counted, listed


class Ready(NamedTuple):
    """A fight that has been set up, and not yet saved."""

    name: str
    rules: RuleSet[Any]
    play: Play[Any]
    cast: Cast
    remarks: list[str]
    """What the GM should know of the party in it."""

    @property
    def stranded(self) -> list[str]:
        """The names of the party's ships that start it dead in space."""
        return _stranded(self.play, self.cast)

    def session(self) -> Session:
        return Session.begin(self.name, self.rules, self.play)


def _stranded(play: Play[Any], cast: Cast) -> list[str]:
    ships = play.these(cast.ships.values()) if isinstance(play, D6Fight) else []
    return [ship.real_name or ship.name for ship in ships if ship.status == DEAD]


def set_up(rules: RuleSet[Any], scenario: Any, party: Party, seed: int, folder: Path | None) -> Ready:
    filled = casting.filled(scenario, party)
    with filled.placed():
        play = started(rules, filled.scenario, seed, folder)
    remarks = [f"{each.words} It stays behind." for each in casting.absences(scenario, party)]
    remarks += [f"{name} starts dead in space, and takes no part." for name in _stranded(play, filled.cast)]
    remarks += [
        f"Nobody is aboard {ship.name}."
        for ship in party.ships
        if ship.id in filled.cast.ships and not party.crew_of(ship)
    ]
    is_whole = any(casting.is_whole_party(entry.party) for entry in casting.entries_of(scenario))
    if behind := [
        each.name
        for each in party.characters
        if is_whole and not each.villain and each.id not in filled.cast.characters
    ]:
        remarks.append(f"Left behind, with no ship here: {listed(behind)}.")
    if absent := [each.name for each in party.characters if each.absent and each.id in filled.cast.characters]:
        remarks.append(f"The app rolls for {listed(absent)}, marked absent on the party screen.")
    return Ready(scenario.name, rules, play, filled.cast, remarks)


def save_first(
    session: Session, path: Path, campaign: Campaign, cast: Cast, scene: tuple[Path, str] | None = None
) -> None:
    """Give a new fight its file. From then on it feeds the party."""
    session.save_as(path)
    if cast.ships or cast.characters or scene:
        try:
            fight_started(campaign, session, cast, *((portable(scene[0]), scene[1]) if scene else ()))
        except Refusal as refusal:
            session.warning = f"The party will not take what happens in this fight. {refusal}"


@dataclass
class Start:
    """What is about to be played."""

    source: ScenarioSource
    campaign: Campaign
    adventure: Outline | None = None
    scene: Scene | None = None

    @classmethod
    def of_scene(cls, adventure: Outline, number: int, campaign: Campaign) -> "Start":
        read_adventure(adventure.path)
        scenes = progress(adventure, adventure.campaign(campaign)).scenes
        if not 0 <= number < len(scenes):
            raise Refusal(f"{adventure.name} has {counted(len(scenes), 'scene')}, so there is no scene {number + 1}.")
        return cls(scenes[number].source, adventure.campaign(campaign), adventure, scenes[number])

    @classmethod
    def of_file(
        cls, path: Path, scene: int | None = None, campaign: str | None = None, *, onward: bool = False
    ) -> "Start":
        """`scene` counts from 1. With none it is the first, or if `onward` the campaign's next."""
        file, usual = outline(path), find_campaign(campaign)
        if file.scenes is not None:
            following = progress(file, file.campaign(usual)).next if onward and not scene else None
            return cls.of_scene(file, scene - 1 if scene else following or 0, usual)
        if scene is not None and cls(path, usual).document:
            raise Refusal(f"{path}: This is one scenario, and --scene is for an adventure.")
        return cls(path, usual)

    @property
    def name(self) -> str:
        return self.scene.name if self.scene else getattr(self.scenario, "name", "")

    @cached_property
    def document(self) -> Document:
        # A fault in the config is its own, and not that of the first ship to be looked up.
        read_config()
        return scenario_document(self.source)

    @cached_property
    def rules(self) -> RuleSet[Any]:
        return self.document.rules()

    @cached_property
    def scenario(self) -> Form:
        """It may be replaced, as when the GM chooses to go without a ship."""
        return self.document.read(self.rules.scenario_form)

    def set_up(self, seed: int | None = None) -> Ready:
        party = read_party(self.campaign) if casting.calls_on_party(self.scenario) else Party()
        with self.document.located():
            ready = set_up(self.rules, self.scenario, party, fresh_seed() if seed is None else seed, self.source.parent)
        is_unnamed = self.scene and "name" not in self.scenario.model_fields_set
        return ready._replace(name=self.scene.name) if self.scene and is_unnamed else ready

    def save_first(self, session: Session, ready: Ready, path: Path) -> None:
        scene = (self.adventure.path, self.scene.key) if self.adventure and self.scene else None
        save_first(session, path, self.campaign, ready.cast, scene)
        if self.adventure:
            with suppress(Refusal), self.campaign.writing() as file:
                file.name_adventure(self.adventure.path, self.adventure.name)
