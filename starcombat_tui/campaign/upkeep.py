"""What the GM does to the party between fights. Each takes the party, and returns it changed."""

from collections.abc import Iterable

from starcombat_tui.campaign.joining import d6_rules, ship_in_play
from starcombat_tui.campaign.merging import patch_between, patched
from starcombat_tui.campaign.party import Character, Party, PartyShip, changed, free_id
from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.field_errors import FieldError
from starcombat_tui.engine.forms import MOST_ENTRIES
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.condition import Condition
from starcombat_tui.rules.d6.crew import SKILL_STATION
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.wounds import FIVE_WOUNDS
from starcombat_tui.words import counted, folded

_FRESH = {name: field.default for name, field in Condition.model_fields.items()}


def edited(party: Party, shown: Party, typed: Party) -> Party:
    """Only what differs between the party that a form was opened on and the one that it has made."""
    for key in patch_between(shown, typed).keys() & shown.members.keys() - party.members.keys():
        raise Refusal(f"{shown.members[key].name} is no longer in the party.")
    for key in typed.members.keys() & party.members.keys() - shown.members.keys():
        raise Refusal(f"Another Starcombat has just added {party.members[key].name}. Close this form to see.")
    return patched(party, patch_between(shown, typed), insist=True)[0]


def with_character(party: Party, person: Character) -> Party:
    ship = party.ship(person.ship)
    others = [each for each in party.crew_of(ship) if each.id != person.id] if ship else []
    if ship and folded(person.name) in (folded(each.name) for each in others):
        raise FieldError(f"{ship.name} already has someone called {person.name}.", "name")
    if len(others) >= MOST_ENTRIES:
        raise FieldError(f"That is past the limit of {MOST_ENTRIES} people aboard a ship.", "ship")
    return party.with_(person)


def with_sheet(party: Party, ship: PartyShip, sheet: ShipSheet) -> Party:
    """From a sheet with its crew. Someone new on it becomes a character, and someone missing is left with no ship."""
    ashore = [changed(each, ship=None) for each in party.crew_of(ship)]
    party = party.with_(changed(ship, sheet=sheet.crewed_by(())), *ashore)
    for member in sheet.crew:
        fields = {name: getattr(member, name) for name in CrewMember.model_fields if name != "character"}
        known = party.character(member.character)
        new = Character(id=free_id(member.name, party.characters, "character"), villain=ship.villain, **fields)
        party = party.with_(changed(known or new, **fields, ship=ship.id))
    return party


def skill_at(station: str) -> str:
    return next((skill for skill, post in SKILL_STATION.items() if post == station), "gunnery")


def manned(party: Party, ship: PartyShip, people: list[Character]) -> Party:
    """Each station goes to the best at it, less 1D for each that they already hold. Flying and guns come first."""
    posts: dict[str, list[str]] = {person.id: [] for person in people}
    guns = [weapon.name for weapon in ship.sheet.weapons for _ in range(min(weapon.count, len(people)))]
    for station in ["pilot", *guns, *(each for each in ship.sheet.stations if each not in ("pilot", *guns))]:
        codes = {each.id: each.skill(skill_at(station)) for each in people if station not in posts[each.id]}
        worth = {key: (code.dice - len(posts[key]), code.pips) for key, code in codes.items()}
        posts[max(worth, key=worth.__getitem__)].append(station)
    for person in people:
        party = with_character(party, changed(person, ship=ship.id, stations=posts[person.id]))
    return party


def one_pip_more(code: DieCode) -> DieCode:
    return DieCode(code.dice + (code.pips + 1) // 3, (code.pips + 1) % 3)


def cost_to_raise(person: Character, skill: str) -> int:
    """In Character Points: the number before the D."""
    return max(1, person.skill(skill).dice)


def raised(party: Party, who: Character, skill: str, *, paid: bool) -> Party:
    person = party.present(who)
    code, points = one_pip_more(person.skill(skill)), person.character_points
    if paid and points is not None:
        if (cost := cost_to_raise(person, skill)) > points:
            raise Refusal(f"That costs {counted(cost, 'Character Point')}, and {person.name} has {points}.")
        points -= cost
    spelled = next((name for name in person.skills or {} if folded(name) == folded(skill)), skill)
    learned = {skill: code} if skill in SKILLS else {"skills": (person.skills or {}) | {spelled: code}}
    return party.with_(changed(person, **learned, character_points=points))


def awarded(party: Party, people: Iterable[Character], character_points: int, force_points: int) -> Party:
    """Points that were not being counted are from now on."""
    for person in map(party.present, people):
        for key, more, most in (("character_points", character_points, 999), ("force_points", force_points, 99)):
            if more:
                if not 0 <= (total := (getattr(person, key) or 0) + more) <= most:
                    raise FieldError(f"That would leave {person.name} with {total}. It must be from 0 to {most}.", key)
                person = changed(person, **{key: total})
        party = party.with_(person)
    return party


def healed(party: Party, who: Character) -> Party:
    """By one step of the wounds that the party's game has."""
    person = party.present(who)
    track = d6_rules(party.rules).wound_track
    better = track.condition(track.level(FIVE_WOUNDS.condition(max(0, person.wounds - 1))))
    return party.with_(changed(person, wounds=FIVE_WOUNDS.level(better)))


def restocked(party: Party, ship: PartyShip) -> Party:
    return party.with_(changed(party.present(ship), ammo=None, no_tools=False))


def refitted(party: Party, ship: PartyShip) -> Party:
    return party.with_(changed(party.present(ship), **_FRESH))


def repaired(party: Party, which: PartyShip) -> Party:
    """By one roll that has succeeded."""
    ship, rules = party.present(which), d6_rules(party.rules)
    rules.repair_roll(in_play := ship_in_play(party, ship))
    after = rules.repaired(in_play).condition()
    return party.with_(changed(ship, **_FRESH | after.keys | {"no_tools": ship.no_tools}))
