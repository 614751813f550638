"""Reading dice lists in the layouts that moderators are sent. What could be read two ways is refused."""

from starcombat_tui.library.list_layouts.lines import Unreadable
from starcombat_tui.library.list_layouts.reading import read_players

__all__ = ["Unreadable", "read_players"]
