"""The processes in which the bots of all rooms think. They run at a low priority, so people's moves go first."""

import asyncio
import os
from collections.abc import Callable

from game.bots.thinker import Thinker
from game.bots.thinking import Question
from game.core.title import Ranked

MOST_PROCESSES = max(
    8, os.cpu_count() or 1
)  # more than the cores, so that a quick answer overtakes a slow one
KEPT_IDLE = 2
LOOK_EVERY = 0.005  # s


class BotPool:
    def __init__(self) -> None:
        self._idle: list[Thinker] = []
        self._turns = asyncio.Semaphore(MOST_PROCESSES)

    async def answer(self, question: Question) -> Ranked:
        async with self._turns:
            thinker = self._idle.pop() if self._idle else Thinker()
            try:
                thinker.ask(question)
                while (best := thinker.answer()) is None:
                    await asyncio.sleep(LOOK_EVERY)
                return best
            finally:
                thinker.forget()
                self._idle.append(thinker)

    def shrink(self, to: int = KEPT_IDLE) -> None:
        while len(self._idle) > to:
            self._idle.pop(0).stop()


class PooledThinker:
    """What one room's driver asks. `wake` is called once there is an answer."""

    def __init__(self, pool: BotPool, wake: Callable[[], None]) -> None:
        self._pool = pool
        self._wake = wake
        self._thinking: asyncio.Task[Ranked] | None = None

    def start(self) -> None:
        """The pool starts a process when it needs one."""

    def ask(self, question: Question) -> None:
        self.forget()
        self._thinking = asyncio.create_task(self._pool.answer(question))
        self._thinking.add_done_callback(lambda task: self._wake())

    def answer(self) -> Ranked | None:
        thinking = self._thinking
        if thinking is None or not thinking.done():
            return None
        self._thinking = None
        return thinking.result()

    def forget(self) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = None

    def stop(self) -> None:
        self.forget()
