import json
import random
from contextlib import closing, suppress

import pytest
from pydantic import TypeAdapter

from starcombat_tui.engine.codec import MANY_SHIPS
from starcombat_tui.engine.unchanged import UnlessUnchanged
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from tests.benchmarks import fights
from tests.random_play import random_command


def test_only_what_has_changed_is_worked_out_again():
    kept, lost, new = ["kept"], ["lost"], ["new"]
    asked = []

    def shouted(item):
        asked.append(item)
        return item[0].upper()

    answers = UnlessUnchanged()
    assert answers.map(shouted, [kept, lost]) == ["KEPT", "LOST"]
    assert answers.map(shouted, [new, kept]) == ["NEW", "KEPT"]
    assert asked == [kept, lost, new]


@pytest.mark.parametrize("rules", ["d6-1e", "d6-2e", "d6-prime", "momentum"])
def test_a_large_fight_is_stored_just_as_if_every_ship_were_dumped_afresh(tmp_path, rules):
    make = fights.large_ambush if rules in ("d6-1e", "d6-2e") else fights.hex_melee
    rng = random.Random(1)
    with closing(Session.start(make(tmp_path, ships=MANY_SHIPS + 8, rules=rules), 1)) as session:
        afresh = TypeAdapter(session.rules.state_type)
        for step in range(150):
            with suppress(Refusal):
                session.do(["finish", "round"] if step % 50 == 49 else random_command(rng, session), sure=True)
            state, sheets = session.play.freeze(), {}
            _, stored = session.encounter.state(session.head)
            assert json.loads(stored) == json.loads(afresh.dump_json(state, context=sheets))
            assert session.rules.codec.dump(state).sheets == sheets
        assert session.head > 30
