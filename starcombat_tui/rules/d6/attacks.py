"""A shot and the hit that it becomes: what scale and batteries add to their rolls, and how they are told."""

from dataclasses import dataclass
from typing import Self

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.log import Tone
from starcombat_tui.engine.renaming import Renaming
from starcombat_tui.engine.rolls import Part, Roll, Term
from starcombat_tui.rules.d6.fields import WeaponKind
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.scale import battery_parts, scale_gap, scale_parts
from starcombat_tui.rules.d6.weapon import Weapon

Parts = tuple[Part, ...]
SHIELDED_KINDS = ("laser", "torpedo")
"""Shields are no help against the others."""
_OUTCOMES: dict[str | None, tuple[str, Tone]] = {
    "hit": ("HIT", "event"),
    "miss": ("miss", "minor"),
    "stopped": ("stopped by the shields", "plain"),
}


@dataclass(frozen=True, slots=True, kw_only=True)
class D6Attack:
    ship: str
    by: str
    weapon: str
    target: str
    guns: int = 1
    outcome: str | None = None

    def renamed(self, renaming: Renaming) -> Self:
        return replace(self, by=renaming.of_crew([self.ship], self.by))


@dataclass(frozen=True, slots=True, kw_only=True)
class D6Hit:
    """Damage on its way to a ship: from an attack, or else from no weapon."""

    key: str
    target: str
    source: str
    attack: D6Attack | None = None
    aside: bool = False
    """The GM has dealt it, so it lands at once, in any segment."""

    def renamed(self, renaming: Renaming) -> Self:
        return replace(self, key=renaming.of_key(self.key), attack=self.attack and self.attack.renamed(renaming))


def weapon_of(fight: AnyD6Fight, attack: D6Attack) -> Weapon:
    weapon: Weapon = fight.ships[attack.ship].weapon(attack.weapon)
    return weapon


def kind_of(fight: AnyD6Fight, hit: D6Hit) -> WeaponKind:
    return weapon_of(fight, hit.attack).kind if hit.attack else "laser"


def target_larger_by(fight: AnyD6Fight, attack: D6Attack | None) -> int:
    """In dice of scale. It is negative if the weapon is the larger."""
    return scale_gap(fight.ships[attack.ship], weapon_of(fight, attack), fight.ships[attack.target]) if attack else 0


def target_is_gone(fight: AnyD6Fight, attack: D6Attack) -> bool:
    target = fight.ships[attack.target]
    return not (target.present and fight.opposed(fight.ships[attack.ship], target))


def gunnery_parts(fight: AnyD6Fight, attack: D6Attack) -> Parts:
    ship = fight.ships[attack.ship]
    weapon = ship.weapon(attack.weapon)
    skill: Parts = ship.skill_parts(ship.person(attack.by), "gunnery")
    aim: Parts = ship.code_parts("fire control", weapon.fire_control)
    return skill + aim + battery_parts(attack.guns) + scale_parts(scale_gap(ship, weapon, fight.ships[attack.target]))


def gunnery_against(fight: AnyD6Fight, attack: D6Attack, key: str, against: list[Term]) -> Roll:
    ship, what = fight.ships[attack.ship], f"{attack.weapon} at {fight.ships[attack.target].name}"
    parts = gunnery_parts(fight, attack)
    return fight.dice("gunnery", ship, what, parts, by=attack.by, about=key, against=tuple(against))


def scale_roll(fight: AnyD6Fight, attack: D6Attack, key: str) -> Roll | None:
    """A smaller target's, which adds to the difficulty."""
    if not (parts := scale_parts(-target_larger_by(fight, attack))):
        return None
    what = f"scale against {fight.ships[attack.ship].name}"
    return fight.dice("scale", fight.ships[attack.target], what, parts, about=key)


def damage_bonus(fight: AnyD6Fight, attack: D6Attack) -> Parts:
    return battery_parts(attack.guns) + scale_parts(-target_larger_by(fight, attack))


def damage_against_hull(fight: AnyD6Fight, hit: D6Hit, damage: Parts, shields: Parts) -> tuple[Roll, Roll]:
    target, attack = fight.ships[hit.target], hit.attack
    if attack:
        ship = fight.ships[attack.ship]
        blow = fight.dice("damage", ship, f"damage to {target.name}", damage, by=attack.by, about=hit.key)
    else:
        blow = fight.dice("impact", target, f"damage from {hit.source}", damage, about=hit.key)
    hull = (Part.of("hull", target.sheet.hull), *shields, *scale_parts(target_larger_by(fight, attack)))
    return blow, fight.dice("hull", target, f"hull against {hit.source}", hull, about=hit.key)


def tell_of_shot(fight: AnyD6Fight, attack: D6Attack, why_dropped: str = "") -> None:
    if fight.quiet:
        return
    ship, target = fight.ships[attack.ship], fight.ships[attack.target]
    words, tone = _OUTCOMES.get(attack.outcome) or (f"no shot, {why_dropped}", "plain")
    text = f"{fight.name_of(ship, attack.by)} → {target.name}, {attack.weapon}: {words}."
    if attack.outcome in _OUTCOMES or target.unseen:
        fight.tell([ship, target], text, tone)
    else:
        fight.tell_aboard(ship, text)


def tell_of_hit(fight: AnyD6Fight, hit: D6Hit, result: str, figures: str, *, harmless: bool) -> None:
    if fight.quiet:
        return
    target = fight.ships[hit.target]
    fight.tell([target], f"{target.name}, hit by {hit.source}: {result}.", "plain" if harmless else "harm", figures)
    weapon = hit.attack and weapon_of(fight, hit.attack)
    if weapon and weapon.kind == "other" and weapon.notes and target.present:
        fight.log(f"{weapon.name}: {weapon.notes}", "warning", secret=True)
