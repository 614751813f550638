"""A fight that is being set up: a scenario in its own keys, which the new-fight screen changes."""

from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from typing import Any

from starcombat_tui.library.document import Document
from starcombat_tui.library.ships import library_ship
from starcombat_tui.library.yaml_out import dumped, write_new
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.first_edition import condition, harm, roster
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ruleset import RULES
from starcombat_tui.rules.first_edition.scenario import Scenario, ShipForm
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.session.party import Entry, Party
from starcombat_tui.session.session import Session, fresh_seed, started
from starcombat_tui.storage.saved import free_path
from starcombat_tui.words import folded, listed


def ship_of(entry: Entry) -> Ship:
    """The ship that an entry makes, by itself."""
    form = ShipForm.model_validate(entry)
    sheet = sheet_of(entry)
    sheet = sheet if form.crew is None else sheet.crewed_by(form.crew)
    ship = roster.fresh_ship(sheet, form.side or "", form.player, hidden=False, name=form.name, notes=form.notes)
    return condition.applied(ship, form)


def sheet_of(entry: Entry) -> ShipSheet:
    return library_ship(entry["ship"]) if isinstance(entry["ship"], str) else ShipSheet.model_validate(entry["ship"])


def condition_in(entry: Entry) -> Entry:
    return {key: entry[key] for key in condition.KEYS if key in entry}


