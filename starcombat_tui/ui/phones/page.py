"""The page with the QR code, from which the GM starts and stops the players' page."""

from dataclasses import replace

from starcombat_tui.refusal import Refusal, whole_number
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.ask import Ask
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, block, fit, text, wrap
from starcombat_tui.ui.kit.pages import Page, Pages
from starcombat_tui.ui.phones.service import PhonesService, open_fight
from starcombat_tui.web.network import THIS_COMPUTER, local_addresses, usual_host
from starcombat_tui.web.qr import qr_rows
from starcombat_tui.web.settings import WebSettings, read_settings
from starcombat_tui.words import counted, folded, listed

HELP = (
    "Players on the same Wi-Fi scan the code, and see the fight that you have open, as the players' display shows it. "
    "They can change nothing. It is plain HTTP, so use a network that you trust.\n\nIt goes on while the header says "
    "phones, and stops with the app. The address stays the same next time, so their pages come back by themselves.\n\n"
    "If a phone cannot reach it, try the next address, and let Starcombat through your firewall. Some guest networks "
    "keep devices apart; a phone's hotspot does not."
)


def _is_on(page: "PhonesPage") -> bool:
    return page.service is not None


class PhonesPage(Page):
    settings: WebSettings
    sides: list[str]
    # fmt: off
    registry = Registry([
        Action("close", ("enter", "escape", "q", "Q"), "Go back, and leave it as is", Page.back, "back", pinned=True),
        Action("switch", ("s",), "Stop serving, or start again", lambda page: page.switch(),
               lambda page: "stop" if page.service else "start"),
        Action("side", ("tab",), "The address for one side, for players who fight each other",
               lambda page: page.next_side(), "side", lambda page: _is_on(page) and bool(page.sides)),
        Action("key", ("K",), "New keys, which shut out everyone who has an old address",
               lambda page: page.change_keys(), "new key"),
        Action("host", ("a",), "The next of this computer's addresses", lambda page: page.next_host(), "address"),
        Action("port", ("p",), "Another port", lambda page: page.ask_port(), "port"),
        help_key("The players' phones", HELP),
    ])
    # fmt: on

    def __init__(self, pages: Pages) -> None:
        super().__init__(pages)
        self.settings = read_settings()
        fight = open_fight(pages)
        ships = fight.rules.account(fight.play).ships if fight else ()
        self.players_sides = {ship.side for ship in ships if ship.player}
        self.fight_name = fight.name if fight else ""
        self.sides = sorted(fight.play.sides, key=lambda side: side not in self.players_sides) if fight else []
        self.side: str | None = None
        self.trouble = ""

    @property
    def service(self) -> PhonesService | None:
        return self.pages.service if isinstance(self.pages.service, PhonesService) else None

    def opened(self) -> None:
        if not self.service:
            self._start()

    def _start(self) -> None:
        if self.service:
            self.service.stop()
        try:
            PhonesService(self.pages, usual_host(self.settings.host), self.settings.port)
            self.trouble = ""
        except Refusal as refusal:
            self.trouble = f"{refusal}\n\nPress s to try again, p for another port, or a for another address."

    def switch(self) -> None:
        if self.service:
            self.service.stop()
        else:
            self._start()

    def next_side(self) -> None:
        if not self.sides:
            raise Refusal("Open a fight first. Its sides can then have addresses of their own.")
        audiences = [None, *self.sides]
        self.side = side = audiences[(audiences.index(self.side) + 1) % len(audiences)]
        if side is not None and folded(side) not in map(folded, self.settings.sides):
            self.settings = replace(self.settings, sides=(*self.settings.sides, side)).saved()

    def change_keys(self) -> None:
        self.settings, self.side = self.settings.with_new_keys().saved(), None
        self.say("The old addresses no longer work. Everyone must scan again.")

    def next_host(self) -> None:
        hosts = list(dict.fromkeys([*local_addresses(), THIS_COMPUTER]))
        now = self.service.hosting.host if self.service else None
        host = hosts[(hosts.index(now) + 1) % len(hosts)] if now in hosts else hosts[0]
        self.settings = replace(self.settings, host=host).saved()
        self._start()

    def ask_port(self) -> None:
        def take(typed: str) -> str:
            self.settings = replace(self.settings, port=whole_number(typed, "A port", 1, 65535)).saved()
            self._start()
            return ""

        question = "Which port? Any from 1024 up will do."
        self.pages.push(Ask(self.pages, "The port", question, take, str(min(65535, self.settings.port + 1))))

    def _about(self, service: PhonesService, width: int) -> list[Line]:
        whom = f"For {self.side} only" if self.side else "For all the players"
        sees = "It has that side's secrets, and no other's." if self.side else "It has nothing that you have hidden."
        caution = ""
        if self.side is None and len(self.players_sides) > 1:
            caution = "It has the secrets of every side that has players. Tab gives each side an address of its own."
        elif self.side and self.players_sides and self.side not in self.players_sides:
            caution = "You run this side. Whoever scans this sees its figures."
        reach = "Scan the code with a phone on the same Wi-Fi."
        if service.hosting.host == THIS_COMPUTER:
            reach = "Only a browser on this computer can open this address. Press a for one that phones can reach."
        shows = f"It shows {self.fight_name}." if self.fight_name else "It will show the fight that you open."
        lines = [
            *wrap(whom, width, "key"),
            *(wrap(caution, width, "warn") if caution else wrap(sees, width)),
            [],
            *wrap(f"{reach} {shows}", width),
            [],
        ]
        lines += wrap(f"{counted(service.hosting.pages_open, 'page')} open.", width, "good")
        if self.settings.sides and not self.side:
            lines += wrap(f"Also served to {listed(self.settings.sides, most=4)}.", width, "dim")
        return [*lines, [], *wrap("This is plain HTTP. Use a network that you trust.", width, "dim")]

    def draw(self, width: int, height: int) -> list[Line]:
        title = text("The players' phones", "title")
        if not (service := self.service):
            words = (
                wrap(self.trouble, width, "warn") if self.trouble else wrap("It is stopped. Nothing listens.", width)
            )
            return self.framed(title, [[], *words], width, height)
        address = f"{service.hosting.address}{self.settings.key(self.side)}/"
        code = qr_rows(address)
        room = height - 4 - bool(self.message[0])
        if len(code) > room:
            body = [*wrap("Make the terminal larger to see the QR code.", width, "warn"), *self._about(service, width)]
        else:
            about = block([[], *self._about(service, width - len(code[0]) - 3)], len(code))
            body = [[(" ", ""), (row, "qr"), (" ", ""), *line] for row, line in zip(code, about, strict=True)]
        return self.framed(title, [fit(text(f" {address}", "accent"), width), [], *body], width, height)
