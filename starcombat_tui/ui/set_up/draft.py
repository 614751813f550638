"""What a set-up starts from, and where it goes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from starcombat_tui.campaign.campaigns import Campaign
from starcombat_tui.library.locations import ScenarioSource


class Draft(NamedTuple):
    scenario: ScenarioSource | None = None
    campaign: Campaign | None = None
    """Whose party is offered, if not the current one's."""
    keep: Callable[[dict[str, Any]], str] | None = None
    """Set while a scene is prepared. It takes the scenario in place of starting it, and returns what to say."""
    name: str = ""
    """Of a new scene."""
