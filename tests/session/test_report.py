import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from starcombat_tui.refusal import Refusal
from starcombat_tui.reports.for_gm import gm_report
from starcombat_tui.reports.markdown import escaped
from starcombat_tui.words import printable
from tests.contract.secrecy import shown_to_players
from tests.random_play import random_command
from tests.slow import seeds
from tests.table import Table, sheet, ship, start

MARKDOWN = MarkdownIt("gfm-like")


@given(
    st.text("ab1 .-+#*_`[]()<>&|~!:/\\=w@\n\x1b", min_size=1, max_size=12)
    | st.sampled_from(["www.a.com", "http://a.b", "a@b.com", "2024. x"])
)
def test_users_text_stays_text(name):
    for line in (
        f"# {escaped(name)}",
        f"- {escaped(name)}",
        f"> {escaped(name)}",
        f"| a |\n|---|\n| {escaped(name)} |",
    ):
        tokens = MARKDOWN.parse(line)
        inline = [token for token in tokens if token.type == "inline"][-1:]
        shown = printable(name).strip()
        found = [(child.type, child.content) for token in inline for child in token.children]
        assert found == ([("text", shown)] if shown else [])


def test_the_report_has_the_outcome_the_ships_and_the_rounds():
    table = start(ship("a", "A", player=True, shots={"Lasers": 1}), ship("b", "B", notes="a spy"), notes="the plot")
    text = gm_report(table.round("rolled a gunnery 6; note psst").hit(30, 4).session)
    for part in (
        "after 2 rounds:** The field is left to A.",
        "| b | B | destroyed |",
        "## Round 2",
        "the plot",
        "a spy",
        "psst",
        "against hull 4",
    ):
        assert part in text


def test_players_see_their_own_figures_and_no_enemys_and_no_notes():
    enemy = sheet(hull="13D+7", speed="11D+7", notes="sheet secret")
    table = start(
        ship("a", "A", player=True, shots={"Lasers": 1}, notes="own secret"),
        ship("b", "B", enemy, notes="ship secret"),
        notes="plot secret",
    )
    table.play(
        "note note secret; modifier a gunnery +1D label secret; code b shields 9D+7; rolled b speed 777; roll 1D+7"
    ).hit(888, 887)
    text = shown_to_players(table.session)
    assert [word for word in ("secret", "D+7", "777", "887") if word in text] == []
    assert all(words in text for words in ("hull 4D", "heavy damage", "rolled 888"))


def test_the_difficulty_of_a_made_roll_does_not_give_away_an_evasion():
    def after_evading(total):
        table = start(ship("a", "A", player=True, shots={"Lasers": 1}), ship("b", "B", evade="always"))
        return shown_to_players(table.round(f"rolled b evasion {total}; rolled a gunnery 12").session)

    assert "rolled 12" in after_evading(7)
    assert after_evading(7) == after_evading(19)


@pytest.mark.parametrize("line", ["add tie-interceptor", "add tie-interceptor Empire 2"])
def test_a_newcomer_neither_joins_nor_counts_a_hidden_squadron_of_its_model(line):
    def after_adding(count):
        lurkers = {"ship": "tie-interceptor", "side": "Empire", "count": count, "hidden": True}
        return shown_to_players(start(ship("a", "A", player=True), ship("b", "Empire"), lurkers).play(line).session)

    assert after_adding(2) == after_adding(6)


@pytest.mark.parametrize("seed", seeds(15))
def test_nothing_that_the_gm_does_gives_a_hidden_ship_away(seed):
    rng = random.Random(seed)
    lurker = {
        "id": "lurker",
        "ship": "slave-i",
        "name": "Lurker",
        "side": "Lurkers",
        "hidden": True,
        "player": seed % 3 == 0,
    }
    session = start(
        ship("a", "A", player=True, shots=None, move="close"), ship("b", "B", count=2, shots=None), lurker
    ).session
    Table(session).play("hazard Lurkers-mines piloting 5 1D lurker; clear Lurkers-mines")
    for _ in range(120):
        words = random_command(rng, session)
        # Revealing it, or writing its side's name on another ship, is the GM's to do.
        if words[0] not in ("reveal", "status", "side", "add"):
            with suppress(Refusal):
                session.do(words, sure=True)
                assert "urker" not in shown_to_players(session), words
