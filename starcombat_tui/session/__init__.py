"""A fight in play: applying commands, storing steps, undoing and mending."""

from starcombat_tui.session.session import Session, StepResult

__all__ = ["Session", "StepResult"]
