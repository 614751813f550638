"""Being asked to stop, by a signal."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def stop_requests(*signals: signal.Signals) -> Iterator[list[int]]:
    """A list that gains an exit status whenever one of the signals comes, for the program to act on when it is ready.

    A handler that acted at once could find the event loop or the terminal half set up.
    """
    statuses: list[int] = []
    before = {each: signal.signal(each, lambda number, _: statuses.append(128 + number)) for each in signals}
    try:
        yield statuses
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
