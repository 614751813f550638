"""The state machine never sticks, and what is saved or undone comes back exactly."""

import json
import random
import runpy
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from starcombat_tui.engine.prompts import is_due
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.reports.for_gm import gm_report
from starcombat_tui.rules.registry import rule_set
from starcombat_tui.session import Session
from tests.contract.game import Game, seen
from tests.players import open_display, their_report
from tests.random_play import KEYS, NAMES, VALUES, random_command
from tests.slow import seeds
from tests.table import FIXTURES
from tests.ui.driver import Driver

ROOT = Path(__file__).parents[2]
SEEDS = range(6)
SIZES = [(80, 24), (80, 24), (120, 40), (60, 18), (200, 60), (97, 29), (20, 5)]


class Machine(Game):
    @pytest.mark.parametrize("seed", seeds(12))
    def test_the_machine_never_sticks(self, seed):
        rng = random.Random(seed)
        session = self.random_fight(rng)
        rules = session.rules
        for step, _ in enumerate(self.steps(rng, session, 150)):
            play = session.play
            assert play.over or any(map(is_due, play.prompts))
            assert len({prompt.key for prompt in play.prompts}) == len(play.prompts)
            self.check(play)
            if not play.over and step % 4 == 0:
                after = rules.apply(play, ["finish", "round"], sure=True)
                assert after.over or after.round == play.round + 1
        play = session.play
        for _ in range(2000):
            if play.over or play.round > session.play.round:
                break
            play = rules.apply(play, ["next"], sure=True)
        assert play.over or play.round > session.play.round

    @pytest.mark.parametrize("seed", SEEDS)
    @pytest.mark.slow
    def test_undo_and_redo_restore_exactly_across_a_restart(self, seed, tmp_path):
        rng = random.Random(seed)
        session = self.random_fight(rng)
        history = [(seen(session), session.as_json())]
        history += [(seen(session), session.as_json()) for _ in self.steps(rng, session, 60)]
        session.save_as(tmp_path / "fight")
        for word, states in (("undo", history[-2::-1]), ("redo", history[1:])):
            session.close()
            session = Session.open(tmp_path / "fight")
            for state in states:
                session.do([word])
                assert (seen(session), session.as_json()) == state
            assert session.do([word]).message == f"There is nothing to {word}."
        session.close()

    @pytest.mark.parametrize("seed", SEEDS)
    @pytest.mark.slow
    def test_what_is_reopened_equals_what_was_there(self, seed, tmp_path):
        rng = random.Random(100 + seed)
        with closing(self.random_fight(rng)) as session:
            session.save_as(tmp_path / "fight")
            for _ in self.steps(rng, session, 70):
                with closing(Session.open(tmp_path / "fight", write=False)) as reopened:
                    assert seen(reopened) == seen(session)
                    assert reopened.recent(50) == session.recent(50)

    @pytest.mark.parametrize("seed", seeds(3))
    def test_every_state_can_be_drawn_and_reported(self, seed):
        rng = random.Random(300 + seed)
        session = self.random_fight(rng)
        for _ in self.steps(rng, session, 100):
            driver = Driver(session, size=rng.choice(SIZES), recap=rng.random() < 0.1)
            shown = driver.text
            open_display(driver.pages, session)
            assert "\x1b" not in shown + driver.text
        assert "\x1b" not in gm_report(session) + their_report(session)

    @pytest.mark.parametrize("seed", range(2))
    @pytest.mark.slow
    def test_random_keys_never_fault(self, seed, request):
        rng = random.Random(400 + seed)
        driver, values = None, VALUES | self.values()
        for number in range(5000 if request.config.getoption("--long") else 400):
            if not (driver and driver.pages.in_fight) or number % 500 == 0:
                driver = Driver(self.random_fight(rng) if seed else Session.start(scenario_file(self.example), number))
            driver.size = rng.choice(SIZES) if rng.random() < 0.05 else driver.size
            key, depth = rng.choice(KEYS), len(driver.pages.stack)
            if depth > 2 and rng.random() < 0.15:
                driver.press("escape")
            elif depth == 2 and rng.random() < 0.1:
                with driver.pages.guarded():
                    driver.page.run(*random_command(rng, driver.page.session, values))
            elif rng.random() < 0.01:
                driver.pages.paste(rng.choice(NAMES))
            elif key != "q" or depth > 2:
                driver.press(key.replace(" ", "space"))
            footer = driver.lines[-1]
            assert not driver.pages.in_fight or ("help" in footer and "undo" in footer)

    def test_the_same_seed_and_script_give_the_same_fight(self):
        one, other = (Session.start(scenario_file(self.example), 7) for _ in range(2))
        for session in (one, other, one, other):
            session.do(["finish", "round"], sure=True)
        assert one.as_json() == other.as_json()
        assert {"rules": self.rules}.items() <= one.as_json().items()
        assert {"round", "phase", "over"} <= set(json.loads(json.dumps(one.as_json())))

    def test_its_kept_encounter_opens_whole_and_plays_on(self, tmp_path):
        kept = FIXTURES / "encounters" / self.rules
        path = shutil.copy(f"{kept}.starcombat", tmp_path)
        expected = json.loads(Path(f"{kept}.json").read_text(encoding="utf-8"))
        with closing(Session.open(Path(path))) as session:
            assert_holds(json.loads(json.dumps(session.as_json())), expected["state"])
            assert [prompt.key for prompt in session.play.prompts] == expected["open"]
            session.do(["finish", "round"], sure=True)
            assert session.play.over or session.play.round == expected["state"]["round"] + 1
            while session.do(["undo"]).undid:
                pass
            assert session.head == 1

    def test_its_keys_page_is_what_the_registry_says(self):
        written = (ROOT / "docs" / "keys" / f"{self.rules}.md").read_text(encoding="utf-8")
        assert written == runpy.run_path(str(ROOT / "scripts" / "manual_keys.py"))["page"](self.rules)

    def test_its_manual_lists_every_kind_of_roll(self):
        listed = (ROOT / "docs" / self.manual).read_text(encoding="utf-8").partition("## Kinds of roll")[2]
        assert [kind for kind in rule_set(self.rules).kinds if f"`{kind}`" not in listed] == []


def assert_holds(found, expected):
    """A later release may add keys to the JSON, and nothing else."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(found[key], value)
    elif isinstance(expected, list):
        for one, other in zip(found, expected, strict=True):
            assert_holds(one, other)
    else:
        assert found == expected
