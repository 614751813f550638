"""The GM's keys while the players' pages are open, and how soon those pages follow."""

import select
import socket
import threading
import time
from contextlib import ExitStack, contextmanager
from statistics import median

from tests.benchmarks.timing import Keys, Result, repaint
from tests.web.serving import address_in, following, heard_until, keep_to_loopback

PAGES = 20


@contextmanager
def pages_open(terminal):
    """One of them is stalled, and never reads. It yields the times at which the others are sent a scene."""
    terminal.press("Q")
    terminal.wait_for("plain HTTP")
    address, arrivals, done = address_in(terminal.text), [], threading.Event()
    with ExitStack() as stack:
        stalled, *pages = (stack.enter_context(following(address)) for _ in range(PAGES))
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
        for page in pages:
            heard_until(page, "TIE ambush")

        def read():
            while not done.is_set():
                for page in select.select(pages, [], [], 0.2)[0]:
                    if len(page.recv(1 << 20)) > 100:
                        arrivals.append(time.perf_counter())

        (reader := threading.Thread(target=read)).start()
        terminal.press("escape")
        terminal.settle(0.7)
        try:
            yield arrivals
        finally:
            done.set()
            reader.join()


def with_phones(bench, works):
    keep_to_loopback()

    def measure(pair):
        keys, has_phones = pair
        with bench.ready(keys) as terminal, ExitStack() as stack:
            if has_phones:
                stack.enter_context(pages_open(terminal))
            yield from bench.pressed(terminal, keys)

    for name, work in works.items():
        yield Result(f"{PAGES} pages open: {name}", *bench.medians(measure, [(work, True), (work, False)]), 1.25)
    waits = []
    with bench.ready(Keys(work.command, [])) as terminal, pages_open(terminal) as arrivals:
        for key in "Fu" * 4 * bench.passes:
            sent = time.perf_counter()
            repaint(terminal, key)
            terminal.settle(0.7)
            assert arrivals[-1] > sent
            waits.append((arrivals[-1] - sent) * 1000)
    yield Result("From a key to the last page, against 500 ms", median(waits), 500, 1)
    yield Result("The same, at the slowest", max(waits), 500, 1)
