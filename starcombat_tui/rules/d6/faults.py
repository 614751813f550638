"""A ship whose damage is a list of faults from the damage tables, and what those leave of it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.fields import Arc
from starcombat_tui.rules.d6.ship import D6Ship, H
from starcombat_tui.words import counted

MOVES = 4
"""With so many lost it cannot move, and one more destroys it."""
Lost = Literal["maneuverability", "move", "shields", "guns", "weapons", "slow hyperdrive", "jumps", "hyperdrive"]


class SystemFault(NamedTuple):
    """One line of a damage table, as it stands on a ship."""

    lost: Lost
    amount: int = 1
    weapon: str = ""
    arc: Arc | None = None
    lasting: bool = False
    """Destroyed, and so past repair."""

    def __str__(self) -> str:
        which = f"{self.amount} of {self.weapon}" if self.amount else self.weapon
        return {
            "move": f"{counted(self.amount, 'Move')} lost",
            "guns": f"{which} ({self.arc}) {'destroyed' if self.lasting else 'out'}",
            "weapons": "all weapons out",
            "slow hyperdrive": "hyperdrive slow",
            "jumps": "every jump harder",
            "hyperdrive": "hyperdrive out",
        }.get(self.lost, f"{self.lost} −{self.amount}D")


class Doom(NamedTuple):
    fate: Literal["explodes", "breaks up"]
    round: int
    """At whose end."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ShipWithFaults(D6Ship[H]):
    faults: tuple[SystemFault, ...] = ()
    ionized: int = 0
    ionized_next: int = 0
    """Of those ionizations, how many last through the next round."""
    controls_dead: int = 0
    """For so many rounds, this one included."""
    doom: Doom | None = None

    @property
    def rounds_of_dead_controls(self) -> int:
        """How long they would stay dead if they died now."""
        raise NotImplementedError

    def lost(self, what: Lost) -> int:
        return sum(fault.amount for fault in self.faults if fault.lost == what)

    def sound_dice(self, what: Literal["maneuverability", "shields"]) -> int:
        """What damage has left, ionized or not."""
        return max(0, int(getattr(self.sheet, what).dice) - self.lost(what))

    def dice(self, what: Literal["maneuverability", "shields"]) -> int:
        return max(0, self.sound_dice(what) - self.ionized)

    def code_parts(self, label: str, code: DieCode, damage: int = 0) -> tuple[Part, ...]:
        damage = min(damage, code.dice)
        cuts = (Part("damage", -damage), Part("ionized", -min(self.ionized, code.dice - damage)))
        return (Part(label, code.dice), *(cut for cut in cuts if cut.dice))

    def flying_parts(self, pilot: H, more: int = 0) -> tuple[Part, ...]:
        own = self.code_parts("maneuverability", self.sheet.maneuverability, self.lost("maneuverability"))
        return self.skill_parts(pilot, "piloting", more) + own

    def mounts(self, weapon: str) -> dict[Arc, int]:
        """Those that work, by arc."""
        entry = self.weapon(weapon)
        mounts = dict(entry.arcs or {entry.arc or "front": entry.count})
        for fault in self.faults:
            if fault.lost == "weapons":
                return {}
            if fault.weapon == weapon and fault.arc in mounts:
                mounts[fault.arc] -= fault.amount or mounts[fault.arc]
        return {arc: number for arc, number in mounts.items() if number > 0}

    def is_knocked_out(self, weapon: str) -> bool:
        return not self.mounts(weapon)

    @property
    def drive_fault(self) -> str | None:
        return "has no working hyperdrive" if not self.sheet.hyperdrive or self.lost("hyperdrive") else None

    @property
    def repairable(self) -> bool:
        return self.damage != "none" or any(not fault.lasting for fault in self.faults)
