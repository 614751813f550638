"""The fights and the library that are timed."""

import os
import random
from contextlib import closing
from functools import cache
from unittest import mock

import yaml

from starcombat_tui.campaign.campaigns import current_campaign
from starcombat_tui.campaign.keeping import catch_up_with
from starcombat_tui.campaign.linking import join_party
from starcombat_tui.campaign.starting import Start
from starcombat_tui.library.locations import scenario_file, ship_files
from starcombat_tui.rules.registry import rule_set
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import free_path

SEED = 2
FIGHTERS = ("tie-fighter", "x-wing")
SYLLABLES = ["ka", "tor", "vin", "sha", "mul", "dre", "os", "qui", "ren", "lo"]


def scenario(folder, name, ships, **keys):
    path = folder / f"{name}.yaml"
    path.write_text(yaml.safe_dump({"name": name, "ships": ships} | keys), encoding="utf-8")
    return path


def large_ambush(folder, ships, rules="d6-1e"):
    """The Falcon, and squadrons to make up the number."""
    falcon = yaml.safe_load(scenario_file("tie-ambush").read_text(encoding="utf-8"))["ships"][0]
    if rules != "d6-1e":
        return scenario(folder, f"{rules}-{ships}", [falcon | {"orders": {}}, *squadrons(ships - 1)], rules=rules)
    return scenario(folder, f"ambush-{ships}", [falcon, *squadrons(ships - 1)], range="long")


def fresh(folder, example):
    with closing(Session.start(scenario_file(example), SEED)) as session:
        session.save_as(path := folder / f"{example}.starcombat")
    return path


def melee(folder, ships):
    return scenario(folder, f"melee-{ships}", squadrons(ships), range="long")


def dogfight(folder):
    """Twelve of the players' ships and twelve of the GM's on hexes."""
    ships = [
        {"ship": kind, "name": f"{side[0]}{number}", "side": side, "player": side == "Rebels", "facing": facing}
        | {"at": f"{first + number % 4 * 2:02}{13 + number // 4 * 2:02}"}
        for kind, side, first, facing in (("x-wing", "Rebels", 12, "NE"), ("tie-fighter", "Empire", 22, "SW"))
        for number in range(12)
    ]
    return scenario(folder, "dogfight", ships, rules="d6-prime", map={"size": "40x30"}, settings={"dice": "app"})


def hex_melee(folder, rules, ships):
    models = ["midge-skiff", "gannet-raider"] if rules == "momentum" else FIGHTERS
    return scenario(folder, f"{rules}-melee-{ships}", squadrons(ships, models), rules=rules)


def squadrons(ships, models=FIGHTERS):
    """Of twelve, for each side in turn."""
    kinds = list(zip(models, ("Empire", "Rebels"), strict=True))
    return [
        {
            "id": f"wing{number}",
            "name": f"Wing {chr(65 + number % 26) * (1 + number // 26)}",
            "count": min(12, ships - first),
        }
        | dict(zip(("ship", "side"), kinds[number % 2], strict=True))
        for number, first in enumerate(range(0, ships, 12))
    ]


@cache
def ambush_after(folder, steps):
    """A saved tie-ambush, at the start of a round. Nobody fires until the end, so every ship is still there."""
    path = folder / f"after-{steps}.starcombat"
    with closing(Session.start(scenario_file("tie-ambush"), SEED)) as session:
        if steps:
            start = session.play
            orders(session, "hold", "0")
            while session.head < steps or session.play.phase != start.phase:
                session.do(["next"], sure=True)
            orders(session, "close", "1")
        session.save_as(path)
    return path


def orders(session, move, shots):
    for ship in ("falcon", "tie"):
        session.do(["move", ship, move])
        session.do(["shots", ship, shots])


def stock(folder, ships):
    rng, texts = random.Random(1), [path.read_text(encoding="utf-8") for path in ship_files().values()]
    models = [text for text in texts if "rules:" not in text]
    folder.mkdir(parents=True)
    for number in range(ships):
        name = " ".join("".join(rng.choices(SYLLABLES, k=3)).title() for _ in range(2))
        sheet = "".join(line for line in rng.choice(models).splitlines(True) if not line.startswith("name:"))
        path = folder / f"{name.lower().replace(' ', '-')}-{number}.yaml"
        path.write_text(f"name: {name}\n{sheet}", encoding="utf-8")


def campaign(folder, ships, past_fights):
    """A data folder with a party. Each past fight had two of its ships, and damaged one."""
    rules, crew = rule_set("d6-1e"), {"ship": "x-wing", "player": True}
    with mock.patch.dict(os.environ, STARCOMBAT_HOME=str(folder)):
        party = current_campaign()
        ids = [each.id for each in join_party(party, rules, [crew | {"name": f"Red {n}"} for n in range(ships)])]
        for number in range(past_fights):
            own = [{"party": each} for each in dict.fromkeys([ids[number % ships], ids[(number + 1) % ships]])]
            start = Start(scenario(folder, "scene", [*own, {"ship": "tie-fighter"}]), party)
            ready = start.set_up(SEED)
            with closing(ready.session()) as session:
                start.save_first(session, ready, free_path(f"Fight {number}"))
                session.do(["damage", own[0]["party"], "light"], sure=True)
                catch_up_with(session)
    return {"STARCOMBAT_HOME": str(folder)}
