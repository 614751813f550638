"""The main screens, each against a picture of it in pictures/. After a change that is meant, run with --redraw."""

from pathlib import Path

import pytest

from starcombat_tui.campaign.starting import Start
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.players.feed import Feed
from starcombat_tui.ui.display.page import DisplayPage
from starcombat_tui.ui.kit.lines import fit
from starcombat_tui.ui.pages import opening
from tests.ui.driver import Driver

PICTURES = Path(__file__).parent / "pictures"
TO_FIRE = "enter enter 2 3 enter N"
SCREENS = {
    "home": ("", ""),
    "set-up": ("", "n x w enter 3 t i e space f enter tab"),
    "piloting": ("smugglers-run 2", "right right"),
    "speed": ("smugglers-run 2", "enter"),
    "fire": ("tie-ambush", "enter enter"),
    "damage": ("tie-ambush", f"{TO_FIRE} 3 4 enter 3 1 enter enter"),
    "over": ("tie-ambush", "F : e n d enter"),
    "improvise": ("smugglers-run 1", "!"),
    "stunt": ("smugglers-run 2", "z p v"),
    "scene": ("smugglers-run 2", "Y"),
    "help": ("tie-ambush", "?"),
    "party": ("smugglers-run 1", "V down"),
    "display": ("smugglers-run 2", "F enter"),
    "fleet": ("fleet-action", "F"),
    "orders": ("convoy-raid", "F"),
    "actions": ("convoy-raid", "F enter 1 4 enter enter 2 4 enter"),
    "prime": ("prime-dogfight", "F"),
    "momentum": ("momentum-duel", "F"),
    "platoon": ("ridge-assault", "F"),
    "tournament": ("tournament-duel", ""),
}


def shown(name, size, home):
    (example, *scene), keys = SCREENS[name][0].split(" "), SCREENS[name][1]
    gm = Driver(size=size)
    if example:
        start = Start.of_file(scenario_file(example), *map(int, scene))
        ready = start.set_up(seed=2)
        start.save_first(session := ready.session(), ready, home.with_name("fight.starcombat"))
        opening.play(gm.pages, session)
    gm.press(keys)
    if name == "display":
        gm.pages.push(DisplayPage(gm.pages, Feed(session)))
    return gm


def picture(gm):
    """The words, and under them one letter for the theme roles of each cell."""
    letters, roles = {"": " "}, []
    for line in gm.pages.draw(*gm.size):
        spans = [(words, " ".join(role.split())) for words, role in fit(line, gm.size[0])]
        roles.append("".join(letters.setdefault(role, chr(64 + len(letters))) * len(words) for words, role in spans))
    key = [f"{letter} {role}" for role, letter in letters.items() if role]
    return "".join(f"{line.rstrip()}\n" for line in [*gm.lines, "", *roles, "", *key])


@pytest.mark.parametrize("size", [(80, 24), (160, 45)], ids="{0[0]}x{0[1]}".format)
@pytest.mark.parametrize("name", SCREENS)
def test_it_looks_as_it_did(name, size, home, request):
    path, now = PICTURES / f"{name}-{size[0]}x{size[1]}.txt", picture(shown(name, size, home))
    if request.config.getoption("--redraw"):
        path.write_text(now, encoding="utf-8")
    assert now == path.read_text(encoding="utf-8")


def test_the_second_editions_screenshot_is_of_the_actions(home):
    line = (Path(__file__).parents[2] / "scripts" / "pictures" / "d6-2e.txt").read_text(encoding="utf-8")
    assert line.strip().endswith(SCREENS["actions"][1])
    assert "Now Issa" in shown("actions", (80, 24), home).text
