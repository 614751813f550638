"""Make the pictures of the players' page in screenshots/, with the Chromium that is on the PATH."""

import argparse
import os
import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from starcombat_tui.library.locations import examples, scenario_file
from starcombat_tui.players.building.view import players_view
from starcombat_tui.session import Session
from starcombat_tui.web.rendering import asset, page_html, scene_html

FOLDER = Path(__file__).resolve().parent.parent / "screenshots"
PHONE, TELEVISION = (390, 844), (1280, 720)


def picture(browser: Browser, example: str, steps: int, size: tuple[int, int], path: Path) -> None:
    """After a round, and so many steps more. A phone is that of the last player who has a roll to make."""
    session = Session.start(scenario_file(example), 2)
    for words in [["finish", "round"], *[["next"]] * steps]:
        session.do(words)
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, color_scheme="dark")
    page.set_content(page_html(scene_html(players_view(session), "")))
    page.add_style_tag(content=asset("page.css"))
    page.add_script_tag(content=asset("page.js").replace("\nconnect();", ""))
    if size == PHONE and (seats := page.locator(".seat.up")).count():
        page.select_option("#seat", seats.last.get_attribute("data-seat"))
    page.screenshot(path=path)
    page.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="also a picture of each example, to look at")
    others = parser.parse_args().all
    with tempfile.TemporaryDirectory() as home, sync_playwright() as driver:
        os.environ["STARCOMBAT_HOME"] = home
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        picture(browser, "tie-ambush", 3, PHONE, FOLDER / "phone.png")
        picture(browser, "prime-dogfight", 0, TELEVISION, FOLDER / "television.png")
        for example in examples() if others else ():
            for name, size in (("phone", PHONE), ("television", TELEVISION)):
                picture(browser, example.id, 0, size, others / f"{example.id}-{name}.png")


if __name__ == "__main__":
    main()
