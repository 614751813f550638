import random

import pytest

from tests.random_play import KEYS
from tests.ui.driver import Driver
from tests.unbreakable.process import SEED, fight_in, fight_of, note, playing, quit_cleanly

# q and V would leave the fight, and the others could begin a path outside the test's folder.
IN_THE_FIGHT = [key for key in KEYS if key not in ("q", "V", "/", "~")] + ["escape"] * 12
SIZES = [(80, 24), (80, 24), (120, 40), (60, 18), (200, 60), (97, 29), (59, 17), (20, 5), (2, 2), (1, 1)]


@pytest.mark.slow
def test_200_keys_in_one_burst_give_the_same_fight_as_typed_slowly(example, long, path):
    keys = [*"\r\rF", *random.Random(example).choices(IN_THE_FIGHT, k=197)]
    keys = ["enter" if key == "\r" else key for key in keys]
    with playing(example, path) as terminal:
        terminal.press(*keys)
        quit_cleanly(terminal)

    gm = Driver.example(example, SEED)
    for key in keys:
        assert gm.press(key.replace(" ", "space")).text
    assert fight_in(path) == fight_of(gm.page.session)
    assert len(gm.page.session.encounter.journal()) > 2

    if long:
        with playing(example, slowly := path.with_name("slowly.starcombat")) as terminal:
            for key in keys:
                terminal.press(key)
                terminal.settle(0.05)
            quit_cleanly(terminal)
        assert fight_in(path) == fight_in(slowly)


@pytest.mark.slow
def test_random_keys_and_resizes_never_crash_it(example, long, path):
    rng = random.Random(f"{example} resized")
    # In sittings, since random keys soon end a fight.
    for sitting in range(10 if long else 1):
        with playing(example, file := path.with_stem(str(sitting))) as terminal:
            for _ in range(40 if long else 10):
                terminal.press(*rng.choices(IN_THE_FIGHT, k=25))
                terminal.settle(0.03)
                terminal.resize(rng.choice(SIZES))
            quit_cleanly(terminal)
        assert fight_in(file)


@pytest.mark.slow
def test_bytes_that_are_not_utf8_are_ignored(path):
    with playing("tie-ambush", path) as terminal:
        terminal.send("été".encode("latin-1"))
        terminal.settle(0.5)
        note(terminal, "still here")
        quit_cleanly(terminal)
