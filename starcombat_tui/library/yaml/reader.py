"""YAML as plain values that remember their lines.

Values are built from the parser's events, so that scalars stay text (`no`, `010` and `+2` survive) and the limits
hold before anything large is made.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import yaml

from starcombat_tui.library.yaml.hashes import NUMBER, TEXT_KEYS, quoted_whole
from starcombat_tui.library.yaml.repairs import attempts
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import folded, quoted

DEEPEST = 20
MOST_VALUES = 100_000

_TOO_DEEP = f"This is past the limit of {DEEPEST} levels deep."
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null", "Null", "NULL")


Spellings = Callable[[str], Iterable[str]]
"""The other names that a field goes by."""


class Mapping(dict[str, Any]):
    lines: dict[str, int]
    repeats: list[tuple[str, int, int]]
    """Keys that came again, with both their lines. The first value is the one that is kept."""


class Items(list[Any]):
    lines: list[int]


class _Node(NamedTuple):
    value: Any
    size: int = 1
    depth: int = 0


class _Broken(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.line, self.message = line, message


class Parsed(NamedTuple):
    tree: Any
    text: str
    """What was parsed, after any repairs."""
    repeats: list[tuple[int, str]]
    """The line and the message for each key that is given twice."""


def parse(text: str, source: str) -> Any:
    tree, _, repeats = next(readings(text, source))
    for line, message in repeats:
        raise Refusal(f"{source}:{line}: {message}")
    return tree


def readings(text: str, source: str) -> Iterator[Parsed]:
    """The likeliest first. There are several only where a # could be either text or a comment."""
    plain = _parsed(text, source)
    if not NUMBER.search(plain.text):
        yield plain
        return
    last = None
    for keys in TEXT_KEYS:
        whole = quoted_whole(plain.text, yaml.parse(plain.text, Loader=_LOADER), keys)
        if whole != last:
            last = whole
            # In brackets, the rest of a line can hold more than the value.
            with suppress(Refusal):
                yield plain if whole == plain.text else _parsed(whole, source)


def first_valid(found: Sequence[Parsed], check: Callable[[Any], object]) -> Parsed:
    """If none passes, the likeliest, whose faults are the ones to report."""
    for reading in found if len(found) > 1 else ():
        with suppress(Refusal, ValueError):
            check(reading.tree)
            return reading
    return found[0]


def _parsed(text: str, source: str) -> Parsed:
    trouble = None
    for attempt in attempts(text):
        try:
            builder = _Builder(yaml.parse(attempt, Loader=_LOADER))
            return Parsed(builder.document(), attempt, sorted(builder.repeats))
        except _Broken as broken:
            raise Refusal(f"{source}:{broken.line}: {broken.message}") from None
        except yaml.YAMLError as error:
            trouble = error if trouble is None or _line(error, text) > _line(trouble, text) else trouble
    assert trouble is not None
    raise Refusal(f"{source}:{_line(trouble, text)}: {_explained(trouble)}")


def line_of(tree: Any, place: Sequence[str | int], spellings: Spellings) -> int:
    """The line of a field, or of the nearest thing around it that the file does have."""
    line = 1
    for step in place:
        if isinstance(tree, Mapping):
            if (key := key_in(tree, step, spellings)) is not None:
                line, tree = tree.lines[key], tree[key]
        elif isinstance(tree, Items) and isinstance(step, int) and step < len(tree):
            line, tree = tree.lines[step], tree[step]
    return line


def key_in(tree: dict[str, Any], field: str | int, spellings: Spellings) -> str | None:
    """The key that a file uses for a field."""
    if isinstance(field, int) or field in tree:
        return field if isinstance(field, str) else None
    wanted = {folded(name).replace(" ", "") for name in (field, *spellings(field))}
    return next((key for key in tree if folded(key).replace(" ", "") in wanted), None)


def _line(error: yaml.YAMLError, text: str) -> int:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return error.problem_mark.line + 1
    control = re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]", text)
    return text.count("\n", 0, control.start() if control else 0) + 1


