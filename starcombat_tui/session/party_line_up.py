"""The line-up of a first-edition fight, whose players' ships are the party."""

from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from starcombat_tui.rules.first_edition import condition, damage_tables
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ruleset import RULES
from starcombat_tui.rules.roster.enlisting import numbered
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.session.party import Party
from starcombat_tui.session.session import Session
from starcombat_tui.words import folded


def condition_in(entry: ScenarioEntry) -> ScenarioEntry:
    return {key: entry[key] for key in condition.KEYS if key in entry}


class PartyLineUp(LineUp):
    def __init__(self, scenario: Path | None = None) -> None:
        self.party = Party()
        self._members: list[tuple[ScenarioEntry, str]] = []
        """The ships that came from the party, each with its name there."""
        super().__init__(RULES, scenario)

    def add_member(self, member: ScenarioEntry) -> ScenarioEntry:
        """A party ship, as the last fight left it, unless that destroyed it."""
        self.require_room(1)
        entry = {key: deepcopy(value) for key, value in member.items() if key != "last_fight"} | {"player": True}
        if entry.get("damage") == "destroyed":
            self.refit(entry, {})
        if any(each.get("player") for each in self.ships) or "side" not in entry:
            entry["side"] = self.usual_side(player=True)
        self._members.append((entry, member["name"]))
        self.ships.append(entry)
        return entry

    def member_of(self, entry: ScenarioEntry) -> ScenarioEntry | None:
        """The party's record of a ship, if it came from there."""
        return next((self.party.find(name) for each, name in self._members if each is entry), None)

    def waiting_members(self) -> list[ScenarioEntry]:
        here = [self.member_of(entry) for entry in self.ships]
        return [member for member in self.party.members if all(member is not each for each in here)]

    def refit(self, entry: ScenarioEntry, to: ScenarioEntry) -> None:
        self.set(entry, **dict.fromkeys(condition.KEYS) | to)

    def repair(self, entry: ScenarioEntry) -> None:
        """A repair that has succeeded. A party ship keeps it even if this fight never starts."""
        ship = damage_tables.repaired(self.ship_of(entry))
        self.refit(entry, condition.condition_of(ship))
        if member := self.member_of(entry):
            self.party.keep(replace(ship, name=member["name"]))

    def start(self) -> Session:
        """Begin the fight, and remember its players' ships as the party."""
        players = [entry for entry in self.ships if entry.get("player")]
        for entry in players:
            self._keep_apart(entry)
        session = super().start()
        for entry in players:
            if (member := self.member_of(entry)) and folded(member["name"]) != folded(entry["name"]):
                self.party.forget(member["name"])
        assert isinstance(session.play, Fight)
        for ship in session.play.roster:
            if ship.player:
                self.party.keep(ship, session)
        return session

    def _keep_apart(self, entry: ScenarioEntry) -> None:
        """A namesake must not take the place of a party ship that differs from it."""
        stem, number = entry["name"], 1
        while (other := self.party.find(entry["name"])) and other is not self.member_of(entry):
            plain = {key: value for key, value in other.items() if key != "last_fight"}
            if not condition_in(plain) and self.ship_of(plain).sheet.body == self.ship_of(entry).sheet.body:
                return
            number += 1
            entry["name"] = numbered(stem, str(number))
