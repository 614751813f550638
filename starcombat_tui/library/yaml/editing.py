"""A changed ship written into the text of its file, so that everything else stays as the user typed it.

The parser says where each value starts and ends, and only those spans are replaced. The result is read back before it
is trusted.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from typing import Any, NamedTuple, get_args

import yaml
from pydantic import ValidationError
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from starcombat_tui.engine.forms import Form
from starcombat_tui.engine.library_sheet import LibrarySheet
from starcombat_tui.library.yaml.hashes import takes_numbers
from starcombat_tui.library.yaml.reader import first_valid, readings
from starcombat_tui.library.yaml.writer import dumped, inline
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import counted

_NUMBER = re.compile(r" +#[0-9]")


class _Change(NamedTuple):
    start: int
    end: int
    text: str


class _Values(NamedTuple):
    """Of a ship or of one entry: what it was, what it is, and what of that a file has to say."""

    old: dict[str, Any]
    new: dict[str, Any]
    needed: dict[str, Any]


def edited(text: str, old: LibrarySheet, new: LibrarySheet) -> tuple[str, str]:
    """The new text, and words for what of the old could not be kept."""
    text = text if text.endswith("\n") else f"{text}\n"
    result = _patched(text, old, new)
    if result is None:
        return dumped(new.tidy_tree()), "its layout and comments"
    lost = (_comments(text) - _comments(result)).total()
    return result, counted(lost, "comment") if lost else ""


def _patched(text: str, old: LibrarySheet, new: LibrarySheet) -> str | None:
    try:
        root = yaml.compose(text, Loader=yaml.BaseLoader)
        assert isinstance(root, MappingNode)
        values = _Values(old.full_tree(), new.full_tree(), new.tidy_tree())
        changes = sorted(_Editor(text).mapping(root, type(new), values), key=lambda change: change[:2])
        pieces, done = [], 0
        for start, end, piece in changes:
            pieces += [text[done:start], piece]
            done = max(done, end)
        result = "".join(pieces) + text[done:]
        # An anchor can make one span stand for several values.
        tree = first_valid(list(readings(result, "")), type(new).model_validate).tree
        return result if type(new).model_validate(tree).body == new.body else None
    except (yaml.YAMLError, Refusal, ValidationError):
        return None


def _entry_form(form: type[Form], name: str) -> type[Form] | None:
    """Of a field that is a list of forms, such as the crew."""
    inner = next(iter(get_args(form.model_fields[name].annotation)), None)
    return inner if isinstance(inner, type) and issubclass(inner, Form) else None


def _comments(text: str) -> Counter[str]:
    """What has a # before it and lies between the tokens."""
    gaps, done = [], 0
    for token in yaml.scan(text, Loader=yaml.BaseLoader):
        gaps.append(text[done : token.start_mark.index])
        if getattr(token, "style", None) in ("|", ">"):
            gaps.append(text[token.start_mark.index : token.end_mark.index].partition("\n")[0])
        done = max(done, token.end_mark.index)
    return Counter(comment.strip() for comment in re.findall("#.*", "\n".join([*gaps, text[done:]])))


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text

    def mapping(self, node: MappingNode, form: type[Form], values: _Values) -> Iterator[_Change]:
        old, new, needed = values
        pairs = {form.field_for(key.value): (key, value) for key, value in node.value}
        # A derived figure stays out of the file, unless the file marks it as derived.
        derived = () if "derived" in pairs else new.get("derived", ())
        added = {}
        for name in form.model_fields:
            is_dropped = name in derived or (name in old and name not in new)
            if name not in pairs:
                was_derived = name in old.get("derived", ())
                if name in needed and (old.get(name) != new[name] or was_derived or name in ("crew", "damage")):
                    added[name] = needed[name]
            elif old.get(name) == new.get(name) and name not in derived:
                continue
            elif is_dropped:
                yield self._removal(node, *pairs[name])
            else:
                yield from self._value(node, pairs[name], name, values, _entry_form(form, name))
        if added:
            yield self._addition(node, added)

    def _value(
        self, parent: MappingNode, pair: tuple[Node, Node], name: str, values: _Values, entry: type[Form] | None
    ) -> Iterator[_Change]:
        key, node = pair
        new = values.needed.get(name, values.new[name])
        if entry and isinstance(node, SequenceNode) and new and len(node.value) == len(values.old[name]) > 0:
            yield from self._entries(node, entry, values.old[name], values.new[name], new)
            return
        start, end = key.end_mark.index, max(self._end(node), self.text.index(":", key.end_mark.index) + 1)
        if parent.flow_style or (not entry and "\n" not in dumped({"k": new})[:-1]):
            was_spaced = node.start_mark.line == key.start_mark.line and node.start_mark.index < node.end_mark.index
            spelled = inline(new)
            if takes_numbers(name) and isinstance(new, str) and spelled == new and _NUMBER.match(self.text, end):
                # Without quotes, the comment after it would be read as a part of it.
                spelled = "'{}'".format(new.replace("'", "''"))
            yield _Change(node.start_mark.index, end, spelled) if was_spaced else _Change(start, end, f": {spelled}")
            return
        # A comment beside the old value moves up beside the key, or it would become part of the text.
        head, *body = dumped({"k": new})[1:].splitlines()
        line_end = self._line_end(end) - 1
        indent = " " * key.start_mark.column
        yield _Change(
            start, line_end, "\n".join([head + self.text[end:line_end], *(line and indent + line for line in body)])
        )

    def _entries(
        self, node: SequenceNode, form: type[Form], old: list[Any], new: list[Any], needed: list[Any]
    ) -> Iterator[_Change]:
        sources = _sources([each["name"] for each in old], [each["name"] for each in new])
        if sources == list(range(len(old))):
            for item, *values in zip(node.value, old, new, needed, strict=True):
                yield from self.mapping(item, form, _Values(*values))
            return
        if node.flow_style:
            yield _Change(node.start_mark.index, node.end_mark.index, inline(needed))
            return
        # Each entry moves with its own lines and the comments above them.
        dash = self.text.rfind("-", 0, node.value[0].start_mark.index)
        first = self.text.rfind("\n", 0, dash) + 1
        above = takewhile(lambda line: line.lstrip().startswith("#"), reversed(self.text[:first].splitlines(True)))
        edges = [first - sum(map(len, above)), *(self._line_end(self._end(item)) for item in node.value)]
        pieces = []
        for source, entry, tidy in zip(sources, new, needed, strict=True):
            if source is None:
                pieces.append(f"{self.text[first:dash]}- {inline(tidy)}\n")
                continue
            done = edges[source]
            changes = self.mapping(node.value[source], form, _Values(old[source], entry, tidy))
            for start, end, piece in sorted(changes, key=lambda change: change[:2]):
                pieces += [self.text[done:start], piece]
                done = max(done, end)
            pieces.append(self.text[done : edges[source + 1]])
        yield _Change(edges[0], edges[-1], "".join(pieces))

    def _addition(self, node: MappingNode, added: dict[str, Any]) -> _Change:
        if node.flow_style:
            end = self._end(node.value[-1][1])
            return _Change(end, end, f", {inline(added)[1:-1]}")
        end, indent = self._line_end(self._end(node)), " " * node.value[0][0].start_mark.column
        return _Change(end, end, "".join(f"{line and indent + line}\n" for line in dumped(added).splitlines()))

    def _removal(self, parent: MappingNode, key: Node, node: Node) -> _Change:
        start, end = key.start_mark.index, self._end(node)
        keys = [each for each, _ in parent.value]
        place = keys.index(key)
        if parent.flow_style and place:
            return _Change(self._end(parent.value[place - 1][1]), end, "")
        line_start, line_end = start - key.start_mark.column, self._line_end(end)
        if len(keys) > 1 and (parent.flow_style or self.text[line_start:start].strip()):
            return _Change(start, keys[1].start_mark.index, "")
        has_comment = self.text[end:line_end].strip()
        return (
            _Change(start, line_end - len(self.text[end:line_end].lstrip()), "")
            if has_comment
            else _Change(line_start, line_end, "")
        )

    def _end(self, node: Node) -> int:
        """Where a value's own text ends. The parser lets a block run on over the comments after it."""
        if isinstance(node, ScalarNode) or getattr(node, "flow_style", False):
            start = node.start_mark.index
            return int(start + len(self.text[start : node.end_mark.index].rstrip()))
        return self._end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])

    def _line_end(self, index: int) -> int:
        return self.text.index("\n", index) + 1


def _sources(old: list[str], new: list[str]) -> list[int | None]:
    """For each new entry, the old one of its name, or else the one whose place it took: it has been renamed."""
    places = {name: place for place, name in enumerate(old)}
    return [
        places.get(name, place if place < len(old) and old[place] not in new else None)
        for place, name in enumerate(new)
    ]
