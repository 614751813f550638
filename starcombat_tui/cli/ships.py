"""`starcombat ships`: the library."""

from argparse import Namespace
from importlib import import_module
from pathlib import Path

from starcombat_tui.cli.output import say, say_json, say_table, warn
from starcombat_tui.library.shelves import is_bare_name, ship_files
from starcombat_tui.library.ships import library_ship, read_ship
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6 import card
from starcombat_tui.rules.d6.sheet import ShipSheet
from starcombat_tui.rules.d6.ship_tree import full_tree
from starcombat_tui.storage.folders import user_path


def main(options: Namespace) -> int:
    if options.action in ("import", "check"):
        status: int = import_module(f"{__name__}_{options.action}").main(options)
        return status
    if options.action == "schema":
        from starcombat_tui.library.schemas import schema_text

        print(schema_text(options.kind), end="")
    elif options.action == "list":
        _list()
    else:
        _one(options)
    return 0


def _one(options: Namespace) -> None:
    word = options.ship
    in_library = word in ship_files() or (is_bare_name(word) and not Path(word).is_file())
    sheet = library_ship(word) if in_library else read_ship(user_path(word))
    if options.json:
        say_json(full_tree(sheet))
    else:
        show(sheet)


def _list() -> None:
    rows = [("Id", "Name", "Scale", "Speed", "Man.", "Hull", "Shields")]
    for key, path in ship_files().items():
        try:
            sheet = read_ship(path)
        except Refusal as refusal:
            warn(str(refusal))
            continue
        shields = str(sheet.shields) if sheet.shields else "none"
        rows.append(
            (key, sheet.name, sheet.scale, str(sheet.speed), str(sheet.maneuverability), str(sheet.hull), shields)
        )
    say_table(rows)


def show(sheet: ShipSheet) -> None:
    say(sheet.name)
    say_table([(f"  {label}", value) for label, value in card.figures(sheet)])
    for title, rows in (
        ("Weapons", [(f"  {card.weapon_title(each)}", card.weapon_facts(each)) for each in sheet.weapons]),
        ("Crew", [(f"  {each.name}", card.crew_facts(each)) for each in sheet.crew]),
        ("Notes", [(f"  {line}",) for line in (sheet.notes or "").splitlines()]),
    ):
        if rows:
            say(title)
            say_table(rows)
