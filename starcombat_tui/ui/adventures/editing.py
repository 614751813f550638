"""Making an adventure, and adding, changing, moving and removing its scenes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from starcombat_tui.campaign.adventure import Adventure, read_adventure
from starcombat_tui.campaign.adventure_files import new_adventure, own_copy, own_file_of, reference
from starcombat_tui.campaign.keeping import read_party
from starcombat_tui.campaign.outline import Outline, outline, own_files
from starcombat_tui.campaign.starting import Start
from starcombat_tui.engine.forms import as_name
from starcombat_tui.library.locations import examples
from starcombat_tui.library.scenario_files import in_place, save_over
from starcombat_tui.refusal import Refusal
from starcombat_tui.ui.adventures.controls import AdventureControls
from starcombat_tui.ui.games.choose import GamesPage, set_up
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import FormField, Values, notes_field
from starcombat_tui.ui.kit.lines import text, wrap
from starcombat_tui.ui.kit.menu import Menu, Option, narrowed
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.set_up.draft import Draft


def ask_name(pages: Pages, title: str, usual: str, then: Callable[[str], None]) -> None:
    def check(typed: Values) -> str:
        return as_name(typed.get("name", usual))

    pages.push(FormPage(pages, title, [FormField("name", "Name")], {"name": usual}, check, lambda _: None, then))


def start_adventure(pages: Pages, show: Callable[[Path], None]) -> None:
    ask_name(pages, "A new adventure", "Adventure", lambda name: show(new_adventure(name)))


def _insert(page: AdventureControls, name: str, written: Any) -> str:
    """At the end, which is where scenes that are made in their order belong."""
    said = page.edit(f"{name} is added.", lambda scenes: [*scenes, (None, written)])
    page.cursor.to_end()
    return said


def new_scene(page: AdventureControls, *, other_game: bool = False) -> None:
    page.require_own()

    def begin(name: str) -> None:
        draft = Draft(None, page.campaign, lambda tree: _insert(page, tree.get("name", name), in_place(tree)), name)
        if other_game:
            page.pages.push(GamesPage(page.pages, page.play, draft))
        else:
            set_up(page.pages, read_party(page.campaign).rules, page.play, draft)

    ask_name(page.pages, "A new scene", f"Scene {len(page.progress.scenes) + 1}", begin)


def add_scenario(page: AdventureControls) -> None:
    page.require_own()

    def option(file: Outline, kind: str) -> Option:
        return Option(
            [(file.name, "title"), *text(f"  {kind}", "dim")],
            partial(_insert, page, file.name, reference(page.file, file.path)),
            lambda width: wrap(file.about, width),
        )

    own = [option(each, "") for each in own_files() if each.scenes is None and not each.trouble]
    options = [*own, *(option(outline(each.path), "example") for each in examples())]
    page.pages.push(Menu(page.pages, "Add a scenario", narrowed(options), "It stays in its own file."))


def edit_scene(page: AdventureControls) -> None:
    page.require_own()
    scene, number = page.scene, page.cursor.place

    def keep(tree: dict[str, Any]) -> str:
        label = f"{tree.get('name', scene.name)} is changed."
        if own_file := own_file_of(page.adventure, number):
            return f"{label} {save_over(own_file, tree)}".strip()
        return page.edit(label, lambda scenes: [*scenes[:number], (scene.key, in_place(tree)), *scenes[number + 1 :]])

    rules = Start.of_scene(page.adventure, number, page.campaign).rules
    set_up(page.pages, rules.name, page.play, Draft(scene.source, page.campaign, keep))


def move(page: AdventureControls, by: int) -> None:
    scene, old = page.scene, page.cursor.place
    if not 0 <= (new := old + by) < len(page.progress.scenes):
        raise Refusal(f"{scene.name} is already the {'first' if by < 0 else 'last'}.")
    order = list(range(len(page.progress.scenes)))
    order[old], order[new] = new, old
    page.edit(f"{scene.name} is now scene {new + 1}.", lambda scenes: [scenes[place] for place in order])
    page.cursor.place = new


def remove(page: AdventureControls) -> None:
    scene, number = page.scene, page.cursor.place
    said = page.edit(f"{scene.name} is removed.", lambda scenes: [*scenes[:number], *scenes[number + 1 :]])
    page.say(f"{said} u undoes that.")


def edit_heading(page: AdventureControls) -> None:
    page.require_own()
    given = read_adventure(page.file)
    shown = {"name": page.adventure.name, "notes": given.notes}

    def check(typed: Values) -> Values:
        Adventure.model_validate(typed)
        return {key: typed.get(key, "") for key in shown if typed.get(key, "") != shown[key]}

    def keep(changes: Values) -> str:
        return page.edit("The adventure is changed.", **changes) if changes else "Nothing has changed."

    fields = [FormField("name", "Name"), notes_field(10)]
    page.pages.push(FormPage(page.pages, "The adventure", fields, shown, check, keep))


def copy(page: AdventureControls) -> None:
    if page.is_own:
        raise Refusal("This adventure is already your own.")
    page.file = own_copy(page.adventure)
    page.read()
    page.say(f"This is now your own copy, in {page.file}.")
