"""A forecast's short cuts change nothing but the log."""

import pytest

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.session.session import set_up

EXAMPLES = ["tie-ambush", "fleet-action", "asteroid-chase", "prime-dogfight", "momentum-duel"]
ROUNDS = 12


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.parametrize("example", EXAMPLES)
def test_a_quiet_play_out_ends_as_finishing_each_round_does(example, seed):
    _, rules, play = set_up(scenario_file(example), seed)
    quiet = rules.thaw(play.freeze())
    quiet.quiet = True
    rules.play_out(quiet, ROUNDS)

    while not play.over and play.round <= ROUNDS:
        play = rules.apply(play, ["finish", "round"])
        assert play.entries

    assert quiet.freeze() == play.freeze()
    assert not quiet.entries


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_quiet_changes_nothing_in_platoon(seed):
    # Its forecast plays the players' units too, which `finish round` does not, so it is compared with itself.
    _, rules, play = set_up(scenario_file("ridge-assault"), seed)
    quiet, logged = rules.thaw(play.freeze()), rules.thaw(play.freeze())
    quiet.quiet = True
    for each in (quiet, logged):
        each.unattended = True
        while not each.over and each.round <= ROUNDS:
            each.hurried = True
            rules.settle(each)
    assert quiet.freeze() == logged.freeze()
    assert logged.entries and not quiet.entries
