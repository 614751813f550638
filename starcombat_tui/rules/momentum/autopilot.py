"""The action that the tracker suggests."""

from starcombat_tui.engine.commands import join
from starcombat_tui.rules.hexes.geometry import Hex
from starcombat_tui.rules.momentum import moving, pools, rolled_actions
from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.state import Crew, RolledAction, Ship

PASS, AWAY = "pass", "away"
_FIGHTING_RANGE = 5
_WIDEST_SEARCH = 5


def suggested(fight: Fight, ship: Ship, person: Crew) -> str:
    quarry = fight.quarry(ship)
    flees = ship.stance == "flee" or not (ship.sheet.weapons and ship.at_station("guns"))
    flies = ship.is_flown_by(person)
    is_clear = (fight.distance(ship, each) > pools.FARTHEST_SHOT for each in fight.enemies(ship))
    if flies and flees and quarry and all(is_clear):
        return AWAY
    shot = best_shot(fight, ship, person) if "guns" in person.stations and ship.fires else None
    fire = shot and join(["fire", shot.target, shot.weapon])
    repairs = "engineering" in person.stations and ship.hit_points < ship.sheet.hit_points
    # A pilot would sooner move than fire from far off.
    if fire and shot and not (flies and (flees or pools.range_penalty(shot.distance))):
        return fire
    if flies and quarry and ship.stance != "hold":
        course = _best_course(fight, ship, person, quarry, flees)
        if course.length:
            return f"move {course.course}"
    return fire or ("repair" if repairs else PASS)


def shot_at(ship: Ship, gunner: Crew, weapon: str, target: Ship) -> RolledAction:
    """It is given its number when it is taken."""
    return RolledAction(ship.id, gunner.name, "gunnery", 0, target.id, weapon, ship.at.distance(target.at))


def best_shot(fight: Fight, ship: Ship, gunner: Crew, target: Ship | None = None) -> RolledAction | None:
    """A gunner keeps to the weapon that they have fired, and leaves the others for the rest of the crew."""

    def worth(name: str) -> tuple[bool, int]:
        weapon = ship.sheet.armament[name]
        return ship.gunners.get(name) == gunner.name, weapon.stat * weapon.multiplier

    free = [name for name in ship.sheet.armament if ship.gunners.get(name, gunner.name) == gunner.name]
    if not free:
        return None
    targets = [target] if target else fight.enemies(ship, within=pools.FARTHEST_SHOT)
    shots = (shot_at(ship, gunner, max(free, key=worth), each) for each in targets)
    return next((shot for shot in shots if not rolled_actions.why_no_shot(fight, shot)), None)


def _best_course(fight: Fight, ship: Ship, pilot: Crew, quarry: Ship, flees: bool) -> Hex:
    chart = fight.chart

    def cost(end: Hex) -> tuple[float, Hex]:
        momentum = ship.momentum.plus(ship.at.to(end))
        soon, later = (
            end.plus(momentum, drifts).distance(quarry.at.plus(quarry.momentum, drifts)) for drifts in (1, 3)
        )
        crash = 8 * bool(chart.features and chart.clear_run(end, momentum)[1])
        if flees:
            return crash - later, end
        astray = max(0, end.plus(momentum, 3).distance(chart.middle) - min(chart.corner) // 3)
        gap = abs(soon - _FIGHTING_RANGE) + abs(later - _FIGHTING_RANGE) / 2
        return crash + gap + astray + (momentum.length + end.distance(ship.at)) / 2, end

    ends = moving.reachable(chart, ship.at, min(_WIDEST_SEARCH, moving.allowance(ship, pilot)))
    return ship.at.to(min(ends, key=cost))
