"""The platoon game's own keys of the JSON state."""

from typing import Any

from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.state import Platoon, Unit
from starcombat_tui.rules.roster.ruleset import common_json


def details(fight: Fight) -> dict[str, Any]:
    return {
        "last_turn": fight.state.last_turn,
        "activated": fight.state.activated,
        "units": {unit.id: _unit(unit) for unit in fight.roster},
        "platoons": {letter: _platoon(platoon) for letter, platoon in fight.platoons.items()},
        "zones": {zone: _zone(fight, zone) for zone in fight.zones},
    }


def _unit(unit: Unit) -> dict[str, Any]:
    return common_json(unit) | {
        "type": unit.sheet.type,
        "platoon": unit.platoon,
        "leader": unit.sheet.leader,
        "member": unit.member,
        "zone": unit.zone,
        "track": None if unit.zone else unit.track,
        "boxes": unit.sheet.boxes,
        "marked": list(unit.marked),
        "spotted": unit.spotted,
        "ooc": unit.ooc,
        "acted": unit.acted,
        "defences": dict(unit.defences),
    }


def _platoon(platoon: Platoon) -> dict[str, Any]:
    return {
        "name": platoon.name,
        "side": platoon.side,
        "acted": platoon.acted,
        "fate": platoon.fate,
        "spin": platoon.spin,
        "consequences": {
            each.severity: {"aspect": each.aspect, "free_tags": int(each.free_tag)} for each in platoon.consequences
        },
    }


def _zone(fight: Fight, name: str) -> dict[str, Any]:
    zone = fight.map.named.get(name)
    aspects = dict.fromkeys(zone.aspects if zone else (), 0)
    for placed in fight.state.placed:
        if placed.zone == name:
            aspects[placed.name] = aspects.get(placed.name, 0) + placed.free_tags
    return {"altitude": zone.altitude if zone else 0, "borders": fight.borders(name), "aspects": aspects}
