"""What each role of a line looks like. Every state also has a word, so colour is never the only sign."""

import os
from functools import cache

from rich.style import Style

# Each colour is chosen to stay distinct when a terminal has only 256, as that of macOS does.
THEMES = {
    "dark": {
        "text": "#d7dceb on #0e1320",
        "dim": "#8f99b3",
        "rule": "#4a5575",
        "title": "bold #f2f5ff",
        "key": "bold #ffd75f",
        "accent": "#ffd75f",
        "now": "bold #0e1320 on #ffd75f",
        "bar": "on #1b2338",
        "cursor": "on #223152",
        "field": "bold #ffffff on #41558c",
        "selected": "bold #0e1320 on #6fd3ff",
        "player": "#6fd3ff",
        "good": "#7fe0a0",
        "warn": "#ffb35c",
        "bad": "bold #ff7b7b",
        "gm": "#c9a7ff",
        "grid": "#7480a8",
        "struck": "strike",
        "foe": "#ff9580",
        "front": "on #15352c",
        "rear": "on #3a1a28",
        "qr": "#ffffff on #000000",
    },
    "light": {
        "text": "#1d2433 on #fbfaf6",
        "dim": "#555d70",
        "rule": "#a9afbd",
        "title": "bold #0b1020",
        "key": "bold #7a4b00",
        "accent": "#7a4b00",
        "now": "bold #1d2433 on #ffd75f",
        "bar": "on #e8e6de",
        "cursor": "on #dbe6fb",
        "field": "bold #ffffff on #35529b",
        "selected": "bold #0b1020 on #a8d4ff",
        "player": "#005a96",
        "good": "#14662f",
        "warn": "#9a2c00",
        "bad": "bold #b3121f",
        "gm": "#6633b0",
        "grid": "#6b7285",
        "struck": "strike",
        "foe": "#b3121f",
        "front": "on #dcefe9",
        "rear": "on #f6e4e8",
        "qr": "#ffffff on #000000",
    },
    # No colour at all, on the terminal's own background.
    "mono": {
        **dict.fromkeys(("text", "dim", "rule", "accent", "bar", "player", "good", "warn", "gm"), "none"),
        **dict.fromkeys(("grid", "foe", "front", "rear", "qr"), "none"),
        **dict.fromkeys(("title", "key", "bad"), "bold"),
        "now": "bold reverse",
        "struck": "strike",
        "cursor": "reverse",
        "field": "bold underline",
        "selected": "reverse underline",
    },
}

CARET = "caret"
"""A role with no look of its own. The terminal's cursor goes to the span that has it."""

TONES = {"heading": "title", "event": "", "harm": "bad", "order": "", "gm": "gm", "warning": "warn"}
"""The role of each tone of log entry. The others are dim."""


def chosen(name: str) -> str:
    """`auto` follows NO_COLOR, and the background that some terminals report in COLORFGBG."""
    if os.environ.get("NO_COLOR"):
        return "mono"
    if name == "auto":
        return "light" if os.environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15") else "dark"
    return name


@cache
def style(theme: str, roles: str) -> Style:
    # What has a background of its own keeps it on a bar or under the cursor.
    names = sorted(roles.replace(CARET, "").split(), key=lambda name: name not in ("bar", "cursor", "front", "rear"))
    return Style.combine(Style.parse(name if name == "bold" else THEMES[theme][name]) for name in ["text", *names])
