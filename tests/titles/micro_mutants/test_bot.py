"""The bot's judgement in small positions. Its strength is measured by tools/arena.py."""

import statistics
from random import Random

import pytest

from game.core.title import Budget
from game.titles.micro_mutants.moves import Flick, Place
from game.titles.micro_mutants.view.words import say
from tests.matches import MICRO_MUTANTS
from tests.titles.micro_mutants.positions import PURPLE, YELLOW, Table, base, bug


def best(table, level="normal"):
    return MICRO_MUTANTS.bot(table.setup).rank(table.state, table.turn.seat, level, Random(1), Budget())[0]


@pytest.mark.parametrize("level", MICRO_MUTANTS.levels)
def test_it_takes_an_easy_capture_and_says_why(level):
    table = Table(bug("drone", 200), bug("worker", 250))
    choice = best(table, level)
    assert table.play(choice.move).pose(1) is None
    assert say(choice.reason) == "Attack the Worker with the Drone."


@pytest.mark.parametrize("level", MICRO_MUTANTS.levels)
def test_it_prefers_winning_to_a_capture(level):
    table = Table(
        bug("drone", 300),
        bug("worker", 260),
        base(PURPLE, 400, damaged=True),
        base(PURPLE, 700, destroyed_by=0),
    )
    assert table.play(best(table, level).move).result.winners == (YELLOW,)


def test_it_takes_the_bug_that_threatens_its_last_spare_base():
    bases = base(YELLOW, 200, damaged=True), base(YELLOW, 40, 400, destroyed_by=1)
    table = Table(bug("drone", 330), bug("worker", 240), bug("larva", 400), *bases)
    assert table.play(best(table).move).pose(1) is None


def test_it_reinforces():
    table = Table(bug("hornet"), bug("worker", 600), turn={"stage": "reinforce", "absent": ("hornet",)})
    assert isinstance(best(table).move, Place)


def test_it_values_the_stronger_side_higher():
    table = Table(bug("drone", 100), bug("drone", 130), bug("worker", 650), base(PURPLE, 700, damaged=True))
    bot = MICRO_MUTANTS.bot(table.setup)
    assert bot.value(table.state, YELLOW) > 0 > bot.value(table.state, PURPLE)


@pytest.mark.parametrize(("level", "error"), [("easy", 0.2), ("normal", 0.1)])
def test_it_misjudges_distance_by_its_level(level, error):
    bot, dice = MICRO_MUTANTS.bot(Table(bug("drone", 0)).setup), Random(2)
    distances = [bot.perform(Flick(0, 0, 100), level, dice).distance for _ in range(2000)]
    assert statistics.stdev(distances) == pytest.approx(100 * error, rel=0.08)
