"""Landing a hit: damage against hull, and then the table. Nothing changes until all of its rolls are in."""

from dataclasses import replace

from starcombat_tui.engine.prompts import Choice, Option
from starcombat_tui.engine.rolls import Part, Roll
from starcombat_tui.rules.d6 import scale
from starcombat_tui.rules.d6.fields import WeaponKind
from starcombat_tui.rules.d6.ship import DAMAGE, Damage
from starcombat_tui.rules.prime import harm
from starcombat_tui.rules.prime.aiming import reach_of
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Hold, Ship
from starcombat_tui.rules.prime.state import Attack, Hit
from starcombat_tui.words import counted

Outcome = tuple[Ship, str]
RESULTS = {
    "ion": ("1 ionization", "2", "3", "4", "controls dead"),
    "tractor": ("held", "1 hex nearer", "2", "3", "4"),
    "laser": ("shields −1D or ionized", "light", "heavy", "severe", "destroyed"),
}
"""By margin, from 0."""


def run(fight: Fight) -> bool:
    """False while a hit waits for a roll or a choice."""
    while fight.hits:
        hit = fight.hits[0]
        outcome = _land(fight, hit)
        if outcome is None:
            return False
        del fight.hits[0]
        _conclude(fight, hit, *outcome)
    release_holds(fight)
    return True


def kind_of(fight: Fight, hit: Hit) -> WeaponKind:
    return fight.ships[hit.attack.ship].weapon(hit.attack.weapon).kind if hit.attack else "laser"


def damage_rolls(fight: Fight, hit: Hit) -> tuple[Roll, Roll]:
    target, attack = fight.ships[hit.target], hit.attack
    hull: tuple[Part, ...] = (Part.of("hull", target.sheet.hull),)
    if attack is None:
        blow = fight.dice("impact", target, f"damage from {hit.source}", (Part("damage", hit.dice),), about=hit.key)
    else:
        ship, struck = fight.ships[attack.ship], attack.sighting.struck
        weapon = ship.weapon(attack.weapon)
        parts = ship.code_parts("damage", weapon.damage) + scale.battery_parts(attack.guns)
        parts += scale.scale_parts(scale.too_big(ship, weapon, target))
        blow = fight.dice("damage", ship, f"damage to {target.name}", parts, by=attack.by, about=hit.key)
        shields = min((target.sortie.angles or {}).get(struck, 0), target.dice("shields"))
        hull += (Part(f"{struck} shields", shields),) if shields and weapon.kind in ("laser", "torpedo") else ()
        hull += scale.scale_parts(scale.too_small(ship, weapon, target))
    return blow, fight.dice("hull", target, f"hull against {hit.source}", hull, about=hit.key)


def _land(fight: Fight, hit: Hit) -> Outcome | None:
    ship, kind = fight.ships[hit.target], kind_of(fight, hit)
    if not ship.present:
        return ship, "no effect"
    if kind == "other":
        return ship, "the effect is the GM's to say"
    blow, hull = (fight.roll(roll) for roll in damage_rolls(fight, hit))
    if not (blow and hull):
        return None
    margin = blow.result - hull.result
    if kind == "tractor" and hit.attack:
        return _tow(fight, ship, hit.attack, margin)
    if margin < 0:
        return ship, "no effect"
    if kind == "ion":
        return harm.ionize(ship, margin + 1) if margin < 4 else harm.kill_controls(ship)
    if not margin:
        return harm.weaken_shields(ship, 1)
    level = harm.level_after(ship, margin)
    return (ship.damaged_to(level), "DESTROYED") if level == "destroyed" else _consult_table(fight, hit, ship, level)


