"""`starcombat export`: a fight's report."""

from argparse import Namespace
from contextlib import closing

from starcombat_tui.cli.output import warn
from starcombat_tui.players.building.view import players_view
from starcombat_tui.refusal import Refusal
from starcombat_tui.reports.for_gm import gm_report
from starcombat_tui.reports.for_players import players_report
from starcombat_tui.session import Session
from starcombat_tui.storage.saved import find_fight


def main(options: Namespace) -> None:
    if options.side is not None and not options.players:
        raise Refusal("--side goes with --players. The GM's report has every side's secrets.")
    with closing(Session.open(find_fight(options.encounter), write=False)) as session:
        if session.warning:
            warn(f"{session.encounter.path}: {session.warning}")
        print(players_report(players_view(session, options.side)) if options.players else gm_report(session), end="")
