"""What every D6 rule set gives the engine."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from starcombat_tui.rules.d6.commands import SHIP_CODES
from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.rules.d6.fight import AnyD6Fight
from starcombat_tui.rules.d6.ship import D6Ship
from starcombat_tui.rules.roster.ruleset import BattleRules, common_json

F = TypeVar("F", bound=AnyD6Fight)


class D6Rules(BattleRules[F]):
    def suggestions(self, play: F, slot: str, earlier: Sequence[str]) -> Iterable[str]:
        if slot == "SKILL":
            return [*SKILLS, "sensors"]
        if slot not in ("WEAPON", "STATION", "FIGURE"):
            return super().suggestions(play, slot, earlier)
        sheet = play.ships_of(earlier[0])[0].sheet
        codes = (f"{name} {code}" for name in sheet.armament for code in ("damage", "fire control"))
        figures = [*SHIP_CODES, *SKILLS, *codes]
        return {"WEAPON": list(sheet.armament), "STATION": list(sheet.stations), "FIGURE": figures}[slot]


def d6_json(ship: D6Ship[Any]) -> dict[str, Any]:
    return common_json(ship) | {"damage": ship.damage, "held_by": ship.held and ship.held.ship, "ammo": dict(ship.ammo)}
