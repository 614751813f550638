"""A program on a pseudo-terminal of its own, for tests and benchmarks of the real process."""

import fcntl
import os
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

STARCOMBAT = [sys.executable, "-m", "starcombat_tui"]


class Terminal:
    def __init__(self, command, size=(80, 24)):
        self.fd, child = os.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        environment = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES", "NO_COLOR")}
        environment |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._unseen = b""
        self.closed = False
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            command, stdin=child, stdout=child, stderr=child, env=environment, start_new_session=True
        )
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    def send(self, keys):
        os.write(self.fd, keys.encode())

    def read(self, timeout):
        """When the next output came, or None after so long a silence."""
        if not select.select([self.fd], [], [], timeout)[0]:
            return None
        arrived = time.perf_counter()
        try:
            self._unseen += os.read(self.fd, 1 << 16)
        except OSError:
            self.closed = True
            return None
        return arrived

    @property
    def text(self):
        # Parsed only on demand, so that a benchmark does not time it.
        self._stream.feed(self._unseen)
        self._unseen = b""
        return "\n".join(self._screen.display)

    def wait_for(self, words):
        arrived = None
        while words not in self.text:
            arrived = self.read(30)
            assert arrived, f"never saw {words!r} in:\n{self.text}"
        return arrived

    def wait_for_exit(self):
        while self.read(30):
            pass
        return self.process.wait(30)
