"""The page of an adventure: its keys, playing its scenes, and its drawing."""

from functools import partial

from starcombat_tui.campaign.outline import Scene
from starcombat_tui.campaign.starting import Start
from starcombat_tui.library.writing import write_new
from starcombat_tui.refusal import Refusal
from starcombat_tui.storage.folders import reports_folder, unused
from starcombat_tui.ui.adventures import editing
from starcombat_tui.ui.adventures.controls import AdventureControls
from starcombat_tui.ui.adventures.scene_start import SceneStart
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, block, columns, rule, squeezed, text, wrap
from starcombat_tui.ui.kit.offer import OfferPage, Way
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.party.controls import Onward
from starcombat_tui.ui.party.page import PartyPage
from starcombat_tui.words import slug

HELP = (
    "An adventure is a list of scenes. Each takes the party as it is when the scene starts. Play them in any order; "
    "the next is the first that is still to be played after the last one that you started."
)
SCENE, ADVENTURE = "With a scene picked", "The adventure"
_EMPTY = "There are no scenes yet.\n\nn makes one, on the set-up screen. a adds a scenario that you have saved."


def _any(page: AdventureControls) -> bool:
    return bool(page.progress.scenes)


def _own(page: AdventureControls) -> bool:
    return page.is_own


def _changeable(page: AdventureControls) -> bool:
    return _any(page) and page.is_own


def _begun(page: AdventureControls) -> bool:
    return _any(page) and page.scene.key in page.progress.fights


