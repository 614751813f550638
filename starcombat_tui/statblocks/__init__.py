"""Stat blocks as people paste them, read into ships.

Text is stripped of markup (`plain`), cut at its labels (`labels`), sorted into ships and weapons (`blocks`), and only
then read for figures (`ship`). No step needs line breaks, since text from a PDF may have none, or have them anywhere.
"""

from starcombat_tui.statblocks.blocks import find_blocks
from starcombat_tui.statblocks.foundry import foundry_readings, is_json
from starcombat_tui.statblocks.labels import fields
from starcombat_tui.statblocks.plain import plain
from starcombat_tui.statblocks.reading import Reading, refused
from starcombat_tui.statblocks.ship import read_block

__all__ = ["Reading", "read_ships"]

LARGEST_PASTE = 1024 * 1024


def read_ships(text: str, fallback_name: str = "") -> list[Reading]:
    """A reading for each ship in the text, or one whose error says why there is none. It never raises."""
    if len(text) > LARGEST_PASTE:
        return [refused("This is past the limit of 1 MB in a paste.")]
    if is_json(text):
        return foundry_readings(text, fallback_name)
    readings = [read_block(block, fallback_name) for block in find_blocks(fields(plain(text)))]
    return readings or [refused("No stat block was found. A ship needs at least Hull, and Space or Sublight Speed.")]
