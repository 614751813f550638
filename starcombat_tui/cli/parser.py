"""The subcommands and their arguments."""

import argparse
import os
import re
from typing import Any

MOST_COUNTS = 30


def _named(word: str) -> str:
    """An empty argument is most often a shell variable that was never set."""
    if not word:
        raise argparse.ArgumentTypeError("this cannot be empty")
    return word


def _new_file(word: str) -> str:
    if _named(word).endswith(("/", os.sep)):
        raise argparse.ArgumentTypeError("name a file, not a folder")
    return word


def _from_one(word: str) -> int:
    if not (word.isascii() and word.isdigit() and int(word[:9]) > 0):
        raise argparse.ArgumentTypeError("this must be a whole number from 1 up")
    return int(word[:9])


def _counts(word: str) -> tuple[str, range]:
    if not (found := re.fullmatch(r"\s*(.+?)\s*=\s*([0-9]{1,6})(?:\s*(?:-|–|\.\.)\s*([0-9]{1,6}))?\s*", word)):
        raise argparse.ArgumentTypeError("write a ship and its numbers, like tie=1-6")
    if not 1 <= len(counts := range(int(found[2]), int(found[3] or found[2]) + 1)) <= MOST_COUNTS:
        raise argparse.ArgumentTypeError(f"give the lower number first, and at most {MOST_COUNTS} numbers in all")
    return found[1], counts


