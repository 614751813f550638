"""Markup, control characters and wide characters in names and notes."""

import json
import re
from contextlib import suppress

import pytest
import yaml

from starcombat_tui.cli import main
from starcombat_tui.library.locations import scenario_file
from starcombat_tui.refusal import Refusal
from starcombat_tui.session import Session
from tests.terminal import STARCOMBAT, Terminal
from tests.unbreakable.process import playing, quit_cleanly

ODD = "[/]宇\x1b]0;x\x07\x9b7m\u202e[b]"
CONTROLS = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]")
# All that Textual itself sends.
ESCAPES = re.compile(r"\x1b\[[0-9;?<>]*\$?[A-Za-z]|\x1b\]22;default\x07|\r")


def texts(tree):
    """The names and notes, at any depth."""
    for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree if isinstance(tree, list) else ()):
        yield from [value] if key in ("name", "side", "notes") and isinstance(value, str) else texts(value)


def renamed(tree, old):
    if isinstance(tree, dict):
        return {renamed(key, old): renamed(value, old) for key, value in tree.items()}
    if isinstance(tree, list):
        return [renamed(each, old) for each in tree]
    return ODD + old if tree == old else tree


@pytest.fixture
def scenario(example, path):
    """The example, with every name and note made odd that can be without breaking what refers to it."""
    file = path.with_suffix(".yaml")
    tree = yaml.load(scenario_file(example).read_text(encoding="utf-8"), yaml.BaseLoader)
    for text in dict.fromkeys(texts(tree)):
        file.write_text(json.dumps(renamed(tree, text)), encoding="utf-8")
        with suppress(Refusal):
            Session.start(file, 1)
            tree = renamed(tree, text)
    file.write_text(json.dumps(tree), encoding="utf-8")
    assert tree["name"].startswith(ODD)
    return file


def assert_only_text(terminal):
    assert not CONTROLS.findall(ESCAPES.sub("", terminal.output.decode(errors="ignore")))
    assert "[/]宇" in terminal.output.decode(errors="ignore")


@pytest.mark.slow
def test_they_stay_text_on_every_screen(scenario, path):
    def visit(*screens):
        for keys in screens:
            terminal.press(*keys.split())
            terminal.read(1)
            terminal.settle(0.02)

    with playing(scenario, path, size=(120, 40)) as terminal:
        terminal.send(f"\x1b[200~note {ODD.replace(chr(27), '')}\x1b[201~\r")
        for _ in range(2):
            visit("enter", "enter", "i", "escape l", "escape ?", "escape ctrl+p", "escape F")
            terminal.resize((80, 24))
        terminal.press("q")
        terminal.wait_for("Continue")
        terminal.press("f")
        terminal.wait_for("Last played")
        terminal.press("enter")
        terminal.wait_for("Where you left off: [/]宇")
        quit_cleanly(terminal)
    assert_only_text(terminal)
    with Terminal([*STARCOMBAT, "view", path]) as terminal:
        terminal.wait_for("help")
        quit_cleanly(terminal)
    assert_only_text(terminal)


@pytest.mark.slow
def test_they_stay_text_in_every_output(scenario, path, capsys, home):
    (script := path.with_suffix(".txt")).write_text(f'note "{ODD}"\nfinish round\nfinish round\n', encoding="utf-8")
    saved = home / "encounters" / path.name
    for words in (
        ["run", scenario, "--script", script, "--save", saved],
        ["run", saved, "--json"],
        ["export", saved],
        ["export", saved, "--players"],
        ["list"],
    ):
        assert main(list(map(str, words))) == 0
        printed = "".join(capsys.readouterr())
        assert not CONTROLS.findall(printed)
        assert "--json" in words or "宇" in printed
