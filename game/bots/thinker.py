"""Asking a bot during live play. Whatever becomes of its process, an answer comes."""

import logging
import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Protocol

from msgspec.structs import replace

from game.bots.job import Job, Report
from game.bots.thinking import Question, think
from game.core.title import Budget, Ranked
from game.core.words import tr

THINKING_TIME = 4.0  # s, after which a bot gives the best it has
HINT_TIME = 2.5  # s from the asking, so with the start of a process if that is needed
SOLVING_TIME = 10.0  # s; half a proof is worth nothing, so a slow machine gets longer in a puzzle
PATIENCE = 15.0  # s, after which its process counts as hung

log = logging.getLogger(__name__)


class Asked(Protocol):
    """Whatever puts a driver's questions to a bot, one at a time."""

    def start(self) -> None: ...

    def ask(self, question: Question) -> None: ...

    def answer(self) -> Ranked | None: ...

    def forget(self) -> None: ...

    def stop(self) -> None: ...


class Thinker:
    """In a process of its own."""

    def __init__(self, patience: float = PATIENCE, complain: Callable[[str], object] | None = None) -> None:
        """It complains once, to the player, if the process gives no answer."""
        self._complain = complain
        self.job: Job[Ranked] = Job(keeps_process=True)
        self._patience = patience
        self._question: Question | None = None
        self._asked_at = 0.0

    @property
    def is_asked(self) -> bool:
        return self._question is not None

    def start(self) -> None:
        """Starting takes a moment, so a table does it before the first question."""
        self.job.warm_up()

    def ask(self, question: Question) -> None:
        self._question = question
        self._asked_at = time.monotonic()
        self.job.begin(partial(_think, question, self._asked_at))

    def give_way(self) -> None:
        """On Linux, its process from now on gets only the time that no other wants."""
        if sys.platform == "linux" and self.job.pid:
            with suppress(OSError):  # it has died, which `answer` deals with
                os.sched_setscheduler(self.job.pid, os.SCHED_IDLE, os.sched_param(0))

    def answer(self) -> Ranked | None:
        """The move, once it is there."""
        question = self._question
        if question is None:
            return None
        self.job.poll()
        if self.job.is_running and time.monotonic() - self._asked_at < self._patience:
            return None
        self.forget()
        if self.job.result is None:
            log.warning("the bot process gave no answer to step %d. %s", question.step, self.job.problem)
            if self._complain:
                self._complain(
                    tr(
                        "The computer's process did not start or has failed, so it moves in a hurry and plays worse."
                    )
                )
                self._complain = None
        return self.job.result or _in_a_hurry(question)

    def forget(self) -> None:
        """Drop the open question. Ending the process is the one sure way that its answer never arrives."""
        self._question = None
        if self.job.is_running:
            self.job.cancel(tidily=False)

    def stop(self) -> None:
        self._question = None
        self.job.cancel(tidily=False)


def _think(question: Question, asked_at: float, report: Report) -> Ranked:
    deadline = time.monotonic() + (THINKING_TIME if question.standing is None else SOLVING_TIME)
    if question.is_hint and question.standing is None:
        deadline = asked_at + HINT_TIME
    return think(question, Budget(deadline=deadline))


def _in_a_hurry(question: Question) -> Ranked:
    """A move made here and now: the bot's first thought or, if the bot itself is at fault, any legal move."""
    try:
        return think(question, Budget(share=0.1, deadline=time.monotonic()))
    except Exception:
        log.exception("the bot failed at step %d", question.step)
        return think(replace(question, level="random"), Budget())
