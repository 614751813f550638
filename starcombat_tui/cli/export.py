"""`starcombat export`: a fight's report."""

from argparse import Namespace
from contextlib import closing

from starcombat_tui.cli.output import warn
from starcombat_tui.session import Session
from starcombat_tui.session.report import report
from starcombat_tui.storage.saved import find_fight


def main(options: Namespace) -> None:
    with closing(Session.open(find_fight(options.encounter), write=False)) as session:
        if session.warning:
            warn(f"{session.encounter.path}: {session.warning}")
        print(report(session, players=options.players), end="")