def _explained(error: yaml.YAMLError) -> str:
    if not isinstance(error, yaml.MarkedYAMLError):
        return "There is a control character here. Remove it."
    if "nesting depth" in str(error.problem):
        return _TOO_DEEP
    begun = error.context_mark and error.context and "flow" in error.context
    where = f" (in the brackets opened on line {error.context_mark.line + 1})" if begun and error.context_mark else ""
    advice = "Check the indentation and brackets, and put quotes around text that holds : [ { or #."
    return f"This is not valid YAML: {error.problem}{where}. {advice}"


class _Builder:
    def __init__(self, events: Iterator[yaml.Event]) -> None:
        self.events = events
        self.anchors: dict[str, _Node] = {}
        self.values = 0
        self.repeats: list[tuple[int, str]] = []

    def document(self) -> Any:
        found = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                value = self.node(event, 1).value
                if found is not None and value is not None:
                    raise _Broken(_at(event), "A second document starts here. Keep one to a file.")
                found = found if value is None else value
        return found

    def node(self, event: Any, level: int) -> _Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _Broken(_at(event), f"*{event.anchor} names no anchor before it. Put text with a * in quotes.")
            node = self.anchors[event.anchor]
            self.count(event, node.size, level + node.depth - 1)
            return node
        if (event.tag and not event.tag.startswith("tag:yaml.org,2002:")) or "python" in (event.tag or ""):
            raise _Broken(_at(event), f"The tag {quoted(event.tag)} has no meaning here. Put text with a ! in quotes.")
        before = self.values
        if isinstance(event, yaml.ScalarEvent):
            self.count(event, 1, 0)
            node = _Node(_scalar(event))
        else:
            self.count(event, 1, level)
            children = [(child, self.node(child, level + 1)) for child in self.children()]
            value = _items(children) if isinstance(event, yaml.SequenceStartEvent) else _mapping(children)
            for key, first, line in value.repeats if isinstance(value, Mapping) else ():
                self.repeats.append((line, f"{key[:60]}: This key is already on line {first}. Keep one."))
            node = _Node(value, self.values - before, 1 + max((child.depth for _, child in children), default=0))
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def children(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def count(self, event: yaml.Event, values: int, depth: int) -> None:
        self.values += values
        if depth > DEEPEST:
            raise _Broken(_at(event), _TOO_DEEP)
        if self.values > MOST_VALUES:
            raise _Broken(_at(event), f"This is past the limit of {MOST_VALUES:,} values, with aliases expanded.")


def _at(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _scalar(event: yaml.ScalarEvent) -> str | None:
    text = event.value
    if event.style:
        # An escape can spell half of a surrogate pair, which no output could hold.
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    # A word processor's quotes are meant as quotes.
    if curly := re.fullmatch("[“”„]([^“”]*)[”“]|‘([^‘]*)’", text):
        return curly[1] or curly[2] or ""
    return None if text in _NULLS else text


def _items(children: list[tuple[yaml.Event, _Node]]) -> Items:
    items = Items(child.value for _, child in children)
    items.lines = [_at(event) for event, _ in children]
    return items


def _mapping(children: list[tuple[yaml.Event, _Node]]) -> Mapping:
    mapping = Mapping()
    mapping.lines, mapping.repeats = {}, []
    merged: list[Mapping] = []
    for (event, (key, _, _)), (_, (value, _, _)) in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, str):
            raise _Broken(_at(event), "A key must be plain text.")
        if key == "<<":
            sources = value if isinstance(value, list) else [value]
            if not all(isinstance(each, Mapping) for each in sources):
                raise _Broken(_at(event), "<< merges a mapping, or a list of them.")
            merged += sources
        elif key in mapping:
            mapping.repeats.append((key, mapping.lines[key], _at(event)))
        else:
            mapping[key], mapping.lines[key] = value, _at(event)
    for source in merged:
        for key in source:
            if key not in mapping:
                mapping[key], mapping.lines[key] = source[key], source.lines[key]
    return mapping
