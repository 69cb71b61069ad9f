"""The processes in which the bots of all rooms think. They run at a low priority, so people's moves go first."""

import asyncio
import os
import time
from collections.abc import Callable

from game.bots.thinker import Thinker
from game.bots.thinking import Question
from game.core.title import Ranked

MOST_PROCESSES = max(2, os.cpu_count() or 1)  # in a lane; starting more would only take time from the rooms
QUICK_LEVELS = ("random", "easy", "normal")
KEPT_IDLE = 2
LOOK_EVERY = 0.005  # s, at first
LOOK_LESS_OFTEN = 0.1  # the share of the time so far that passes before the next look


class BotPool:
    """Hard bots think longest, so they have a lane of their own, and only the time that all else leaves."""

    def __init__(self) -> None:
        self._quick = _Lane(gives_way=False)
        self._slow = _Lane(gives_way=True)

    async def answer(self, question: Question) -> Ranked:
        lane = self._quick if question.level in QUICK_LEVELS else self._slow
        return await lane.answer(question)

    def shrink(self, to: int = KEPT_IDLE) -> None:
        self._quick.shrink(to)
        self._slow.shrink(to)


class _Lane:
    def __init__(self, *, gives_way: bool) -> None:
        self._gives_way = gives_way
        self._idle: list[Thinker] = []
        self._turns = asyncio.Semaphore(MOST_PROCESSES)

    async def answer(self, question: Question) -> Ranked:
        async with self._turns:
            thinker = self._idle.pop() if self._idle else Thinker()
            try:
                thinker.ask(question)
                if self._gives_way:
                    thinker.give_way()
                asked_at = time.monotonic()
                while (best := thinker.answer()) is None:
                    await asyncio.sleep(max(LOOK_EVERY, LOOK_LESS_OFTEN * (time.monotonic() - asked_at)))
                return best
            finally:
                if thinker.is_asked:
                    _stop_aside(thinker)
                else:
                    self._idle.append(thinker)

    def shrink(self, to: int) -> None:
        while len(self._idle) > to:
            _stop_aside(self._idle.pop(0))


def _stop_aside(thinker: Thinker) -> None:
    """Stopping waits for the process to go, which at its priority can take long."""
    asyncio.get_running_loop().run_in_executor(None, thinker.stop)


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
