"""A fire segment: each gunner's next shot, the reactions to it, and the roll to hit."""

from collections import Counter, defaultdict
from functools import lru_cache

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.prompts import NO, Choice, Option
from starcombat_tui.engine.rolls import Roll, Term
from starcombat_tui.rules.d6.attacks import gunnery_against, scale_roll, target_is_gone, tell_of_shot
from starcombat_tui.rules.d6.standing.orders import Shot
from starcombat_tui.rules.first_edition import pools, reactions
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.ranges import GUNNERY_DIFFICULTY
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.state import Attack, Hit
from starcombat_tui.rules.first_edition.tractor import speed_roll

CALLED_SHOT = 10
TARGET_OPTION = "at-"
ROLLED_TERMS = _EVASION, _SPEED, _SCALE = ("evasion", "target's speed", "scale")
"""The parts of a gunnery difficulty that the target rolls."""
_RANGE_TERMS = {band: Term(f"{band} range", needed) for band, needed in GUNNERY_DIFFICULTY.items()}


def shots_remain(fight: Fight) -> bool:
    return any(person.fired < len(person.shots) for ship in fight.ships.values() if ship.active for person in ship.crew)


def begin(fight: Fight) -> None:
    fight.phase = "fire"
    fight.state = replace(fight.state, segment=fight.state.segment + 1)


def run(fight: Fight) -> None:
    _line_up(fight)
    # A new target may put another ship under fire, so nobody reacts before that is known.
    if not _offer_new_targets(fight):
        return
    unrolled = _drop_what_cannot_fire(fight)
    incoming: dict[str, list[Attack]] = {}
    for attack in unrolled:
        incoming.setdefault(attack.target, []).append(attack)
    under_fire = sorted(incoming, key=lambda ship: fight.ships[ship].number)

    deciding = {ship: reactions.evade(fight, fight.ships[ship]) for ship in under_fire}
    shielding = {
        ship for ship in under_fire if not reactions.angle_shields(fight, ship, incoming[ship], deciding[ship])
    }
    reacting = shielding | {ship for ship, pilot in deciding.items() if pilot}

    for attack in unrolled:
        ship = fight.ships[attack.ship]
        if ship.id in incoming and ship.dice_left(ship.person(attack.by), "gunnery") < 1:
            # Its reactions have used up the dice.
            _drop(fight, attack, "gunnery is below 1D")
            continue
        # A gunner who may yet react does not know their own penalty.
        stations = ship.person(attack.by).stations if ship.id in reacting else ()
        undecided = "pilot" in stations or "shields" in stations
        _shoot(fight, attack, ready=attack.target not in reacting and not undecided)


def pause(fight: Fight) -> bool:
    return any(attack.settled or fight.is_players(attack.ship) for attack in fight.attacks.values())


def attacks_in_order(fight: Fight) -> list[Attack]:
    return _in_order(fight, list(fight.attacks.values()))


def _in_order(fight: Fight, attacks: list[Attack]) -> list[Attack]:
    def place(attack: Attack) -> tuple[int, int]:
        ship = fight.ships[attack.ship]
        return ship.number, ship.sheet.crew_places[attack.by]

    return sorted(attacks, key=place) if len(attacks) > 1 else attacks


def shieldable(fight: Fight, target: str) -> list[Attack]:
    """This segment's shots at a ship that its shields could meet. The operator knows them by their numbers."""
    incoming = (each for each in attacks_in_order(fight) if each.target == target and each.outcome != "dropped")
    return [each for each in incoming if reactions.can_be_shielded(fight, each)]


def hits(fight: Fight) -> list[Hit]:
    """The highest gunnery total first; on a tie players' ships, then roster order."""

    def place(attack: Attack) -> tuple[int, bool]:
        return -fight.rolls[fight.key("gunnery", attack.key)].result, not fight.is_players(attack.ship)

    landed = _in_order(fight, [attack for attack in fight.attacks.values() if attack.outcome == "hit"])
    return [
        Hit(
            key=attack.key,
            target=attack.target,
            source=fight.name_of(fight.ships[attack.ship], attack.by),
            attack=attack,
            shielded=reactions.is_shielded(fight, attack),
        )
        for attack in sorted(landed, key=place)
    ]


