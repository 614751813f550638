"""What each role of a line looks like. Every state also has a word, so colour is never the only sign."""

from functools import cache

from rich.style import Style

BACKGROUND = "#0e1320"

ROLES = {
    "text": f"#d7dceb on {BACKGROUND}",
    "dim": "#8791ab",
    "rule": "#39435e",
    "bold": "bold",
    "title": "bold #f2f5ff",
    "key": "bold #ffd75f",
    "accent": "#ffd75f",
    "now": "bold #0e1320 on #ffd75f",
    "bar": "on #1b2338",
    "cursor": "on #263457",
    "field": "bold #ffffff on #41558c",
    "player": "#6fd3ff",
    "good": "#7fe0a0",
    "warn": "#ffb35c",
    "bad": "bold #ff7b7b",
    "gm": "#c9a7ff",
}

TONES = {"heading": "title", "roll": "dim", "event": "", "harm": "bad", "order": "", "gm": "gm", "warning": "warn"}
"""The role of each tone of log entry."""


@cache
def style(roles: str) -> Style:
    names = roles.split()
    # What has a background of its own keeps it on a bar or under the cursor.
    names.sort(key=lambda name: name not in ("bar", "cursor"))
    return Style.combine(Style.parse(ROLES[name]) for name in ["text", *names])
