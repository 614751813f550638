"""The commands that change a roll that has been made."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.pools import SUMMED
from starcombat_tui.dice.seeded import seeded
from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.rolls import Kind, Roll
from starcombat_tui.refusal import Query, Refusal, pick, whole_number
from starcombat_tui.session.replay import Past, Replay

_VERDICTS = {"hit": True, "success": True, "miss": False, "failure": False}


class Made(NamedTuple):
    """A roll in the log, and the place of its step in the history."""

    place: int
    round: int
    roll: Roll


class Mending:
    """What these commands work on. They leave their result in the replay."""

    def __init__(self, replay: Replay[Any], history: Sequence[Past], sure: bool) -> None:
        self.replay, self.history, self.sure = replay, history, sure
        self.play: Play[Any] = replay.play

    def find(self, words: Sequence[str]) -> Made:
        """A roll by its number in the log, or the latest of a ship's by its kind."""
        steps = enumerate(self.history)
        rolls = [Made(place, each.round, each.roll) for place, step in steps for each in step.entries if each.roll]
        if not rolls:
            raise Refusal("No roll has been made yet.")
        if len(words) == 1:
            return rolls[whole_number(words[0], "A roll's number in the log", 1, len(rolls)) - 1]
        if len(words) != 2:
            raise Refusal("Name the roll by its number in the log, or by its ship and kind, like: falcon.luke gunnery")
        ships, crew, label = self.play.subject(words[0])
        kind = pick(words[1], self.replay.rules.kinds, "a kind of roll")
        for made in reversed(rolls):
            if made.roll.kind == kind and made.roll.ship in ships and crew in (None, made.roll.crew):
                return made
        raise Refusal(f"{label} has made no {kind} roll. To give a total ahead of its roll, use rolled.")

    def require_unlisted(self, roll: Roll) -> None:
        if roll.place:
            raise Refusal(f"That roll is from the list of {roll.place.holder}, so nobody can choose or change it.")

    def change(self, made: Made, roll: Roll, how: str) -> None:
        self.replay.branch(self.history[made.place - 1].id, self.history[made.place :])
        self.replay.kept[made.round, roll.key] = replace(roll, changes=(*roll.changes, how))
        self.replay.run(f"{roll.who}: {roll.what}, is now {roll.shown}, {how}.")


@command("mend", "ROLL… TOTAL")
def mend(mending: Mending, *words: str) -> None:
    """Correct a total, and keep what was entered since. ROLL is its number in the log, or who rolled and its kind."""
    # A roll is one word if that is its number, and otherwise two. A sum or the faces may be several.
    naming = 1 if len(words) == 2 or (words[0].isdigit() and not words[1][:1].isalpha()) else 2
    made = mending.find(words[:naming])
    roll = made.roll
    mending.require_unlisted(roll)
    said, *more = mending.replay.rules.kinds.get(roll.kind, Kind()).results(roll.kind, words[naming:])
    if more:
        raise Refusal("Give one total.")
    if not mending.sure and (doubt := mending.play.doubt(roll, said)):
        raise Query(doubt)
    mended = roll.called(said)
    kept = f", with its {roll.added:+} kept" if roll.added else ""
    mending.change(
        made, replace(mended, total=mended.result + roll.added, verdict=None), f"mended from {roll.shown}{kept}"
    )


@command("reroll", "ROLL…")
def reroll(mending: Mending, *words: str) -> None:
    """Have the app roll it again. For a player's own second roll, use mend."""
    made = mending.find(words)
    roll = made.roll
    mending.require_unlisted(roll)
    again = roll.thrown(seeded(mending.play.seed, f"{made.round}/{roll.key}/again/{len(roll.changes)}"))
    again = replace(again, total=again.result + roll.added)
    mending.change(made, replace(again, verdict=None), f"re-rolled from {roll.shown}")


@command("overrule", "ROLL… hit|miss")
def overrule(mending: Mending, *words: str) -> None:
    """Make a roll succeed or fail, whatever its total."""
    made = mending.find(words[:-1])
    verdict = _VERDICTS[pick(words[-1], _VERDICTS, "a verdict")]
    if made.roll.difficulty is None:
        mending.require_unlisted(made.roll)
        raise Refusal(f"A {made.roll.kind} roll meets another, so it has no hit or miss. Mend its total instead.")
    mending.change(made, replace(made.roll, verdict=verdict), f"ruled a {'success' if verdict else 'failure'}")


@command("bonus", "ROLL… AMOUNT [LABEL…]")
def bonus(mending: Mending, *words: str) -> None:
    """Add to a roll that has been made: `+3`, `-2` or `+1D`, and why."""
    place = next((place for place, word in enumerate(words[1:3], 1) if word[:1] in "+-−" or word == "point"), None)
    if place is None:
        raise Refusal("Name the roll, and then an amount with its sign, like: bonus luke gunnery +3 good aim")
    made, amount, label = mending.find(words[:place]), words[place], " ".join(words[place + 1 :])
    roll = made.roll
    mending.require_unlisted(roll)
    if roll.scoring == "d10 faces" or roll.kind not in mending.replay.rules.kinds:
        raise Refusal(f"Nothing can be added to a {roll.kind} roll. Mend it instead.")
    draw = seeded(mending.play.seed, f"{made.round}/{roll.key}/bonus/{len(roll.changes)}")
    if amount == "point":
        if made.round != mending.play.round:
            raise Refusal("That roll is from an earlier round, and too old for a Character Point.")
        mending.play.require_point(roll)
        more = whole_number(label, "A Character Point's die", 1, 6) if label else draw(1, 6)[0]
        mending.change(made, replace(roll.plus(more, 1), verdict=None), f"+{more} for a Character Point")
        return
    code = DieCode.parse_change(amount)
    if code.dice and roll.scoring not in SUMMED:
        raise Refusal("This roll is not a sum of dice. Give a number, like +1.")
    more = code.pips + sum(draw(abs(code.dice), 6)) * (1 if code.dice > 0 else -1)
    more = max(more, -roll.result) if roll.result >= 0 and roll.scoring != "fate" else more
    how = f"{more:+}" + f" ({code.signed})" * bool(code.dice) + f" for {as_name(label or 'a bonus')}"
    mending.change(made, replace(roll.plus(more), verdict=None), how)


_ALL: list[Command[Mending]] = [mend, reroll, overrule, bonus]
COMMANDS = {each.name: each for each in _ALL}
