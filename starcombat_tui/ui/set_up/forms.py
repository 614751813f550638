"""The forms of the new-fight screen. A rule set adds its own fields to them."""

from collections.abc import Callable, Sequence

from starcombat_tui.engine.field_errors import at
from starcombat_tui.engine.forms import as_flag
from starcombat_tui.refusal import pick
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.ui.dice_lists import choosing
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField, FormTable, Values, notes_field
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.ui.sheets.stations import seated
from starcombat_tui.words import folded

Translate = Callable[[Values], Values]


def replace_all(entry: ScenarioEntry, new: ScenarioEntry) -> None:
    entry.clear()
    entry.update(new)


def details_form(
    pages: Pages,
    line_up: LineUp,
    entry: ScenarioEntry,
    own: Sequence[FormField | FormTable],
    values: Values | None = None,
    translate: Translate = dict,
) -> FormPage:
    """`values` and `translate` are for own fields that are not simply keys of the entry."""
    fields: list[FormField | FormTable] = [
        FormField("name", "Name", "If there are several, they are numbered after it."),
        FormField("side", "Side", f"Any name. So far: {', '.join(line_up.sides)}."),
        FormField("player", "Players run it", "They roll its dice, and you type the results.", NO_YES),
        *([] if "party" in entry else [FormField("count", "How many", "More than one makes a squadron.")]),
        FormField(
            "hidden", "Hidden", "It takes no part, and the players see nothing of it, until you reveal it.", NO_YES
        ),
        FormField("arrives", "Arrives in round", "A reminder to reveal it."),
        *(each for each in own if isinstance(each, FormField)),
        FormField("alias", "Players see it as", "Another name, for a disguise. You see both."),
        notes_field(),
        *(each for each in own if isinstance(each, FormTable)),
    ]

    def check(typed: Values) -> ScenarioEntry:
        new = {key: value for key, value in entry.items() if key not in [each.key for each in fields]}
        side: str = typed.get("side") or entry["side"]
        typed["side"] = next((each for each in line_up.sides if folded(each) == folded(side)), side)
        LineUp.set(new, **translate(typed))
        if as_flag(typed["player"]) and not entry.get("player") and new.get("tactics") == entry.get("tactics"):
            new.pop("tactics", None)
        new = line_up.tidied({"name": line_up.sheet_of(entry).name} | new)
        LineUp.set(new, count=new.get("count"), hidden=as_flag(typed["hidden"]) or "arrives" in new)
        with at("count"):
            line_up.require_room(new.get("count", 1) - entry.get("count", 1))
        return new

    shown = {"count": 1, **entry, "hidden": entry.get("hidden", "arrives" in entry), **(values or {})}
    title = f"{line_up.word.capitalize()}: {entry['name']}"
    return FormPage(pages, title, fields, shown, check, lambda new: replace_all(entry, new))


def first_move(entry: ScenarioEntry) -> str:
    return str(entry.get("orders", {}).get("move", "close"))


def orders_with(entry: ScenarioEntry, move: str) -> ScenarioEntry:
    """The entry's orders, with another first move."""
    orders = dict(entry.get("orders", {}))
    LineUp.set(orders, move=None if move == "close" else move)
    return orders


def crew_form(
    pages: Pages,
    line_up: LineUp,
    entry: ScenarioEntry,
    table: FormTable,
    crew: list[Values],
    stations: Sequence[str],
    translate: Translate = dict,
) -> FormPage:
    """`translate` takes the entry with its new crew."""

    def check(typed: Values) -> ScenarioEntry:
        return {"crew": []} | line_up.tidied(translate(entry | {"crew": seated(typed["crew"], stations)}))

    title = f"Crew of {entry['name']}"
    return FormPage(pages, title, [table], {"crew": crew}, check, lambda new: replace_all(entry, new))


def settings_form(
    pages: Pages,
    line_up: LineUp,
    own: Sequence[FormField | FormTable],
    settings: Sequence[str] = (),
    values: Values | None = None,
    translate: Translate = dict,
) -> FormPage:
    """`settings` names the own fields that go under the scenario's key of that name."""
    who_rolls = "The players for their own, the app for all, or the table for all."
    parts: list[FormField | FormTable] = [
        FormField("name", "Name of the fight", f"Left empty, it is: {line_up.name}. The players see it."),
        *(each for each in own if isinstance(each, FormField) and each.key not in settings),
        FormField("dice", "Who rolls", who_rolls, ("players", "app", "table")),
        *(each for each in own if each.key in settings),
        FormField("allies", "Allied sides", "With commas between, and a semicolon between alliances."),
        FormField("neutral", "Neutral sides", "With commas between."),
        notes_field(),
        *(each for each in own if isinstance(each, FormTable)),
    ]
    if "lists" in line_up.rules.scenario_form.model_fields:
        parts.append(choosing.sides_table(line_up.sides))
    options, entries = line_up.options, f"{line_up.word}s"
    sides = {"allies": "; ".join(map(", ".join, options.get("allies", ()))), "neutral": options.get("neutral", [])}

    def named(typed: str | list[str]) -> list[str]:
        words = typed.split(",") if isinstance(typed, str) else typed
        return [pick(word.strip(), line_up.sides, "a side") for word in words if word.strip()]

    def check(typed: Values) -> ScenarioEntry:
        typed["settings"] = {key: typed.pop(key) for key in ("dice", *settings) if key in typed}
        with at("allies"):
            typed["allies"] = list(filter(None, map(named, typed.get("allies", "").split(";"))))
        with at("neutral"):
            typed["neutral"] = named(typed.get("neutral", ""))
        if "lists" in typed:
            typed["lists"] = choosing.from_rows(typed["lists"], line_up.sides) or None
        kept = {key: value for key, value in options.items() if key not in [each.key for each in parts]}
        form = line_up.rules.scenario_form.model_validate(kept | translate(typed) | {entries: []})
        tidy = form.model_dump(mode="json", exclude_defaults=True, exclude={entries})
        return {key: value for key, value in tidy.items() if value not in ({}, [])}

    def keep(new: ScenarioEntry) -> None:
        if "lists" in new:
            lists = choosing.spelled_out(new["lists"], line_up.sides, None)
            choosing.make_new(lists, choosing.ROLLS_FOR_POOLS)
            new["lists"] = choosing.as_written(lists)
        replace_all(options, new)

    chosen = choosing.spelled_out(options.get("lists"), line_up.sides, line_up.folder)
    shown = options | options.get("settings", {}) | sides | (values or {})
    shown["lists"] = [{"side": side, **keys} for side, keys in chosen.items()]
    return FormPage(pages, "Settings", parts, shown, check, keep)
