"""The players' report, made from their view alone."""

from starcombat_tui.players.view import PlayersView, Ship
from starcombat_tui.reports.parts import ShipPart, document, goal_table, log_blocks, ship_blocks, standing


def players_report(view: PlayersView) -> str:
    blocks = [
        standing(view.round_word, view.round, view.segment, view.outcome),
        goal_table((goal.side, goal.text, goal.progress) for goal in view.goals),
        *ship_blocks(view.ship_word, [_part(ship) for ship in view.ships]),
        *log_blocks(view.round_word, view.log),
    ]
    return document(view.name, blocks)


def _part(ship: Ship) -> ShipPart:
    figures = [(each.label, each.value) for each in ship.figures]
    crew = [(each.name, each.condition, each.skills) for each in ship.crew]
    return ShipPart(ship.name, ship.side, (ship.state, ship.place), figures, crew)
