"""A volley: its order, the shots that need no roll, and the taking of its numbers."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from starcombat_tui.dice.lists import Die, ListPosition
from starcombat_tui.rules.tournament import targets
from starcombat_tui.rules.tournament.charts import Band
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.state import DESTROYED, LAUNCH, Done, Fired, Shot
from starcombat_tui.rules.tournament.weapon_dice import chart_for, dice_for
from starcombat_tui.words import counted


class Planned(NamedTuple):
    """All that can be said of a shot before any number is seen."""

    shot: Shot
    dice: int
    place: ListPosition | None
    """None if it needs no roll."""
    numbers: int
    why: str
    """Why it needs none, or why it needs one after all."""
    detail: str


def in_order(game: Game, shots: list[Shot]) -> list[Shot]:
    def order(shot: Shot) -> tuple[object, ...]:
        unit = game.units[shot.unit]
        # The last three tell a gatling's shots apart.
        return (
            game.state.players.index(unit.player),
            unit.order,
            shot.weapon.order,
            shot.target,
            shot.range,
            shot.reason,
        )

    return sorted(shots, key=order)


def dice_of(game: Game, shot: Shot) -> int:
    """A mount that never rolls takes one die if the moderator rules that it must."""
    return dice_for(shot.fired, game.state.charts) or 1


def is_launch(game: Game, shot: Shot) -> bool:
    return shot.needed is None and not dice_for(shot.fired, game.state.charts)


def band_of(game: Game, shot: Shot) -> Band | None:
    """Electronic warfare shifts the die, so the moderator looks such a shot up."""
    chart = chart_for(shot.fired, game.state.charts)
    return chart.at(shot.range) if chart and not game.units[shot.target].ew else None


def least_damage(game: Game, shot: Shot) -> int:
    if game.units[shot.target].ew or shot.needed is False:
        return 0
    least, band = shot.fired.least(shot.range), band_of(game, shot)
    return least if least is not None else min(band.possible(dice_of(game, shot))) if band else 0


def plan(game: Game) -> list[Planned]:
    least: Counter[str] = Counter()
    for shot in game.volley:
        least[shot.target] += least_damage(game, shot)
    taken: Counter[tuple[str, Die]] = Counter()
    planned = []
    for shot in in_order(game, game.volley):
        needed, why, detail = _judged(game, shot, least[shot.target])
        supply, dice = game.lists_of(shot.unit), dice_of(game, shot)
        die, numbers = supply.cost(dice)
        place = ListPosition(supply.holder, die, supply.used(die) + taken[supply.holder, die] + 1)
        taken[supply.holder, die] += numbers * needed
        planned.append(Planned(shot, dice, place if needed else None, numbers * needed, why, detail))
    return planned


def _judged(game: Game, shot: Shot, least: int) -> tuple[bool, str, str]:
    """Only by what both players know, or the numbers used would tell them the rest."""
    target, band = game.units[shot.target], band_of(game, shot)
    if shot.needed is not None:
        return shot.needed, f"ruled {'needed' if shot.needed else 'needless'}", shot.reason
    if is_launch(game, shot):
        return False, LAUNCH, "this mount never rolls, and the players are not told its target"
    kill = target.certain_kill
    if kill is not None:
        sums = f"the volley does at least {least}, and {kill} kills {targets.described(target.known)}"
        sums += f" that has taken {target.damage}" if target.damage else ""
        if least >= kill:
            return False, "certain kill", sums
    if band and len(damage := band.possible(dice_of(game, shot))) == 1:
        return False, f"always {min(damage)} damage", "every roll does the same at this range"
    if kill is None:
        return True, "", ""
    return True, "", "no kill is certain under electronic warfare" if target.ew else f"no certain kill: {sums}"


def demand(planned: list[Planned]) -> Counter[tuple[str, Die]]:
    """How many numbers each list is to give."""
    wanted: Counter[tuple[str, Die]] = Counter()
    for each in planned:
        if each.place:
            wanted[each.place.holder, each.place.die] += each.numbers
    return wanted


def aim(game: Game, shot: Shot) -> str:
    return f"{shot.label} at {game.units[shot.target].name}, range {shot.range}"


def has_fired(game: Game, player: str) -> bool:
    """A launch is no volley."""
    return any(each.shot and not each.is_launch and each.player == player for each in game.done)


def roll_volley(game: Game) -> None:
    planned = plan(game)
    for (holder, die), numbers in demand(planned).items():
        game.supplies[holder].require(die, numbers)
    for player in dict.fromkeys(game.units[each.shot.unit].player for each in planned if each.why != LAUNCH):
        if has_fired(game, player):
            game.tell(f"{player} fires again in this impulse, and these shots have an order of their own.", "gm")
    fired = (Fired(shot.unit, shot.weapon, game.state.impulse) for shot in game.volley)
    game.state, game.volley = replace(game.state, fired=(*game.state.fired, *fired)), []
    struck: dict[str, list[tuple[Shot, int | None]]] = {}
    for each in planned:
        damage = _fire(game, each)
        if each.shot.needed is not False and each.why != LAUNCH:
            struck.setdefault(each.shot.target, []).append((each.shot, damage))
    for target, shots in struck.items():
        _land(game, target, shots)


def _fire(game: Game, planned: Planned) -> int | None:
    """Its damage, if a chart gives that."""
    shot, dice = planned.shot, planned.dice
    unit, band, what = game.units[shot.unit], band_of(game, shot), aim(game, shot)
    done = Done(player=unit.player, what=what, shot=shot, why=planned.why, detail=planned.detail * bool(planned.why))
    if done.is_launch:
        # What a seeking weapon is after is its owner's secret.
        game.tell(f"{unit.name}: {shot.label}: no roll, {LAUNCH}")
        game.done.append(replace(done, what=shot.label, result=LAUNCH))
        return None
    if not planned.place:
        game.tell(f"{unit.name}: {what}: no roll, {planned.why} ({planned.detail})")
        game.done.append(replace(done, result=f"{planned.why} ({planned.detail})"))
        return min(band.possible(dice)) if band and len(band.possible(dice)) == 1 else None
    roll = game.take(unit.id, "fire", unit.name, what, dice)
    results = [band.result(roll.result, dice) if band else "", planned.why and f"{planned.why} ({planned.detail})"]
    result = ", ".join(filter(None, results))
    game.announce(roll, result)
    damage = band.damage_for(roll.result, dice) if band else None
    place = planned.place.span(planned.numbers)
    game.done.append(replace(done, place=place, numbers=(roll.result,), result=result, damage=damage))
    return damage


def _land(game: Game, target_id: str, shots: list[tuple[Shot, int | None]]) -> None:
    target = game.units[target_id]
    charted = sum(damage or 0 for _, damage in shots)
    uncharted = [shot for shot, damage in shots if damage is None]
    kill = target.real_kill
    if kill is not None and charted + sum(least_damage(game, shot) for shot in uncharted) >= kill:
        game.take_out(target, DESTROYED)
    elif charted:
        rest = f", and whatever {counted(len(uncharted), 'shot')} with no chart may do" if uncharted else ""
        game.tell(f"{target.name} takes {charted} damage{rest}.", "harm")
        if target.known:
            game.put(replace(target, damage=target.damage + charted))
