"""What a D6 fight does with ships and characters that are pasted into it."""

from functools import partial
from pathlib import Path
from typing import Any

from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.stations import aboard_words
from starcombat_tui.rules.roster.combatant import DESTROYED
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.sheets.boarding import Berth, board
from starcombat_tui.ui.sheets.import_choices import Destination


def destination(page: FightControls[Any]) -> Destination:
    return Destination(partial(_add, page), partial(_board, page))


def _add(page: FightControls[AnyD6Fight], paths: list[Path]) -> None:
    """For one ship the line is left open, for a side, a number or a range."""
    if len(paths) == 1:
        page.start_command("add", paths[0].stem)
        return
    first, *rest = (("add", path.stem) for path in paths)
    more = iter(rest)
    # As one step, so that a refusal adds none of them, and one undo takes them all away.
    page.session.do(first, then=lambda play: next(more, None))
    page.follow(to_open_row=False)


def _board(page: FightControls[AnyD6Fight], people: list[CrewMember]) -> None:
    def stations(key: str) -> dict[str, tuple[str, ...]]:
        return {each.name: each.stations for each in page.session.play.ships[key].crew}

    def take(key: str, person: CrewMember, relieved: str | None) -> str:
        page.run("aboard", key, *aboard_words(person), *([f"relieves={relieved}"] if relieved else []))
        return f"{person.name} is aboard {page.session.play.ships[key].name}, for this fight."

    ships = [ship for ship in page.session.play.roster if ship.status != DESTROYED]
    ships.sort(key=lambda ship: ship.id not in page.ships)
    board(page.pages, [Berth(each.name, partial(stations, each.id), partial(take, each.id)) for each in ships], people)
