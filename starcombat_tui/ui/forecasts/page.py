"""The forecast, filling in as its fights are played."""

from starcombat_tui.session.forecast import MOST_ROUNDS, Forecast
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, columns, rule, text, wrap
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.words import bar, percent

VERDICT_ROLES = {"easy": "good", "fair": "good", "hard": "warn", "grim": "bad", "deadly": "bad"}


class FillingPage(Page):
    def __init__(self, pages: Pages, name: str, forecast: Forecast) -> None:
        super().__init__(pages)
        self.name = name
        self.forecast = forecast

    def closed(self) -> None:
        self.forecast.cancel()

    def tick(self) -> bool:
        running = self.forecast.running
        self.forecast.collect()
        return running


class ForecastPage(FillingPage):
    registry = Registry(
        [
            Action(
                "stop",
                ("s", " "),
                "Stop here",
                lambda page: page.forecast.cancel(),
                "stop",
                lambda page: page.forecast.running,
            ),
            Action("close", ("q", "escape", "enter", "backspace"), "Close", Page.back, "close", pinned=True),
        ]
    )

    def draw(self, width: int, height: int) -> list[Line]:
        tally, fights = self.forecast.tally, self.forecast.fights
        status = "playing" if self.forecast.running else "done" if tally.fights == fights else "stopped"
        room = width - 42

        def row(label: str, figure: str, share: float, role: str) -> Line:
            return [
                ("   ", ""),
                *columns([text(label), text(figure, "title"), text(bar(share, room), role)], [22, 13, room]),
            ]

        body: list[Line] = [
            [],
            row(f"Fights, {status}", f"{tally.fights} of {fights}", tally.fights / fights, "rule"),
            [],
        ]
        if tally.verdict:
            body[0] = [
                ("   For the players this is ", ""),
                (tally.verdict.upper(), f"{VERDICT_ROLES[tally.verdict]} bold"),
            ]
        for label, count, kind in tally.chances() if tally.fights else ():
            role = {"win": "accent", "loss": "bad", "undecided": "dim"}[kind]
            body.append(row(label, f"{tally.share(count):4.0%} ± {tally.margin(count):.0%}", tally.share(count), role))
        note = (
            f"{tally.ship_word.capitalize()}s follow their orders and tactics, and hidden ones join in. "
            f"A fight stops at {MOST_ROUNDS} {tally.round_word}s."
        )
        notes = wrap(note, width, "dim")
        bars = tally.histogram(max(1, height - 5 - len(body) - len(notes)))
        body += [[], rule(width, f"How many {tally.round_word}s it takes")]
        most = max((count for _, count in bars), default=1)
        body += [row(label, f"{percent(tally.share(count)):>4}", count / most, "player") for label, count in bars]
        return self.framed([("Forecast: ", "dim"), (self.name, "title")], [*body, [], *notes], width, height)
