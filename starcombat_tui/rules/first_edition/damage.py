"""The damage segment: hit by hit, each in the light of those before it."""

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.prompts import Choice, Option
from starcombat_tui.engine.rolls import Part, Roll
from starcombat_tui.rules.d6 import holds
from starcombat_tui.rules.d6.attacks import damage_against_hull, kind_of, target_larger_by, tell_of_hit
from starcombat_tui.rules.d6.ship import DEAD
from starcombat_tui.rules.first_edition import damage_tables, pools, tractor
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import Gravity, Hit
from starcombat_tui.rules.roster.combatant import DESTROYED

_SHIELDS = "shields"


def run(fight: Fight) -> None:
    queue = iter([hit for hit in fight.hits.values() if not hit.aside])
    for hit in queue:
        if not _land(fight, hit):
            break
    for hit in queue:
        for roll in [] if why_lost(fight, hit) else damage_rolls(fight, hit):
            fight.expect(roll)
    holds.review(fight)


def land_aside(fight: Fight) -> bool:
    """Land the hits that the GM has dealt. True if one has."""
    landed = False
    for hit in [hit for hit in fight.hits.values() if hit.aside]:
        if _land(fight, hit):
            del fight.hits[hit.key]
            landed = True
    return landed


def unresolved(fight: Fight) -> bool:
    return bool(fight.hits) and any(hit.result is None or hit.system_due for hit in fight.hits.values())


def outscaled(fight: Fight, hit: Hit) -> bool:
    return target_larger_by(fight, hit.attack) > 0


def damage_rolls(fight: Fight, hit: Hit) -> list[Roll]:
    """The damage roll and the hull roll, or none for a weapon that does no damage."""
    if kind_of(fight, hit) in ("tractor", "other"):
        return []
    target = fight.ships[hit.target]
    damage = pools.damage_parts(fight, hit.attack) if hit.attack else (Part.of("damage", hit.code or DieCode()),)
    shields = (Part.of(_SHIELDS, target.shields),) if hit.shielded and target.shields else ()
    return list(damage_against_hull(fight, hit, damage, shields))


def why_lost(fight: Fight, hit: Hit) -> str | None:
    target = fight.ships[hit.target]
    if not target.present:
        return f"the target is already {target.status}"
    if hit.attack is None:
        return None
    ship = fight.ships[hit.attack.ship]
    if not ship.active and not (fight.state.simultaneous_fire and ship.status in (DEAD, DESTROYED)):
        return f"the attacker was {'left ' if ship.status == DEAD else ''}{ship.status} first"
    if hit.attack.weapon in ship.weapons_out and not fight.state.simultaneous_fire:
        return "the weapon was knocked out first"
    return None


def _land(fight: Fight, hit: Hit) -> bool:
    """False while the hit waits for a roll or a choice."""
    if hit.result is None:
        if reason := why_lost(fight, hit):
            _conclude(fight, hit, f"lost, {reason}", "harmless")
        elif rolls := damage_rolls(fight, hit):
            blow, hull = map(fight.roll, rolls)
            if not (blow and hull):
                return False
            _wound(fight, hit, blow, hull)
        elif hit.attack and kind_of(fight, hit) == "tractor":
            _conclude(fight, hit, tractor.take_hold(fight, hit.attack))
        elif hit.attack:
            _conclude(fight, hit, "the effect is the GM's to say")
    return not fight.hits[hit.key].system_due or _knock_out(fight, fight.hits[hit.key])


def _wound(fight: Fight, hit: Hit, blow: Roll, hull: Roll) -> None:
    before = fight.ships[hit.target]
    times = damage_tables.times_hull(blow.result, hull.result)
    gravity: Gravity = "grave" if times else "light"
    if not times and (kind_of(fight, hit) == "ion" or outscaled(fight, hit)):
        after, result, gravity = before, "no effect", "harmless"
    elif kind_of(fight, hit) == "ion":
        (after, result), gravity = damage_tables.ionize(before, times), "ionizing"
    elif times and hit.attack and (system := hit.attack.aimed_at) in before.working_systems and system:
        damage = before.damage if before.damage != "none" else "light"
        after, result = replace(before.without_system(system), damage=damage), f"{system} knocked out"
    else:
        shield_dice = any(part.label == _SHIELDS and part.dice for part in hull.parts[:2]) and hit.shielded
        after, result = damage_tables.strike(before, damage_tables.RESULTS[times], shield_dice)
    fight.put(after)
    hit = replace(hit, system_due=after.damage == "severe" and before.damage != "severe")
    _conclude(fight, hit, result, gravity, f"damage {blow.result} against hull {hull.result}")


def _conclude(fight: Fight, hit: Hit, result: str, gravity: Gravity = "grave", figures: str = "") -> None:
    fight.hits[hit.key] = replace(hit, result=result, gravity=gravity)
    tell_of_hit(fight, hit, result, figures, harmless=gravity == "harmless")


def _knock_out(fight: Fight, hit: Hit) -> bool:
    ship = fight.ships[hit.target]
    if not ship.active or ship.damage != "severe":
        # The GM has overruled the damage while its roll was open.
        fight.hits[hit.key] = replace(hit, system_due=False)
        return True
    roll = fight.roll(fight.dice("system", ship, "system lost", (Part("system", 1),), about=hit.key))
    if roll is None:
        return False
    lost: str | None
    system = damage_tables.SYSTEM_TABLE[max(1, min(6, roll.result))]
    if system and ship.lacks(system):
        lost = f"nothing: it has no {system}"
    elif system:
        lost = system
        fight.put(replace(ship, systems_out=tuple(dict.fromkeys((*ship.systems_out, system)))))
    elif not ship.working_weapons:
        lost = "nothing: it has no working weapon"
    elif lost := _weapon_lost(fight, hit, ship):
        fight.put(replace(ship, weapons_out=(*ship.weapons_out, lost)))
    else:
        return False
    fight.hits[hit.key] = replace(hit, system_due=False, result=f"{hit.result}, loses {lost}")
    fight.tell_aboard(ship, f"{ship.name} loses {lost}.", "harm")
    return True


def _weapon_lost(fight: Fight, hit: Hit, ship: Ship) -> str | None:
    weapons = ship.working_weapons
    if len(weapons) == 1 or not ship.player:
        return weapons[0]
    options = tuple(Option(name, name) for name in weapons)
    return fight.choose(
        Choice(fight.key("weapon", hit.key), f"{ship.name}: which weapon is lost?", options, weapons[0], ship.id)
    )
