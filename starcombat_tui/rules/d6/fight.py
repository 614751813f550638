"""What a fight under any D6 rule set has: crews that roll their skills."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, TypeVar

from starcombat_tui.dice.pools import Scoring
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.held_lists import HeldLists
from starcombat_tui.engine.renaming import Renaming
from starcombat_tui.engine.rolls import Part, Roll, Term
from starcombat_tui.rules.d6.points import CharacterPoints
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.d6.ship_tactics import Tactics
from starcombat_tui.rules.roster.battle import Battle, BattleState
from starcombat_tui.rules.roster.reactions import usual_reaction

Effects = tuple[tuple[str, ...], ...]
"""Commands, each as its words."""


class Opponent(NamedTuple):
    ship: str
    crew: str
    skill: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Check:
    """A skill roll that the GM has called for."""

    number: int
    ship: str
    crew: str
    skill: str
    difficulty: int = 0
    opponent: Opponent | None = None
    action: bool = False
    stunt: str = ""
    """Its name, if it is one."""
    flying: bool = False
    """Piloting adds the ship's maneuverability."""
    added: tuple[Part, ...] = ()
    """Dice besides the skill, such as those of the sensors."""
    success: Effects = ()
    failure: Effects = ()

    def renamed(self, renaming: Renaming) -> "Check":
        other = self.opponent and self.opponent._replace(
            crew=renaming.of_crew([self.opponent.ship], self.opponent.crew)
        )
        return replace(self, crew=renaming.of_crew([self.ship], self.crew), opponent=other)


@dataclass(frozen=True, slots=True, kw_only=True)
class D6State(BattleState):
    checks: tuple[Check, ...] = ()
    side_tactics: dict[str, Tactics] = field(default_factory=dict)
    """For the ships that the GM adds to a side."""


S = TypeVar("S", bound=D6State)
D = TypeVar("D", bound=D6Ship[Any])


class D6Fight(Battle[S, D]):
    sheet_form = ShipSheet
    scoring: Scoring = "sum"
    sensors_skill: ClassVar[str] = "piloting"
    """What is rolled for sensors where no sheet lists them."""
    points: ClassVar[CharacterPoints | None] = None
    """None in a game that has no Character Points."""
    difficulties: ClassVar[Mapping[str, int]]
    """What each word for a difficulty needs."""

    @abstractmethod
    def target_of(self, ship: D) -> str | None: ...

    def handling(self, ship: D) -> tuple[Part, ...]:
        """What the ship adds to its pilot's stunt."""
        return ship.code_parts("maneuverability", ship.sheet.maneuverability)

    def hindrances(self, ship: D, skill: str) -> tuple[Term, ...]:
        """What the ship's state adds to every difficulty of this skill."""
        return ()

    def lists_of(self, ship: str) -> HeldLists | None:
        return self.supplies.get(self.ships[ship].side) if self.supplies and ship else None

    def tell_of_lists(self, holder: str, text: str) -> None:
        self.log(text, "gm", secret=all(ship.unseen for ship in self.roster if ship.side == holder))

    def handed_over(self, ship: D, player: bool) -> D:
        """The reaction orders that were only the usual ones change with it."""
        was, now = usual_reaction(not player), usual_reaction(player)
        evade, shields = (now if order == was else order for order in (ship.orders.evade, ship.orders.shields))
        return replace(ship.with_orders(evade=evade, shields=shields), player=player)

    def follow_renaming(self, renaming: Renaming) -> None:
        super().follow_renaming(renaming)
        checks = tuple(each.renamed(renaming) for each in self.state.checks)
        self.state = replace(self.state, checks=checks)
        for ship in self.roster:
            if hold := ship.held:
                self.put(replace(ship, held=hold._replace(by=renaming.of_crew([hold.ship], hold.by))))

    @abstractmethod
    def why_beam_fails(self, holder: D, ship: D, weapon: str) -> str | None:
        """The game's own reasons for a tractor beam to lose its hold, such as its range."""

    def key(self, kind: str, about: str) -> str:
        return f"{kind}/{about}"

    def dice(
        self,
        kind: str,
        ship: D,
        what: str,
        parts: tuple[Part, ...],
        *,
        by: str | None = None,
        about: str | None = None,
        against: tuple[Term, ...] = (),
        scoring: Scoring | None = None,
    ) -> Roll:
        """A roll that is still to be made. `about` tells it from others of its kind."""
        return Roll(
            key=self.key(kind, about or ship.id),
            kind=kind,
            ship=ship.id,
            crew=by,
            who=self.name_of(ship, by),
            what=what,
            parts=parts,
            against=against,
            scoring=scoring or self.scoring,
        )

    def skill_roll(self, roll: Roll) -> Roll | None:
        """A person's roll as it takes effect, or None while that is open."""
        return self.with_points(self.roll(roll))

    def with_points(self, made: Roll | None) -> Roll | None:
        return self.points.offered_on(self, made) if made and self.points else made

    def boosted(self, roll: Roll) -> Roll:
        return self.points.boosted(self, roll) if self.points else roll

    @abstractmethod
    def reseated(self, ship: D, name: str) -> D:
        """With its orders brought into line with this person's new stations."""

    def spend_reaction(self, ship: str, person: str) -> None:
        crew = [each.reacted() if each.name == person else each for each in self.ships[ship].crew]
        self.put(replace(self.ships[ship], crew=tuple(crew)))


AnyD6Fight = D6Fight[Any, Any]
