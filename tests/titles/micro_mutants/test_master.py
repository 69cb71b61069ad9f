"""The master's playouts, the characters' styles, and the signs of who is winning."""

from functools import cache
from itertools import combinations
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.bots.odds import Odds
from game.core.title import Budget, Seat
from game.core.tuning import tuned
from game.titles.micro_mutants.bot.boards import Boards
from game.titles.micro_mutants.bot.forecast import place_of
from game.titles.micro_mutants.bot.playouts import Playouts
from game.titles.micro_mutants.bot.styles import COMPANY
from game.titles.micro_mutants.state import Terrain
from game.titles.micro_mutants.view.words import Words
from physics.hand import EXPERT, NOVICE
from tests.matches import MICRO_MUTANTS
from tests.titles.micro_mutants.positions import PURPLE, YELLOW, Table, base, bug

TRIES = 360


def played_out(*pieces, enemy_hand=EXPERT):
    """For yellow, whose turn is over."""
    table = Table(*pieces)
    hands = {YELLOW: EXPERT, PURPLE: enemy_hand}
    playouts = Playouts(table.rules.mat, table.state, hands, tuned("micro-mutants", "master"), (), 1)
    return playouts.value(Boards.of(table.state).repeated(TRIES), TRIES).mean()


def out_of_the_way():
    return [base(YELLOW, -900), base(YELLOW, -900), base(YELLOW, -900), *[base(PURPLE, 1900)] * 3]


def test_a_bug_is_safer_with_a_friend_who_can_capture_its_captor():
    front = bug("drone", 400), bug("worker", 650), *out_of_the_way()
    assert played_out(*front, bug("drone", 200)) > played_out(*front, bug("drone", 20)) + 0.03


def test_a_power_lengthens_a_threat():
    def danger(breed):
        near = played_out(bug("drone", 280), bug(breed, 650), *out_of_the_way())
        return played_out(bug("drone", 20), bug(breed, 650), *out_of_the_way()) - near

    assert danger("acid-spitter") > 0.1
    assert danger("larva") == pytest.approx(0, abs=0.02)


def test_a_shaky_enemy_is_less_of_a_threat():
    pieces = bug("drone", 400), bug("worker", 650), *out_of_the_way()
    assert played_out(*pieces, enemy_hand=NOVICE) > played_out(*pieces) + 0.2


def choice(table, level, character):
    seats = Seat(level, "flyborgs", character=character), *table.setup.seats[1:]
    bot = MICRO_MUTANTS.bot(replace(table.setup, seats=seats))
    budget = Budget(share=0.03 if level == "master" else 1)
    return bot.rank(table.state, YELLOW, level, Random(1), budget)[0]


def scattered(seed):
    dice = Random(seed)
    own = [bug(breed, dice.uniform(60, 300), dice.uniform(60, 440)) for breed in ("drone", "drone", "warper")]
    enemies = [
        bug(breed, dice.uniform(520, 700), dice.uniform(60, 440)) for breed in ["worker"] * 4 + ["larva"]
    ]
    terrain = Terrain("gravity", 380, 105), Terrain("wormhole", 380, 395)
    return Table(*own, *enemies, dice=("drone", "warper"), terrain=terrain)


@cache
def armies_after_a_move(level, character):
    tables = [scattered(seed) for seed in range(12)]
    return [table.play(choice(table, level, character).move).state.bugs_of(YELLOW) for table in tables]


def nearness_to_the_enemy(army):
    return np.mean([one.pose.x for one in army])


def stars_and_pairs(army):
    pairs = sum(abs(place_of(one) - place_of(other)) < COMPANY for one, other in combinations(army, 2))
    return pairs + sum(one.pose.star for one in army)


def bugs_given_up(army):
    return 3 - len(army)


@pytest.mark.parametrize("level", MICRO_MUTANTS.levels)
@pytest.mark.parametrize(
    ("character", "count"),
    [("raider", nearness_to_the_enemy), ("builder", stars_and_pairs), ("gambler", bugs_given_up)],
)
def test_a_style_shows_at_every_level(level, character, count):
    styled = sum(map(count, armies_after_a_move(level, character)))
    assert styled > sum(map(count, armies_after_a_move(level, "")))


def test_every_character_has_its_words():
    assert all(all(Words.label("character", character)) for character in MICRO_MUTANTS.characters)


def chance(table, seat=YELLOW):
    return Odds(MICRO_MUTANTS, table.setup).chance(table.state, seat)


def test_a_shot_at_the_last_base_counts_before_it_is_made():
    bases = base(PURPLE, 600, damaged=True), base(PURPLE, 700, destroyed_by=0)
    near = Table(bug("drone", 500), bug("worker", 740, 480), *bases)
    far = Table(bug("drone", 50, 480), bug("worker", 740, 480), *bases)
    assert chance(near) > chance(far) > 0.5


def test_an_army_that_is_out_has_no_chance():
    table = Table(bug("drone", 100), bug("worker", 600), seats=3)
    armies = table.state.armies
    table.state = replace(table.state, armies=(*armies[:2], replace(armies[2], out=True)))
    assert chance(table, 2) < 1e-6