def gunnery_roll(fight: Fight, attack: Attack) -> Roll:
    """With as much of its difficulty as has been rolled so far."""
    ship, target = fight.ships[attack.ship], fight.ships[attack.target]
    weapon = ship.weapon(attack.weapon)
    against = [_RANGE_TERMS[attack.band]]
    if system := called_system(fight, attack):
        against.append(Term(f"called shot at the {system}", CALLED_SHOT))
    key = attack.key
    if evasion := fight.made("evasion", target.id):
        against.append(Term(_EVASION, evasion.result))
    if weapon.kind == "torpedo" and (dodge := fight.made("speed", target.id)):
        against.append(Term(_SPEED, dodge.result))
    if scale := fight.made("scale", key):
        against.append(Term(_SCALE, scale.result))
    return gunnery_against(fight, attack, key, against)


def called_system(fight: Fight, attack: Attack) -> str | None:
    """A shot is a called one only if it does damage, and its target has that system to lose."""
    ship = fight.ships[attack.ship]
    system = ship.person(attack.by).aims_at
    if not system or ship.weapon(attack.weapon).kind not in ("laser", "torpedo"):
        return None
    return system if system in fight.ships[attack.target].working_systems else None


def obstacles(fight: Fight, attack: Attack) -> list[Roll]:
    """The target's rolls, other than evasion, that add to this shot's difficulty."""
    ship, target = fight.ships[attack.ship], fight.ships[attack.target]
    weapon = ship.weapon(attack.weapon)
    rolls = []
    if weapon.kind == "torpedo" and not target.stuck:
        rolls.append(speed_roll(fight, target, "speed against torpedoes"))
    if smaller := scale_roll(fight, attack, attack.key):
        rolls.append(smaller)
    return rolls


def attacks_of(ship: Ship, gunner: Crew, shot: Shot) -> list[Attack]:
    return list(_attacks(ship.id, gunner.name, shot, ship.guns(shot.weapon)))


@lru_cache(maxsize=1024)
def _attacks(ship: str, gunner: str, shot: Shot, battery: int) -> tuple[Attack, ...]:
    guns = Counter({shot.target: battery - sum(share.guns for share in shot.split)})
    for share in shot.split:
        guns[share.target] += share.guns
    return tuple(
        Attack(ship=ship, by=gunner, weapon=shot.weapon, target=target, guns=number)
        for target, number in guns.items()
        if number
    )


def why_not(fight: Fight, attack: Attack, rounds_spoken_for: int = 0) -> str | None:
    ship, target = fight.ships[attack.ship], fight.ships[attack.target]
    gunner, band = ship.person(attack.by), fight.range(ship, target)
    if not ship.active or ship.ionized:
        return f"the ship {ship.stuck or 'is hidden'}"
    if not gunner.able or attack.weapon not in gunner.stations:
        return f"the gunner is {gunner.condition if not gunner.able else 'at another station'}"
    if fault := ship.weapon_fault(attack.weapon):
        return fault
    if ship.ammo.get(attack.weapon) == rounds_spoken_for:
        return "out of ammunition"
    if target_is_gone(fight, attack):
        return "the target is gone"
    if not pools.reaches(ship.weapon(attack.weapon), band):
        return "out of contact" if band == "out" else "it reaches short range only"
    return "gunnery is below 1D" if ship.dice_left(gunner, "gunnery") < 1 else None


def _line_up(fight: Fight) -> None:
    aiming = {(attack.ship, attack.by) for attack in fight.attacks.values()}
    for ship in fight.active:
        crew, changed = list(ship.crew), False
        for seat, gunner in enumerate(ship.crew):
            if gunner.fired < len(gunner.shots) and (ship.id, gunner.name) not in aiming:
                for attack in attacks_of(ship, gunner, gunner.shots[gunner.fired]):
                    fight.attacks[attack.key] = attack
                crew[seat], changed = replace(gunner, fired=gunner.fired + 1), True
        if changed:
            fight.put(replace(ship, crew=tuple(crew)))


