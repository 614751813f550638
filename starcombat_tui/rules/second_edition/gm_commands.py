"""The GM's word over distances, terrain, damage and injuries."""

from itertools import product

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.frozen import replace
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.d6 import fault_commands
from starcombat_tui.rules.d6.commands import announce_hit, find_person
from starcombat_tui.rules.d6.fault_commands import damage, fault, shutdown
from starcombat_tui.rules.d6.ship import DEAD
from starcombat_tui.rules.d6.stunts import difficulty_of
from starcombat_tui.rules.roster.combatant import names, still_fighting
from starcombat_tui.rules.roster.quarters import QUARTERS, Quarter
from starcombat_tui.rules.second_edition import injuries
from starcombat_tui.rules.second_edition.crew import INJURIES
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.injuries import INJURY_DICE
from starcombat_tui.rules.second_edition.levels import LEVELS
from starcombat_tui.rules.second_edition.movement import collide
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.speeds import COLLISION_DICE
from starcombat_tui.rules.second_edition.state import Hit, Injury
from starcombat_tui.rules.second_edition.systems import disabled, find_system, systems_of, without

STEP = 5
"""The units that `nearer` and `farther` are."""
_CRASHES = {"head-on": 3, "side": 0, "glancing": -3}


@command("distance", "SHIP TARGET UNITS|nearer|farther [ARC] [ARC]")
def distance(fight: Fight, who: str, whom: str, word: str, *arcs: str) -> None:
    """Set a distance; and perhaps the ship's arc that the target is in, and the target's arc that the ship is in."""
    ships, others = fight.find(who), fight.find(whom)
    quarters: list[Quarter] = [pick(each, QUARTERS, "an arc") for each in arcs]
    way = pick(word, ["nearer", "farther"], "a distance") if word[:1].isalpha() else None
    for ship, other in product(ships, others):
        if not fight.opposed(ship, other):
            raise Refusal("Only opposing ships have a distance.")
        change = {None: 0, "nearer": -STEP, "farther": STEP}[way]
        fight.set_distance(
            ship, other, fight.distance(ship, other) + change if way else whole_number(word, "The distance")
        )
        for (one, seen), arc in zip(((ship.id, other.id), (other.id, ship.id)), quarters, strict=False):
            fight.put(replace(fight.ships[one], arcs=fight.ships[one].arcs | {seen: (arc, fight.round)}))
    where = f", to its {quarters[0]}" if quarters else ""
    text = f"{names(others)}: {fight.range_words(ships[0], others[0])} from {names(ships)}{where}."
    fight.tell(ships + others, text, "gm")


@command("terrain", "TERRAIN…")
def terrain(fight: Fight, *words: str) -> None:
    """Set the terrain, from very easy (empty space) to heroic."""
    name = pick(" ".join(words), LEVELS, "a terrain")
    fight.state = replace(fight.state, terrain=LEVELS.index(name))
    fight.touched |= fight.ships.keys()
    fight.log(f"The terrain is now {name}.", "gm")


@command("route", "DIFFICULTY…")
def route(fight: Fight, *words: str) -> None:
    """Set the astrogation difficulty of the way out, which haste doubles."""
    fight.state = replace(fight.state, route=difficulty_of(fight, " ".join(words)))
    fight.log(f"The route's difficulty is {fight.state.route}.", "gm", secret=True)


@command("skeleton", "SHIP [NUMBER]")
def skeleton(fight: Fight, who: str, number: str = "") -> None:
    """Give a ship a skeleton crew: its sheet's figure, or this one, is added to piloting and shields. 0 ends it."""
    for ship in fight.find(who):
        if not (number or ship.sheet.skeleton):
            raise Refusal(f"The sheet of {ship.name} has no figure for a skeleton crew. Give one, like 10.")
        figure = whole_number(number, "The figure", 0, 99) if number else ship.sheet.skeleton or 0
        fight.put(replace(ship, skeleton=figure))
        fight.tell_aboard(ship, f"{ship.name} has a {f'skeleton crew, +{figure}' if figure else 'full crew'}.", "gm")


def _system(ship: Ship, words: tuple[str, ...]) -> str:
    return find_system(" ".join(words), systems_of(ship), f"a system or weapon of {ship.name}")


@command("knockout", "SHIP SYSTEM…")
def knockout(fight: Fight, who: str, *words: str) -> None:
    """Knock out a system or a weapon, or take the particle shields down."""
    for ship in (ships := fight.find(who)):
        system = _system(ship, words)
        fight.put(replace(ship, faults=(*ship.faults, *disabled(ship, system))))
        fight.tell_aboard(ship, f"{ship.name}: {system} knocked out.", "gm")
    fight.roster_changed([ship for ship in ships if not fight.ships[ship.id].in_fight])


