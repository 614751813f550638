"""The question before a fight that a party ship would start dead in space."""

from collections.abc import Callable, Sequence

from starcombat_tui.ui.kit.offer import OfferPage, Way
from starcombat_tui.ui.kit.pages import Pages
from starcombat_tui.words import listed


def ask_about_stranded(
    pages: Pages, names: Sequence[str], open_party: Callable[[], object], start: Callable[[], None]
) -> None:
    def way(key: str, words: str, take: Callable[[], object]) -> Way:
        def close_and_take() -> None:
            pages.pop()
            take()

        return Way(key, words, close_and_take)

    words = [
        f"{listed(names)} {'are' if names[1:] else 'is'} dead in space, and would take no part. "
        "If no other ship is on that side, the fight is over as it starts.",
        "On the party screen, x rolls a repair, e sets the damage, and f refits a ship with no roll.",
    ]
    ways = [way("enter", "open the party screen", open_party), way("s", "start anyway", start)]
    pages.push(OfferPage(pages, "A ship cannot fly", words, ways))
