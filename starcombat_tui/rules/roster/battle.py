"""The working copy of a fight between sides."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from itertools import combinations, starmap
from typing import Any, ClassVar, Generic, Self, TypeVar

from starcombat_tui.engine.codec import Sheet
from starcombat_tui.engine.common_state import CommonState
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.log import Tone
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.subject import Subject
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.roster.combatant import HIDDEN, REMOVED, C, names, still_fighting
from starcombat_tui.rules.roster.goals import Goal, Standing, is_out_of_time, judged
from starcombat_tui.rules.roster.naming import find_subject
from starcombat_tui.words import listed


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleState:
    table: CommonState
    notes: str = ""
    plays_on: bool = False
    """The GM is playing on with no enemy left."""
    called_off: bool = False
    squadrons: dict[str, str] = field(default_factory=dict)
    """Each one's name, by its id."""
    allies: tuple[tuple[str, str], ...] = ()
    neutral: tuple[str, ...] = ()
    goals: tuple[Goal, ...] = ()
    cues: tuple[tuple[int, str], ...] = ()
    """Text to read aloud, each with its round."""


S = TypeVar("S", bound=BattleState)


class Battle(Play[S], Generic[S, C]):
    sheet_form: ClassVar[type[Sheet]]
    add_options: ClassVar[tuple[str, ...]] = ()
    """Words of its own that `add` takes and hands to `deploy`."""

    def __init__(self, state: S, ships: Iterable[C]) -> None:
        super().__init__(state.table)
        self.state = state
        self.ships = {ship.id: ship for ship in ships}

    @staticmethod
    @abstractmethod
    def fresh(sheet: Any, side: str, player: bool) -> C:
        """One as its sheet gives it, which has yet to be given its id."""

    def deploy(self, ships: list[C], options: list[str], among: list[C]) -> None:
        """Find a place for those that `add` has just enlisted, taking account of none but those `among`."""

    def handed_over(self, ship: C, player: bool) -> C:
        return replace(ship, player=player)

    def person_left(self, ship: C, name: str) -> None:
        """Drop what was waiting for someone who is no longer aboard."""
        self.modifiers = [each for each in self.modifiers if (each.ship, each.crew) != (ship.id, name)]

    def roster_changed(self, ships: list[C]) -> None:
        """Follow up those that have left the fight, come back to it, or have other enemies now."""
        self.judge()

    @property
    def unresolved(self) -> bool:
        """Something must be played out before the fight can end."""
        return False

    def subject(self, word: str) -> Subject:
        return self._lookup(word, ships_first=False)

    def person_named(self, word: str) -> Subject | None:
        with suppress(Refusal):
            if (named := self._lookup(word, ships_first=True)).crew:
                return named
        return None

    def _lookup(self, word: str, *, ships_first: bool) -> Subject:
        # A suggested shot names its target by id, and must not cost a search of every name.
        if (ship := self.ships.get(word)) and ship.status != REMOVED:
            return Subject((ship.id,), None, names([ship]))
        return find_subject(word, self.roster, self.state.squadrons, ships_first=ships_first)

    def find(self, word: str) -> list[C]:
        """Those of a SHIP. A person is refused."""
        named = self._lookup(word, ships_first=True)
        if named.crew:
            raise Refusal(f"{named.label} is a person, and not a ship. {named.ship_advice}")
        return self.these(named.ships)

    def ships_of(self, word: str) -> list[C]:
        """Those of a SHIP, or the one that a person is aboard."""
        return self.these(self._lookup(word, ships_first=True).ships)

    def find_one(self, word: str) -> C:
        ships = self.find(word)
        if len(ships) > 1:
            raise Refusal(f"Name just one of {names(ships)}.")
        return ships[0]

    def nearest_target(self, ship: C, word: str, distance: Callable[[C], int]) -> C:
        """An enemy that can be fired on. Of a squadron, the nearest that is still fighting."""
        named = self.ships_of(word)
        target = min(named, key=lambda each: (not each.active, not each.present, distance(each)))
        if not self.opposed(ship, target):
            raise Refusal(f"{names(named)} is not an enemy of {ship.name}.")
        if not target.present:
            raise Refusal(f"{target.name} is {target.status}.")
        return target

    def find_fighting(self, word: str) -> list[C]:
        return still_fighting(self.find(word))

    def find_side(self, word: str) -> str:
        return pick(word, self.sides, "a side in this fight")

    def is_players(self, ship: str) -> bool:
        return self.ships[ship].player

    def is_secret(self, ship: str) -> bool:
        return not self.ships[ship].player or self.ships[ship].unseen

    def known(self, ship: C) -> bool:
        """Whether the players may hear of it now."""
        return not ship.unseen

    def seen_by(self, side: str) -> Self:
        """Of a side that the GM runs alone, every ship is its own. Of any other, those that players run."""
        played = any(ship.player and ship.side == side and not ship.unseen for ship in self.roster)
        seen = copy(self)
        seen.ships = {
            key: replace(ship, player=ship.side == side and (ship.player or not played))
            for key, ship in self.ships.items()
        }
        return seen

    @property
    def notes(self) -> str:
        return self.state.notes

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(ship.side for ship in self.roster))

    @property
    def roster(self) -> list[C]:
        return [ship for ship in self.ships.values() if ship.status != REMOVED]

    @property
    def active(self) -> list[C]:
        return [ship for ship in self.ships.values() if ship.active]

    @property
    def due(self) -> list[C]:
        """Hidden, and their round has come."""
        return [ship for ship in self.roster if ship.status == HIDDEN and ship.arrives and ship.arrives <= self.round]

    def these(self, ids: Iterable[str]) -> list[C]:
        return [self.ships[ship] for ship in ids]

    def put(self, ship: C) -> C:
        self.ships[ship.id] = ship
        return ship

    def opposed(self, one: C, other: C) -> bool:
        return self.at_war(one.side, other.side)

    def at_war(self, side: str, other: str) -> bool:
        state = self.state
        if side == other or side in state.neutral or other in state.neutral:
            return False
        return (side, other) not in state.allies and (other, side) not in state.allies

    def tell(self, about: Iterable[C], text: str, tone: Tone = "plain", figures: str = "") -> None:
        """Log what has happened. Players hear nothing of hidden ships, nor of orders to the GM's."""
        if self.quiet:
            return
        ships = list(about)
        if tone == "order":
            self.tell_crews(ships, text, tone, figures)
        else:
            self.log(text, tone, figures=figures, secret=any(ship.unseen for ship in ships))

    def tell_crews(self, ships: Sequence[C], text: str, tone: Tone = "plain", figures: str = "") -> None:
        """Log what cannot be seen from outside these ships. Players hear it only of their own."""
        secret = any(ship.unseen or not ship.player for ship in ships)
        self.log(text, tone, figures=figures, secret=secret, private_to=(ship.side for ship in ships))

    def tell_aboard(self, ship: C, text: str, tone: Tone = "plain") -> None:
        self.tell_crews([self.ships[ship.id]], text, tone)

    def name_of(self, ship: C, person: str | None) -> str:
        """Whom the table sees rolling: a players' character by name, and anyone else by their ship."""
        if not (person and ship.player and len(aboard := ship.aboard) > 1):
            return ship.name
        namesakes = 0
        for other in self.ships.values():
            if other.player and person in (aboard if other is ship else other.aboard):
                namesakes += 1
                if namesakes > 1:
                    break
        if namesakes == 1:
            return person
        return ship.name if person == aboard[0] else f"{ship.name} {person}"

    @property
    def cue(self) -> str:
        return "\n".join(text for number, text in self.state.cues if number == self.round)

    def new_round(self) -> None:
        self.review_goals(round_is_done=True)
        for ship in self.ships.values():
            if ship.tags:
                self.put(replace(ship, tags=tuple(tag for tag in ship.tags if tag.last_round != self.round)))
        super().new_round()

    def standing(self, *, round_is_done: bool = False) -> Standing:
        return Standing(self.ships, self.round - (not round_is_done), self.over and self.decided)

    def review_goals(self, *, round_is_done: bool = False) -> None:
        for number, goal in enumerate(self.state.goals):
            standing = self.standing(round_is_done=round_is_done)
            if not goal.ruled:
                new = replace(goal, state=judged(goal, standing), ruled=is_out_of_time(goal, standing))
                if new != goal:
                    self.settle_goal(number, new)

    def settle_goal(self, number: int, goal: Goal) -> None:
        goals = list(self.state.goals)
        if goal.state != goals[number].state:
            goal = replace(goal, settled_in=self.round)
            words = {"open": "is open again"}.get(goal.state, goal.state)
            self.log(f"Goal {words}, for {goal.side}: {goal.text}", "event", secret=not self.is_known(goal))
        goals[number] = goal
        self.state = replace(self.state, goals=tuple(goals))

    def is_known(self, goal: Goal) -> bool:
        """To the players, who know nothing of a side that they have not seen."""
        return not goal.secret and any(ship.side == goal.side and not ship.unseen for ship in self.ships.values())

    def announce_round(self) -> None:
        if self.quiet:
            return
        self.log(f"{self.round_word.capitalize()} {self.round}", "heading")
        if self.cue:
            self.log(f"Cue: {' '.join(self.cue.split())}", "minor", secret=True)
        if due := [ship for ship in self.due if ship.arrives == self.round]:
            self.log(f"Due to arrive: {names(due)}. Reveal when you are ready.", "warning", secret=True)

    def bring_in(self, ships: list[C]) -> None:
        for ship in ships:
            self.put(replace(ship, status=ship.ACTIVE, unseen=False, arrives=None))
        self.log(f"Into the fight: {names(ships)} ({ships[0].side}).", "gm")
        self.arrived(self.these(ship.id for ship in ships))
        self.judge()

    def arrived(self, ships: list[C]) -> None:
        """Give those that have just come into the fight their part in this round."""

    @property
    def decided(self) -> bool:
        """No two opposing sides have anyone fighting or still hidden."""
        sides = {ship.side for ship in self.ships.values() if ship.in_fight}
        return not any(starmap(self.at_war, combinations(sides, 2)))

    @property
    def ending(self) -> bool:
        """It is decided, and the GM has not chosen to play on."""
        return self.decided and not self.state.plays_on

    def judge(self) -> None:
        """End the fight if it is decided, and take it up again if the GM has brought an enemy back."""
        if self.state.called_off:
            return
        if not self.decided:
            self.outcome = None
            self.state = replace(self.state, plays_on=False) if self.state.plays_on else self.state
        elif not (self.over or self.state.plays_on or self.unresolved):
            left = self.winners(seen_only=True)
            self.end(f"The field is left to {listed(left)}." if left else "Nobody is left to fight.")

    def winners(self, *, seen_only: bool = False) -> list[str]:
        """The sides of a decided fight that are still in it."""
        ships = [ship for ship in self.roster if ship.in_fight and not (seen_only and ship.unseen)]
        return [side for side in dict.fromkeys(ship.side for ship in ships) if side not in self.state.neutral]

    def end(self, outcome: str) -> None:
        self.outcome = outcome
        self.lapse()
        self.log(f"The fight is over. {outcome}", "heading")


AnyBattle = Battle[Any, Any]
