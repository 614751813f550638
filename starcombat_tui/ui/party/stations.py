"""Ticking the stations that a character holds on a ship."""

from starcombat_tui.campaign import upkeep
from starcombat_tui.campaign.party import Character, Party, PartyShip, changed
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, columns, text, wrap
from starcombat_tui.ui.kit.list_cursor import ListCursor
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.party.controls import PartyControls
from starcombat_tui.words import listed


class StationsPage(Page):
    cursor: ListCursor[str]
    registry = Registry(
        [
            Action("done", ("enter",), "Keep these", lambda page: page.keep(), "done"),
            Action("tick", (" ", "x"), "Take this station, or leave it", lambda page: page.tick_one(), "tick"),
            Action("all", ("a",), "Take all that are free, or none", lambda page: page.tick_all(), "all that are free"),
            Action("up", ("up",), "The station above", lambda page: page.cursor.move(-1), "pick"),
            Action("down", ("down", "tab"), "The station below", lambda page: page.cursor.move(1), "pick"),
            Action("cancel", ("escape", "q"), "Cancel", Page.back, "cancel", pinned=True),
        ]
    )

    def __init__(self, party_page: PartyControls, person: Character, ship: PartyShip) -> None:
        super().__init__(party_page.pages)
        self.party_page, self.person, self.ship = party_page, person, ship
        self.stations = list(
            dict.fromkeys([*ship.sheet.stations, *(person.stations if person.ship == ship.id else ())])
        )
        self.cursor = ListCursor(lambda: self.stations)
        trained = {station for station in self._free() if upkeep.skill_at(station) in person.learned}
        self.ticked = (set(person.stations) if person.ship == ship.id else set()) or trained

    def _others(self, station: str) -> list[str]:
        crew = self.party_page.party.crew_of(self.ship)
        return [each.name for each in crew if station in each.stations and each.id != self.person.id]

    def _free(self) -> set[str]:
        mounts = {weapon.name: weapon.count for weapon in self.ship.sheet.weapons}
        return {each for each in self.ship.sheet.stations if len(self._others(each)) < mounts.get(each, 1)}

    def tick_one(self) -> None:
        self.ticked ^= {self.cursor.picked}

    def tick_all(self) -> None:
        self.ticked = set() if self.ticked >= self._free() else self.ticked | self._free()

    def keep(self) -> None:
        stations = [station for station in self.stations if station in self.ticked]

        def seat(party: Party) -> Party:
            person = changed(party.present(self.person), ship=party.present(self.ship).id, stations=stations)
            return upkeep.with_character(party, person)

        label = f"{self.person.name} is aboard {self.ship.name}, at {listed(stations) or 'no station'}."
        self.party_page.change(label, seat)
        self.back()

    def draw(self, width: int, height: int) -> list[Line]:
        def row(station: str) -> Line:
            skill, mine, others = upkeep.skill_at(station), station in self.ticked, self._others(station)
            cells = [
                text("[x]" if mine else "[ ]", "key" if mine else "dim"),
                text(station, "title" if mine else ""),
                text(f"{skill} {self.person.skill(skill)}", "dim"),
                text(listed(others)) if others else text("" if mine else "nobody", "warn"),
            ]
            return columns(cells, [3, 24, 18, width - 52])

        about = wrap("One person can hold several stations. Each action in a round costs them 1D.", width, "dim")
        body = [[], *self.cursor.rows(row, width, height - 6 - len(about)), [], *about]
        return self.framed(text(f"{self.person.name}: stations on {self.ship.name}", "title"), body, width, height)