@command("restore", "SHIP [SYSTEM…]")
def restore(fight: Fight, who: str, *words: str) -> None:
    """Bring back a system or a weapon; or all of them, which also ends a spin, a freeze, a countdown and being dead in
    space."""
    for ship in fight.find(who):
        system = _system(ship, words) if words else None
        whole = replace(ship, faults=(), spinning=0, controls_dead=0, doom=None)
        whole = whole.damaged_to(ship.damage) if ship.status == DEAD else whole
        fight.put(without(ship, system, destroyed_too=True) if system else whole)
        fight.tell_aboard(ship, f"{ship.name}: {system or 'everything'} restored.", "gm")
    fight.roster_changed([])


@command("ionize", "SHIP NUMBER")
def ionize(fight: Fight, who: str, number: str) -> None:
    """Add ionizations, for this round and the next. 0 clears them, and frozen or dead controls too."""
    if whole_number(number, "The number of ionizations", 0, 99):
        fault_commands.ionize(fight, [who, number])
        return
    ships = fight.find(who)
    for ship in [each for each in ships if each.in_fight or each.status == DEAD] or still_fighting(ships):
        after = fight.put(replace(without(ship, "controls"), ionized=0, ionized_next=0, controls_dead=0))
        state = "" if ship.in_fight else ", and flies again" if after.in_fight else ", but still dead in space"
        fight.tell([ship], f"{ship.name}: no longer ionized{state}.", "gm")
    fight.roster_changed([])


@command("hit", "SHIP DAMAGE [LABEL…]")
def hit(fight: Fight, who: str, code: str, *words: str) -> None:
    """Deal a hit from no weapon, now. The ship rolls its hull against it, with no shields."""
    blow = DieCode.parse(code)
    ships, source = announce_hit(fight, who, words, f"{blow} damage")
    fight.hits += [Hit(key=f"gm/{fight.next_serial()}", target=ship.id, source=source, code=blow) for ship in ships]


@command("crash", "SHIP SHIP [head-on|side|glancing] [CODE]")
def crash(fight: Fight, who: str, whom: str, word: str = "side", code: str = "0D") -> None:
    """Have two ships collide, at the first one's speed: +3D head-on, −3D glancing. A code, like +4D, adds to that."""
    ship, other = fight.find_one(who), fight.find_one(whom)
    if ship is other or not (ship.present and other.present):
        raise Refusal("Name two ships that are in the fight.")
    way = pick(word, _CRASHES, "a way to crash")
    dice = COLLISION_DICE[ship.speed] + _CRASHES[way] + DieCode.parse_change(code).dice
    fight.tell([ship, other], f"{ship.name} and {other.name} collide.", "gm")
    for one, struck in ((ship, other), (other, ship)):
        collide(fight, one, dice, f"the crash with {struck.name}", f"gm/{fight.next_serial()}", struck)


@command("injure", "SHIP[.CREW] [light|heavy|severe|destroyed]")
def injure(fight: Fight, who: str, word: str = "") -> None:
    """Have someone, or all aboard, roll Strength against the ship's damage: 1D if light, then 3D, 6D and 12D."""
    ids, crew, _ = fight.subject(who)
    for ship in fight.these(ids):
        level = pick(word, INJURY_DICE, "a kind of damage") if word else ship.damage
        if level not in INJURY_DICE:
            raise Refusal(f"{ship.name} is undamaged. Say how bad it is: light, heavy, severe or destroyed.")
        for name in [crew] if crew else ship.aboard:
            fight.injuries.append(
                Injury(key=f"gm/{fight.next_serial()}", ship=ship.id, crew=name, dice=INJURY_DICE[level])
            )


@command("wound", "SHIP.CREW [stunned|wounded|incapacitated|mortal|killed|healed|earlier]")
def wound(fight: Fight, who: str, word: str = "wounded") -> None:
    """Give someone a result of the injury table, or heal them. `earlier` is a wound from an earlier round."""
    result = pick(word, [*INJURIES, "healed", "earlier"], "a condition")
    for ship, person in find_person(fight, who):
        if result == "healed":
            after = person.healed()
        else:
            after = injuries.injure(fight, ship.id, person.name, result.replace("earlier", "wounded"))
            after = replace(after, just_wounded=person.just_wounded) if result == "earlier" else after
        fight.put_person(ship.id, after)
        fight.tell_aboard(ship, f"{person.name} ({ship.name}) is {after.condition or 'healed'}.", "gm")


COMMANDS: list[Command[Fight]] = [
    *(distance, terrain, route, skeleton, damage, fault, ionize, knockout, restore, shutdown),
    *(hit, crash, injure, wound),
]