class _Version(argparse.Action):
    """Unlike argparse's own, it looks the version up only if asked, since that is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(f"starcombat {version('starcombat')}")
        parser.exit()


def _may_save(*commands: argparse.ArgumentParser) -> None:
    """The > of Windows PowerShell garbles UTF-8."""
    for each in commands:
        each.add_argument(
            "--save", dest="output", metavar="FILE", type=_new_file, help="write this new file, and not standard output"
        )


def parser() -> argparse.ArgumentParser:
    root = argparse.ArgumentParser(
        prog="starcombat",
        description="A combat tracker for Star Wars D6 starship fights, and four more games. "
        "With no command, the home screen opens.",
    )
    root.set_defaults(module="home", output=None)
    root.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = root.add_subparsers(metavar="COMMAND")

    def add(name: str, summary: str, module: str = "") -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(module=module or name)
        return added

    new = add("new", "Start a fight.")
    new.add_argument(
        "scenario", metavar="SCENARIO", help="a scenario or an adventure: a file, or a name like tie-ambush"
    )
    reopen = add("open", "Reopen a fight.", "reopen")
    reopen.add_argument("encounter", metavar="ENCOUNTER", nargs="?", help="its name or file; by default the latest")
    add("list", "List the saved fights.", "listing")

    run = add("run", "Apply a script to a fight with no screen, and print its log or its state.")
    run.add_argument("fight", metavar="SCENARIO-or-ENCOUNTER", help="a file, or a bundled example's name")
    run.add_argument("--script", metavar="FILE", type=_named, help="commands, one a line; - is standard input")
    view = add("view", "Show a fight to the players as it is played: in a second terminal, or on their phones.")
    view.add_argument(
        "encounter", metavar="ENCOUNTER", nargs="?", help="its name or file; by default whichever is played"
    )
    export = add("export", "Print the report of a fight or of an adventure, as Markdown.")
    export.add_argument("encounter", metavar="ENCOUNTER-or-ADVENTURE", help="its name or file")
    export.add_argument("--players", action="store_true", help="leave out hidden ships, enemy figures and GM notes")
    _may_save(export)
    form = view.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print the players' view once, as JSON")
    form.add_argument("--web", action="store_true", help="serve it to the players' phones, on the local network")
    view.add_argument(
        "--host", metavar="HOST", type=_named, help="for --web: by default this computer's on the network"
    )
    view.add_argument("--port", metavar="N", type=int, help="for --web: 8337 by default, and 0 is any free one")
    view.add_argument("--new-key", action="store_true", help="for --web: shut out everyone who has the old address")
    for each in (view, export):
        each.add_argument("--side", metavar="SIDE", help="show only what this side's players may know")
    forecast = add("forecast", "Play a scenario many times, and give each side's chance.")
    forecast.add_argument("scenario", metavar="SCENARIO", help="a scenario file, or a bundled example's name")
    forecast.add_argument("--fights", metavar="N", type=int, help="how many to play; 500 by default")
    forecast.add_argument(
        "--vary", metavar="SHIP=MIN-MAX", type=_counts, help="one forecast for each number of that ship"
    )
    forecast.add_argument(
        "--as-ordered", action="store_true", help="the players' ships only keep their standing orders"
    )
    forecast.add_argument("--json", action="store_true", help="print JSON")
    for each in (new, run):
        each.add_argument("--save", metavar="FILE", type=_new_file, help="keep the fight in this new file")
    for each in (new, run, forecast):
        each.add_argument("--seed", metavar="N", type=int, help="the same seed rolls the same dice")
        each.add_argument("--scene", metavar="N", type=_from_one, help="which scene of an adventure, from 1")
    party = add("party", "Show the party's ships and characters as they now stand.")
    for each in (new, run, forecast, export, party):
        each.add_argument("--campaign", metavar="NAME", type=_named, help="by default the one that you are playing")

    odds = add("odds", "Give the exact chance of rolling NEEDED or more.")
    odds.add_argument("pool", metavar="POOL", help="a die code; for d10 the stat, for fate the skill")
    odds.add_argument("needed", metavar="NEEDED", help="a total, or for prime and d10 a number of successes")
    odds.add_argument("--dice", choices=("sum", "wild", "prime", "d10", "fate"), default="sum", help="the kind of dice")
    odds.add_argument("--skill", metavar="N", type=int, help="for d10: the points to spend")

    for each in (run, odds, party):
        each.add_argument("--json", action="store_true", help="print JSON")
    _ships(add("ships", "Work with the ship library."))
    _dice_list(add("dice-list", "Make, read and check lists of dice.", "dice_list"))
    return root


def _ships(root: argparse.ArgumentParser) -> None:
    ships = root.add_subparsers(dest="action", metavar="ACTION", required=True)
    ships.add_parser("list", help="List the ships.")
    show = ships.add_parser("show", help="Show one ship.")
    show.add_argument("ship", metavar="SHIP-or-FILE")
    show.add_argument("--json", action="store_true", help="print JSON")
    sheet = ships.add_parser("sheet", help="Print a ship's D6 Prime record sheet.")
    sheet.add_argument("ship", metavar="SHIP-or-FILE")
    paste = ships.add_parser("import", help="Read stat blocks into the library.")
    paste.set_defaults(module="ships_import")
    paste.add_argument(
        "files", metavar="FILE", type=_named, nargs="*", help="text, JSON, YAML or PDF; - or none is standard input"
    )
    paste.add_argument("--dry-run", action="store_true", help="show what is read, and save nothing")
    paste.add_argument("--json", action="store_true", help="print JSON")
    paste.add_argument(
        "--party", action="store_true", help="add the characters that are in no ship's crew to the party"
    )
    paste.add_argument("--campaign", metavar="NAME", type=_named, help="as --party, for another campaign's party")
    check = ships.add_parser("check", help="Report every fault in ship, scenario and other YAML files.")
    check.set_defaults(module="ships_check")
    check.add_argument(
        "files", metavar="FILE", type=_named, nargs="*", help="a file or a folder; by default the whole library"
    )
    schema = ships.add_parser("schema", help="Print the JSON Schema that editors complete files from.")
    schema.add_argument("kind", choices=("ship", "scenario", "adventure"))
    schema.add_argument("--rules", metavar="NAME", default="d6-1e", help="the rule set; d6-1e by default")
    _may_save(show, sheet, schema)


def _dice_list(root: argparse.ArgumentParser) -> None:
    actions = root.add_subparsers(dest="action", metavar="ACTION", required=True)

    def add(name: str, summary: str) -> argparse.ArgumentParser:
        return actions.add_parser(name, help=summary, description=summary)

    new = add("new", "Make a D6 list and a 2D6 list for each player, with their fingerprint.")
    new.add_argument("players", metavar="PLAYER", nargs="*", help="a name; Blue and Red by default")
    new.add_argument("--rolls", metavar="N", type=int, help="how many numbers each list has; 100 by default")
    new.add_argument("--save", metavar="FILE", type=_new_file, help="write this new file, and not standard output")
    show = add("show", "Show a file's lists in the order of use.")
    show.add_argument("file", metavar="FILE", type=_named, help="in any common layout; - is standard input")
    show.add_argument("--json", action="store_true", help="print JSON")
    verify = add("verify", "Check lists against their fingerprints, and against a game's record or reports.")
    verify.add_argument("files", metavar="FILE", type=_named, nargs="+", help="the lists, with any further ones after")
    verify.add_argument(
        "--fingerprint", metavar="HEX", action="append", default=[], help="as sent before the game; one for each FILE"
    )
    verify.add_argument("--record", metavar="RECORD", type=_named, help="a record, an encounter, or reports as text")
    record = add("record", "Print every number that a fight took or gave back, to publish after the game.")
    report = add("report", "Print a tournament's turn or impulse for the players, as plain text.")
    for each in (record, report):
        each.add_argument("encounter", metavar="ENCOUNTER", type=_named, help="its name or file")
    _may_save(show, record, report)
    report.add_argument("--turn", metavar="N", type=_from_one, help="by default the last in which anything happened")
    report.add_argument("--impulse", metavar="N", type=_from_one, help="only this impulse of it")
