"""A second-edition ship in a few words."""

from collections.abc import Hashable

from starcombat_tui.rules.d6.standing.orders import Move
from starcombat_tui.rules.d6.system_faults import summed
from starcombat_tui.rules.d6.weapon import Weapon
from starcombat_tui.rules.d6.weapon_ranges import range_of
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.rules.second_edition.account import band_of
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.levels import LEVELS, MODERATE
from starcombat_tui.rules.second_edition.pace import course_of
from starcombat_tui.rules.second_edition.shields import setting_words
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.ui.games.d6.standing.describer import BAND_ROLE, Describer, Troubles
from starcombat_tui.ui.kit.lines import Line, text, wrap
from starcombat_tui.words import counted

_ARC_WORDS = {"front": "ahead", "back": "behind", "left": "left", "right": "right"}
_ARC_MARKS = {"front": "↑", "back": "↓", "left": "←", "right": "→"}


class SecondEditionDescriber(Describer[Fight, Ship]):
    def troubles(self, ship: Ship) -> Troubles:
        faults = [str(each) for each in summed(ship.faults)]
        return [
            (ship.doom and f"{ship.doom.fate} after round {ship.doom.round}", "bad"),
            (ship.frozen and "frozen", "bad"),
            (ship.spinning and "spinning", "bad"),
            (ship.ionized and f"ionized ×{ship.ionized}", "warn"),
            (ship.held and "held", "warn"),
            (ship.damage == "light" and "light", "warn"),
            (counted(len(faults), "fault") if len(faults) > 1 else next(iter(faults), ""), "warn"),
        ]

    def stance(self, ship: Ship) -> Move:
        stays = ship.held or ship.spinning or ship.pace == "stopped" or ship.dodges_fully
        return "hold" if stays else course_of(self.fight, ship).move

    def course(self, ship: Ship) -> str:
        if ship.held or ship.spinning or ship.dodges_fully or ship.pace == "stopped":
            return "full dodge" if ship.dodges_fully else "no move"
        is_tailing = ship.tailing and ship.tailing == ship.orders.target and self.stance(ship) == "close"
        return super().course(ship).replace("close on", "tailing" if is_tailing else "close on", 1)

    def tasks(self, ship: Ship) -> list[str]:
        speed = [ship.pace] * (ship.pace != "cruising" and not (ship.held or ship.spinning or ship.dodges_fully))
        return [*speed, *(task for task in super().tasks(ship) if task not in ("move", "full dodge"))]

    def likeness(self, ship: Ship) -> Hashable:
        return ship.faults, ship.doom, ship.ionized, ship.controls_dead, ship.spinning, ship.tailing, ship.pace

    def codes(self, ship: Ship) -> list[tuple[object, object]]:
        sheet = ship.sheet
        return [
            (sheet.space, sheet.space),
            (ship.maneuverability, sheet.maneuverability),
            (ship.hull, sheet.hull),
            (ship.shields, sheet.shields),
        ]

    def band(self, eye: Ship, other: Ship) -> str:
        return band_of(self.fight, eye, other)

    def _span(self, eye: Ship, ships: list[Ship]) -> tuple[str, str | None]:
        """Their distances, and the arc if they are all in one."""
        distances = sorted(self.fight.distance(eye, each) for each in ships)
        arcs = {self.fight.arc(eye, each) for each in ships}
        span = f"{distances[0]}" + f"–{distances[-1]}" * (distances[0] != distances[-1])
        return span, arcs.pop() if len(arcs) == 1 else None

    def range_cell(self, eye: Ship, ships: list[Ship], width: int) -> Line:
        span, arc = self._span(eye, ships)
        nearest = min(ships, key=lambda each: self.fight.distance(eye, each))
        wordings = [f"{span} {_ARC_WORDS[arc]}", f"{span}{_ARC_MARKS[arc]}"] if arc else []
        shortest = span.partition("–")[0] + "+" * ("–" in span)
        words = next((each for each in [*wordings[width < 10 :], span] if len(each) <= width), shortest)
        return text(words, BAND_ROLE[self.band(eye, nearest)])

    def place(self, eye: Ship, ships: list[Ship]) -> str:
        span, arc = self._span(eye, ships)
        return f"{span} {_ARC_WORDS[arc] if arc else 'away'}"

    def range_lines(self, ship: Ship, enemies: list[Ship], width: int) -> list[Line]:
        places: dict[str, list[Ship]] = {}
        for other in sorted(enemies, key=lambda each: self.fight.distance(ship, each)):
            places.setdefault(self.place(ship, [other]), []).append(other)
        return [line for place, there in places.items() for line in wrap(f"{place}: {names(there)}", width, hang=2)]

    def speed_fact(self, ship: Ship) -> tuple[str, str]:
        return "Space", f"{ship.sheet.space}{' (derived)' if 'space' in ship.sheet.derived else ''}"

    def more_facts(self, ship: Ship) -> list[str]:
        raised = setting_words(ship.shields, ship.raised) or "down"
        facts = [
            f"{ship.pace.capitalize()}: {counted(ship.units, 'unit')} a round" * ship.in_fight,
            f"Shields {raised}" * bool(ship.shields),
            f"Faults: {', '.join(ship.troubles)}" * bool(ship.troubles),
            f"Skeleton crew +{ship.skeleton}" * bool(ship.skeleton),
        ]
        return [fact for fact in facts if fact]

    def weapon_facts(self, ship: Ship, weapon: Weapon) -> str:
        damage = weapon.damage.cut(ship.ionized + ship.damage_lost(weapon.name))
        arcs = "".join(_ARC_MARKS.get(arc, "○") for arc in ship.mounts(weapon.name))
        return f"{arcs}{range_of(ship, weapon.name).long} FC {weapon.fire_control.cut(ship.ionized)} dmg {damage}"

    def hazards(self) -> list[str]:
        terrain = self.fight.state.terrain
        return [f"{LEVELS[terrain]} terrain"] * (terrain >= MODERATE)
