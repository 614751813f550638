"""`starcombat ships`: the library."""

from argparse import Namespace
from pathlib import Path

from starcombat_tui.cli.output import say, say_json, say_table, warn
from starcombat_tui.cli.patterns import only_match
from starcombat_tui.engine.library_sheet import LibrarySheet
from starcombat_tui.library.locations import is_bare_name, ship_files
from starcombat_tui.library.ships import library_ship, read_ship
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.storage.folders import user_path


def main(options: Namespace) -> None:
    if options.action == "schema":
        from starcombat_tui.campaign.schemas import schema_text

        print(schema_text(options.kind, options.rules), end="")
    elif options.action == "list":
        _list()
    else:
        _one(options)


def _one(options: Namespace) -> None:
    word = only_match(options.ship)
    in_library = word in ship_files() or (is_bare_name(word) and not Path(word).is_file())
    sheet = library_ship(word) if in_library else read_ship(user_path(word))
    if options.action == "sheet":
        _record_sheet(sheet)
    elif options.json:
        say_json(sheet.full_tree())
    else:
        show(sheet)


def _record_sheet(sheet: LibrarySheet) -> None:
    from starcombat_tui.rules.hexes.chart import Chart
    from starcombat_tui.rules.prime.fight import Fight
    from starcombat_tui.ui.games.prime.record import on_paper

    if not isinstance(sheet, ShipSheet):
        raise Refusal(f"{sheet.name} is for {sheet.game}, which have no record sheet. Use: starcombat ships show")
    print(on_paper(Fight.fresh(sheet, "", player=True), Chart().base), end="")


def _list() -> None:
    """A table for each kind of sheet, the one with the most ships first."""
    tables: dict[str, list[tuple[str, ...]]] = {}
    for key, path in ship_files().items():
        try:
            sheet = read_ship(path)
        except Refusal as refusal:
            warn(str(refusal))
            continue
        heads, values = zip(*sheet.brief(), strict=True)
        tables.setdefault(sheet.game, [("Id", "Name", *heads)]).append((key, sheet.name, *values))
    for number, (game, rows) in enumerate(sorted(tables.items(), key=lambda table: -len(table[1]))):
        if number:
            say()
            say(f"For {game}")
        say_table(rows)


def show(sheet: LibrarySheet) -> None:
    card = sheet.card()
    say(sheet.name)
    say_table([(f"  {label}", value) for label, value in card.figures])
    for title, rows in [*card.sections, ("Notes", [(line, "") for line in (sheet.notes or "").splitlines()])]:
        if rows:
            say(title)
            say_table([(f"  {name}", facts) for name, facts in rows])
