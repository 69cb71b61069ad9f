"""Whole matches between bots, with no window, on every core."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from game.bots.thinking import Question, decide, question_for
from game.core.match import Match
from game.core.steps import Move, Result
from game.core.title import Budget

Job = TypeVar("Job")
Done = TypeVar("Done")
Player = Callable[[Question], Move]


def at_full_budget(question: Question) -> Move:
    return decide(question, Budget())


def play_out(match: Match[Any], player: Player = at_full_budget) -> Result:
    while (result := match.replay.result) is None:
        question = question_for(match)
        match.play(player(question), question.step)
    return result


def on_all_cores(work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
    """`work` for each job, in the jobs' order."""
    workers = min(len(jobs), os.cpu_count() or 1)
    if workers < 2:
        yield from map(work, jobs)
        return
    with multiprocessing.get_context("spawn").Pool(workers, leave_interrupts_to_parent) as pool:
        yield from pool.imap(work, jobs)


def leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
