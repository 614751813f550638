"""Random legal play: it never sticks, keeps every counter in bounds, and hides what the players must not know."""

import random
import re

import pytest

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.rules.platoon import activation
from starcombat_tui.rules.platoon.action import HEADINGS
from starcombat_tui.rules.platoon.actions import offer
from starcombat_tui.rules.platoon.stunts import STUNTS, TECHNOLOGY
from starcombat_tui.rules.platoon.zones import on_card
from starcombat_tui.session import Session
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.platoon.resolve_screen import ResolveScreen
from tests.contract import Contract
from tests.contract.mending import Mending
from tests.players import open_display
from tests.random_play import NAMES, models, said
from tests.rules.platoon.ground import Ground, field, leader, unit
from tests.slow import seeds
from tests.ui.driver import Driver


def in_bounds(play):
    for each in play.roster:
        assert 0 <= each.spotted <= 4 and 0 <= each.ooc <= 4 and 0 <= each.track <= 5
        assert set(each.marked) <= set(range(1, each.sheet.boxes + 1))
        assert each.zone in play.map.named or on_card(each.zone) or (each.aircraft and each.zone is None)
        assert on_card(each.zone) or not each.artillery
        assert each.side == play.platoon_of(each).side
    for platoon in play.platoons.values():
        assert platoon.fate >= 0 and 0 <= platoon.late_spin <= platoon.spin
        assert len({each.severity for each in platoon.consequences}) == len(platoon.consequences)
    assert all(each.free_tags >= 0 for each in play.state.placed)


def armies(rng, players="a", **scenario):
    """Two platoons a side, with any stunts. Every name is one that no other text holds."""
    units = []
    for side, platoon in ("a1", "a2", "b1", "b2"):
        guns = platoon == "2" and rng.random() < 0.6
        for number in range(rng.randint(2, 3)):
            kind = "artillery" if guns else rng.choice(["infantry", "armour", *["aircraft"] * bool(number)])
            stunts = rng.sample([name for name, rule in STUNTS.items() if kind in rule.types and name != TECHNOLOGY], 3)
            skills = {skill: rng.randint(0, 3) for skill in ("Anti-air", "Indirect Fire", "Hand-to-Hand", "Veteran")}
            name, make = f"{side}x{platoon}x{number}x", unit if number else leader
            options = {"stunts": stunts, "aspects": [f"{name} pride"], "platoon": f"{side}y{platoon}y"}
            units.append(make(name, None, kind, skills, player=side in players, **options))
    return field(*units, zones=rng.choice(["kestrel-ridge", "tannery-bridge"]), aspects=["Rain"], **scenario)


def legal_command(rng, play):
    prompt = rng.choice(play.prompts)
    if hasattr(prompt, "roll"):
        return ["answer", prompt.key, said(rng, prompt.roll)]
    if hasattr(prompt, "options"):
        return ["answer", prompt.key, rng.choice(prompt.options).value]
    if play.phase == "resolve":
        return rng.choice(rng.choice(ResolveScreen(play, Cursor()).picking()[0].rows)).words
    if play.phase == "activate":
        return ["activate", rng.choice(activation.up_next(play)).letter]
    actor = rng.choice(activation.to_act(play))
    offers = [offer(play, actor, heading) for heading in (*HEADINGS, "attack", "move", "spot", "pass")]
    assert all(each.ways or each.reason for each in offers)
    return ["next"] if rng.random() < 0.2 else rng.choice(rng.choice([each for each in offers if each.ways]).ways).words


def legal_steps(seed, number):
    rng = random.Random(seed)
    table = armies(rng)
    for _ in range(number):
        before = table.session.play
        if before.over:
            return
        table.session.do(legal_command(rng, before))
        yield table, before


@pytest.mark.parametrize("seed", seeds(6))
def test_all_that_is_offered_is_taken_and_no_counter_leaves_its_bounds(seed):
    for table, _ in legal_steps(seed, 250):
        in_bounds(table.session.play)
    assert table.session.play.over or table.session.play.round > 3


def visible(play):
    return {each.id for each in play.roster if each.side == "A" or each.spotted}


