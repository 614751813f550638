"""The players' display. It only reads, and draws nothing that has not passed the players' filter."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from starcombat_tui.engine.account import Account, Lane, ShipAccount, for_players, with_log
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import newest_file
from starcombat_tui.ui.actions import Action, Registry
from starcombat_tui.ui.big_letters import big
from starcombat_tui.ui.fight.log import tail
from starcombat_tui.ui.fight.view import view_class
from starcombat_tui.ui.lines import Line, block, columns, fit, joined, rule, squeezed, text, width_of, wrap
from starcombat_tui.ui.pages import Page, Pages
from starcombat_tui.ui.reader import show_help
from starcombat_tui.words import roll_call

HELP = (
    "This display follows the GM's fight as it is played, and changes nothing. It shows the players' ships in full, "
    "and other ships only as they look from outside."
)
_LOOK_AROUND_EVERY = 0.3
_KEYS = Registry(
    [
        Action("quit", ("q",), "Quit", Page.back, "quit"),
        Action("help", ("?",), "This help", lambda page: show_help(page, "Help", HELP), "help", pinned=True),
    ]
)


class WaitingPage(Page):
    """The display is often set up before the first fight is."""

    registry = _KEYS

    def tick(self) -> bool:
        with suppress(Refusal):
            if path := newest_file():
                self.pages.stack[-1] = DisplayPage(self.pages, Session.open(path, write=False), follow_latest=True)
                return True
        return False

    def draw(self, width: int, height: int) -> list[Line]:
        body: list[Line] = [
            [],
            *(text(f" {row}", "key") for row in big("starcombat")),
            [],
            text(" Waiting for a fight."),
        ]
        return self.framed(text("Starcombat", "title"), body, width, height)


class DisplayPage(Page):
    registry = _KEYS

    def __init__(self, pages: Pages, session: Session, *, follow_latest: bool = False) -> None:
        super().__init__(pages)
        self.session = session
        self.follow_latest = follow_latest
        self._looked = time.monotonic()
        self.account = self._read()

    def _read(self) -> Account:
        session = self.session
        return for_players(with_log(session.rules.account(session.play), session.recent(400)))

    def closed(self) -> None:
        self.session.close()

    def tick(self) -> bool:
        # A file that is busy, or gone for a moment, leaves the last picture up.
        with suppress(Refusal):
            if self._turn_to_newest() | self.session.follow():
                self.account = self._read()
                return True
        return False

    def _turn_to_newest(self) -> bool:
        if not self.follow_latest or time.monotonic() < self._looked + _LOOK_AROUND_EVERY:
            return False
        self._looked = time.monotonic()
        path = newest_file()
        if path in (None, self.session.encounter.path):
            return False
        assert path
        other = Session.open(path, write=False)
        # Renaming or copying touches a file too, but only play adds to its journal.
        newer = other.encounter.mark().at > self.session.encounter.mark().at
        (self.session if newer else other).close()
        self.session = other if newer else self.session
        return newer

    def draw(self, width: int, height: int) -> list[Line]:
        account = self.account
        ships = {ship.id: ship for ship in account.ships}
        room = height - 2
        top = _heading(account, width)
        rolls = [
            [(f" ▸ {roll.who}: ", "key"), (f"{roll.what}  ", "title"), (roll.summary, "accent")]
            for roll in account.open_rolls[:4]
        ]
        if account.scene:
            scene = view_class(self.session.rules.name).scene
            body = _around_scene(account, scene, rolls, width, room)
            return self.framed(text(self.session.name, "title"), body, width, height)
        lanes = [line for lane in account.lanes for line in _lane(lane, ships, width)]
        placed = {ship for lane in account.lanes for _, ids in lane.bands for ship in ids}
        others = _others([ship for ship in account.ships if not ship.player and ship.id not in placed], width)[:2]
        spare = room - len(top) - len(rolls) - len(others)
        # Their ships take as much room as the ranges leave: first the skills give way, and then the figures.
        fuller = [_own(account.ships, width, detail) for detail in (2, 1, 0)]
        own = next((lines for lines in fuller if len(lines) + len(lanes) <= spare), fuller[-1])
        lanes = lanes[: max(spare // 2, spare - len(own))]
        gap: list[Line] = [[]] if len(own) + len(lanes) + 6 <= spare else []
        body = [*top, *rolls, *gap, *lanes, *others, *gap, *own]
        body += _news(account, width, room - len(body))
        return self.framed(text(self.session.name, "title"), body, width, height)


def _news(account: Account, width: int, room: int) -> list[Line]:
    news = [entry for entry in account.log if entry.tone in ("event", "harm", "gm")]
    return [rule(width), *tail(news, width, room - 1)] if room > 1 and news else []


def _around_scene(
    account: Account, scene: Callable[[Account, int, int], list[Line]], rolls: list[Line], width: int, room: int
) -> list[Line]:
    """The scene takes the room that the large letters and the ranges have in a fight without one."""
    where = f" {account.round_word.capitalize()} {account.round}: {account.outcome or account.segment}"
    news = _news(account, width, 3 if room < 30 else 6)
    top = [text(where, "key"), *rolls]
    own = _own(account.ships, width, 1) if room >= 30 else []
    own = own if len(own) <= room // 4 else []
    height = room - len(top) - len(news) - len(own)
    return [*top, *block(scene(account, width, height), height), *own, *news]


def _heading(account: Account, width: int) -> list[Line]:
    words = zip(big(account.segment), big(str(account.round)), ("", "", f"{account.round_word} "), strict=True)
    lines: list[Line] = [
        [*fit(text(f" {segment}", "key"), width - len(number) - 8), (f"{label:>6}", "dim"), (number, "title")]
        for segment, number, label in words
    ]
    return lines + (wrap(account.outcome, width, "key")[:2] if account.outcome else [])


def _alike(ships: Iterable[ShipAccount]) -> list[tuple[str, ShipAccount]]:
    groups: dict[object, list[ShipAccount]] = {}
    for ship in ships:
        looks = (ship.side, ship.state, ship.figures, ship.crew, ship.name.rstrip("0123456789"))
        groups.setdefault(looks, []).append(ship)
    return [(roll_call([ship.name for ship in group]), group[0]) for group in groups.values()]


def _state(ship: ShipAccount) -> Line:
    role = "good" if ship.state == "undamaged" else "warn" if ship.state.startswith("light") else "bad"
    return text(ship.state.upper() if role == "bad" else ship.state, role) if ship.in_fight else text(ship.state, "dim")


def _lane(lane: Lane, ships: dict[str, ShipAccount], width: int) -> list[Line]:
    """The ship at the left, and its enemies under the band that they are in."""
    name = squeezed(roll_call([ships[ship].name for ship in lane.ships]), 14)
    first = width_of(text(name)) + 4
    # A band with nobody in it gives up its room, so that names need not be broken.
    empty = sum(len(band) + 6 for band, ids in lane.bands if not ids)
    wide = (width - first - empty) // max(1, sum(bool(ids) for _, ids in lane.bands)) - 1
    widths = [min(wide, 30) if ids else len(band) + 5 for band, ids in lane.bands]
    track: Line = [(f" {name}", "player bold"), (" ◆━", "player")]
    stacks: list[list[Line]] = []
    for (band, ids), room in zip(lane.bands, widths, strict=True):
        label = f" {band.upper()} "
        track += [("━", "rule"), (label, "title" if ids else "dim"), ("━" * (room - len(label) - 1) + "┫", "rule")]
        stacks.append([line for each in _alike(ships[ship] for ship in ids) for line in _in_lane(*each, room)])
    depth = max(1, *map(len, stacks))
    rows = [[stack[row] if row < len(stack) else [] for stack in stacks] for row in range(depth)]
    return [track, *([(" " * first, ""), *columns(row, widths)] for row in rows)]


def _in_lane(names: str, ship: ShipAccount, room: int) -> list[Line]:
    lines = wrap(names, room + 1, "title", indent=2)[:3]
    ((words, role),) = _state(ship)
    return lines if ship.state == "undamaged" else lines + wrap(words, room + 1, role, indent=3)


def _others(ships: list[ShipAccount], width: int) -> list[Line]:
    """Allies, and enemies that are out of the fight."""
    return wrap("; ".join(f"{names} {ship.state}" for names, ship in _alike(ships)), width, "dim") if ships else []


def _own(ships: Iterable[ShipAccount], width: int, detail: int) -> list[Line]:
    lines: list[Line] = []
    for names, ship in _alike(ship for ship in ships if ship.player):
        crew = [f"{name} ({condition})" if condition else name for name, condition, _ in ship.crew]
        facts = [*ship.figures, ("Crew", ", ".join(crew))] if detail == 1 else []
        if detail == 2:
            facts = [*ship.figures, *((name, " · ".join(filter(None, about))) for name, *about in ship.crew)]
        lines.append([(" ", ""), *joined([text(names, "player bold"), _state(ship)], "  ")])
        for label, value in facts if ship.state != "destroyed" else ():
            first, *rest = wrap(value, width - 14, indent=0)
            lines += [[*fit(text(f"   {label}", "dim"), 13), (" ", ""), *first]]
            lines += [[(" " * 14, ""), *line] for line in rest]
    return [rule(width, "Your ships"), *lines] if lines else []
