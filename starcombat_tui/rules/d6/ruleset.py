"""What every D6 rule set gives the engine."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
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
from starcombat_tui.rules.d6.ship_tactics import CHARACTERS, Part
from starcombat_tui.rules.d6.tactics.commands import overrule, tactics_for
from starcombat_tui.rules.d6.tactics.forms import TacticsForm
from starcombat_tui.rules.d6.wounds import TWO_WOUNDS, WoundTrack
from starcombat_tui.rules.roster.ruleset import BattleRules, common_json

_ROUNDS_TO_BOARD = 2
F = TypeVar("F", bound=AnyD6Fight)


class D6Rules(BattleRules[F]):
    entry_form: ClassVar[type[D6Entry]]
    wound_track: ClassVar[WoundTrack] = TWO_WOUNDS
    order_parts: ClassVar[Mapping[str, Part]]
    """The part of a ship's orders that each of these commands takes out of the hands of its tactics."""

    @abstractmethod
    def call_off_flight(self, play: F, ship: Any) -> None:
        """Take back what its tactics ordered in breaking off, other than its move."""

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
        known, ships, name = len(play.state.checks), len(play.ships), words[0].lower()
        super().give(play, words, others)
        if name in self.order_parts:
            self._note_order(play, name, words[1:])
        for ship in list(play.ships.values())[ships:]:
            play.put(replace(ship, tactics=tactics_for(play, ship)))
        # What is to follow from a stunt is tried now, while the GM can still put it right.
        for check in play.state.checks[known:]:
            self._try_out(play, check.success, play.sure)
            self._try_out(play, check.failure, play.sure)

    def _note_order(self, play: F, name: str, words: Sequence[str]) -> None:
        ships, parts = play.ships_of(words[0]), [self.order_parts[name]]
        if name == "target" and "CREW" in self.by_name[name].usage and play.subject(words[0]).crew:
            parts = ["fire"]
        elif name == "move" and words[2:]:
            parts.append("target")
        for ship in ships if name in ("move", "stance") and "flee" not in words[1:2] else ():
            if ship.plan.breaking_off:
                self.call_off_flight(play, ship)
        overrule(play, [ship.id for ship in ships], parts)

    def settle(self, play: F) -> None:
        super().settle(play)
        if play.state.checks:
            # A reaction that the phase has just taken leaves fewer dice for a check that is open.
            super().settle(play)

    def take_the_players_seats(self, play: F) -> None:
        for ship in play.roster:
            if ship.player and not ship.tactics:
                play.put(replace(ship, tactics=CHARACTERS["ace"], plan=replace(ship.plan, round=0)))

    def between_rounds(self, play: F, memory: dict[str, int]) -> None:
        """Nobody is there to board a prize, so one that has lain helpless for two rounds counts as boarded."""
        takers = [ship for ship in play.active if ship.tactics and ship.tactics.prize]
        for ship in play.active if takers else ():
            is_wanted = any(each.tactics.wants_whole(ship.id) and play.opposed(each, ship) for each in takers)
            memory[ship.id] = memory.get(ship.id, 0) + 1 if is_wanted and (ship.held or ship.damage == "severe") else 0
            if memory[ship.id] > _ROUNDS_TO_BOARD:
                self.give(play, ["status", ship.id, "boarded"])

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
        if slot == "TACTIC":
            return [*CHARACTERS, "none", *list(TacticsForm.model_fields)[1:]] if len(earlier) == 1 else []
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
    own = {"damage": ship.damage, "held_by": ship.held and ship.held.ship, "ammo": dict(ship.ammo)}
    return common_json(ship) | own | {"why": ship.plan.why if ship.tactics and ship.active else None}
