"""The `flickbox` command. Each subcommand is imported only when it is run, so none pays for another's libraries."""

import importlib
import os
import sys
from collections.abc import Sequence

from game.cli.arguments import make_parser
from game.cli.output import warn
from game.core.crash_log import write_log
from game.core.errors import FlickboxError
from game.core.home import find_home

MODULES = {"simulate": "simulate", "check": "check", "export": "export"}  # every other command opens a window
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are small; more threads only cost memory
    arguments = make_parser().parse_args(argv)
    try:
        status: int = importlib.import_module(f"game.cli.{MODULES.get(arguments.command, 'windowed')}").run(
            arguments
        )
        sys.stdout.flush()
    except FlickboxError as error:
        warn(str(error))
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # whoever read our output has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except Exception as error:
        warn(f"something went wrong; the details are in {write_log(find_home(), error)}")
        return 1
    return status
