"""Long work in a process of its own, so that frames never wait for it: analysis, export, reading many replays."""

import multiprocessing
import os
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, Generic, TypeVar

from game.bots.selfplay import leave_interrupts_to_parent
from game.core import words
from game.core.errors import FlickboxError
from game.core.words import tr

Done = TypeVar("Done")
Report = Callable[[float], None]  # is told the share that is done; it raises if the work is no longer wanted

GRACE = 3.0  # s for cancelled work to tidy up
REPORT_EVERY = 0.05  # s


class Cancelled(BaseException):
    pass


class Job(Generic[Done]):
    """Runs `work(report)`, which must be something that can be pickled."""

    def __init__(self, work: Callable[[Report], Done]) -> None:
        self.share = 0.0
        self.result: Done | None = None
        self.problem = ""
        self.is_running = True
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, work, words.language()), daemon=True)
        try:
            self._process.start()
        except OSError as error:
            self.problem, self.is_running = str(error), False
        theirs.close()

    def poll(self) -> bool:
        """Take what has come. Says whether anything has."""
        has_news = False
        try:
            while self.is_running and self._pipe.poll():
                field, value = self._pipe.recv()
                setattr(self, field, value)
                has_news = True
                if field != "share":
                    self.cancel(tidily=False)
        except (EOFError, OSError):
            self.problem = tr("The work was broken off.")
            self.cancel(tidily=False)
            return True
        return has_news

    def cancel(self, *, tidily: bool = True) -> None:
        """`tidily` waits until the work has noticed, and has cleared away what it began."""
        if self.is_running:
            self.is_running = False
            has_begun = self.share > 0 or self._pipe.poll()
            self._pipe.close()
            self._process.join(GRACE if tidily and has_begun else 0)
            self._process.kill()
            self._process.join()


def _serve(pipe: Connection, work: Callable[[Report], Any], language: str) -> None:
    leave_interrupts_to_parent()
    words.speak(language)
    if hasattr(os, "nice"):
        os.nice(5)
    last = 0.0

    def report(share: float) -> None:
        nonlocal last
        if time.monotonic() - last > REPORT_EVERY:
            last = time.monotonic()
            try:
                pipe.send(("share", max(share, 0.001)))
            except OSError as error:  # the other end is closed
                raise Cancelled from error

    with suppress(Cancelled, OSError):
        try:
            answer = "result", work(report)
        except FlickboxError as error:
            answer = "problem", str(error)
        except Exception as error:
            traceback.print_exc()
            answer = "problem", f"{type(error).__name__}: {error}"
        pipe.send(answer)
