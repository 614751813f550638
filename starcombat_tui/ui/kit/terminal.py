"""Textual's driver for Linux and macOS, made to outlast stray bytes and a stop, and to notice a closed terminal."""

import codecs
import os
import select
import signal
import sys
from contextlib import suppress
from typing import Any

# Textual has no public parser, and no way to change how its own loop decodes or what it does at the end of input.
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

assert sys.platform != "win32"


class _Output:
    """Textual's writing thread dies of a closed terminal, and the app then waits for it for ever."""

    def __init__(self, stream: Any) -> None:
        self.stream = stream

    def write(self, text: str) -> None:
        with suppress(OSError):
            self.stream.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self.stream.flush()


class TerminalDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.app = app
        self.is_suspended = False
        # Textual takes no argument for where it writes.
        self._file = _Output(sys.__stderr__)  # type: ignore[assignment]

    def start_application_mode(self) -> None:
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if self._mouse and self._writer_thread:
            # Textual asks to hear of every movement of the pointer. Buttons and the wheel are enough.
            self.write("\x1b[?1003l\x1b[?1000h")
            self.flush()

    def run_input_thread(self) -> None:
        parser = XTermParser()
        # A terminal that is not set to UTF-8 sends bytes that mean nothing. The keys around them still count.
        decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], 0.1)[0]:
                if not (data := self._read()):
                    self._hang_up()
                    return
                # To the parser, no text is the end of input.
                for event in parser.feed(text) if (text := decoder.decode(data)) else ():
                    self.process_message(event)
            for event in parser.tick():
                self.process_message(event)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""

    def _hang_up(self) -> None:
        """Under nohup no signal tells of it, and the app would keep the fight locked."""
        # Python would fail again on its way out, over what it could not write.
        nowhere = os.open(os.devnull, os.O_WRONLY)
        for stream in (1, 2):
            os.dup2(nowhere, stream)
        self.app.call_later(self.app.exit, None, 128 + signal.SIGHUP)

    def suspend_application_mode(self) -> None:
        if not self.is_suspended:
            self.is_suspended = True
            super().suspend_application_mode()

    def resume_application_mode(self) -> None:
        if self._is_in_background():
            os.kill(os.getpid(), signal.SIGSTOP)
            return
        # SIGSTOP gives no notice, and starting again without stopping would leave two threads to share the keys.
        self.suspend_application_mode()
        self.is_suspended = False
        super().resume_application_mode()
        self.app.call_later(self.app.refresh, layout=True)

    def _is_in_background(self) -> bool:
        try:
            return os.tcgetpgrp(self.fileno) != os.getpgrp()
        except OSError:
            return False
