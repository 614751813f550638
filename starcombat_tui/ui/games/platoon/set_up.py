"""The new-fight screen of platoon combat."""

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import Any

from pydantic import ValidationError

from starcombat_tui.engine.field_errors import at
from starcombat_tui.library import maps
from starcombat_tui.library.document import errors_of
from starcombat_tui.library.lookup import look_up
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.platoon.battlefield import Battlefield, battlefield
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.mustering import platoon_faults
from starcombat_tui.rules.platoon.sheet import UnitSheet
from starcombat_tui.rules.platoon.stunts import PREPARED_POSITIONS
from starcombat_tui.rules.platoon.zones import ZoneMap
from starcombat_tui.session import Session
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.ui.games.platoon.line_up import BLANK_MAP, PlatoonLineUp
from starcombat_tui.ui.games.platoon.map_page import MapPage
from starcombat_tui.ui.games.roster.keys import after
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField, Values
from starcombat_tui.ui.kit.lines import Line, joined, text, wrap
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.maps.zone_board import Board, Look
from starcombat_tui.ui.set_up import forms
from starcombat_tui.ui.set_up.controls import Offer
from starcombat_tui.ui.set_up.draft import Draft
from starcombat_tui.ui.set_up.keys import FIGHT, letter, registry
from starcombat_tui.ui.set_up.page import NewFightPage
from starcombat_tui.ui.sheets.platoon_form import advice, sheet_form
from starcombat_tui.words import counted, folded


def _bare(zone_map: ZoneMap) -> Battlefield:
    return Battlefield(map=zone_map, borders=zone_map.borders)


