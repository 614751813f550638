import re

from starcombat_tui.library import maps
from starcombat_tui.library.ships import read_ship
from starcombat_tui.rules.platoon.stunts import STUNTS
from starcombat_tui.rules.platoon.zones import ZoneMap
from starcombat_tui.session import Session
from tests.rules.platoon.ground import Ground
from tests.test_manual import page


def test_the_samples_load_and_play(tmp_path):
    *files, script = re.findall(r"```(?:yaml|text)\n(.*?)```", page("platoon-files.md"), re.DOTALL)
    for name, text in zip(("unit", "map", "fight"), files, strict=True):
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
    assert read_ship(tmp_path / "unit.yaml").faults() == []
    assert not maps.look_up("map.yaml", ZoneMap, tmp_path).sees("West hill", "Barn")
    table = Ground(Session.start(tmp_path / "fight.yaml", 1)).play(";".join(script.splitlines()))
    assert "Rifle command leads Rifle squad 1–3: reaches Square." in table.log
    keys = [*table.json, *table["lead"], *table.platoon("A"), *table.zone("Square")]
    assert [key for key in keys if f"`{key}`" not in page("platoon-files.md")] == []


def test_every_stunt_is_in_the_table():
    assert [name for name in STUNTS if f"| {name} |" not in page("platoon.md")] == []
