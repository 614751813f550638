"""Whether a ship reacts: by its standing order, or by asking."""

from typing import Any, Literal

from starcombat_tui.engine.play import Play
from starcombat_tui.engine.prompts import NO
from starcombat_tui.engine.rolls import Roll

Reaction = Literal["always", "never", "ask", "auto"]


def usual_reaction(player: bool) -> Reaction:
    return "ask" if player else "auto"


def react(play: Play[Any], roll: Roll, order: Reaction, wise: bool, *, total_overrules: bool) -> Roll | None:
    """None while it is open, and once it is declined. `wise` is what `auto` does, and what asking suggests.

    With `total_overrules`, a total that was called out for it makes the ship react, whatever its order.
    """
    if roll.key in play.rolls or (total_overrules and play.is_called(roll)):
        return play.roll(roll)
    if order == "ask":
        return play.offer(roll, default=wise)
    if (order == "always" or (order == "auto" and wise)) and not play.declined(roll.key):
        return play.roll(roll)
    # Remembered, or `auto` would change its mind once this person's own shot had been rolled.
    play.answers[roll.key] = NO
    return None
