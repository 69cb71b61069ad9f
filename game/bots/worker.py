"""The process that bots think in during live play, so that frames never wait for them."""

import logging
import time
from contextlib import suppress

from msgspec.structs import replace

from game.bots.processes import Child, Pipe
from game.bots.thinking import Question, think
from game.core.title import Budget, Ranked

THINKING_TIME = 4.0  # s, after which a bot gives the best it has
PATIENCE = 15.0  # s, after which its process counts as hung

log = logging.getLogger(__name__)


class Worker:
    """Answers one question at a time. Whatever becomes of the process, an answer comes."""

    def __init__(self, patience: float = PATIENCE) -> None:
        self._patience = patience
        self._child: Child | None = None
        self._question: Question | None = None
        self._asked_at = 0.0

    @property
    def pid(self) -> int | None:
        return self._child.pid if self._child else None

    @property
    def is_asked(self) -> bool:
        return self._question is not None

    def start(self) -> None:
        """Starting takes a moment, so a table does it before the first question."""
        if self._child and self._child.is_alive:
            return
        self.stop()
        try:
            self._child = Child(_serve)
        except OSError:
            log.exception("the bot process could not be started")

    def ask(self, question: Question) -> None:
        self.forget()
        self.start()
        self._question = question
        self._asked_at = time.monotonic()
        if self._child:
            self._child.send(question)

    def answer(self) -> Ranked | None:
        """The move, once it is there."""
        question = self._question
        if question is None:
            return None
        if self._child:
            with suppress(EOFError):
                move: Ranked | None
                for move in self._child.messages():
                    self._question = None
                    return move or _in_a_hurry(question)
                if time.monotonic() - self._asked_at < self._patience:
                    return None
        log.warning("the bot process gave no answer to step %d", question.step)
        self.stop()
        return _in_a_hurry(question)

    def forget(self) -> None:
        """Drop the open question. Ending the process is the one sure way that its answer never arrives."""
        if self._question:
            self.stop()

    def stop(self) -> None:
        if self._child:
            self._child.stop()
        self._child = None
        self._question = None


def _in_a_hurry(question: Question) -> Ranked:
    """A move made here and now: the bot's first thought or, if the bot itself is at fault, any legal move."""
    try:
        return think(question, Budget(share=0.1, deadline=time.monotonic()))
    except Exception:
        log.exception("the bot failed at step %d", question.step)
        return think(replace(question, level="random"), Budget())


def _serve(pipe: Pipe) -> None:
    while True:
        question = pipe.recv()
        try:
            move = think(question, Budget(deadline=time.monotonic() + THINKING_TIME))
        except Exception:
            move = None  # the window tries again, and logs what goes wrong
        pipe.send(move)
