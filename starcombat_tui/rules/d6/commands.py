"""The commands of every D6 rule set: Force points, wounds, checks, ammunition and the codes on a sheet."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.engine.list_commands import list_commands
from starcombat_tui.refusal import Query, Refusal, pick, switch, whole_number
from starcombat_tui.rules.d6.condition import STATES
from starcombat_tui.rules.d6.crew import D6Crew
from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.rules.d6.fight import AnyD6Fight, D6Fight
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.skills import ATTRIBUTES
from starcombat_tui.rules.roster.combatant import HIDDEN, names
from starcombat_tui.words import counted, folded

CONDITIONS = ("stunned", "wounded", "incapacitated", "healed", "earlier")
SHIP_CODES = ("speed", "maneuverability", "hull")
"""Shields are both a code and a skill."""


def set_damage(fight: AnyD6Fight, who: str, word: str, set_state: Callable[[Any, str], Any]) -> None:
    state = pick("dead" if folded(word) == "dead in space" else word, STATES, "a damage state")
    ships = fight.find(who)
    for ship in ships:
        fight.put(set_state(ship, state))
    fight.tell(ships, f"{names(ships)}: damage is set to {state.replace('dead', 'dead in space')}.", "gm")
    fight.roster_changed(ships)


def announce_hit(fight: AnyD6Fight, who: str, label: Sequence[str], damage: str) -> tuple[list[Any], str]:
    """Log a hit that the GM deals. Returns the ships that take it, and its source."""
    ships, source = fight.find(who), as_name(" ".join(label) or "the GM")
    for ship in ships:
        if not ship.present:
            raise Refusal(f"{ship.name} is {ship.status}.")
    fight.tell(ships, f"A hit on {names(ships)} from {source}.", "gm", damage)
    return ships, source


def find_person(fight: AnyD6Fight, word: str) -> list[tuple[Any, Any]]:
    """SHIP.CREW. A ship with one person aboard needs no name for them."""
    ids, crew, label = fight.subject(word)
    ships = fight.these(ids)
    if crew is None and any(len(ship.crew) != 1 for ship in ships):
        example = f"{ships[0].id}.{ships[0].crew[0].name}" if ships[0].crew else "SHIP.CREW"
        raise Refusal(f"Say who aboard {label}, like {example}.")
    return [(ship, ship.person(crew) if crew else ship.crew[0]) for ship in ships]


def find_skill(fight: AnyD6Fight, ships: list[Any], word: str) -> str:
    """Any skill can be rolled at 2D, but one that no sheet lists is more likely a slip."""
    on_sheets = {folded(name) for ship in ships for member in ship.sheet.crew for name in member.skills or {}}
    usual = [*SKILLS, *sorted(on_sheets), "sensors"]
    # The many skills that an attribute gives must not make a short word for a usual one ambiguous.
    others = [name for ship in ships for member in ship.sheet.crew for name in member.known_skills]
    is_usual = folded(word) not in others and any(name.startswith(folded(word)) for name in usual)
    try:
        skill = pick(word, dict.fromkeys(usual if is_usual else usual + others), "a skill on the crew's sheets")
    except Refusal as refusal:
        if not fight.sure:
            raise Query(f"{refusal} As it is, it would be 2D.") from None
        skill = folded(as_name(word))
        fight.log(f"{skill} is not on the crew's sheets, so it is 2D.", "warning", secret=True)
    return fight.sensors_skill if skill == "sensors" and skill not in on_sheets else skill


@command("force", "SHIP.CREW [on|off]")
def force(fight: AnyD6Fight, who: str, word: str = "") -> None:
    """Spend a Force point: that person's skills are doubled for the round."""
    for ship, person in find_person(fight, who):
        label = f"{person.name} ({ship.name})"
        spends = switch(word, person.force)
        if spends == person.force:
            raise Refusal(f"{label} has {'already spent a' if spends else 'spent no'} Force point this round.")
        if spends and (reason := person.no_force()):
            raise Refusal(f"{label} {reason}.")
        if not spends and person.has_acted:
            raise Refusal(f"{label} has begun to act this round, so the point is spent. Undo takes it back.")
        if spends and not replace(person, force=True).able:
            fight.query(f"{label} is {person.condition}, so the point would do nothing.")
        points = None if person.force_points is None else person.force_points + (-1 if spends else 1)
        fight.put(ship.with_person(replace(person, force=spends, force_points=points)))
        left = "" if points is None else f" ({points} left)"
        fight.tell([ship], f"{label} {'spends a' if spends else 'takes back the'} Force point{left}.", "order")


