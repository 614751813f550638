"""One line of a damage table, as it stands on a ship."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from starcombat_tui.rules.d6.fields import Arc
from starcombat_tui.rules.d6.weapon import Weapon
from starcombat_tui.words import counted

MOVES = 4
"""With so many lost it cannot move, and one more destroys it."""
Lost = Literal[
    "maneuverability",
    "move",
    "shields",
    "guns",
    "gun damage",
    "weapons",
    "slow hyperdrive",
    "jumps",
    "hyperdrive",
    "nav computer",
    "particle shields",
    "controls",
    "drives",
]
Column = Literal["light", "heavy", "severe"]


class SystemFault(NamedTuple):
    lost: Lost
    amount: int = 1
    weapon: str = ""
    arc: Arc | None = None
    lasting: bool = False
    """Destroyed, and so past repair."""
    column: Column | None = None
    """Of the damage table that it came from."""

    def __str__(self) -> str:
        which = f"{self.amount} of {self.weapon}" if self.amount else self.weapon
        return {
            "move": f"{counted(self.amount, 'Move')} lost",
            "guns": f"{which} ({self.arc}) {'destroyed' if self.lasting else 'out'}",
            "gun damage": f"{self.weapon} damage −{self.amount}D",
            "weapons": f"all weapons {'destroyed' if self.lasting else 'out'}",
            "nav computer": "nav computer out",
            "particle shields": "particle shields down",
            "controls": "controls dead",
            "drives": "drives destroyed",
            "slow hyperdrive": "hyperdrive slow",
            "jumps": "every jump harder",
            "hyperdrive": "hyperdrive out",
        }.get(self.lost, f"{self.lost} −{self.amount}D")


def summed(faults: Iterable[SystemFault]) -> list[SystemFault]:
    """Like ones as one, for reading."""
    totals: dict[SystemFault, int] = {}
    for fault in faults:
        # Among guns an amount of 0 is all of them, which is no part of a sum.
        like = fault._replace(amount=min(1, fault.amount), column=None)
        totals[like] = totals.get(like, 0) + fault.amount
    return [like._replace(amount=total) for like, total in totals.items()]


def stopping(faults: Iterable[SystemFault]) -> list[SystemFault]:
    """Those that leave a ship dead in space."""
    least = {"controls": 0, "drives": 0, "move": MOVES}
    return [each for each in summed(faults) if each.lost in least and each.amount >= least[each.lost]]


def working_mounts(weapon: Weapon, faults: Iterable[SystemFault]) -> dict[Arc, int]:
    mounts = weapon.by_arc
    for fault in faults:
        if fault.lost == "weapons":
            return {}
        if fault.lost == "guns" and fault.weapon == weapon.name and fault.arc in mounts:
            mounts[fault.arc] -= fault.amount or mounts[fault.arc]
    return {arc: number for arc, number in mounts.items() if number > 0}
