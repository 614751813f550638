"""The GM's word over a ship that takes its damage from the tables."""

from starcombat_tui.engine.commands import command, order_command
from starcombat_tui.engine.frozen import replace
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.d6 import damage_tables
from starcombat_tui.rules.d6.commands import set_damage
from starcombat_tui.rules.d6.condition import DAMAGE
from starcombat_tui.rules.d6.fight import AnyD6Fight


@command("damage", "SHIP none|light|heavy|severe|dead|destroyed")
def damage(fight: AnyD6Fight, who: str, word: str) -> None:
    """Set a ship's damage. This takes no line of a table: use `fault` for that. `none` repairs everything."""
    set_damage(fight, who, word, damage_tables.set_state)


@command("fault", "SHIP light|heavy|severe FACE [WEAPON]")
def fault(fight: AnyD6Fight, who: str, word: str, number: str, weapon: str = "") -> None:
    """Apply one line of a damage table, by its number. A ship that it dooms has three rounds."""
    level, face = pick(word, DAMAGE[1:4], "a table"), whole_number(number, "The line", 1, 6)
    for ship in fight.find_fighting(who):
        named = ship.find_weapon(weapon) if weapon else None
        battery = next((each for each in damage_tables.batteries(ship) if named in (None, each[0])), None)
        after, line = damage_tables.table_line(ship, level, face, battery, fight.round + 3)
        fight.put(after)
        fight.tell_aboard(ship, f"{ship.name}: {line}.", "gm")
    fight.judge()


@command("ionize", "SHIP NUMBER")
def ionize(fight: AnyD6Fight, who: str, number: str) -> None:
    """Add ionizations, for this round and the next. 0 clears them, and dead controls too."""
    times = whole_number(number, "The number of ionizations", 0, 99)
    for ship in fight.find_fighting(who):
        clear = replace(ship, ionized=0, ionized_next=0, controls_dead=0), "no longer ionized"
        after, result = damage_tables.ionize(ship, times) if times else clear
        fight.put(after)
        fight.tell([ship], f"{ship.name}: {result}.", "gm")


@order_command("shutdown", "SHIP")
def shutdown(fight: AnyD6Fight, who: str) -> None:
    """Shut down a ship that is about to explode. It is then dead in space."""
    for ship in fight.find_fighting(who):
        if not (ship.doom and ship.doom.fate == "explodes"):
            raise Refusal(f"{ship.name} is not about to explode.")
        fight.put(damage_tables.set_state(ship, "dead"))
        fight.tell([ship], f"{ship.name} shuts down, and is dead in space.", "harm")
    fight.judge()
