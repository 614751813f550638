"""Checks and ready-made stunts, where this edition differs from the first."""

from dataclasses import replace

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.rules.d6.standing import ready_made
from starcombat_tui.rules.d6.stunt_sheet import StuntSheet
from starcombat_tui.rules.d6.stunts import check, stunt
from starcombat_tui.rules.d6.tactics.commands import overrule
from starcombat_tui.rules.second_edition import flight_commands
from starcombat_tui.rules.second_edition.fight import Fight

_CHECK = (
    "Call for a skill roll: against a number, a word like `moderate`, or opposed, `v WHO [SKILL]`. "
    "Sensors are Mechanical unless the sheet lists them. With `action`, it counts as one."
)


@command("try", "STUNT SHIP[.CREW] [TARGET]")
def try_stunt(fight: Fight, name: str, who: str, whom: str = "") -> None:
    """Call for a ready-made stunt, yours or ours: jam, sweep or lure. The target is the ship's, unless named. `try ram`
    gives the `ram` order."""
    if fight.library(name, StuntSheet).name != "ramming":
        ready_made.try_stunt(fight, [name, who, whom])
        return
    ids = fight.subject(who).ships
    if whom:
        flight_commands.move(fight, [",".join(ids), "close", whom])
    flight_commands.ram(fight, [",".join(ids), "on"])
    overrule(fight, list(ids), ["course", "target"] if whom else ["course"])


CHECKS: list[Command[Fight]] = [replace(check, summary=_CHECK), stunt]
READY_MADE: list[Command[Fight]] = [
    *(each for each in ready_made.READY_MADE_COMMANDS if each is not ready_made.try_stunt),
    try_stunt,
]
