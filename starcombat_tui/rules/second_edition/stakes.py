"""What would come of a roll at another total, so that nobody is asked for a die that changes nothing."""

from collections.abc import Hashable

from starcombat_tui.engine.frozen import replace
from starcombat_tui.engine.rolls import Roll
from starcombat_tui.rules.d6.attacks import kind_of
from starcombat_tui.rules.second_edition import initiative, movement, salvos, wild_one
from starcombat_tui.rules.second_edition.fight import Fight
from starcombat_tui.rules.second_edition.injuries import MARGINS
from starcombat_tui.rules.second_edition.speeds import failure
from starcombat_tui.rules.second_edition.tasks import MOST_MISSED


def result_of(fight: Fight, roll: Roll, total: int) -> Hashable:
    """The total itself, where every point of it counts."""
    if roll.kind == "initiative":
        return _place(fight, roll, total)
    if roll.kind in ("damage", "impact", "hull"):
        return _step(fight, roll, total)
    needed = movement.needs_of(fight, roll)
    if needed is None or roll.difficulty is None:
        return total
    if total >= needed:
        return "success"
    if roll.what == salvos.LABEL or fight.points.can_raise(fight, replace(roll, total=total, against=())):
        return total
    missed_by = roll.difficulty - total
    if roll.kind == "piloting" and missed_by > 0:
        return failure(missed_by, fight.state.terrain)
    return "mishap" if roll.kind == "astrogation" and missed_by <= MOST_MISSED else "failure"


def _is_final(fight: Fight, roll: Roll) -> bool:
    return not (wild_one.shows_a_one(roll) and (roll.said or fight.state.wild_one == "ask"))


def _place(fight: Fight, roll: Roll, total: int) -> Hashable:
    attempt = roll.key.rpartition("/")[2]
    rolls = [each for each in fight.rolls.values() if each.kind == roll.kind and each.key.endswith(f"/{attempt}")]
    others = [each.result for each in rolls if each.key != roll.key and _is_final(fight, each)]
    if len(others) + 1 < len(initiative.rollers(fight)):
        return total
    return tuple((total > each, total < each) for each in others)


def _step(fight: Fight, roll: Roll, total: int) -> Hashable:
    about = roll.key.partition("/")[2]
    hit = next((each for each in fight.hits if each.key == about), None)
    kinds = ("damage", "impact") if roll.kind == "hull" else ("hull",)
    other = next((fight.rolls[key] for kind in kinds if (key := f"{kind}/{about}") in fight.rolls), None)
    if not (hit and other and _is_final(fight, other)):
        return total
    step = MARGINS.step(other.result - total if roll.kind == "hull" else total - other.result)
    # A beam's own roll makes its captive's jump harder.
    return total if step is not None and roll.kind != "hull" and kind_of(fight, hit) == "tractor" else ("step", step)
