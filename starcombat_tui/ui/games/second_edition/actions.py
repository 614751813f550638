"""The screens of initiative, of the actions, and of the end of the round."""

from collections.abc import Iterable
from itertools import groupby, islice

from starcombat_tui.rules.second_edition import turns
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.second_edition.rolls import RollsScreen
from starcombat_tui.ui.kit.keymap import key_for
from starcombat_tui.ui.kit.lines import Line, fit, width_of, wrap
from starcombat_tui.words import roll_call


class InitiativeScreen(RollsScreen):
    rule = (
        "Each side's best Perception rolls, less wounds, and ties roll again. The winner's side goes first or last, "
        "as it likes: o changes that, and the choice stands for later rounds. Any other sides go by their rolls."
    )

    def title(self) -> str:
        return "Initiative"

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        state = self.fight.state
        if not (state.winner and state.order[1:]):
            return []
        winner = self.fight.ships[state.winner]
        other_way = "first" if winner.orders.initiative == "last" else "last"
        said = f"{winner.side} won. The order: {' › '.join(state.order)}. "
        said += f"{key_for('initiative-order', 'o')} has them go {other_way}."
        surprise = f" {state.ambush} has the ambush, and acts before anyone." * bool(
            state.ambush and self.fight.round == 1
        )
        return wrap(said + surprise, width, "accent", 3)[:height]


class ActionsScreen(RollsScreen):
    rule = (
        "Everyone takes a first action, side by side and from the highest Perception down; then a second, and so on. "
        "Each takes effect at once. A ship under fire may dodge, once a round: the roll replaces the range's "
        "difficulty for every shot at it, even if it is lower. Then it may raise shields in a bare arc. Damage less "
        "hull: 0 blows the shields, 4 is light, 9 heavy, 13 severe and 16 destroys.\n\n"
        "Rolls that are not due yet take their totals now: pick one with ↑ and ↓. If the wild die shows a 1, type the "
        "total with that 1 in it, and then w."
    )

    def title(self) -> str:
        return turns.action_name(self.fight.state.action)

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        fight, action = self.fight, self.fight.state.action
        people = turns.to_come(fight, action)
        now = (people[0][0], people.pop(0)[1].name) if people and not fight.unresolved else None
        if fight.hits and (attack := fight.hits[0].attack):
            now = fight.ships[attack.ship], attack.by
        acting = now[0] if now else None
        waiting = self._names(people, acting)
        later = self._names((each for each in turns.to_come(fight, action + 1) if self._has_more(each[1])), acting)
        line: Line = [("   Now ", "dim"), (self._in_full(*now), "key"), ("  ", "")] if now else [("   ", "")]
        if waiting or later:
            next_up = (
                self._roll_call(waiting)
                if waiting
                else f"in the {turns.action_name(action + 1).lower()}: {self._roll_call(later)}"
            )
            line += [("Next ", "dim"), (next_up, "")]
        else:
            line.append(("Nobody else is to act this round.", "dim"))
        return [fit(line if width_of(line) <= width else self.short.line(line), width)][:height]

    def _has_more(self, person: Crew) -> bool:
        return len(person.actions_to_come) > (person.turns < self.fight.state.action)

    def _in_full(self, ship: Ship, person: str) -> str:
        name = self.fight.name_of(ship, person)
        return f"{name} ({person})" if name == ship.name and len(ship.crew) > 1 else name

    def _names(self, people: Iterable[tuple[Ship, Crew]], acting: Ship | None) -> list[str]:
        """The acting ship has been named, so its crew go by their own names."""
        return [
            each.name if acting and ship.id == acting.id and ship.crew[1:] else self.fight.name_of(ship, each.name)
            for ship, each in people
        ]

    def _roll_call(self, names: list[str]) -> str:
        """Numbered ships that follow one another are named together."""
        runs = groupby(dict.fromkeys(names), key=lambda name: name.rstrip("0123456789"))
        return " › ".join(roll_call(list(run)) for _, run in islice(runs, 12))


class RoundEndScreen(RollsScreen):
    rule = (
        "Countdowns strike, and the mortally wounded roll to stay alive. A fleeing ship escapes if it began and ended "
        "the round out of every enemy's range, and none has gained on it. A tail is lost at more than 3 units."
    )

    def title(self) -> str:
        return "The end of the round"
