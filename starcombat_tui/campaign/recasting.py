"""Changing who is in a scene as it starts: without a ship, with another in its place, or linked to the party."""

from starcombat_tui.campaign import casting, linking
from starcombat_tui.campaign.keeping import read_party
from starcombat_tui.campaign.party import Party, PartyShip
from starcombat_tui.campaign.starting import Start
from starcombat_tui.library.scenario_files import save_over
from starcombat_tui.rules.d6.ruleset import D6Rules
from starcombat_tui.rules.d6.scenario import WHOLE_PARTY
from starcombat_tui.session.line_up import ScenarioEntry, forget
from starcombat_tui.words import folded, listed


class Recasting:
    """It changes the scenario that `start` holds, and not its file."""

    def __init__(self, start: Start) -> None:
        self.start = start
        self._tree = start.scenario.model_dump(mode="json", exclude_unset=True)
        self.entries: list[ScenarioEntry] = self._tree["ships"] if isinstance(start.rules, D6Rules) else []

    @property
    def party(self) -> Party:
        return read_party(self.start.campaign)

    def _keep(self) -> None:
        self.start.scenario = self.start.rules.scenario_form.model_validate(self._tree)

    def absence(self) -> casting.Absence | None:
        """The first ship that the scene must have and cannot. For the whole party, any that can fly is enough."""
        if not casting.calls_on_party(self.start.scenario):
            return None
        party = self.party
        found = casting.absences(self.start.scenario, party)
        if any(not ship.destroyed for ship in party.own_ships):
            return next((each for each in found if not casting.is_whole_party(each.key)), None)
        whole = (number for number, entry in enumerate(self.entries) if casting.is_whole_party(entry.get("party")))
        return next(iter(found), None) or next((casting.Absence(number, WHOLE_PARTY, None) for number in whole), None)

    def stand_ins(self) -> list[PartyShip]:
        named = {folded(entry.get("party", "")) for entry in self.entries}
        return [ship for ship in self.party.own_ships if not ship.destroyed and folded(ship.id) not in named]

    def can_go_without(self, number: int) -> bool:
        """Some ship of the players' is left."""
        others = (entry for place, entry in enumerate(self.entries) if place != number)
        return any(entry.get("player", "party" in entry) for entry in others)

    def go_without(self, number: int) -> None:
        forget(self.entries.pop(number), self.entries, self._tree.get("goals", []))
        self._keep()

    def put(self, ships: dict[int, PartyShip]) -> None:
        for number, ship in ships.items():
            entry = self.entries[number]
            if "party" in entry and "orders" in entry:
                # They name the weapons and the crew of the ship that it replaces.
                entry["orders"].pop("shots", None)
            self.entries[number] = linking.linked(entry, ship)
        self._keep()

    def namesakes(self) -> dict[int, PartyShip]:
        return linking.namesakes(self.entries, self.party) if any(map(linking.can_link, self.entries)) else {}

    def join_party(self) -> str:
        """The players' ships of a scenario that names no party ship become the party's. Returns what to say of it."""
        rules = self.start.rules
        joining = {number: entry for number, entry in enumerate(self.entries) if linking.can_link(entry)}
        if not (joining and isinstance(rules, D6Rules)) or casting.calls_on_party(self.start.scenario):
            return ""
        ships = linking.join_party(self.start.campaign, rules, list(joining.values()))
        self.put(dict(zip(joining, ships, strict=True)))
        return f"{listed(ship.name for ship in ships)} joined the party."

    def write(self, ships: dict[int, PartyShip]) -> str:
        """Link these, here and in the file. No other choice that has been made for this one start is written."""
        written = Recasting(Start(self.start.source, self.start.campaign))
        written.put({number: ship for number, ship in written.namesakes().items() if ship in ships.values()})
        remark = save_over(self.start.source, written._tree | {"ships": list(map(linking.as_saved, written.entries))})
        self.put(ships)
        return remark
