"""Where the `flickbox` command begins."""

import os
from collections.abc import Sequence

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are small; more threads only cost memory
    try:
        from game.cli.commands import run  # here, so that Ctrl-C is quiet during the imports too

        return run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