class LineUp:
    def __init__(self, scenario: Path | None = None) -> None:
        self.party = Party()
        self.options: Entry = {}
        """The scenario's keys, other than its ships."""
        self.ships: list[Entry] = []
        self._members: list[tuple[Entry, str]] = []
        """The ships that came from the party, each with its name there."""
        if scenario:
            self.options = Document(scenario, "scenario").read(Scenario).model_dump(mode="json", exclude_defaults=True)
            self.ships = self.options.pop("ships")
        for entry in self.ships:
            entry.setdefault("side", roster.default_side(entry.get("player", False)))
            entry.setdefault("name", sheet_of(entry).name)

    @property
    def sides(self) -> list[str]:
        return list(dict.fromkeys(entry["side"] for entry in self.ships))

    @property
    def name(self) -> str:
        own = [entry["name"] for entry in self.ships if entry["side"] == self.sides[0]]
        others = [
            entry["name"]
            for entry in self.ships
            if entry["side"] != self.sides[0] and not entry.get("hidden") and not entry.get("arrives")
        ]
        # A hidden ship must not be given away by the fight's name.
        made_up = " v ".join(listed(dict.fromkeys(names), most=2) for names in (own, others) if names)
        return str(self.options.get("name") or made_up[:200].strip() or "New fight")

    def _usual_side(self, player: bool) -> str:
        theirs = [entry["side"] for entry in self.ships if entry.get("player")]
        others = [entry["side"] for entry in self.ships if entry["side"] not in theirs]
        return next(reversed(theirs if player else others), roster.default_side(player))

    def add(self, key: str, count: int = 1) -> Entry:
        """The first ship is the players', and the rest are their enemies. One that is there already gains in number."""
        player = not self.ships
        side = self._usual_side(player)
        self.require_room(count)
        for entry in self.ships:
            if entry["ship"] == key and entry["side"] == side and not entry.get("player"):
                self.set(entry, count=entry.get("count", 1) + count)
                return entry
        entry = {"name": library_ship(key).name, "side": side, "ship": key}
        self.set(entry, player=player, count=count)
        self.ships.append(entry)
        return entry

    def add_member(self, member: Entry) -> Entry:
        """A party ship, as the last fight left it, unless that destroyed it."""
        self.require_room(1)
        entry = {key: deepcopy(value) for key, value in member.items() if key != "last_fight"} | {"player": True}
        if entry.get("damage") == "destroyed":
            self.refit(entry, {})
        if any(each.get("player") for each in self.ships) or "side" not in entry:
            entry["side"] = self._usual_side(player=True)
        self._members.append((entry, member["name"]))
        self.ships.append(entry)
        return entry

    def member_of(self, entry: Entry) -> Entry | None:
        """The party's record of a ship, if it came from there."""
        return next((self.party.find(name) for each, name in self._members if each is entry), None)

    def waiting_members(self) -> list[Entry]:
        here = [self.member_of(entry) for entry in self.ships]
        return [member for member in self.party.members if all(member is not each for each in here)]

    def hand_over(self, entry: Entry) -> None:
        """To the players, and so to their side, or back to the GM."""
        player = not entry.get("player")
        others = [each for each in self.ships if each is not entry and bool(each.get("player")) == player]
        self.set(entry, player=player, side=others[-1]["side"] if others and player else entry["side"])

    def require_room(self, more: int) -> None:
        roster.require_room(sum(entry.get("count", 1) for entry in self.ships) + more)

    @staticmethod
    def set(entry: Entry, **values: Any) -> None:
        """What is empty, false or the default is left out, as a person would leave it."""
        for key, value in values.items():
            if value and (key, value) not in (("count", 1), ("damage", "none")):
                entry[key] = value
            else:
                entry.pop(key, None)

    def refit(self, entry: Entry, to: Entry) -> None:
        self.set(entry, **dict.fromkeys(condition.KEYS) | to)

    def remove(self, entry: Entry) -> None:
        """Orders that named it go back to their defaults."""
        self.ships = [each for each in self.ships if each is not entry]
        gone = {folded(name) for name in (entry.get("id", ""), entry["name"])}
        for orders in (each.get("orders", {}) for each in self.ships):
            for order in (orders, *orders.get("shots", ())):
                for key in ("target", "escort"):
                    if key in order and gone & {folded(order[key]), folded(order[key].rpartition("-")[0])} - {""}:
                        del order[key]

    def repair(self, entry: Entry) -> None:
        """A repair that has succeeded. A party ship keeps it even if this fight never starts."""
        ship = harm.repaired(ship_of(entry))
        self.refit(entry, condition.condition_of(ship))
        if member := self.member_of(entry):
            self.party.keep(replace(ship, name=member["name"]))

    def tree(self) -> Entry:
        order = list(ShipForm.model_fields)
        ships = [
            {
                key: entry[key]
                for key in sorted(
                    entry,
                    key=lambda key: (key in ("ship", "crew") and not isinstance(entry[key], str), order.index(key)),
                )
            }
            for entry in self.ships
        ]
        return {"format": 1, "name": self.name, "rules": RULES.name} | self.options | {"ships": ships}

    def fight(self) -> Fight:
        if len(self.sides) < 2:
            raise Refusal("A fight needs two sides. Add an enemy: type its name and press Enter.")
        play = started(RULES, Scenario.model_validate(self.tree()), fresh_seed())
        assert isinstance(play, Fight)
        return play

    def start(self) -> Session:
        """Begin the fight, and remember its players' ships as the party."""
        players = [entry for entry in self.ships if entry.get("player")]
        for entry in players:
            self._keep_apart(entry)
        fight = self.fight()
        session = Session.begin(self.name, RULES, fight)
        session.save_as(free_path(self.name))
        for entry in players:
            if (member := self.member_of(entry)) and folded(member["name"]) != folded(entry["name"]):
                self.party.forget(member["name"])
        for ship in fight.roster:
            if ship.player:
                self.party.keep(ship, session)
        return session

    def _keep_apart(self, entry: Entry) -> None:
        """A namesake must not take the place of a party ship that differs from it."""
        stem, number = entry["name"], 1
        while (other := self.party.find(entry["name"])) and other is not self.member_of(entry):
            plain = {key: value for key, value in other.items() if key != "last_fight"}
            if not condition_in(plain) and ship_of(plain).sheet.body == ship_of(entry).sheet.body:
                return
            number += 1
            entry["name"] = f"{stem[:190]} {number}"

    def save(self, path: Path) -> None:
        self.fight()
        write_new(path, dumped(self.tree()))
