"""The labelled lines of one ship or weapon: the text of each figure, and the rest as notes."""

import re
from collections.abc import Collection

from starcombat_tui.statblocks.figures import CODE
from starcombat_tui.statblocks.labels import LabelledText
from starcombat_tui.statblocks.mounts import ARC
from starcombat_tui.statblocks.plain import flat
from starcombat_tui.statblocks.reading import Remarks, cited
from starcombat_tui.statblocks.titles import WEAPON_NOUN, split_prose
from starcombat_tui.statblocks.vocabulary import HEADS

_LONGEST_FIGURE = 1000
# What can run to several lines is read whole.
_LISTS = frozenset({"crew skill"})
_STRAY_LABEL = re.compile(r"(?<= )(?:[A-Z][a-z-]{1,20} ){0,2}[A-Z][a-z-]{1,20}: ")


class Lines:
    def __init__(self, fields: list[LabelledText], read: Collection[str], remarks: Remarks, ship: Remarks) -> None:
        """`read` is the keys that become figures. Prose that follows one of those is a note on the `ship`."""
        self._fields, self._read, self._remarks, self._ship = fields, read, remarks, ship
        self._chosen: dict[str, LabelledText] = {}
        for each in fields:
            chosen = self._chosen.get(each.key)
            # A label in mid-line may be the end of a longer one that is not known.
            if not chosen or not chosen.value.strip() or (each.opens_line and not chosen.opens_line):
                self._chosen[each.key] = each

    def get(self, key: str) -> str | None:
        chosen = self._chosen.get(key)
        return _split(chosen)[0][:_LONGEST_FIGURE] if chosen else None

    def label(self, key: str) -> str:
        return self._chosen[key].label

    def has_stray_label(self, key: str) -> bool:
        """Whether a label that is not known cut this value short."""
        chosen = self._chosen.get(key)
        return chosen is not None and _stray_label(chosen, flat(split_prose(chosen.value)[0])) is not None

    def note_the_rest(self, skip: Collection[str] = ()) -> None:
        for each in self._fields:
            value, rest = _split(each)
            if each.key in self._read and each is self._chosen[each.key]:
                if len(value) > _LONGEST_FIGURE:
                    self._remarks.note(each.label, value)
                if CODE.search(re.split(r"[a-z]{3}\. [A-Z]", rest[:200])[0]):
                    self._remarks.warn(each.label, f"The dice in {cited(rest)} after it are only in the notes.")
                elif len(rest) < 80 and WEAPON_NOUN.search(rest) and not rest.endswith("."):
                    self._ship.warn("Weapons", f"{cited(rest)} has no figures, so it is only in the notes.")
                self._ship.note("", rest)
                continue
            if each.key == "second" or (each.key in self._read and value and value != self.get(each.key)):
                self._remarks.warn(each.label, f"It is given twice. {cited(value)} is only in the notes.")
            if each.key not in skip or rest:
                self._remarks.note(each.label, flat(each.value))


def _split(each: LabelledText) -> tuple[str, str]:
    if each.key in _LISTS:
        return flat(each.value), ""
    value, rest = split_prose(each.value)
    if start := _stray_label(each, flat(value)):
        return flat(flat(value)[:start]), flat(f"{flat(value)[start:]} {rest}")
    if each.key in ("arc", "craft") and len(rest) < 80 and _wraps(each.key, value, rest):
        return flat(each.value), ""
    return flat(value), flat(rest)


def _stray_label(each: LabelledText, value: str) -> int | None:
    """Where a label that is not known starts, in the middle of a line."""
    found = each.shares_line and each.key != "skill" and _STRAY_LABEL.search(value[:_LONGEST_FIGURE])
    if not found or value.count("(", 0, found.start()) > value.count(")", 0, found.start()):
        return None
    if each.key in HEADS:
        # A name is in capitals too, so only the last word is sure to be the label.
        return value.rfind(" ", 0, found.end() - 1) + 1
    if each.key == "arc" and ARC.match(found[0]):
        return None
    return found.start()


def _wraps(key: str, value: str, rest: str) -> bool:
    if key == "arc":
        return value[-1:].isdigit() or bool(ARC.search(rest))
    return rest[:1].isalnum() and "\n" not in rest
