"""Long work in a process of its own, so that frames never wait for it: analysis, export, reading many replays."""

import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from game.bots.processes import Child, Pipe
from game.core import words
from game.core.errors import FlickboxError, cause_of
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
        try:
            self._child = Child(_serve)
        except OSError as error:
            self.problem = cause_of(error)
            self.is_running = False
        else:
            self._child.send((work, words.language()))

    def poll(self) -> bool:
        """Take what has come. Says whether anything has."""
        if not self.is_running:
            return False
        has_news = False
        try:
            for field, value in self._child.messages():
                setattr(self, field, value)
                has_news = True
                if field != "share":
                    break
            else:
                return has_news
        except EOFError:
            self.problem = tr("The work was broken off.")
        self.cancel(tidily=False)
        return True

    def cancel(self, *, tidily: bool = True) -> None:
        """`tidily` waits until the work has noticed, and has cleared away what it began."""
        if self.is_running:
            self.is_running = False
            has_begun = self.share > 0
            self._child.stop(GRACE if tidily and has_begun else 0.0)


def _serve(pipe: Pipe) -> None:
    work, language = pipe.recv()
    words.speak(language)
    last = 0.0

    def report(share: float) -> None:
        nonlocal last
        if time.monotonic() - last > REPORT_EVERY:
            last = time.monotonic()
            try:
                pipe.send(("share", max(share, 0.001)))
            except OSError as error:  # the other end is closed
                raise Cancelled from error

    with suppress(Cancelled):
        try:
            answer = "result", work(report)
        except FlickboxError as error:
            answer = "problem", str(error)
        except Exception as error:
            traceback.print_exc()
            answer = "problem", f"{type(error).__name__}: {error}"
        pipe.send(answer)
