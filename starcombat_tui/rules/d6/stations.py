"""Who is where: changing stations, changing ship, and coming aboard."""

from dataclasses import replace
from typing import Any

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import MOST_ENTRIES, as_name
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.d6.commands import find_person
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.skills import ATTRIBUTES, skill_name
from starcombat_tui.rules.roster.combatant import DESTROYED
from starcombat_tui.words import folded, listed

_POINTS = {"force_points": 99, "character_points": 999}


def _stations(ship: D6Ship[Any], words: tuple[str, ...]) -> tuple[str, ...]:
    """The start of a name will do for one that the ship has."""
    found = []
    for word in words:
        is_usual = any(folded(each).startswith(folded(word)) for each in ship.sheet.stations)
        usual = is_usual and pick(word, ship.sheet.stations, f"a station of {ship.name}")
        found.append(usual or ship.sheet.station_named(as_name(word)))
    return tuple(dict.fromkeys(found))


def _seat(fight: AnyD6Fight, ship_id: str, name: str, stations: tuple[str, ...]) -> str:
    ship = fight.ships[ship_id]
    fight.put(fight.reseated(ship.with_person(replace(ship.person(name), stations=stations)), name))
    return listed(stations) or "no station"


@command("station", "SHIP.CREW [STATION…]")
def station(fight: AnyD6Fight, who: str, *words: str) -> None:
    """Move someone to these stations, in place of the ones they hold. Any name will do, such as copilot."""
    for ship, person in find_person(fight, who):
        where = _seat(fight, ship.id, person.name, _stations(ship, words))
        fight.tell_aboard(ship, f"{person.name} ({ship.name}) is now at {where}.", "gm")


@command("swap", "SHIP.CREW SHIP.CREW")
def swap(fight: AnyD6Fight, one: str, other: str) -> None:
    """Have two people aboard one ship switch seats: each takes the other's stations."""
    (ship, first), (their_ship, second), *more = (*find_person(fight, one), *find_person(fight, other))
    if more or ship.id != their_ship.id or first.name == second.name:
        raise Refusal("Name two people aboard one ship. To change ship, use transfer.")
    places = _seat(fight, ship.id, first.name, second.stations), _seat(fight, ship.id, second.name, first.stations)
    fight.tell_aboard(ship, f"{first.name} is now at {places[0]}, and {second.name} at {places[1]}.", "gm")


def _require_room(ship: D6Ship[Any], name: str) -> None:
    if ship.status == DESTROYED:
        raise Refusal(f"{ship.name} is destroyed.")
    if len(ship.sheet.crew) >= MOST_ENTRIES:
        raise Refusal(f"That is past the limit of {MOST_ENTRIES} people aboard a ship.")
    namesakes = [each for each in ship.sheet.crew if folded(each.name) == folded(name)]
    if any(each.name != name or each.name in ship.aboard or each.character for each in namesakes):
        raise Refusal(f"{ship.name} already has someone called {name}. Rename one of them first.")


@command("transfer", "SHIP.CREW SHIP [STATION…]")
def transfer(fight: AnyD6Fight, who: str, where: str, *words: str) -> None:
    """Move someone to another ship, at these stations, with their wounds and points. They declare anew next round."""
    (old, person), *others = find_person(fight, who)
    new = fight.find_one(where)
    if others:
        raise Refusal(f"Name the one ship that {person.name} leaves.")
    if new.id == old.id:
        raise Refusal(f"{person.name} is already aboard {new.name}. To change their stations, use station.")
    _require_room(new, person.name)
    stations = _stations(new, words)
    member = old.sheet.crew_by_name[person.name].model_copy(update={"stations": stations})
    new = replace(new, tags=(*new.tags, *(tag for tag in old.tags if tag.crew == person.name)))
    fight.person_left(fight.put(old.handing_over(person.name)), person.name)
    fight.put(fight.reseated(new.with_newcomer(member, person), person.name))
    own_dice = [each for each in fight.rollers if each.crew == person.name and old.id in (each.ships or ())]
    fight.rollers += [replace(each, ships=(new.id,)) for each in own_dice]
    text = f"{person.name} leaves {old.name} for {new.name}, and is at {listed(stations) or 'no station'}."
    fight.tell_crews([old, new], text, "gm")


def aboard_words(member: CrewMember) -> list[str]:
    """Their name and figures, as `aboard` takes them."""
    points = {key: getattr(member, key) for key in _POINTS if getattr(member, key) is not None}
    return [member.name, *(f"{key}={value}" for key, value in (member.attributes | member.learned | points).items())]


def _figures(given: dict[str, str]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for word, value in given.items():
        if (key := folded(word).replace(" ", "_")) in _POINTS:
            fields[key] = whole_number(value, word, 0, _POINTS[key])
        elif (name := folded(skill_name(word))) in (*ATTRIBUTES, *SKILLS):
            fields[name] = DieCode.parse(value)
        else:
            fields.setdefault("skills", {})[skill_name(as_name(word))] = DieCode.parse(value)
    return fields


@command("aboard", "SHIP NAME [CODE] [STATION…] [SKILL=CODE…] [relieves=NAME]")
def aboard(fight: AnyD6Fight, where: str, named: str, *words: str) -> None:
    """Bring crew or a passenger aboard, with this code or 2D in any skill not given. Or one who was removed."""
    ship, name = fight.find_one(where), as_name(named)
    given = {key: value for key, _, value in (word.partition("=") for word in words if "=" in word)}
    words = tuple(word for word in words if "=" not in word)
    code = DieCode.parse(words[0]) if words and words[0][:1].isdigit() else None
    stations = _stations(ship, words[code is not None :])
    if "relieves" in given:
        relieved = ship.person(pick(given.pop("relieves"), ship.aboard, f"aboard {ship.name}"))
        stations = tuple(dict.fromkeys([*relieved.stations, *stations]))
        _seat(fight, ship.id, relieved.name, ())
        ship = fight.ships[ship.id]
        fight.tell_aboard(ship, f"{relieved.name} ({ship.name}) is now at no station.", "gm")
    if was := next((each for each in ship.departed if folded(each.name) == folded(name)), None):
        member = ship.sheet.crew_by_name[was.name]
        if (
            code is not None
            or given
            or any(was.name in each.aboard for each in fight.roster if each.player and ship.player)
        ):
            raise Refusal(f"{was.name} has been aboard. Give no code to bring them back, or use transfer.")
        member = member.model_copy(update={"stations": stations or member.stations})
    else:
        _require_room(ship, name)
        figures = dict.fromkeys(ATTRIBUTES, code) | _figures(given)
        member = CrewMember.model_validate({"name": name, "stations": stations} | figures)
        (was,) = fight.fresh(ship.sheet.crewed_by((member,)), ship.side, ship.player).crew
    fight.put(fight.reseated(ship.with_newcomer(member, replace(was, gone=False)), member.name))
    fight.tell_aboard(ship, f"{member.name} is aboard {ship.name}, at {listed(member.stations) or 'no station'}.", "gm")


STATION_COMMANDS: list[Command[Any]] = [station, swap, transfer, aboard]
