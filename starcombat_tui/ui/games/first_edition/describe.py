"""A first-edition ship in a few words."""

from collections.abc import Hashable

from starcombat_tui.rules.d6.standing.orders import Move
from starcombat_tui.rules.d6.weapon import Weapon
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.formations import stance
from starcombat_tui.rules.first_edition.ranges import BANDS, Band
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.ui.games.d6.standing.describer import BAND_ROLE, Describer, Troubles
from starcombat_tui.ui.kit.lines import Line, fit, text, wrap

_GAUGE = {"short": "●··", "medium": "·●·", "long": "··●", "out": "···"}


def band(at: Band, *, gauge: bool = True) -> Line:
    return text(f"{_GAUGE[at]} {at}" if gauge else at, BAND_ROLE[at])


class FirstEditionDescriber(Describer[Fight, Ship]):
    def troubles(self, ship: Ship) -> Troubles:
        return [
            (ship.ionized and "ionized", "warn"),
            (ship.ionized_for and (f"{ship.ionized_for} more" if ship.ionized else "ionized next"), "warn"),
            (ship.held and "held", "warn"),
            (ship.damage == "light" and "light", "warn"),
            *((f"no {lost}", "warn") for lost in (*ship.systems_out, *ship.weapons_out)),
        ]

    def stance(self, ship: Ship) -> Move:
        return stance(ship)

    def likeness(self, ship: Ship) -> Hashable:
        return ship.formation, ship.shields_lost, ship.systems_out, ship.weapons_out, ship.ionized, ship.ionized_for

    def codes(self, ship: Ship) -> list[tuple[object, object]]:
        sheet = ship.sheet
        now = (ship.speed, ship.maneuverability, sheet.hull, ship.shields)
        return list(zip(now, (sheet.speed, sheet.maneuverability, sheet.hull, sheet.shields), strict=True))

    def band(self, eye: Ship, other: Ship) -> str:
        return self.fight.range(eye, other)

    def range_cell(self, eye: Ship, ships: list[Ship], width: int) -> Line:
        at = self.fight.range(ships[0], eye)
        return text("med", BAND_ROLE[at]) if len(at) > width else band(at, gauge=width == 10)

    def range_lines(self, ship: Ship, enemies: list[Ship], width: int) -> list[Line]:
        lines: list[Line] = []
        for at in BANDS:
            if there := [other for other in enemies if self.fight.range(ship, other) == at]:
                first, *rest = wrap(names(there), width - 11)
                lines += [[(" ", ""), *fit(band(at), 10), *first], *([(" " * 11, ""), *each] for each in rest)]
        return lines

    def speed_fact(self, ship: Ship) -> tuple[str, str]:
        return "speed", f"{ship.speed}{' (derived)' if 'speed' in ship.sheet.derived else ''}"

    def weapon_facts(self, ship: Ship, weapon: Weapon) -> str:
        return f"FC {weapon.fire_control.cut(ship.crippled)} dmg {weapon.damage}"

    def hazards(self) -> list[str]:
        return [each.name for each in self.fight.state.hazards]
