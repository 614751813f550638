"""One weapon entry on a D6 ship's sheet."""

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import model_validator

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.field_errors import FieldError
from starcombat_tui.engine.forms import Form, Name, Notes, between
from starcombat_tui.engine.library_sheet import without_defaults
from starcombat_tui.rules.d6.fields import (
    Ammo,
    Arc,
    ArcWord,
    Code,
    FireRate,
    KindWord,
    RangeWord,
    ScaleWord,
    Spread,
    is_spread,
)


class Weapon(Form):
    spellings: ClassVar[Mapping[str, str]] = {
        "fire_arc": "arc",
        "fire_arcs": "arcs",
        "ammunition": "ammo",
        "type": "kind",
        "space_range": "range",
    }

    name: Name
    kind: KindWord = "laser"
    scale: ScaleWord | None = None
    count: Annotated[int, between(1, 9999)] = 1
    fire_control: Code = DieCode()
    damage: Code = DieCode()
    ammo: Ammo = None
    arc: ArcWord | None = None
    arcs: Spread | None = None
    range: RangeWord | None = None
    fire_rate: FireRate | None = None
    notes: Notes | None = None

    @classmethod
    def completed(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if "arcs" not in fields and (isinstance(fields.get("arc"), dict) or is_spread(fields.get("arc"))):
            fields["arcs"] = fields.pop("arc")
        return fields

    @model_validator(mode="after")
    def _check(self) -> Self:
        if "damage" not in self.model_fields_set and self.kind != "other":
            raise FieldError("This is missing. Only a weapon of kind other does without.", "damage")
        if not self.arcs:
            return self.model_copy(update={"arc": self.arc or "front", "arcs": None})
        mounts = sum(self.arcs.values())
        if self.arc:
            raise FieldError("Give arc or arcs, not both.", "arcs")
        if not 1 <= mounts <= 9999 or ("count" in self.model_fields_set and mounts != self.count):
            raise FieldError(f"The arcs hold {mounts} mounts, but count is {self.count}.", "arcs")
        return self.model_copy(update={"count": mounts})

    @property
    def needs_ammunition(self) -> bool:
        return self.kind == "torpedo" or self.ammo is not None

    @property
    def shots_a_round(self) -> int | None:
        return int(self.fire_rate.partition("/")[0]) if self.fire_rate else None

    @property
    def rounds_a_shot(self) -> int:
        return int((self.fire_rate or "").partition("/")[2] or 1)

    @property
    def by_arc(self) -> dict[Arc, int]:
        """How many mounts it has in each."""
        return dict(self.arcs or {self.arc or "front": self.count})

    @property
    def title(self) -> str:
        return self.name + (f" ×{self.count}" if self.count > 1 else "")

    @property
    def facts(self) -> str:
        arcs = ", ".join(f"{number} {arc}" for arc, number in (self.arcs or {}).items()) or self.arc
        facts = [
            self.kind != "laser" and self.kind,
            self.scale and f"{self.scale} scale",
            f"fire control {self.fire_control}",
            self.kind != "other" and f"damage {self.damage}",
            self.ammo is not None and f"ammo {self.ammo}",
            arcs,
            self.range and f"range {self.range}",
            self.fire_rate and f"fire rate {self.fire_rate}",
            self.notes,
        ]
        return " · ".join(fact for fact in facts if fact)

    def tidy_tree(self) -> dict[str, Any]:
        tree = without_defaults(self, keep=set() if self.kind == "other" else {"damage"})
        if self.arcs:
            tree.pop("count", None)
        if self.arc == "front":
            del tree["arc"]
        return tree