@command("wound", "SHIP.CREW [stunned|wounded|incapacitated|healed|earlier]")
def wound(fight: AnyD6Fight, who: str, word: str = "wounded") -> None:
    """Wound someone (−1D; a second incapacitates), stun or heal them. `earlier` is a wound from an earlier round."""
    condition = pick(word, CONDITIONS, "a condition")
    for ship, person in find_person(fight, who):
        person = {
            "stunned": replace(person, stunned=True),
            "wounded": person.wounded(),
            "incapacitated": replace(person, wounds=person.wound_track.incapacitating),
            "healed": person.healed(),
            "earlier": D6Crew.wounded(person),
        }[condition]
        fight.put(ship.with_person(person))
        fight.tell_aboard(ship, f"{person.name} ({ship.name}) is {person.condition or 'healed'}.", "gm")


@command("ammo", "SHIP WEAPON NUMBER")
def ammo(fight: AnyD6Fight, who: str, word: str, number: str) -> None:
    """Set how many rounds a weapon has left."""
    ships, rounds = fight.find(who), whole_number(number, "The number of rounds")
    for ship in ships:
        weapon = ship.find_weapon(word)
        fight.put(replace(ship, ammo=ship.ammo | {weapon: rounds}))
    fight.log(f"{names(ships)}: {weapon} has {counted(rounds, 'round')}.", "gm", secret=True)


@command("code", "SHIP[.CREW] FIGURE… CODE")
def set_code(fight: AnyD6Fight, who: str, *words: str) -> None:
    """Change a code on the sheet, before any damage: `hull 5D`, `Lasers damage 6D`, or a person's `gunnery 5D`."""
    ids, crew, label = fight.subject(who)
    value = str(DieCode.parse(words[-1]))
    for ship in fight.these(ids):
        fields = json.loads(ship.sheet.body)
        holder, key, name = _figure(ship, fields, crew, " ".join(words[:-1]))
        holder[key] = value
        fight.put(replace(ship, sheet=ShipSheet.model_validate(fields)))
    fight.log(f"{label}: {name} is set to {value}.", "gm", secret=True)


def _figure(ship: D6Ship[Any], fields: dict[str, Any], crew: str | None, word: str) -> tuple[dict[str, Any], str, str]:
    """Where a code is among a sheet's fields, and its name."""
    if crew and folded(word) in SHIP_CODES:
        raise Refusal(f"{crew} ({ship.name}) is a person, and {word} is a ship's code. For the ship, write {ship.id}.")
    places: dict[str, tuple[dict[str, Any], str]] = {}
    for member in fields["crew"]:
        if member["name"] == crew or (crew is None and ship.aboard == (member["name"],)):
            others = member.setdefault("skills", {})
            places = {skill: (member, skill) for skill in SKILLS} | {skill: (others, skill) for skill in others}
            if crew and not any(folded(each).startswith(folded(word)) for each in places):
                is_attribute = folded(word) in ATTRIBUTES
                places[word] = (member, folded(word)) if is_attribute else (others, as_name(word))
    if crew is None:
        places |= {name: (fields, name) for name in (*SHIP_CODES, "shields")}
        for weapon in fields["weapons"]:
            places |= {f"{weapon['name']} {key.replace('_', ' ')}": (weapon, key) for key in ("fire_control", "damage")}
    name = pick(word, places, f"a code of {ship.name}")
    return *places[name], name


@command("contacts", "SHIP")
def contacts(fight: AnyD6Fight, who: str) -> None:
    """Tell the GM which hidden enemies that ship's sensors would find."""
    ship = fight.find_one(who)
    hidden = [each for each in fight.roster if each.status == HIDDEN and fight.opposed(ship, each)]
    found = f"{names(hidden)}. Tell the players, or reveal" if hidden else "nothing more"
    fight.log(f"The sensors of {ship.name} find {found}.", "warning", secret=True)


D6_COMMANDS: list[Command[Any]] = [
    force,
    wound,
    ammo,
    set_code,
    *list_commands("SIDE", D6Fight.find_side),
]
