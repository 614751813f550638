"""Fire, from the highest initiative down: everyone's first shot, then their second, each hit resolved at once."""

from dataclasses import replace
from itertools import count

from starcombat_tui.engine.commands import join, split
from starcombat_tui.engine.prompts import Turn
from starcombat_tui.refusal import Refusal, pick
from starcombat_tui.rules.d6.arcs import Sighting
from starcombat_tui.rules.d6.attacks import scale_roll, tell_of_shot
from starcombat_tui.rules.prime import aiming, damage, reactions
from starcombat_tui.rules.prime.crew import Crew
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.rules.prime.state import Attack, Hit

HOLD = "hold"


def run(fight: Fight) -> None:
    under_way = [attack for attack in fight.attacks.values() if attack.outcome is None]
    if fight.hits or not all(_resolve(fight, attack) for attack in under_way):
        return
    order = fight.order
    for volley in count():
        gunners = [(ship.id, each.name) for ship in order for each in ship.crew if each.declared > volley]
        for ship_id, name in gunners:
            ship = fight.ships[ship_id]
            if ship.active and ship.person(name).fired == volley and not _take_shot(fight, ship, ship.person(name)):
                return
        if not gunners:
            return


def _take_shot(fight: Fight, ship: Ship, gunner: Crew) -> bool:
    """False while it waits."""
    reason = aiming.cannot_fire(ship, gunner)
    attack = None if reason else aiming.usual_attack(fight, ship, gunner)
    if not reason and _asks(fight, ship, gunner):
        label = f"{fight.name_of(ship, gunner.name)}: take the shot"
        default = join([attack.target, attack.weapon]) if attack else HOLD
        said = fight.ask(Turn(f"shot/{ship.id}/{gunner.name}/{gunner.fired}", label, default, ship.id, gunner.name))
        if said is None:
            return False
        attack, reason = read_shot(fight, ship, gunner, split(said, comments=False)), "held"
    fight.turns += 1
    if attack is None:
        fight.put(ship.with_person(replace(gunner, fired=gunner.fired + 1)))
        if fight.quarry(ship):
            why = "holds fire" if reason == "held" else f"no shot, {reason or 'nothing is in arc and range'}"
            fight.tell_aboard(ship, f"{fight.name_of(ship, gunner.name)}: {why}.")
        return True
    if not fight.state.mapped:
        fight.sight(ship, fight.ships[attack.target], attack.sighting)
    fight.attacks[attack.key] = attack
    return _resolve(fight, attack)


def _asks(fight: Fight, ship: Ship, gunner: Crew) -> bool:
    """The players pick their own targets, and with no map the GM has to say where every one is."""
    if not fight.state.mapped:
        return fight.quarry(ship) is not None
    options = aiming.attacks_open_to(fight, ship, gunner, ship.weapons_of(gunner)) if ship.player else ()
    return any(not aiming.why_not(fight, attack) for attack in options)


def read_shot(fight: Fight, ship: Ship, gunner: Crew, words: list[str]) -> Attack | None:
    """A target, then perhaps a weapon, and with no map a distance, the firing arc and the arc that is struck."""
    if not words or words == [HOLD]:
        return None
    target = fight.find_target(ship, words[0])
    own = ship.weapons_of(gunner)
    figures = next(
        (place for place, word in enumerate(words) if place and word.isdigit() and word not in own), len(words)
    )
    seen = read_sighting(fight, words[figures:], fight.sighting(ship, target)) if words[figures:] else None
    named = " ".join(words[1:figures])
    weapons = [pick(named, own, f"a weapon that {gunner.name} is at")] if named else ship.usual_weapons(gunner) or own
    attacks = [aiming.attack_on(fight, ship, gunner, weapon, target, seen) for weapon in weapons]
    for attack in attacks:
        if not aiming.why_not(fight, attack):
            return attack
    raise Refusal(f"No shot with {attacks[0].weapon} at {target.name}: {aiming.why_not(fight, attacks[0])}.")


def read_sighting(fight: Fight, words: list[str], known: Sighting) -> Sighting:
    if fight.state.mapped:
        raise Refusal("The map gives the distance and the arcs. To change them, place the ships.")
    return known.corrected(words)


def _resolve(fight: Fight, attack: Attack) -> bool:
    if f"gunnery/{attack.key}" not in fight.rolls:
        # Until it is rolled, the shot follows what the GM does to the ships.
        ship, target = fight.these((attack.ship, attack.target))
        attack = fight.attacks[attack.key] = aiming.attack_on(
            fight, ship, ship.person(attack.by), attack.weapon, target
        )
        if reason := aiming.why_not(fight, attack):
            _conclude(fight, replace(attack, outcome="dropped", result=reason))
            return True
        if not (reactions.evade(fight, attack) and reactions.shields(fight, attack)):
            return False
        if (scale := scale_roll(fight, attack, attack.key)) and not fight.roll(scale):
            return False
    roll = fight.skill_roll(aiming.gunnery_roll(fight, attack))
    if roll is None:
        return False
    fight.put(fight.ships[attack.ship].after_firing(attack.weapon))
    _conclude(fight, replace(attack, outcome="hit" if roll.succeeded else "miss"))
    if roll.succeeded:
        fight.hits.append(Hit(key=attack.key, target=attack.target, source=roll.who, attack=attack))
    return damage.run(fight)


def _conclude(fight: Fight, attack: Attack) -> None:
    fight.attacks[attack.key] = attack
    ship = fight.ships[attack.ship]
    gunner = ship.person(attack.by)
    fight.put(
        ship.with_person(replace(gunner, fired=gunner.fired + 1, declared=max(gunner.declared, gunner.fired + 1)))
    )
    tell_of_shot(fight, attack, attack.result)
