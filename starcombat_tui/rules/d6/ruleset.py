"""What every D6 rule set gives the engine."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, TypeVar

from starcombat_tui.engine.commands import join
from starcombat_tui.engine.field_errors import FieldError
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6 import checks
from starcombat_tui.rules.d6.commands import SHIP_CODES
from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.scenario import D6Entry
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.roster.ruleset import BattleRules, common_json

F = TypeVar("F", bound=AnyD6Fight)


class D6Rules(BattleRules[F]):
    entry_form: ClassVar[type[D6Entry]]

    @abstractmethod
    def model_of(self, entry: Any, sheet: ShipSheet) -> D6Ship[Any]: ...

    @abstractmethod
    def repair_terms(self, ship: Any) -> tuple[Term, ...]: ...

    @abstractmethod
    def repaired(self, ship: Any) -> D6Ship[Any]:
        """After one repair that has succeeded."""

    def start(self, scenario: Any, seed: int, library: Library) -> F:
        for number, entry in enumerate(scenario.ships):
            if entry.party:
                raise FieldError("There is no party here to take it from.", "ships", number, "party")
        return super().start(scenario, seed, library)

    @abstractmethod
    def land_aside(self, play: F) -> None:
        """The hits that the GM has dealt."""

    def aside(self, play: F) -> None:
        asked = len(play.prompts)
        self.land_aside(play)
        while checks.run(play, self._follow):
            del play.prompts[asked:]
            self.land_aside(play)

    def give(self, play: F, words: Sequence[str], others: Iterable[str] = ()) -> None:
        known = len(play.state.checks)
        super().give(play, words, others)
        # What is to follow from a stunt is tried now, while the GM can still put it right.
        for check in play.state.checks[known:]:
            self._try_out(play, check.success, play.sure)
            self._try_out(play, check.failure, play.sure)

    def _try_out(self, play: F, effects: Iterable[Sequence[str]], sure: bool) -> None:
        for words in effects:
            play = self.thaw(play.freeze())
            play.sure = sure
            super().give(play, words)

    def _follow(self, play: Any, words: Sequence[str]) -> None:
        try:
            self._try_out(play, [words], sure=True)
        except Refusal as refusal:
            play.log(f"Not done, as it no longer fits: {join(words)}. {refusal}", "warning", secret=True)
            return
        was, play.sure = play.sure, True
        super().give(play, words)
        play.sure = was

    def repair_roll(self, ship: D6Ship[Any]) -> Roll:
        """Between fights the best mechanic aboard makes it, whatever their station."""
        if ship.wrecked or not ship.repairable:
            raise Refusal(f"{ship.name} {'is past repair' if ship.wrecked else 'has no damage to repair'}.")
        best = max(
            ship.crew, key=lambda each: (ship.dice_left(each, "repair"), ship.skill(each, "repair").pips), default=None
        )
        if best is None or ship.dice_left(best, "repair") < 1:
            raise Refusal(f"Nobody aboard {ship.name} has 1D of repair left.")
        return Roll(
            key="repair",
            kind="repair",
            scoring=self.kinds["repair"].scoring,
            ship=ship.id,
            crew=best.name,
            who=best.name,
            what=f"repair {ship.name}",
            parts=ship.skill_parts(best, "repair"),
            against=self.repair_terms(ship),
        )

    def suggestions(self, play: F, slot: str, earlier: Sequence[str]) -> Iterable[str]:
        if slot == "SKILL":
            crew = (
                play.ships_of(earlier[0])[0].sheet.crew
                if earlier and earlier[0].partition(".")[0] in play.ships
                else ()
            )
            return list(dict.fromkeys([*SKILLS, "sensors", *(name for each in crew for name in each.known_skills)]))
        if slot == "DIFFICULTY":
            return list(play.difficulties) if len(earlier) == 2 else []
        if slot not in ("WEAPON", "STATION", "FIGURE"):
            return super().suggestions(play, slot, earlier)
        # The stations of a transfer are those of the second ship.
        whose = earlier[1] if slot == "STATION" and earlier[1:] and earlier[1] in play.ships else earlier[0]
        sheet = play.ships_of(whose)[0].sheet
        codes = (f"{name} {code}" for name in sheet.armament for code in ("damage", "fire control"))
        figures = [*SHIP_CODES, *SKILLS, *codes]
        return {"WEAPON": list(sheet.armament), "STATION": list(sheet.stations), "FIGURE": figures}[slot]


def d6_json(ship: D6Ship[Any]) -> dict[str, Any]:
    return common_json(ship) | {"damage": ship.damage, "held_by": ship.held and ship.held.ship, "ammo": dict(ship.ammo)}
