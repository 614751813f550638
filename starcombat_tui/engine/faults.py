"""Pinning a refusal to the field that it is about."""

from collections.abc import Iterator
from contextlib import contextmanager

from starcombat_tui.engine.forms import Fault
from starcombat_tui.refusal import Refusal


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise Fault(str(refusal), *place, *getattr(refusal, "place", ())) from None
