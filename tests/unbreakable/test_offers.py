"""What is offered when a fight cannot be opened as it is."""

import pytest

from tests.terminal import STARCOMBAT, Terminal
from tests.unbreakable.process import note, notes_in, playing, quit_cleanly, run


@pytest.mark.parametrize(
    ("arguments", "keys", "harm"),
    [
        (["open"], [], lambda data: data[: len(data) // 2]),
        ([], ["enter"], lambda data: b"a shopping list"),
        ([], ["f", "enter"], lambda data: b""),
    ],
    ids=["open", "home", "saved fights"],
)
@pytest.mark.slow
def test_a_damaged_file_is_kept_and_its_backup_offered(home, arguments, keys, harm):
    path = home / "encounters" / "fight.starcombat"
    run("run", "tie-ambush", "--seed", 1, "--save", path, script="finish round\nnote one")
    path.write_bytes(damaged := harm(path.read_bytes()))
    with Terminal([*STARCOMBAT, *arguments]) as terminal:
        terminal.wait_for("help")
        terminal.press(*keys)
        terminal.wait_for("latest sound backup is: TIE ambush · round 2, piloting")
        assert path.read_bytes() == damaged
        terminal.press("enter")
        terminal.wait_for("This is the backup")
        terminal.press("enter")
        note(terminal, "two")
        quit_cleanly(terminal)
    assert notes_in(path) == ["one", "two"]
    assert path.with_name("fight.starcombat.damaged").read_bytes() == damaged


@pytest.mark.slow
def test_a_second_opener_is_told_and_can_follow_but_not_change(path):
    with playing("tie-ambush", path) as first, Terminal([*STARCOMBAT, "open", path]) as second:
        second.wait_for("already open in another Starcombat")
        second.press("enter")
        second.wait_for("   read-only")
        note(first, "one")
        second.wait_for("Note: one")
        before = path.read_bytes()
        second.send("\rFu:note mine\r")
        second.wait_for("nothing can be changed")
        quit_cleanly(second)
        assert path.read_bytes() == before
        note(first, "two")
    assert notes_in(path) == ["one", "two"]
