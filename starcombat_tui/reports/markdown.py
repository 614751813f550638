"""Writing Markdown in which users' text stays text."""

import re
from collections.abc import Iterable, Sequence

from starcombat_tui.words import printable

# What Markdown, or a wiki's own additions to it, would act on anywhere in a line, and then at the start of one.
_ACTIVE = re.compile(
    r"[\\`*_\[\]|~^${}#@]|(?<=\w):(?=[/\w])|(?<=www)\.|=(?==)|%(?=%)|^[-+=]|(?<=^\d)[.)]|(?<=^\d\d)[.)]", re.I
)
_LONG_NUMBER = re.compile(r"^(\d{3,})([.)])")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def escaped(text: str) -> str:
    marked = _ACTIVE.sub(lambda found: f"\\{found[0]}", printable(text).strip())
    return _LONG_NUMBER.sub(r"\1\\\2", marked).translate(_ENTITIES)


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [f"| {' | '.join(map(escaped, row))} |" for row in (heads, *rows)]
    return "\n".join([lines[0], "|---" * len(heads) + "|", *lines[1:]])


def labelled(facts: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- **{escaped(label)}:** {escaped(value)}" for label, value in facts)


def quotations(text: str) -> list[str]:
    return [f"> {escaped(line)}" for line in text.splitlines() if line.strip()]
