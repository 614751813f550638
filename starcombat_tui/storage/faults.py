"""The log of Starcombat's own faults. An exception's text may quote the GM's notes, so it goes only here."""

import time
from contextlib import suppress

from starcombat_tui.storage.folders import fault_log

_LARGEST_LOG = 1024 * 1024


def record(error: BaseException) -> str:
    """Log a fault, and return a sentence that says where."""
    import traceback

    path = fault_log()
    with suppress(OSError):
        if path.stat().st_size > _LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{time.ctime()}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        return f"The details could not be written to {path}."
    return f"Details are in {path}."
