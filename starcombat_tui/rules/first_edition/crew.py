"""One person aboard, and what they have declared."""

from dataclasses import dataclass
from typing import Literal

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.crew import END_TASKS, D6Crew
from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.wounds import TWO_WOUNDS

Task = Literal["push", "repair", "jump"]
TASK_SKILL = {"push": "piloting", **END_TASKS}


@dataclass(frozen=True, slots=True, kw_only=True)
class Crew(StandingCrew):
    wound_track = TWO_WOUNDS
    task_skills = TASK_SKILL

    @property
    def loses_round(self) -> bool:
        return self.just_wounded or (self.stunned and not self.force)

    def no_force(self) -> str | None:
        return D6Crew.no_force(replace(self, stunned=False, just_wounded=False))
