import pytest

from starcombat_tui.players.building.view import players_view
from starcombat_tui.players.feed import Feed
from starcombat_tui.session import Session
from tests.players import open_display
from tests.rules.prime.dogfight import duel
from tests.ui.driver import Driver


@pytest.fixture
def follow(tmp_path):
    """The GM's app on a saved fight, and a feed that has only its file."""
    feeds = []

    def start(session):
        session.save_as(tmp_path / "fight.starcombat")
        feeds.append(Feed(Session.open(session.encounter.path, write=False)))
        gm = Driver(session)

        def after(keys):
            gm.press(keys).pages.tick()
            feeds[0].look()
            return feeds[0].view.picture

        return gm, after

    yield start
    feeds[0].close()


def dogfight(first="a", second="b"):
    table = duel({"speed": "cruising", "player": True}, {"at": "3025", "speed": "cruising"})
    return table.play(f"rolled {first} initiative 0; rolled {second} initiative 3").until("move").session


def test_the_players_follow_their_path_as_it_is_plotted(follow):
    _, after = follow(dogfight())
    picture = after("")
    assert (picture.turn.ship, picture.turn.what, picture.turn.move.path) == ("a", "move", ())
    assert [(each.hexes, each.direction, each.band) for each in picture.ranges["a"]] == [(15, "front", "long")]
    picture = after("3 left left")
    move = picture.turn.move
    assert (len(move.path), move.end.row, move.facing) == (3, 37, 4)
    assert (move.hexes_left, move.hexes_short, move.turns_left) == (5, 1, 2)
    assert [(each.hexes, each.direction, each.band) for each in picture.ranges["a"]] == [(12, "right", "no shot")]
    assert after("left left left").turn.move.facts[1:] == ("1 extra turn", "7D needs 3 (92%)")
    assert after("escape").turn.move.path == ()
    assert [(each.order, each.moved) for each in after("4 enter").markers] == [(1, True), (2, False)]


def test_the_display_draws_all_that(follow):
    gm, after = follow(dogfight())
    after("3 right")
    open_display(gm.pages, gm.page.session)
    shown = ("a to move  5 hexes left, at least 1 · 3 turns left", "•", "Ranges from a", "12 left  no shot")
    assert all(each in gm.text for each in shown)


def test_they_do_not_see_the_gm_plot(follow):
    _, after = follow(dogfight("b", "a"))
    before = after("")
    assert (before.turn.who, before.turn.move, list(before.ranges)) == ("b", None, ["a"])
    assert after("3 left") == before


def test_a_draft_ends_with_the_gms_app(follow):
    gm, after = follow(dogfight())
    path = gm.page.session.encounter.path
    assert after("3").turn.move.path
    gm.press("q")
    assert players_view(Session.open(path, write=False)).picture.turn.move.path == ()


def test_the_players_see_the_drifts_that_their_move_would_bring(follow):
    gm, after = follow(Driver.example("momentum-duel").page.session)
    gm.command("rolled gannet speed 0 0 0").command("rolled gannet speed 0 0 0")
    turn = after("3 enter enter 1 5 9 enter 2 4 enter 6 0 enter enter up").turn
    assert (turn.who, turn.what, len(turn.move.path), len(turn.move.drifts)) == ("Helm", "act", 1, 3)
