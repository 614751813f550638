"""The moderator's word on what is in play and what is known of it, and on the game as a whole."""

from dataclasses import replace

from starcombat_tui.engine.commands import Command, command
from starcombat_tui.engine.forms import as_name
from starcombat_tui.refusal import Refusal, pick, whole_number
from starcombat_tui.rules.tournament import doubts, targets
from starcombat_tui.rules.tournament.charts import Charts
from starcombat_tui.rules.tournament.game import Game
from starcombat_tui.rules.tournament.scenario import HIGHEST_BPV, SMALLEST
from starcombat_tui.rules.tournament.state import DESTROYED, GONE, IMPULSES, IN_PLAY, Unit
from starcombat_tui.rules.tournament.weapons import read_weapons, spelled
from starcombat_tui.words import listed


@command("impulse", "IMPULSE")
def impulse(game: Game, number: str) -> None:
    """Go on to a later impulse of this turn."""
    game.require_playing()
    wanted = whole_number(number, "The impulse", 1, IMPULSES)
    if game.volley:
        raise Refusal("A volley is waiting. Take its numbers first, or hold its fire.")
    if wanted <= game.state.impulse:
        raise Refusal(
            f"This is impulse {game.state.impulse}. Only undo goes back, and `finish round` begins the next turn."
        )
    game.go_to(wanted)


@command("target", "PLAYER KNOWN [REALLY] [NAME…]")
def target(game: Game, who: str, known: str, really: str = "", *name: str) -> None:
    """Add a drone or another target: what both players know it could be, and then what only you know it is."""
    unit = Unit(
        name=as_name(" ".join(name)) if name else "",
        player=game.find_player(who),
        known=targets.read_known(known),
        really=targets.read_really(really) if really else "",
    )
    unit = game.enlist(unit)
    game.tell(f"{unit.player} has {unit.name} in play. It could be {targets.described(unit.known)}.", "gm")


@command("unit", "PLAYER NAME SIZE BPV WEAPON…")
def add_unit(game: Game, who: str, name: str, size: str, bpv: str, *weapons: str) -> None:
    """Add a unit that can fire, with the player's next number. Weapons are like: photon A-B, phaser-3 1."""
    unit = Unit(
        name=as_name(name),
        player=game.find_player(who),
        size=whole_number(size, "The size class", 1, SMALLEST),
        bpv=whole_number(bpv, "The BPV", 0, HIGHEST_BPV),
        weapons=read_weapons(" ".join(weapons)),
    )
    unit = game.enlist(unit)
    game.tell(f"{unit.player} has {unit.name} in play, as unit {unit.number}.", "gm")
    game.log(f"{unit.name}: {spelled(unit.weapons)}.", secret=True)
    doubts.warn_of(game, unit)


@command("known", "UNIT KNOWN…")
def known(game: Game, who: str, *words: str) -> None:
    """Say what both players know a target could be: `drone`, `I`, `I-III,VI`, `admin`, `12-point` or `anything`."""
    unit = game.put(replace(game.find(who), known=targets.read_known(" ".join(words))))
    if not unit.known:
        game.settle_doubts(doubts.kind_key(unit))
    game.tell(f"For all that both players know, {unit.name} could be {targets.described(unit.known)}.", "gm")
    _destroy_if_killed(game, unit)


@command("really", "UNIT REALLY…")
def really(game: Game, who: str, *words: str) -> None:
    """Say what a target really is. The players are never told."""
    unit = game.put(replace(game.find(who), really=targets.read_really(" ".join(words))))
    game.log(f"{unit.name} is really: {unit.really}.", "gm", secret=True)
    _destroy_if_killed(game, unit)


@command("damage", "UNIT POINTS")
def damage(game: Game, who: str, number: str) -> None:
    """Set all the damage that both players know a drone or a shuttle has taken."""
    unit = game.put(replace(game.find(who), damage=whole_number(number, "The damage", 0, 999)))
    game.tell(f"{unit.name} has taken {unit.damage} damage in all.", "gm")
    _destroy_if_killed(game, unit)


def _destroy_if_killed(game: Game, unit: Unit) -> None:
    if unit.real_kill is not None and unit.real_kill <= 0:
        game.take_out(unit, DESTROYED)


@command("ew", "UNIT on|off")
def ew(game: Game, who: str, word: str) -> None:
    """Say whether electronic warfare affects shots at a unit. If so, no kill is certain and no chart is used."""
    unit = game.put(replace(game.find(who), ew=pick(word, ["on", "off"], "a setting") == "on"))
    game.tell(f"Electronic warfare {'affects' if unit.ew else 'does not affect'} shots at {unit.name}.", "gm")


@command("remove", "UNIT [destroyed|gone]")
def remove(game: Game, who: str, word: str = DESTROYED) -> None:
    """Take a unit out of play, with any shots by it or at it that have not been rolled."""
    game.take_out(game.find(who), pick(word, [DESTROYED, GONE], "a fate"))


@command("restore", "UNIT")
def restore(game: Game, who: str) -> None:
    """Bring a unit back into play, undamaged."""
    unit = game.find(who, anywhere=True)
    if unit.in_play:
        raise Refusal(f"{unit.name} is in play.")
    game.put(replace(unit, status=IN_PLAY, damage=0))
    game.tell(f"{unit.name} is back in play.", "gm")


@command("charts", "CHARTS")
def charts(game: Game, file: str) -> None:
    """Use the weapon charts of a file from now on."""
    sheet: Charts = game.library(file, Charts)
    game.state = replace(game.state, charts=(*game.state.charts, sheet))
    # A chart can move a weapon to the other list, or make its roll needless. Its name could give a weapon away.
    game.tell("The moderator has added weapon charts.", "gm")
    game.log(f"Charts for {listed(chart.name for chart in sheet.charts) or 'nothing'}.", "gm", secret=True)


@command("say", "TEXT…")
def say(game: Game, *words: str) -> None:
    """Put a line of your own in the players' report."""
    game.tell(f"Moderator: {' '.join(words)}")


@command("end", "[OUTCOME…]")
def end(game: Game, *words: str) -> None:
    """End the game, with an outcome in your own words."""
    game.require_playing()
    game.outcome = " ".join(words) or "The moderator called it."
    game.tell(f"The game is over. {game.outcome}", "gm")


@command("play-on")
def play_on(game: Game) -> None:
    """Carry on with a game that is over."""
    if not game.over:
        raise Refusal("The game is not over.")
    game.outcome = None
    game.tell("The game goes on.", "gm")


COMMANDS: list[Command[Game]] = [
    impulse,
    target,
    add_unit,
    known,
    really,
    damage,
    ew,
    remove,
    restore,
    charts,
    say,
    end,
    play_on,
]
