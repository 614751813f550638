"""Platoon combat, as the engine sees it."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from starcombat_tui.engine.account import Account, Ending
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.rolls import Kind
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.platoon import compels, gm_commands, map_commands, roll_commands, turn_commands
from starcombat_tui.rules.platoon.account import account
from starcombat_tui.rules.platoon.action import HEADINGS
from starcombat_tui.rules.platoon.as_json import details
from starcombat_tui.rules.platoon.fight import Fight
from starcombat_tui.rules.platoon.phases import PHASES
from starcombat_tui.rules.platoon.phrasing import PAST_ROLL, phrased
from starcombat_tui.rules.platoon.scenario import Scenario, UnitForm
from starcombat_tui.rules.platoon.set_up import set_up, unit_of
from starcombat_tui.rules.platoon.sheet import UnitSheet
from starcombat_tui.rules.platoon.state import SEVERITIES, State, Unit
from starcombat_tui.rules.platoon.whole_fight import WholeFight
from starcombat_tui.rules.roster.commands import go_on, shared_commands
from starcombat_tui.rules.roster.ruleset import BattleRules

KINDS = dict.fromkeys((*HEADINGS, "defence", "reroll"), Kind("fate"))


class PlatoonRules(BattleRules[Fight]):
    name = "platoon"
    version = 1
    state_type = State
    scenario_form = Scenario
    entry_form = UnitForm
    kinds = KINDS
    expects_losses = True
    phases = PHASES
    commands = (
        *turn_commands.COMMANDS,
        *roll_commands.COMMANDS,
        compels.compel,
        *gm_commands.COMMANDS,
        *map_commands.COMMANDS,
        go_on,
        *shared_commands(KINDS, Fight.wording),
    )

    def set_up(self, scenario: Scenario, seed: int, library: Library) -> Fight:
        return set_up(scenario, seed, library)

    def model_of(self, entry: UnitForm, sheet: UnitSheet) -> Unit:
        return unit_of(entry, sheet)

    def thaw(self, state: State) -> Fight:
        return WholeFight(state)

    def phrased(self, play: Fight, words: Sequence[str], *, unfinished: bool = False) -> Sequence[str]:
        name = words[0].lower()
        usage = self.by_name[name].usage if name in self.by_name else PAST_ROLL.get(name, "")
        return [words[0], *phrased(play, name, usage, words[1:], unfinished=unfinished)]

    def aside(self, play: Fight) -> None:
        play.review_players_sides()

    def account(self, play: Fight) -> Account:
        return account(play)

    def details(self, play: Fight) -> dict[str, Any]:
        return details(play)

    def play_out(self, play: Fight, most_rounds: int) -> Ending:
        play.unattended = True
        return super().play_out(play, most_rounds)

    def suggestions(self, play: Fight, slot: str, earlier: Sequence[str]) -> Iterable[str]:
        if slot in ("SKILL", "ASPECT", "MEMBER", "PASSENGER", "STRAY"):
            unit = play.find(earlier[0])[0]
            if slot == "ASPECT":
                return _aspects(play, unit)
            friends = [each.id for each in play.active if each.side == unit.side]
            return list(unit.sheet.ranks) if slot == "SKILL" else friends
        own = {"ZONE": play.zones, "PLATOON": list(play.platoons), "CONSEQUENCES": list(SEVERITIES)}
        return own[slot] if slot in own else super().suggestions(play, slot.replace("UNIT", "SHIP"), earlier)


def _aspects(fight: Fight, unit: Unit) -> list[str]:
    with suppress(Refusal):
        purse = roll_commands.purse_of(fight, unit.id)
        return list(dict.fromkeys(each.aspect for each in (*purse.tags, *purse.invokes)))
    return compels.compelling_aspects(fight, unit)


RULES = PlatoonRules()
