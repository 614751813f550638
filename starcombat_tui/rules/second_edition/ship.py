"""A ship in the fight: its orders, its round so far, and what damage has left of it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

from starcombat_tui.dice.code import DieCode
from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Part
from starcombat_tui.rules.d6.condition import DAMAGE, Damage
from starcombat_tui.rules.d6.faults import ShipWithFaults
from starcombat_tui.rules.d6.fields import Arc
from starcombat_tui.rules.d6.ship import DEAD
from starcombat_tui.rules.d6.standing.orders import Move, StandingOrders
from starcombat_tui.rules.d6.standing.ship import StandingShip
from starcombat_tui.rules.d6.system_faults import MOVES, SystemFault, stopping
from starcombat_tui.rules.d6.weapon_ranges import USUAL_RANGE, range_of
from starcombat_tui.rules.roster.combatant import FLYING, HIDDEN
from starcombat_tui.rules.roster.quarters import Quarter
from starcombat_tui.rules.second_edition.crew import Crew
from starcombat_tui.rules.second_edition.mounts import Mounts, Use, less_those_in_use, take
from starcombat_tui.rules.second_edition.shields import Setting
from starcombat_tui.rules.second_edition.speeds import SPEEDS, Speed, slower, units_at
from starcombat_tui.words import counted

ROUNDS_FROZEN = 3
"""The rest of this one, and the next two."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Orders(StandingOrders):
    own_course: bool = False
    """Its move was ordered, and is not just the usual one."""
    speed: Speed | None = None
    """The one to make for. None leaves it to the tracker."""
    gap: int | None = None
    tail: bool = True
    full_dodge: bool = False
    ram: bool = False
    submit: bool = False
    raise_shields: bool = False
    angle: Setting = ()
    react: Literal["extra", "instead"] = "extra"
    initiative: Literal["first", "last"] = "first"
    repair_first: str | None = None
    restart: bool = False
    """Dead in space, it tries a repair at the end of each round."""
    plotted: bool = False
    """Its route has had its minute, so a jump is not hasty."""
    hours: int = 0
    """Added to the trip, to ease a jump."""


