"""The new-fight screen of a game on hexes."""

from abc import abstractmethod
from typing import Protocol

from starcombat_tui.rules.hexes.chart import LEVELS
from starcombat_tui.rules.hexes.geometry import FACINGS
from starcombat_tui.session.line_up import ScenarioEntry
from starcombat_tui.ui.kit.form_parts import FormField, FormTable, Values
from starcombat_tui.ui.kit.lines import Line, text
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.set_up import forms
from starcombat_tui.ui.set_up.controls import L
from starcombat_tui.ui.set_up.page import NewFightPage

_AT_ENEMY = "the enemy"
_AREAS = "With commas between: a hex, 1012; a block, 1012-1420; a patch, 1012+2. The map in the fight can do it too."


class MoreFields(Protocol):
    fields: list[FormField]
    values: Values

    def read(self, typed: Values, orders: ScenarioEntry) -> Values: ...


class HexSetUp(NewFightPage[L]):
    @abstractmethod
    def crew_form(self) -> Page: ...

    @abstractmethod
    def ship_fields(self) -> list[FormField]:
        """The game's own, each a key of the entry."""

    def condition_fields(self) -> list[FormField]:
        return []

    def order_fields(self) -> MoreFields | None:
        return None

    def game_settings(self) -> list[FormField]:
        return []

    def details_form(self) -> Page:
        entry = self.entry
        fields = [
            FormField("at", "Hex", "Column and row, like 0914. Left empty, it starts with its side."),
            FormField("facing", "Facing", "", (_AT_ENEMY, *FACINGS)),
            FormField("move", "Stance", "What its suggested moves try to do.", ("close", "hold", "flee")),
            *self.ship_fields(),
            *self.condition_fields(),
        ]
        more = self.order_fields()

        def translate(typed: Values) -> Values:
            orders = forms.orders_with(entry, typed.pop("move"))
            typed = more.read(typed, orders) if more else typed | {"orders": orders}
            return typed | {"facing": typed["facing"].replace(_AT_ENEMY, "")}

        values = {"move": forms.first_move(entry), **(more.values if more else {})}
        fields += more.fields if more else []
        return forms.details_form(self.pages, self.line_up, entry, fields, values, translate)

    def settings_form(self) -> Page:
        chart = self.line_up.options.get("map", {})
        own = self.game_settings()
        terrain = [FormField("areas", "Hexes", _AREAS), FormField("level", "Terrain", "", LEVELS[2:] + LEVELS[:2], 14)]
        parts: list[FormField | FormTable] = [
            FormField("size", "Map size", "Columns by rows, up to 99x99. Left empty, it is 60x60."),
            FormField("terrain", "Base terrain", "Open space is easy.", LEVELS[1:] + LEVELS[:1]),
            FormField("obstacles", "Obstacles", _AREAS),
            *own,
            FormTable("hexes", "Hexes with their own terrain", terrain),
        ]

        def translate(typed: Values) -> Values:
            hexes: dict[str, list[str]] = {}
            for row in typed.pop("hexes"):
                areas = row.get("areas", "")
                hexes.setdefault(row["level"], []).extend(areas.split(",") if isinstance(areas, str) else areas)
            drawn = {key: typed.pop(key) for key in ("size", "terrain", "obstacles") if key in typed}
            return typed | {"map": drawn | {"hexes": hexes or None}}

        values = chart | {
            "hexes": [{"level": level, "areas": areas} for level, areas in chart.get("hexes", {}).items()]
        }
        settings = [each.key for each in own if each.options]
        return forms.settings_form(self.pages, self.line_up, parts, settings, values, translate)

    def place_facts(self, entry: ScenarioEntry) -> list[str | None]:
        return [
            " ".join(filter(None, [entry.get("at"), entry.get("facing")])),
            entry.get("orders", {}).get("move"),
            *(f"{each.label.lower()} {entry[each.key]}" for each in self.ship_fields() if each.key in entry),
        ]

    def facts(self, entry: ScenarioEntry) -> Line:
        facts = [*self.place_facts(entry), ", ".join(each["name"] for each in entry.get("crew", ()))]
        return text(" · ".join(filter(None, facts)), "dim") if any(facts) else []

    def setting_facts(self) -> list[str]:
        chart = self.line_up.options.get("map", {})
        if self.line_up.options.get("settings", {}).get("no_map"):
            return ["No map"]
        return [f"Map: {chart.get('size', '60x60')}, {chart.get('terrain', 'easy')} terrain"]
