"""Small platoon fights for the rule tests."""

from itertools import pairwise

from starcombat_tui.players.building.view import players_view
from starcombat_tui.rules.platoon.actions import offer
from tests.players import their_report
from tests.table import Table, fight

ALL_ROUND = {"Direct Fire": 2, "Armour": 1, "Movement": 1, "Observation": 1, "Signals": 1, "Camouflage": 1}


def row(*altitudes, **passes):
    """Zones z0, z1 and so on in a line. z2=1 is a pass value on the border that leads into z2."""
    zones = [{"name": f"z{n}", "centre": [n, 0], "altitude": high} for n, high in enumerate(altitudes or [0] * 7)]
    for before, zone in pairwise(zones):
        zone["passes"] = {before["name"]: passes.get(zone["name"], 0)}
    return {"zones": zones}


def unit(name, zone=None, kind="infantry", skills=None, *, stunts=(), aspects=(), leader=False, **entry):
    """A name that starts with a is on side A, and so on."""
    sheet = {"name": name, "type": kind, "skills": ALL_ROUND | (skills or {}), "stunts": stunts, "aspects": aspects}
    side = name[0].upper()
    return {"id": name, "side": side, "platoon": side, "zone": zone, "unit": sheet | {"leader": leader}, **entry}


def leader(name, zone=None, kind="infantry", skills=None, **options):
    return unit(name, zone, kind, {"Command": 2} | (skills or {}), leader=True, **options)


def field(*units, zones=None, **scenario):
    """Side A starts."""
    return Ground(fight({"rules": "platoon", "map": zones or row(), "units": units, **scenario}).session)


def duel(a=None, b=None, at="z1", **scenario):
    """Two leaders, so that both are members. `b` is SPOTTED unless it is told otherwise."""
    one, other = leader("a", **{"zone": "z0"} | (a or {})), leader("b", **{"zone": at, "spotted": 1} | (b or {}))
    return field(one, other, **scenario)


class Ground(Table):
    def __getitem__(self, name):
        return self.json["units"][name]

    def platoon(self, letter):
        return self.json["platoons"][letter]

    def zone(self, name):
        return self.json["zones"][name]

    def roll(self, order, dice=0, **defences):
        """An order with its dice, and those of the units that defend. It stops wherever something can be spent."""
        verb, who = order.split()[:2]
        kind = {"advance": "move", "carry": "move", "rearm": "move", "barrage": "attack", "burn": "maneuver"}
        called = [f"rolled {name} defence {each}" for name, each in defences.items()]
        return self.play("; ".join([f"rolled {who} {kind.get(verb, verb)} {dice}", *called, order]))

    def act(self, order, dice=0, **defences):
        """The same, with nothing spent and every hit taken whole."""
        self.roll(order, dice, **defences).play("stand")
        for _ in range(len(self.json["units"])):
            self.play("take")
        return self

    def rest(self):
        """All who have yet to act in this turn pass."""
        turn = self.json["round"]
        while self.json["round"] == turn and not self.json["over"]:
            prompt = self.session.play.prompts[0]
            self.play(f"pass {prompt.ship}" if prompt.key.endswith(("/act", "activate")) else "next")
        return self

    def offer(self, name, heading):
        play = self.session.play
        return offer(play, play.ships[name], heading)

    def pool(self, name, kind):
        return self.rolls(name, kind)[-1]

    @property
    def seen(self):
        """The account that the players get."""
        session = self.session
        return players_view(session)

    @property
    def players_report(self):
        return their_report(self.session)
