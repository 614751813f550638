"""The pages, driven by keys and read as text, without a terminal."""

from starcombat_tui.library.locations import scenario_file
from starcombat_tui.session import Session
from starcombat_tui.storage.folders import fault_log
from starcombat_tui.ui.app import open_pages
from starcombat_tui.ui.pages import opening
from tests.table import Table
from tests.ui.clipping import drawn


class Driver:
    def __init__(self, session=None, size=(80, 24), recap=False):
        self.pages = open_pages()
        if session:
            opening.play(self.pages, session, recap=recap)
        self.size = size
        self.pressed = 0

    @classmethod
    def example(cls, name="tie-ambush", seed=2, **options):
        return cls(Session.start(scenario_file(name), seed), **options)

    @property
    def page(self):
        return next(page for page in self.pages.stack if page.in_fight)

    @property
    def table(self):
        return Table(self.page.session)

    def press(self, keys):
        for key in keys.split():
            self._press(" " if key == "space" else key)
        return self

    def type(self, text):
        for key in text:
            self._press(key)
        return self

    def command(self, line):
        return self.type(f":{line}").press("enter")

    def _press(self, key):
        self.pressed += 1
        self.pages.press(key)
        assert not fault_log().exists(), fault_log().read_text()

    @property
    def lines(self):
        width, height = self.size
        rows, clipped = drawn(self.pages, width, height)
        assert not fault_log().exists(), fault_log().read_text()
        assert len(rows) == height
        assert not clipped, "\n".join([f"Clipped at {width}×{height}:", *clipped, "On this screen:", *rows])
        return rows

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def pointed(self):
        """The lines that the cursor is on."""
        return "\n".join(line for line in self.lines if "▸" in line)