@pytest.mark.parametrize("seed", range(8, 12))
@pytest.mark.slow
def test_the_players_never_hear_of_an_enemy_that_is_not_spotted(seed):
    ever, secrets = set(), 0
    for step, (table, before) in enumerate(legal_steps(seed, 120)):
        session, now = table.session, visible(table.session.play)
        # An interceptor can come and go within one step.
        passing = {each.id for each in session.play.roster if each.aircraft and each.acted}
        for entry in session.latest:
            secrets += entry.secret
            assert entry.secret or set(re.findall(r"bx\dx\dx", entry.line)) <= now | visible(before) | passing, entry
        ever |= now | passing
        if step % 6 == 0:
            seen = table.seen
            assert {each.id for each in seen.ships} == now
            assert set(re.findall(r"bx\dx\dx(?! pride)", repr(seen.picture))) <= now
            assert [each.token for each in seen.picture.units if not each.friendly] == [
                f"#{n}" for n in range(1, 1 + sum(each.side == "B" and each.in_fight for each in seen.ships))
            ]
            driver = Driver(size=(120, 40))
            open_display(driver.pages, session)
            shown = driver.text + table.players_report
            assert set(re.findall(r"bx\dx\dx", shown)) <= ever
            assert not re.search(r"by\dy", shown)
    assert secrets


def test_what_was_secret_when_it_was_written_stays_so():
    table = field(leader("a", "z0", player=True), leader("bandit", "z3")).play("pass a; move bandit z2")
    assert "bandit" not in table.players_report
    table.act("spot a bandit", +2, bandit=0)
    assert "a looks for bandit" in table.players_report
    assert "bandit moves" not in table.players_report
    assert "bandit is lost from sight" in table.rest().act("cover bandit", +4).players_report
    assert [each.id for each in table.seen.ships] == ["a"]


def test_the_players_hear_that_their_search_failed_and_not_whom_it_missed():
    table = field(leader("a", "z0", player=True), leader("bandit", "z3")).act("spot a bandit", -2, bandit=0)
    assert "a looks, and sees nothing new" in table.players_report
    assert "bandit" not in table.players_report


@pytest.mark.parametrize("slip", ["side rifles-2 Militia", "control howitzer-1 players; control howitzer-1 gm"])
def test_one_unit_among_the_enemy_does_not_show_the_rest(slip):
    table = Ground(Session.start(scenario_file("ridge-assault"), 1))
    enemies = {each.id for each in table.session.play.roster if each.side == "Militia" and not each.spotted}
    for line in slip.replace("howitzer-1", min(enemies)).split(";"):
        assert {each.id for each in table.play(line).seen.ships} & enemies <= {min(enemies)}


def test_a_side_that_is_handed_over_whole_is_the_players():
    table = field(leader("a", "z0"), leader("bandit", "z3")).play("control B players; add rifle-squad B")
    assert [each.id for each in table.seen.ships] == ["bandit", "rifle-squad"]


@pytest.mark.slow
def test_the_example_plays_itself_to_an_end_that_either_side_can_win():
    session = Session.start(scenario_file("ridge-assault"), 1)
    assert "kept as written" not in Ground(session).log
    winners = set()
    for seed in range(12):
        play = session.rules.thaw(session.play.freeze())
        play.seed = seed
        winners.add(session.rules.play_out(play, 50).winners)
    assert winners == {("Marines",), ("Militia",)}


class TestContract(Contract, Mending):
    rules, example, manual = "platoon", "ridge-assault", "platoon.md"

    def random_scenario(self, rng):
        units = []
        for number in range(rng.randint(4, 7)):
            model = rng.choice(models(self.rules) if number > 1 else ["rifle-command", "command-tank"])
            entry = {"id": f"u{number}", "unit": model, "side": "ABABABC"[number], "player": rng.random() < 0.4}
            extras = {"count": 2, "name": rng.choice(NAMES), "hidden": number > 1, "spotted": 2}
            units.append(entry | {key: value for key, value in extras.items() if rng.random() < 0.3})
        settings = {"dice": rng.choice(["players", "players", "app", "table"])}
        zones = rng.choice(["kestrel-ridge", "tannery-bridge"])
        scenario = {"rules": self.rules, "map": zones, "units": units, "settings": settings}
        return scenario | {"turns": rng.choice([2, 9]), "secret_letters": rng.random() < 0.5}

    def with_secrets(self, scenario, variant):
        return super().with_secrets(scenario | {"secret_letters": True}, variant)

    def values(self):
        dice = ["-4", "-1", "0", "+2", "++0+"]
        return {
            "MODEL": models(self.rules),
            "TOTAL": dice,
            "RESULT": dice,
            **dict.fromkeys(("ACROSS", "DOWN", "PASS"), ("0", "1", "5")),
        }

    def check(self, play):
        in_bounds(play)
