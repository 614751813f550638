"""A program on a pseudo-terminal of its own, for tests and benchmarks of the real process."""

import fcntl
import os
import select
import signal
import struct
import subprocess
import sys
import termios
import time

import pyte

STARCOMBAT = [sys.executable, "-m", "starcombat_tui"]
KEY_BYTES = {
    "enter": "\r",
    "tab": "\t",
    "backspace": "\x7f",
    # As a modern terminal sends it. A lone Esc, with a key hard after it, reads as Alt and that key.
    "escape": "\x1b[27u",
    **{name: f"\x1b[{letter}" for name, letter in zip(("up", "down", "right", "left"), "ABCD", strict=True)},
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "shift+tab": "\x1b[Z",
    **{f"ctrl+{letter}": chr(ord(letter) & 0x1F) for letter in "cdpqsu"},
}


class Terminal:
    def __init__(self, command, size=(80, 24), env=None, **options):
        self.fd, child = os.openpty()
        os.set_blocking(self.fd, False)
        self._set_size(size)
        environment = {key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES", "NO_COLOR")}
        environment |= {"TERM": "xterm-256color", "COLORTERM": "truecolor"} | (env or {})
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._parsed = 0
        self.output = bytearray()
        """Every byte that it has written."""
        self.closed = False
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [str(word) for word in command],
            **dict.fromkeys(("stdin", "stdout", "stderr"), child),
            env=environment,
            start_new_session=True,
            **options,
        )
        os.close(child)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)

    def _set_size(self, size):
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))

    def resize(self, size):
        self._set_size(size)
        self._screen.resize(size[1], size[0])
        self.process.send_signal(signal.SIGWINCH)

    def hang_up(self):
        """As when its window is closed."""
        with open(os.devnull) as nothing:  # noqa: PTH123
            os.dup2(nothing.fileno(), self.fd)

    def clear(self):
        """As a shell would leave it, with nothing of the program's on it."""
        self.output += b"\x1b[2J"

    def send(self, keys):
        left = keys if isinstance(keys, bytes) else keys.encode()
        while left and not self.closed:
            try:
                left = left[os.write(self.fd, left) :]
            except BlockingIOError:
                self.read(0.01)

    def press(self, *keys):
        self.send("".join(KEY_BYTES.get(key, key) for key in keys))

    def read(self, timeout):
        """When the next output came, or None after so long a silence."""
        if not select.select([self.fd], [], [], timeout)[0]:
            return None
        arrived = time.perf_counter()
        try:
            chunk = os.read(self.fd, 1 << 16)
        except OSError:
            chunk = b""
        self.output += chunk
        self.closed = not chunk
        return arrived if chunk else None

    def settle(self, quiet):
        """When the last output came, before so long a silence."""
        last = None
        while arrived := self.read(quiet):
            last = arrived
        return last

    @property
    def text(self):
        # Parsed only on demand, so that a benchmark does not time it.
        self._stream.feed(bytes(self.output[self._parsed :]))
        self._parsed = len(self.output)
        return "\n".join(self._screen.display)

    def wait_for(self, words):
        arrived = None
        while words not in self.text:
            arrived = self.read(30)
            assert arrived, f"never saw {words!r} in:\n{self.text}"
        return arrived

    def wait_for_exit(self):
        self.settle(60)
        return self.process.wait(30)

    @property
    def is_restored(self):
        """As a shell needs it: echoing, on the main screen, with a cursor."""
        echoes = termios.tcgetattr(self.fd)[3] & termios.ECHO
        last = self.output.rfind
        return bool(echoes) and last(b"\x1b[?1049l") > last(b"\x1b[?1049h") and last(b"\x1b[?25h") > last(b"\x1b[?25l")