def _offer_new_targets(fight: Fight) -> bool:
    settled = True
    for attack in _in_order(fight, [each for each in fight.attacks.values() if fight.ships[each.ship].player]):
        ship, target = fight.ships[attack.ship], fight.ships[attack.target]
        if attack.settled or (target.active and fight.opposed(ship, target)):
            continue
        turned = [replace(attack, target=enemy.id, outcome=None, reason="") for enemy in fight.enemies(ship)]
        options = {
            TARGET_OPTION + each.target: each
            for each in turned
            if each.key not in fight.attacks and not why_not(fight, each)
        }
        key = fight.key("target", attack.key)
        if not options or fight.declined(key):
            continue
        if fight.answers.get(key) not in options:
            fight.answers.pop(key, None)
        offered = [Option(value, fight.ships[each.target].name) for value, each in options.items()]
        hulk = target.present and fight.opposed(ship, target)
        fate = target.status if hulk else "gone"
        label = f"{fight.name_of(ship, attack.by)}: {target.name} is {fate}. New target?"
        choice = Choice(
            key,
            label,
            (*offered, Option(NO, "fire on it" if hulk else "drop the shot")),
            NO,
            ship.id,
            attack.by,
        )
        answer = fight.choose(choice)
        settled = settled and answer is not None
        if answer in options:
            _turn(fight, attack, options[answer])
    return settled


def _turn(fight: Fight, old: Attack, new: Attack) -> None:
    """The gunner's later shots at the lost target follow, so that they are asked only once."""
    del fight.attacks[old.key]
    fight.attacks[new.key] = new
    ship = fight.ships[old.ship]
    gunner = ship.person(old.by)
    shots = tuple(
        shot._replace(target=new.target) if shot.target == old.target and number >= gunner.fired - 1 else shot
        for number, shot in enumerate(gunner.shots)
    )
    fight.put(ship.with_person(replace(gunner, shots=shots)))
    fight.log(f"{fight.name_of(ship, old.by)} turns on {fight.ships[new.target].name}.", "order")


def _drop_what_cannot_fire(fight: Fight) -> list[Attack]:
    """Returns the shots that are still to be rolled, in order."""
    spoken_for: defaultdict[tuple[str, str], int] = defaultdict(int)
    unrolled = []
    for attack in _in_order(fight, [each for each in fight.attacks.values() if not each.settled]):
        band = fight.range(fight.ships[attack.ship], fight.ships[attack.target])
        if reason := why_not(fight, attack, spoken_for[attack.ship, attack.weapon]):
            _drop(fight, replace(attack, band=band), reason)
            continue
        spoken_for[attack.ship, attack.weapon] += 1
        live = attack
        if attack.outcome or attack.band != band:
            live = fight.attacks[attack.key] = replace(attack, band=band, outcome=None, reason="")
        unrolled.append(live)
    return unrolled


def _drop(fight: Fight, attack: Attack, reason: str) -> None:
    fight.attacks[attack.key] = replace(attack, outcome="dropped", reason=reason)
    if attack.outcome != "dropped":
        tell_of_shot(fight, fight.attacks[attack.key], reason)


def _shoot(fight: Fight, attack: Attack, ready: bool) -> None:
    ship = fight.ships[attack.ship]
    if ship.weapon(attack.weapon).kind == "torpedo" and reactions.is_shielded(fight, attack):
        _spend(fight, replace(attack, outcome="stopped"))
    elif not (ready and _roll_obstacles(fight, attack)):
        # A swarm whose dice are the app's has nothing to announce.
        if ship.player or fight.rollers:
            fight.expect(gunnery_roll(fight, attack))
    elif roll := fight.roll(gunnery_roll(fight, attack)):
        system = called_system(fight, attack)
        _spend(fight, replace(attack, outcome="hit" if roll.succeeded else "miss", aimed_at=system))


def _roll_obstacles(fight: Fight, attack: Attack) -> bool:
    if not (rolls := obstacles(fight, attack)):
        return True
    # Two torpedoes share one speed roll, which must not be asked for twice.
    asked = {prompt.key for prompt in fight.prompts}
    made = [roll.key not in asked and fight.roll(roll) for roll in rolls]
    return all(made)


def _spend(fight: Fight, attack: Attack) -> None:
    fight.attacks[attack.key] = attack
    fight.put(fight.ships[attack.ship].after_firing(attack.weapon))
    tell_of_shot(fight, attack)
