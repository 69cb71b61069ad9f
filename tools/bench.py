"""Speed and memory, each beside its baseline from the same run. Exits with 1 if a target is missed.

`python tools/run.py bench [PART]...`. With no display it starts Xvfb.
"""

import argparse
import os
import sys
import tempfile
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from rich.console import Console
from rich.table import Table

from tools.benchmarks.figure import Figure
from tools.display import virtual_display

PARTS = ("physics", "pushes", "frames", "hints", "replays", "program", "rooms")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {unknown.pop()!r}")
    figures: list[Figure] = []
    with ExitStack() as stack:
        os.environ |= {"FLICKBOX_HOME": stack.enter_context(tempfile.TemporaryDirectory())}
        os.environ |= {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "OPENBLAS_NUM_THREADS": "1"}
        os.environ.pop(
            "PYTHONDONTWRITEBYTECODE", None
        )  # an installed game starts from bytecode, as the libraries do
        if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ):
            os.environ |= stack.enter_context(virtual_display((3840, 2160)))
        stack.callback(import_module("pygame").quit)  # while its display is still there
        for part in parts:
            figures += import_module(f"tools.benchmarks.{part}").measure()

    table = Table("What", "Flickbox", "Baseline", "Figure", "Target", "")
    for figure in figures:
        table.add_row(*figure.cells())
    Console(width=140).print(table)
    return 0 if all(figure.holds for figure in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
