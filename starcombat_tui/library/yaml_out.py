"""Plain values as YAML that a person would be glad to edit."""

from pathlib import Path
from typing import Any

import yaml

from starcombat_tui.refusal import Refusal


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def _is_flat(value: Any, depth: int) -> bool:
    if isinstance(value, dict | list):
        items = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_flat(item, depth - 1) for item in items)
    return "\n" not in str(value)


def _text(dumper: _Dumper, text: str) -> yaml.Node:
    # The reader takes bare curly quotes for quotes.
    style = "|" if "\n" in text else "'" if text.startswith(("“", "”", "„", "‘")) else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(
    dict, lambda dumper, value: dumper.represent_mapping("tag:yaml.org,2002:map", value.items(), _is_flat(value, 2))
)
_Dumper.add_representer(
    list, lambda dumper, value: dumper.represent_sequence("tag:yaml.org,2002:seq", value, _is_flat(value, 1))
)


def dumped(tree: dict[str, Any]) -> str:
    """One key a line at the top, and one line for each person, weapon or other small entry."""
    dumper = _Dumper(None)
    node = dumper.represent_mapping("tag:yaml.org,2002:map", tree.items(), flow_style=False)
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=10_000))


def write_new(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
    except FileExistsError:
        raise Refusal(f"{path}: It is already there, and is never overwritten.") from None
    except OSError as error:
        raise Refusal(f"{path}: It cannot be written: {error.strerror}.") from None
