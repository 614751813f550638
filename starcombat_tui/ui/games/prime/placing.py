"""Placing a ship as its move: what flying there would take, and the offer of its roll."""

from collections.abc import Sequence
from contextlib import suppress

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.hexes.chart import LEVELS
from starcombat_tui.rules.hexes.geometry import FACINGS, read_facing
from starcombat_tui.rules.prime import plot
from starcombat_tui.rules.prime.fight import Fight
from starcombat_tui.rules.prime.plot import Flight
from starcombat_tui.rules.prime.routes import easiest_steps
from starcombat_tui.rules.prime.ship import Ship
from starcombat_tui.ui.fight import frame
from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.games.hexes.view import HexView, Proposal
from starcombat_tui.ui.games.prime.move import flying
from starcombat_tui.ui.kit.actions import Action, Registry
from starcombat_tui.ui.kit.lines import Line, rule, text, wrap
from starcombat_tui.ui.kit.pages import Page
from starcombat_tui.words import counted, percent


def _placing(fight: Fight, words: Sequence[str]) -> tuple[Ship, Flight] | None:
    """If the command puts one ship on a hex as its move, with no figures. A bad one is the rules' to refuse."""
    name, *rest = words
    if name.lower() == "fly" and [word.lower() for word in rest[1:2]] == ["to"]:
        del rest[1]
    elif name.lower() != "place":
        return None
    with suppress(Refusal):
        if fight.state.mapped and len(rest) in (2, 3):
            ship = fight.find_one(rest[0])
            facing = read_facing(rest[2]) if rest[2:] else ship.facing
            flight = plot.flight_of(fight, ship, f"to {rest[1]} {FACINGS[facing]}")
            has_rolled = f"piloting/{ship.id}" in fight.rolls and not ship.sortie.missed
            is_near = ship.at.distance(flight.end) <= ship.hexes_at(ship.speed)
            return (ship, flight) if fight.has_move_to_make(ship) and is_near and not has_rolled else None
    return None


def _takes(ship: Ship, flight: Flight) -> str:
    free = ship.turn_number(ship.speed)
    turns = counted(flight.turns, "turn") + ("" if free is None else f" (Turn Number {free})")
    return f"{counted(flight.hexes, 'hex', 'hexes')} and {turns}, in {LEVELS[flight.terrain - 1]} terrain"


def check_placing(page: FightControls[Fight], words: Sequence[str]) -> bool:
    """A move that needs no more than placing would ask for is simply made."""
    fight = page.session.play
    if page.session.encounter.read_only or not (found := _placing(fight, words)):
        return False
    ship, trusted = found
    steps = easiest_steps(fight, ship, trusted.end, trusted.facing)
    if steps is not None:
        flight = plot.walked(fight, ship, steps)
        needed, asked = (plot.piloting_roll(fight, ship, each) for each in (flight, trusted))
        if needed is None or (asked and (needed.difficulty or 0) <= (asked.difficulty or 0)):
            FightControls.run(page, *words)
            page.say(f"{ship.name} to {flight.end} {FACINGS[flight.facing]} takes {_takes(ship, flight)}.", "")
            return True
    page.next_page = PlacingPage(page, words, ship, trusted, steps)
    return True


def _has_path(page: "PlacingPage") -> bool:
    return page.steps is not None


class PlacingPage(Page):
    words: Sequence[str]
    # fmt: off
    registry = Registry([
        Action("roll", ("enter",), "Fly it, with the roll", lambda page: page.fly(), "fly it and roll", _has_path),
        Action("trust", ("t",), "Place it on trust", lambda page: page.give(page.words), "take it on trust"),
        Action("cancel", ("escape", "q", "u"), "Leave it where it is", Page.back, "cancel", pinned=True),
    ])
    # fmt: on

    def __init__(
        self, fight: FightControls[Fight], words: Sequence[str], ship: Ship, trusted: Flight, steps: str | None
    ) -> None:
        super().__init__(fight.pages)
        self.fight, self.words, self.ship, self.steps = fight, words, ship, steps
        self.flight = trusted if steps is None else plot.walked(fight.session.play, ship, steps)

    def opened(self) -> None:
        self._propose(Proposal(flying(self.ship, self.flight), self._panel))

    def closed(self) -> None:
        self._propose(None)

    def _propose(self, proposal: Proposal | None) -> None:
        assert isinstance(self.fight.view, HexView)
        self.fight.view.proposal = proposal

    def fly(self) -> None:
        if self.steps is not None:
            self.give(["fly", self.ship.id, *plot.spelled(self.steps).split()])

    def give(self, words: Sequence[str]) -> None:
        self.back()
        FightControls.run(self.fight, *words)

    def _panel(self, width: int, height: int) -> list[Line]:
        fight, ship, flight = self.fight.session.play, self.ship, self.flight
        where = f"{flight.end} {FACINGS[flight.facing]}"
        title = rule(width, f"Placing: {ship.name} to {where}, {ship.speed}")
        if not (self.steps is not None and (roll := plot.piloting_roll(fight, ship, flight))):
            least, most, free = plot.allowance(ship)
            limits = f"{least}–{most} hexes" + (f" and {counted(free, 'turn')}" if ship.sortie.missed and free else "")
            return [
                title,
                *wrap(f"No path to {where} was found that it could fly, with its {limits}.", width, "warn", 3),
            ]
        roll = fight.modified(roll)
        needs = text(f"   {roll.what.capitalize()} {roll.dice} needs {roll.difficulty}:  ", "warn")
        return [
            title,
            [("   The easiest path ", "dim"), (f" {plot.spelled(self.steps)} ", "field")],
            *wrap(f"It takes {_takes(ship, flight)}.", width, indent=3),
            [*needs, (percent(roll.chance or 0), "accent"), (f"  {roll.difficulty_breakdown}", "dim")],
        ]

    def draw(self, width: int, height: int) -> list[Line]:
        advice = "Placed on trust, it rolls only for its speed and for the hex where it ends."
        return frame.draw(self.fight, width, height, wrap(advice, width, "dim"), [[], self.footer(width)])
