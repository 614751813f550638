"""The commands of every game on hexes: placing ships and terrain, targets, and what a ship is trying to do."""

from dataclasses import replace
from typing import Any, get_args

from starcombat_tui.engine.commands import Command, command, order_command
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.hexes.chart import LEVELS, OBSTACLE, level_of
from starcombat_tui.rules.hexes.fight import AnyHexFight, Stance
from starcombat_tui.rules.hexes.geometry import FACINGS, read_facing, read_hex
from starcombat_tui.rules.roster.combatant import names
from starcombat_tui.rules.roster.commands import go_on
from starcombat_tui.words import counted

SLOTS: dict[str, list[str]] = {"FACING": list(FACINGS), "TERRAIN": [*LEVELS, "obstacle", "clear"]}


@command("place", "SHIP HEX [FACING]")
def place(fight: AnyHexFight, who: str, where: str, way: str = "") -> None:
    """Put ships on a hex, such as 0914, with no path to plot. Facings are N, NE, SE, S, SW and NW."""
    fight.require_map()
    at = read_hex(where)
    if fight.chart.blocked(at):
        raise Refusal(f"{at} is an obstacle.")
    for ship in fight.find(who):
        fight.place(ship, at, read_facing(way) if way else ship.facing)


@command("face", "SHIP FACING")
def face(fight: AnyHexFight, who: str, way: str) -> None:
    """Turn ships where they are."""
    fight.require_map()
    ships, facing = fight.find(who), read_facing(way)
    for ship in ships:
        fight.put(replace(ship, facing=facing))
    fight.tell(ships, f"{names(ships)}: now facing {FACINGS[facing]}.", "gm")


@command("terrain", "TERRAIN [AREA…]")
def terrain(fight: AnyHexFight, word: str, *areas: str) -> None:
    """Give areas (1012, 1012-1420, 1012+2) a terrain, or `obstacle`, or `clear`. With no area, set the base terrain."""
    if word.lower() == "very" and areas:
        word, areas = f"{word} {areas[0]}", areas[1:]
    name, chart = pick(word, SLOTS["TERRAIN"], "a terrain"), fight.chart
    if not areas:
        if name not in LEVELS:
            raise Refusal(f"Say which hexes, like: terrain {name} 1012")
        fight.state = replace(fight.state, chart=chart.based_on(name))
        fight.log(f"The base terrain is {name}.", "gm")
        return
    fight.require_map()
    hexes = {each for area in areas for each in chart.area(area)}
    level = None if name == "clear" else OBSTACLE if name == "obstacle" else level_of(name)
    fight.state = replace(fight.state, chart=chart.marked(hexes, level))
    fight.log(f"{min(hexes) if len(hexes) == 1 else counted(len(hexes), 'hex', 'hexes')}: {name}.", "gm")


@order_command("target", "SHIP TARGET")
def target(fight: AnyHexFight, who: str, whom: str) -> None:
    """Name the enemy that a ship's suggested moves go for, and that its guns prefer."""
    ships = fight.find_fighting(who)
    for ship in ships:
        quarry = fight.find_target(ship, whom)
        fight.put(replace(ship, target=quarry.id))
    fight.tell(ships, f"{names(ships)}: the target is {quarry.name}.", "order")


@order_command("stance", "SHIP close|hold|flee")
def stance(fight: AnyHexFight, who: str, word: str) -> None:
    """Say what a ship's suggested moves try to do: close on its target, hold its course, or flee."""
    ships, chosen = fight.find_fighting(who), pick(word, get_args(Stance), "a stance")
    fight.give_order(ships, chosen, stance=chosen)


HEX_COMMANDS: list[Command[Any]] = [place, face, terrain, target, stance, go_on]
