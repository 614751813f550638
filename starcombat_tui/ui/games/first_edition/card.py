"""The card of a ship in the fight, as it is now."""

from starcombat_tui.rules.d6.tactics.commands import described
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.combatant import names, real_names
from starcombat_tui.ui.games.first_edition import describe
from starcombat_tui.ui.kit.lines import Line, fit, joined, plain, spread, text, width_of, wrap


def draw(fight: Fight, ships: list[Ship], width: int) -> list[Line]:
    ship = ships[0]
    sheet = ship.sheet
    kind = [sheet.name, ship.side, *(["capital"] if ship.capital else [])]
    lines = [text(f" {real_names(ships)}", "key"), *wrap(" · ".join(kind), width, "dim")]
    if state := plain(describe.state(ship, fight.round)):
        lines += wrap(state + (f" by {fight.ships[ship.held.ship].name}" if ship.held else ""), width, "warn")
    if ship.tactics:
        lines += wrap(f"Tactics: {described(fight, ship.tactics)}", width, "gm", hang=2)
    speed = f"{ship.speed}{' (derived)' if 'speed' in sheet.derived else ''}"
    for row in (
        (("speed", speed), ("maneuver", ship.maneuverability)),
        (
            ("hull", sheet.hull),
            ("shields", ship.shields if sheet.shields else "none"),
            ("hyper", sheet.hyperdrive or "none"),
        ),
    ):
        facts: list[Line] = [[(f" {label} ", "dim"), (str(code), "")] for label, code in row]
        whole = joined(facts, " ")
        lines += [whole] if width_of(whole) <= width else [joined(facts[:-1], " "), facts[-1]]
    for weapon in sheet.weapons:
        fault = ship.weapon_fault(weapon.name)
        left = f" ({ship.ammo[weapon.name]} left)" if weapon.name in ship.ammo else ""
        figures = f"FC {weapon.fire_control.cut(ship.crippled)} dmg {weapon.damage} "
        title: Line = [(f" {weapon.title}", "title"), (left, "")]
        lines.append(spread(title, text(f"{fault} ", "warn") if fault else text(figures), min(width, 60)))
    for person in ship.crew:
        counts = {"Force points": person.force_points, "Character Points": person.character_points}
        points = "".join(f", {noun} {number}" for noun, number in counts.items() if number is not None)
        first, *rest = wrap(
            f"{person.name}: {sheet.crew_by_name[person.name].skill_list}{points}", width, "dim", hang=2
        )
        words, name_ends = plain(first), len(f" {person.name}")
        lines += [[(words[:name_ends], "player" if ship.player else "title"), (words[name_ends:], "dim")], *rest]
        if width >= 60:
            *posts, last = wrap(f"at {', '.join(person.stations) or 'no station'}", width, "dim", indent=3)
            load = [(" · actions", "dim"), *describe.load(person, ship.tags_on(person.name, fight.round))]
            lines += [*posts, last + load] if width_of(last + load) <= width else [*posts, last, text("  ") + load]
    for modifier in fight.modifiers:
        if modifier.ship == ship.id:
            whose = f"{modifier.crew}, " if modifier.crew else ""
            lines += wrap(
                f"{whose}{modifier.description}, {modifier.time_left(fight.round, fight.round_word)}", width, "gm"
            )
    enemies = [other for other in fight.roster if other.present and fight.opposed(ship, other)]
    for at in BANDS if ship.present or ship.in_fight else ():
        if there := [other for other in enemies if fight.range(ship, other) == at]:
            first, *rest = wrap(names(there), width - 11)
            lines += [[(" ", ""), *fit(describe.band(at), 10), *first], *([(" " * 11, ""), *each] for each in rest)]
    for notes in filter(None, (ship.notes, width >= 60 and sheet.notes)):
        lines += wrap(str(notes), width, "dim")
    return lines
