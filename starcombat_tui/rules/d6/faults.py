"""A ship whose damage is a list of faults from the damage tables, and what those leave of it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.condition import Condition, FaultForm
from starcombat_tui.rules.d6.fields import Arc
from starcombat_tui.rules.d6.ship import D6Ship, H
from starcombat_tui.rules.d6.system_faults import MOVES, Lost, SystemFault, summed, working_mounts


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
    spinning: int = 0
    """Likewise."""
    doom: Doom | None = None

    def after_ionizing(self, times: int) -> tuple[Self, str]:
        """What so many ionizations, which have just been counted, do to its controls. And a few words for it."""
        raise NotImplementedError

    def with_dead_controls(self) -> Self:
        raise NotImplementedError

    def with_dead_drives(self) -> tuple[Self, str]:
        return self.damaged_to("dead"), "DEAD IN SPACE"

    def with_fault(self, fault: SystemFault) -> tuple[Self, str]:
        ship = replace(self, faults=(*self.faults, fault))
        return (
            (ship.damaged_to("destroyed"), f"{fault}, DESTROYED") if ship.lost("move") > MOVES else (ship, str(fault))
        )

    def a_round_later(self) -> Self:
        if not (self.ionized or self.controls_dead or self.spinning):
            return self
        dead, spinning = max(0, self.controls_dead - 1), max(0, self.spinning - 1)
        return replace(self, ionized=self.ionized_next, ionized_next=0, controls_dead=dead, spinning=spinning)

    @property
    def troubles(self) -> list[str]:
        doom = [f"{self.doom.fate} after round {self.doom.round}"] if self.doom else []
        return [*map(str, summed(self.faults)), *doom]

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
        return bool(self.faults) and not self.mounts(weapon)

    @property
    def drive_fault(self) -> str | None:
        return "has no working hyperdrive" if not self.sheet.hyperdrive or self.lost("hyperdrive") else None

    @property
    def repairable(self) -> bool:
        return self.damage != "none" or any(not fault.lasting for fault in self.faults)
