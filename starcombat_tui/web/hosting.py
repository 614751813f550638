"""The app's hold on the server, which has a process of its own so that it never slows the GM's keys."""

import multiprocessing
import socket
from contextlib import suppress
from pathlib import Path
from typing import Any

from starcombat_tui.session.workers import start_worker
from starcombat_tui.web.network import address_of, listen


def _serve(listener: socket.socket, pipe: Any) -> None:
    # The app itself never loads the server library.
    from starcombat_tui.web.serving import serve_for_the_app

    serve_for_the_app(listener, pipe)


class Hosting:
    def __init__(self, host: str, port: int) -> None:
        self.host, self.pages_open = host, 0
        self._fight: Path | None = None
        self._pipe, theirs = multiprocessing.Pipe()
        with listen(host, port) as listener, theirs:
            self.address = address_of(listener)
            self._process = start_worker(_serve, listener, theirs)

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
