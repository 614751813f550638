"""The screen that opens a round: what the picked ship has declared, person by person, and what that will cost."""

from abc import abstractmethod
from typing import Any, Generic

from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.standing.declare import usual_weapons
from starcombat_tui.rules.d6.standing.fight import T
from starcombat_tui.rules.d6.standing.orders import Shot
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.ui.fight.pointing import picking_ship
from starcombat_tui.ui.fight.view import Cursor, ShipGroup
from starcombat_tui.ui.games.d6.standing.describer import Describer, F
from starcombat_tui.ui.games.d6.tactics import doing
from starcombat_tui.ui.games.roster.screen import BattleScreen, name_role
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line, columns, fit, joined, pointed, text, width_of, window, wrap
from starcombat_tui.words import listed, percent


class OrdersScreen(BattleScreen[F], Generic[F, T]):
    def __init__(self, describe: Describer[F, T], groups: list[ShipGroup]) -> None:
        super().__init__(describe.fight)
        self.describe, self.groups = describe, groups

    @abstractmethod
    def course(self, ship: T) -> str: ...

    @abstractmethod
    def outlook(self, ship: T) -> str:
        """What its move will do."""

    @abstractmethod
    def actions(self, ship: T, person: Any) -> list[list[Line]]:
        """Each as what it is, its dice and a note."""

    @abstractmethod
    def why_cut(self, ship: T, person: Any) -> str:
        """If they will do less than their orders ask."""

    def sidelined(self, ship: T, width: int) -> list[Line]:
        """What can still be done for one that is out of the fight."""
        return []

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        fight = self.fight
        group = next((group for group in self.groups if cursor.ship in group.ships), None)
        if group is None:
            return []
        ships = fight.these(group.ships)
        ship = ships[0]
        name: Line = [(f"   {names(ships)}", name_role(ship))]
        if not ship.in_fight:
            return [[*name, (f" is {ship.status}.", "dim")], *self.sidelined(ship, width)][:height]
        why = wrap(doing(fight, ship), width, "gm", 3)[:2] if ship.tactics and ship.active else []
        top = [[*name, (f" {self.course(ship)}", "title")], *why, *wrap(self.outlook(ship), width, "dim", indent=3)]
        people = [line for person in ship.crew for line in self._person(ship, person)]
        foot = [fit(self._reactions(ship), width), *wrap(ship.notes, width, "gm", 3)[: 2 * bool(ship.notes)]]
        # What gives way, in order: the notes, those with nothing to do, the reactions, and the ranges.
        foot = foot[: max(1, height - len(top) - len(people))]
        if len(top) + len(people) + len(foot) > height:
            people = [
                (person, cells)
                for person, cells in people
                if cells[1] or cells[0][0][1] != "dim" or person == cursor.crew
            ]
        foot = foot[: max(0, height - len(top) - len(people))]
        if len(top) > (most := max(1, height - len(people))):
            top = [*top[: most - 1], fit([*top[most - 1], (" …", "dim")], width)]
        return [*top, *self._table(ship, people, cursor, width, height - len(top)), *foot]

    def _table(
        self, ship: AnyShip, people: list[tuple[str, list[Line]]], cursor: Cursor, width: int, room: int
    ) -> list[Line]:
        name_width = min(18, max((width_of(text(person)) for person, _ in people), default=0))
        picked = next((place for place, (person, _) in enumerate(people) if person == cursor.crew), 0)
        shown = window(len(people), picked, max(0, room - (len(people) > room)))
        wanted, note = (max((width_of(cells[n]) for _, cells in people), default=0) for n in (0, 2))
        if name_width + wanted + note + 13 > width:
            people = [(person, [self.short.line(cells[0]), *cells[1:]]) for person, cells in people]
            wanted = max((width_of(cells[0]) for _, cells in people), default=0)
        what_width = min(max(wanted, min(44, width - name_width - max(38, note + 13))), width - name_width - 22)
        rows = []
        for place in shown:
            person, cells = people[place]
            first = place == shown.start or people[place - 1][0] != person
            label = text(person if first else "", "player" if ship.player else "")
            line = columns([label, *cells], [name_width + 1, what_width, 5, width - name_width - what_width - 13])
            rows.append(
                pointed(line, width, person == cursor.crew and first and not cursor.row, picking_ship(ship.id, person))
            )
        left_out = dict.fromkeys(person for place, (person, _) in enumerate(people) if place not in shown)
        return rows + [fit(text(f"   … and the orders of {listed(left_out)}", "accent"), width)] * bool(
            left_out and room > 0
        )

    def _person(self, ship: T, person: StandingCrew) -> list[tuple[str, list[Line]]]:
        rows = self.actions(ship, person)
        if cut := person.condition if not person.able else self.why_cut(ship, person):
            rows.append([text(cut, "warn"), [], []])
        elif not person.shots:
            rows += _disarmed(ship, person)
        idle = f"at {', '.join(person.stations)}" if person.stations else "no station"
        return [(person.name, row) for row in rows or [[text(idle, "dim"), [], []]]]

    def shot_words(self, ship: T, shot: Shot, times: int) -> str:
        left = f" ({ship.ammo[shot.weapon]} left)" if shot.weapon in ship.ammo else ""
        repeats = f" ×{times}" if times > 1 else ""
        return f"{shot.weapon}{left}{repeats} → {self.fight.ships[shot.target].name}{', split' if shot.split else ''}"

    def shield_order(self, ship: T) -> str:
        return str(ship.orders.shields)

    def _reactions(self, ship: T) -> Line:
        orders = [("evade", ship.orders.evade), *[("shields", self.shield_order(ship))] * bool(ship.sheet.shields)]
        return [
            ("   If fired on, ", "dim"),
            *joined(([(f"{name}: ", "dim"), (order.replace("ask", "ask me"), "")] for name, order in orders), " · "),
        ]


def _disarmed(ship: AnyShip, gunner: StandingCrew) -> list[list[Line]]:
    """The row of a gunner who fires nothing for want of their weapon."""
    weapons, named = ship.weapons_of(gunner), [order.weapon for order in ship.orders.shots_by(gunner.name)]
    meant = [each for each in weapons if each in named or not usual_weapons(ship, gunner)]
    if not (lost := next(filter(ship.weapon_fault, meant), None)):
        return []
    other = next((each for each in weapons if not ship.weapon_fault(each)), None)
    hint = f"{key_for('weapon', 'w')} picks {other}" if other else ""
    return [[text(f"no shot: {lost} {ship.weapon_fault(lost)}", "warn"), [], text(hint, "accent")]]


def hit_note(plain: float, evaded: float | None, word: str) -> Line:
    note: Line = [("hits ", "dim"), (percent(plain), "accent")]
    return note if evaded is None else [*note, (", ", "dim"), (percent(evaded), "accent"), (f" if {word}", "dim")]
