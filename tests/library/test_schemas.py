import pytest
import yaml
from jsonschema import Draft202012Validator

from starcombat_tui.campaign.schemas import KINDS, schema, schema_text
from starcombat_tui.library.locations import bundled


@pytest.mark.parametrize("kind", KINDS)
def test_the_kept_schema_is_current(kind):
    kept = (bundled("schemas") / f"{kind}.schema.json").read_text(encoding="utf-8")
    assert kept == schema_text(kind), f"Run: starcombat ships schema {kind} > data/schemas/{kind}.schema.json"


@pytest.mark.parametrize("kind", KINDS)
def test_every_bundled_file_fits_its_schema(kind):
    folders = ("ships", "units") if kind == "ship" else (f"{kind}s",)
    trees = [yaml.safe_load(path.read_text(encoding="utf-8")) for each in folders for path in bundled(each).iterdir()]
    assert trees
    for rules in {tree.get("rules", "d6-1e") for tree in trees}:
        Draft202012Validator.check_schema(schema(kind, rules))
        validator = Draft202012Validator(schema(kind, rules))
        own = [tree for tree in trees if tree.get("rules", "d6-1e") == rules]
        assert [(rules, error.json_path, error.message) for tree in own for error in validator.iter_errors(tree)] == []


@pytest.mark.parametrize("change", [{"hull": "thick"}, {"hull": 3}, {"sheilds": "1D"}, {"weapons": [{"kind": "ion"}]}])
def test_a_schema_catches_a_slip_even_in_a_ship_written_in_place(change):
    ship = {"name": "Heron", "hull": "3D", "space": 4}
    for kind, wrap in (("ship", lambda tree: tree), ("scenario", lambda tree: {"ships": [{"ship": tree}]})):
        validator = Draft202012Validator(schema(kind))
        assert (validator.is_valid(wrap(ship)), validator.is_valid(wrap(ship | change))) == (True, False)
