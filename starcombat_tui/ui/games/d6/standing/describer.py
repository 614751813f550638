"""A ship's state, orders and ranges, each in a few words. An edition gives its own to the screens that they share."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import Any, Generic, TypeVar

from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.standing.fight import AnyFight, T
from starcombat_tui.rules.d6.standing.orders import Move
from starcombat_tui.rules.d6.weapon import Weapon
from starcombat_tui.rules.roster.combatant import HIDDEN
from starcombat_tui.ui.kit.lines import Line, joined, text

F = TypeVar("F", bound=AnyFight)
BAND_ROLE = {"short": "warn", "medium": "accent", "long": "", "out": "dim"}
Troubles = list[tuple[object, str]]
"""Each with its role. Only the strings count."""


class Describer(ABC, Generic[F, T]):
    def __init__(self, fight: F) -> None:
        self.fight = fight

    @abstractmethod
    def troubles(self, ship: T) -> Troubles: ...

    @abstractmethod
    def stance(self, ship: T) -> Move: ...

    @abstractmethod
    def likeness(self, ship: T) -> Hashable:
        """Its own part of what a squadron's ships must share to have one row."""

    @abstractmethod
    def codes(self, ship: T) -> list[tuple[object, object]]:
        """Speed, maneuverability, hull and shields: each as it is now, and as its sheet has it."""

    @abstractmethod
    def band(self, eye: T, other: T) -> str: ...

    @abstractmethod
    def range_cell(self, eye: T, ships: list[T], width: int) -> Line: ...

    @abstractmethod
    def range_lines(self, ship: T, enemies: list[T], width: int) -> list[Line]:
        """For its card."""

    @abstractmethod
    def speed_fact(self, ship: T) -> tuple[str, str]: ...

    @abstractmethod
    def weapon_facts(self, ship: T, weapon: Weapon) -> str: ...

    @abstractmethod
    def hazards(self) -> list[str]: ...

    def more_facts(self, ship: T) -> list[str]:
        return []

    def place(self, eye: T, ships: list[T]) -> str:
        """What the picture cannot show of where they are."""
        return ""

    def tasks(self, ship: T) -> list[str]:
        return [task for person in ship.crew for task in person.tasks]

    def state(self, ship: T) -> Line:
        if not ship.in_fight:
            return text(ship.status + (", unseen" if ship.unseen else ""), "dim")
        words: Troubles = [
            (ship.status == HIDDEN and "hidden", "gm"),
            (ship.damage not in ("none", "light") and ship.damage.upper(), "bad"),
            *self.troubles(ship),
            *((tag, "gm") for tag in ship.tags_on(None, self.fight.round)),
        ]
        return joined((text(word, role) for word, role in words if isinstance(word, str) and word), ", ")

    def course(self, ship: T) -> str:
        target, move = ship.orders.target, self.stance(ship)
        return f"close on {self.fight.ships[target].name}" if move == "close" and target else move

    def orders(self, ship: T) -> str:
        fight = self.fight
        if fight.over or not ship.in_fight:
            return ""
        if ship.status == HIDDEN:
            return f"due in round {ship.arrives}" if ship.arrives else "until revealed"
        phrases = [
            "breaking off" if ship.plan.breaking_off and not ship.stuck else self.course(ship),
            *self.tasks(ship),
        ]
        targets = {shot.target for person in ship.crew for shot in person.shots if shot.target}
        if targets and not (self.stance(ship) == "close" and targets == {ship.orders.target}):
            phrases.append(
                f"fire on {fight.ships[min(targets)].name}" if len(targets) == 1 else f"{len(targets)} targets"
            )
        elif ship.gunners and not targets and not ship.silenced:
            phrases.append("no fire")
        if ship.tactics and ship.plan.overruled:
            phrases.append("yours")
        return ", ".join(phrases)


AnyDescriber = Describer[Any, Any]


def load(person: StandingCrew, tags: list[str]) -> Line:
    """A person's count, penalty and condition: what a GM forgets."""
    line: Line = [(f" {person.count}", "")] if person.able else []
    if person.count > 1 and person.able:
        line.append((f" (−{person.count - 1}D)", "warn"))
    if person.condition:
        line.append((f" {person.condition}{f' −{person.wounds}D' if person.able and person.wounds else ''}", "bad"))
    return line + [(" Force", "good")] * person.force + [(f" {tag}", "gm") for tag in tags]
