"""The page of a scene: its goals, which are ticked off here, its cues and its notes."""

from functools import partial

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.roster.account import goal_accounts
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.rules.roster.combatant import real_names
from starcombat_tui.rules.roster.goals import Goal
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.games.roster.improvising import add_goal
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, pointed, rule, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.maps.goal_lines import GoalLine, goal_line


def _is(state: str, page: "ScenePage") -> bool:
    return bool(page.fight.state.goals) and (page.goal.state == "open") == (state == "open")


class ScenePage(Page):
    cursor: ListCursor[Goal]
    # fmt: off
    registry = Registry([
        Action("end", ("e",), "End the fight on this goal", lambda page: page.end(), "end the fight on it",
               partial(_is, "settled")),
        Action("met", ("m",), "It is met", lambda page: page.mark("met"), "met", partial(_is, "open")),
        Action("failed", ("f",), "It has failed", lambda page: page.mark("failed"), "failed", partial(_is, "open")),
        Action("open", ("o",), "It is open again", lambda page: page.mark("open"), "open again",
               partial(_is, "settled")),
        Action("new", ("n",), "A new goal", lambda page: page.new_goal(), "new goal"),
        Action("up", ("up",), "Up", lambda page: page.move(-1), "move"),
        Action("down", ("down", "tab"), "Down", lambda page: page.move(1), "move"),
        Action("close", ("escape", "q", "Y", "enter"), "Close", Page.back, "close", pinned=True),
    ])
    # fmt: on

    def __init__(self, controls: FightControls[AnyBattle]) -> None:
        super().__init__(controls.pages)
        self.controls, self.scroll = controls, 0
        self.cursor = ListCursor(lambda: self.fight.state.goals, wraps=False)
        latest = max((goal.settled_in for goal in self.fight.state.goals if goal.state != "open"), default=None)
        self.cursor.point_at(lambda goal: goal.state != "open" and goal.settled_in == latest)

    @property
    def fight(self) -> AnyBattle:
        return self.controls.session.play

    @property
    def goal(self) -> Goal:
        if not self.fight.state.goals:
            raise Refusal("This fight has no goals. n adds one.")
        return self.cursor.picked

    def move(self, by: int) -> None:
        """Through the goals, and on into the text."""
        if self.scroll or (by > 0 and self.cursor.place >= len(self.fight.state.goals) - 1):
            self.scroll = max(0, self.scroll + by)
        else:
            self.cursor.move(by)

    def wheel(self, by: int) -> None:
        self.move(by)

    def mark(self, state: str) -> None:
        if self.goal:
            self.controls.run("mark", state, str(self.cursor.place + 1))

    def new_goal(self) -> None:
        self.back()
        add_goal(self.controls)

    def end(self) -> None:
        if (goal := self.goal).state == "open":
            raise Refusal("That goal is still open. m says that it is met, and f that it has failed.")
        # The players read the outcome.
        outcome = [f"Goal {goal.state}, for {goal.side}: {goal.text}"] if self.fight.is_known(goal) else []
        self.controls.run("end", *outcome)
        self.back()

    def _lines(self, width: int) -> list[Line]:
        fight, lines = self.fight, list[Line]()
        for place, each in enumerate(goal_accounts(fight)):
            line = goal_line(GoalLine(*each[:4], each.known_progress is None), ())
            lines.append(pointed(line, width, place == self.cursor.place, self.cursor.picking(place)))
        if fight.notes:
            lines += [[], rule(width, "Notes"), *wrap(fight.notes, width)]
        for number, cue in fight.state.cues:
            role = "gm bold" if number == fight.round else "dim" if number < fight.round else ""
            lines += [[], rule(width, f"Cue for {fight.round_word} {number}"), *wrap(cue, width, role)]
        noted: dict[str, list[str]] = {}
        for ship in fight.roster:
            noted.setdefault(ship.notes, []).append(ship.id)
        for notes, ships in noted.items():
            lines += [[], rule(width, real_names(fight.these(ships))), *wrap(notes, width)] if notes else []
        return lines or [[], text(" This scene has no notes, cues or goals.", "dim")]

    def draw(self, width: int, height: int) -> list[Line]:
        lines, room = self._lines(width), height - 2 - bool(self.message[0])
        self.scroll = max(0, min(self.scroll, len(lines) - room))
        top = self.scroll or max(0, self.cursor.place - room + 2)
        body = lines[top : top + room]
        if top + room < len(lines):
            body[-1] = text(" ↓ more", "dim")
        return self.framed(text(self.controls.session.name, "title"), body, width, height, text("the scene", "dim"))
