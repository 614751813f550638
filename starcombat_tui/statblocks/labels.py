"""Plain text cut into labelled fields. Each label is judged by the few characters around it, so the time is linear."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from starcombat_tui.statblocks.characters import MARK
from starcombat_tui.statblocks.vocabulary import KEYS, PROSE, is_two_fields, key_of, misspelt_key

_REACH = 48
_NEAR = 160
"""A label further than this from the last one may be a word in a sentence."""

_HALF_LABELS = (
    "fire",
    "control",
    "linked",
    "fire linked",
    "fire-linked",
    "first column",
    "class",
    "hyper",
    "designation",
)
"""Labels only with a colon, at the start of a line."""

_CODE = r"(?:[+-]?[0-9O]{1,3} ?[dD](?![a-z])|\+[0-9]|(?i:none|zero|n/a)\b|0\b)"
# What must follow a label that has no colon.
_VALUES = {
    **dict.fromkeys(("hull", "shields", "maneuverability", "speed", "fire control", "damage", "rating"), _CODE),
    **dict.fromkeys(("space", "range", "ammo", "crew", "length", "atmosphere", "fire rate", "weapon fact"), "[0-9]"),
    "sensor mode": "[0-9]+ ?/",
    "ship fact": "x ?[0-9]|[0-9]",
    "hyperdrive": r"[x×] ?[0-9.]|[0-9]|(?i:none)\b",
    "nav computer": r"(?i:yes|no|none|limited)\b",
    "scale": r"(?i:star ?fighter|capital|speeder|walker|death star|character)\b",
    "arc": r"(?i:[0-9]|front|forward|back|rear|aft|left|right|turret|all)",
    "skill": r"(?i:star|capital|space)",
    "crew skill": r"\w",
    "sensors": rf"\W{{0,4}}Passive|{MARK}?None",
    "weapons": r"\W{0,4}[0-9A-Z]",
    "footer": r"\W?http",
}
_WORD_START = re.compile(r"(?<![A-Za-zÀ-ÿœ])[A-Za-zÀ-ÿ]|(?<=[a-z])[A-Z]|(?<=[0-9]D)[A-Z]")
_LABEL_TEXT = re.compile(r"[A-Za-zÀ-ÿœ'’ ./\n-]*")
_ASIDE = re.compile(r" ?\([^()\n]{1,30}\)$")
_UNKNOWN = re.compile(rf"\n{MARK}?([A-Z][A-Za-z'/&-]*(?: [A-Za-z'/&-]+){{0,3}}) ?$")
_WEAPONS_HEADING = re.compile(rf"\n{MARK}?((?:Weapons|Armament) [\w '.,/-]{{2,38}})$")
_KIND_OF_WEAPONS = re.compile(rf"\n{MARK}?([A-Z][A-Za-z-]{{2,20}} (?i:weapons|armament)) ?$")
_SKILL_WORD = re.compile(r"pilot|gunnery|astrogation|transports|repair|operation", re.IGNORECASE)


@dataclass
class LabelledText:
    key: str
    label: str
    """As it was written."""
    value: str
    """Everything up to the next label, so it may end with the name of the next weapon or ship."""
    opens_line: bool = True
    shares_line: bool = False
    """Whether another label is on its line, as in text that has run together."""
    start: int = 0
    """Its place in the text."""


class _Label(NamedTuple):
    start: int
    end: int
    key: str
    text: str
    has_colon: bool


def fields(text: str) -> list[LabelledText]:
    """The first has no label: it is whatever comes before the others."""
    text = f"\n{text}\n"
    labels = [_Label(0, 0, "", "", True)]
    with_colons = list(_with_colons(text))
    covered = {place for label in with_colons if label.key != "other" for place in range(label.start, label.end)}
    bare = [label for label in _without_colons(text) if label.start not in covered and label.end - 1 not in covered]
    for label in sorted(with_colons + bare):
        if label.start >= labels[-1].end and _is_label(text, label, labels[-1]):
            labels.append(label)
    ends = [label.start for label in labels[1:]] + [len(text)]
    found: list[LabelledText] = []
    for label, end in zip(labels, ends, strict=True):
        opens, value = _opens_line(text, label.start), text[label.end : end]
        # Under an empty Hyperdrive line, Class is the drive's.
        is_drives = label.text.lower() == "class" and found[-1].key == "hyperdrive" and not found[-1].value.strip()
        key, shares = "other" if is_drives else label.key, not opens or "\n" not in value
        found.append(
            LabelledText(key, " ".join(label.text.split()), _value(value), opens, shares, max(0, label.start - 1))
        )
    return found


def _value(text: str) -> str:
    # A bullet that is left at the end belongs to the next label.
    text = text.rstrip(f" \n{MARK}")
    return (text[:-2] if text.endswith((" *", " -", " –")) and text[:-2].strip() else text).lstrip(" :")


def _opens_line(text: str, start: int) -> bool:
    return text[max(0, start - 2) : start].endswith(("\n", f"\n{MARK}"))


def _with_colons(text: str) -> Iterator[_Label]:
    previous = 0
    for colon in re.finditer(":", text):
        start = max(previous, colon.start() - _REACH)
        previous = colon.end()
        if found := _label_before(text[start : colon.start()]):
            offset, key = found
            yield _Label(start + offset, colon.end(), key, text[start + offset : colon.start()].rstrip(" ."), True)


def _label_before(window: str) -> tuple[int, str] | None:
    aside = _ASIDE.search(window)
    words = window[: aside.start()] if aside else window
    # A label's brackets may make it another label: Range (Atmosphere).
    if aside and "atmos" in aside[0].lower() and (found := _label_before(words)):
        return found[0], "weapon fact" if found[1] == "range" else "note"
    letters = _LABEL_TEXT.match(words[::-1])
    assert letters
    starts = [word.start() for word in _WORD_START.finditer(words, len(words) - letters.end())][-5:]
    for start in starts:
        phrase = words[start:]
        if (key := key_of(phrase)) and _holds_together(words, start, starts[-1]):
            if key == "weapons" and (heading := _KIND_OF_WEAPONS.search(words)):
                return heading.start(1), key
            return _widened(words, starts, start) or (start, key)
    if (heading := _WEAPONS_HEADING.search(words)) and not re.search("(?i)range|skill|crew|control", heading[1]):
        return heading.start(1), "weapons"
    if slip := _widened(words, starts, len(words)):
        return slip
    unknown = _UNKNOWN.search(words)
    return (unknown.start(1), "other") if unknown else None


def _holds_together(words: str, start: int, last_word: int) -> bool:
    phrase = words[start:]
    if "." in phrase.rstrip(". ") and not phrase.startswith(("Atm", "Nav")):
        return False
    if phrase.startswith("Space/") or start == last_word or _opens_line(words, start) or not key_of(words[last_word:]):
        return True
    return not is_two_fields(phrase) and (phrase[0].isupper() or words[last_word].islower())


def _widened(words: str, starts: list[int], before: int) -> tuple[int, str] | None:
    """A misspelt label that starts earlier, as "Atmosphre Range" does than "Range"."""
    for start in starts:
        phrase = words[start:]
        is_whole = phrase[0].isupper() and len(words[start:before].strip()) > 2 and "\n" not in phrase
        if start < before and is_whole and (key := misspelt_key(phrase)):
            return start, key
    return None


@cache
def _bare_label() -> re.Pattern[str]:
    spellings = "|".join(sorted(KEYS, key=len, reverse=True))
    return re.compile(
        rf"(?<![\w-])((?:{spellings}|man[a-z]{{5,12}}y|sheilds)(?![a-z]))(?: ?[;=.]| [-–—](?= ))?", re.IGNORECASE
    )


def _without_colons(text: str) -> Iterator[_Label]:
    for found in _bare_label().finditer(text):
        key = key_of(found[1]) or misspelt_key(found[1])
        opens, capital = _opens_line(text, found.start()), found[1][0].isupper()
        if not key:
            continue
        after = text[found.end() : found.end() + 20]
        fits = (
            key in _VALUES
            and (after[0].isspace() or (opens and after[0].isdigit()))
            and re.match(_VALUES[key], after.lstrip())
        )
        stands_alone = opens and capital and key != "sensor mode" and (after[0] == "\n" or found[0][-1] in "-–—=")
        if found[1].lower() in _HALF_LABELS or (found[1].lower() == "weapon" and not stands_alone):
            continue
        if stands_alone or (fits and (capital or (opens and key in ("hull", "maneuverability")))):
            yield _Label(found.start(), found.end(), key, found[1], False)


def _is_label(text: str, label: _Label, last: _Label) -> bool:
    before = text[max(last.end, label.start - _NEAR) : label.start]
    after = text[label.end : label.end + _NEAR]
    opens = _opens_line(text, label.start)
    if last.key == "crew skill" and _is_crew_skill(label, before, after):
        return False
    if label.key == "other":
        # The first words of a wrapped value are no label: "Skill: Capital ship / Piloting: Corvette".
        return not _SKILL_WORD.search(label.text) and (
            bool(before.strip(f" \n{MARK}")) or last.key not in ("arc", "damage")
        )
    if _in_brackets(before, after):
        return False
    if opens:
        return label.has_colon or bool(before.strip(f" \n{MARK}")) or last.key not in ("skill", "type", "craft", "name")
    in_prose = not last.key or last.key in PROSE or label.start - last.end > _NEAR
    if last.key == "skill" and label.key in ("weapons", "sensors", "shields", "gunners"):
        # A skill with its specialization: "Missile weapons: rockets".
        return False
    if label.text.lower() in _HALF_LABELS and not (label.text == "Class" and not last.key):
        return False
    if label.has_colon and last.key in PROSE and label.key in ("hull", "shields", "maneuverability", "space", "speed"):
        return label.text[0].isupper() and not re.match(r" ?(?!none)[a-z]{3}", after)
    if label.has_colon:
        return label.text[0].isupper() or not in_prose
    if label.key == "weapons":
        return last.key in ("sensor mode", "sensors", "shields", "hull") and not in_prose
    # With neither a colon nor a line of its own, it must come straight after a figure.
    return label.key == "footer" or (
        not in_prose and bool(re.search(r"(?:[0-9)]|[0-9]D|km/?h?|Front|Turret|gunnery)[,;]? $", before[-12:]))
    )


def _is_crew_skill(label: _Label, before: str, after: str) -> bool:
    """Among the crew's skills, shields and sensors are two more of them."""
    if label.key == "other":
        return bool(re.match(rf"\s*{_CODE}", after))
    if label.key not in ("shields", "sensors", "gunners") or not re.match(rf"\s*{_CODE}", after):
        return False
    return bool(
        label.key != "shields"
        or not label.has_colon
        or label.text.islower()
        or re.search(r"(?:ship|fighter|[,;])\s*$", before[-12:], re.IGNORECASE)
        or re.search(r"(?:gunnery|piloting):", before, re.IGNORECASE)
    )


def _in_brackets(before: str, after: str) -> bool:
    closed = re.match(r"[^()\n]*\)", after)
    return bool(closed) and before.rfind("(") > before.rfind(")")
