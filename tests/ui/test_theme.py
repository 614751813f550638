from itertools import combinations, product

import pytest
from rich.color import ColorSystem

from starcombat_tui.ui.kit.theme import style

BACKGROUNDS = ["text", "bar", "cursor", "field", "now", "front", "rear"]
# Those of one group stand side by side and mean different things.
INKS = [["text", "dim", "rule"], ["text", "dim", "accent", "player", "good", "warn", "bad", "gm"]]
INKS += [["grid", "key", "player", "good", "foe", "gm", "warn"]]

pytestmark = [
    pytest.mark.parametrize("theme", ["dark", "light"]),
    pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT]),
]


def seen(colour, system):
    return colour.downgrade(system).get_truecolor()


def alike(pairs):
    return [(one, other) for (one, first), (other, second) in pairs if max(map(_apart, first, second)) < 8]


def _apart(one, other):
    return abs(one - other)


def test_every_background_differs_from_every_other(theme, system):
    assert alike(combinations([(role, seen(style(theme, role).bgcolor, system)) for role in BACKGROUNDS], 2)) == []


def test_inks_with_different_meanings_differ(theme, system):
    for group in INKS:
        assert alike(combinations([(role, seen(style(theme, role).color, system)) for role in group], 2)) == []


def test_every_ink_shows_on_every_background(theme, system):
    for back, ink in product(BACKGROUNDS[:3] + BACKGROUNDS[5:], {"field", "now"}.union(*INKS)):
        both = style(theme, f"{back} {ink}")
        assert max(map(_apart, seen(both.color, system), seen(both.bgcolor, system))) > 35, (back, ink)