class AdventurePage(AdventureControls):
    # fmt: off
    registry = Registry([
        Action("play", ("enter",), "Start it, or open its fight", lambda page: page.open(),
               lambda page: "open its fight" if page.fight_of(page.scene) else "start", _any, SCENE),
        Action("again", ("r",), "Start it again, with the party as it now is", lambda page: page.start(),
               "start again", _begun, SCENE),
        Action("edit", ("e",), "Change it", editing.edit_scene, "edit", _changeable, SCENE),
        Action("skip", ("s",), "Skip it, or take it back", lambda page: page.skip(),
               lambda page: "take it back" if page.scene.key in page.progress.skipped else "skip",
               lambda page: _any(page) and not _begun(page), SCENE),
        Action("earlier", ("[",), "Move it up", partial(editing.move, by=-1), "move", _changeable, SCENE),
        Action("later", ("]",), "Move it down", partial(editing.move, by=1), "move", _changeable, SCENE),
        Action("remove", ("X",), "Remove it. Its fight is kept, and so is a file of its own", editing.remove, "remove",
               _changeable, SCENE),
        Action("up", ("up",), "The scene above", lambda page: page.cursor.move(-1), group=ADVENTURE),
        Action("down", ("down", "tab"), "The scene below", lambda page: page.cursor.move(1), group=ADVENTURE),
        Action("new", ("n",), "Make a new scene", editing.new_scene, "new scene", _own, ADVENTURE),
        Action("game", ("g",), "Make a new scene in another game", partial(editing.new_scene, other_game=True),
               group=ADVENTURE),
        Action("add", ("a",), "Add a scenario as a scene", editing.add_scenario, "add", _own, ADVENTURE),
        Action("party", ("p",), "The party screen", lambda page: page.open_party(), "party", group=ADVENTURE),
        Action("report", ("E",), "Write the report of all its fights: one for you, and one for the players",
               lambda page: page.report(), "report", lambda page: bool(page.progress.fights), ADVENTURE),
        Action("heading", ("o",), "Its name and notes", editing.edit_heading, "name", _own, ADVENTURE),
        Action("copy", ("c",), "Make a copy of a bundled one, to change", editing.copy, "copy",
               lambda page: not page.is_own, ADVENTURE),
        Action("over", ("R",), "Start it over", lambda page: page.offer_to_start_over(), "start over",
               lambda page: bool(page.progress.fights), ADVENTURE),
        Action("undo", ("u",), "Undo a change that you just made", AdventureControls.undo, "undo", _own, ADVENTURE),
        Action("close", ("q", "escape"), "Go back", Page.back, "back", group=ADVENTURE, pinned=True),
        help_key("An adventure", HELP, ADVENTURE),
    ])
    # fmt: on

    def open(self) -> None:
        if fight := self.fight_of(self.scene):
            self.reopen(fight.path)
        else:
            self.start()

    def start(self, number: int | None = None) -> None:
        number = self.progress.scenes.index(self.scene) if number is None else number
        SceneStart(self.pages, Start.of_scene(self.adventure, number, self.campaign), self.play, joins=True).go()

    def skip(self) -> None:
        scene, skipping = self.scene, self.scene.key not in self.progress.skipped
        if scene.key in self.progress.fights:
            raise Refusal(f"{scene.name} has been started, so it is not waiting to be played.")
        with self.campaign.writing() as file:
            file.skip(self.file, scene.key, skipping)
        self.read()
        self.say(f"{scene.name} is {'skipped' if skipping else 'to be played after all'}.")

    def open_party(self) -> None:
        number = self.progress.next
        onward = None if number is None else Onward(self.progress.scenes[number].name, partial(self.start, number))
        self.pages.push(PartyPage(self.pages, self.campaign, onward=onward))

    def report(self) -> None:
        from starcombat_tui.reports.adventure import adventure_report

        texts = [adventure_report(self.progress, self.campaign, players=players) for players in (False, True)]
        path = unused(reports_folder(), slug(self.adventure.name, "adventure"), ".md")
        theirs = unused(path.parent, f"{path.stem}-players", ".md")
        write_new(path, texts[0])
        write_new(theirs, texts[1])
        self.say(f"Wrote {path}, and beside it {theirs.name} for the players.")

    def offer_to_start_over(self) -> None:
        def start_over() -> None:
            with self.campaign.writing() as file:
                file.forget_scenes(self.file, self.adventure.name)
                if self.campaign.is_ready_made:
                    file.forget_party()
            self.pages.pop()
            self.cursor.place = 0

        party = "Its own party is as new again." if self.campaign.is_ready_made else "The party stays as it is."
        words = [f"Every scene is to be played again. {party}", "The fights so far stay among the saved fights."]
        self.pages.push(OfferPage(self.pages, "Start over?", words, [Way("R", "start over", start_over)]))

    def _standing(self, scene: Scene) -> Line:
        if fight := self.fight_of(scene):
            return text(fight.standing, "good" if fight.is_over else "warn")
        if scene.key in self.progress.fights:
            return text("played", "good")
        if scene.key in self.progress.skipped:
            return text("skipped", "dim")
        is_next = self.progress.next is not None and scene is self.progress.scenes[self.progress.next]
        return text("next" * is_next, "accent")

    def draw(self, width: int, height: int) -> list[Line]:
        scenes = self.progress.scenes
        name_width = min(34, max([14, *(len(scene.name) for scene in scenes)]))

        def row(scene: Scene) -> Line:
            name = text(squeezed(scene.name, name_width), "dim" if scene.key in self.progress.skipped else "title")
            cells = [text(str(scenes.index(scene) + 1), "dim"), name, self._standing(scene), text(scene.about, "dim")]
            return columns(cells, [len(str(len(scenes))), name_width, 18, max(1, width - name_width - 29)])

        top = [*wrap(self.adventure.trouble or self.adventure.about, width, "dim")[:2], []]
        room = height - 9 - len(top) - max(0, len(wrap(self.message[0], width)[:4]) - 1)
        if scenes:
            party = wrap(f"The party: {self.summary}" if self.summary else "", width, "player")[:1]
            about = block(wrap(self.scene.about, width), 3)
            body = [
                *top,
                *block(self.cursor.rows(row, width, room), room),
                rule(width, self.scene.name),
                *about,
                *party,
            ]
        else:
            body = [*top, *wrap(_EMPTY, width)] if self.adventure.trouble else [[], *wrap(_EMPTY, width)]
        aside = text("with its own party" if self.campaign.is_ready_made else self.campaign_name, "dim")
        return self.framed(text(self.adventure.name, "title"), body, width, height, aside, (SCENE, ADVENTURE))
