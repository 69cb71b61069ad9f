"""Lines for the terminal. Parts of them come from files, so none may hold a control character."""

import os
import sys
from contextlib import suppress
from typing import TextIO

from game.core.errors import FlickboxError, cause_of, is_closed_pipe


class ReaderGone(Exception):
    """Whoever read our output has had enough."""


def say(line: str) -> None:
    write(_plain(line))


def warn(line: str) -> None:
    with suppress(OSError):  # there is nowhere left to say it
        _write(sys.stderr, _plain(f"flickbox: {line}"))


def write(text: str) -> None:
    """Text of our own, to standard output."""
    try:
        _write(sys.stdout, text)
    except OSError as error:
        if is_closed_pipe(error):
            raise ReaderGone from error
        raise FlickboxError(f"the output could not be written: {cause_of(error)}") from error


def _plain(line: str) -> str:
    return "".join(sign if sign.isprintable() else ascii(sign)[1:-1] for sign in line) + "\n"


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:  # started without a console
        return
    encoding = stream.encoding or "utf-8"
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python tries again as it exits
        raise
