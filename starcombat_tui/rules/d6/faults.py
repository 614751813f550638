"""A ship whose damage is a list of faults from the damage tables, and what those leave of it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.condition import Condition, FaultForm
from starcombat_tui.rules.d6.fields import Arc
from starcombat_tui.rules.d6.ship import D6Ship, H
from starcombat_tui.rules.d6.system_faults import Lost, SystemFault, working_mounts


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

    def condition(self) -> Condition:
        return D6Ship.condition(self).model_copy(update={"faults": tuple(map(FaultForm.of, self.faults))})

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
        return working_mounts(self.weapon(weapon), self.faults)

    def is_knocked_out(self, weapon: str) -> bool:
        return not self.mounts(weapon)

    @property
    def drive_fault(self) -> str | None:
        return "has no working hyperdrive" if not self.sheet.hyperdrive or self.lost("hyperdrive") else None

    @property
    def repairable(self) -> bool:
        return self.damage != "none" or any(not fault.lasting for fault in self.faults)
