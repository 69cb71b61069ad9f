"""The aim graph, held against made-up players whose true skill is known."""

from collections import Counter
from random import Random

from game.core.accuracy import FEWEST_SHOTS, progress, reaches, read_shots, written
from game.core.title import Shot

PLAYERS = 100
SHOTS = 300


def shots_of(seed, gain=0.0, approach=0.0, widening=0.0):
    """Over the career the chance of a hit rises by `gain`, and the targets come nearer or are more often wide."""
    chance = Random(seed)
    shots = []
    for done in range(SHOTS):
        time = done / SHOTS
        distance = round(chance.uniform(170, 290) - approach * time)
        is_wide = chance.random() < 0.1 + widening * time
        shots.append(
            Shot(chance.random() < 0.9 - distance / 400 + 0.3 * is_wide + gain * time, distance, is_wide)
        )
    return shots


def verdicts(**change):
    return Counter(progress(shots_of(seed, **change)).verdict for seed in range(PLAYERS))


def test_a_steady_player_is_seldom_told_of_a_change():
    assert verdicts()["unclear"] >= 90


def test_easier_shots_are_not_taken_for_better_aim():
    for change in ({"approach": 140}, {"widening": 0.9}):
        shots = [shot.has_hit for seed in range(10) for shot in shots_of(seed, **change)[200:]]
        assert sum(shots) / len(shots) > 0.5  # a steady player hits with about 0.36
        assert verdicts(**change)["better"] <= 8
        careers = [progress(shots_of(seed, **change)) for seed in range(20)]
        assert abs(sum(one.latest.share - one.first.share for one in careers)) / 20 < 0.03


def test_a_true_change_is_found_either_way():
    assert verdicts(gain=0.45)["better"] >= 90
    assert verdicts(gain=-0.45)["worse"] >= 90


def test_a_few_shots_make_no_graph_and_every_shot_is_in_one_block():
    shots = shots_of(1)
    assert progress(shots[: FEWEST_SHOTS - 1]) is None
    assert [block.shots for block in progress(shots[:59]).blocks] == [29, 30]
    assert sum(block.shots for block in progress(shots).blocks) == SHOTS
    assert sum(reach.shots for reach in reaches(shots)) == SHOTS


def test_a_player_who_never_misses_has_margins_all_the_same():
    change = progress([Shot(True, 100)] * 40)
    assert change.verdict == "unclear"
    assert [round(margin, 3) for margin in change.latest.margins] == [0.839, 1.0]


def test_shots_are_read_as_they_were_written():
    assert read_shots(written(shots_of(1))) == shots_of(1)
