import io
import sys

import pytest

from starcombat_tui.cli import main


@pytest.fixture
def call(capsys, monkeypatch):
    def call(line, script=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(script.encode())))
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return call
