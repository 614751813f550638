"""The GM's word over damage, ionization, beams and, with no map, where ships are."""

from dataclasses import replace

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import Command, command
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.d6.commands import announce_hit
from starcombat_tui.rules.d6.fault_commands import damage, fault, ionize, shutdown
from starcombat_tui.rules.d6.holds import release
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.fire import read_sighting
from starcombat_tui.rules.prime.speeds import COLLISION_DICE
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


@command("hit", "SHIP DAMAGE [LABEL…]")
def hit(fight: Fight, who: str, code: str, *words: str) -> None:
    """Deal a hit from no weapon, now. The ship rolls its hull against it, with no shields."""
    dice = DieCode.parse(code).dice
    ships, source = announce_hit(fight, who, words, f"{counted(dice, 'die', 'dice')} of damage")
    fight.hits += [
        Hit(key=f"gm/{fight.next_serial()}", target=ship.id, source=source, dice=dice, aside=True) for ship in ships
    ]


@command("crash", "SHIP")
def crash(fight: Fight, who: str) -> None:
    """Have a ship hit an obstacle: 2D, 4D, 6D or 10D by its speed, against its hull with no shields."""
    for ship in fight.find(who):
        if not ship.present:
            raise Refusal(f"{ship.name} is {ship.status}.")
        dice, rock = COLLISION_DICE[ship.speed], ship.sortie.obstacle
        fight.put(ship.with_sortie(obstacle=None))
        into = f" into the obstacle on {rock}" if rock else ""
        fight.tell([ship], f"{ship.name} crashes{into} at {ship.speed} speed.", "gm", f"{dice}D of damage")
        fight.hits.append(Hit(key=f"gm/{fight.next_serial()}", target=ship.id, source="a crash", dice=dice, aside=True))


COMMANDS: list[Command[Fight]] = [set_range, damage, fault, restore, ionize, hit, crash, shutdown, release]
