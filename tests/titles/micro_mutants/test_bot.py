"""The bot's judgement in small positions. Its strength is measured by tools/arena.py."""

import cmath
import math
import statistics
from random import Random

import pytest

from game.core.title import Budget
from game.titles.micro_mutants.moves import Flick, Pass, Place, Use
from game.titles.micro_mutants.state import Task, Terrain
from game.titles.micro_mutants.view.words import Words
from tests.matches import MICRO_MUTANTS
from tests.titles.micro_mutants.positions import PURPLE, YELLOW, Table, base, bug


def best(table, level="normal"):
    budget = Budget(share=0.03 if level == "master" else 1)
    return MICRO_MUTANTS.bot(table.setup).rank(table.state, table.turn.seat, level, Random(1), budget)[0]


@pytest.mark.parametrize("level", MICRO_MUTANTS.levels)
def test_it_takes_an_easy_capture_and_says_why(level):
    table = Table(bug("drone", 200), bug("worker", 250))
    choice = best(table, level)
    assert table.play(choice.move).pose(1) is None
    assert Words.say(choice.reason).startswith("Attack the Worker with the Drone")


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


@pytest.mark.parametrize(
    ("flick", "level", "degrees", "error"),
    [
        ("skill", "easy", 4, 0.16),
        ("skill", "normal", 2, 0.08),
        ("skill", "hard", 1, 0.04),
        ("skill", "master", 1, 0.04),
        ("measured", "easy", 0, 0.2),
        ("measured", "normal", 0, 0.1),
        ("measured", "hard", 0, 0.04),
    ],
)
def test_each_level_has_its_hand(flick, level, degrees, error):
    table, dice = Table(bug("drone", 0), options={"flick": flick}), Random(2)
    bot = MICRO_MUTANTS.bot(table.setup)
    flicks = [bot.perform(table.state, Flick(0, 0, 100), level, dice) for _ in range(2000)]
    distances = [one.distance for one in flicks]
    assert statistics.stdev(math.degrees(one.heading) for one in flicks) == pytest.approx(degrees, rel=0.08)
    assert statistics.stdev(distances) == pytest.approx(100 * error, rel=0.08)


def test_it_blasts_a_crowd_of_enemies_but_not_its_own_army():
    for neighbours, move in (("drone", Use()), ("comrade", Pass())):
        crowd = [bug(neighbours, 300, 210), bug(neighbours, 300, 290), bug(neighbours, 340)]
        table = Table(bug("bomber", 200), *crowd, seats=4).land(0, 300, star=True)
        assert best(table).move == move


def test_it_throws_meteors_at_the_enemys_crowd():
    crowd = [bug("worker", 600 + 30 * (n % 3), 320 + 30 * (n // 3)) for n in range(9)]
    table = Table(bug("drone"), bug("drone", 300), *crowd, turn={"task": Task("meteors", 0)})
    move = best(table, "hard").move
    assert abs(cmath.rect(move.distance, move.heading) + 18 + 250j - (630 + 350j)) < 60


@pytest.mark.parametrize(("leader", "takes_it"), [(YELLOW, True), (PURPLE, False)])
def test_it_takes_the_last_supply_only_when_that_wins(leader, takes_it):
    armies = [
        bug(breed, x, y) for breed, x in (("drone", 100), ("worker", 700)) for y in (150, 200, 300, 350)
    ]
    fallen = base(1 - leader, 380, 460, wing="left", small=True, destroyed_by=leader)
    table = Table(
        bug("warper", 250),
        *armies,
        fallen,
        options={"mode": "expert"},
        is_expert=True,
        supplies=((300, 250),),
    )
    assert (best(table, "hard").reason.key == "take-supply") == takes_it


def test_it_skims_an_enemy_that_it_cannot_capture_into_the_pit():
    pieces = bug("drone", 220), bug("green-beret", 355, star=True)
    table = Table(*pieces, seats=3, terrain=(Terrain("acid-pit", 400, 250),))
    choice = best(table, "hard")
    assert Words.say(choice.reason) == "Knock the Green Beret with a skim of the Drone."
    assert table.play(choice.move).pose(1) is None


@pytest.mark.parametrize("start", [120, 160, 200])
def test_it_chooses_the_loft_that_turns_up_the_star_for_a_blast(start):
    enemies = [bug("drone", 340 + 30 * (n % 2), 205 + 90 * (n // 2)) for n in range(4)]
    table = Table(bug("bomber", start), *enemies, seats=4)
    assert table.play(best(table, "hard").move).turn.task.kind == "blast"
