"""The commands that work the same in every rule set."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from starcombat_tui.dice.code import DieCode
from starcombat_tui.dice.pools import POOLS
from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.common_state import Called, Modifier, Roller
from starcombat_tui.engine.durations import label_and_duration
from starcombat_tui.engine.forms import as_name
from starcombat_tui.engine.play import Play
from starcombat_tui.engine.prompts import APP_ROLLS, NO, YES, Choice, OpenRoll, Prompt, Turn, is_due
from starcombat_tui.engine.rolls import Kind, Part, Roll
from starcombat_tui.engine.subject import Subject
from starcombat_tui.engine.wording import Wording
from starcombat_tui.refusal import Query, Refusal, pick, whole_number
from starcombat_tui.words import folded, listed, quoted


class NothingToDo(Refusal):
    """A command that is harmless and has no effect: it makes no step, and stops no script."""


def common_commands(kinds: Mapping[str, Kind], wording: Wording) -> list[Command[Any]]:
    """`kinds` are the rule set's kinds of roll."""

    def kind_of(word: str) -> str:
        return pick(word, kinds, "a kind of roll")

    def kind_made_by(subject: Subject, word: str) -> str:
        kind = kind_of(word)
        if subject.crew and not kinds[kind].by_person:
            raise Refusal(f"{subject.label} is a person, and {kind} is a ship's roll. {subject.ship_advice}")
        return kind

    @command("next")
    def take_default(play: Play[Any]) -> None:
        """Take the default of the open prompt."""
        prompt = next(filter(is_due, play.prompts), None)
        if prompt is None:
            raise NothingToDo("The fight is over.")
        play.answers[prompt.key] = prompt.default

    @command("finish", "round")
    def finish(play: Play[Any], what: str) -> None:
        """Play to the start of the next {round}, taking every default and rolling what was not given."""
        pick(what, ["round", "turn"], "something to finish")
        if play.over and not play.waiting:
            raise NothingToDo("The fight is over.")
        play.hurried = True

    @command("rolled", "{WHO} KIND RESULT…")
    def rolled(play: Play[Any], who: str, kind: str, *words: str) -> None:
        """Give the result of the next roll of that kind, now or whenever it comes up this {round}."""
        ships, crew, label = play.subject(who)
        for ship in ships:
            play.refuse_if_listed(ship)
        kind = kind_of(kind)
        for said in kinds[kind].results(kind, words):
            called = Called(ships=ships, crew=crew, kind=kind, said=said, label=f"{label} {kind}", sure=play.sure)
            play.called.append(called if play.sure else replace(called, dice=_announced_dice(play, called)))

    @command("answer", "PROMPT ANSWER")
    def answer(play: Play[Any], key: str, given: str) -> None:
        """Answer one open prompt with a total, `roll`, `yes`, `no` or one of its options."""
        prompt = _open_prompt(play, key)
        if isinstance(prompt, Choice):
            play.answers[prompt.key] = pick(given, [option.value for option in prompt.options], "an option")
        elif isinstance(prompt, Turn):
            play.answers[prompt.key] = given
        elif isinstance(prompt, OpenRoll) and not given[:1].isalpha():
            _call(play, prompt, kinds[prompt.roll.kind].results(prompt.roll.kind, [given])[0])
        elif isinstance(prompt, OpenRoll):
            allowed = [APP_ROLLS, YES, NO] if prompt.optional else [APP_ROLLS]
            play.answers[prompt.key] = pick(given, allowed, "a total or an answer to this roll")
            play.called = [each for each in play.called if each.key != prompt.key]
        else:
            play.answers[prompt.key] = pick(given, [YES], "an answer")

    @command("forget", "[{WHO}]")
    def forget(play: Play[Any], who: str = "") -> None:
        """Drop the totals that are waiting for their rolls."""
        dropped = [called for called in play.called if not who or _is_for(play, called, play.subject(who))]
        if not dropped:
            raise Refusal("No total is waiting.")
        play.called = [called for called in play.called if called not in dropped]
        play.log(f"Dropped: {listed(f'{each.label} {each.said}' for each in dropped)}.", "gm", secret=True)

    @command("dice", "{WHO}|all app|table [KIND]")
    def dice(play: Play[Any], who: str, where: str, word: str = "") -> None:
        """Say whose dice the app rolls, and whose are thrown at the table and typed."""
        subject = Subject((), None, "everyone") if folded(who) == "all" else play.subject(who)
        by_hand = pick(where, ["app", "table"], "a place to roll") == "table"
        for ship in subject.ships if by_hand else ():
            play.refuse_if_listed(ship)
        kind = kind_made_by(subject, word) if word else None
        roller = Roller(ships=subject.ships or None, crew=subject.crew, kind=kind, by_hand=by_hand)
        play.rollers = [*(each for each in play.rollers if replace(each, by_hand=by_hand) != roller), roller]
        verb = "The table rolls" if by_hand else "The app rolls"
        play.log(f"{verb} {kind or 'everything'} for {subject.label}.", "gm", secret=True)

    def modify(play: Play[Any], who: str, kind: str, amount: DieCode, words: tuple[str, ...], harder: bool) -> None:
        subject, (label, duration) = play.subject(who), label_and_duration(words)
        kind = kind_made_by(subject, kind)
        if amount.dice and (fixed := POOLS[kinds[kind].scoring].fixed_dice):
            raise Refusal(f"{fixed} Give a number, like +2 or -1.")
        modifier = Modifier(
            ship="",
            crew=subject.crew,
            kind=kind,
            amount=amount,
            label=as_name(label or "modifier"),
            span=duration.span,
            last_round=play.round + duration.rounds - 1,
            on_difficulty=harder,
        )
        play.modifiers += [replace(modifier, ship=ship) for ship in subject.ships]
        lasts = modifier.time_left(play.round, play.round_word)
        play.log(f"{subject.label}: {modifier.description}, {lasts}.", "gm", secret=True)

    @command("modifier", "{WHO} KIND AMOUNT [LABEL…]")
    def modifier(play: Play[Any], who: str, kind: str, amount: str, *label: str) -> None:
        """Add {amounts} to a kind of roll this {round}. Or end: `for roll`, `for 2 {round}s`, `for fight`."""
        modify(play, who, kind, DieCode.parse_change(amount), label, harder=False)

    @command("difficulty", "{WHO} KIND AMOUNT [LABEL…]")
    def difficulty(play: Play[Any], who: str, kind: str, amount: str, *label: str) -> None:
        """As `modifier`, but add a number (+5, -5) to the difficulty."""
        modify(play, who, kind, DieCode(0, whole_number(amount, "The amount", -100, 100)), label, harder=True)

    @command("unmodify", "{WHO} [LABEL…]")
    def unmodify(play: Play[Any], who: str, *words: str) -> None:
        """Take away their modifiers, or the one with that label."""
        ships, crew, label = play.subject(who)
        dropped = [each for each in play.modifiers if each.ship in ships and crew in (None, each.crew)]
        if not dropped:
            raise Refusal(f"{label} has no modifiers.")
        if words:
            wanted = pick(" ".join(words), dict.fromkeys(each.label for each in dropped), "one of its modifiers")
            dropped = [each for each in dropped if each.label == wanted]
        play.modifiers = [each for each in play.modifiers if each not in dropped]
        play.log(f"{label} loses {listed(dict.fromkeys(each.label for each in dropped))}.", "gm", secret=True)

    @command("roll", "CODE [LABEL…]")
    def free_roll(play: Play[Any], code: str, *words: str) -> None:
        """Have the app roll any dice, for the GM's eyes."""
        what = as_name(" ".join(words) or "a free roll")
        parts = (Part.of("dice", DieCode.parse(code)),)
        roll = play.throw(
            Roll(key=f"free/{play.next_serial()}", kind="free", ship="", who="GM", what=what, parts=parts)
        )
        del play.rolls[roll.key]
        play.log(f"{what.capitalize()}: {roll.pool} makes {roll.total}.", "gm", secret=True)

    @command("note", "TEXT…")
    def note(play: Play[Any], *words: str) -> None:
        """Write a note in the log, for the GM's eyes."""
        play.log(f"Note: {' '.join(words)}", "gm", secret=True)

    return wording.applied_to(
        [take_default, finish, rolled, answer, forget, dice, modifier, difficulty, unmodify, free_roll, note]
    )


