import re
from pathlib import Path

import pytest

from starcombat_tui.campaign.checking import check_file
from starcombat_tui.library.ships import read_ship
from starcombat_tui.session import Session
from tests.table import Table

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_the_sample_files_load(tmp_path):
    ship, scenario = re.findall(r"```yaml\n(.*?)```", page("files.md"), re.DOTALL)[:2]
    (tmp_path / "ship.yaml").write_text(ship, encoding="utf-8")
    (tmp_path / "fight.yaml").write_text(scenario, encoding="utf-8")
    assert read_ship(tmp_path / "ship.yaml").name == "Scout"
    assert Table(Session.start(tmp_path / "fight.yaml", 1)).round().rolls("falcon", "hazard")


@pytest.mark.parametrize(
    "name",
    ["campaign.md", "scenes.md", "tactics.md", "second-edition.md", "hex-map.md", "momentum.md", "platoon-files.md"],
)
def test_the_other_pages_samples_have_no_faults(name, tmp_path):
    samples = re.findall(r"```yaml\n(.*?)```", page(name), re.DOTALL)
    assert samples
    for sample in samples:
        (tmp_path / "sample.yaml").write_text(sample, encoding="utf-8")
        assert check_file(tmp_path / "sample.yaml") == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", path.read_text(encoding="utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_ci_runs_the_readmes_test_command():
    command = re.findall(r"```sh\n(.*?)\n```", PAGES[0].read_text(encoding="utf-8"))[1]
    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8")