def _consult_table(fight: Fight, hit: Hit, ship: Ship, level: Damage) -> Outcome | None:
    def one_die(kind: str, what: str) -> int | None:
        roll = fight.roll(fight.dice(kind, ship, what, (Part("table", 1),), about=hit.key, scoring="sum"))
        return roll.result if roll else None

    face = one_die("system", f"{level} damage table")
    if face is None:
        return None
    rounds = one_die("fuse", "rounds left") if harm.has_a_fuse(level, face) else 0
    batteries = harm.batteries(ship) if harm.takes_a_weapon(level, face) else []
    chosen = _battery_lost(fight, hit, ship, batteries) if batteries else 0
    if rounds is None or chosen is None:
        return None
    ship = replace(ship, damage=max(ship.damage, level, key=DAMAGE.index))
    ship, line = harm.table_line(ship, level, face, batteries[chosen] if batteries else None, fight.round + rounds)
    return ship, f"{level if level == 'light' else level.upper()}, {line}"


def _battery_lost(fight: Fight, hit: Hit, ship: Ship, batteries: list[harm.Battery]) -> int | None:
    """Its place in the list. The GM's ships lose the first on the side struck. Players are offered their last."""
    struck = hit.attack and hit.attack.sighting.struck
    usual = next((place for place, (_, arc) in enumerate(batteries) if arc == struck), 0)
    if len(batteries) == 1 or not ship.player:
        return usual
    usual = len(batteries) - 1
    labels = [f"{weapon} ({arc})" for weapon, arc in batteries]
    options = tuple(Option(label, label) for label in dict.fromkeys([labels[usual], *labels]))
    chosen = fight.choose(
        Choice(f"weapon/{hit.key}", f"{ship.name}: which weapon is hit?", options, labels[usual], ship.id)
    )
    return None if chosen is None else labels.index(chosen) if chosen in labels else usual


def _tow(fight: Fight, ship: Ship, beam: Attack, margin: int) -> Outcome:
    holder = fight.ships[beam.ship]
    if margin < 0:
        return replace(ship, held=None if ship.held and ship.held.ship == holder.id else ship.held), "breaks free"
    hexes = min(margin, 4, fight.distance(ship, holder))
    if fight.state.mapped:
        end, _ = fight.chart.clear_run(ship.at, ship.at.to(holder.at), hexes)
        ship, hexes = replace(ship, at=end), ship.at.distance(end)
    else:
        fight.sight(holder, ship, beam.sighting._replace(distance=fight.distance(ship, holder) - hexes))
    ship = replace(ship, held=Hold(holder.id, beam.by, beam.weapon, beam.guns))
    return ship, f"held, and drawn {counted(hexes, 'hex', 'hexes')} nearer" if hexes else "held"


def _conclude(fight: Fight, hit: Hit, ship: Ship, result: str) -> None:
    fight.put(ship)
    if hit.key in fight.attacks:
        fight.attacks[hit.key] = replace(fight.attacks[hit.key], result=result)
    blow = fight.rolls.get(f"{'damage' if hit.attack else 'impact'}/{hit.key}")
    hull = fight.rolls.get(f"hull/{hit.key}")
    figures = [f"damage {blow.result} against hull {hull.result}"] if blow and hull else []
    seen, _, within = result.partition(", ")
    # What has broken inside an enemy is not for the players' eyes.
    if within and not ship.player and ship.active and kind_of(fight, hit) != "tractor":
        result, figures = seen, [within, *figures]
    harmless = result in ("no effect", "breaks free")
    fight.tell(
        [ship], f"{ship.name}, hit by {hit.source}: {result}.", "plain" if harmless else "harm", "; ".join(figures)
    )
    weapon = hit.attack and fight.ships[hit.attack.ship].weapon(hit.attack.weapon)
    if weapon and weapon.kind == "other" and weapon.notes:
        fight.log(f"{weapon.name}: {weapon.notes}", "warning", secret=True)


def release_holds(fight: Fight) -> None:
    for ship in [ship for ship in fight.ships.values() if ship.held]:
        assert ship.held
        holder, weapon = fight.ships[ship.held.ship], ship.held.weapon
        in_reach = fight.distance(holder, ship) <= reach_of(holder, weapon).long
        if not (ship.present and holder.active and in_reach and holder.mounts(weapon)) or holder.helpless:
            fight.put(replace(ship, held=None))
            if ship.present:
                fight.tell([ship, holder], f"{ship.name} is free of the beam.", "event")