def _is_for(play: Play[Any], called: Called, subject: Subject) -> bool:
    rolls = (each.roll for each in play.prompts if isinstance(each, OpenRoll) and each.key == called.key)
    crew = next((roll.crew for roll in rolls), called.crew)
    return bool(set(subject.ships) & set(called.ships)) and subject.crew in (None, crew)


def _announced_dice(play: Play[Any], called: Called) -> str | None:
    """Those of the rolls on screen that a total could be for, if they leave no doubt."""
    shown = [each for each in play.prompts if isinstance(each, OpenRoll) and called.fits(each.roll, (each.roll.ship,))]
    earlier = sum(any(each.fits(prompt.roll, (prompt.roll.ship,)) for prompt in shown) for each in play.called)
    dice = {str(each.roll.dice) for each in shown}
    return dice.pop() if len(dice) == 1 and earlier < len(shown) and shown[earlier].ahead else None


def _open_prompt(play: Play[Any], key: str) -> Prompt:
    for prompt in play.prompts:
        if prompt.key == key:
            return prompt
    raise Refusal(f"{quoted(key)} is not open. Open now: {listed(each.key for each in play.prompts) or 'nothing'}.")


def _call(play: Play[Any], prompt: OpenRoll, said: str) -> None:
    roll = prompt.roll
    play.refuse_if_listed(roll.ship)
    if not play.sure and (doubt := play.doubt(roll, said)):
        raise Query(doubt)
    called = Called(
        ships=(roll.ship,), kind=roll.kind, said=said, label=f"{roll.who} {roll.kind}", key=roll.key, sure=play.sure
    )
    called = replace(called, dice=str(roll.dice)) if prompt.ahead else called
    play.called = [*(each for each in play.called if each.key != roll.key), called]
