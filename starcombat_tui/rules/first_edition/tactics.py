"""The orders that tactics come to in the first edition."""

from collections import Counter
from typing import NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.rules.d6.sheet import STOCK_SKILL
from starcombat_tui.rules.d6.tactics.forms import MOST_SHOTS
from starcombat_tui.rules.d6.tactics.tactician import Tactician, due
from starcombat_tui.rules.d6.tactics.tactics import Part, Tactics
from starcombat_tui.rules.first_edition import shot_values
from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.declare import redeclare
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.formations import stance
from starcombat_tui.rules.first_edition.orders import Share, ShotOrder
from starcombat_tui.rules.first_edition.ranges import BANDS, Band, shifted
from starcombat_tui.rules.first_edition.round_end import JUMP_DIFFICULTY
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.first_edition.shot_values import Gun, gun_of, value

ORDER_PARTS: dict[str, Part] = {
    **dict.fromkeys(("move", "push", "jump", "escort"), "course"),
    **dict.fromkeys(("shots", "weapon", "fire", "split"), "fire"),
    "target": "target",
}
_WORTH_A_TORPEDO = 1.3
"""How much better than the guns it must be, since there are only so many."""
_WORTH_ANOTHER_SHOT = 1.25
"""How much better it must be, since the die that it costs is also lost to evading."""
_MOST_SHARES = 4


class _Post(NamedTuple):
    """A gunner, and the weapons that they could fire."""

    name: str
    dice: int
    guns: tuple[tuple[str, Gun], ...]
    also_flies: bool


class _Volley(NamedTuple):
    value: float
    by: str
    weapon: str
    times: int


