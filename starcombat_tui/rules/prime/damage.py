"""Landing a hit: damage against hull, and then the table. Nothing changes until all of its rolls are in."""

from dataclasses import replace

from starcombat_tui.engine.prompts import Choice, Option
from starcombat_tui.engine.rolls import Part, Roll
from starcombat_tui.rules.d6 import holds
from starcombat_tui.rules.d6.attacks import (
    SHIELDED_KINDS,
    damage_against_hull,
    damage_bonus,
    kind_of,
    weapon_of,
)
from starcombat_tui.rules.d6.damage_tables import Battery
from starcombat_tui.rules.d6.margins import MarginTable, Outcome, damage_outcome, ion_outcome, tell_of_outcome
from starcombat_tui.rules.d6.ship import Hold
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.state import Attack, Hit
from starcombat_tui.rules.roster.quarters import Quarter
from starcombat_tui.words import counted

MARGINS = MarginTable((0, 1, 2, 3, 4))


def run(fight: Fight) -> bool:
    """False while a hit waits for a roll or a choice."""
    while fight.hits:
        hit = fight.hits[0]
        outcome = _land(fight, hit)
        if outcome is None:
            return False
        del fight.hits[0]
        _conclude(fight, hit, outcome)
    holds.review(fight)
    return True


def damage_rolls(fight: Fight, hit: Hit) -> tuple[Roll, Roll]:
    target, attack = fight.ships[hit.target], hit.attack
    if attack is None:
        return damage_against_hull(fight, hit, (Part("damage", hit.dice),), ())
    weapon, struck = weapon_of(fight, attack), attack.sighting.struck
    damage = fight.ships[attack.ship].code_parts("damage", weapon.damage) + damage_bonus(fight, attack)
    dice = min((target.sortie.angles or {}).get(struck, 0), target.dice("shields"))
    shields = (Part(f"{struck} shields", dice),) if dice and weapon.kind in SHIELDED_KINDS else ()
    return damage_against_hull(fight, hit, damage, shields)


def _land(fight: Fight, hit: Hit) -> Outcome[Ship] | None:
    ship, kind = fight.ships[hit.target], kind_of(fight, hit)
    if not ship.present:
        return Outcome(ship, "no effect", harmless=True)
    if kind == "other":
        return Outcome(ship, "the effect is the GM's to say")
    blow, hull = (fight.roll(roll) for roll in damage_rolls(fight, hit))
    if not (blow and hull):
        return None
    step = MARGINS.step(blow.result - hull.result)
    if kind == "tractor" and hit.attack:
        return _tow(fight, ship, hit.attack, step)
    if step is None:
        return Outcome(ship, "no effect", harmless=True)
    if kind == "ion":
        return ion_outcome(ship, step)
    struck = hit.attack.sighting.struck if hit.attack else None
    return damage_outcome(fight, ship, step, hit.key, lambda guns, _: _battery_lost(fight, ship, guns, hit.key, struck))


def _battery_lost(fight: Fight, ship: Ship, batteries: list[Battery], key: str, struck: Quarter | None) -> int | None:
    """Its place in the list. The GM's ships lose the first on the side struck. Players are offered their last."""
    usual = next((place for place, (_, arc) in enumerate(batteries) if arc == struck), 0)
    if len(batteries) == 1 or not ship.player:
        return usual
    usual = len(batteries) - 1
    labels = [f"{weapon} ({arc})" for weapon, arc in batteries]
    options = tuple(Option(label, label) for label in dict.fromkeys([labels[usual], *labels]))
    chosen = fight.choose(
        Choice(f"weapon/{key}", f"{ship.name}: which weapon is hit?", options, labels[usual], ship.id)
    )
    return None if chosen is None else labels.index(chosen) if chosen in labels else usual


def _tow(fight: Fight, ship: Ship, beam: Attack, step: int | None) -> Outcome[Ship]:
    holder = fight.ships[beam.ship]
    if step is None:
        free = replace(ship, held=None if ship.held and ship.held.ship == holder.id else ship.held)
        return Outcome(free, "breaks free", harmless=True)
    hexes = min(step, fight.distance(ship, holder))
    if fight.state.mapped:
        end, _ = fight.chart.clear_run(ship.at, ship.at.to(holder.at), hexes)
        ship, hexes = replace(ship, at=end), ship.at.distance(end)
    else:
        fight.sight(holder, ship, beam.sighting._replace(distance=fight.distance(ship, holder) - hexes))
    ship = replace(ship, held=Hold(holder.id, beam.by, beam.weapon, beam.guns))
    return Outcome(ship, f"held, and drawn {counted(hexes, 'hex', 'hexes')} nearer" if hexes else "held")


def _conclude(fight: Fight, hit: Hit, outcome: Outcome[Ship]) -> None:
    ship, result, line, harmless = outcome
    fight.put(ship)
    if hit.key in fight.attacks:
        fight.attacks[hit.key] = replace(fight.attacks[hit.key], result=result, table_line=line, harmless=harmless)
    tell_of_outcome(fight, hit, outcome)
