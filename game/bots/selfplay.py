"""Whole matches between bots, with no window, on every core."""

import multiprocessing
import os
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Any, TypeVar

from game.bots.processes import SPAWN, starting_children
from game.bots.thinking import Question, decide, question_for
from game.core.errors import FlickboxError
from game.core.match import Match
from game.core.steps import Move, Result
from game.core.title import Budget

Job = TypeVar("Job")
Done = TypeVar("Done")
Player = Callable[[Question], Move]

MOST_WORKERS = 61  # Windows can wait for no more
QUEUED = 16  # jobs for each worker; a million at once would fill the memory


def at_full_budget(question: Question) -> Move:
    return decide(question, Budget())


def play_out(match: Match[Any], player: Player = at_full_budget) -> Result:
    while (result := match.replay.result) is None:
        question = question_for(match)
        match.play(player(question), question.step)
    return result


def on_all_cores(work: Callable[[Job], Done], jobs: Sequence[Job]) -> Generator[Done, None, None]:
    """`work` for each job, in the jobs' order."""
    workers = min(len(jobs), os.cpu_count() or 1, MOST_WORKERS)
    if workers < 2:
        yield from map(work, jobs)
        return
    others = set(multiprocessing.active_children())
    pending: deque[Future[Done]] = deque()
    pool = ProcessPoolExecutor(workers, SPAWN, _end_with_parent)
    try:
        for job in jobs:
            with starting_children():
                pending.append(pool.submit(work, job))
            if len(pending) >= QUEUED * workers:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor as error:
        raise FlickboxError("a process that was playing games has died; memory may have run out") from error
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()  # or Ctrl-C would wait for the games that are under way
        pool.shutdown()


def _end_with_parent() -> None:
    """A pool's workers would wait for ever for a parent that was killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