class _Tactician(Tactician[Ship]):
    fight: Fight

    def __init__(self, fight: Fight) -> None:
        super().__init__(fight)
        self._seen = {ship.id: shot_values.target_of(ship) for ship in fight.active}
        self._posts: dict[str, tuple[_Post, ...]] = {}
        self._volleys: dict[object, list[_Volley]] = {}

    def targets_of(self, ship: Ship) -> list[str]:
        orders = ship.orders
        return [each for each in (orders.target, *(shot.target for shot in orders.shots)) if each]

    def distance(self, ship: Ship, other: Ship) -> int:
        return BANDS.index(self.fight.range(ship, other))

    def _band(self, ship: Ship, enemy: Ship) -> Band:
        """Where it should be when the firing starts."""
        return shifted(self.fight.range(ship, enemy), -1 if stance(ship) == "close" else 0)

    def _posts_of(self, ship: Ship) -> tuple[_Post, ...]:
        if ship.id not in self._posts:
            self._posts[ship.id] = tuple(_post(ship, each) for each in ship.gunners if each.able and not ship.ionized)
        return self._posts[ship.id]

    def _volleys_at(self, ship: Ship, tactics: Tactics, enemy: Ship) -> list[_Volley]:
        posts, target, band = self._posts_of(ship), self._seen.get(enemy.id), self._band(ship, enemy)
        whole = tactics.wants_whole(enemy.id)
        if target is None:
            return []
        if (key := (posts, target, band, tactics.torpedoes, tactics.shots, whole)) not in self._volleys:
            manned: Counter[str] = Counter()
            found = self._volleys[key] = []
            gentle = whole and any(
                gun.kind in ("ion", "tractor") and value(gun, target, band) for post in posts for _, gun in post.guns
            )
            for post in posts:
                guns = [(name, gun) for name, gun in post.guns if manned[name] < ship.mounts(name)]
                if volley := _volley(
                    post, _allowed(guns, tactics, gentle=gentle, stuck=not target.evasion), tactics, target, band
                ):
                    manned[volley.weapon] += 1
                    found.append(volley)
        return self._volleys[key]

    def harm(self, ship: Ship, tactics: Tactics, enemy: Ship) -> float:
        left = 1.0
        for volley in self._volleys_at(ship, tactics, enemy):
            left *= 1 - volley.value
        return 1 - left

    def danger(self, enemy: Ship, ship: Ship) -> float:
        band = shifted(self.fight.range(enemy, ship), -1)
        guns = (gun_of(enemy, name, STOCK_SKILL) for name in enemy.sheet.armament)
        return max((value(gun, self._seen[ship.id], band) for gun in guns), default=0)

    def with_course(self, ship: Ship, *, fleeing: bool) -> Ship:
        navigator = ship.task_holder("jump")
        dice = ship.skill(navigator, "astrogation").cut(navigator.wounds) if navigator else DieCode()
        # A jump that can hardly be made is not worth the actions.
        jump = fleeing and not ship.cannot_jump and 5 * dice.dice + dice.pips >= JUMP_DIFFICULTY
        return ship.with_orders(move="flee" if fleeing else "close", jump=jump, push=fleeing and not jump, escort=None)

    def with_target(self, ship: Ship, target: Ship) -> Ship:
        if ship.orders.target == target.id and len(self.targets_of(ship)) == 1:
            return ship
        own = "fire" in ship.plan.overruled
        shots = ship.orders.shots if own else tuple(replace(each, target=None, split=()) for each in ship.orders.shots)
        return ship.with_orders(target=target.id, shots=shots)

    def with_fire(self, ship: Ship, tactics: Tactics, target: Ship | None) -> tuple[Ship, str]:
        # Whoever is to jump or to push needs their dice for that.
        busy = [
            each.name
            for task in ("jump", "push")
            if getattr(ship.orders, task) and ship.orders.move == "flee" and (each := ship.task_holder(task))
        ]
        volleys = [each for each in (self._volleys_at(ship, tactics, target) if target else ()) if each.by not in busy]
        shots = [ShotOrder(by=each.by, weapon=each.weapon, times=each.times) for each in volleys]
        if target and tactics.aim == "best" and len(shots) > 1 and not tactics.wants_whole(target.id):
            shots = self._shared_out(ship, tactics, target, shots)
        if target and tactics.split and not tactics.wants_whole(target.id):
            shots = [self._split(ship, order, self.fight.ships[order.target or target.id]) for order in shots]
        idle = [
            ShotOrder(by=each.name, times=int(bool(ship.ionized and target)))
            for each in ship.gunners
            if all(each.name != shot.by for shot in shots)
        ]
        kinds = {ship.weapon(each.weapon).kind for each in shots if each.weapon}
        words = [
            *["torpedoes"] * ("torpedo" in kinds),
            *["extra shots"] * any(each.times > 1 for each in shots),
            *["splitting its fire"] * any(each.split or each.target for each in shots),
        ]
        return ship.with_orders(shots=(*shots, *idle), resume=()), ", ".join(words)

    def _shared_out(self, ship: Ship, tactics: Tactics, target: Ship, shots: list[ShotOrder]) -> list[ShotOrder]:
        """Each further gunner takes the enemy that their own weapon adds most against."""
        left: dict[str, float] = {}
        orders: list[ShotOrder] = []
        near = [
            each
            for each in self.enemies(ship)
            if self.fight.range(ship, each) == self.fight.range(ship, target)
            and (each.formation == target.formation or self.distance(ship, each) == 0)
        ]
        for order in shots:
            gun = dict(next(post.guns for post in self._posts_of(ship) if post.name == order.by))[order.weapon or ""]
            values = {each.id: value(gun, self._seen[each.id], self._band(ship, each), order.times) for each in near}
            best = (
                max(
                    near,
                    key=lambda each: (left.get(each.id, 1) * self.worth(ship, each) * values[each.id], each is target),
                )
                if orders
                else target
            )
            left[best.id] = left.get(best.id, 1) * (1 - values[best.id])
            orders.append(order if best is target else replace(order, target=best.id))
        return orders

    def _split(self, ship: Ship, order: ShotOrder, target: Ship) -> ShotOrder:
        """A battery is shared evenly among as many enemies as does the most harm."""
        if not order.weapon or (guns := ship.guns(order.weapon)) < 2:
            return order
        skill = ship.skill(ship.person(order.by), "gunnery")
        whole = gun_of(ship, order.weapon, skill)

        def gain(enemy: Ship, gun: Gun) -> float:
            return self.worth(ship, enemy) * value(gun, self._seen[enemy.id], self._band(ship, enemy), order.times)

        others = sorted(
            (each for each in self.enemies(ship) if each.id != target.id), key=lambda each: -gain(each, whole)
        )
        ways = [[target, *others[:more]] for more in range(min(_MOST_SHARES, guns, len(others) + 1))]
        best = max(ways, key=lambda way: sum(gain(each, whole._replace(guns=guns // len(way))) for each in way))
        return replace(order, split=tuple(Share(each.id, guns // len(best)) for each in best[1:]))


def _post(ship: Ship, gunner: Crew) -> _Post:
    skill = ship.skill(gunner, "gunnery").cut(gunner.wounds)
    guns = tuple((name, gun_of(ship, name, skill)) for name in ship.weapons_of(gunner) if not ship.weapon_fault(name))
    return _Post(gunner.name, skill.dice, guns, "pilot" in gunner.stations)


def _allowed(guns: list[tuple[str, Gun]], tactics: Tactics, *, gentle: bool, stuck: bool) -> list[tuple[str, Gun]]:
    """For a prize, an ion cannon while it can still evade, and then the beam."""
    if gentle:
        order = ("tractor", "ion") if stuck else ("ion", "tractor")
        return next(filter(None, ([each for each in guns if each[1].kind == kind] for kind in order)), [])
    spends = tactics.torpedoes in ("odds", "always")
    return [each for each in guns if each[1].kind in ("laser", "ion") or (each[1].kind == "torpedo" and spends)]


def _volley(
    post: _Post, guns: list[tuple[str, Gun]], tactics: Tactics, target: shot_values.Target, band: Band
) -> _Volley | None:
    best, to_beat = None, -1.0
    most = min(post.dice, MOST_SHOTS if tactics.shots == "odds" else tactics.shots or 1)
    for name, gun in guns:
        is_torpedo = gun.kind == "torpedo"
        fixed = 1 if is_torpedo else None if tactics.shots == "odds" else most
        for times in [fixed] * bool(most) if fixed else range(1, most + 1):
            # A pilot will have evaded by then.
            worth = value(gun._replace(gunnery=gun.gunnery.cut(post.also_flies)), target, band, times)
            score = worth / (_WORTH_ANOTHER_SHOT ** (times - 1) if post.also_flies and not fixed else 1.02**times)
            if is_torpedo:
                score = (
                    -1 if band != "short" else 2 if tactics.torpedoes == "always" else score / _WORTH_A_TORPEDO - 1e-9
                )
            if score > to_beat:
                best, to_beat = _Volley(worth, post.name, name, times), score
    return best


def run(fight: Fight) -> None:
    if ships := due(fight):
        _Tactician(fight).plan(ships)


def call_off_flight(fight: Fight, ship: Ship) -> None:
    redeclare(fight, ship.with_orders(jump=False, push=False))
