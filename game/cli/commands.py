"""Running a command. Each is imported only when it is run, so none pays for another's libraries."""

import importlib
import sys
from collections.abc import Sequence

from game.cli.arguments import make_parser, with_command
from game.cli.output import ReaderGone, warn
from game.core.crash_log import write_log
from game.core.errors import FlickboxError
from game.core.home import find_home

WINDOWED = (None, "play", "watch", "open")  # the others have a module each


def run(argv: Sequence[str] | None) -> int:
    """The exit status."""
    try:
        arguments = make_parser().parse_args(with_command(sys.argv[1:] if argv is None else argv))
        module = "windowed" if arguments.command in WINDOWED else arguments.command
        status: int = importlib.import_module(f"game.cli.{module}").run(arguments)
    except ReaderGone:
        return 1
    except FlickboxError as error:
        warn(str(error))
        return 1
    except Exception as error:
        _report(error)
        return 1
    return status


def _report(error: Exception) -> None:
    if isinstance(error.__cause__ or error.__context__, KeyboardInterrupt):  # as an import may wrap it
        raise KeyboardInterrupt from error
    try:
        warn(f"something went wrong; the details are in {write_log(find_home(), error)}")
    except FlickboxError as homeless:
        warn(f"something went wrong ({error!r}), and {homeless}")
