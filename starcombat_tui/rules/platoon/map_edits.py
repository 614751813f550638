"""The commands that change a map, in a fight or before it."""

from typing import Any

from pydantic import ValidationError

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.platoon.zones import FARTHEST_CENTRE, HIGHEST_GROUND, HIGHEST_PASS, ZoneMap
from starcombat_tui.words import folded, listed


class Drawing:
    """A map taken apart, so that one command can change it."""

    def __init__(self, zone_map: ZoneMap) -> None:
        self.map = zone_map
        self.zones: dict[str, dict[str, Any]] = {
            zone.name: zone.model_dump(mode="json", include={"name", "centre", "altitude", "aspects"})
            for zone in zone_map.zones
        }
        self.borders = {
            frozenset((one, other)): value for one, each in zone_map.borders.items() for other, value in each.items()
        }
        self.sight = {frozenset(pair): clear for pair, clear in zone_map.overruled.items()}
        self.told = ""

    def pair(self, one: str, other: str) -> tuple[frozenset[str], str]:
        """Two zones, and their names for a sentence."""
        names = self.map.find(one), self.map.find(other)
        if names[0] == names[1]:
            raise Refusal("Name two different zones.")
        return frozenset(names), listed(names)

    def finished(self) -> ZoneMap:
        """What two zones share is written on the earlier of them."""
        names, zones = list(self.zones), []
        for place, name in enumerate(names):
            later = {other: frozenset((name, other)) for other in names[place + 1 :]}
            borders = {other: self.borders[pair] for other, pair in later.items() if pair in self.borders}
            shared = {
                "neighbours": list(borders),
                "passes": {other: value for other, value in borders.items() if value} or None,
                "sight": {other: self.sight[pair] for other, pair in later.items() if pair in self.sight} or None,
            }
            zones.append(self.zones[name] | shared)
        try:
            return ZoneMap.model_validate({"name": self.map.name, "notes": self.map.notes, "zones": zones})
        except ValidationError as invalid:
            raise Refusal(str(invalid.errors()[0]["ctx"]["error"])) from None


@command("zone", "NAME ACROSS DOWN [ZONE…]")
def zone(drawing: Drawing, word: str, across: str, down: str, *neighbours: str) -> None:
    """Make a zone with that centre, joined to the zones that follow."""
    name = as_name(word)
    if folded(name) in map(folded, drawing.zones):
        raise Refusal(f"The map already has {name}.")
    centre = [whole_number(each, "A centre", -FARTHEST_CENTRE, FARTHEST_CENTRE) for each in (across, down)]
    joined = list(dict.fromkeys(map(drawing.map.find, neighbours)))
    drawing.zones[name] = {"name": name, "centre": centre}
    drawing.borders |= {frozenset((name, other)): 0 for other in joined}
    drawing.told = f"New zone: {name}" + (f", next to {listed(joined)}." if joined else ".")


@command("unzone", "ZONE")
def unzone(drawing: Drawing, word: str) -> None:
    """Take an empty zone off the map."""
    name = drawing.map.find(word)
    del drawing.zones[name]
    drawing.told = f"{name} is off the map."


@command("join", "ZONE ZONE [PASS]")
def join(drawing: Drawing, one: str, other: str, word: str = "0") -> None:
    """Make two zones neighbours, or give their border a pass value."""
    pair, names = drawing.pair(one, other)
    drawing.borders[pair] = value = whole_number(word, "A pass value", 0, HIGHEST_PASS)
    drawing.told = f"{names} share a border" + (f", pass {value}." if value else ".")


@command("part", "ZONE ZONE")
def part(drawing: Drawing, one: str, other: str) -> None:
    """Take away the border between two zones."""
    pair, names = drawing.pair(one, other)
    if drawing.borders.pop(pair, None) is None:
        raise Refusal(f"{names} are not neighbours.")
    drawing.told = f"{names} no longer share a border."


@command("altitude", "ZONE NUMBER")
def altitude(drawing: Drawing, word: str, number: str) -> None:
    """Set a zone's altitude."""
    name = drawing.map.find(word)
    drawing.zones[name]["altitude"] = height = whole_number(number, "An altitude", -HIGHEST_GROUND, HIGHEST_GROUND)
    drawing.told = f"{name} is at altitude {height}."


@command("sight", "ZONE ZONE clear|blocked|auto")
def sight(drawing: Drawing, one: str, other: str, word: str) -> None:
    """Overrule the sight between two zones, both ways, or leave it to the ground again."""
    pair, names = drawing.pair(one, other)
    ruling = pick(word, ["clear", "blocked", "auto"], "a ruling on sight")
    drawing.sight[pair] = ruling == "clear"
    if ruling == "auto":
        del drawing.sight[pair]
    drawing.told = f"Sight between {names} {'follows the ground' if ruling == 'auto' else f'is {ruling}'}."


@command("aspect", "ZONE ASPECT…")
def aspect(drawing: Drawing, word: str, *words: str) -> None:
    """Put an aspect on a zone."""
    name, added = drawing.map.find(word), as_name(" ".join(words))
    if folded(added) in map(folded, drawing.zones[name]["aspects"]):
        raise Refusal(f"{name} already has that aspect.")
    drawing.zones[name]["aspects"].append(added)
    drawing.told = f"{name} has the aspect {added}."


@command("unaspect", "ZONE ASPECT…")
def unaspect(drawing: Drawing, word: str, *words: str) -> None:
    """Take an aspect off a zone."""
    name = drawing.map.find(word)
    aspects = drawing.zones[name]["aspects"]
    aspects.remove(lost := pick(" ".join(words), dict.fromkeys(aspects), f"an aspect of {name}"))
    drawing.told = f"{name} loses the aspect {lost}."


_ALL: list[Command[Drawing]] = [zone, unzone, join, part, altitude, sight, aspect, unaspect]
EDITS = {each.name: each for each in _ALL}


def edited(zone_map: ZoneMap, name: str, *words: str) -> tuple[ZoneMap, str]:
    """The map after a command, and a sentence that says what has changed."""
    drawing = Drawing(zone_map)
    EDITS[name](drawing, words)
    return drawing.finished(), drawing.told
