"""The `starcombat` command. Each subcommand is imported only when it is called, to keep the others quick."""

import gc
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from starcombat_tui.cli.parser import parser
from starcombat_tui.refusal import Refusal
from starcombat_tui.words import printable

FAULT = 70
"""The exit status of a crash, as in sysexits.h."""
_SCREENS = ("home", "new", "reopen", "view")


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None:
        _insist_on_utf8()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    options = parser().parse_args(arguments)
    if arguments is None and options.module in _SCREENS:
        # Loading makes no garbage, and looking for some would take a fifth of the launch. The app turns this back on.
        gc.disable()
    # Plugins are for other programs' models, and the search for them reads every installed package.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        if sys.stdout is None:
            raise Refusal("Standard output is closed.")
        status = _run(options)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"starcombat: {printable(_explained(refusal))}", file=sys.stderr)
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
    except Exception as error:
        from starcombat_tui.storage.faults import record

        # Neither the traceback nor the exception's text is printed: the players may be looking at this terminal.
        stopped = "It has stopped on a fault of its own. Every step that was saved is safe."
        print(f"starcombat: {stopped} {printable(record(error))}", file=sys.stderr)
        return FAULT
    return status


def _run(options: Namespace) -> int:
    command = import_module(f"{__name__}.{options.module}").main
    if not options.output:
        return command(options) or 0
    from starcombat_tui.cli.output import saved_as

    with saved_as(options.output):
        return command(options) or 0


def _insist_on_utf8() -> None:
    """Under an ASCII or Latin-1 locale, Python cannot name a file after every ship. Only a restart can change that."""
    if sys.getfilesystemencoding() != "utf-8" and "utf8" not in sys._xoptions:
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def _explained(refusal: Refusal) -> str:
    from starcombat_tui.storage.database import Damaged

    if not isinstance(refusal, Damaged):
        return str(refusal)
    from starcombat_tui.session.recovery import advice

    return f"{refusal} {advice(refusal.path)}".strip()
