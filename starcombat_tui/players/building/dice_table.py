"""A tournament's dice. Both players and the moderator see the same."""

from starcombat_tui.players.pictures import DiceTable, TakenDice, UsedList
from starcombat_tui.rules.tournament.account import Rolled
from starcombat_tui.rules.tournament.state import Done


def dice_table(rolled: Rolled) -> DiceTable:
    return DiceTable(
        lists=tuple(
            UsedList(holder=each.holder, die=each.die, used=each.used, left=each.left, practice=each.practice)
            for each in rolled.lists
        ),
        impulse=tuple(_taken(*each) for each in rolled.done),
        known=rolled.known,
    )


def _taken(who: str, target: str, done: Done) -> TakenDice:
    return TakenDice(
        player=done.player,
        who=who,
        what=done.shot.label if done.shot else done.what,
        target=target or None,
        range=done.shot.range if done.shot and target else None,
        place=done.place,
        numbers=done.numbers,
        damage=done.damage,
        result=done.result if done.numbers else done.why or done.result,
    )
