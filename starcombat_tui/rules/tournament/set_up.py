"""From a scenario to the first impulse of its game."""

from dataclasses import replace

from starcombat_tui.engine.common_state import CommonState
from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.engine.forms import require_own_names
from starcombat_tui.engine.list_commands import PRACTICE, hand_out
from starcombat_tui.engine.play import Library
from starcombat_tui.rules.tournament import doubts, targets
from starcombat_tui.rules.tournament.charts import Charts
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.scenario import Scenario, UnitForm
from starcombat_tui.rules.tournament.state import State, Unit
from starcombat_tui.rules.tournament.weapons import read_weapons

PHASE = "fire"


def set_up(scenario: Scenario, seed: int, library: Library) -> Game:
    players = tuple(player.name for player in scenario.players)
    if not players:
        raise FieldError("A game needs at least one player.", "players")
    require_own_names(players, "players")
    table = CommonState(seed=seed, round=scenario.turn, phase=PHASE)
    game = Game(State(table=table, players=players, impulse=scenario.impulse, notes=scenario.notes))
    game.library = library
    game.log(f"Turn {game.round}", "heading")
    for place, player in enumerate(scenario.players):
        for number, form in enumerate(player.units):
            with at("players", place, "units", number):
                unit = game.enlist(unit_of(form, player.name))
            if form.known is not None and not unit.known:
                game.settle_doubts(doubts.kind_key(unit))
    hand_out(game, scenario.lists or PRACTICE, players, "a player in this game")
    for player_name in players:
        if player_name not in game.supplies:
            raise FieldError(f"{player_name} has no list. Name a file, or write {PRACTICE}.", "lists")
    for number, file in enumerate(scenario.charts):
        with at("charts", number):
            game.state = replace(game.state, charts=(*game.state.charts, library(file, Charts)))
    for unit in game.roster:
        doubts.warn_of(game, unit)
    return game


def unit_of(form: UnitForm, player: str) -> Unit:
    really = form.really or ""
    # Everyone can see that a drone is one. Nothing else is taken to be known, or a slip would give it away.
    unsaid = targets.DRONES if really in targets.DRONES else ()
    return Unit(
        id=form.id or "",
        name=form.name or "",
        player=player,
        size=form.size,
        bpv=form.bpv or 0,
        number=form.number or 0,
        weapons=read_weapons(form.weapons),
        known=unsaid if form.known is None else targets.read_known(form.known),
        really=really,
        ew=form.ew,
        notes=form.notes,
    )
