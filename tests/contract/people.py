"""A person is not their ship: for the rule sets that have crews."""

import random
from dataclasses import replace

import pytest

from starcombat_tui.engine.commands import SHIP_SLOTS, slot_of
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.registry import rule_set
from tests.contract.game import Game
from tests.random_play import VALUES
from tests.slow import seeds
from tests.table import fight

IMPROVISED = (
    "tag",
    "untag",
    "swap",
    "stunt",
    "try",
    "jam",
    "sweep",
    "lure",
    "ram",
    "aim",
    "combine",
    "sensors",
    "injure",
)


def attempt(session, words):
    """The state after a command, or its refusal."""
    try:
        return session.rules.apply(session.play, words, sure=True).freeze()
    except Refusal as refusal:
        return str(refusal)


class People(Game):
    def crewed_fight(self):
        crew = [{"name": "Ann Lee", "stations": ["pilot"]}, {"name": "Bo", "stations": ["pilot"]}]
        model = self.values()["MODEL"][0]
        ships = [
            {"id": "own", "name": "Gannet", "ship": model, "side": "A", "player": True, "crew": crew},
            {"id": "foe", "ship": model, "side": "B"},
        ]
        return fight({"rules": self.rules, "ships": ships})

    def test_every_command_takes_a_person_as_it_declares(self):
        session, rng, tried = self.crewed_fight().session, random.Random(0), set()
        for command in rule_set(self.rules).commands:
            slots = [slot_of(command.usage, place).split("|") for place in range(len(command.usage.split()))]
            for place in [place for place, slot in enumerate(slots) if slot[0] in SHIP_SLOTS]:
                words = [self._word_for(rng, session, slot[0]) for slot in slots]
                for person in ("bo", "own.Bo", "ann"):
                    as_person, as_ship = (
                        attempt(session, [command.name, *words[:place], who, *words[place + 1 :]])
                        for who in (person, "own")
                    )
                    if command.is_order:
                        assert as_person == as_ship, command.name
                    else:
                        assert "(Gannet) is a person" in as_person and "write own" in as_person, command.name
                tried.add(command.name)
        assert {"side", "status", "control", "reveal", "target"} <= tried

    def _word_for(self, rng, session, slot):
        if slot.startswith(SHIP_SLOTS):
            return "foe"
        return slot if slot.islower() else rng.choice((VALUES | self.values()).get(slot, ["1"]))

    def test_only_orders_and_what_is_personal_take_a_person(self):
        """A new command fails here until someone has thought about which it is."""
        commands = rule_set(self.rules).commands
        personal = {each.name for each in commands if "CREW" in each.usage and not each.is_order}
        shared = {"remove", "rename", "dice", "rolled", "forget", "modifier", "difficulty", "unmodify"}
        assert shared <= personal <= shared | {"force", "wound", "station", "check", "code", "transfer", *IMPROVISED}
        overrides = {"damage", "hit", "ionize", "side", "status", "control", "place", "hp", "ammo"}
        assert [each.name for each in commands if each.is_order and each.name in overrides] == []

    def test_renaming_and_removing_act_on_the_person(self):
        table = self.crewed_fight().play("rename bo Cy; remove own.ann")
        ship = table.session.play.ships["own"]
        assert (ship.name, ship.status, ship.aboard) == ("Gannet", "flying", ("Cy",))
        table.refuses("rename cy ann lee", "already has someone").refuses("remove bo", "not a ship")
        assert not table.round().json["over"]

    @pytest.mark.parametrize("seed", seeds(4))
    def test_renaming_someone_and_back_changes_nothing_at_any_moment(self, seed):
        rng = random.Random(600 + seed)
        session = self.random_fight(rng)
        for _ in self.steps(rng, session, 80):
            before = session.play
            crewed = [ship for ship in before.roster if ship.crew and not ship.squadron]
            if not crewed or before.unreplayed:
                continue
            ship = rng.choice(crewed)
            name = rng.choice(ship.aboard)
            renamed = session.rules.apply(before, ["rename", f"{ship.id}.{name}", "Zed"])
            assert not [each for each in renamed.entries if each.roll]
            assert len(renamed.prompts) == len(before.prompts)
            back = session.rules.apply(renamed, ["rename", f"{ship.id}.Zed", name]).freeze()
            assert replace(back, table=None) == replace(before.freeze(), table=None)
            assert [roll.key for roll in back.table.rolls] == list(before.rolls)
