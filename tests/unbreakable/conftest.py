import os

import pytest

from starcombat_tui.library.locations import examples

# These drive a pseudo-terminal, which Windows does not have.
collect_ignore_glob = ["test_*.py"] if os.name == "nt" else []


@pytest.fixture(params=[each.id for each in examples()])
def example(request):
    return request.param


@pytest.fixture
def long(request):
    return request.config.getoption("--long")


@pytest.fixture
def path(tmp_path):
    """Where the test's fight is saved."""
    return tmp_path / "fight.starcombat"
