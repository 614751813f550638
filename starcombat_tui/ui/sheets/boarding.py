"""The menus that ask which ship a pasted character comes aboard, and in whose place."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.ui.kit.lines import columns, text
from starcombat_tui.ui.kit.menu import Menu, Option, narrowed
from starcombat_tui.ui.kit.pages import Pages


class Berth(NamedTuple):
    """A ship that could take someone."""

    name: str
    crew: Callable[[], Mapping[str, Sequence[str]]]
    """Each person's stations."""
    take: Callable[[CrewMember, str | None], str | None]
    """The newcomer, and whom they relieve."""


def board(pages: Pages, berths: Sequence[Berth], people: Sequence[CrewMember]) -> None:
    """One after another. The likeliest ship is first."""
    if not berths:
        raise Refusal("There is no ship to come aboard. Add one first.")
    person, *rest = people

    def take(berth: Berth, relieved: str | None) -> str | None:
        told = berth.take(person, relieved)
        if rest:
            board(pages, [berth, *(each for each in berths if each is not berth)], rest)
        return told

    def choose_seat(berth: Berth) -> None:
        seats = [
            Option(
                columns([text(name, "title"), text(", ".join(stations), "dim")], [22, 52]), partial(take, berth, name)
            )
            for name, stations in berth.crew().items()
            if stations
        ]
        seats.append(Option(text("Nobody: no station for now"), partial(take, berth, None)))
        pages.push(Menu(pages, f"{person.name}, aboard {berth.name}, takes the stations of", narrowed(seats)))

    if len(berths) == 1:
        choose_seat(berths[0])
    else:
        ships = [Option(text(berth.name, "title"), partial(choose_seat, berth)) for berth in berths]
        pages.push(Menu(pages, f"{person.name} comes aboard", narrowed(ships)))
