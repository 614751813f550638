"""The actions that are rolled: fire and the dodge that meets it, damage control, sensors and engineering."""

from dataclasses import replace

from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.momentum import pools
from starcombat_tui.rules.momentum.fight import Fight, with_hit_points
from starcombat_tui.rules.momentum.state import Crew, RolledAction, Ship
from starcombat_tui.rules.roster.reactions import react
from starcombat_tui.words import counted

REPAIRED = 2
"""Hit points for each success."""


def run(fight: Fight) -> None:
    if fight.deeds:
        fight.deeds = [deed for deed in fight.deeds if not _settle(fight, deed)]


def roll_for(fight: Fight, deed: RolledAction) -> Roll:
    ship = fight.ships[deed.ship]
    return pools.roll_of(fight, ship, ship.person(deed.by), deed.kind, str(deed.number), deed)


def why_no_shot(fight: Fight, deed: RolledAction) -> str | None:
    ship = fight.ships[deed.ship]
    if ship.gunners.get(deed.weapon, deed.by) != deed.by:
        return f"{ship.gunners[deed.weapon]} has that weapon this round"
    return f"{deed.distance} hexes is past {pools.FARTHEST_SHOT}" if deed.distance > pools.FARTHEST_SHOT else None


def _settle(fight: Fight, deed: RolledAction) -> bool:
    """False while it waits for dice."""
    if not fight.ships[deed.ship].in_fight or (deed.target and not fight.ships[deed.target].present):
        return True
    roll = pools.make(fight, roll_for(fight, deed))
    if roll is None:
        return False
    ship = fight.ships[deed.ship]
    if deed.kind == "gunnery":
        return _land(fight, deed, roll)
    if deed.kind == "repair":
        after = fight.put(with_hit_points(ship, ship.hit_points + REPAIRED * roll.result))
        text = f"{roll.who}: damage control restores {counted(after.hit_points - ship.hit_points, 'hit point')}."
    else:
        text = f"{roll.who}, {deed.kind}: {counted(roll.result, 'success', 'successes')}."
    fight.tell_aboard(ship, text, "event")
    return True


def dodger(ship: Ship) -> Crew | None:
    return next((pilot for pilot in ship.pilots if pilot.phases and ship.active), None)


def _land(fight: Fight, deed: RolledAction, shot: Roll) -> bool:
    multiplier = fight.ships[deed.ship].sheet.armament[deed.weapon].multiplier
    successes = max(1, shot.result) if shot.succeeded else 0
    dodged = _dodge(fight, deed, successes * multiplier) if successes else 0
    if dodged is None:
        return False
    ship, target = fight.these((deed.ship, deed.target))
    damage = max(0, successes - dodged) * multiplier
    after = fight.put(with_hit_points(target, target.hit_points - damage))
    result = f"{damage} damage" if damage else "dodged" if successes else "miss"
    result += ", DISABLED" if target.active and not after.active else ""
    left = f"{successes} less {dodged} dodged" if dodged else str(successes)
    figures = f"{left}, at ×{multiplier}; {after.hit_points} hit points left" if damage else ""
    fight.answers[f"result/{shot.key}"] = result
    text = f"{fight.name_of(ship, deed.by)} → {target.name}, {deed.weapon}: {result}."
    figures = ": ".join(filter(None, [fight.done_by(ship, deed.by), figures]))
    fight.tell([ship, target], text, "harm" if damage else "event", figures)
    return True


def _dodge(fight: Fight, deed: RolledAction, damage: int) -> int | None:
    """The successes that it cancels, or None while it is open."""
    ship = fight.ships[deed.target]
    pilot = dodger(ship)
    if pilot is None or not pilot.phases:
        return 0
    roll = pools.roll_of(fight, ship, pilot, "dodge", str(deed.number))
    roll = replace(roll, what=f"dodge {damage} damage, for phase {pilot.phases[0]}")
    wise = 4 * damage >= ship.hit_points
    made = react(fight, roll, ship.dodge, wise, total_overrules=True)
    if made is None:
        return 0 if fight.declined(roll.key) else None
    fight.put(replace(ship.with_person(replace(pilot, phases=pilot.phases[1:])), helm=pilot.name))
    pools.pay_for(fight, made)
    return made.result
