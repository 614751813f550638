"""A platoon fight that is being set up: its map, and which platoon each unit is in."""

from itertools import count
from typing import Any

from starcombat_tui.engine.forms import LONGEST_NAME
from starcombat_tui.library import maps
from starcombat_tui.library.locations import ScenarioSource
from starcombat_tui.library.lookup import look_up
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.platoon.map_edits import edited
from starcombat_tui.rules.platoon.ruleset import RULES
from starcombat_tui.rules.platoon.sheet import UnitSheet
from starcombat_tui.rules.platoon.skills import AIRCRAFT, ARTILLERY
from starcombat_tui.rules.platoon.zones import ZoneMap
from starcombat_tui.rules.roster import enlisting
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.words import folded

USUAL_MAP = "kestrel-ridge"
BLANK_MAP = {"name": "New map", "zones": [{"name": "Centre", "centre": [0, 0]}]}


class PlatoonLineUp(LineUp):
    word = "unit"

    def __init__(self, scenario: ScenarioSource | None = None) -> None:
        super().__init__(RULES, scenario)
        self._earlier: list[Any] = []
        """The map as it was before each edit."""
        self.map = self._read(self.options.setdefault("map", USUAL_MAP))
        if isinstance(self.options["map"], str) and maps.is_file_name(self.options["map"]):
            # The path would lead nowhere from a scenario that is saved in another folder.
            self.options["map"] = self.map.tidy_tree()

    def _read(self, written: Any) -> ZoneMap:
        found: ZoneMap = look_up(written, ZoneMap, self.folder) if isinstance(written, str) else ZoneMap(**written)
        return found

    def use_map(self, written: Any) -> None:
        """What named a zone that is gone goes back to its default."""
        self.map, self.options["map"] = self._read(written), written
        names = set(map(folded, self.map.named))
        for holder, key in [(self.options, "objective"), *((entry, "zone") for entry in self.ships)]:
            if key in holder and folded(holder[key]) not in names and not folded(holder[key]).startswith("card"):
                del holder[key]
        for entry in self.ships:
            self.set(entry, prepared=[zone for zone in entry.get("prepared", ()) if folded(zone) in names])

    def edit_map(self, name: str, *words: str) -> str:
        if name == "undo":
            if not self._earlier:
                raise Refusal("There is nothing to undo.")
            self.use_map(self._earlier.pop())
            return "Undone."
        zone_map, told = edited(self.map, name, *words)
        self._earlier.append(self.options["map"])
        self.use_map(zone_map.tidy_tree())
        return told

    @property
    def name(self) -> str:
        """The players see it, so it names none of the enemy's units."""
        return str(self.options.get("name") or f"The fight for {self.map.name}"[:LONGEST_NAME])

    def unit_of(self, entry: ScenarioEntry) -> UnitSheet:
        sheet: UnitSheet = self.ship_of(entry).sheet
        return sheet

    def platoon_of(self, entry: ScenarioEntry) -> list[ScenarioEntry]:
        return [each for each in self.ships if _platoon(each) == _platoon(entry)]

    def _new_platoon(self) -> ScenarioEntry:
        """The first is the players', and the rest are their enemies'."""
        player, taken = not self.ships, {each.get("platoon") for each in self.ships}
        name = next(name for number in count(1) if (name := f"Platoon {number}") not in taken)
        others = [each["side"] for each in self.ships if each["side"] != self.sides[0]]
        return {"side": others[-1] if others else enlisting.default_side(player), "player": player, "platoon": name}

    def add(self, key: str, count: int = 1) -> ScenarioEntry:
        return self.add_sheet(key, count)

    def add_sheet(self, written: Any, number: int = 1) -> ScenarioEntry:
        """A unit joins the platoon of the one before it. A second leader, or another arm, starts a new one."""
        self.require_room(number)
        sheet = self.sheet_of({"unit": written})
        mates = self.platoon_of(self.ships[-1]) if self.ships else []
        # A battery is there to support whoever was added before it.
        side = {key: mates[0].get(key) for key in ("side", "player")} if mates and sheet.type == ARTILLERY else {}
        if not _fits_in(sheet, [self.unit_of(each) for each in mates]):
            mates = []
        for entry in mates:
            if entry["unit"] == written:
                self.set(entry, count=entry.get("count", 1) + number)
                return entry
        entry = {"name": sheet.name, "unit": written}
        self.set(entry, count=number, **(_belonging(mates[0]) if mates else self._new_platoon() | side))
        self.ships.append(entry)
        return entry

    def move_to_next_platoon(self, entry: ScenarioEntry) -> None:
        """After the last comes a new one, unless it is alone in the last."""
        firsts = list({_platoon(each): each for each in self.ships}.values())
        firsts.sort(key=lambda each: (each.get("platoon", ""), each["side"]))
        later = firsts[[_platoon(each) for each in firsts].index(_platoon(entry)) + 1 :]
        alone = len(self.platoon_of(entry)) == 1
        self.set(entry, **(_belonging((later or firsts)[0]) if later or alone else self._new_platoon()))

    def hand_over(self, entry: ScenarioEntry) -> None:
        """A platoon goes over whole."""
        mates = self.platoon_of(entry)
        super().hand_over(entry)
        self.follow(entry, mates)

    def follow(self, entry: ScenarioEntry, mates: list[ScenarioEntry]) -> None:
        for each in mates:
            self.set(each, **_belonging(entry))

    def zones_for(self, entry: ScenarioEntry) -> list[str]:
        cards = ["card", "card 2"]
        return cards if self.ship_of(entry).artillery else [*self.map.named, *cards]


def _fits_in(sheet: UnitSheet, mates: list[UnitSheet]) -> bool:
    if sheet.leader and any(each.leader for each in mates):
        return False
    if sheet.type == AIRCRAFT:
        return True
    troops = [each for each in mates if each.type == ARTILLERY or not (each.leader or each.type == AIRCRAFT)]
    return all((each.type == ARTILLERY) == (sheet.type == ARTILLERY) for each in troops)


def _platoon(entry: ScenarioEntry) -> tuple[str, str]:
    return entry["side"], folded(entry.get("platoon", ""))


def _belonging(entry: ScenarioEntry) -> ScenarioEntry:
    return {key: entry.get(key) for key in ("side", "player", "platoon")}
