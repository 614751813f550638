"""A unit's weapons on screen, with the dice that they take."""

from collections.abc import Sequence
from itertools import groupby

from starcombat_tui.rules.tournament.charts import Charts
from starcombat_tui.rules.tournament.kinds import DICE_WORDS
from starcombat_tui.rules.tournament.weapon_dice import by_dice, dice_for, doubt_about
from starcombat_tui.rules.tournament.weapons import Weapon, spelled
from starcombat_tui.ui.kit.lines import Line, joined, wrap

_LABEL = 9


def arms(weapons: Sequence[Weapon], charts: Sequence[Charts]) -> Line:
    """In one line. Only dice that are not a sure D6 are named."""

    def mark(weapon: Weapon) -> tuple[str, str]:
        dice = dice_for(weapon, charts)
        if doubt_about(weapon, charts):
            return f" ({DICE_WORDS[dice]}?)", "warn"
        return f" ({DICE_WORDS[dice]})" * (dice != 1), "accent"

    kinds = groupby(weapons, lambda weapon: (weapon.kind, mark(weapon)))
    return joined(
        ([(spelled(list(same), dice=False).replace("phaser-", "ph-"), ""), marked] for (_, marked), same in kinds), ", "
    )


def dice_lines(weapons: Sequence[Weapon], charts: Sequence[Charts], width: int, indent: int = 1) -> list[Line]:
    """All of them, under the list that each takes from."""
    return [
        [(" " * indent + ("" if number else label).ljust(_LABEL), "warn" if "?" in label else "accent"), *line]
        for label, words in by_dice(weapons, charts)
        for number, line in enumerate(wrap(words, width - indent - _LABEL, indent=0))
    ]
