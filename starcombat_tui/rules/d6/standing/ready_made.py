"""Ready-made stunts."""

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import Command, command, split
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fields import SCALE_DICE
from starcombat_tui.rules.d6.standing.fight import AnyFight
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.d6.stunt_sheet import StuntSheet
from starcombat_tui.rules.d6.stunts import stunt


def _ramming_damage(ship: AnyShip, struck: AnyShip) -> str:
    """Empty against a ship of a larger scale, which takes no harm."""
    gap = SCALE_DICE[ship.sheet.scale] - SCALE_DICE[struck.sheet.scale]
    return str(ship.sheet.hull + DieCode(gap)) if gap >= 0 else ""


def stunt_words(fight: AnyFight, sheet: StuntSheet, who: str, whom: str = "") -> list[str]:
    """Those of the stunt command that it comes to, after the command's own name."""
    ids, crew, _ = fight.subject(who)
    ship = fight.ships[ids[0]]
    filled = {
        "SHIP": ship.id,
        "WHO": f"{ship.id}.{crew}" if crew else ship.id,
        "HAZARD": str(fight.hazard_damage(ship)),
    }
    if not ship.active:
        raise Refusal(f"{ship.name} is {ship.status}.")
    if sheet.skill == "piloting" and ship.stuck:
        raise Refusal(f"{ship.name} {ship.stuck}.")
    if sheet.has_target:
        if not (whom := whom or ship.orders.target or ""):
            raise Refusal(f"Name the target of {sheet.name}.")
        target = fight.find_target(ship, whom)
        if not (fight.is_near if sheet.short_range else fight.in_contact)(ship, target):
            need = "short range" if sheet.short_range else "contact"
            raise Refusal(
                f"{sheet.name} needs {need}, and the range to {target.name} is {fight.range_words(ship, target)}."
            )
        filled |= {"TARGET": target.id, "HULL": _ramming_damage(ship, target)}
        filled |= {"TARGET-HULL": _ramming_damage(target, ship)}
    elif whom:
        raise Refusal(f"{sheet.name} has no target.")
    words = [who, sheet.skill, *(["v", filled["TARGET"], sheet.against] if sheet.against else [sheet.difficulty or ""])]
    words += [*["action"] * sheet.action, "as", sheet.name]
    for keyword, lines in (("then", sheet.success), ("else", sheet.failure)):
        effects = ([filled.get(word, word) for word in split(line, comments=False)] for line in lines)
        words += [word for effect in effects if all(effect) for word in (keyword, *effect)]
    return words


@command("try", "STUNT SHIP[.CREW] [TARGET]")
def try_stunt(fight: AnyFight, name: str, who: str, whom: str = "") -> None:
    """Call for a ready-made stunt, yours or ours: jam, sweep, lure or ram. The target is the ship's, unless named."""
    stunt(fight, stunt_words(fight, fight.library(name, StuntSheet), who, whom))


def shortcut(name: str, summary: str, usage: str = "SHIP[.CREW] [TARGET]") -> Command[AnyFight]:
    return Command(name, usage, f"Ruling: {summary}", lambda fight, *words: try_stunt(fight, (name, *words)))


READY_MADE_COMMANDS: list[Command[AnyFight]] = [
    shortcut("jam", "jamming. Sensors, moderate: the target's gunnery loses 1D for two rounds."),
    shortcut("sweep", "a sensor sweep, or scan. Sensors, moderate: you are told what is hidden.", "SHIP[.CREW]"),
    shortcut("lure", "lure a pursuer into a hazard, such as asteroids. Opposed piloting: the loser is hit."),
    try_stunt,
]
