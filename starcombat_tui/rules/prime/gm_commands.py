"""The GM's word over damage, ionization, beams and, with no map, where ships are."""

from dataclasses import replace

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import Command, command, order_command
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.d6 import damage_tables
from starcombat_tui.rules.d6.commands import announce_hit, set_damage
from starcombat_tui.rules.d6.condition import DAMAGE
from starcombat_tui.rules.d6.holds import release
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.fire import read_sighting
from starcombat_tui.rules.prime.state import Hit
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.words import counted


@command("range", "SHIP TARGET DISTANCE [ARC] [ARC]")
def set_range(fight: Fight, who: str, whom: str, *words: str) -> None:
    """With no map: the distance, the ship's arc that the target is in, and the target's arc that faces it."""
    ships, others = fight.find(who), fight.find(whom)
    for ship in ships:
        for other in others:
            if not fight.opposed(ship, other):
                raise Refusal("Only opposing ships have a range.")
            fight.sight(ship, other, seen := read_sighting(fight, list(words), fight.sighting(ship, other)))
    fight.tell(ships + others, f"{names(others)}: {seen.distance} to the {seen.arc} of {names(ships)}.", "gm")


@command("damage", "SHIP none|light|heavy|severe|dead|destroyed")
def damage(fight: Fight, who: str, word: str) -> None:
    """Set a ship's damage. This takes no line of a table: use `fault` for that. `none` repairs everything."""
    set_damage(fight, who, word, damage_tables.set_state)


@command("fault", "SHIP light|heavy|severe FACE [WEAPON]")
def fault(fight: Fight, who: str, word: str, number: str, weapon: str = "") -> None:
    """Apply one line of a damage table, by its number. A ship that it dooms has three rounds."""
    level, face = pick(word, DAMAGE[1:4], "a table"), whole_number(number, "The line", 1, 6)
    for ship in fight.find_fighting(who):
        named = ship.find_weapon(weapon) if weapon else None
        battery = next((each for each in damage_tables.batteries(ship) if named in (None, each[0])), None)
        after, line = damage_tables.table_line(ship, level, face, battery, fight.round + 3)
        fight.put(after)
        fight.tell_aboard(ship, f"{ship.name}: {line}.", "gm")
    fight.judge()


@command("restore", "SHIP [FAULT…]")
def restore(fight: Fight, who: str, *words: str) -> None:
    """Take away one of a ship's faults, or all of them along with any spin or dead controls."""
    for ship in fight.find(who):
        if words:
            name = pick(" ".join(words), dict.fromkeys(map(str, ship.faults)), f"a fault of {ship.name}")
            place = [str(each) for each in ship.faults].index(name)
            fight.put(replace(ship, faults=ship.faults[:place] + ship.faults[place + 1 :]))
        else:
            fight.put(replace(ship, faults=(), spinning=0, controls_dead=0, doom=None))
        fight.tell_aboard(ship, f"{ship.name}: {f'no longer {name}' if words else 'restored'}.", "gm")


@command("ionize", "SHIP NUMBER")
def ionize(fight: Fight, who: str, number: str) -> None:
    """Add ionizations, for this round and the next. 0 clears them, and dead controls too."""
    times = whole_number(number, "The number of ionizations", 0, 99)
    for ship in fight.find_fighting(who):
        clear = replace(ship, ionized=0, ionized_next=0, controls_dead=0), "no longer ionized"
        after, result = damage_tables.ionize(ship, times) if times else clear
        fight.put(after)
        fight.tell([ship], f"{ship.name}: {result}.", "gm")


@command("hit", "SHIP DAMAGE [LABEL…]")
def hit(fight: Fight, who: str, code: str, *words: str) -> None:
    """Deal a hit from no weapon, now. The ship rolls its hull against it, with no shields."""
    dice = DieCode.parse(code).dice
    ships, source = announce_hit(fight, who, words, f"{counted(dice, 'die', 'dice')} of damage")
    fight.hits += [
        Hit(key=f"gm/{fight.next_serial()}", target=ship.id, source=source, dice=dice, aside=True) for ship in ships
    ]


@order_command("shutdown", "SHIP")
def shutdown(fight: Fight, who: str) -> None:
    """Shut down a ship that is about to explode. It is then dead in space."""
    for ship in fight.find_fighting(who):
        if not (ship.doom and ship.doom.fate == "explodes"):
            raise Refusal(f"{ship.name} is not about to explode.")
        fight.put(damage_tables.set_state(ship, "dead"))
        fight.tell([ship], f"{ship.name} shuts down, and is dead in space.", "harm")
    fight.judge()


COMMANDS: list[Command[Fight]] = [set_range, damage, fault, restore, ionize, hit, shutdown, release]
