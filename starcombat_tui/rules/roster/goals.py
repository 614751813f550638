"""What each side is fighting for, and how near it has come."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from starcombat_tui.rules.roster.combatant import ESCAPED, REMOVED, Combatant
from starcombat_tui.words import counted

GoalState = Literal["open", "met", "failed"]
MOST_GOALS = 20
_TAKEN = ("surrendered", "boarded")
_AWAY = (ESCAPED, "withdrawn")


@dataclass(frozen=True, slots=True, kw_only=True)
class Goal:
    side: str
    text: str
    kind: Literal["told", "stop", "escape", "survive"] = "told"
    """The GM ticks off one that is only told."""
    ships: tuple[str, ...] = ()
    at_least: int = 0
    last_round: int | None = None
    """The one to be survived, or else the last in which it can be met."""
    secret: bool = False
    state: GoalState = "open"
    settled_in: int = 0
    """The round in which it was met or failed."""
    ruled: bool = False
    """Its state is the GM's word, or time has run out. Either stands, whatever the ships do."""


class Standing(NamedTuple):
    """What a goal is judged by."""

    ships: Mapping[str, Combatant]
    rounds_done: int
    decided: bool

    def holds_the_field(self, side: str) -> bool:
        return any(ship.side == side and ship.in_fight for ship in self.ships.values())


def _is_stopped(ship: Combatant) -> bool:
    return ship.wrecked or ship.status in _TAKEN


def count(goal: Goal, standing: Standing) -> tuple[int, int]:
    """How many of its ships count toward it, and how many more still could."""
    ships = [standing.ships[each] for each in goal.ships]
    stopped, away = sum(map(_is_stopped, ships)), sum(ship.status in _AWAY for ship in ships)
    left = len(ships) - stopped - away - sum(ship.status == REMOVED for ship in ships)
    if goal.kind == "stop":
        return stopped, 0 if standing.decided else left
    # With no enemy left, nothing keeps them from leaving.
    return (away + left, 0) if standing.decided else (away, left)


def is_out_of_time(goal: Goal, standing: Standing) -> bool:
    return goal.last_round is not None and standing.rounds_done >= goal.last_round


def judged(goal: Goal, standing: Standing) -> GoalState:
    out_of_time = is_out_of_time(goal, standing)
    if goal.kind == "told":
        return "failed" if out_of_time else "open"
    if goal.kind == "survive":
        return (
            "failed"
            if not standing.holds_the_field(goal.side)
            else "met"
            if out_of_time or standing.decided
            else "open"
        )
    done, possible = count(goal, standing)
    return "met" if done >= goal.at_least else "failed" if out_of_time or done + possible < goal.at_least else "open"


def progress(goal: Goal, standing: Standing, round_word: str, *, with_count: bool = True) -> str:
    if goal.state != "open":
        return goal.state
    facts = [f"{count(goal, standing)[0]} of {goal.at_least}"] if goal.ships and with_count else []
    if goal.last_round is not None:
        facts.append(f"{counted(goal.last_round - standing.rounds_done, round_word)} left")
    return ", ".join(facts)
