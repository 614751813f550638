"""`starcombat odds`: the exact chance of a roll."""

from argparse import Namespace

from starcombat_tui.cli.output import say, say_json, warn
from starcombat_tui.dice import odds
from starcombat_tui.dice.code import MOST_DICE, DieCode
from starcombat_tui.dice.wild_odds import wild_at_least
from starcombat_tui.refusal import whole_number


def main(options: Namespace) -> int:
    if options.skill is not None and (options.dice != "d10" or options.skill < 0):
        warn("--skill goes with --dice d10, and is 0 or more.")
        return 2
    needed = whole_number(options.needed, "NEEDED", -9999, 9999)
    if options.dice == "sum":
        code = DieCode.parse(options.pool)
        pool, chance = str(code), odds.at_least(code, needed)
    elif options.dice == "wild":
        code = DieCode.parse(options.pool)
        pool, chance = f"{code} with a wild die", wild_at_least(code, needed)
    elif options.dice == "prime":
        dice = DieCode.parse(options.pool).dice
        pool, chance = f"{dice}D", odds.prime_at_least(dice, needed)
    elif options.dice == "d10":
        dice = whole_number(options.pool, "The stat", 0, MOST_DICE)
        pool, chance = f"{dice}d10 with skill {options.skill or 0}", odds.d10_at_least(dice, needed, options.skill or 0)
    else:
        skill = whole_number(options.pool, "The skill", -99, 99)
        pool, chance = f"4dF{skill:+}", odds.fate_at_least(skill, needed)
    if options.json:
        say_json({"chance": float(chance)})
    else:
        shown = f"{float(chance):.2%}"
        if 0 < chance < 1:
            shown = {"0.00%": "under 0.01%", "100.00%": "over 99.99%"}.get(shown, shown)
        say(f"{pool} needs {needed}: {shown}")
    return 0
