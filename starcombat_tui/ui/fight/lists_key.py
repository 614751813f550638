"""The key for a fight's dice lists. Their page is slow to load, and most fights have none."""

from starcombat_tui.ui.fight.controls import FightControls
from starcombat_tui.ui.fight.frame import GM
from starcombat_tui.ui.fight.keys import Key, key


def _show_lists(page: FightControls) -> None:
    from starcombat_tui.ui.fight.dice_lists import ListsPage

    page.pages.push(ListsPage(page))


LISTS_KEY: Key = key(
    "lists",
    "L",
    "The dice lists: what is left, a further list, the record and its check",
    _show_lists,
    "lists",
    lambda page: bool(page.session.play.supplies),
    group=GM,
)
