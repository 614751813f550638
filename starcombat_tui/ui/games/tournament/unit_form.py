"""The form of a unit or a target. It shows each weapon's dice, and queries what looks like a slip."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from starcombat_tui.engine.field_errors import FieldError, at
from starcombat_tui.refusal import Refusal
from starcombat_tui.rules.tournament.doubts import is_unmarked_shuttle
from starcombat_tui.rules.tournament.scenario import UnitForm
from starcombat_tui.rules.tournament.set_up import unit_of
from starcombat_tui.rules.tournament.targets import ANYTHING, require_consistent
from starcombat_tui.rules.tournament.weapon_dice import dice_for, doubt_about
from starcombat_tui.rules.tournament.weapons import read_weapons, spelled, with_dice
from starcombat_tui.ui.games.tournament.arms import dice_lines
from starcombat_tui.ui.games.tournament.pairing import Pairing
from starcombat_tui.ui.games.tournament.set_up_forms import require_free
from starcombat_tui.ui.kit.form import FormPage
from starcombat_tui.ui.kit.form_drawing import form_body
from starcombat_tui.ui.kit.form_parts import NO_YES, FormField, Values, notes_field
from starcombat_tui.ui.kit.lines import Line, rule, text
from starcombat_tui.ui.kit.pages import Pages

_NAME = FormField("name", "Name", "The players see it.")
_SHIP = [
    FormField(
        "size", "Size class", "2 dreadnought, 3 cruiser, 4 destroyer or frigate, 5 patrol ship, 6 shuttle or fighter."
    ),
    FormField("bpv", "BPV", "Its point value. Within a size class, the highest rolls first."),
    FormField("number", "Number", "The last tie-break: the lowest rolls first. Left empty, it is the player's next."),
    FormField(
        "weapons",
        "Weapons",
        "Like: photon A-D, phaser-1 1-6, gatling 7. A phaser in an option mount: phaser-1 A. "
        "To give a weapon's dice: lance E (2d6), (d6) or (no roll).",
    ),
]
_TARGET = [
    FormField(
        "known", "Both know it is", "drone, types like I or I-III, admin, or the damage that kills it, like 12-point."
    ),
    FormField("really", "It really is", "A type like IV, or your own words. The players are never told."),
]
_EW = FormField("ew", "Under EW", "If so, no kill of it is certain.", NO_YES)
_FORM_HEIGHT = 17
"""With its title, its help and its footer, and the first line of the notes."""


class UnitPage(FormPage):
    def __init__(
        self,
        pages: Pages,
        pairing: Pairing,
        player: Values,
        unit: Values,
        armed: bool,
        keep: Callable[[Values, Values], None],
    ) -> None:
        """`keep` takes the unit's player, and then the unit."""
        self.pairing, self.unit, self.armed = pairing, unit, armed
        self.players = {each["name"]: each for each in pairing.players}
        self._queried: Values | None = None
        name = _NAME if armed else replace(_NAME, about="The players see it. Left empty, it is numbered, like Drone 1.")
        whose = FormField("player", "Player", "Whose unit it is.", list(self.players))
        self.fields = [name, *_SHIP * armed, *_TARGET, _EW, whose, notes_field()]
        super().__init__(
            pages,
            "A unit" if armed else "A target",
            self.fields,
            unit | {"player": player["name"]},
            self._checked,
            lambda new: keep(self.players[self.values["player"]], self._settled(new)),
        )

    def _checked(self, typed: Values) -> Values:
        kept = {key: value for key, value in self.unit.items() if all(key != each.key for each in self.fields)}
        player = self.players[typed.pop("player")]
        if self.armed and "name" not in typed:
            raise FieldError("Give it a name.", "name")
        form = UnitForm.model_validate(kept | typed)
        require_free(self.pairing, form.name, self.unit)
        with at("really"):
            made = unit_of(form, "")
            require_consistent(made.really, made.known)
        new = form.model_dump(mode="json", exclude_defaults=True)
        for other in player["units"] if form.number and form.weapons else ():
            if other is not self.unit and all(other.get(key) == new[key] for key in ("size", "bpv", "number")):
                raise FieldError(f"{other.get('name', 'Another')} has the same size class, BPV and number.", "number")
        return new

    def _doubts(self, new: Values) -> list[str]:
        unit = unit_of(UnitForm.model_validate(new), "")
        found = list(dict.fromkeys(filter(None, (doubt_about(each, self.pairing.charts) for each in unit.weapons))))
        if found:
            found[2:] = ["For other dice, write (2d6) or (no roll) after its letters."]
        if is_unmarked_shuttle(unit) and "known" not in new:
            found.append('No kill of this shuttle is certain until "Both know it is" has its kind, like admin.')
        return found

    def _settled(self, new: Values) -> Values:
        """What was insisted on is written down, so that it is not asked again."""
        unit, charts = unit_of(UnitForm.model_validate(new), ""), self.pairing.charts
        weapons = [
            with_dice(each, dice_for(each, charts)) if doubt_about(each, charts) else each for each in unit.weapons
        ]
        new = new | {"weapons": spelled(weapons)} if weapons else new
        return new | {"known": new.get("known", ANYTHING)} if is_unmarked_shuttle(unit) else new

    def finish(self) -> None:
        if not self.fault and self._queried != self.values and (doubts := self._doubts(self.check(self.values))):
            self._queried = self.values
            self.say(f"{' '.join(doubts)} Enter again keeps it as it is.", "warn")
        else:
            super().finish()

    def draw(self, width: int, height: int) -> list[Line]:
        dice: list[Line] = []
        with suppress(Refusal):
            dice = dice_lines(read_weapons(self.values.get("weapons", "")), self.pairing.charts, width, 3)
        dice = [rule(width, "Dice"), *dice][: max(0, height - _FORM_HEIGHT + 1)] if dice else []
        body = form_body(self, width, height - len(dice))
        # Between the fields and their help.
        at = max(0, height - len(dice) - 6)
        return self.framed(text(self.title, "title"), [*body[:at], *dice, *body[at:]], width, height)
