"""Sensor rolls, which the GM calls for."""

from typing import get_args

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.commands import command
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part
from starcombat_tui.refusal import pick
from starcombat_tui.rules.d6.fields import SensorMode
from starcombat_tui.rules.d6.stunts import call_for, checks_for
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.levels import DIFFICULT, EASY, MODERATE, VERY_DIFFICULT, VERY_EASY, top_of

_LEVELS = {
    "passive": (MODERATE, VERY_DIFFICULT),
    "scan": (EASY, MODERATE),
    "search": (EASY, DIFFICULT),
    "focus": (VERY_EASY, EASY),
}
"""To detect, and to identify."""
CONDITIONS = {"passive": 5, "masked": 10, "silent": 15, "asteroids": 20}
_CAPITAL = -10


@command("sensors", "SHIP[.CREW] passive|scan|search|focus detect|identify SHIP [CONDITION…]")
def sensors(fight: Fight, who: str, mode_word: str, aim_word: str, whom: str, *words: str) -> None:
    """Call for a sensor roll, with the mode's dice from the sheet, or a code that you give. The other ship may be on
    `passive`, `masked`, running `silent` or among `asteroids`."""
    mode, aim = pick(mode_word, get_args(SensorMode), "a mode"), pick(aim_word, ["detect", "identify"], "an aim")
    target, codes = fight.find_one(whom), [DieCode.parse(word) for word in words if word[:1].isdigit()]
    conditions = {pick(word, CONDITIONS, "a condition") for word in words if not word[:1].isdigit()}
    needed = top_of(_LEVELS[mode][aim == "identify"]) + sum(map(CONDITIONS.__getitem__, conditions))
    checks = []
    for check in checks_for(fight, who, "sensors", [str(max(1, needed + _CAPITAL * target.capital))]):
        dice = codes[-1] if codes else (fight.ships[check.ship].sheet.sensors or {}).get(mode)
        found = (("note", f"{fight.ships[check.ship].name} can {aim} {target.real_name or target.name}."),)
        added = (Part.of(mode, dice),) if dice else ()
        checks.append(replace(check, stunt=f"sensors to {aim}", added=added, success=found))
    call_for(fight, checks)
