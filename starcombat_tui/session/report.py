"""A fight's report, as Markdown."""

import re
from itertools import groupby

from starcombat_tui.engine.account import Account, ShipAccount, for_players, with_log
from starcombat_tui.engine.log import LogEntry
from starcombat_tui.session.session import Session
from starcombat_tui.words import counted, printable

# What Markdown, or a wiki's own additions to it, would act on anywhere in a line, and then at the start of one.
_ACTIVE = re.compile(
    r"[\\`*_\[\]|~^${}#@]|(?<=\w):(?=[/\w])|(?<=www)\.|=(?==)|%(?=%)|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]", re.I
)
_LONG_NUMBER = re.compile(r"^(\d{3,})([.)])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def escaped(text: str) -> str:
    marked = _ACTIVE.sub(lambda found: f"\\{found[0]}", printable(text).strip())
    return _LONG_NUMBER.sub(r"\1\\\2", marked).translate(_ENTITIES)


def report(session: Session, *, players: bool) -> str:
    account = with_log(session.rules.account(session.play), session.log())
    account = for_players(account) if players else account
    blocks = [
        f"# {escaped(session.name)}",
        _outcome(account),
        *_paragraphs(account.notes),
        f"## The {account.ship_word}s",
    ]
    round_word, heads = account.round_word.capitalize(), f"| {account.ship_word.capitalize()} | Side | State |"
    blocks.append("\n".join([heads, "|---|---|---|", *map(_row, account.ships)]))
    for ship in account.ships:
        if ship.notes or (ship.figures and (ship.player or ship.in_fight)):
            facts = [f"- **{escaped(label)}:** {escaped(value)}" for label, value in ship.figures]
            facts += [f"- **{escaped(name)}:** {escaped('; '.join(filter(None, about)))}" for name, *about in ship.crew]
            blocks += [f"### {escaped(ship.name)}", "\n".join(facts), *_paragraphs(ship.notes)]
    for number, entries in groupby(account.log, lambda entry: entry.round):
        lines = [_line(entry) for entry in entries if entry.text != f"{round_word} {number}"]
        blocks += [f"## {round_word} {number}", "\n".join(lines) or "Nothing to report."]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _outcome(account: Account) -> str:
    if account.outcome is None:
        return f"**Not yet over:** {account.round_word} {account.round}, {account.segment}."
    return f"**Outcome, after {counted(account.round, account.round_word)}:** {escaped(account.outcome)}"


def _paragraphs(notes: str) -> list[str]:
    return [f"> {escaped(line)}" for line in notes.splitlines() if line.strip()]


def _row(ship: ShipAccount) -> str:
    state = ", ".join(filter(None, [ship.state, ship.place]))
    return f"| {escaped(ship.name)} | {escaped(ship.side)} | {escaped(state)} |"


def _line(entry: LogEntry) -> str:
    text = escaped(entry.line)
    return (
        f"- **{text}**" if entry.tone in ("harm", "heading") else f"- GM: {text}" if entry.tone == "gm" else f"- {text}"
    )
