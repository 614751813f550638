"""A rule set whose fights are between sides."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, TypeVar

from starcombat_tui.engine.account import Ending
from starcombat_tui.engine.log import LogEntry
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.combatant import HIDDEN, Combatant
from starcombat_tui.rules.roster.endings import fate_of, is_settled, winners
from starcombat_tui.rules.roster.scenario import EntryForm

B = TypeVar("B", bound=AnyBattle)


class BattleRules(RuleSet[B]):
    entry_form: ClassVar[type[EntryForm]]

    @abstractmethod
    def model_of(self, entry: Any, sheet: Any) -> Combatant:
        """What one entry of a scenario makes, by itself."""

    def settle(self, play: B) -> None:
        super().settle(play)
        play.review_goals()

    def as_json(self, play: B, log: Iterable[LogEntry]) -> dict[str, Any]:
        goals = [{"text": goal.text, "side": goal.side, "state": goal.state} for goal in play.state.goals]
        return super().as_json(play, log) | {"goals": goals}

    def between_rounds(self, play: B, memory: dict[str, int]) -> None:
        """In a forecast: do what would be the GM's to do. `memory` lasts for the one fight."""

    def play_out(self, play: B, most_rounds: int) -> Ending:
        # A forecast that used the fight's dice lists would give them away.
        play.supplies.clear()
        play.quiet = True
        first, memory = play.round, dict[str, int]()
        whole = [ship.id for ship in play.roster if ship.player and ship.in_fight]
        played = 0
        while not (play.over or is_settled(play)) and played < most_rounds:
            if due := [ship for ship in play.roster if ship.status == HIDDEN and (ship.arrives or 0) <= play.round]:
                play.bring_in(due)
            play.hurried, played = True, play.round - first + 1
            self.settle(play)
            self.between_rounds(play, memory)
            play.review_goals()
        won, theirs = winners(play), play.these(whole)
        return Ending(won, max(1, played), any(ship.wrecked for ship in theirs), fate_of(theirs, won))

    def sides(self, play: B) -> str:
        active = Counter(ship.side for ship in play.active)
        return " v ".join(f"{side} {active[side]}" for side in play.sides)

    def suggestions(self, play: B, slot: str, earlier: Sequence[str]) -> Iterable[str]:
        roster = play.roster
        ships = [*dict.fromkeys(name for ship in roster for name in (ship.squadron, ship.id) if name)]
        crew = [f"{ship.id}.{name}" for ship in roster for name in ship.aboard if len(ship.aboard) > 1]
        if slot == "ROLL":
            return list(self.kinds) if earlier else ships + crew
        if slot == "TARGET":
            subject = play.ships_of(earlier[0])[0]
            return [ship.id for ship in roster if ship.present and play.opposed(subject, ship)]
        return {
            "SHIP": ships,
            "SHIP[.CREW]": ships + crew,
            "SHIP.CREW": crew + [ship.id for ship in roster if len(ship.aboard) == 1],
            "SIDE": play.sides,
            "GOAL": [goal.text for goal in play.state.goals],
            "OPTION": [*play.add_options, "player", "hidden"],
            "KIND": list(self.kinds),
            "PROMPT": [prompt.key for prompt in play.prompts],
        }.get(slot, [])


def common_json(ship: Combatant) -> dict[str, Any]:
    people = dict.fromkeys(tag.crew for tag in ship.tags if tag.crew)
    return {
        "name": ship.real_name or ship.name,
        "alias": ship.name if ship.real_name else None,
        "side": ship.side,
        "player": ship.player,
        "status": ship.status,
        "tags": [tag.label for tag in ship.tags if not tag.crew],
        "crew_tags": {name: [tag.label for tag in ship.tags if tag.crew == name] for name in people},
    }
