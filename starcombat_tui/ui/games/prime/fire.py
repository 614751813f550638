"""The Fire screen: the shot that is due with its choice of targets, and the shots so far."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from starcombat_tui.dice.odds import prime_leads_by
from starcombat_tui.engine.commands import join
from starcombat_tui.engine.prompts import Turn
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.d6 import damage_tables, margins
from starcombat_tui.rules.d6.arcs import Sighting
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.prime import aiming, reactions
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.fire import HOLD
from starcombat_tui.rules.prime.state import Attack
from starcombat_tui.rules.roster.quarters import QUARTERS
from starcombat_tui.ui.fight.rows import Row, explained, roll_row
from starcombat_tui.ui.fight.view import Cursor
from starcombat_tui.ui.games.hexes.screen import HexScreen
from starcombat_tui.ui.games.prime.rows import prime_row
from starcombat_tui.ui.kit.lines import Line, columns, pointed, squeezed, text, width_of, window, wrap
from starcombat_tui.ui.maps.hex_drawing import Overlay
from starcombat_tui.words import counted, percent

_MOST_OPTIONS = 40
_TABLES = {damage_tables.table_name(level): lines for level, lines in damage_tables.TABLES.items()}


@dataclass
class _Draft:
    option: int = 0
    seen: dict[str, Sighting] = field(default_factory=dict)
    """With no map, what the GM has said of each target."""
    typed: str = ""


class FireScreen(HexScreen[Fight]):
    height = 8
    rule = (
        "Ships fire from the highest initiative down, first shots before second shots. Gunnery and fire control need 1 "
        "success at point blank, 2 at short range, 3 at medium and 4 at long. An evade replaces that for the rest of "
        "the round, and a Full Evade adds to it. Shields add their dice to the hull on the arcs that they cover. Each "
        "hit is resolved at once: damage less hull is 0 for shields, 1 light, 2 heavy, 3 severe and 4 destroyed.\n\nA "
        "Character Point is offered after a player's roll while it can still help: type 1 if its die shows 3 or more, "
        "and 0 if not. With no map, type the distance; ← and → set the arc that is struck, and [ and ] the one that "
        "fires."
    )

    def title(self) -> str:
        if self.turn is None or not self.turn.crew:
            return "Fire"
        ship = self.fight.ships[self.turn.ship]
        gunner = ship.person(self.turn.crew)
        return f"Fire: {self.fight.name_of(ship, gunner.name)}" + (
            f", shot {gunner.fired + 1}" if gunner.declared > 1 else ""
        )

    @cached_property
    def options(self) -> list[Attack | None]:
        """The default first, and None to hold fire."""
        assert self.turn
        fight, ship = self.fight, self.fight.ships[self.turn.ship]
        gunner = ship.person(self.turn.crew or "")
        weapons = [name for name in ship.weapons_of(gunner) if not ship.weapon_fault(name)]
        attacks = aiming.attacks_open_to(fight, ship, gunner, weapons)
        found = [each for each in attacks if not (fight.state.mapped and aiming.why_not(fight, each))][:_MOST_OPTIONS]
        usual = aiming.usual_attack(fight, ship, gunner)
        first = usual if usual or fight.state.mapped else next(iter(found), None)
        return list(dict.fromkeys([first, *found, None]))

    @property
    def draft(self) -> _Draft:
        if not (self.cursor.draft and self.cursor.draft.option < len(self.options)):
            self.cursor.draft = _Draft()
        draft: _Draft = self.cursor.draft
        return draft

    @property
    def attack(self) -> Attack | None:
        return self._as_sighted(self.options[self.draft.option])

    def _as_sighted(self, attack: Attack | None) -> Attack | None:
        seen = attack and self.draft.seen.get(attack.target)
        if not (attack and seen):
            return attack
        ship = self.fight.ships[attack.ship]
        return aiming.attack_on(
            self.fight, ship, ship.person(attack.by), attack.weapon, self.fight.ships[attack.target], seen
        )

    def drafted(self) -> str:
        attack = self.attack
        if attack is None:
            return HOLD
        return join([attack.target, attack.weapon, *([] if self.fight.state.mapped else map(str, attack.sighting))])

    def enter_hint(self, turn: Turn) -> str:
        return "fire" if self.attack else "hold fire"

    def pick(self, key: str) -> None:
        self.draft.option = (self.draft.option + (-1 if key == "up" else 1)) % len(self.options)
        self.draft.typed = ""

    def sight(self, key: str) -> None:
        if (attack := self.attack) is None:
            return
        draft, seen = self.draft, attack.sighting
        if key in ("left", "right"):
            seen = seen._replace(struck=QUARTERS[(QUARTERS.index(seen.struck) + (1 if key == "right" else -1)) % 4])
        elif key in "[]":
            seen = seen._replace(arc=QUARTERS[(QUARTERS.index(seen.arc) + (1 if key == "]" else -1)) % 4])
        else:
            draft.typed = draft.typed[:-1] if key == "backspace" else (draft.typed + key)[-3:]
            seen = seen._replace(distance=int(draft.typed or 0))
        draft.seen[attack.target] = seen

    def overlay(self) -> Overlay:
        assert self.turn
        ship, attack = self.fight.ships[self.turn.ship], self.attack
        line = list(ship.at.along(ship.at.to(self.fight.ships[attack.target].at))) if attack else []
        return Overlay(ship.id, (ship.at, ship.facing), ahead=line)

    def concerns(self) -> list[Hex]:
        last = self.attack if self.turn else next(reversed(self.fight.attacks.values()), None)
        return (
            [self.fight.ships[ship].at for ship in (last.ship, last.target)]
            if last and self.cursor.ship in (last.ship, last.target)
            else []
        )

    def lines(self, cursor: Cursor, width: int, height: int) -> list[Line]:
        if self.turn is None or cursor.row:
            return self._under_way(width)
        chosen = self.draft.option
        lines, parts = [], []
        if (attack := self.attack) and height > 1:
            roll = self.fight.modified(aiming.gunnery_roll(self.fight, attack))
            parts = wrap(roll.breakdown, width, "dim", indent=5, hang=2)[: height - 1]
        for place in window(len(self.options), chosen, max(1, height - max(1, len(parts)))):
            line = self._option(self._as_sighted(self.options[place]), width)
            lines.append(pointed(line, width, place == chosen and self.steering))
        return lines + parts

    def _under_way(self, width: int) -> list[Line]:
        """The shot that the open roll belongs to."""
        fight = self.fight
        waiting: list[Attack | None] = [each for each in fight.attacks.values() if each.outcome is None]
        attack = next(iter(waiting or [hit.attack for hit in fight.hits]), None)
        if attack is None:
            return []
        ship, target, seen = fight.ships[attack.ship], fight.ships[attack.target], attack.sighting
        facts = f" {attack.weapon} at {counted(seen.distance, 'hex', 'hexes')}, on its {seen.struck}"
        who = squeezed(f"{ship.name} → {target.name}", max(12, width - 4 - width_of(text(facts))))
        return [[(f"   {who}:", "accent"), (facts, "")]]

    def _option(self, attack: Attack | None, width: int) -> Line:
        if attack is None:
            return text("Hold fire")
        fight, seen = self.fight, attack.sighting
        ship = fight.ships[attack.ship]
        left = f" ({ship.ammo[attack.weapon]})" if attack.weapon in ship.ammo else ""
        roll, fault = fight.modified(aiming.gunnery_roll(fight, attack)), aiming.why_not(fight, attack)
        odds: Line = [
            (f"{roll.dice} needs {roll.difficulty}:  ", ""),
            (percent(reactions.hit_chance(fight, attack)), "accent"),
        ]
        cells = [
            text(squeezed(f"{attack.weapon}{left} → {fight.ships[attack.target].name}", width - 52), "title"),
            [(f"{seen.distance} ", "key"), (f"{seen.arc}, hits its {seen.struck}", "")],
            text(fault, "warn") if fault else odds,
        ]
        return columns(cells, [width - 52, 24, 22])

    def rows(self) -> Iterator[Row]:
        fight = self.fight
        told: set[str] = set()
        for attack in fight.attacks.values():
            rolls = [roll for roll in self.rolls.values() if roll.key.partition("/")[2] == attack.key]
            told.update(roll.key for roll in rolls)
            for roll in rolls:
                yield self._row(attack, fight.boosted(roll))
        for roll in self.rolls.values():
            if roll.key not in told and (roll.kind != "points" or roll.total is None):
                yield prime_row(fight, roll)

    def _row(self, attack: Attack, roll: Roll) -> Row:
        fight = self.fight
        target = fight.ships[attack.target]
        if roll.kind == "gunnery":
            row = roll_row(roll, ("HIT", "miss"), what=f"→ {target.name}, {attack.weapon}", on_players=target.player)
            return replace(row, role="bad") if roll.total is not None and roll.succeeded and target.player else row
        full_evade = any("full evade" in each.tasks for each in target.at_station("pilot"))
        if roll.kind == "evasion" and roll.total is None and not full_evade:
            now, evaded = (reactions.hit_chance(fight, attack, each) for each in (None, roll))
            odds = f"{fight.ships[attack.ship].name} hits {percent(now)}, or {percent(evaded)} if evaded."
            return roll_row(roll, chance=lambda: 1 - evaded, explain=lambda: [odds, explained(roll)])
        if roll.kind in ("damage", "hull"):
            return self._blow(attack, roll)
        if roll.kind == "system":
            return roll_row(
                roll,
                explain=lambda: [_TABLES[roll.what]],
                verdict=attack.table_line,
                role="warn",
            )
        if roll.kind == "scale":
            return roll_row(
                roll, explain=lambda: ["A capital weapon needs this many more successes against a starfighter."]
            )
        return roll_row(roll, ("up", "failed"))

    def _blow(self, attack: Attack, roll: Roll) -> Row:
        blow, hull = (self.rolls.get(f"{kind}/{attack.key}", roll) for kind in ("damage", "hull"))
        kind = self.fight.ships[attack.ship].weapon(attack.weapon).kind

        def reaches(margin: int) -> float:
            if hull.total is not None and blow.total is None:
                return float(blow.dice.chance(hull.total + margin))
            if blow.total is not None and hull.total is None:
                return 1 - float(hull.dice.chance(blow.total - margin + 1))
            return prime_leads_by(blow.pool.dice, hull.pool.dice, margin)

        def results() -> str:
            names = margins.RESULTS.get(kind, margins.RESULTS["laser"])
            shares = [reaches(margin) - (reaches(margin + 1) if margin < 4 else 0) for margin in range(5)]
            return " · ".join(f"{name} {percent(share)}" for name, share in zip(names, shares, strict=True))

        other, result = hull if roll is blow else blow, attack.result if roll is hull else ""
        return roll_row(
            roll,
            what=roll.what.replace(" against ", " v "),
            needs=f"v {other.dice if other.total is None else other.total}",
            chance=lambda: None if roll.total is not None else reaches(0) if roll is blow else 1 - reaches(0),
            explain=lambda: [results(), explained(roll)] if roll.total is None else [explained(roll), results()],
            verdict=result,
            role="dim" if result and attack.harmless else "bad",
            on_players=self.fight.is_players(attack.target),
        )
