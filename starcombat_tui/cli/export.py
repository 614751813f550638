"""`starcombat export`: a fight's report."""

from argparse import Namespace
from contextlib import closing, suppress

from starcombat_tui.campaign.campaigns import find_campaign
from starcombat_tui.campaign.outline import Outline, outline, own_files, progress
from starcombat_tui.cli.output import warn
from starcombat_tui.library.locations import SUFFIXES, bundled, is_bare_name, yaml_files
from starcombat_tui.players.building.view import players_view
from starcombat_tui.refusal import Refusal
from starcombat_tui.reports.for_gm import gm_report
from starcombat_tui.reports.for_players import players_report
from starcombat_tui.session import Session
from starcombat_tui.storage.folders import user_path
from starcombat_tui.storage.saved import find_fight
from starcombat_tui.words import folded


def main(options: Namespace) -> None:
    if options.side is not None and not options.players:
        raise Refusal("--side goes with --players. The GM's report has every side's secrets.")
    if adventure := _adventure(options.encounter):
        from starcombat_tui.reports.adventure import adventure_report

        campaign = adventure.campaign(find_campaign(options.campaign))
        played = progress(adventure, campaign)
        print(adventure_report(played, campaign, players=options.players, side=options.side), end="")
        return
    with closing(Session.open(find_fight(options.encounter), write=False)) as session:
        if session.warning:
            warn(f"{session.encounter.path}: {session.warning}")
        print(players_report(players_view(session, options.side)) if options.players else gm_report(session), end="")


def _adventure(word: str) -> Outline | None:
    """A saved fight goes before an adventure of the same name."""
    if not is_bare_name(word):
        path = user_path(word)
        return found if path.suffix.lower() in SUFFIXES and (found := outline(path)).scenes is not None else None
    with suppress(Refusal):
        find_fight(word)
        return None
    known = [*own_files(), *map(outline, yaml_files(bundled("adventures")).values())]
    named = (each for each in known if folded(word) in (folded(each.name), folded(each.path.stem)))
    return next((each for each in named if each.scenes is not None), None)
