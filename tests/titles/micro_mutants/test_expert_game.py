"""Supplies, buying cards, and the three ways to win (MM-18 to MM-20, MM-22)."""

import math
from random import Random

import pytest

from game.titles.micro_mutants.abilities import held_cards
from game.titles.micro_mutants.events import Scattered
from game.titles.micro_mutants.moves import Evolve, Pass, Use
from game.titles.micro_mutants.state import Claim
from physics.overlap import overlapping
from tests.matches import new_match
from tests.titles.micro_mutants.positions import (
    BLUE,
    FAR_SUPPLY,
    GREEN,
    PURPLE,
    YELLOW,
    base,
    bug,
    expert,
    side,
)

pytestmark = pytest.mark.usefixtures("also_by_mouse")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_army_has_a_large_main_base_and_two_small_ones(seats):  # MM-18
    state = new_match(seats=["human"] * seats, mode="expert").replay.state
    for seat in range(seats):
        assert [(base.wing, base.small) for base in state.bases_of(seat)] == [
            (None, False),
            ("left", True),
            ("right", True),
        ]


def test_one_hit_destroys_a_small_base_for_one_point():  # MM-18
    table = expert(bug("drone", 200), side(PURPLE, 350)).land(0, 350)
    assert (len(table.state.bases_of(PURPLE)), table.rules.scores(table.state)) == (2, (1, 0))


