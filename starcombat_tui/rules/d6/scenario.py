"""The values that the scenarios of both D6 rule sets have."""

from typing import Annotated, get_args

from starcombat_tui.engine.forms import Name, between, one_of
from starcombat_tui.rules.d6.ship import STATES, Reaction

MOST_SHOTS = 200
Shots = Annotated[int, between(0, MOST_SHOTS)]
ReactionWord = Annotated[Reaction, one_of(get_args(Reaction))]
DamageWord = Annotated[str, one_of(STATES, {"dead in space": "dead"})]
RoundsLeft = dict[Name, Annotated[int, between(0, 9999)]]
