"""The card of a ship in the fight, as it is now."""

from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.d6.tactics.commands import described
from starcombat_tui.rules.roster.combatant import real_names
from starcombat_tui.ui.games.d6.standing.describer import AnyDescriber, load
from starcombat_tui.ui.kit.lines import Line, joined, plain, spread, text, width_of, wrap


def draw(describe: AnyDescriber, ships: list[AnyShip], width: int) -> list[Line]:
    fight, ship = describe.fight, ships[0]
    sheet = ship.sheet
    kind = [sheet.name, ship.side, *[sheet.scale] * (sheet.scale != "starfighter")]
    lines = [text(f" {real_names(ships)}", "key"), *wrap(" · ".join(kind), width, "dim")]
    if state := plain(describe.state(ship)):
        lines += wrap(state + (f" by {fight.ships[ship.held.ship].name}" if ship.held else ""), width, "warn")
    if ship.tactics:
        lines += wrap(f"Tactics: {described(fight, ship.tactics)}", width, "gm", hang=2)
    _, maneuverability, hull, shields = (now for now, _ in describe.codes(ship))
    for row in (
        (describe.speed_fact(ship), ("maneuver", maneuverability)),
        (
            ("hull", hull),
            ("shields", shields if sheet.shields else "none"),
            ("hyper", sheet.hyperdrive or "none"),
        ),
    ):
        facts: list[Line] = [[(f" {label} ", "dim"), (str(code), "")] for label, code in row]
        whole = joined(facts, " ")
        lines += [whole] if width_of(whole) <= width else [joined(facts[:-1], " "), facts[-1]]
    lines += [line for fact in describe.more_facts(ship) for line in wrap(fact, width, hang=2)]
    for weapon in sheet.weapons:
        fault = ship.weapon_fault(weapon.name)
        left = f" ({ship.ammo[weapon.name]} left)" if weapon.name in ship.ammo else ""
        figures = f"{describe.weapon_facts(ship, weapon)} "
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
            own = [(" · actions", "dim"), *load(person, ship.tags_on(person.name, fight.round))]
            lines += [*posts, last + own] if width_of(last + own) <= width else [*posts, last, text("  ") + own]
    for modifier in fight.modifiers:
        if modifier.ship == ship.id:
            whose = f"{modifier.crew}, " if modifier.crew else ""
            lines += wrap(
                f"{whose}{modifier.description}, {modifier.time_left(fight.round, fight.round_word)}", width, "gm"
            )
    enemies = [other for other in fight.roster if other.present and fight.opposed(ship, other)]
    lines += describe.range_lines(ship, enemies, width) if ship.present or ship.in_fight else []
    for notes in filter(None, (ship.notes, width >= 60 and sheet.notes)):
        lines += wrap(str(notes), width, "dim")
    return lines
