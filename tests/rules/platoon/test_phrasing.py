"""Names with spaces, written without quotes."""

import pytest

from starcombat_tui.engine.commands import split
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.session import Session
from tests.rules.platoon.ground import Ground, duel


def example():
    table = Ground(Session.start(scenario_file("ridge-assault"), 1))
    return table.play("zone 'Old Mill' 5 5 Ridge; side missiles 'Free Company'; assign levy-2 'Forlorn hope'")


@pytest.mark.parametrize(
    "quoted",
    [
        "move howitzer 'card 1'",
        "move 'Gun chief' 'Battery D 2'",
        "move 'Levy 1' Ridge 'Old Mill'",
        "attack 'Lt Osei' 'Levy 1' 'Direct Fire'",
        "interdict 'Gun chief' 'Old Mill' 'Indirect Fire'",
        "maneuver Warden Ridge 'Direct Fire'",
        "maneuver 'Levy 1' 'Old Mill' 'Direct Fire' 'Heads well down'",
        "maneuver sappers Orchard Armour 'Dug in' 'Barbed wire'",
        "unjam 'Lt Osei' 'Rifles 1' 'Rifles 2'",
        "invoke 'Sgt Varga' 'Out of ammo' reroll",
        "compel 'Lt Osei' halt 'Morning mist' 'Forlorn hope'",
        "activate 'Forlorn hope'",
        "assign 'Rifles 1' 'Second wave'",
        "set 'Levy 1,Levy 2' spotted 1",
        "hit 'Rifles 2' 1",
        "boxes 'Rifles 1' 1 2",
        "rename 'Rifles 1' The old guard",
        "rolled 'Rifles 2' attack +2",
        "modifier 'Lt Osei' attack +1 good view for 2 turns",
        "dice 'Lt Osei' app",
        "mend 'Rifles 1' attack +1",
        "ally 'Free Company' Marines",
        "add 'rifle squad' 'Free Company' 2 hidden",
        "zone 'New Barn' 6 5 'Old Mill' Ridge",
        "join 'Old Mill' Crag 2",
        "aspect 'Old Mill' Creaking sails",
    ],
)
def test_they_are_read_as_if_they_had_them(quoted):
    session = example().session
    for line in (quoted, quoted.replace("'", "")):
        assert session.rules.phrased(session.play, split(line)) == split(quoted)


@pytest.mark.parametrize(
    "line",
    [
        "hit Rifles 2",
        "boxes tank 2",
        "move osei Old Mill",
        "maneuver sappers Orchard Armour Wire Pits",
        "maneuver osei Orchard direct Pinned",
        "mend 3 +1",
        "note Lt Osei is brave",
        "add howitzer hidden",
    ],
)
def test_a_line_that_makes_sense_word_by_word_is_read_so(line):
    session = example().play("zone Old 7 7; zone Mill 8 8; rename hawk 'Tank 2'").session
    assert session.rules.phrased(session.play, split(line)) == split(line)


def test_they_reach_the_order_and_a_roll_that_is_mended():
    table = duel().play("rename a Old Guard; rolled Old Guard maneuver 0; maneuver Old Guard z1 Direct Fire Heads down")
    assert table.zone("z1")["aspects"] == {"Heads down": 1}
    assert table.play("mend Old Guard maneuver +2").json["rolls"][-1]["total"] == 4


def test_a_slip_in_one_is_refused_by_its_whole_name():
    duel().refuses("attack a b Direct Fyre", "Direct Fyre.* is not a skill")
    example().refuses("attack Levy 1 Lt Osie Direct Fire", "Lt Osie.* is not")
    example().refuses("move howitzer card 7", "card 7.* is not a zone")
