"""Make the pictures in screenshots/ by playing the real app with keys.

With a folder as its argument, it also writes each one there as a PNG.
"""

import asyncio
import os
import re
import sys
import tempfile
from pathlib import Path

from starcombat_tui.library.shelves import scenario_file
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import free_path
from starcombat_tui.ui.app import Starcombat, open_pages
from starcombat_tui.ui.display import DisplayPage
from starcombat_tui.ui.forecast import ForecastPage

FOLDER = Path(__file__).resolve().parent.parent / "screenshots"
FONT = "DejaVu Sans Mono"

STAT_BLOCK = """Craft: Quillon Fast Courier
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
"""

# Each is a name, an example, a size and the keys to press.
PICTURES = [
    ("piloting", "tie-ambush", (80, 24), "F right right right +"),
    ("speed", "asteroid-chase", (80, 24), "p enter 9 enter 1"),
    ("fire", "tie-ambush", (80, 24), "enter enter down down 3"),
    ("damage", "tie-ambush", (80, 24), "enter enter 2 3 enter N 3 4 enter 3 1 enter enter 8 enter"),
    ("large", "fleet-action", (120, 40), "F enter enter"),
    ("recap", "tie-ambush", (80, 24), "F enter enter 2 3 enter q enter"),
    ("home", "tie-ambush", (80, 24), "F q"),
    ("new-fight", "tie-ambush", (80, 24), "q n x w enter 3 t i e space f enter c u s enter tab h tab t i e"),
    ("crew", "tie-ambush", (80, 24), "q n f a l enter tab c H a n down C h e w i e tab tab"),
    ("forecast", "tie-ambush", (80, 24), "q n x w enter 2 t i e space f enter tab F"),
    ("log", "tie-ambush", (80, 24), "F l up up up"),
    ("library", "tie-ambush", (80, 24), "q s slash w i n g enter down"),
    ("import", "tie-ambush", (80, 24), "q"),
    ("display", "tie-ambush", (80, 24), "F enter enter"),
]


async def picture(name: str, example: str, size: tuple[int, int], keys: str) -> str:
    session = Session.start(scenario_file(example), seed=2)
    session.save_as(free_path(session.name))
    pages = open_pages(session)
    app = Starcombat(pages)
    async with app.run_test(size=size) as pilot:
        await pilot.press(*keys.split())
        top = pages.stack[-1]
        while isinstance(top, ForecastPage) and top.forecast.running:
            await pilot.pause(0.2)
        if name == "display":
            pages.push(DisplayPage(pages, session))
        if name == "import":
            pages.paste(STAT_BLOCK)
        app.canvas.redraw()
        await pilot.pause()
        svg = app.export_screenshot(title="starcombat")
    pages.close()
    # The exported picture would fetch a font from the network, and carries an id that differs with each run.
    svg = re.sub(r"\s*@font-face \{.*?\}", "", svg, flags=re.DOTALL).replace("Fira Code", f"{FONT}, Menlo, Consolas")
    return re.sub(r"terminal-[0-9]+", "terminal", svg)


def main() -> None:
    for name, example, size, keys in PICTURES:
        with tempfile.TemporaryDirectory() as home:
            os.environ["STARCOMBAT_HOME"] = home
            svg = asyncio.run(picture(name, example, size, keys))
        (FOLDER / f"{name}.svg").write_text(svg, encoding="utf-8")
        if len(sys.argv) > 1:
            import resvg_py

            Path(sys.argv[1], f"{name}.png").write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=svg)))


if __name__ == "__main__":
    main()
