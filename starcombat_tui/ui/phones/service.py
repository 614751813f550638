"""The players' page while the app serves it. It shows whichever fight the GM has open."""

from starcombat_tui.session import Session
from starcombat_tui.ui.kit.lines import Line, text
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.web.hosting import Hosting


def open_fight(pages: Pages) -> Session | None:
    sessions = (getattr(page, "session", None) for page in pages.stack if page.in_fight)
    return next((each for each in sessions if isinstance(each, Session)), None)


class PhonesService:
    badge: Line = [*text(" phones ", "now"), (" ", "")]  # noqa: RUF012 - it is never changed

    def __init__(self, pages: Pages, host: str, port: int) -> None:
        self.pages, self.hosting = pages, Hosting(host, port)
        pages.service = self
        self.tend()

    def tend(self) -> bool:
        before = self.hosting.pages_open
        if not self.hosting.is_running():
            self.stop()
            self.pages.stack[-1].say("The players' page has stopped on a fault. Q starts it again.", "bad")
            return True
        if (fight := open_fight(self.pages)) and fight.encounter.path:
            self.hosting.show(fight.encounter.path.absolute())
        return self.hosting.pages_open != before

    def stop(self) -> None:
        self.pages.service = None
        self.hosting.stop()
