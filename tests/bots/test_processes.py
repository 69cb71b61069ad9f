"""Other processes: none may hold the window up, hang a command, or lose finished work."""

import errno
import multiprocessing
import os
import time
from functools import partial

import pytest

from game.bots.job import Job
from game.bots.processes import SPAWN, Child
from game.bots.selfplay import on_all_cores
from game.core.errors import FlickboxError
from tests.bots import chores


def finished(job):
    while job.is_running:
        job.poll()
        time.sleep(0.01)
    return job.result, job.problem


def test_sending_does_not_wait_for_a_child_that_is_not_reading():
    child = Child(chores.never_read)
    child.send(b"?" * 10_000_000)
    assert child.is_alive and list(child.messages()) == []
    child.stop()
    assert multiprocessing.active_children() == []


def test_work_that_was_done_before_anybody_looked_keeps_its_result(monkeypatch):
    job = Job(partial(chores.count, "abc"))
    (process,) = multiprocessing.active_children()
    assert job._child._pipe.poll(120)
    process.kill()
    process.join()
    pipe = type(SPAWN.Pipe()[0])
    poll = pipe.poll
    looks = []

    def as_on_windows(self):
        looks.append(self)
        if len(looks) > 1:
            raise BrokenPipeError(errno.EPIPE, "The pipe has been ended")
        return poll(self)

    monkeypatch.setattr(pipe, "poll", as_on_windows)
    assert finished(job) == (3, "")


def test_work_whose_process_dies_is_reported():
    assert finished(Job(chores.die)) == (None, "The work was broken off.")


def test_all_cores_keep_the_order_and_notice_a_death(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    assert list(on_all_cores(abs, range(-100, 0))) == list(range(100, 0, -1))
    with pytest.raises(FlickboxError, match="has died"):
        list(on_all_cores(chores.die, range(4)))
    assert multiprocessing.active_children() == []


def test_work_whose_process_is_killed_while_it_starts_is_reported():
    job = Job(partial(chores.count, "abc"))
    (process,) = multiprocessing.active_children()
    process.kill()
    assert finished(job) == (None, "The work was broken off.")
