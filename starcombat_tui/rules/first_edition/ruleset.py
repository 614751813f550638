"""The first edition, as the engine sees it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, get_args

from starcombat_tui.engine.account import Account, Ending
from starcombat_tui.engine.play import Library
from starcombat_tui.engine.ruleset import RuleSet
from starcombat_tui.engine.table_commands import ANY_TOTAL, table_commands
from starcombat_tui.rules.d6.sheet import SKILLS
from starcombat_tui.rules.first_edition import (
    checks,
    crew_commands,
    damage,
    flight_commands,
    gm_commands,
    gunnery_commands,
    roster_commands,
    tractor,
)
from starcombat_tui.rules.first_edition.account import account
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.legality import find_ships
from starcombat_tui.rules.first_edition.phases import PHASES, winners
from starcombat_tui.rules.first_edition.ranges import BANDS
from starcombat_tui.rules.first_edition.scenario import Scenario
from starcombat_tui.rules.first_edition.set_up import set_up
from starcombat_tui.rules.first_edition.ship import DEAD, DESTROYED, HIDDEN, Ship, System
from starcombat_tui.rules.first_edition.state import State

KINDS = {
    **dict.fromkeys(("speed", "piloting", "evasion", "shields", "gunnery", "damage", "hull"), ANY_TOTAL),
    "system": range(1, 7),
    **dict.fromkeys(("scale", "astrogation", "repair", "hazard", "impact", "check"), ANY_TOTAL),
}


class FirstEdition(RuleSet[Fight]):
    name = "d6-1e"
    version = 1
    state_type = State
    scenario_form = Scenario
    kinds = KINDS
    phases = PHASES
    commands = (
        *flight_commands.COMMANDS,
        *gunnery_commands.COMMANDS,
        *crew_commands.COMMANDS,
        *gm_commands.COMMANDS,
        *roster_commands.COMMANDS,
        *table_commands(KINDS),
    )

    def set_up(self, scenario: Scenario, seed: int, library: Library) -> Fight:
        return set_up(scenario, seed, library)

    def thaw(self, state: State) -> Fight:
        return Fight(state)

    def aside(self, play: Fight) -> None:
        landed = damage.land_aside(play)
        tractor.review(play)
        checks.run(play)
        if landed:
            roster_commands.roster_changed(play, [ship for ship in play.roster if not ship.in_fight])

    def account(self, play: Fight) -> Account:
        return account(play)

    def play_out(self, play: Fight, most_rounds: int) -> Ending:
        whole = [ship.id for ship in play.roster if ship.player and ship.in_fight]
        while not play.over and play.round <= most_rounds:
            due = [ship for ship in play.roster if ship.status == HIDDEN and (ship.arrives or 0) <= play.round]
            if due:
                roster_commands.bring_in(play, due)
            play.hurried = True
            play.entries.clear()
            self.settle(play)
        left = winners(play) if play.over else []
        fighting = [side for side in play.sides if side not in play.state.neutral]
        won = tuple(side for side in fighting if left and not any(play.at_war(side, other) for other in left))
        lost = any(play.ships[ship].status in (DEAD, DESTROYED) for ship in whole)
        return Ending(won, min(play.round, most_rounds), lost)

    def sides(self, play: Fight) -> str:
        flying = Counter(ship.side for ship in play.flying)
        return " v ".join(f"{side} {flying[side]}" for side in play.sides)

    def details(self, play: Fight) -> dict[str, Any]:
        roster = play.roster
        return {
            "ships": {ship.id: _ship_json(ship) for ship in roster},
            "ranges": {
                ship.id: {other.id: play.range(ship, other) for other in roster if play.opposed(ship, other)}
                for ship in roster
            },
        }

    def suggestions(self, play: Fight, slot: str, earlier: Sequence[str]) -> Iterable[str]:
        roster = play.roster
        ships = [*dict.fromkeys(name for ship in roster for name in (ship.squadron, ship.id) if name)]
        crew = [f"{ship.id}.{person.name}" for ship in roster for person in ship.crew if len(ship.crew) > 1]
        if slot == "ROLL":
            return list(KINDS) if earlier else ships + crew
        if slot in ("WEAPON", "SYSTEM", "STATION", "TARGET", "FIGURE"):
            subject = find_ships(play, earlier[0])[0]
            return {
                "WEAPON": list(subject.sheet.armament),
                "SYSTEM": [*get_args(System), *subject.sheet.armament],
                "FIGURE": [
                    "speed",
                    "maneuverability",
                    "hull",
                    *SKILLS,
                    *(f"{name} {code}" for name in subject.sheet.armament for code in ("damage", "fire control")),
                ],
                "STATION": list(subject.sheet.stations),
                "TARGET": [ship.id for ship in roster if ship.present and play.opposed(subject, ship)],
            }[slot]
        return {
            "SHIP": ships,
            "LEADER": ships,
            "SHIP[.CREW]": ships + crew,
            "SHIP.CREW": crew + [ship.id for ship in roster if len(ship.crew) == 1],
            "SIDE": play.sides,
            "OPTION": [*BANDS, "player", "hidden"],
            "KIND": list(KINDS),
            "SKILL": [*SKILLS, "sensors"],
            "HAZARD": [hazard.name for hazard in play.state.hazards],
            "PROMPT": [prompt.key for prompt in play.prompts],
        }.get(slot, [])


def _ship_json(ship: Ship) -> dict[str, Any]:
    codes = {
        "speed": ship.speed,
        "maneuverability": ship.maneuverability,
        "hull": ship.sheet.hull,
        "shields": ship.shields,
    }
    return {
        "name": ship.name,
        "side": ship.side,
        "player": ship.player,
        "status": ship.status,
        "damage": ship.damage,
        "ionized": ship.ionized,
        "held_by": ship.held and ship.held.ship,
        "knocked_out": [*ship.systems_out, *ship.weapons_out],
        "codes": {name: str(code) for name, code in codes.items()},
        "ammo": dict(ship.ammo),
    }


RULES = FirstEdition()
