"""What a ship carries from one fight to the next, in a scenario's own keys. Every D6 game reads all of them."""

from typing import Annotated, Any, Literal, get_args

from starcombat_tui.engine.forms import Flag, Form, Name, between, one_of, several
from starcombat_tui.rules import game
from starcombat_tui.rules.d6.fields import ArcWord
from starcombat_tui.rules.d6.system_faults import Column, Lost, SystemFault, stopping, summed

Damage = Literal["none", "light", "heavy", "severe", "destroyed"]
DAMAGE: tuple[Damage, ...] = ("none", "light", "heavy", "severe", "destroyed")
STATES = ("none", "light", "heavy", "severe", "dead", "destroyed")
"""What the GM can set. Dead in space is severe damage with a status of its own."""


class FaultForm(Form):
    lost: Annotated[Lost, one_of(get_args(Lost))]
    amount: Annotated[int, between(0, 9999)] = 1
    weapon: Name | None = None
    arc: ArcWord | None = None
    lasting: Flag = False
    column: Annotated[Column, one_of(get_args(Column))] | None = None

    @classmethod
    def of(cls, fault: SystemFault) -> "FaultForm":
        return cls.model_validate(fault._asdict() | {"weapon": fault.weapon or None})

    @property
    def fault(self) -> SystemFault:
        return SystemFault(self.lost, self.amount, self.weapon or "", self.arc, self.lasting, self.column)


class Condition(Form):
    damage: Annotated[str, one_of(STATES, {"dead in space": "dead"})] = "none"
    knocked_out: Annotated[tuple[Name, ...], several] = ()
    shields_lost: Annotated[int, between(0, 100)] = 0
    faults: Annotated[tuple[FaultForm, ...], several] = ()
    no_tools: Flag = False
    ammo: dict[Name, Annotated[int, between(0, 9999)]] | None = None

    @property
    def keys(self) -> dict[str, Any]:
        """Only those in which it differs from a fresh ship."""
        return self.model_dump(mode="json", exclude_defaults=True, include=set(Condition.model_fields))

    def stoppage(self, rules: str) -> str:
        """What its faults leave it under these rules, if they stop it."""
        faults = stopping(each.fault for each in self.faults) if self.damage != "destroyed" else []
        if game(rules).strands:
            return "dead in space" * bool(faults)
        return "unable to move" * any(each.lost != "controls" for each in faults)

    def harm(self, rules: str) -> str:
        """The worst of it, in a few words."""
        if words := "dead in space" * (self.damage == "dead") or self.stoppage(rules):
            return words
        return {"none": "", "destroyed": "destroyed"}.get(self.damage, f"{self.damage} damage")

    @property
    def fault_words(self) -> str:
        return ", ".join(map(str, summed(each.fault for each in self.faults)))

    def described(self, rules: str) -> str:
        words = list(dict.fromkeys([self.harm(rules), Condition(damage=self.damage).harm(rules)]))
        words += [f"no {name}" for name in self.knocked_out]
        words += [f"shields −{self.shields_lost}D"] if self.shields_lost else []
        words.append(self.fault_words)
        words += [f"{name} {left} left" for name, left in (self.ammo or {}).items()]
        return ", ".join(filter(None, [*words, "no tools" * self.no_tools]))
