"""What looks like a moderator's slip, and would move the numbers that follow. The players hear none of it."""

from collections.abc import Sequence

from starcombat_tui.engine.commands import join
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.kinds import ADD, PPD, usual_kind
from starcombat_tui.rules.tournament.state import Unit
from starcombat_tui.rules.tournament.weapon_dice import doubt_about
from starcombat_tui.rules.tournament.weapons import Weapon, spelled, word_for
from starcombat_tui.words import counted, folded, listed

SHUTTLE_SIZE = 6
Doubts = dict[str, str]
"""Each in words, under the key by which it is settled."""


def kind_key(unit: Unit) -> str:
    return f"known/{unit.id}"


def is_unmarked_shuttle(unit: Unit) -> bool:
    return unit.size == SHUTTLE_SIZE and bool(unit.weapons) and not unit.known


def about_kind(game: Game, unit: Unit) -> Doubts:
    if not is_unmarked_shuttle(unit) or kind_key(unit) in game.state.settled:
        return {}
    cure = join(["known", unit.id, "admin"])
    return {
        kind_key(unit): f"{unit.name}'s kind is not marked as known, so no kill of it is certain. To mark it: {cure}."
    }


def about_dice(game: Game, unit: Unit, weapons: Sequence[Weapon]) -> Doubts:
    found: Doubts = {}
    for weapon in weapons:
        key = f"dice/{folded(weapon.kind)}"
        if key not in game.state.settled and (doubt := doubt_about(weapon, game.state.charts)):
            words = ",".join(word_for(each, unit.weapons) for each in unit.weapons if each.kind == weapon.kind)
            found[key] = f"{unit.name}: {doubt} To give its dice: {join(['dice', unit.id, words])} d6|2d6|none."
    return found


def about_unit(game: Game, unit: Unit) -> list[str]:
    return [*about_dice(game, unit, unit.weapons).values(), *about_kind(game, unit).values()]


def warn_of(game: Game, unit: Unit) -> None:
    for doubt in about_unit(game, unit):
        game.log(doubt, "warning", secret=True)


def shots_left(game: Game, unit: Unit, weapon: Weapon) -> int:
    """Of this turn's, as the present impulse began."""
    earlier, kind = _earlier(game, unit, weapon), usual_kind(weapon.kind)
    if kind == ADD or (kind == PPD and game.state.impulse - 1 in earlier):
        return weapon.shots
    return max(0, weapon.shots - len(earlier))


def _earlier(game: Game, unit: Unit, weapon: Weapon) -> list[int]:
    fired = (each for each in game.state.fired if each.unit == unit.id and each.weapon.order == weapon.order)
    return [each.impulse for each in fired if each.impulse < game.state.impulse]


def about_firing_again(game: Game, unit: Unit, weapons: Sequence[Weapon]) -> str:
    """Once their shots are in the volley."""
    over = [
        weapon
        for weapon in unit.weapons
        if weapon in weapons and game.shots_now(unit, weapon) > shots_left(game, unit, weapon)
    ]
    if not over:
        return ""
    earlier = [impulse for weapon in over for impulse in _earlier(game, unit, weapon)]
    impulses = sorted(set(earlier))
    shots = f" {counted(len(earlier), 'shot')}" if any(weapon.shots > 1 for weapon in over) else ""
    when = f"impulse{'s' * (len(impulses) > 1)} {listed(map(str, impulses))}"
    return f"{unit.name}'s {spelled(over, dice=False)} already fired{shots} this turn, in {when}."
