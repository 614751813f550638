"""What a game calls the things that shared commands speak of."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, NamedTuple

from starcombat_tui.engine.commands import Command


class Wording(NamedTuple):
    """A shared command's name, usage and summary have these fields in braces."""

    ship: str = "ship"
    round: str = "round"
    crewed: bool = True
    statuses: str = "surrendered|docked|boarded|withdrawn|escaped|hidden|flying"
    add_options: str = ""
    tag: str = "tag"
    amounts: str = "dice or pips (+1D, -2)"

    def applied_to(self, commands: Iterable[Command[Any]]) -> list[Command[Any]]:
        slot = self.ship.upper()
        fields = self._asdict() | {
            "SHIP": slot,
            "WHO": f"{slot}[.CREW]" if self.crewed else slot,
            "or_person": " or a person" if self.crewed else "",
        }
        return [
            replace(each, **{part: getattr(each, part).format(**fields) for part in ("name", "usage", "summary")})
            for each in commands
        ]
