"""`starcombat run`: a fight with no screen."""

from argparse import Namespace
from contextlib import ExitStack, closing
from pathlib import Path

from starcombat_tui.campaign.keeping import catch_up_with
from starcombat_tui.campaign.starting import Start
from starcombat_tui.cli.output import say, say_json, standard_input, warn
from starcombat_tui.engine.commands import split
from starcombat_tui.engine.log import LogEntry
from starcombat_tui.engine.prompts import OpenRoll, is_due
from starcombat_tui.library.locations import is_bare_name, scenario_file
from starcombat_tui.library.text import decode, read_text
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from starcombat_tui.storage import faults
from starcombat_tui.storage.database import Damaged
from starcombat_tui.storage.folders import user_path
from starcombat_tui.storage.saved import backups_ahead, is_encounter


def main(options: Namespace) -> None:
    source = "standard input" if options.script == "-" else options.script
    script = ""
    if options.script:
        script = decode(standard_input(), source) if options.script == "-" else read_text(Path(source))
    with closing(_session(options)) as session:
        session.encounter.require_saved()
        try:
            for number, line in enumerate(script.split("\n"), start=1):
                _apply(session, line, f"{source}, line {number}" if options.script == "-" else f"{source}:{number}")
        finally:
            catch_up_with(session)
        if options.script:
            session.encounter.tend(now=True)
            session.encounter.require_saved()
        if options.json:
            say_json(session.as_json())
        else:
            _print_log(session)


def _session(options: Namespace) -> Session:
    path = scenario_file(options.fight)
    if is_bare_name(options.fight) or not is_encounter(path):
        return _started(path, options)
    if options.scene or options.campaign:
        raise Refusal(f"{path}: This is a fight that has begun. --scene and --campaign are for starting one.")
    session = Session.open(path, write=bool(options.script) and not options.save)
    if not session.encounter.read_only and (ahead := next(backups_ahead(path), None)):
        lacks = f"A backup ({ahead.position}) has steps that this file lacks."
        warn(f'{path}: {lacks} It is kept among the saved fights, as "{ahead.name} (backup)".')
    if session.warning:
        warn(f"{path}: {session.warning}")
    if options.seed not in (None, session.play.seed):
        warn(f"{path}: An encounter keeps the seed that it began with, so --seed is not used.")
    if options.save:
        with ExitStack() as on_failure:
            on_failure.callback(session.close)
            session.save_as(user_path(options.save))
            on_failure.pop_all()
    return session


def _started(path: Path, options: Namespace) -> Session:
    start = Start.of_file(path, options.scene, options.campaign)
    ready = start.set_up(options.seed)
    session = ready.session()
    if options.save:
        start.save_first(session, ready, user_path(options.save))
    for remark in filter(None, [session.warning, *ready.remarks]):
        warn(remark)
    return session


def _apply(session: Session, line: str, place: str) -> None:
    try:
        words = split(line.strip().removeprefix(":"))
        if not words:
            return
        report = session.do(words, sure=True)
        session.encounter.require_saved()
    except Damaged:
        raise
    except Refusal as refusal:
        raise Refusal(f"{place}: {refusal}") from None
    except Exception as error:
        # Someone else's file may hold a state that no play could reach, which shows only as it is played on.
        path = session.encounter.path
        cause = f"Either {path} is damaged, or Starcombat has a fault" if path else "Starcombat has a fault"
        raise Refusal(f"{place}: The step was not taken. {cause}. {faults.record(error)}") from None
    for entry in report.entries:
        if entry.tone == "warning":
            warn(f"{place}: warning: {entry.text}")
    if report.message:
        warn(f"{place}: {report.message}")


def _print_log(session: Session) -> None:
    say(session.name)
    for entry in session.log():
        if entry.tone == "heading":
            say()
        say(_line(entry))
    say()
    for prompt in filter(is_due, session.play.prompts):
        odds = f" {prompt.roll.summary}" if isinstance(prompt, OpenRoll) else ""
        say(f"Next: {prompt.label}{odds}")
    for called in session.play.called:
        say(f"Waiting for its roll: {called.label} {called.said}")


def _line(entry: LogEntry) -> str:
    if entry.tone == "heading":
        return entry.line
    if not (roll := entry.roll):
        return f"  {entry.line}"
    # The line of a roll from a list has its numbers already.
    return f"  {entry.line}  [{roll.breakdown}{'' if roll.citation else f'; {roll.source}'}]"
