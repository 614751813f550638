"""Real processes that change one party at the same time, and are killed at any moment."""

import random
import subprocess
import sys
import time

from tests.campaign.evenings import party, worn_party

AWARDER = """
from starcombat_tui.campaign import keeping, upkeep
from starcombat_tui.campaign.campaigns import current_campaign
for _ in range({}):
    keeping.change(current_campaign(), "A point.", lambda party: upkeep.awarded(party, party.characters, 1, 0))
    print(flush=True)
"""


def awarder(times):
    return subprocess.Popen([sys.executable, "-c", AWARDER.format(times)], stdout=subprocess.PIPE)


def points():
    return {each.character_points or 0 for each in party().characters}


def test_two_processes_lose_none_of_each_others_changes():
    worn_party()
    with awarder(25) as one, awarder(25) as other:
        assert (one.wait(), other.wait()) == (0, 0)
    assert points() == {50}


def test_a_kill_leaves_each_change_whole_or_absent(request):
    worn_party()
    rng = random.Random(14)
    for _ in range(30 if request.config.getoption("--long") else 3):
        (before,) = points()
        with awarder(30) as process:
            process.stdout.readline()
            time.sleep(rng.uniform(0, 0.03))
            process.kill()
            done = 1 + len(process.stdout.readlines())
        assert points() in ({before + done}, {before + done + 1})
