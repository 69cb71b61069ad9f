"""Keeping the chatter of C libraries out of the terminal."""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def without_stderr() -> Iterator[None]:
    """ALSA prints a page of errors when it finds no card, and Wayland a line when it finds no display."""
    try:
        kept = os.dup(2)
    except OSError:  # started without a console
        yield
        return
    silence = os.open(os.devnull, os.O_WRONLY)
    os.dup2(silence, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(silence)
