"""The process that bots think in during live play, so that frames never wait for them."""

import logging
import multiprocessing
import os
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from msgspec.structs import replace

from game.bots.selfplay import leave_interrupts_to_parent
from game.bots.thinking import Question, think
from game.core.title import Budget, Ranked

THINKING_TIME = 4.0  # s, after which a bot gives the best it has
PATIENCE = 15.0  # s, after which its process counts as hung

log = logging.getLogger(__name__)


class Worker:
    """Answers one question at a time. Whatever becomes of the process, an answer comes."""

    def __init__(self, patience: float = PATIENCE) -> None:
        self._patience = patience
        self._process: BaseProcess | None = None
        self._pipe: Any = None  # the class differs between platforms
        self._question: Question | None = None
        self._asked_at = 0.0

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    @property
    def is_asked(self) -> bool:
        return self._question is not None

    def start(self) -> None:
        """Starting takes a moment, so a table does it before the first question."""
        if self._process and self._process.is_alive():
            return
        self.stop()
        context = multiprocessing.get_context("spawn")
        try:
            self._pipe, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True, name="flickbox bot")
            process.start()
        except OSError:
            log.exception("the bot process could not be started")
            return
        theirs.close()
        self._process = process

    def ask(self, question: Question) -> None:
        self.forget()
        self.start()
        self._question, self._asked_at = question, time.monotonic()
        if self._process:
            with suppress(OSError):  # `answer` will find the process dead
                self._pipe.send(question)

    def answer(self) -> Ranked | None:
        """The move, once it is there."""
        question = self._question
        if question is None:
            return None
        try:
            if self._process and self._pipe.poll():
                move: Ranked | None = self._pipe.recv()
                self._question = None
                return move or _in_a_hurry(question)
        except (EOFError, OSError):
            pass
        else:
            if self._process and time.monotonic() - self._asked_at < self._patience:
                return None
        log.warning("the bot process gave no answer to step %d", question.step)
        self.stop()
        return _in_a_hurry(question)

    def forget(self) -> None:
        """Drop the open question. Ending the process is the one sure way that its answer never arrives."""
        if self._question:
            self.stop()

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process = self._question = None


def _in_a_hurry(question: Question) -> Ranked:
    """A move made here and now: the bot's first thought or, if the bot itself is at fault, any legal move."""
    try:
        return think(question, Budget(share=0.1, deadline=time.monotonic()))
    except Exception:
        log.exception("the bot failed at step %d", question.step)
        return think(replace(question, level="random"), Budget())


def _serve(pipe: Connection) -> None:
    leave_interrupts_to_parent()
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(EOFError, OSError):  # the window has gone, so this process goes too
        while True:
            question = pipe.recv()
            try:
                move = think(question, Budget(deadline=time.monotonic() + THINKING_TIME))
            except Exception:
                move = None  # the window tries again, and logs what goes wrong
            pipe.send(move)
