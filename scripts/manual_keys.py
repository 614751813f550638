"""Write docs/keys/ from the registries that the footer, the palette and help read. Name rule sets to do only those."""

import sys
from pathlib import Path

from starcombat_tui.rules import GAMES
from starcombat_tui.rules.registry import rule_set
from starcombat_tui.ui.games.registry import screens_of
from starcombat_tui.ui.kit.actions import Registry
from starcombat_tui.ui.pages.key_config import FIXED

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "keys"

OPENING = """# {}: keys and commands

<!-- Written by scripts/manual_keys.py. -->

[How to read this page](../keys.md).
"""


def page(rules: str) -> str:
    parts = [OPENING.format(GAMES[rules].title)]
    for group, actions in Registry(screens_of(rules).fight().all_actions(rule_set(rules))).groups():
        typed = actions[0].usage is not None
        rows = ["| Command | Does |", "|---|---|"] if typed else ["| Key | Does | Name |", "|---|---|---|"]
        for action in actions:
            names = [action.spelled] if typed else action.key_names
            spelled = ", ".join(f"`{name}`" for name in names).replace("|", r"\|")
            name = "" if typed else " |" if action.id in FIXED else f" `{action.id}` |"
            rows.append(f"| {spelled} | {action.summary.removesuffix('.')} |{name}")
        parts += [f"## {group}\n", "\n".join(rows) + "\n"]
    return "\n".join(parts)


if __name__ == "__main__":
    for name in sys.argv[1:] or GAMES:
        (FOLDER / f"{name}.md").write_text(page(name), encoding="utf-8")
