"""The forms of the tournament's new-game screen."""

from collections.abc import Callable
from dataclasses import replace

from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import as_name
from starcombat_tui.library.lookup import look_up
from starcombat_tui.rules.tournament.charts import Charts
from starcombat_tui.rules.tournament.scenario import Scenario
from starcombat_tui.ui.dice_lists import choosing
from starcombat_tui.ui.games.tournament.pairing import Pairing
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import FormField, Values, notes_field
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.set_up.forms import replace_all
from starcombat_tui.words import folded, quoted


def require_free(pairing: Pairing, name: str | None, own: Values) -> None:
    others = [each for player in pairing.players for each in (player, *player["units"]) if each is not own]
    if name and any(folded(each.get("name", "")) == folded(name) for each in others):
        raise FieldError(f"{quoted(name)} is taken. Give each player and unit its own name.", "name")


def player_form(pages: Pages, pairing: Pairing, player: Values, keep: Callable[[Values], None]) -> FormPage:
    fields = [FormField("player", "Name"), *choosing.list_fields()]
    fields.append(replace(fields[-1], key="used_2d6", label="2D6 used"))

    def check(typed: Values) -> Values:
        with at("player"):
            name = as_name(typed.pop("player", ""))
            require_free(pairing, name, player)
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
