"""The line-up of a D6 fight, in which a ship may be a link to the party."""

from pathlib import Path
from typing import Any, cast

from starcombat_tui.campaign import linking
from starcombat_tui.campaign.campaigns import Campaign
from starcombat_tui.campaign.casting import is_whole_party
from starcombat_tui.campaign.joining import ship_in_play
from starcombat_tui.campaign.keeping import read_party
from starcombat_tui.campaign.party import PartyShip
from starcombat_tui.campaign.starting import Ready, save_first, set_up
from starcombat_tui.library.locations import ScenarioSource, is_bundled
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.ruleset import D6Rules
from starcombat_tui.rules.d6.scenario import WHOLE_PARTY
from starcombat_tui.rules.roster.battle import AnyBattle
from starcombat_tui.session import Session
from starcombat_tui.session.line_up import LineUp, ScenarioEntry
from starcombat_tui.session.session import fresh_seed
from starcombat_tui.storage.saved import free_path
from starcombat_tui.words import folded, listed, quoted

WHOLE_PARTY_NAME = "The whole party"


class PartyLineUp(LineUp):
    rules: D6Rules[Any]

    def __init__(self, rules: D6Rules[Any], campaign: Campaign, scenario: ScenarioSource | None = None) -> None:
        self.campaign, self.party = campaign, read_party(campaign)
        super().__init__(rules, scenario)
        is_example = isinstance(scenario, Path) and is_bundled(scenario)
        self.namesakes = {} if is_example else linking.namesakes(self.ships, self.party)
        has_guests = is_example or self.namesakes or any("party" in entry for entry in self.ships)
        self._apart = [entry for entry in self.ships if has_guests and "party" not in entry]
        """Those that do not join the party, though the players run them."""

    def refresh(self) -> None:
        """The party may have been changed on its own screen."""
        old, self.party = self.party, read_party(self.campaign)
        for entry in self.ships:
            if (was := old.ship(entry.get("party"))) and (ship := self.member_of(entry)) and entry["name"] == was.name:
                entry["name"] = ship.name

    def complete(self, entry: ScenarioEntry) -> None:
        if "party" in entry:
            ship = self.member_of(entry)
            name = WHOLE_PARTY_NAME if is_whole_party(entry["party"]) else ship.name if ship else entry["party"]
            entry |= {"ship": entry["party"], "name": entry.get("name", name)}
            if not (ship and ship.villain):
                entry.setdefault("player", True)
                entry.setdefault("side", next((each["side"] for each in self.ships if _is_players(each)), "Players"))
        super().complete(entry)

    def member_of(self, entry: ScenarioEntry) -> PartyShip | None:
        return self.party.ship(entry.get("party"))

    def members_of(self, entry: ScenarioEntry) -> list[PartyShip]:
        return (
            self.party.own_ships if is_whole_party(entry.get("party")) else list(filter(None, [self.member_of(entry)]))
        )

    def _first_member(self, entry: ScenarioEntry) -> PartyShip:
        for ship in self.members_of(entry):
            return ship
        raise Refusal(f"The party has no ship {quoted(entry['party'])}. X takes it out of this fight.")

    def sheet_of(self, entry: ScenarioEntry) -> Any:
        return self.party.entry_of(self._first_member(entry))["ship"] if "party" in entry else super().sheet_of(entry)

    def ship_of(self, entry: ScenarioEntry) -> Any:
        if "party" not in entry:
            return super().ship_of(entry)
        return ship_in_play(self.party.model_copy(update={"rules": self.rules.name}), self._first_member(entry))

    def waiting(self) -> list[PartyShip]:
        here = {ship.id for entry in self.ships for ship in self.members_of(entry)}
        return [ship for ship in self.party.ships if ship.id not in here]

    def add_member(self, ship: PartyShip | None) -> ScenarioEntry:
        """With none, the whole party, whoever is in it when the fight starts."""
        self.require_room(1)
        player = not (ship and ship.villain)
        own_side = ship and player and not any(map(_is_players, self.ships)) and ship.side
        entry = {"party": ship.id if ship else WHOLE_PARTY, "side": own_side or self.usual_side(player)}
        self.complete(entry)
        self.ships.append(entry)
        return entry

    def joins(self, entry: ScenarioEntry) -> bool:
        """It becomes a party ship when the fight is started or saved."""
        return linking.can_link(entry) and not any(each is entry for each in self._apart)

    def switch_joining(self, entry: ScenarioEntry) -> None:
        others = [each for each in self._apart if each is not entry]
        self._apart = [*others, entry] if self.joins(entry) else others

    def link(self, entry: ScenarioEntry, ship: PartyShip) -> None:
        new = linking.linked(entry, ship)
        entry.clear()
        entry.update(new)
        self.complete(entry)

    def unlink(self, entry: ScenarioEntry) -> None:
        """Make it a fresh copy, which changes nothing in the party."""
        ship = self._first_member(entry)
        tree = self.sheet_of(entry).tidy_tree()
        tree["crew"] = [{key: value for key, value in each.items() if key != "character"} for each in tree["crew"]]
        entry |= {"id": entry.get("id", ship.id), "ship": tree}
        del entry["party"]
        self._apart.append(entry)

    def tree(self) -> ScenarioEntry:
        tree = super().tree()
        return tree | {"ships": [self._as_saved(entry) for entry in tree["ships"]]}

    def _as_saved(self, entry: ScenarioEntry) -> ScenarioEntry:
        """A link leaves out what the party will say again."""
        if "party" not in entry:
            return entry
        ship = self.member_of(entry)
        usual = {"name": ship.name if ship else entry["name"], "player": not (ship and ship.villain)}
        written = linking.as_saved(entry | {"player": bool(entry.get("player"))})
        return {key: value for key, value in written.items() if key not in usual or usual[key] != value}

    def _ready(self) -> Ready:
        self.refresh()
        return set_up(self.rules, self.scenario(), self.party, fresh_seed(), self.folder)

    def fight(self) -> AnyBattle:
        return cast(AnyBattle, self._ready().play)

    def stranded(self) -> list[str]:
        is_harmed = any(ship.keys for entry in self.ships for ship in self.members_of(entry))
        return self._ready().stranded if is_harmed else []

    def _join(self) -> str:
        """Only once the rest is known to be sound, so that a refusal changes nothing."""
        self.fight()
        entries = list(filter(self.joins, self.ships))
        ships = linking.join_party(self.campaign, self.rules, entries)
        self.refresh()
        for entry, ship in zip(entries, ships, strict=True):
            is_named = "id" in entry or folded(entry["name"]) == folded(ship.name)
            self.link(entry, ship)
            if not is_named:
                # It has been numbered, so its old id is a namesake's.
                entry.pop("id", None)
        return f"{listed(ship.name for ship in ships)} joined the party." if ships else ""

    def start(self) -> Session:
        try:
            joined = self._join()
        except Refusal as refusal:
            # A full disk must not keep the table from playing. Any other fault is raised again below.
            joined = f"The party will not know of this fight. {refusal}"
        ready = self._ready()
        session = ready.session()
        save_first(session, free_path(self.name), self.campaign, ready.cast)
        session.warning = session.warning or " ".join(filter(None, [joined, *ready.remarks]))
        return session

    def to_save(self) -> ScenarioEntry:
        self._join()
        return self.tree()


def _is_players(entry: ScenarioEntry) -> bool:
    return bool(entry.get("player")) and "side" in entry
