"""The players' risk against the number of one enemy, filling in as the fights are played."""

from collections.abc import Callable, Sequence

from starcombat_tui.session.forecast import Forecast
from starcombat_tui.ui.forecasts.page import VERDICT_ROLES, FillingPage
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, columns, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.words import bar


class CountsPage(FillingPage):
    cursor: ListCursor[int]
    registry = Registry(
        [
            Action("take", ("enter",), "Take this number", lambda page: page.take(), "take this number"),
            Action("up", ("up",), "One fewer", lambda page: page.cursor.move(-1), "pick"),
            Action("down", ("down", "tab"), "One more", lambda page: page.cursor.move(1), "pick"),
            Action("close", ("q", "escape"), "Close", Page.back, "leave it as it is", pinned=True),
        ]
    )

    def __init__(
        self, pages: Pages, name: str, forecast: Forecast, counts: Sequence[int], now: int, keep: Callable[[int], str]
    ) -> None:
        super().__init__(pages, name, forecast)
        self.counts, self.now, self.keep = counts, now, keep
        self.cursor = ListCursor(lambda: counts, wraps=False)
        self.cursor.point_at(lambda count: count == now)

    def take(self) -> None:
        message = self.keep(self.cursor.picked)
        self.back()
        self.pages.stack[-1].say(message)

    def draw(self, width: int, height: int) -> list[Line]:
        widths = [7, 7, 5, 12, width - 39]

        def row(count: int) -> Line:
            tally = self.forecast.tallies[self.counts.index(count)]
            cells = [text(f"{count:>3}{' now' * (count == self.now)}", "title")]
            if tally.verdict:
                role, risk = VERDICT_ROLES[tally.verdict], tally.share(tally.at_risk)
                cells += [text(tally.verdict, role), text(f"{tally.share(tally.fates['won']):4.0%}")]
                cells += [
                    text(f"{risk:4.0%} ± {tally.margin(tally.at_risk):.0%}", "title"),
                    text(bar(risk, widths[-1]), role),
                ]
            return columns(cells, widths[: len(cells)])

        heads = columns([text(head, "dim") for head in ("Number", "", " Win", "Risk", "")], widths)
        state = "playing" if self.forecast.running else "done"
        risk_is = self.forecast.tally.risk_in_words
        note = f"Risk is that the players {risk_is}. {self.forecast.played} fights each, {state}."
        notes = wrap(note, width, "dim")
        body = [[], [("   ", ""), *heads], *self.cursor.rows(row, width, height - 6 - len(notes)), [], *notes]
        return self.framed([("How many? ", "dim"), (self.name, "title")], body, width, height)
