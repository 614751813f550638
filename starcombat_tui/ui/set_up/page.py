"""The new-fight screen: its controls, and their drawing. Each rule set adds its own keys to the shared ones."""

from starcombat_tui.ui.kit.lines import Line
from starcombat_tui.ui.set_up import drawing
from starcombat_tui.ui.set_up.controls import L, SetUpControls


class NewFightPage(SetUpControls[L]):
    def draw(self, width: int, height: int) -> list[Line]:
        return drawing.draw(self, width, height)
