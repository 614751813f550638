"""Pinning a refusal to the field that it is about."""

from collections.abc import Iterator
from contextlib import contextmanager

from starcombat_tui.refusal import Refusal

FieldPath = tuple[str | int, ...]


class FieldError(Refusal):
    """A refusal that knows which field it is about, so that a reader of files can give the line."""

    def __init__(self, message: str, *place: str | int) -> None:
        super().__init__(message)
        self.place: FieldPath = place


class KeyNameError(FieldError):
    """A key that is unknown or repeated. The rest of its form can be checked without it."""

    def __init__(self, message: str, key: str, meant: str | None = None) -> None:
        super().__init__(message, key)
        self.meant = meant


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise FieldError(str(refusal), *place, *getattr(refusal, "place", ())) from None
