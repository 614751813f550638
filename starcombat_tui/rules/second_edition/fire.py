"""One shot: the target's reactions, and the roll to hit."""

from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.attacks import target_larger_by, tell_of_shot, weapon_of
from starcombat_tui.rules.second_edition import reactions, salvos
from starcombat_tui.rules.second_edition.aiming import (
    after_attacks,
    attacks_of,
    called_roll,
    gunnery_roll,
    range_term,
    why_no_shot,
)
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.initiative import in_ambush
from starcombat_tui.rules.second_edition.ship import Ship
from starcombat_tui.rules.second_edition.state import Attack, Hit


def shoot(fight: Fight, ship: Ship, gunner: Crew) -> bool:
    """The gunner's next shot. False while a roll is open."""
    place, shot = gunner.fired, gunner.shots[gunner.fired]
    key = f"{ship.id}/{gunner.name}/{place}"
    # Once a die has been thrown for it, a shot stays where it was aimed.
    attacks = [each for each in fight.attacks.values() if each.key.partition(f"{key}.")[0] in ("", key)]
    if not attacks and salvos.waits(fight, ship, gunner):
        return True
    reason = None if attacks else why_no_shot(fight, ship, gunner, shot)
    if not (attacks or reason) and (attacks := attacks_of(fight, ship, gunner, place)):
        salvos.take_aim(fight, attacks)
    if not attacks:
        _tell_of_no_shot(fight, ship, gunner, key, reason or _why_no_target(fight, ship, gunner))
        fight.put_person(ship.id, replace(gunner, fired=place + 1))
        salvos.drop_out(fight, ship, gunner)
        return True
    for attack in attacks:
        if attack.outcome is None and not _attack(fight, attack, attacks):
            return False
    fight.put(after_attacks(fight, fight.ships[ship.id], attacks))
    salvos.spend_shots(fight, attacks[0])
    return True


def _why_no_target(fight: Fight, ship: Ship, gunner: Crew) -> str:
    beam = (ship.id, gunner.name, gunner.shots[gunner.fired].weapon)
    if any(each.held and each.held[:3] == beam for each in fight.roster):
        return "the beam is holding"
    if ship.in_use and attacks_of(fight, replace(ship, in_use=()), gunner, gunner.fired):
        is_slow = any(each.age and each.weapon == beam[2] for each in ship.in_use)
        return "what bears is reloading" if is_slow else "another gunner has the mount"
    return "no target in range and arc"


def _tell_of_no_shot(fight: Fight, ship: Ship, gunner: Crew, key: str, reason: str) -> None:
    if not fight.quiet:
        who, weapon = fight.name_of(ship, gunner.name), gunner.shots[gunner.fired].weapon
        fight.record(f"shot/{key}", ship, who, weapon, f"no shot: {reason}")
        fight.tell_aboard(ship, f"{who}, {weapon}: no shot, {reason}.", "minor")


def _react(fight: Fight, attack: Attack) -> bool:
    ship, target = fight.ships[attack.ship], fight.ships[attack.target]
    if in_ambush(fight, ship):
        return True
    scale = max(0, -target_larger_by(fight, attack))
    if not reactions.dodge(fight, target, range_term(fight, attack).value, scale):
        return False
    is_shielded = weapon_of(fight, attack).kind == "laser"
    return not is_shielded or reactions.angle_shields(fight, fight.ships[target.id], attack.struck)


def _attack(fight: Fight, attack: Attack, volley: list[Attack]) -> bool:
    is_rolled = f"gunnery/{attack.key}" in fight.rolls
    if not (is_rolled or (_react(fight, attack) and (not attack.aimed_at or fight.roll(called_roll(fight, attack))))):
        fight.expect(gunnery_roll(fight, attack))
        return False
    made = fight.roll(roll := gunnery_roll(fight, attack))
    if roll.key in fight.rolls:
        fight.attacks = {each.key: each for each in volley} | fight.attacks
    if (made := fight.with_points(made)) is None:
        return False
    fight.attacks[attack.key] = attack = replace(attack, outcome="hit" if made.succeeded else "miss")
    tell_of_shot(fight, attack)
    if made.succeeded:
        source = fight.name_of(fight.ships[attack.ship], attack.by)
        fight.hits.append(Hit(key=attack.key, target=attack.target, source=source, attack=attack))
    return True
