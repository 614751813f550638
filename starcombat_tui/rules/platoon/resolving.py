"""An action from its order to its last effect: the rolls, what is spent on them, and the hits."""

from dataclasses import replace

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.platoon import damage
from starcombat_tui.rules.platoon.action import UnitAction
from starcombat_tui.rules.platoon.actions import has_second_action
from starcombat_tui.rules.platoon.contest import Contest
from starcombat_tui.rules.platoon.counters import Rally
from starcombat_tui.rules.platoon.fight import Fight, sentence
from starcombat_tui.rules.platoon.state import Attempt, Hit, Unit


def begin(fight: Fight, action: UnitAction) -> None:
    unit = action.unit
    attempt = Attempt(order=action.order, roll=action.roll, needed=action.needed(), defences=tuple(action.defences()))
    second = isinstance(action, Rally) and has_second_action(fight, unit)
    acted, rallied = unit.acted or not second, unit.rallied or second
    fight.change(unit, actions=unit.actions + 1, acted=acted, rallied=rallied, quarry=None)
    fight.new_segment()
    fight.change_state(attempt=attempt, attempts=fight.state.attempts + 1)
    fight.phase = "resolve"


def open_contest(fight: Fight) -> Contest:
    """The one whose rolls are made, and can be spent on."""
    attempt = fight.state.attempt
    if fight.over or fight.state.compel or attempt is None or attempt.stage != "spend":
        raise Refusal("There is no roll to spend on. That comes once the dice are down, if it could change the result.")
    return Contest(fight, attempt)


def settle(contest: Contest) -> None:
    """The totals stand, and take effect."""
    fight, action = contest.fight, contest.action
    before = [] if fight.quiet else [(unit, fight.known(unit), fight.aware_of(unit)) for unit in action.about(None)]
    action.begin()
    hits = [_land(contest, defender) for defender in contest.results]
    action.conclude()
    for unit, known, aware in before:
        losers = [side for side in aware if side not in fight.aware_of(unit)]
        fight.hint(f"{unit.name} is lost from sight.", "event", losers, logged=known and not fight.known(unit))
    fight.change_state(attempt=replace(contest.attempt, stage="damage", hits=tuple(filter(None, hits))))


def _land(contest: Contest, defender: Unit | None) -> Hit | None:
    fight, action, shifts = contest.fight, contest.action, contest.shifts(defender)
    hit = action.hit(shifts, defender) if defender else 0
    # Which boxes a hit marks is told once the consequences are chosen.
    outcome = contest.outcome(defender)
    outcome = outcome.removesuffix(f", {damage.foretold(defender, hit)}") if defender and hit else outcome
    story = sentence(f"{contest.actor.name} {action.story(defender)}{': ' if outcome else ''}{outcome}")
    action.apply(shifts, defender)
    fight.tell(action.about(defender), story, action.tone, contest.figures(defender))
    if defender is None:
        return None
    if not fight.quiet:
        _tell_each_half(contest, defender, outcome if shifts > 0 else "")
    standing = fight.ships[defender.id].defences | {contest.defences[defender.id].skill: contest.totals[defender.id]}
    fight.change(defender, defences=standing)
    if contest.earns_spin(defender, shifts):
        platoon = fight.platoon_of(defender)
        late = platoon.late_spin + (fight.state.activated == platoon.letter)
        fight.change_platoon(platoon.letter, spin=platoon.spin + 1, late_spin=late)
    return Hit(unit=defender.id, shifts=hit) if hit else None


def _tell_each_half(contest: Contest, defender: Unit, effect: str) -> None:
    """To those who know of only one of the two."""
    fight, actor = contest.fight, contest.actor
    see_actor, see_defender = fight.aware_of(actor), fight.aware_of(defender)
    if effect:
        sides, text = [side for side in see_defender if side not in see_actor], f"{defender.name}: {effect}."
        fight.hint(text, "minor", sides, logged=not fight.known(actor), secret=not fight.known(defender))
    if blind := contest.action.unseen_outcome:
        sides = [side for side in see_actor if side not in see_defender]
        fight.hint(f"{actor.name} {blind}.", "minor", sides, logged=fight.known(actor) and not fight.known(defender))


def open_hit(fight: Fight) -> Hit | None:
    attempt = fight.state.attempt
    return attempt.hits[0] if attempt and attempt.hits else None


def take_hit(fight: Fight, severities: tuple[str, ...] = (), aspect: str = "") -> None:
    """`aspect` names the worst of the consequences."""
    attempt = fight.state.attempt
    assert attempt
    hit, *rest = attempt.hits
    unit = fight.ships[hit.unit]
    fight.change_state(attempt=replace(attempt, hits=tuple(rest)))
    for severity in severities:
        damage.suffer(fight, unit, severity, aspect if severity == severities[-1] else "")
    damage.take(fight, unit, damage.cut(hit.shifts, severities))
