import pytest

from starcombat_tui.library.locations import bundled, yaml_files
from starcombat_tui.library.ships import read_ship
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.platoon.sheet import UnitSheet
from tests.rules.platoon.ground import field, leader, unit

INFANTRY = {"Direct Fire": 3, "Armour": 2, "Observation": 2, "Movement": 1, "Signals": 1, "Camouflage": 1}
FOUR = {"Direct Fire": 4, "Armour": 3, "Movement": 2, "Signals": 1}


def sheet(kind="infantry", skills=INFANTRY, **changes):
    return UnitSheet.model_validate({"name": "Unit", "type": kind, "skills": skills, **changes})


@pytest.mark.parametrize(("kind", "boxes"), [("infantry", 2), ("armour", 1), ("artillery", 2), ("aircraft", 1)])
def test_morale_boxes(kind, boxes):
    assert [sheet(kind, {"Veteran": rank}).boxes - boxes for rank in range(7)] == [0, 1, 1, 2, 2, 3, 3]
    assert sheet(kind, leader=True).boxes == boxes + 2
    assert sheet(kind, stunts=["Highly trained"]).boxes == boxes + 1


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"skills": FOUR}, "ranks are 4, 3, 2, 1, and those of infantry are 3, 2, 2, 1, 1, 1"),
        ({"kind": "artillery", "skills": FOUR}, "those of artillery are 3, 2, 1"),
        ({"stunts": ["Scout"]}, "1 stunt, and infantry at tech 0 has 0"),
        ({"kind": "armour", "skills": FOUR, "stunts": ["Scout", "Agile"]}, "2 stunts, and armour at tech 0 has 1"),
        ({"tech": 1, "stunts": ["Agile"]}, "Agile is for armour, not infantry"),
        ({"tech": 1, "stunts": ["Tactical genius"]}, "is for a leader"),
        ({"tech": 1, "stunts": ["Cavalary"]}, "Did you mean Cavalry"),
        ({"leader": True}, "leadership stunt, and it has none"),
        ({"tech": 1, "leader": True, "stunts": ["Tactical genius", "Logistics genius"]}, "one leadership stunt"),
        ({"kind": "aircraft", "skills": FOUR, "leader": True, "stunts": ["Tactical genius"]}, "cannot be a leader"),
        ({"aspects": ["One", "Two"]}, "2 aspects"),
    ],
)
def test_a_unit_that_breaks_a_rule_is_told_why(changes, reason):
    (fault,) = sheet(**changes).faults()
    assert reason in fault


def test_any_other_stunt_is_a_name_and_a_note():
    own = sheet(tech=1, stunts=[{"name": "Jump packs", "note": "Ignores walls."}])
    assert own.faults() == []
    assert ("Jump packs", "Ignores walls.") in own.card().sections[-1][1]


def test_the_bundled_units_keep_the_rules_and_cover_every_type():
    sheets = [read_ship(path) for path in yaml_files(bundled("units")).values()]
    sheets = [each for each in sheets if isinstance(each, UnitSheet)]
    assert [fault for each in sheets for fault in each.faults()] == []
    assert {each.type for each in sheets} == {"infantry", "armour", "artillery", "aircraft"}
    assert all(UnitSheet.model_validate(each.tidy_tree()).body == each.body for each in sheets)


def test_what_breaks_the_rules_is_kept_with_a_warning():
    table = field(leader("a"), leader("a2"), unit("b"))
    assert "a is kept as written. Its skill ranks are" in table.log
    assert "A platoon has one leader, and it has a and a2" in table.log
    assert "It has no leader" in table.log
    assert "kept" not in table.players_report


@pytest.mark.parametrize("skills", ["direct fire 3, armor +2", ["Direct Fire: 3", {"ARMOUR": "2"}, "Signals 0"]])
def test_skills_as_people_write_them(skills):
    assert sheet(skills=skills).skills == {"Direct Fire": 3, "Armour": 2}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("skills: {Gunnery: 3}", r':4: skills.Gunnery: "Gunnery" is not a skill'),
        ("skills: {Armour: 3, armor: 1}", "Armour is given twice"),
        ("skills: {Armour: 30}", "from 0 to 9"),
        ("skills: [Armour]", "has no rank"),
        ("skills: {}\nstunts: [Technology enhancement]", r":5: stunts\[1\]: Say which skill"),
    ],
)
def test_a_bad_file_names_its_line_and_cause(text, cause, tmp_path):
    (tmp_path / "unit.yaml").write_text(f"name: Unit\nrules: platoon\ntype: armour\n{text}\n", encoding="utf-8")
    with pytest.raises(Refusal, match=cause):
        read_ship(tmp_path / "unit.yaml")


def test_a_leader_starts_on_the_card_only_with_a_battery():
    assert field(leader("a"), unit("a2", None, "artillery"), leader("b"))["a"]["zone"] == "Battery A 1"
    mixed = field(unit("a2", None, "artillery"), leader("a"), unit("a3"), leader("b"))
    assert [mixed[each]["zone"] for each in ("a2", "a", "a3")] == ["Battery A 1", "z0", "z0"]
    assert "so these are not members: a2" in mixed.log


def test_units_with_no_platoon_or_zone_are_given_both():
    models = ["rifle-command", "rifle-squad", "strike-jet", "battery-command", "howitzer"]
    units = [{"unit": model, "side": "A"} for model in models] + [{"unit": "militia-command", "side": "B"}]
    table = field(*units)
    assert [(each["platoon"], each["zone"]) for each in table.json["units"].values()] == [
        *[("A", "z0")] * 2,
        ("A", None),
        *[("B", "Battery B 1")] * 2,
        ("C", "z6"),
    ]
    table.play("add militia-squad B 2")
    assert (table["militia-squad-2"]["zone"], table.platoon("C")["fate"]) == ("z6", 4)
