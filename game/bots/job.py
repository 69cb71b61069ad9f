"""Work in a process of its own, so that frames never wait for it: a bot's move, analysis, export, records."""

import time
import traceback
from collections.abc import Callable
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

    def __init__(self, work: Callable[[Report], Done] | None = None, *, keeps_process: bool = False) -> None:
        """A process that is kept does one piece of work after another."""
        self.share = 0.0
        self.result: Done | None = None
        self.problem = ""
        self.is_running = False
        self._keeps_process = keeps_process
        self._child: Child | None = None
        if work:
            self.begin(work)

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else None

    def warm_up(self) -> None:
        if self._child and self._child.is_alive and not self.is_running:
            return
        self.cancel(tidily=False)
        try:
            self._child = Child(_serve)
        except OSError as error:
            self.problem = cause_of(error)

    def begin(self, work: Callable[[Report], Done]) -> None:
        """In place of any work that is under way."""
        self.share = 0.0
        self.result = None
        self.problem = ""
        self.warm_up()
        if self._child:
            self._child.send((work, words.language()))
            self.is_running = True

    def poll(self) -> bool:
        """Take what has come. Says whether anything has."""
        if not (self.is_running and self._child):
            return False
        has_news = False
        try:
            for field, value in self._child.messages():
                setattr(self, field, value)
                has_news = True
                if field != "share":
                    self.is_running = False
                    break
        except EOFError:
            self.problem = tr("The work was broken off.")
            self.cancel(tidily=False)
            return True
        if not (self.is_running or self._keeps_process):
            self.cancel()
        return has_news

    def cancel(self, *, tidily: bool = True) -> None:
        """End the process. `tidily` waits until the work has noticed, and has cleared away what it began."""
        has_begun = self.is_running and self.share > 0
        if self._child:
            self._child.stop(GRACE if tidily and has_begun else 0.0)
        self._child = None
        self.is_running = False


def _serve(pipe: Pipe) -> None:
    last = 0.0

    def report(share: float) -> None:
        nonlocal last
        if time.monotonic() - last > REPORT_EVERY:
            last = time.monotonic()
            try:
                pipe.send(("share", max(share, 0.001)))
            except OSError as error:  # the other end is closed
                raise Cancelled from error

    while True:
        work, language = pipe.recv()
        words.set_language(language)
        try:
            answer = "result", work(report)
        except Cancelled:
            return
        except FlickboxError as error:
            answer = "problem", str(error)
        except Exception as error:
            traceback.print_exc()
            answer = "problem", f"{type(error).__name__}: {error}"
        pipe.send(answer)
