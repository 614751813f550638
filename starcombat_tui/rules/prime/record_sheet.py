"""A ship's record sheet, as tables of plain text for the screen and for paper."""

from starcombat_tui.rules.d6.weapon_ranges import range_of
from starcombat_tui.rules.hexes.chart import LEVELS
from starcombat_tui.rules.prime.account import condition, looks
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.speeds import SPEEDS, piloting_terms, share

Rows = list[list[str]]
"""The first row is the heads."""


def figures(ship: Ship) -> str:
    sheet = ship.sheet
    codes = (
        f"Maneuverability {ship.dice('maneuverability')}D · Hull {sheet.hull.dice}D · Shields {ship.dice('shields')}D"
    )
    return f"Move {sheet.space} · {codes} · Hyperdrive {sheet.hyperdrive or 'none'} · {sheet.scale} scale"


def speed_table(ship: Ship, terrain: int, all_out_always_two: bool = False) -> Rows:
    rows = [["Speed", "Hexes", "Turn No.", f"Roll ({LEVELS[terrain - 1]})", "Limits"]]
    limits = ("not an action", "may Full Evade", "no Full Evade", "no other actions")
    for place, (speed, limit) in enumerate(zip(SPEEDS, limits, strict=True)):
        most, turns = ship.hexes_at(speed), ship.turn_number(speed)
        needs = sum(term.value for term in piloting_terms(speed, terrain, 0, all_out_always_two))
        lost = place > SPEEDS.index(ship.top_speed)
        hexes = f"{share(most, 2) if place else 0}–{most}"
        rows.append(
            [
                speed.title(),
                hexes,
                "A" if turns is None else str(turns),
                str(needs or "none"),
                "LOST" if lost else limit,
            ]
        )
    return rows


def weapon_table(ship: Ship) -> Rows:
    rows = [["Weapon", "Arcs", "Aim", "Dmg", "Range", "Ammo"]]
    for weapon in ship.sheet.weapons:
        reach, mounts = range_of(ship, weapon.name), ship.mounts(weapon.name)
        arcs = ", ".join(f"{number} {arc}" if weapon.count > 1 else arc for arc, number in mounts.items()) or "OUT"
        name = weapon.name + (f" ({weapon.kind})" if weapon.kind in ("ion", "other") else "")
        dice = (f"{max(0, code.dice - ship.ionized)}D" for code in (weapon.fire_control, weapon.damage))
        rows.append([name, arcs, *dice, "{}-{}/{}/{}".format(*reach), str(ship.ammo.get(weapon.name, "–"))])
    return rows


def crew_lines(ship: Ship) -> list[str]:
    lines = []
    for person in ship.crew:
        facts = [
            ship.sheet.crew_by_name[person.name].skill_list,
            f"at {', '.join(person.stations) or 'no station'}",
            condition(person),
        ]
        lines.append(f"{person.name}: {'; '.join(filter(None, facts))}")
    return lines


def state_line(ship: Ship) -> str:
    return ", ".join([looks(ship).words, *ship.troubles])


BOXES = (
    "Damage      light [ ][ ][ ][ ]   heavy [ ]   severe [ ]",
    "Moves lost  fast [ ]   cruising [ ]   cautious [ ]   stopped [ ]   destroyed [ ]",
    "Ionized     [ ][ ][ ][ ]      Shields  front __  left __  right __  back __",
    "To hit      point blank 1, short 2, medium 3, long 4",
)
"""To be filled in with a pencil."""
