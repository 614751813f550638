"""A # that numbers something, as in `Engine #2 fails`, where YAML would see a comment and drop the rest."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import yaml

from starcombat_tui.words import folded

_NOTES = frozenset({"note", "notes", "aspects"})
_NAMES = frozenset({"name"})
_LABELS = frozenset({"side", "platoon", "file", "ship folders"})
"""Nothing would show a comment up as a wrong value here, so these take a number with no words after it."""
_REFERENCES = frozenset(
    {"allies", "by", "defender", "escort", "knocked out", "neutral", "objective", "really", "stations", "target"}
    | {"weapon", "weapons", "zone"}
)
TEXT_KEYS = (_NOTES | _NAMES | _LABELS | _REFERENCES, _NOTES | _NAMES | _LABELS, _NOTES, frozenset[str]())
"""The keys whose # may be text, in each way of reading a file. The first way that makes a valid file is right."""

NUMBER = re.compile(" #[0-9]")
# Up to the line's end or a real comment, which has no digit after its # or more than one space before it.
_REST = re.compile(r"(?: #[0-9](?:\S|[ \t]++(?=[^#\s]))*+)++")
_REST_IN_BRACKETS = re.compile(r"(?: #[0-9](?:[^\s,\]}]|[ \t]++(?=[^#\s,\]}]))*+)++")


@dataclass
class _Open:
    """A mapping or a list that the parser is in."""

    is_mapping: bool
    in_brackets: bool
    key: str
    values: int = 0


def rest_of_text(text: str, end: int) -> str:
    """What belongs to a plain value that YAML ends here."""
    rest = _REST.match(text, end)
    return rest[0] if rest else ""


def takes_numbers(key: str) -> bool:
    return folded(key) in TEXT_KEYS[0]


def quoted_whole(text: str, events: Iterable[yaml.Event], keys: frozenset[str]) -> str:
    """With quotes around each value of those keys that a number would cut short. No line moves."""
    pieces, done = [], 0
    for within, start, end in _plain_values(events):
        rest = (_REST_IN_BRACKETS if within.in_brackets else _REST).match(text, end)
        if not rest or within.key not in keys or (within.key in _LABELS and " " in rest[0].strip()):
            continue
        if start == end:
            if within.key not in _NOTES | _NAMES:
                continue
            start += 1
        pieces += [text[done:start], "'", text[start : rest.end()].replace("'", "''"), "'"]
        done = rest.end()
    return "".join(pieces) + text[done:]


def _plain_values(events: Iterable[yaml.Event]) -> Iterator[tuple[_Open, int, int]]:
    opened = [_Open(False, False, "")]
    for event in events:
        within = opened[-1]
        if isinstance(event, yaml.CollectionEndEvent):
            opened.pop()
        elif isinstance(event, yaml.NodeEvent):
            within.values += 1
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append(_Open(isinstance(event, yaml.MappingStartEvent), bool(event.flow_style), within.key))
            elif isinstance(event, yaml.ScalarEvent) and within.is_mapping and within.values % 2:
                within.key = folded(event.value)
            elif isinstance(event, yaml.ScalarEvent) and _is_bare(event) and event.start_mark and event.end_mark:
                yield within, event.start_mark.index, event.end_mark.index


def _is_bare(event: yaml.ScalarEvent) -> bool:
    return not (event.style or event.anchor or event.tag or re.fullmatch("[“”„‘].*[“”’]", event.value))
