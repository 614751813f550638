import random
from fractions import Fraction

import pytest

from starcombat_tui.library import maps
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.platoon.zones import ZoneMap
from starcombat_tui.session import Session
from tests.rules.platoon.ground import duel, field, leader, row


@pytest.mark.parametrize(
    ("altitudes", "clear"),
    [
        ((0, 0, 0), True),
        ((0, 1, 0), False),
        ((0, 1, 2), False),
        ((2, 1, 0), True),
        ((1, 1, 0), False),
        ((1, 1, 1), True),
        ((1, 1, 2), True),
    ],
)
def test_a_zone_between_blocks_if_higher_or_level_when_the_target_is_lower(altitudes, clear):
    assert ZoneMap(**row(*altitudes)).sees("z0", "z2") is clear


def test_neighbours_always_see_each_other():
    zones = row(0, 5, 0)
    zones["zones"][0]["neighbours"] = ["z2"]
    assert ZoneMap(**zones).sees("z0", "z2")


def test_a_line_through_a_corner_does_not_cross_the_zones_beside_it():
    zones = [{"name": f"{x}{y}", "centre": [x, y], "altitude": int(x != y)} for x in range(3) for y in range(3)]
    assert ZoneMap(zones=zones).sees("00", "22")


@pytest.mark.parametrize("seed", range(5))
def test_the_zones_crossed_are_those_nearest_to_some_point_of_the_line(seed):
    rng = random.Random(seed)
    centres = rng.sample([(x, y) for x in range(7) for y in range(7)], 8)
    zone_map = ZoneMap(zones=[{"name": f"z{n}", "centre": list(centre)} for n, centre in enumerate(centres)])
    start, end = zone_map.zones[:2]
    nearest = set()
    for step in range(1, 1009):
        x, y = (one + (other - one) * Fraction(step, 1009) for one, other in zip(start.centre, end.centre, strict=True))
        away = {zone.name: (zone.centre[0] - x) ** 2 + (zone.centre[1] - y) ** 2 for zone in zone_map.zones}
        nearest |= {name for name in away if away[name] == min(away.values())}
    assert {zone.name for zone in zone_map.zones if zone_map.crosses(start, end, zone)} == nearest


def test_the_gm_can_overrule_any_pair():
    table = duel(at="z2", zones=row(0, 1, 0)).refuses("attack a b", "out of sight")
    assert table.play("sight z2 z0 clear").offer("a", "attack").ways
    assert table.play("sight z0 z2 auto").offer("a", "attack").reason == "b is out of sight"
    duel().play("sight z0 z1 blocked").refuses("attack a b", "out of sight")


def test_zones_are_made_joined_and_changed_in_a_fight():
    table = duel().play("zone Wood 0 1 z0; join wood z1 2; altitude wood 3; aspect wood Old oaks; part z0 z1")
    assert table.zone("Wood") == {"altitude": 3, "borders": {"z0": 0, "z1": 2}, "aspects": {"Old oaks": 0}}
    table.refuses("zone Copse 0 1", "Wood already has this centre").refuses("zone wood 5 5", "already has wood")
    table.refuses("unzone z0", "not empty").refuses("zone card 9 9", "another use")
    assert table.play("unaspect wood old; unzone wood").zone("z0")["borders"] == {}
    assert table.play("undo; undo").zone("Wood")["aspects"] == {"Old oaks": 0}


@pytest.mark.parametrize(
    ("zones", "cause"),
    [
        ("[{name: A, centre: [0, 0], neighbours: [B]}]", r'zones\[1\].neighbours: "B" is not a zone'),
        ("[{name: A, centre: [0, 0]}, {name: a, centre: [1, 0]}]", "there twice"),
        ("[{name: A, centre: [0.5, 0]}]", "whole number"),
        ("[{name: A}]", "centre: This is missing"),
        ("[{name: A, centre: [0, 0], passes: {B: 1}}, {name: B, centre: [1, 0], passes: {A: 2}}]", "disagree"),
        ("[]", "at least one zone"),
    ],
)
def test_a_bad_map_names_its_cause(zones, cause, tmp_path):
    (tmp_path / "map.yaml").write_text(f"zones: {zones}\n", encoding="utf-8")
    with pytest.raises(Refusal, match=f"map.yaml:1: .*{cause}"):
        maps.look_up("map.yaml", ZoneMap, tmp_path)


@pytest.mark.parametrize("name", ["kestrel-ridge", "tannery-bridge"])
def test_each_bundled_map_is_in_one_piece(name):
    zone_map = maps.look_up(name, ZoneMap, None)
    assert set(zone_map.ranges_from(zone_map.zones[0].name)) == set(zone_map.named)


def test_a_map_is_found_beside_the_scenario_or_in_the_users_folder(tmp_path, home):
    (home / "maps").mkdir(parents=True)
    for folder in (tmp_path, home / "maps"):
        (folder / "mine.yaml").write_text(f"zones: [{{name: {folder.name[:4]}, centre: '0, 0'}}]", encoding="utf-8")
    (tmp_path / "fight.yaml").write_text("rules: platoon\nmap: mine.yaml\nunits: [{unit: sappers}]", encoding="utf-8")
    assert list(Session.start(tmp_path / "fight.yaml").play.map.named) == ["test"]
    assert field(leader("a"), leader("b"), zones="mine")["a"]["zone"] == "maps"
