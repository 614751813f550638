"""Write docs/keys.md from the registry that the footer, the palette and help read."""

from pathlib import Path

from starcombat_tui.ui.actions import Registry
from starcombat_tui.ui.fight.keys import usual_actions
from starcombat_tui.ui.keymap import FIXED

PAGE = Path(__file__).resolve().parent.parent / "docs" / "keys.md"

OPENING = """# Keys and commands

<!-- Written by scripts/manual_keys.py. -->

A letter means the same on every screen of a fight. The footer names those that apply, and `?` lists them all.
A key that has a name can be [moved in the config](files.md#the-config).
"""

NAMING = """Type these after `:`, or one a line in a [script](command-line.md#scripts).

`SHIP` is a ship's id or name, a squadron, a side, or several with commas between: `tie-2`, `tie`, `Empire`,
`tie-1,tie-3`. `SHIP.CREW` names someone aboard: `falcon.luke`, or `luke` if there is only one.
 A name with spaces goes in quotes. Case does not
matter, and the start of a person's or a weapon's name is enough. `[ ]` marks what may be left out, and `…` what may be
several words.
"""


def page() -> str:
    parts = [OPENING]
    for group, actions in Registry(usual_actions()).groups():
        typed = actions[0].usage is not None
        rows = ["| Command | Does |", "|---|---|"] if typed else ["| Key | Does | Name |", "|---|---|---|"]
        for action in actions:
            names = [action.spelled] if typed else action.key_names
            spelled = ", ".join(f"`{name}`" for name in names).replace("|", r"\|")
            name = "" if typed else " |" if action.id in FIXED else f" `{action.id}` |"
            rows.append(f"| {spelled} | {action.summary.removesuffix('.')} |{name}")
        parts += [f"## {group}\n", *([NAMING] if typed else []), "\n".join(rows) + "\n"]
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
