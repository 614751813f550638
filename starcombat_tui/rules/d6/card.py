"""A ship's sheet in words, for the command line and the screens alike."""

from typing import TYPE_CHECKING

from starcombat_tui.rules.d6.fields import SKILLS

if TYPE_CHECKING:
    from starcombat_tui.rules.d6.sheet import CrewMember, ShipSheet, Weapon


def figures(sheet: "ShipSheet") -> list[tuple[str, str]]:
    def marked(name: str, value: object) -> str:
        return f"{value} (derived)" if name in sheet.derived else str(value)

    return [
        ("Scale", sheet.scale),
        ("Speed", marked("speed", sheet.speed)),
        ("Space", marked("space", sheet.space)),
        ("Maneuverability", str(sheet.maneuverability)),
        ("Hull", str(sheet.hull)),
        ("Shields", str(sheet.shields) if sheet.shields else "none"),
        ("Hyperdrive", sheet.hyperdrive or "none"),
    ]


def weapon_title(weapon: "Weapon") -> str:
    return weapon.name + (f" ×{weapon.count}" if weapon.count > 1 else "")


def weapon_facts(weapon: "Weapon") -> str:
    arcs = ", ".join(f"{number} {arc}" for arc, number in (weapon.arcs or {}).items()) or weapon.arc
    facts = [
        weapon.kind != "laser" and weapon.kind,
        weapon.scale and f"{weapon.scale} scale",
        f"fire control {weapon.fire_control}",
        weapon.kind != "other" and f"damage {weapon.damage}",
        weapon.ammo is not None and f"ammo {weapon.ammo}",
        arcs,
        weapon.range and f"range {weapon.range}",
        weapon.notes,
    ]
    return " · ".join(fact for fact in facts if fact)


def skills(member: "CrewMember") -> str:
    codes = {skill: getattr(member, skill) for skill in SKILLS} | (member.skills or {})
    return ", ".join(f"{skill} {code}" for skill, code in codes.items() if code is not None) or "2D in everything"


def crew_facts(member: "CrewMember") -> str:
    return f"{skills(member)} · at {', '.join(member.stations) or 'no station'}"
