"""`starcombat list`: the saved fights."""

import time
from argparse import Namespace

from starcombat_tui.cli.output import say, say_table, warn
from starcombat_tui.storage.saved import saved_fights


def main(options: Namespace) -> None:
    fights = saved_fights()
    rows = [
        (
            fight.handle,
            fight.name,
            fight.standing,
            fight.sides,
            time.strftime("%Y-%m-%d %H:%M", time.localtime(fight.played)),
        )
        for fight in fights
    ]
    if rows:
        say_table([("Open as", "Name", "Where it stands", "Ships flying", "Last played"), *rows])
    else:
        say("There are no saved fights yet. Start one with: starcombat new tie-ambush")
    for fight in fights:
        if fight.has_backup:
            from starcombat_tui.session.recovery import advice

            warn(f"{fight.trouble} {advice(fight.path)}")
