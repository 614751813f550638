"""The recap, for a GM who has forgotten everything."""

import time

from starcombat_tui.engine.prompts import OpenRoll, Pause, is_due
from starcombat_tui.ui.fight import saving
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.log import news, tail
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, rule, text, wrap
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.words import ago


class Recap(Page):
    registry = Registry([Action("dismiss", ("Any key",), "Carry on", Page.back, "carries on")])

    def __init__(self, fight: FightControls) -> None:
        super().__init__(fight.pages)
        self.fight = fight
        self.played = ago(time.time() - fight.session.encounter.mark().at)
        self.say(f"{fight.session.warning} {saving.explained(fight)}".strip(), "warn")

    def press(self, key: str) -> None:
        self.back()

    def paste(self, text: str) -> None:
        self.back()

    def draw(self, width: int, height: int) -> list[Line]:
        session, view = self.fight.session, self.fight.view
        play = session.play
        where = f"{session.play.round_word.capitalize()} {play.round}: {view.screen.title()}."
        top: list[Line] = [[], *wrap(f"{where} {play.outcome or ''}", width, "key")[:2]]
        top += wrap(play.notes, width, "dim")[:2] if play.notes else []
        waiting = [
            f"Enter: {each.label}" if isinstance(each, Pause) else each.label + _odds(each)
            for each in filter(is_due, play.prompts)
        ]
        waiting += [f"Already called: {each.label} {each.said}" for each in play.called] + view.notices()
        bottom = [rule(width, "Next"), *_at_most([text(f" {each}") for each in waiting], 4)] if waiting else []
        room = height - 4 - len(top) - len(bottom) - (len(wrap(self.message[0], width)) if self.message[0] else 0)
        ships = _at_most(view.recap(width), max(2, room - 4))
        story = [entry for entry in news(session.recent(300)) if entry.tone not in ("plain", "order")]
        body = [*top, rule(width, "Where everyone stands"), *ships, rule(width, "What happened last")]
        body += [*tail(story, width, min(10, room - len(ships))), *bottom]
        title: Line = [("Where you left off: ", "dim"), (session.name, "title")]
        return self.framed(title, body, width, height, text(f"last played {self.played}", "dim"))


def _odds(prompt: object) -> str:
    return f"  {prompt.roll.summary}" if isinstance(prompt, OpenRoll) else ""


def _at_most(lines: list[Line], most: int) -> list[Line]:
    return (
        lines if len(lines) <= most else [*lines[: most - 1], text(f" … and {len(lines) - most + 1} more lines", "dim")]
    )
