"""The `starcombat` command. Each subcommand is imported only when it is called, to keep the others quick."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from starcombat_tui.cli.parser import parser
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import printable


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = parser().parse_args(arguments)
    try:
        if sys.stdout is None:
            raise Refusal("Standard output is closed.")
        status: int = import_module(f"{__name__}.{options.module}").main(options) or 0
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"starcombat: {printable(str(refusal))}", file=sys.stderr)
        return 1
    except OSError as error:
        if error.filename is None:
            # The output cannot be written, and Python would complain of that again on its way out.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        print(f"starcombat: {printable(str(error.filename or 'The output'))}: {error.strerror}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