def test_each_player_drops_five_supplies_and_drops_again_those_that_land_on_a_piece():  # MM-19
    crowd = [bug("drone", 300 + 32 * (n % 6), 186 + 32 * (n // 6)) for n in range(30)]
    table = expert(*crowd, supplies=(), turn={"stage": "deploy", "dice": ()}).play(Pass(), Random(1))
    drops = table.told(Scattered)
    assert (len(table.state.supplies), len(drops[0].falls), len(drops) > 1) == (5, 5, True)
    assert all(
        190 < fall.frames[0][3] < 210 and math.dist(fall.frames[0][1:3], (380, 250)) < 20
        for fall in drops[0].falls
    )
    assert len(table.play(Pass(), Random(2)).state.supplies) == 10
    mat = table.rules.mat
    assert not any(overlapping(supply, mat.pieces(table.state)) for supply in mat.supplies(table.state))


def test_a_flicked_bug_takes_the_supplies_that_it_lands_on():  # MM-19
    table = expert(bug("drone", 200), supplies=((300, 240), (300, 260), (250, 250)), round=5).land(0, 300)
    assert (table.state.armies[YELLOW].supplies, table.state.supplies, table.state.last_blow) == (
        2,
        ((250, 250),),
        5,
    )


def test_two_supplies_make_a_small_base_large_with_one_card_at_any_time_in_the_turn():  # MM-20
    assert expert(bug("drone", 200), side(YELLOW, 100), purse=1).refusal(Evolve(0, 1)) == "too-few-supplies"
    table = expert(bug("drone", 200), side(YELLOW, 100), side(PURPLE, 600), base(YELLOW, 100, 330), purse=3)
    assert [table.refusal(Evolve(n, 0)) for n in (1, 2)] == ["cannot-evolve"] * 2
    table.play(Evolve(0, 1))
    upgraded = table.state.bases[0]
    assert (upgraded.small, upgraded.cards, upgraded.wing, table.state.armies[YELLOW].supplies) == (
        False,
        (1,),
        "left",
        1,
    )
    assert (table.refusal(Evolve(0, 0)), table.refusal(table.aim(0, 300))) == ("card-later", None)


def test_the_other_card_costs_one_supply_in_a_later_turn():  # MM-20
    table = expert(bug("drone", 200), base(YELLOW, 100, wing="left", cards=(1,)), purse=1)
    assert table.refusal(Evolve(0, 1)) == "card-held"
    assert (table.play(Evolve(0, 0)).state.bases[0].cards, table.state.armies[YELLOW].supplies) == ((1, 0), 0)


def test_a_supply_from_the_last_flick_can_be_spent_before_the_turn_ends():  # MM-20
    table = expert(bug("warper", 200), side(YELLOW, 100), purse=1, supplies=((300, 250), FAR_SUPPLY)).land(
        0, 300
    )
    assert table.turn.stage == "evolve"
    assert table.play(Evolve(0, 0)).turn.seat == PURPLE


def test_cards_are_lost_with_their_base():  # MM-20
    table = expert(bug("drone", 200), base(PURPLE, 350, wing="left", cards=(0, 1), damaged=True))
    assert len(held_cards(table.rules.mat, table.state, PURPLE)) == 2
    assert held_cards(table.rules.mat, table.land(0, 350).state, PURPLE) == []
    assert table.rules.scores(table.state) == (2, 0)


def test_conquest_is_a_main_base_and_a_side_base():  # MM-22
    table = expert(bug("drone", 200), side(PURPLE, 350), base(PURPLE, 700, destroyed_by=YELLOW)).land(0, 350)
    assert (table.result.reason, table.result.winners) == ("conquest", (YELLOW,))


def test_losing_both_side_bases_is_not_the_end():  # MM-22
    table = expert(bug("drone", 200), side(PURPLE, 350), side(PURPLE, 700, wing="right", destroyed_by=YELLOW))
    assert table.land(0, 350).result is None


def test_extermination_is_an_opponent_with_two_bugs_on_the_mat():  # MM-22
    table = expert(
        bug("drone", 200), bug("drone", 200, 300), bug("worker", 300), bug("worker", 300, 300), spare=2
    )
    assert table.land(0, 300).result is None
    assert (table.land(1, 300, 300).result.reason, table.result.winners) == ("extermination", (YELLOW,))


@pytest.mark.parametrize(
    ("pieces", "winners"),
    [
        ([side(YELLOW, 100, destroyed_by=PURPLE)], (PURPLE,)),
        ([side(YELLOW, 100, destroyed_by=PURPLE), base(PURPLE, 700, destroyed_by=YELLOW)], (YELLOW,)),
        ([bug("worker", 600), bug("worker", 650)], (PURPLE,)),
        ([bug("worker", 600)], ()),
    ],
)
def test_the_last_supply_ends_the_game_on_points_then_bugs(pieces, winners):  # MM-22
    table = expert(bug("drone", 200), *pieces, supplies=((300, 250),)).land(0, 300)
    assert (table.result.reason, table.result.winners) == ("outscoring", winners)


def test_with_three_players_the_victor_waits_until_three_bases_have_fallen():  # MM-15, MM-22
    bases = side(PURPLE, 350), base(PURPLE, 700, destroyed_by=YELLOW), side(BLUE, 350, 330)
    table = expert(bug("drone", 200), bug("drone", 200, 330), *bases, seats=3).land(0, 350)
    assert (table.result, table.state.seats_in(), table.state.claims) == (
        None,
        [YELLOW, BLUE],
        (Claim(YELLOW, "conquest"),),
    )
    assert (table.land(1, 350, 330).result.reason, table.result.winners) == ("conquest", (YELLOW,))


def test_if_the_last_supply_goes_too_early_play_goes_on_until_enough_bases_have_fallen():  # MM-15, MM-22
    fallen = side(YELLOW, 100, destroyed_by=BLUE), base(BLUE, 700, destroyed_by=PURPLE)
    table = expert(
        bug("drone", 200),
        bug("drone", 200, 330),
        side(PURPLE, 350, 330),
        *fallen,
        seats=3,
        supplies=((300, 250),),
    )
    assert table.land(0, 300).result is None
    assert (table.land(1, 350, 330).result.reason, table.result.winners) == ("outscoring", (PURPLE,))


def test_wiping_out_your_own_bugs_credits_nobody():  # MM-22
    others = [
        bug(breed, 500 + 40 * n, y)
        for breed, y in (("drone", 160), ("worker", 200), ("trooper", 330))
        for n in range(2)
    ]
    table = (
        expert(bug("bomber", 200), bug("comrade", 300, 290), *others, seats=4, spare=1)
        .land(0, 300, star=True)
        .play(Use())
    )
    assert (table.state.armies[GREEN].out, table.state.claims, table.result, table.turn.seat) == (
        True,
        (),
        None,
        YELLOW,
    )
