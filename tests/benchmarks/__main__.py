"""Time the real program in a pseudo-terminal, turn about with the barest Textual app.

python -m tests.benchmarks [ROW…]
"""

import argparse
import compileall
import os
import platform
import tempfile
from pathlib import Path

import textual

import starcombat_tui
from starcombat_tui.session.forecast import cores
from tests.benchmarks.rows import ROWS
from tests.benchmarks.timing import Bench


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__.partition("\n")[0])
    parser.add_argument("rows", metavar="ROW", nargs="*", help=f"{', '.join(ROWS)}; by default all")
    parser.add_argument("--passes", metavar="N", type=int, default=5, help="more are steadier; 5 by default")
    parser.add_argument("--size", metavar="WxH", default="80x24", help="of the terminal; 80x24 by default")
    parser.add_argument("--against", metavar="FOLDER", type=Path, help="another checkout, for fights-a-second")
    options = parser.parse_args()
    other = options.against and options.against.resolve()
    if other and not (other / "starcombat_tui").is_dir():
        parser.error(f"{other} is not a checkout of Starcombat")
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"there is no row {min(unknown)}; choose from {', '.join(ROWS)}")

    # As pip does when it installs, and has done for Textual.
    compileall.compile_dir(Path(starcombat_tui.__file__).parent, quiet=1)
    print(
        f"{platform.system()} {platform.machine()}, {cores()} cores, load {os.getloadavg()[0]:.1f}; "
        f"Python {platform.python_version()}, Textual {textual.__version__}; {options.size}; medians"
    )
    print(f"{'Work':<46}{'Measured':>10}{'Against':>10}{'Ratio':>8}  Target")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["STARCOMBAT_HOME"] = scratch
        bench = Bench(Path(scratch), options.passes, tuple(map(int, options.size.split("x"))), other)
        for name in options.rows or ROWS:
            for result in ROWS[name](bench):
                print(result, flush=True)


if __name__ == "__main__":
    main()
