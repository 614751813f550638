"""The checks that an order must pass, each with the reason that the GM is given."""

from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.d6.standing.legality import require_control, require_holder
from starcombat_tui.rules.first_edition.crew import Task
from starcombat_tui.rules.first_edition.ship import Ship


def require_drives(ship: Ship) -> None:
    require_control(ship)
    if "drives" in ship.systems_out:
        raise Refusal(f"{ship.name} has lost its drives, and can only hold.")


def require_task(ship: Ship, task: Task) -> None:
    if task == "push":
        require_drives(ship)
    if task == "repair" and ship.damage == "none":
        raise Refusal(f"{ship.name} has no damage to repair.")
    require_holder(ship, task)
