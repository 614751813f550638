"""What the players are shown of a fight, in each form."""

from starcombat_tui.players.building.view import players_view
from starcombat_tui.players.feed import Feed
from starcombat_tui.reports.for_players import players_report
from starcombat_tui.ui.display.page import DisplayPage


def their_report(session, side=None):
    return players_report(players_view(session, side))


def open_display(pages, session, side=None, **options):
    pages.push(DisplayPage(pages, Feed(session, side, **{"follow_latest": session is None} | options)))