class PlatoonSetUp(NewFightPage[PlatoonLineUp]):
    # fmt: off
    registry = registry([
        letter("t", "platoon", "Move it to the next platoon, or to a new one",
               lambda page: page.line_up.move_to_next_platoon(page.entry)),
        letter("z", "zone", "Start it in the next zone", lambda page: page.next_zone()),
        letter("c", "sheet", "Change its skills, stunts and aspects, for this fight", lambda page: page.change_sheet()),
        letter("Z", "zones", "Make, join and change the map's zones", lambda page: page.edit_map(), group=FIGHT),
    ])
    # fmt: on
    example = "2 rifle"
    help = (
        "Type a few letters of a unit and press Enter to add it. A number in front adds several. Each joins the "
        "platoon of the one before it, and a second leader starts a new platoon. The first platoon is the players', "
        "and the rest are their enemies until you say otherwise. Artillery joins the side of the unit before it.\n\n"
        "Type map to choose the map or to draw one, and new to build a unit. Tab goes to those in the fight, where "
        "single keys change them. A side, and who runs it, change for a whole platoon at once."
    )

    def __init__(self, pages: Pages, play: Callable[[Session], None], draft: Draft) -> None:
        super().__init__(pages, play, PlatoonLineUp(draft.scenario), draft)

    def facts(self, entry: ScenarioEntry) -> Line:
        sheet = self.line_up.unit_of(entry)
        mates = [(self.line_up.ship_of(each), each.get("count", 1)) for each in self.line_up.platoon_of(entry)]
        leaders = sum(number for unit, number in mates if unit.sheet.leader)
        ill_led = "platoon" in entry and leaders != 1 and not all(unit.aircraft for unit, _ in mates)
        facts = [
            text(entry.get("platoon", "")),
            text(f"{leaders or 'no'} leaders".replace("no leaders", "no leader"), "warn") if ill_led else [],
            text("not by the book", "warn") if sheet.faults() else [],
            text(entry.get("zone", "")),
            text("leader", "dim") if sheet.leader else [],
        ]
        return joined((fact for fact in facts if fact and fact[0][0]), " · ")

    def setting_facts(self) -> list[str]:
        options = self.line_up.options
        facts = [f"Map: {self.line_up.map.name}", f"Defender: {options.get('defender', self.line_up.sides[0])}"]
        facts += [f"{key.capitalize()}: {options[key]}" for key in ("objective", "turns") if key in options]
        # The platoons are to go by their names in the list below.
        as_listed = copy(self.line_up)
        as_listed.options = options | {"secret_letters": False}
        try:
            fight = self._fight(as_listed)
        except Refusal as refusal:
            return [*facts, str(refusal)]
        for letter_, platoon in fight.platoons.items():
            due = sum(unit.sheet.fate_points for unit in fight.roster if unit.platoon == letter_ and unit.awaited)
            fate = counted(platoon.fate, "fate point") + (f", and {due} in reserve" if due else "")
            facts.append(" ".join([f"{platoon.name}: {fate}.", *platoon_faults(fight, letter_)]))
        return facts

    @staticmethod
    def _fight(line_up: PlatoonLineUp) -> Fight:
        try:
            fight = line_up.fight()
        except ValidationError as invalid:
            raise errors_of(invalid)[0] from None
        assert isinstance(fight, Fight)
        return fight

    def own_offers(self, query: str) -> list[Offer]:
        building = partial(wrap, "Fill in its skills and stunts. They are checked as you type.")
        offers = [
            Offer(text("New unit…", "accent"), self.build, building, "build it"),
            *(self._offer_map(f"Map: {key}", key) for key in maps.map_files()),
            self._offer_map("Map: draw a new one…", BLANK_MAP),
        ]
        return [
            each
            for each in offers
            if folded(each.label[0][0].replace(":", "")).startswith(folded(query.replace(":", "")))
        ]

    def _offer_map(self, label: str, written: Any) -> Offer:
        def take() -> None:
            self.line_up.use_map(written)
            self.editor.set("")
            self.say(f"The map is {self.line_up.map.name}.")
            if written is BLANK_MAP:
                self.edit_map()

        def preview(width: int) -> list[Line]:
            if written is BLANK_MAP:
                return wrap("Start from one zone, and add the rest from the keyboard.", width)
            zone_map = look_up(written, ZoneMap)
            board = Board(_bare(zone_map), Look(), width, 11)
            return [*wrap(zone_map.name, width, "key"), *board.lines(), *wrap(" ".join(board.notes()), width, "dim")]

        return Offer(text(label, "accent"), take, preview, "use it")

    def build(self) -> None:
        def keep(sheet: UnitSheet) -> str:
            self.added(self.line_up.add_sheet(sheet.tidy_tree()))
            return advice(sheet)

        self.pages.push(sheet_form(self.pages, "A new unit", None, keep))

    def change_sheet(self) -> None:
        entry, old = self.entry, self.line_up.unit_of(self.entry)

        def keep(sheet: UnitSheet) -> str:
            if sheet.body != old.body:
                name = sheet.name if entry["name"] == old.name else entry["name"]
                prepared = entry.get("prepared") if sheet.stunt_counts[PREPARED_POSITIONS] else None
                LineUp.set(entry, unit=sheet.tidy_tree(), name=name, leader=None, prepared=prepared)
            return advice(sheet)

        self.pages.push(sheet_form(self.pages, f"Unit: {entry['name']}", old, keep))

    def next_zone(self) -> None:
        LineUp.set(self.entry, zone=after(self.entry.get("zone", ""), ["", *self.line_up.zones_for(self.entry)]))

    def change_side(self) -> None:
        mates = self.line_up.platoon_of(self.entry)
        super().change_side()
        self.line_up.follow(self.entry, mates)

    def edit_map(self) -> None:
        def scene() -> Battlefield:
            try:
                return battlefield(self._fight(self.line_up))
            except Refusal:
                return _bare(self.line_up.map)

        shown = [scene()]

        def edit(*words: str) -> str:
            told, shown[0] = self.line_up.edit_map(*words), scene()
            return told

        self.pages.push(MapPage(self.pages, lambda: shown[0], edit))

    def details_form(self) -> Page:
        line_up, entry = self.line_up, self.entry
        own = [
            FormField("platoon", "Platoon", "Any name. A side's units with the same one are a platoon."),
            FormField("leader", "Leader", "A platoon has exactly one.", NO_YES),
            FormField(
                "zone", "Zone", f"Left empty, it starts with its platoon. {', '.join(line_up.zones_for(entry))}."
            ),
            FormField("spotted", "SPOTTED", "Left empty, it starts hidden."),
            FormField("prepared", "Prepared zones", f"For {PREPARED_POSITIONS}, with a comma between."),
        ]

        def translate(typed: Values) -> Values:
            if "zone" in typed and not folded(typed["zone"]).startswith("card "):
                with at("zone"):
                    typed["zone"] = pick(typed["zone"], line_up.zones_for(entry), "a zone for it")
            with at("prepared"):
                words = typed.get("prepared", [])
                words = words.split(",") if isinstance(words, str) else words
                typed["prepared"] = [line_up.map.find(word.strip()) for word in words if word.strip()]
            as_written = (typed["leader"] == "yes") == line_up.sheet_of(entry).leader
            return typed | {"leader": None if as_written else typed["leader"]}

        values = {"leader": line_up.unit_of(entry).leader}
        return forms.details_form(self.pages, line_up, entry, own, values, translate)

    def settings_form(self) -> Page:
        line_up = self.line_up
        own = [
            FormField("defender", "Defender", "The side that starts each turn. Left empty, it is the first."),
            FormField("turns", "Last turn", "Left empty, the fight goes on until one side is left."),
            FormField(
                "objective",
                "Objective",
                "A zone. At the last turn the defender wins, unless another side alone is in it.",
            ),
            FormField("aspects", "Scene aspects", "With commas between."),
            FormField(
                "secret_letters",
                "Secret letters",
                "Each side is lettered apart, so that no letter tells of an enemy or a reserve. For double-blind play.",
                NO_YES,
            ),
        ]

        def translate(typed: Values) -> Values:
            for key, known, noun in (("defender", line_up.sides, "a side"), ("objective", line_up.map.named, "a zone")):
                if key in typed:
                    with at(key):
                        typed[key] = pick(typed[key], known, noun)
            return typed

        return forms.settings_form(self.pages, line_up, own, translate=translate)
