"""The heavy weapons that are known by name or by abbreviation, and the dice that each takes."""

import re
from functools import lru_cache

from starcombat_tui.words import folded

HELLBORE, PPD, PLASMA, BOLT, ADD = "hellbore", "PPD", "plasma launcher", "plasma bolt", "anti-drone"
DICE_WORDS = ("no roll", "D6", "2D6")
"""By the count of dice."""

_SIZE = "(?:(?:type)?[dfgklmrs])?"
_RACK = "(?:(?:type)?[a-h])?"
_PLASMA = f"{_SIZE}(?:plasma|plas|pl){_SIZE}"
# Each with its dice, and its spellings with only their letters and digits left.
KINDS = {
    HELLBORE: (2, "hb|hbore|hellb|hell?bore?(?:cannon|torpedo)?"),
    PPD: (2, "ppd|plasmatic(?:puls[ae]r)?(?:device)?"),
    "photon": (1, "pho|phot|photorp|photon(?:torp|torpedoe?)?"),
    "disruptor": (1, "dis|disr|dsr|disrupt[oe]r(?:bolt)?"),
    "fusion beam": (1, "fus|fb|fusion(?:beam)?"),
    "particle cannon": (1, "pc|particlecannon"),
    "tractor-repulsor": (1, "tr[lh]?(?:beam)?|tractorrepulsor(?:beam)?"),
    ADD: (1, "add[0-9]*|antidrone(?:rack)?"),
    BOLT: (1, f"{_PLASMA}(?:torp|torpedo|launcher)?bolt"),
    PLASMA: (0, f"{_PLASMA}(?:torp|torpedoe?)?(?:launcher|tube|rack)?{_SIZE}"),
    "drone rack": (0, f"{_RACK}(?:(?:drone|drn){_RACK}(?:rack|launcher)?|rack){_RACK}"),
    "ESG": (0, "esg|expandingsphere(?:generator)?"),
}
_ONE_CHART = (HELLBORE, PPD, "photon", "disruptor", "fusion beam", "particle cannon", ADD)
"""The others come in sizes, each with a chart of its own."""
_VARIANT = re.compile(r"\b(?:light|heavy|standard|std|overload(?:ed)?|ol|ovl|prox(?:imity)?|enveloping|left|right)\b")
_IN_FULL = re.compile(r"hellbore|\bppds?\b|plasmatic")


def _spelt(name: str) -> str:
    letters = "".join(filter(str.isalnum, name))
    return next((kind for kind, (_, spellings) in KINDS.items() if re.fullmatch(f"(?:{spellings})s?", letters)), "")


@lru_cache(maxsize=1024)
def usual_kind(name: str) -> str:
    """The known kind that a name stands for, or is a variant of. Empty if there is none."""
    if kind := _spelt(_VARIANT.sub("", folded(name))):
        return kind
    if found := _IN_FULL.search(folded(name)):
        return HELLBORE if found[0] == HELLBORE else PPD
    return next((kind for word in folded(name).split() if (kind := _spelt(word)) in (HELLBORE, PPD)), "")


@lru_cache(maxsize=1024)
def chart_kind(name: str) -> str:
    """What all the spellings that share one chart have in common. A variant, such as a heavy photon, shares none."""
    return kind if (kind := _spelt(folded(name))) in _ONE_CHART else ""


def plain_dice(name: str) -> int:
    """With no abbreviation known. The weapons of a game that was stored without their usual kinds go on by this."""
    return 2 if _IN_FULL.search(folded(name)) else 1
