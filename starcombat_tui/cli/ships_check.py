"""`starcombat ships check`: every fault of every file."""

from argparse import Namespace
from pathlib import Path

from starcombat_tui.campaign.checking import check_file, remarks_on
from starcombat_tui.cli.output import say, warn
from starcombat_tui.cli.patterns import expanded
from starcombat_tui.library import checking
from starcombat_tui.library.locations import SUFFIXES, is_bare_name, ship_files
from starcombat_tui.storage.folders import ships_folder, user_path
from starcombat_tui.words import counted


def main(options: Namespace) -> int:
    library = ship_files()
    words = expanded(options.files)
    paths = [path for word in words for path in _named(word, library)] if words else library.values()
    reports = [check_file(path) if options.files else checking.check_file(path, "ship") for path in paths]
    for path, report in zip(paths, reports, strict=True):
        for remark in [] if report else remarks_on(path):
            warn(f"{remark} It can be played all the same.")
    if not options.files:
        reports += _hidden(library)
    faulty = [report for report in reports if report]
    for report in faulty:
        for fault in report:
            warn(fault)
    found = f"{counted(sum(map(len, faulty)), 'fault')} in {len(faulty)}" if faulty else "no faults"
    say(f"Checked {counted(len(reports), 'file')}: {found}.")
    return int(bool(faulty))


def _yaml_files(folder: Path) -> list[Path]:
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in found if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")]


def _named(word: str, library: dict[str, Path]) -> list[Path]:
    path = user_path(word)
    if is_bare_name(word) and word in library and not path.exists():
        return [library[word]]
    return _yaml_files(path) if path.is_dir() else [path]


def _hidden(library: dict[str, Path]) -> list[list[str]]:
    """Of scout.yaml and scout.yml, the library has only one."""
    return [
        [f"{path}:1: Its id is also that of {library[path.stem]}, which is the one used. Rename one."]
        for path in _yaml_files(ships_folder())
        if library.get(path.stem, path) != path
    ]
