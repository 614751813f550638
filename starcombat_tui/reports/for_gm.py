"""The GM's report, with hidden ships, enemies' figures and notes."""

from starcombat_tui.engine.account import ShipAccount
from starcombat_tui.players.view import LogLine
from starcombat_tui.reports.markdown import quotations
from starcombat_tui.reports.parts import ShipPart, document, goal_table, log_blocks, ship_blocks, standing
from starcombat_tui.session import Session


def gm_report(session: Session) -> str:
    account = session.rules.account(session.play)
    log = (LogLine(round=entry.round, tone=entry.tone, text=entry.line) for entry in session.log())
    blocks = [
        standing(account.round_word, account.round, account.segment, account.outcome),
        *quotations(account.notes),
        goal_table((goal.side, goal.text, goal.progress) for goal in account.goals),
        *ship_blocks(account.ship_word, [_part(ship) for ship in account.ships]),
        *log_blocks(account.round_word, log),
    ]
    return document(session.name, blocks)


def _part(ship: ShipAccount) -> ShipPart:
    matters = ship.player or ship.in_fight or ship.notes
    figures = [(each.label, each.value) for each in ship.figures if matters]
    name = f"{ship.real_name} as {ship.name}" if ship.real_name else ship.name
    return ShipPart(
        name, ship.side, (ship.looks.words, ship.place), figures, [each[:3] for each in ship.crew], ship.notes
    )
