"""Plain values as YAML that a person would be glad to edit."""

import io
from typing import Any

import yaml

from starcombat_tui.library.text import survives_reading

_WIDTH = 2**30
"""No line is ever folded."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def write_double_quoted(self, text: str, split: bool = True) -> None:
        # Only an escape keeps a character that the reader would change.
        self.allow_unicode = survives_reading(text)
        super().write_double_quoted(text, split)
        self.allow_unicode = True

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _is_flat(value: Any, depth: int) -> bool:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_flat(item, depth - 1) for item in items)
    return "\n" not in str(value)


def style_for(text: str) -> str | None:
    """The quotes that text needs to get past the reader, which repairs what it takes for slips."""
    if not survives_reading(text):
        return '"'
    return "|" if "\n" in text else "'" if text.startswith(("“", "”", "„", "‘")) else None


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style_for(text))


_Dumper.add_representer(str, _text)
_Dumper.add_representer(
    dict, lambda dumper, value: dumper.represent_mapping("tag:yaml.org,2002:map", value.items(), _is_flat(value, 2))
)
_Dumper.add_representer(
    list, lambda dumper, value: dumper.represent_sequence("tag:yaml.org,2002:seq", value, _is_flat(value, 1))
)


def dumped(tree: dict[str, Any]) -> str:
    """One key a line at the top, and one line for each person, weapon or other small entry."""
    node = _Dumper(io.StringIO()).represent_mapping("tag:yaml.org,2002:map", tree.items(), flow_style=False)
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=_WIDTH))


def inline(value: Any) -> str:
    """On one line, and safe inside brackets."""
    node = _Dumper(io.StringIO()).represent_sequence("tag:yaml.org,2002:seq", [value], flow_style=True)
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=_WIDTH)).strip()[1:-1]
