"""Make the pictures in screenshots/ by playing the real app with keys.

The keys are listed in pictures/, a file for each game.
"""

import argparse
import asyncio
import os
import re
import tempfile
from collections.abc import Iterator
from pathlib import Path

from starcombat_tui.campaign.starting import Start
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.players.feed import Feed
from starcombat_tui.storage.saved import free_path
from starcombat_tui.ui.app import Starcombat, open_pages
from starcombat_tui.ui.display.page import DisplayPage
from starcombat_tui.ui.forecasts.page import FillingPage
from starcombat_tui.ui.pages import opening

FOLDER = Path(__file__).resolve().parent.parent / "screenshots"
FONT = "DejaVu Sans Mono"

STAT_BLOCKS = """Craft: Quillon Fast Courier
Scale: Starfighter
Crew Skill: Starfighter piloting 5D, starship gunnery 4D+1, starship shields 3D
Hyperdrive Multiplier: x2
Maneuverability: 2D (1D when loaded)
Space: 7
Hull: 3D+1
Shields: 1D
Weapons:
Two Laser Cannons (fire-linked)
Fire Arc: Front  Fire Control: 2D  Space Range: 1-3/12/25  Damage: 5D
Concussion Missile Tube
Fire Arc: Front  Fire Control: 1D  Space Range: 1/3/7  Damage: 7D

Craft: Orrery Ore Barge
Scale: Capital
Space: 2
Hull: 2D

Craft: Tarsk Racing Sloop
Scale: Starfighter
Maneuverability: 3D+2
Space: 11
Hull: 1D+2
"""


def pictures() -> Iterator[tuple[str, str, tuple[int, int], str]]:
    for path in sorted(Path(__file__).with_name("pictures").iterdir()):
        for line in path.read_text(encoding="utf-8").splitlines():
            if not line.startswith("#"):
                name, example, size, *keys = line.split()
                width, height = map(int, size.split("x"))
                yield name, example, (width, height), " ".join(keys)


async def picture(name: str, example: str, size: tuple[int, int], keys: str) -> str:
    example, *scene = example.split(":")
    start = Start.of_file(scenario_file(example), int(scene[0]) if scene else None)
    ready = start.set_up(seed=2)
    start.save_first(session := ready.session(), ready, free_path(ready.name))
    pages = open_pages()
    opening.play(pages, session)
    app = Starcombat(pages)
    async with app.run_test(size=size) as pilot:
        await pilot.press(*keys.split())
        top = pages.stack[-1]
        while isinstance(top, FillingPage) and top.forecast.running:
            await pilot.pause(0.2)
        if name.endswith("display"):
            pages.push(DisplayPage(pages, Feed(session)))
        if name == "import":
            pages.paste(STAT_BLOCKS)
        app.canvas.redraw()
        await pilot.pause()
        svg = app.export_screenshot(title="starcombat")
    pages.close()
    # The exported picture would fetch a font from the network, and carries an id that differs with each run.
    svg = re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL).replace("Fira Code", f"{FONT}, Menlo, Consolas")
    return re.sub(r"terminal-[0-9]+", "terminal", svg)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="the pictures to make; all by default")
    parser.add_argument("--png", type=Path, help="a folder for PNG copies")
    options = parser.parse_args()
    for name, example, size, keys in pictures():
        if options.names and name not in options.names:
            continue
        with tempfile.TemporaryDirectory() as home:
            os.environ["STARCOMBAT_HOME"] = home
            svg = asyncio.run(picture(name, example, size, keys))
        (FOLDER / f"{name}.svg").write_text(svg, encoding="utf-8")
        if options.png:
            import resvg_py

            options.png.mkdir(parents=True, exist_ok=True)
            (options.png / f"{name}.png").write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=svg)))


if __name__ == "__main__":
    main()
