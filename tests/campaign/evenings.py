"""Parties and adventures to test with, made as a GM would make them."""

import json

from starcombat_tui.campaign.campaigns import current_campaign
from starcombat_tui.campaign.keeping import read_party
from tests.ui.driver import Driver

TIES = {"id": "tie", "ship": "tie-fighter", "count": 2, "side": "Empire"}


def party():
    return read_party(current_campaign())


def worn_party():
    """An X-wing with heavy damage and 2 torpedoes, whose wounded pilot has 2 of 3 Force points. On the home screen."""
    gm = Driver(size=(120, 40)).press("n").type("x-w").press("enter").type("tie f").press("enter")
    gm.press("tab up c tab tab tab tab tab tab tab 3 enter enter")
    for line in ("damage x-wing heavy", "wound x-wing.pilot earlier", "ammo x-wing torp 2", "force x-wing.pilot"):
        gm.command(line)
    return gm.press("q")


def write(path, **tree):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(tree), encoding="utf-8")
    return path


def scene(name, *ships, **more):
    return {"name": name, "ships": [*(ships or [{"party": "all"}]), TIES], **more}


def adventure(home, *scenes):
    return write(home / "adventures" / "job.yaml", name="The job", scenes=scenes or [scene(each) for each in "ABC"])


def go_to(gm, words):
    for _ in range(60):
        if words in gm.pointed:
            return gm
        gm.press("down")
    raise AssertionError(f"{words} is not on the page:\n{gm.text}")
