"""The bot process: whatever happens to it, a legal move comes and nothing is left behind."""

import multiprocessing
import os
import signal
import sys
import time

import pytest

from game.bots.thinker import Thinker
from game.bots.thinking import decide, question_for
from game.core.title import Budget
from game.titles.micro_mutants.bot.player import Player
from game.titles.micro_mutants.moves import Pass
from tests.matches import new_match


@pytest.fixture
def match():
    match = new_match(seats=("normal", "normal"))
    for step in (1, 2):
        match.play(Pass(), step)
    return match


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.stop()
    assert multiprocessing.active_children() == []


def wait_for(thinker):
    while (move := thinker.answer()) is None:
        assert thinker.is_asked
        time.sleep(0.01)
    return move.move


def test_it_answers_as_the_bot_would_in_this_process(match, thinker):
    thinker.ask(question_for(match))
    assert wait_for(thinker) == decide(question_for(match), Budget())
    assert thinker.job.pid not in (None, os.getpid())


def test_a_legal_move_comes_when_the_process_dies_and_the_next_question_gets_a_new_one(match, thinker):
    thinker.ask(question_for(match))
    dead = thinker.job.pid
    os.kill(dead, signal.SIGTERM)
    assert match.play(wait_for(thinker), match.next_step)
    thinker.ask(question_for(match))
    assert match.refusal(wait_for(thinker)) is None
    assert thinker.job.pid not in (None, dead)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGSTOP")
def test_a_legal_move_comes_when_the_process_hangs_even_if_the_bot_is_broken(match, monkeypatch):
    monkeypatch.setattr(Player, "rank", lambda *_: 1 / 0)
    thinker = Thinker(patience=0.05)
    thinker.start()
    os.kill(thinker.job.pid, signal.SIGSTOP)
    thinker.ask(question_for(match))
    assert match.refusal(wait_for(thinker)) is None
    assert thinker.job.pid is None


def test_a_forgotten_question_is_never_answered(match, thinker):
    thinker.ask(question_for(match))
    match.play(Pass(), match.next_step)
    thinker.ask(question_for(match))
    assert wait_for(thinker) == decide(question_for(match), Budget())
    assert thinker.answer() is None
