"""The GM's picture of the fight, on a terminal that has room for one."""

from collections.abc import Hashable

from starcombat_tui.rules.d6.account import shape_of
from starcombat_tui.rules.d6.standing.fight import AnyFight
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.roster.combatant import HIDDEN, names, real_names
from starcombat_tui.ui.fight.view import ShipGroup
from starcombat_tui.ui.games.d6.standing.describer import AnyDescriber
from starcombat_tui.ui.kit.lines import Line
from starcombat_tui.ui.maps import range_picture
from starcombat_tui.ui.maps.range_picture import Figure

_LEAST_HEIGHT, _MOST_HEIGHT = 7, 22


def draw(
    describe: AnyDescriber,
    groups: list[ShipGroup],
    picked: str,
    width: int,
    room: int,
    drawn: dict[Hashable, list[Line]],
) -> list[Line]:
    """`drawn` keeps those of this state, so that moving the cursor draws none again."""
    fight = describe.fight
    if room < _LEAST_HEIGHT or not (eye := _seen_from(fight, picked)):
        return []
    if (key := (eye.id, width, room)) not in drawn:
        flights = [fight.these(group.ships) for group in groups]
        flights = [ships for ships in flights if ships[0].in_fight or ships[0].wrecked]
        own = sorted(
            (ships for ships in flights if not fight.opposed(eye, ships[0])), key=lambda ships: eye not in ships
        )
        friends = [_figure(describe, ships, eye) for ships in own]
        enemies = [_figure(describe, ships, eye) for ships in flights if fight.opposed(eye, ships[0])]
        hazards = describe.hazards()
        drawn[key] = range_picture.draw(friends, enemies, hazards, width, min(room, _MOST_HEIGHT))
    return drawn[key]


def _seen_from(fight: AnyFight, picked: str) -> AnyShip | None:
    """The players' ship that is picked, or that the picked ship is after, or else their first."""
    there = [ship for ship in fight.roster if ship.in_fight or ship.wrecked]
    own = [ship for ship in there if ship.player] or [ship for ship in there if ship.side == there[0].side]
    wanted = (picked, fight.ships[picked].orders.target) if picked in fight.ships else ()
    return min(own, key=lambda ship: (ship.id not in wanted, not ship.active), default=None)


def _targets(fight: AnyFight, ships: list[AnyShip]) -> list[str]:
    shots = (
        shot
        for ship in ships
        if ship.active and not fight.over
        for each in ship.crew
        for shot in each.shots
        if shot.target
    )
    return list(dict.fromkeys(target for shot in shots for target in (shot.target, *(s.target for s in shot.split))))


def _figure(describe: AnyDescriber, ships: list[AnyShip], eye: AnyShip) -> Figure:
    fight, ship = describe.fight, ships[0]
    targets = _targets(fight, ships)
    move = describe.stance(ship) if ship.active and not fight.over else "hold"
    held = [each for each in fight.roster if each.held and each.held.ship in (own.id for own in ships)]
    doing = [{"close": "closing", "flee": "fleeing"}.get(move, "")]
    if fight.opposed(eye, ship):
        if move == "close" and ship.orders.target not in (eye.id, None, *targets):
            doing = [f"closing on {fight.ships[ship.orders.target or ''].name}"]
        doing.insert(0, describe.place(eye, ships))
        doing += [f"fires on {names(fight.these(targets))}"] * bool(targets) + [f"holds {names(held)}"] * bool(held)
    side_role = "player" if ship.player else "foe" if fight.opposed(eye, ship) else "good"
    return Figure(
        name=real_names(ships),
        shape=shape_of(ship),
        role="gm" if ship.status == HIDDEN else "dim" if ship.wrecked else side_role,
        count=len(ships),
        band=describe.band(eye, ship),
        state=describe.state(ship),
        doing=" · ".join(filter(None, doing)),
        heading={"close": 1, "flee": -1}.get(move, 0),
        wrecked=ship.damage == "destroyed",
        fires_on_us=eye.id in targets,
        under_our_fire=any(each.id in _targets(fight, [eye]) for each in ships),
        in_a_beam=eye in held or any(each.held and each.held.ship == eye.id for each in ships),
    )
