"""The track of the ten phases: who acts when."""

from starcombat_tui.rules.momentum.fight import Fight
from starcombat_tui.rules.momentum.state import DRIFTS, PHASES, Crew, Ship
from starcombat_tui.ui.kit.lines import Line, fit, text, window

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


def _sign(person: Crew, phase: int, role: str) -> tuple[str, str]:
    if times := (person.phases or ()).count(phase):
        return str(times) if times > 1 else "●", role
    return ("○", "dim") if phase in person.acted else ("·", "rule")


def draw(fight: Fight, tokens: dict[str, str], acting: tuple[str, str | None], width: int, height: int) -> list[Line]:
    """● is an action to come, ○ one that has been taken, and » a drift."""
    room, people = width - _CELLS - 1, hands(fight)
    places = (
        place for place, (ship, each) in enumerate(people) if ship.id == acting[0] and acting[1] in (None, each.name)
    )
    shown = window(len(people), next(places, 0), height - 1)
    heads = [(str(phase), "now" if phase == fight.tick and fight.phase == "action" else "dim") for phase in PHASES]
    title: Line = [(" Phase", "dim"), (f" +{len(people) - len(shown)}" if len(shown) < len(people) else "", "accent")]
    lines = [[*fit(title, room), (" ", ""), *_cells(fight, heads)]]
    for ship, person in (people[place] for place in shown):
        role = "player" if ship.player else "foe"
        name = fit(text(f"{tokens[ship.id]} {person.name}", role), room - 1)
        mark = "▸" if (ship.id, person.name) == acting else " "
        lines.append(
            [(mark, "key"), *name, (" ", ""), *_cells(fight, [_sign(person, phase, role) for phase in PHASES])]
        )
    return lines
