"""A wild 1's highest other die, typed from habit when it was not asked for, and so in front of the next total."""

from starcombat_tui.dice.pools import WILD_ONE, Pool
from starcombat_tui.engine.prompts import Choice, OpenRoll
from starcombat_tui.refusal import Refusal
from starcombat_tui.ui.fight.controls import FightControls, P

_FACES = tuple("123456")
_NOT_NEEDED = "The wild 1 needed no other die."


def _total_meant(typed: str, dice: Pool) -> str:
    """Without its first digit, if only then could these dice have made it."""
    if typed in _FACES:
        raise Refusal(f"{_NOT_NEEDED} Esc drops {typed}, and Enter again takes it as this total.")
    first, rest = typed[:1], typed[1:]
    digits = rest[: len(rest) - len(rest.lstrip("0123456789"))]
    is_spare = first in _FACES and digits and dice.doubt(first + digits) and not dice.doubt(digits)
    return rest if is_spare else typed


class SpareDieControls(FightControls[P]):
    """The digit cannot simply be swallowed, since it may as well be the start of the next total."""

    _spared_at: int | None = None
    """The step at which a wild 1 was taken with no question about its other dice."""

    def type_digit(self) -> None:
        prompt, is_spared = self.asked and self.asked.prompt, self._spared_at == self.session.head
        if is_spared and not self.typed and self.key in _FACES and not isinstance(prompt, OpenRoll | Choice):
            self.say(_NOT_NEEDED)
            return
        super().type_digit()
        # By the third digit there is no need to wait for Enter.
        if is_spared and isinstance(prompt, OpenRoll) and len(self.typed) == 3 and self.typed.isdigit():
            self.typed, self._spared_at = _total_meant(self.typed, prompt.roll.dice), None

    def erase(self) -> None:
        self._spared_at = None
        super().erase()

    def enter(self) -> None:
        prompt = self.asked and self.asked.prompt
        if self.typed and self._spared_at == self.session.head and isinstance(prompt, OpenRoll):
            self._spared_at = None
            self.typed = _total_meant(self.typed, prompt.roll.dice)
        is_wild_one = self.typed.endswith(WILD_ONE)
        super().enter()
        if is_wild_one and not self.digit_answers:
            self._spared_at = self.session.head
