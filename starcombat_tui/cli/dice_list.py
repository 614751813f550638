"""`starcombat dice-list`: making, reading and checking lists of dice."""

from argparse import Namespace
from contextlib import closing
from pathlib import Path

from starcombat_tui.cli.output import say, say_json, standard_input, warn
from starcombat_tui.cli.patterns import expanded, only_match
from starcombat_tui.dice.lists import DICE, USUAL_ROLLS
from starcombat_tui.library.dice_lists import ALTERED, find_lists, fresh_lists, parse_lists, read_lists, written
from starcombat_tui.library.text import decode
from starcombat_tui.library.writing import write_new
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.session.dice_audit.email_report import mail
from starcombat_tui.session.dice_audit.record import record
from starcombat_tui.session.dice_audit.verifying import verify_files
from starcombat_tui.storage.folders import user_path
from starcombat_tui.storage.saved import find_fight
from starcombat_tui.words import counted

_ACROSS = 20
_MOST_FAULTS = 20


def main(options: Namespace) -> int | None:
    actions = {"new": _new, "show": _show, "verify": _verify, "record": _of_fight, "report": _of_fight}
    return actions[options.action](options)


def _new(options: Namespace) -> None:
    sheet = fresh_lists(options.players or ["Blue", "Red"], USUAL_ROLLS if options.rolls is None else options.rolls)
    advice = f"Send the players this fingerprint before the game: {sheet.fingerprint}"
    if options.save:
        write_new(path := user_path(options.save), written(sheet))
        say(f"Wrote {path}. Keep it from the players until the game is over.")
        say(advice)
    else:
        print(written(sheet), end="")
        warn(advice)


def _show(options: Namespace) -> None:
    source = "standard input" if options.file == "-" else str(find_lists(only_match(options.file)))
    file = parse_lists(decode(standard_input(), source), source) if options.file == "-" else read_lists(Path(source))
    if file.altered:
        warn(f"{source}: warning: {ALTERED}")
    if options.json:
        players = file.sheet.players
        say_json({"players": [{"name": each.name, "d6": each.d6, "2d6": each.two_d6} for each in players]})
        return
    for player in file.sheet.players:
        say(player.name)
        for die in DICE:
            numbers = player.of(die)
            say(f"  {die}: {counted(len(numbers), 'number')}, in the order of use" if numbers else f"  {die}: none")
            for start in range(0, len(numbers), _ACROSS):
                say(f"  {f'#{start + 1}':>7} " + "".join(f"{each:>3}" for each in numbers[start : start + _ACROSS]))
        say()
    say(f"Fingerprint: {file.sheet.fingerprint}" if file.sheet.salt else "It has no salt, so no fingerprint to send.")


def _verify(options: Namespace) -> int:
    played = _played(only_match(options.record)) if options.record else None
    verdict = verify_files([find_lists(each) for each in expanded(options.files)], options.fingerprint, played)
    for finding in verdict.findings:
        say(finding)
    for fault in verdict.faults[:_MOST_FAULTS]:
        warn(fault)
    if verdict.faults:
        warn(f"The check has failed, with {counted(len(verdict.faults), 'fault')}.")
        return 1
    say("All of it agrees.")
    return 0


def _played(word: str) -> Path:
    if (path := user_path(word)).exists():
        return path
    try:
        return find_fight(word)
    except Refusal:
        raise Refusal(f"{word}: There is no such file, and no saved fight of that name.") from None


def _of_fight(options: Namespace) -> None:
    with closing(Session.open(find_fight(options.encounter), write=False)) as session:
        if session.warning:
            warn(f"{session.encounter.path}: {session.warning}")
        print(record(session) if options.action == "record" else mail(session, options.turn, options.impulse), end="")
