"""A ship's state, orders and crew, each in a few words."""

from starcombat_tui.rules.first_edition.crew import Crew
from starcombat_tui.rules.first_edition.fight import Fight
from starcombat_tui.rules.first_edition.formations import stance
from starcombat_tui.rules.first_edition.ranges import Band
from starcombat_tui.rules.first_edition.ship import Ship
from starcombat_tui.rules.roster.combatant import HIDDEN
from starcombat_tui.ui.kit.lines import Line, joined, text

GAUGE = {"short": "●··", "medium": "·●·", "long": "··●", "out": "···"}
BAND_ROLE = {"short": "warn", "medium": "accent", "long": "", "out": "dim"}


def band(at: Band, *, gauge: bool = True) -> Line:
    return text(f"{GAUGE[at]} {at}" if gauge else at, BAND_ROLE[at])


def state(ship: Ship, round_number: int) -> Line:
    if not ship.in_fight:
        return text(ship.status + (", unseen" if ship.unseen else ""), "dim")
    words = [
        (ship.status == HIDDEN and "hidden", "gm"),
        (ship.crippled and ship.damage.upper(), "bad"),
        (ship.ionized and "ionized", "warn"),
        (ship.ionized_for and (f"{ship.ionized_for} more" if ship.ionized else "ionized next"), "warn"),
        (ship.held and "held", "warn"),
        (ship.damage == "light" and "light", "warn"),
        *((f"no {lost}", "warn") for lost in (*ship.systems_out, *ship.weapons_out)),
        *((tag, "gm") for tag in ship.tags_on(None, round_number)),
    ]
    return joined((text(word, role) for word, role in words if isinstance(word, str) and word), ", ")


def course(fight: Fight, ship: Ship) -> str:
    target = ship.orders.target
    move = stance(ship)
    return f"close on {fight.ships[target].name}" if move == "close" and target else move


def orders(fight: Fight, ship: Ship) -> str:
    if fight.over or not ship.in_fight:
        return ""
    if ship.status == HIDDEN:
        return f"due in round {ship.arrives}" if ship.arrives else "until revealed"
    phrases = [
        "breaking off" if ship.plan.breaking_off and not ship.stuck else course(fight, ship),
        *(task for person in ship.crew for task in person.tasks),
    ]
    targets = {shot.target for person in ship.crew for shot in person.shots}
    if targets and not (stance(ship) == "close" and targets == {ship.orders.target}):
        phrases.append(f"fire on {fight.ships[min(targets)].name}" if len(targets) == 1 else f"{len(targets)} targets")
    elif ship.gunners and not targets and not ship.ionized:
        phrases.append("no fire")
    if ship.tactics and ship.plan.overruled:
        phrases.append("yours")
    return ", ".join(phrases)


def load(person: Crew, tags: list[str]) -> Line:
    """A person's count, penalty and condition: what a GM forgets."""
    line: Line = [(f" {person.count}", "")] if person.able else []
    if person.count > 1 and person.able:
        line.append((f" (−{person.count - 1}D)", "warn"))
    if person.condition:
        line.append((f" {person.condition}{' −1D' if person.able and person.wounds else ''}", "bad"))
    return line + [(" Force", "good")] * person.force + [(f" {tag}", "gm") for tag in tags]
