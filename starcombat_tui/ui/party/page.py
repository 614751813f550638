"""The party screen: its keys, and its drawing."""

from functools import partial

from starcombat_tui.campaign import keeping
from starcombat_tui.campaign.campaigns import campaign_of
from starcombat_tui.campaign.newcomers import namesake
from starcombat_tui.campaign.party import Character, Party, PartyShip
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.crew_member import CrewMember
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.help import help_key
from starcombat_tui.ui.kit.lines import Line, block, pointed, side_by_side, text, wrap
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.ui.kit.scrolling import ScrollingPage
from starcombat_tui.ui.party import campaigns, cards, characters, ships
from starcombat_tui.ui.party.controls import PartyControls
from starcombat_tui.ui.party.stations import StationsPage
from starcombat_tui.ui.sheets.import_choices import Destination
from starcombat_tui.ui.sheets.importing import preview
from starcombat_tui.words import listed

HELP = (
    "The party's ships and people as they now stand. A fight that has them in it changes them as it is played, and "
    "the next one takes them as they are. Each change here is saved at once, and u undoes it, even weeks later."
)
PICKED, PARTY = "With a ship or a character picked", "The party"
_EMPTY = (
    "Nobody is here yet.\n\nn adds a ship from the library, and c a character; or paste their stat blocks. A ship "
    "that the players run in a fight of your own joins by itself, with its crew."
)


def _on_person(page: PartyControls) -> bool:
    return isinstance(page.picked, Character)


def _on_ship(page: PartyControls) -> bool:
    return isinstance(page.picked, PartyShip)


def _needs_repair(ship: PartyShip) -> bool:
    return not ship.destroyed and (ship.damage != "none" or bool(ship.faults))


def _on_any(page: PartyControls) -> bool:
    return bool(page.picked)


