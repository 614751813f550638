"""The forms of the tournament's new-game screen."""

from collections.abc import Callable
from dataclasses import replace

from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import as_name
from starcombat_tui.library.lookup import look_up
from starcombat_tui.rules.tournament.charts import Charts
from starcombat_tui.rules.tournament.scenario import Scenario, UnitForm
from starcombat_tui.rules.tournament.set_up import unit_of
from starcombat_tui.rules.tournament.targets import require_consistent
from starcombat_tui.ui.dice_lists import choosing
from starcombat_tui.ui.games.tournament.pairing import Pairing
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField, Values, notes_field
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.set_up.forms import replace_all
from starcombat_tui.words import folded, quoted

_NAME = FormField("name", "Name", "The players see it.")
_SHIP = [
    FormField(
        "size", "Size class", "2 dreadnought, 3 cruiser, 4 destroyer or frigate, 5 patrol ship, 6 shuttle or fighter."
    ),
    FormField("bpv", "BPV", "Its point value. Within a size class, the highest rolls first."),
    FormField("number", "Number", "The last tie-break: the lowest rolls first. Left empty, it is the player's next."),
    FormField(
        "weapons", "Weapons", "Like: photon A-D, phaser-1 1-6, gatling 7. A phaser in an option mount: phaser-1 A."
    ),
]
_TARGET = [
    FormField(
        "known", "Both know it is", "drone, types like I or I-III, admin, or the damage that kills it, like 12-point."
    ),
    FormField("really", "It really is", "A type like IV, or your own words. The players are never told."),
]


def _require_free(pairing: Pairing, name: str | None, own: Values) -> None:
    others = [each for player in pairing.players for each in (player, *player["units"]) if each is not own]
    if name and any(folded(each.get("name", "")) == folded(name) for each in others):
        raise FieldError(f"{quoted(name)} is taken. Give each player and unit its own name.", "name")


def unit_form(pages: Pages, pairing: Pairing, unit: Values, armed: bool, keep: Callable[[Values], None]) -> FormPage:
    name = _NAME if armed else replace(_NAME, about="The players see it. Left empty, it is numbered, like Drone 1.")
    fields = [name, *_SHIP * armed, *_TARGET, FormField("ew", "Under EW", "If so, no kill of it is certain.", NO_YES)]
    fields.append(notes_field())

    def check(typed: Values) -> Values:
        kept = {key: value for key, value in unit.items() if all(key != each.key for each in fields)}
        if armed and "name" not in typed:
            raise FieldError("Give it a name.", "name")
        form = UnitForm.model_validate(kept | typed)
        _require_free(pairing, form.name, unit)
        with at("really"):
            made = unit_of(form, "")
            require_consistent(made.really, made.known)
        return form.model_dump(mode="json", exclude_defaults=True)

    return FormPage(pages, "A unit" if armed else "A target", fields, unit, check, keep)


def player_form(pages: Pages, pairing: Pairing, player: Values, keep: Callable[[Values], None]) -> FormPage:
    fields = [FormField("player", "Name"), *choosing.list_fields()]
    fields.append(replace(fields[-1], key="used_2d6", label="2D6 used"))

    def check(typed: Values) -> Values:
        with at("player"):
            name = as_name(typed.pop("player", ""))
            _require_free(pairing, name, player)
        return {"name": name, "units": player["units"], "list": choosing.checked(typed, name)}

    return FormPage(pages, "A player", fields, {"player": player["name"], **player["list"]}, check, keep)


def settings_form(pages: Pages, pairing: Pairing) -> FormPage:
    fields = [
        FormField("name", "Name of the game", f"Left empty, it is: {pairing.name}. The players see it."),
        FormField("turn", "Turn", "On taking over a game: where it stands."),
        FormField("impulse", "Impulse", "From 1 to 32."),
        FormField(
            "charts", "Weapon charts", "Files that you have typed in, with commas between. One is bundled: invented."
        ),
        notes_field(),
    ]

    def check(typed: Values) -> Values:
        form = Scenario.model_validate(typed | {"players": []})
        with at("charts"):
            for file in form.charts:
                look_up(file, Charts)
        return form.model_dump(mode="json", exclude_defaults=True, exclude={"players"})

    return FormPage(pages, "Settings", fields, pairing.options, check, lambda new: replace_all(pairing.options, new))
