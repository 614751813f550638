"""The app's hold on the server, which has a process of its own so that it never slows the GM's keys."""

import multiprocessing
import socket
import sys
from contextlib import redirect_stderr, suppress
from pathlib import Path
from typing import Any

from starcombat_tui.web.network import address_of, listen


def _serve(listener: socket.socket, pipe: Any) -> None:
    # The app itself never loads the server library.
    from starcombat_tui.web.serving import serve_for_the_app

    serve_for_the_app(listener, pipe)


class Hosting:
    def __init__(self, host: str, port: int) -> None:
        context = multiprocessing.get_context("spawn")
        self.host, self.pages_open = host, 0
        self._fight: Path | None = None
        self._pipe, theirs = context.Pipe()
        with listen(host, port) as listener, theirs:
            self.address = address_of(listener)
            self._process = context.Process(target=_serve, args=(listener, theirs), daemon=True)
            # The first spawn hands its helper our standard error, which the app has swapped for one with no file.
            with redirect_stderr(sys.__stderr__):
                self._process.start()

    def show(self, fight: Path) -> None:
        if fight != self._fight:
            self._fight = fight
            with suppress(OSError):
                self._pipe.send(fight)

    def is_running(self) -> bool:
        """This also brings `pages_open` up to date."""
        try:
            while self._pipe.poll():
                self.pages_open = self._pipe.recv()
        except (EOFError, OSError):
            return False
        return True

    def stop(self) -> None:
        self._pipe.close()
        self._process.kill()
        self._process.join()
