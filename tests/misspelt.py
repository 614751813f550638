"""Checks that mypy catches a misspelt method on a page or a fight. Run as `python -m tests.misspelt`."""

import re
import sys

from mypy import api

PROGRAM = """
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.session import Session
from starcombat_tui.ui.fight.keys import Key, key
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.pages import Page

class Own(Page):
    registry = Registry([Action("a", ("a",), "", lambda page: page.misspelt_on_a_page())])

KEYS: list[Key[Fight]] = [
    key("b", "b", "", lambda page: page.misspelt_on_the_fight_page()),
    key("c", "c", "", lambda page: page.session.play.misspelt_on_a_game()),
]

def any_game(session: Session) -> None:
    session.play.misspelt_on_any_fight()
"""


def main():
    complaints = api.run(["--config-file=", "--strict", "-c", PROGRAM])[0]
    missed = [name for name in re.findall(r"misspelt_\w+", PROGRAM) if f'no attribute "{name}"' not in complaints]
    sys.exit(f"mypy let these through: {', '.join(missed)}\n{complaints}" if missed else 0)


if __name__ == "__main__":
    main()
