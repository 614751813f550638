"""Starting a process that works for this one, and leaves Ctrl+C to it."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr
from multiprocessing import resource_tracker
from multiprocessing.process import BaseProcess


def start_worker(work: Callable[..., None], *arguments: object) -> BaseProcess:
    worker = multiprocessing.get_context("spawn").Process(target=_run, args=(work, *arguments), daemon=True)
    # The first spawn hands its helper our standard error, which the app has swapped for one with no file.
    with redirect_stderr(sys.__stderr__), _interrupts_held():
        worker.start()
    return worker


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A worker inherits this. Without it, Ctrl+C would print a traceback from each one that is still loading."""
    if sys.platform == "win32":
        yield
    else:
        # Starting this helper lets interrupts through again, so it comes first.
        resource_tracker.ensure_running()
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _run(work: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    work(*arguments)
