"""The menus for who is where: swapping seats, moving someone, and bringing someone aboard."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.quick_menu import Pick, QuickMenu, QuickText, numbered
from starcombat_tui.ui.games.roster.keys import picked
from starcombat_tui.words import folded

Controls = FightControls[AnyD6Fight]


def _menu(page: Controls, title: str, picks: Sequence[Pick]) -> None:
    page.pages.push(QuickMenu(page, title, lambda: picks))


def _choose(page: Controls, title: str, then: Callable[[str], None], but: str = "") -> None:
    ship: D6Ship[Any] = picked(page)
    people = [(each.name, partial(then, each.name), ", ".join(each.stations)) for each in ship.crew if each.name != but]
    if not people:
        raise Refusal(f"Nobody{' else' * bool(but)} is aboard {ship.name}.")
    _menu(page, title, numbered(people))


def _with_person(page: Controls, title: str, then: Callable[[str], None]) -> None:
    aboard = picked(page).aboard
    if person := page.cursor.crew if page.cursor.crew in aboard else aboard[0] if len(aboard) == 1 else None:
        then(person)
    else:
        _choose(page, title, then)


def swap(page: Controls) -> None:
    ship = picked(page).id

    def second(one: str) -> None:
        _choose(page, f"{one} swaps with", lambda other: page.run("swap", f"{ship}.{one}", f"{ship}.{other}"), one)

    _with_person(page, "Who swaps?", second)


def _stations(page: Controls, ship: D6Ship[Any], then: Callable[..., None]) -> list[Pick]:
    own = (station for person in ship.crew for station in person.stations)
    stations = [
        (station, partial(then, station), ", ".join(each.name for each in ship.crew if station in each.stations))
        for station in dict.fromkeys([*ship.sheet.stations, *own, "copilot", "sensors"])
    ]
    other = QuickText(page, "Which station?", "Any name will do.", lambda typed: then(as_name(typed)))
    return [
        *numbered(stations),
        Pick("o", "another…", partial(page.pages.push, other)),
        Pick("enter", "no station", then),
    ]


def move(page: Controls) -> None:
    fight, ship = page.session.play, picked(page)

    def to_ship(name: str, other: D6Ship[Any]) -> None:
        transfer = partial(page.run, "transfer", f"{ship.id}.{name}", other.id)
        _menu(page, f"{name}'s station on {other.name}", _stations(page, other, transfer))

    def where(name: str) -> None:
        others = sorted(
            (each for each in fight.roster if each.present and each.id != ship.id), key=partial(fight.opposed, ship)
        )
        ships = numbered([(each.name, partial(to_ship, name, each), "") for each in others])
        stations = _stations(page, ship, partial(page.run, "station", f"{ship.id}.{name}"))
        _menu(
            page, f"Move {name} to", [*stations, Pick("s", "another ship…", partial(_menu, page, "Which ship?", ships))]
        )

    _with_person(page, "Move whom?", where)


def bring_aboard(page: Controls) -> None:
    ship: D6Ship[Any] = picked(page)

    def where(name: str, *code: str) -> None:
        _menu(page, f"{name}'s station", _stations(page, ship, partial(page.run, "aboard", ship.id, name, *code)))

    def how_good(typed: str) -> None:
        if folded(name := as_name(typed)) in (folded(each.name) for each in ship.departed):
            where(name)
        else:
            codes = [Pick(str(dice), f"{dice}D", partial(where, name, f"{dice}D")) for dice in range(2, 10)]
            _menu(page, f"{name}'s dice, in every skill", codes)

    gone = f" Or one who has left: {', '.join(each.name for each in ship.departed)}." if ship.departed else ""
    page.pages.push(
        QuickText(page, f"Who comes aboard {ship.name}?", f"Their name. They stay for this fight.{gone}", how_good)
    )
