"""The track of the ten phases: who acts when."""

from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.state import DRIFTS, PHASES, Crew, Ship
from starcombat_tui.ui.lines import Line, fit, squeezed, text, window

_CELLS = 2 * len(PHASES) + 1


def hands(fight: Fight) -> list[tuple[Ship, Crew]]:
    return [(ship, person) for ship in fight.in_order for person in ship.crew if person.stations]


def _cells(fight: Fight, signs: list[tuple[str, str]]) -> Line:
    line: Line = []
    for phase, (sign, role) in zip(PHASES, signs, strict=True):
        drifting = fight.phase == "drift" and fight.tick == phase
        line.append((sign, f"cursor {role}" if phase == fight.tick and not drifting else role))
        line.append(("»", "now" if drifting else "rule") if phase in DRIFTS else (" ", ""))
    return line[:-1]


def draw(fight: Fight, acting: tuple[str, str | None], width: int, height: int) -> list[Line]:
    """● is an action to come, ○ one that has been taken, and » a drift."""
    room, people = width - _CELLS - 1, hands(fight)
    heads = [(str(phase), "now" if phase == fight.tick and fight.phase == "action" else "dim") for phase in PHASES]
    lines = [[*fit(text(" Phase", "dim"), room + 1), *_cells(fight, heads)]]
    here = next(
        (n for n, (ship, each) in enumerate(people) if ship.id == acting[0] and acting[1] in (None, each.name)), 0
    )
    for ship, person in (people[place] for place in window(len(people), here, height - 1)):
        role = "player" if ship.player else "foe"
        to_come = person.phases or ()
        signs = [
            (str(times) if times > 1 else "●", role)
            if (times := to_come.count(phase))
            else ("○", "dim")
            if phase in person.acted
            else ("·", "rule")
            for phase in PHASES
        ]
        name = (
            person.name
            if ship.player and len(ship.crew) > 1
            else f"{squeezed(ship.name, room - 4)} {person.name[:3]}"
            if len(ship.crew) > 1
            else ship.name
        )
        mark = "▸" if (ship.id, person.name) == acting else " "
        lines.append([(mark, "key"), *fit(text(squeezed(name, room - 1), role), room), *_cells(fight, signs)])
    return lines
