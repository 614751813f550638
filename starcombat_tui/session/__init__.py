"""A fight in play: applying commands, storing steps, undoing and mending."""

from starcombat_tui.session.session import Report, Session

__all__ = ["Report", "Session"]
