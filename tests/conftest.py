import io
import multiprocessing
import sys

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.contract", "tests.table")
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the random tests at their full length")
    parser.addoption("--redraw", action="store_true", help="write the screens' pictures in tests/ui/pictures anew")


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, monkeypatch):
    folder = tmp_path / "home"
    monkeypatch.setenv("STARCOMBAT_HOME", str(folder))
    # Random keys can start the players' page, and no test may listen on a real network.
    monkeypatch.setenv("STARCOMBAT_HOST", "127.0.0.1")
    # A rescue copy may go to the temporary folder.
    monkeypatch.setenv("TMPDIR", str(tmp_path_factory.getbasetemp()))
    # Random keys can save a file under any name, and it must not land in the checkout.
    monkeypatch.chdir(tmp_path)
    yield folder
    for server in multiprocessing.active_children():
        server.kill()
        server.join()


@pytest.fixture
def call(capsys, monkeypatch):
    from starcombat_tui.cli import main

    def call(line, script=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(script.encode())))
        try:
            status = main(line.split())
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return call
