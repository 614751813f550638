"""Which weapon each gunner should fire at an enemy, and how often."""

from collections import Counter
from collections.abc import Callable, Hashable
from functools import lru_cache
from math import prod
from typing import Any, NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.rules.d6.condition import Damage
from starcombat_tui.rules.d6.fields import WeaponKind
from starcombat_tui.rules.d6.ship_tactics import Tactics
from starcombat_tui.rules.d6.standing.crew import StandingCrew
from starcombat_tui.rules.d6.standing.orders import ShotOrder
from starcombat_tui.rules.d6.standing.ship import AnyShip
from starcombat_tui.rules.d6.tactics.forms import MOST_SHOTS
from starcombat_tui.rules.d6.weapon_ranges import WeaponRange

_WORTH_A_TORPEDO = 1.3
"""How much better than the guns it must be, since there are only so many."""
_WORTH_ANOTHER_SHOT = 1.25
"""How much better it must be, since the die that it costs is also lost to evading."""


class Gun(NamedTuple):
    kind: WeaponKind
    gunnery: DieCode
    """The skill and the fire control."""
    damage: DieCode
    scale: int
    guns: int
    reach: WeaponRange | None = None


class Target(NamedTuple):
    """An enemy as it can be seen, with an ordinary crew."""

    hull: DieCode
    damage: Damage
    scale: int
    evasion: DieCode
    speed: DieCode
    """What it adds to the difficulty of a torpedo."""
    shields: DieCode


class Valuer(NamedTuple):
    """An edition's odds."""

    gun_of: Callable[[Any, str, DieCode], Gun | None]
    """Of a ship's weapon and a gunner's skill. None if it would not bear."""
    value: Callable[[Gun, Target, Any, int], float]
    """From 0 to 1, of so many shots at that range."""


class Post(NamedTuple):
    """A gunner, and the weapons that they could fire."""

    name: str
    dice: int
    guns: tuple[tuple[str, Gun], ...]
    also_flies: bool


class Volley(NamedTuple):
    value: float
    by: str
    weapon: str
    times: int


class Broadside(NamedTuple):
    volleys: tuple[Volley, ...]
    harm: float


class Gunners:
    """Those of a ship. Like ships share one, so that each answer is worked out once."""

    def __init__(
        self, posts: tuple[Post, ...], mounts: tuple[tuple[str, int], ...], tactics: Tactics, valuer: Valuer
    ) -> None:
        self._valuer = valuer
        self.posts, self._mounts, self._tactics = posts, dict(mounts), tactics
        self._known: dict[tuple[Target, Hashable, bool], Broadside] = {}

    def against(self, target: Target, band: Hashable, whole: bool) -> Broadside:
        """`whole` if it is wanted as a prize."""
        key = target, band, whole
        return self._known.get(key) or self._known.setdefault(key, self._broadside(*key))

    def _broadside(self, target: Target, band: Hashable, whole: bool) -> Broadside:
        manned: Counter[str] = Counter()
        volleys = []
        gentle = whole and any(
            gun.kind in ("ion", "tractor") and self._valuer.value(gun, target, band, 1)
            for post in self.posts
            for _, gun in post.guns
        )
        for post in self.posts:
            free = [(name, gun) for name, gun in post.guns if manned[name] < self._mounts[name]]
            guns = _allowed(free, self._tactics, gentle=gentle, stuck=not target.evasion)
            if volley := _volley(
                post, guns, self._tactics, lambda gun, times: self._valuer.value(gun, target, band, times)
            ):
                manned[volley.weapon] += 1
                volleys.append(volley)
        return Broadside(tuple(volleys), 1 - prod(1 - each.value for each in volleys))


class Appraisal:
    """What tactics make of one ship. Its weapons are weighed only when they are asked about."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self.gunners: dict[str, Gunners] = {}
        """By the ship's move, which decides the guns that bear. No other order counts."""
        self.stock_guns: dict[str, list[Gun | None]] = {}
        """By its move too, as an enemy must take them to be, with an ordinary crew."""
        self.fire_orders: dict[Hashable, tuple[tuple[ShotOrder, ...], tuple[str, ...]]] = {}
        """What goes with a set of shots: the other gunners' orders, and the words of why."""


_shared = lru_cache(maxsize=1024)(Gunners)


def gunners_of(ship: AnyShip, tactics: Tactics, valuer: Valuer) -> Gunners:
    posts = () if ship.silenced else tuple(_post(ship, each, valuer) for each in ship.gunners if each.able)
    return _shared(posts, tuple((name, ship.seats(name)) for post in posts for name, _ in post.guns), tactics, valuer)


def _post(ship: AnyShip, gunner: StandingCrew, valuer: Valuer) -> Post:
    skill = ship.skill(gunner, "gunnery").cut(gunner.wounds)
    working = (name for name in ship.weapons_of(gunner) if not ship.weapon_fault(name))
    guns = tuple((name, gun) for name in working if (gun := valuer.gun_of(ship, name, skill)))
    return Post(gunner.name, skill.dice, guns, "pilot" in gunner.stations)


def _allowed(guns: list[tuple[str, Gun]], tactics: Tactics, *, gentle: bool, stuck: bool) -> list[tuple[str, Gun]]:
    """For a prize, an ion cannon while it can still evade, and then the beam."""
    if gentle:
        order = ("tractor", "ion") if stuck else ("ion", "tractor")
        return next(filter(None, ([each for each in guns if each[1].kind == kind] for kind in order)), [])
    spends = tactics.torpedoes in ("odds", "always")
    return [each for each in guns if each[1].kind in ("laser", "ion") or (each[1].kind == "torpedo" and spends)]


def _volley(
    post: Post, guns: list[tuple[str, Gun]], tactics: Tactics, value: Callable[[Gun, int], float]
) -> Volley | None:
    best, to_beat = None, -1.0
    most = min(post.dice, MOST_SHOTS if tactics.shots == "odds" else tactics.shots or 1)
    for name, gun in guns:
        is_torpedo = gun.kind == "torpedo"
        fixed = 1 if is_torpedo else None if tactics.shots == "odds" else most
        for times in [fixed] * bool(most) if fixed else range(1, most + 1):
            # A pilot will have evaded by then.
            worth = value(gun._replace(gunnery=gun.gunnery.cut(post.also_flies)), times)
            score = worth / (_WORTH_ANOTHER_SHOT ** (times - 1) if post.also_flies and not fixed else 1.02**times)
            if is_torpedo:
                score = -1 if not worth else 2 if tactics.torpedoes == "always" else score / _WORTH_A_TORPEDO - 1e-9
            if score > to_beat:
                best, to_beat = Volley(worth, post.name, name, times), score
    return best
