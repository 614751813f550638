"""One person aboard: their actions this round, and their injuries."""

from dataclasses import dataclass
from typing import Self

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.crew import END_TASKS, D6Crew
from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.wounds import FIVE_WOUNDS

TASK_SKILL = {"move": "piloting", "ram": "piloting", "full dodge": "piloting", "raise": "shields", **END_TASKS}
INJURIES = ("stunned", "wounded", "incapacitated", "mortally wounded", "killed")
"""For each step of the margin table."""
INCAPACITATED, MORTAL, KILLED = 3, 4, 5


@dataclass(frozen=True, slots=True, kw_only=True)
class Crew(StandingCrew):
    wound_track = FIVE_WOUNDS
    task_skills = TASK_SKILL
    lasting = (*D6Crew.lasting, "stuns", "knocked_out", "dying")
    carried = (*D6Crew.carried, "stuns", "knocked_out", "dying", "dazed", "dazed_next")

    stuns: int = 0
    """In this fight."""
    knocked_out: bool = False
    dying: int = 0
    """The rounds that they have been mortally wounded."""
    dazed: int = 0
    """Dice lost to stuns."""
    dazed_next: int = 0
    shaken: int = 0
    """Dice lost to a failed move."""
    shaken_next: int = 0

    moves: bool = False
    """They have yet to make the ship's move, be it an action or not."""
    turns: int = 0
    """The last of the round's actions, first, second and so on, in which they have had their turn."""
    aim_dice: int = 0
    """What their called shots add to the difficulty."""

    @property
    def loses_round(self) -> bool:
        return self.stunned or self.just_wounded or self.knocked_out

    @property
    def skills_to_come(self) -> list[str]:
        """A move is made on whatever dice are left, so it holds none back."""
        shooting = any(shot.target for shot in self.shots[self.fired :])
        return ["gunnery"] * shooting + [TASK_SKILL[task] for task in self.tasks_to_come if task != "move"]

    @property
    def actions_to_come(self) -> list[str]:
        """In their order. A ram is made with the move, and a full dodge when it is needed."""
        tasks = self.tasks_to_come
        later = [task for task in ("raise", "repair", "jump") if task in tasks]
        return ["move"] * ("move" in tasks or "ram" in tasks) + ["shot"] * (len(self.shots) - self.fired) + later

    def dice_left(self, skill: DieCode, more: int = 0) -> int:
        return D6Crew.dice_left(self, skill, more) - self.dazed - self.shaken

    def skill_parts(self, name: str, skill: DieCode, more: int = 0) -> tuple[Part, ...]:
        parts = D6Crew.skill_parts(self, name, skill, more)
        if not (self.dazed or self.shaken):
            return parts
        return parts + tuple(part for part in (Part("stunned", -self.dazed), Part("shaken", -self.shaken)) if part.dice)

    def rested(self) -> Self:
        rested = D6Crew.rested(self)
        if self.dazed_next or self.shaken_next or self.wounds == MORTAL:
            dying = self.dying + 1 if self.wounds == MORTAL else 0
            return replace(rested, dazed=self.dazed_next, shaken=self.shaken_next, dying=dying)
        return rested

    def finished(self, *tasks: str) -> Self:
        return replace(self, done=(*self.done, *(task for task in tasks if task in self.tasks_to_come)))

    @property
    def last_action(self) -> str | None:
        """Of those still to come. A ram comes after its move."""
        last = next(reversed(self.actions_to_come), None)
        return "ram" if last == "move" and "ram" in self.tasks_to_come else last

    def without_action(self, action: str) -> Self:
        if action == "shot":
            return replace(self, shots=self.shots[:-1])
        tasks = tuple(task for task in self.tasks if task != action)
        return replace(self, tasks=tasks, moves=self.moves and action != "move")

    def injured(self, injury: str, strength_dice: int) -> Self:
        if injury == "stunned":
            stuns = self.stuns + 1
            dazed, dazed_next = self.dazed + 1, self.dazed_next + 1
            return replace(self, stuns=stuns, knocked_out=stuns >= strength_dice, dazed=dazed, dazed_next=dazed_next)
        level = FIVE_WOUNDS.level(injury)
        if level == 1:
            wounds = self.wounds + (self.wounds <= INCAPACITATED)
        else:
            wounds = max(level, self.wounds + (self.wounds >= INCAPACITATED))
        return replace(self, wounds=min(KILLED, wounds), just_wounded=True)

    def healed(self) -> Self:
        return replace(StandingCrew.healed(self), stuns=0, knocked_out=False, dying=0, dazed=0, dazed_next=0)

    @property
    def health(self) -> str:
        return FIVE_WOUNDS.condition(self.wounds) or ("stunned" if self.dazed or self.knocked_out else "none")

    @property
    def condition(self) -> str:
        if self.gone or self.incapacitated:
            return "gone" if self.gone else self.health
        stunned = "knocked out" if self.knocked_out else "stunned" if self.dazed or self.stunned else ""
        words = " and ".join(filter(None, [FIVE_WOUNDS.condition(self.wounds), stunned]))
        return words + ", and out for this round" * (self.just_wounded and not self.knocked_out)