class Course(NamedTuple):
    move: Move
    target: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Sortie:
    """What lasts one round."""

    speed: Speed | None = None
    """The one that it will take when the orders end."""
    hulks: tuple[str, ...] = ()
    """Targets that were already dead in space when it was ordered to fire on them."""
    head_start: dict[str, int] | None = None
    """Its distances as the round began, if it was then fleeing and out of every enemy's range."""
    late_ram: bool = False
    """One has been ordered since the orders ended, and so is for the next round."""
    moved: bool = False
    spare: int = 0
    """Units left over from closing."""
    dodge: int | None = None
    scale_dodges: dict[int, int] = field(default_factory=dict)
    """What so many dice of scale have added to it."""
    passed_at: int | None = None
    """The lowest difficulty at which its pilot has chosen not to dodge."""
    shields_tried: bool = False
    left_bare: tuple[Quarter, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Ship(ShipWithFaults[Crew], StandingShip[Crew]):
    orders: Orders
    crew: tuple[Crew, ...]
    departed: tuple[Crew, ...] = ()
    number: int = 0
    """Its place in the roster and on the chart of distances."""
    speed: Speed = "cruising"
    course: Course | None = None
    """Of its latest move."""
    arcs: dict[str, tuple[Quarter, int]] = field(default_factory=dict)
    """Where the GM has put other ships, each with the round."""
    tailing: str | None = None
    raised: Setting = ()
    in_use: tuple[Use, ...] = ()
    """The mounts that have fired this round, or are still reloading."""
    beam_roll: int = 0
    """The latest damage roll of the beam that holds it."""
    skeleton: int = 0
    least_to_freeze: int = 1
    adrift: bool = False
    """It is dead in space because of its faults, and flies again without them."""
    sortie: Sortie = Sortie()

    def with_sortie(self, **changes: Any) -> Self:
        return replace(self, sortie=replace(self.sortie, **changes))

    def reckoned(self) -> Self:
        """With all that follows at once from its faults, or from losing control."""
        ship = self
        if ship.faults or ship.adrift:
            is_stopped = bool(stopping(ship.faults))
            if is_stopped and ship.active:
                ship = replace(ship, status=DEAD, adrift=True)
            elif ship.adrift and not is_stopped:
                flying = HIDDEN if ship.unseen else FLYING
                ship = replace(ship, status=flying if ship.status == DEAD else ship.status, adrift=False)
                ship = ship.with_orders(restart=False)
            if (speed := slower(ship.speed, ship.top_speed)) != ship.speed:
                ship = replace(ship, speed=speed)
        return replace(ship, tailing=None) if ship.tailing and (ship.stuck or not ship.active) else ship

    def after_ionizing(self, times: int) -> tuple[Self, str]:
        said = counted(times, "ionization")
        if self.frozen or self.ionized < max(self.least_to_freeze, self.sheet.maneuverability.dice):
            return self, said
        return replace(self, controls_dead=ROUNDS_FROZEN), f"{said}, FROZEN"

    def with_dead_controls(self) -> Self:
        return self if self.lost("controls") else self.with_fault(SystemFault("controls"))[0]

    def with_dead_drives(self) -> tuple[Self, str]:
        return replace(self, damage="severe").with_fault(SystemFault("drives"))

    def with_person_renamed(self, old: str, new: str) -> Self:
        in_use = tuple(each._replace(by=new) if each.by == old else each for each in self.in_use)
        return replace(StandingShip.with_person_renamed(self, old, new), in_use=in_use)

    @property
    def way_back(self) -> str:
        roll = f"For a roll, give: repair {self.id}. " * self.adrift
        return f"{roll}To have it fly again now, give: restore {self.id}" if self.status == DEAD else ""

    @property
    def frozen(self) -> bool:
        return self.controls_dead > 0

    def _cut(self, code: DieCode, lost: int) -> DieCode:
        return code.cut(lost + self.ionized)

    @property
    def maneuverability(self) -> DieCode:
        return self._cut(self.sheet.maneuverability, self.lost("maneuverability"))

    @property
    def shields(self) -> DieCode:
        return self._cut(self.sheet.shields, self.lost("shields"))

    @property
    def hull(self) -> DieCode:
        return self.sheet.hull.cut(2 if self.faults and self.lost("particle shields") else 0)

    def damage_lost(self, weapon: str) -> int:
        return sum(each.amount for each in self.faults if (each.lost, each.weapon) == ("gun damage", weapon))

    def code_parts(self, label: str, code: DieCode, damage: int = 0) -> tuple[Part, ...]:
        if not (damage or self.ionized):
            return (Part.of(label, code),)
        damaged = code.cut(damage)
        cuts = (("damage", damaged - code), ("ionized", self._cut(code, damage) - damaged))
        return (Part.of(label, code), *(Part.of(why, lost) for why, lost in cuts if lost))

    @property
    def handling(self) -> tuple[Part, ...]:
        return self.code_parts("maneuverability", self.sheet.maneuverability, self.lost("maneuverability"))

    def flying_parts(self, pilot: Crew, more: int = 0) -> tuple[Part, ...]:
        """With no dice of piloting left, it is maneuverability alone."""
        can_fly = self.dice_left(pilot, "piloting", more) >= 1
        return (self.skill_parts(pilot, "piloting", more) if can_fly else ()) + self.handling

    @property
    def top_speed(self) -> Speed:
        return SPEEDS[max(0, MOVES - self.lost("move"))] if self.sheet.space else "stopped"

    @property
    def pace(self) -> Speed:
        """Its speed in this round."""
        return self.sortie.speed or self.speed

    @property
    def units(self) -> int:
        return units_at(self.pace, self.sheet.space) if self.in_fight else 0

    @property
    def gap(self) -> int:
        if self.orders.gap is not None:
            return self.orders.gap
        return range_of(self, self.sheet.weapons[0].name).short if self.sheet.weapons else USUAL_RANGE.short

    @property
    def reach(self) -> int:
        """Of its working weapons. It is negative if it has none."""
        working = (name for name in self.sheet.armament if not self.weapon_fault(name))
        return max((range_of(self, name).long for name in working), default=-1)

    @property
    def pilot(self) -> Crew | None:
        return next((each for each in self.crew if "pilot" in each.stations and each.able), None)

    @property
    def stuck(self) -> str | None:
        if not self.in_fight:
            return f"is {self.status}"
        if self.frozen or self.spinning:
            return "is spinning" if self.spinning else "has frozen controls"
        return "is held by a tractor beam" if self.held else None

    @property
    def idle(self) -> str | None:
        return "has frozen controls" if self.frozen else None

    @property
    def silenced(self) -> str | None:
        return "has frozen controls, so nobody aboard can act" if self.frozen else None

    def barred(self, person: Crew) -> str | None:
        """Why they can take no action but the ship's move, and no reaction."""
        if not person.able or self.frozen:
            return f"is {person.condition}" if not person.able else "is aboard a ship with frozen controls"
        if "full dodge" in person.tasks:
            return "is making a full dodge, which is a pilot's only action"
        is_all_out = self.pace == "all-out" and not self.held
        if (self.spinning or is_all_out) and (pilot := self.pilot) and pilot.name == person.name:
            return "is in a spin" if self.spinning else "is flying all-out, and so can do nothing else"
        return None

    @property
    def dodges_fully(self) -> bool:
        """A pilot who takes over from the one who declared it has only an ordinary dodge."""
        declarer = next((person for person in self.crew if "full dodge" in person.tasks), None)
        if declarer is None or self.sortie.dodge is not None:
            return declarer is not None and "full dodge" in declarer.done
        return declarer is self.pilot

    @property
    def cannot_jump(self) -> str | None:
        """A tractor beam only makes it harder."""
        return self.drive_fault

    @property
    def jump_name(self) -> str:
        return "plotted jump" if self.orders.plotted else "hasty jump"

    def seats(self, weapon: str) -> int:
        return min(1, self.guns(weapon)) if self.capital else sum(self.mounts(weapon).values())

    def guns(self, weapon: str) -> int:
        return sum(self.mounts(weapon).values()) if self.capital else 1

    def free_mounts(self, weapon: str, gunner: str | None) -> Mounts:
        """Those that work, are loaded, and have served no other gunner this round."""
        uses = [each for each in self.in_use if each.weapon == weapon and (each.age or each.by != gunner)]
        return less_those_in_use(self.mounts(weapon), uses) if uses else self.mounts(weapon)

    def is_spent(self, weapon: str, gunner: str) -> bool:
        """They have fired it as often this round as its fire rate allows."""
        most = self.weapon(weapon).shots_a_round
        own = (each for each in self.in_use if (each.weapon, each.by, each.age) == (weapon, gunner, 0))
        return most is not None and len({each.shot for each in own}) >= most

    def after_shot(self, gunner: str, weapon: str, volley: Iterable[tuple[Quarter, int]]) -> Self:
        """The gunner's next, with so many guns into each of these arcs."""
        person, free = self.person(gunner), self.free_mounts(weapon, gunner)
        taken: Counter[Arc] = Counter()
        for quarter, guns in volley:
            taken.update(take(free, quarter, guns))
        uses = tuple(Use(weapon, arc, guns, gunner, person.fired) for arc, guns in taken.items())
        ship = replace(self.after_firing(weapon), in_use=self.in_use + uses)
        return ship.with_person(replace(person, fired=person.fired + 1))

    @property
    def still_reloading(self) -> tuple[Use, ...]:
        """In the next round."""
        older = (each._replace(age=each.age + 1) for each in self.in_use)
        return tuple(each for each in older if each.age < self.weapon(each.weapon).rounds_a_shot)

    def guns_bearing(self, weapon: str, arc: Quarter, gunner: str | None = None) -> int:
        mounts = self.free_mounts(weapon, gunner)
        bearing = mounts.get("turret", 0) + mounts.get(arc, 0)
        return bearing if self.capital else min(1, bearing)

    @property
    def repairable(self) -> bool:
        return any(not fault.lasting for fault in self.faults) or self.hull_is_damaged

    @property
    def worst_column(self) -> Damage:
        columns: list[Damage] = ["severe" if self.doom else "none", *(each.column or "none" for each in self.faults)]
        return max(columns, key=DAMAGE.index)

    @property
    def hull_is_damaged(self) -> bool:
        """Its damage is worse than any fault accounts for."""
        return DAMAGE.index(self.damage) > DAMAGE.index(self.worst_column)
