"""Time the home screen and the search with 1,000 ships: python -m tests.benchmarks.library"""

import os
import random
import tempfile
from pathlib import Path
from statistics import median

from starcombat_tui.library.shelves import ship_files
from tests.benchmarks.keys import BARE, PASSES, repaints
from tests.terminal import STARCOMBAT, Terminal

LAUNCHES = 15
SYLLABLES = ["ka", "tor", "vin", "sha", "mul", "dre", "os", "qui", "ren", "lo"]
SEARCH = [*"korsha", *"\x7f" * 6]


def stock(folder):
    rng, models = random.Random(1), [path.read_text(encoding="utf-8") for path in ship_files().values()]
    folder.mkdir(parents=True)
    for number in range(1000):
        name = " ".join("".join(rng.choices(SYLLABLES, k=3)).title() for _ in range(2))
        sheet = rng.choice(models).partition("\n")[2]
        (folder / f"{name.lower().replace(' ', '-')}-{number}.yaml").write_text(
            f"name: {name}\n{sheet}", encoding="utf-8"
        )


def launch(home):
    os.environ["STARCOMBAT_HOME"] = str(home)
    with Terminal(STARCOMBAT) as terminal:
        return terminal.wait_for("help") - terminal.started


def main(empty, full):
    stock(full / "ships")
    launches = [(launch(empty), launch(full)) for _ in range(LAUNCHES)]
    for name, times in zip(("no ships", "1,000 ships"), zip(*launches, strict=True), strict=True):
        print(f"Home screen, {name:<24}{median(times) * 1000:6.0f} ms")
    work = {
        "Bare Textual app": BARE,
        "Search in the library": (STARCOMBAT, "s/", SEARCH),
        "Search for a new fight": (STARCOMBAT, "n", SEARCH),
    }
    times = {name: [] for name in work}
    for _ in range(PASSES):
        for name, each in work.items():
            times[name] += repaints(*each, (80, 24))
    for name, found in times.items():
        print(f"{name:<37}{median(found) * 1000:6.1f} ms{median(found) / median(times['Bare Textual app']):6.1f}×")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch, "empty"), Path(scratch, "full"))
