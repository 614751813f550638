"""Changing the map in the middle of a fight."""

from dataclasses import replace
from functools import partial
from typing import Any

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.map_edits import EDITS, edited
from starcombat_tui.rules.platoon.state import LARGEST_CARD
from starcombat_tui.rules.platoon.zones import on_card
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.words import counted, folded

SCENE = "scene"


def _edit(name: str, fight: Fight, *words: str) -> None:
    zone_map, told = edited(fight.map, name, *words)
    fight.change_state(map=zone_map)
    fight.log(told, "gm")


def _require_no_action(fight: Fight) -> None:
    if fight.state.attempt:
        raise Refusal("An action is under way. Settle it, or undo it, first.")


def _unzone(fight: Fight, word: str) -> None:
    zone, state = fight.map.find(word), fight.state
    _require_no_action(fight)
    if there := [unit for unit in fight.roster if unit.zone == zone]:
        raise Refusal(f"{zone} is not empty. Place {names(there)} elsewhere first.")
    _edit("unzone", fight, zone)
    fight.change_state(
        placed=tuple(each for each in state.placed if each.zone != zone),
        interdictions=tuple(each for each in state.interdictions if each.zone != zone),
        objective=None if state.objective == zone else state.objective,
    )


def _aspect(fight: Fight, where: str, *words: str) -> None:
    if folded(where) != SCENE:
        _edit("aspect", fight, where, *words)
        return
    name = as_name(" ".join(words))
    if folded(name) in map(folded, fight.state.scene_aspects):
        raise Refusal("The scene already has that aspect.")
    fight.change_state(scene_aspects=(*fight.state.scene_aspects, name))
    fight.log(f"The scene has the aspect {name}.", "gm")


def _unaspect(fight: Fight, where: str, *words: str) -> None:
    state, word = fight.state, " ".join(words)
    if folded(where) == SCENE:
        name = pick(word, dict.fromkeys(state.scene_aspects), "an aspect of the scene")
        fight.change_state(scene_aspects=tuple(each for each in state.scene_aspects if each != name))
        fight.log(f"The scene loses the aspect {name}.", "gm")
        return
    zone = fight.find_zone(where)
    placed = [each for each in state.placed if each.zone == zone]
    own = () if on_card(zone) else fight.map.named[zone].aspects
    name = pick(word, dict.fromkeys([*(each.name for each in placed), *own]), f"an aspect of {zone}")
    if lost := [each for each in placed if each.name == name]:
        fight.change_state(placed=tuple(each for each in state.placed if each not in lost))
        if lost[0].prepared or on_card(zone):
            fight.tell_camp(lost[0].side, f"{zone} loses the aspect {name}.", "gm")
        else:
            fight.log(f"{zone} loses the aspect {name}.", "gm")
    else:
        _edit("unaspect", fight, zone, name)


@command("lift", "ZONE")
def lift(fight: Fight, word: str) -> None:
    """End every interdiction of a zone, and clear its mines."""
    zone = fight.map.find(word)
    kept = tuple(each for each in fight.state.interdictions if each.zone != zone)
    if kept == fight.state.interdictions:
        raise Refusal(f"{zone} is not interdicted.")
    fight.change_state(interdictions=kept)
    fight.log(f"The interdiction of {zone} is lifted.", "gm")


@command("card", "PLATOON NUMBER")
def card(fight: Fight, word: str, number: str) -> None:
    """Set how many zones a platoon's battery card has."""
    platoon, size = fight.find_platoon(word), whole_number(number, "A card's zones", 1, LARGEST_CARD)
    _require_no_action(fight)
    lost = fight.card_zones(platoon.letter)[size:]
    if there := [unit for unit in fight.roster if unit.zone in lost]:
        raise Refusal(f"Place {names(there)} in an earlier zone first.")
    fight.change_platoon(platoon.letter, card=size)
    fight.change_state(placed=tuple(each for each in fight.state.placed if each.zone not in lost))
    fight.tell_platoon(platoon.letter, f"The card of {platoon.name} has {counted(size, 'zone')}.", "gm")


_OWN: dict[str, dict[str, Any]] = {
    "unzone": {"run": _unzone},
    "aspect": {"run": _aspect, "usage": "ZONE|scene NAME…", "summary": "Put an aspect on a zone, or on the scene."},
    "unaspect": {"run": _unaspect, "usage": "ZONE|scene NAME…", "summary": "Take an aspect off a zone or the scene."},
}


def _in_a_fight(edit: Command[Any]) -> Command[Any]:
    changes: dict[str, Any] = _OWN.get(edit.name) or {"run": partial(_edit, edit.name)}
    return replace(edit, **changes)


COMMANDS: list[Command[Any]] = [*map(_in_a_fight, EDITS.values()), lift, card]
