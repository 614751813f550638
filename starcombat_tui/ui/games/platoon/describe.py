"""A unit, its platoon and its zone in words."""

from starcombat_tui.rules.platoon import reach
from starcombat_tui.rules.platoon.account import counters, holdings, standing_defences
from starcombat_tui.rules.platoon.aircraft import whereabouts
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.membership import aspects_of, out_of_command
from starcombat_tui.rules.platoon.state import Unit
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.ui.games.roster.screen import name_role
from starcombat_tui.ui.kit.lines import Line, columns, joined, shared, text, width_of, wrap
from starcombat_tui.ui.maps.zone_board import LEGEND, SIGHT_LEGEND, flowed
from starcombat_tui.words import counted


def condition(unit: Unit, boxes: int = 0) -> list[Line]:
    """Its morale takes the room of so many boxes."""
    if not unit.active:
        return [text(unit.standing, "dim")]
    facts = [text(unit.morale.ljust(boxes), "bad" if unit.marked else "")]
    facts += [text(each, "dim" if each == "hidden" else "warn") for each in counters(unit)]
    facts += [] if unit.member else [text("not a member", "bad")]
    facts += [text("halted", "warn")] if unit.halted else []
    return facts + ([text(f"defence stands: {standing_defences(unit)}")] if unit.defences else [])


def ground(fight: Fight, zone: str | None) -> list[str]:
    """A zone's aspects."""
    own = fight.map.named[zone].aspects if zone in fight.map.named else ()
    placed = [each for each in fight.state.placed if each.zone == zone]
    tagged = [
        f"{each.name} ({counted(each.free_tags, 'free tag')} for {each.side})" if each.free_tags else each.name
        for each in placed
    ]
    return [*tagged, *own]


def spotters(fight: Fight, gun: Unit) -> str:
    """Who can call it down, and why the rest of its friends on the map cannot."""
    friends = reach.observers(fight, gun)
    able, unable = list(filter(reach.in_touch, friends)), reach.why_out_of_touch(friends)
    return "; ".join([names(able) if able else "none", *unable]) if friends else "none, as no friend is on the map"


def situation(fight: Fight, unit: Unit) -> Line:
    aspects = ", ".join(ground(fight, unit.zone))
    place = [(whereabouts(unit), ""), (f": {aspects}" if aspects else "", "dim")]
    eyes = [text(f"spotters: {spotters(fight, unit)}", "dim")] if unit.artillery and unit.active else []
    return joined([*condition(unit), place, *eyes], " · ")


def card(fight: Fight, unit: Unit, width: int) -> list[Line]:
    platoon, sheet = fight.platoon_of(unit), unit.sheet
    enemies = [each for each in fight.enemies_of(unit) if unit.active and reach.sees(fight, unit, each)]
    ranges: dict[int, list[str]] = {}
    for each in enemies:
        ranges.setdefault(reach.range_to(fight, unit, each.zone, aloft=each.aircraft), []).append(each.token)
    borders = fight.borders(unit.zone) if unit.zone else {}
    straying = out_of_command(fight, unit) if unit.active else None
    facts = {
        "State": ", ".join("".join(words for words, _ in each) for each in condition(unit)),
        "Skills": sheet.skill_list,
        "Aspects": "; ".join(aspects_of(fight, unit)),
        **{stunt.title: stunt.effect or "a stunt of the GM's" for stunt in sheet.stunts},
        "Platoon": f"{platoon.name} ({unit.side}), {', '.join(holdings(platoon))}",
        "Command": f"{straying}." if straying else "",
        "Zone": "; ".join([whereabouts(unit), *ground(fight, unit.zone)]),
        "Sees": ", ".join(f"{' '.join(ranges[away])} at {away}" for away in sorted(ranges)),
        "Spotters": spotters(fight, unit) if unit.artillery and unit.active else "",
        "Borders": ", ".join(f"{zone} (pass {value})" if value else zone for zone, value in borders.items()),
        "Scene": "; ".join(fight.state.scene_aspects),
        "Not by the book": " ".join(sheet.faults()),
        "Notes": "\n".join(filter(None, [unit.notes, sheet.notes]))[:4000],
    }
    name, kind = text(f" {unit.token} {unit.name}", "key"), text(f"  {sheet.brief()[0][1]}", "dim")
    lines = [name + kind] if width_of(name + kind) <= width else [name, kind]
    for label, value in facts.items():
        if value:
            ((first, _),), *rest = wrap(f"{label}: {value}", width, hang=2)
            lines += [[(first[: len(label) + 2], "dim"), (first[len(label) + 2 :], "")], *rest]
    return lines


def legend(width: int) -> list[Line]:
    marks = [[(mark, ""), (f" {means}", "dim")] for mark, means in (LEGEND | SIGHT_LEGEND).items()]
    rows = flowed(marks, width - 4, "  ")
    return [[], text(" On the map and beside it", "title"), *([("   ", ""), *row] for row in rows)]


def overview(fight: Fight, width: int) -> list[Line]:
    """Every platoon and unit, with all of its counters."""
    boxes = max((unit.sheet.boxes for unit in fight.roster), default=0)
    cells = {
        unit.id: [
            text(f"{unit.token} {unit.name}", name_role(unit)),
            text(whereabouts(unit) if unit.in_fight else ""),
            joined([*condition(unit, boxes), text("acted", "dim") if unit.acted and unit.active else []], " · "),
        ]
        for unit in fight.roster
    }
    widths = shared(width - 6, [max(map(width_of, column)) + 1 for column in zip(*cells.values(), strict=True)])
    lines: list[Line] = []
    for letter, platoon in fight.platoons.items():
        if units := [unit for unit in fight.in_order if unit.platoon == letter]:
            facts = ", ".join([*holdings(platoon), *["ACTED"] * platoon.acted])
            lines += wrap(f"{platoon.name} ({platoon.side}): {facts}", width, "title", hang=4)
            lines += [[("   ", ""), *columns(cells[unit.id], widths)] for unit in units]
    return lines