class PartyPage(PartyControls):
    # fmt: off
    registry = Registry([
        Action("edit", ("e", "enter"), "Change it", lambda page: page.edit(), "edit", _on_any, PICKED),
        Action("raise", ("+", "="), "Raise a skill by one pip", characters.raise_skill, "raise a skill", _on_person,
               PICKED),
        Action("heal", ("h",), "Heal one wound", characters.heal, "heal",
               lambda page: _on_person(page) and bool(page.person.wounds), PICKED),
        Action("absent", ("t",), "Absent tonight, so that the app rolls for them; or back", characters.switch_absent,
               lambda page: "is back" if page.person.absent else "absent", _on_person, PICKED),
        Action("repair", ("x",), "Roll a repair", ships.repair, "repair",
               lambda page: _on_ship(page) and _needs_repair(page.ship), PICKED),
        Action("restock", ("r",), "Restock its ammunition and tools", ships.restock, "restock",
               lambda page: _on_ship(page) and bool(page.ship.ammo or page.ship.no_tools), PICKED),
        Action("refit", ("f",), "Refit it: as good as new, with no roll", ships.refit, "refit",
               lambda page: _on_ship(page) and bool(page.ship.keys), PICKED),
        Action("sheet", ("s",), "A character's stations; a ship's figures, weapons and crew",
               lambda page: page.sheet(), lambda page: "stations" if _on_person(page) else "sheet", _on_any, PICKED),
        Action("move", ("m",), "Move them to another ship", characters.move, "move", _on_person, PICKED),
        Action("remove", ("X",), "Remove it. A ship's crew stay, with no ship", lambda page: page.remove(), "remove",
               _on_any, PICKED),
        Action("villain", ("v",), "One of your villains, or one of the party", lambda page: page.switch_villain(),
               "villain", _on_any, PICKED),
        Action("card", ("i",), "The whole card", lambda page: page.enlarge(), "card", _on_any, PICKED),
        Action("up", ("up",), "The one above", lambda page: page.cursor.move(-1), group=PARTY),
        Action("down", ("down", "tab"), "The one below", lambda page: page.cursor.move(1), group=PARTY),
        Action("onward", (">",), "Start the next scene", lambda page: page.go_on(), "next scene",
               lambda page: bool(page.onward), PARTY),
        Action("award", ("a",), "Award Character Points or Force points", characters.award, "award",
               lambda page: bool(page.party.characters), PARTY),
        Action("character", ("c",), "A new character", lambda page: characters.edit(page, None), "character",
               group=PARTY),
        Action("ship", ("n",), "A new ship, from the library", ships.add, "ship", group=PARTY),
        Action("campaigns", ("C",), "Change to another campaign, or start one", campaigns.choose, "campaigns",
               lambda page: page.is_at_home, PARTY),
        Action("follow", ("F",), "In an earlier fight: let the party take what has since been changed in it",
               lambda page: page.follow_again(), group=PARTY),
        Action("undo", ("u",), "Undo a change", lambda page: page.retrace(undo=True), "undo", group=PARTY, pinned=True),
        Action("redo", ("U",), "Redo a change", lambda page: page.retrace(undo=False), group=PARTY),
        Action("close", ("q", "escape"), "Go back", Page.back, "back", group=PARTY, pinned=True),
        help_key("The party", HELP, PARTY),
    ])
    # fmt: on

    def opened(self) -> None:
        if moved_on := self._moved_on():
            names = listed(moved_on, most=4)
            self.say(f"Since this fight, {names} played another. F takes what you change in this one all the same.")
        elif self.fight and not self.fight.play.over:
            self.say("Who is absent counts at once. Other changes count from the next fight.", "dim")
        else:
            self.say(keeping.released_party_remark(self.campaign), "warn")

    def _moved_on(self) -> list[str]:
        found = self.fight and campaign_of(self.fight.encounter)
        return keeping.moved_on_from(*found) if found else []

    def follow_again(self) -> None:
        if not (self.fight and self._moved_on() and (found := campaign_of(self.fight.encounter))):
            raise Refusal("That is for an earlier fight: open it, and come here from there.")
        keeping.follow_again(self.campaign, self.fight, found[1])
        self.show(keeping.read_party(self.campaign))
        self.say(f"The party follows {self.fight.name} again.")

    def paste(self, text: str) -> None:
        def joined(people: list[CrewMember]) -> None:
            self.show(keeping.read_party(self.campaign))
            self.point_at(newcomer := namesake(self.party, people[0]))
            if len(people) == 1 and newcomer and not newcomer.ship and self.party.ships:
                characters.move(self)

        preview(self.pages, text, Destination(partial(ships.add_imported, self), None, self.campaign, joined))

    def edit(self) -> None:
        if isinstance(member := self.member, Character):
            characters.edit(self, member)
        else:
            ships.edit(self)

    def repair(self) -> None:
        ships.repair(self)

    def sheet(self) -> None:
        if not isinstance(member := self.member, Character):
            ships.edit_sheet(self)
        elif ship := self.party.ship(member.ship):
            self.pages.push(StationsPage(self, member, ship))
        else:
            characters.move(self)

    def remove(self) -> None:
        member = self.member
        self.change(f"{member.name} is removed.", lambda party: party.without(member))
        self.say(f"{member.name} is removed. u undoes that.")

    def switch_villain(self) -> None:
        member = self.member
        crew = self.party.crew_of(member) if isinstance(member, PartyShip) else []

        def switch(party: Party) -> Party:
            keys = {each.key for each in (member, *crew)}
            turned = (each for key, each in party.members.items() if key in keys)
            return party.with_(*(each.model_copy(update={"villain": not member.villain}) for each in turned))

        who = f"{member.name}, with its crew," if crew else member.name
        self.change(f"{who} is now one of {'the party' if member.villain else 'your villains'}.", switch)

    def enlarge(self) -> None:
        self.pages.push(ScrollingPage(self.pages, self.member.name, partial(cards.card, self.party, self.member)))

    def go_on(self) -> None:
        if not self.onward:
            raise Refusal("No scene is waiting. Adventures are on the home screen.")
        self.onward.start()

    def _rows(self, width: int, height: int) -> list[Line]:
        rows: list[Line] = []
        at, section = 0, ""
        for place, member in enumerate(self.members):
            if isinstance(member, PartyShip) or not member.ship:
                now = "Villains" if member.villain else "" if isinstance(member, PartyShip) else "With no ship"
                rows += [[]] * bool(rows and (isinstance(member, PartyShip) or now != section))
                rows += [text(f" {now}", "accent")] * (now != section)
                section = now
            at = len(rows) if place == self.cursor.place else at
            rows.append(
                pointed(
                    cards.row(member, self.party.rules, width - 3),
                    width,
                    place == self.cursor.place,
                    self.cursor.picking(place),
                )
            )
        return [rows[place] for place in self.cursor.viewport.rows(len(rows), at, height)]

    def draw(self, width: int, height: int) -> list[Line]:
        top = wrap(f"Next scene: {self.onward.name}", width, "accent")[:1] if self.onward else []
        room = height - 3 - len(top) - (len(wrap(self.message[0], width)[:4]) if self.message[0] else 0)
        if self.picked:
            left = min(56, width * 11 // 20)
            card = cards.card(self.party, self.picked, width - left - 1)
            if len(card) > room:
                card[room - 1 :] = [text(" … i shows the rest", "dim")]
            body = side_by_side(block(self._rows(left, room), room), left, card)
        else:
            body = [[], *wrap(_EMPTY, width)]
        name = self.party.name or self.campaign.name
        aside = text(f"{name}{', ready-made' * self.campaign.is_ready_made}"[-50:], "dim")
        return self.framed(text("The party", "title"), [*top, *body], width, height, aside, (PICKED, PARTY))
