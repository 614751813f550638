"""The values that the scenarios of all D6 rule sets have."""

from typing import Annotated, get_args

from starcombat_tui.engine.forms import NOTHING, Name, between, one_of
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.ship import STATES
from starcombat_tui.rules.roster.reactions import Reaction
from starcombat_tui.words import folded

MOST_SHOTS = 200
Shots = Annotated[int, between(0, MOST_SHOTS)]
ReactionWord = Annotated[Reaction, one_of(get_args(Reaction))]
DamageWord = Annotated[str, one_of(STATES, {"dead in space": "dead"})]
RoundsLeft = dict[Name, Annotated[int, between(0, 9999)]]


def require_no_shots(word: str) -> None:
    """Where orders to fire are one word, it can only be a word for none."""
    if folded(word) not in NOTHING:
        raise Refusal("Write shots like {Lasers: 1}, or {} to hold fire.")
