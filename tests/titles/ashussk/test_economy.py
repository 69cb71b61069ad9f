"""The boards, the income and what it buys, and the goals."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.titles.ashussk.board import board_for
from game.titles.ashussk.content import KINDS
from game.titles.ashussk.events import Rolled
from game.titles.ashussk.moves import Build, EndTurn, March, Promote, Train
from game.titles.ashussk.rules.odds import sums
from game.titles.ashussk.state import Field, income
from tests.matches import new_match, play_randomly, setup_for
from tests.titles.ashussk.positions import (
    ASHUSSK,
    BOARD,
    FIELD,
    FRESH,
    HOME,
    LEFT,
    OURS,
    OUTER,
    RIGHT,
    THEIR_HOME,
    Table,
)

CONTENT = setup_for(ASHUSSK).content
RICH = {"home": (3,) * 7, "fields": dict.fromkeys(range(5), (0, 3))}


def test_a_home_board_has_seven_fields_of_which_two_are_built():  # AS-1
    state = new_match(ASHUSSK).replay.first
    assert ({clan.home for clan in state.clans}, state.units, set(state.fields)) == ({FRESH}, (), {Field()})


@pytest.mark.parametrize(("players", "side_tunnels", "sectors"), [(2, 8, 10), (3, 6, 9), (4, 4, 8)])
def test_tunnels_and_sectors(players, side_tunnels, sectors):  # AS-2, AS-3
    board = board_for(players)
    assert Counter(place.kind for place in board.places) == {
        "centre": 1, "ring": sectors, "gallery": 4 * players, "fortress": players,
        "side": 2 * side_tunnels, "rim": 2 * side_tunnels,
    }  # fmt: skip
    assert len(board.touching) == sectors and all(board.touching)
    assert {len(board.neighbours[cell]) for cell in board.field_at} == {1}
    assert len({tuple(sorted(board.distances[fortress])) for fortress in board.fortresses}) == 1


def test_each_player_has_twelve_markers_and_so_many_units():  # AS-4
    assert [CONTENT.units[kind].count for kind in KINDS] == [6, 12, 18]
    assert Table([("archer", 1, HOME)] * 6).refusal(Train("archer")) == "none-left"
    table = Table(home=(1,) * 7, fields=dict.fromkeys(range(5), (0, 1)) | {5: (0, 0)})
    assert (table.refusal(Build(7 + 5)), table.refusal(Build(7))) == ("no-marker", None)


def test_each_built_field_rolls_its_die_and_the_points_are_for_this_turn():  # AS-5
    table = Table(home=(1, 2, 3, 0, 0, 0, 0), fields={FIELD: (0, 2)}).play(Build(3))
    assert table.state.points == 16
    (rolled,) = table.play(EndTurn(), EndTurn()).events(Rolled)
    assert [(site, sides) for site, sides, _ in rolled.faces] == [(0, 2), (1, 4), (2, 8), (3, 2), (OUTER, 4)]
    assert all(1 <= face <= sides for _, sides, face in rolled.faces)
    assert table.state.points == sum(face for _, _, face in rolled.faces)
    assert {new_match(ASHUSSK, seed=seed).to_move for seed in range(10)} == {0, 1}


@pytest.mark.parametrize(
    ("kind", "prices"),
    [(None, [4, 8, 10]), ("archer", [3, 6, 8]), ("spear", [2, 5, 7]), ("knife", [2, 4, 6])],
)
def test_prices(kind, prices):  # AS-6, AS-7
    table, paid = Table(points=30), []
    for move in (Train(kind), Promote(0), Promote(0)) if kind else [Build(4)] * 3:
        paid.append(table.state.points - table.play(move).state.points)
    assert (paid, table.refusal(move)) == (prices, "top-level")


def test_a_step_costs_one_and_nothing_is_sold_on_credit():  # AS-6
    table = Table([("spear", 1, HOME)], points=7).play(March(0, OURS[2]), March(0, 0))
    assert (table.state.points, table.refusal(Train("knife")), table.refusal(March(0, LEFT))) == (
        1,
        "too-dear",
        "too-dear",
    )
    assert Table(fields={FIELD: (1, 1)}).refusal(Build(OUTER)) == "not-your-field"


def test_a_fortress_holds_twelve_and_any_other_cell_one():  # AS-7
    table = Table([("knife", 1, HOME)] * 12 + [("spear", 1, 0)])
    assert [table.refusal(move) for move in (Train("spear"), March(12, HOME))] == ["fortress-full"] * 2
    assert table.refusal(March(0, 0)) == "cell-taken"
    assert table.play(March(0, OURS[3]), March(12, HOME)).cells(0)[12] == HOME


def test_units_pass_through_friends_but_not_enemies():  # AS-7
    assert Table([("spear", 1, HOME), ("spear", 1, OURS[2])]).play(March(0, 0)).state.points == 14
    assert Table([("spear", 1, HOME)], [("spear", 1, OURS[2])]).refusal(March(0, 0)) == "no-way"
    round_the_ring = Table([("spear", 1, 1)], [("spear", 1, 0)]).play(March(0, 6))
    assert round_the_ring.state.points == 15


def test_an_outer_field_is_taken_from_a_touching_cell_and_kept_after_leaving():  # AS-13
    table = Table([("spear", 1, 0)]).play(March(0, LEFT), March(0, 0), Build(OUTER))
    assert table.state.fields[FIELD] == Field(0, 1)


def test_a_taken_field_keeps_its_level_if_the_captor_has_a_marker():  # AS-13
    assert Table([("spear", 1, 0)], fields={FIELD: (1, 3)}).play(March(0, RIGHT)).state.fields[
        FIELD
    ] == Field(0, 3)
    full = Table(
        [("spear", 1, 0)], home=(1,) * 7, fields=dict.fromkeys(range(5, 10), (0, 1)) | {FIELD: (1, 3)}
    )
    assert full.play(March(0, RIGHT)).state.fields[FIELD] == Field(0, 0)


def test_taking_the_last_other_fortress_wins_under_any_goal():  # AS-14, AS-17
    for goal in ("score", "conquest", "dominion"):
        result = Table([("archer", 1, 0)], goal=goal).play(March(0, THEIR_HOME)).result
        assert (result.reason, result.winners) == ("conquest", (0,))


def test_seven_full_home_fields_seldom_reach_the_score():  # AS-15
    assert income(CONTENT, Table(home=(3,) * 7).state, 0) == 31.5
    assert round(100 * sum(chance for roll, chance in sums(((8, 0),) * 7).items() if roll >= 40), 1) == 9.5


def test_three_high_rolls_running_win_when_the_round_is_finished():  # AS-15
    table = Table(total="30", **RICH).play(*[EndTurn()] * 7)
    assert (table.state.clans[0].streak, table.result) == (3, None)
    assert (table.play(EndTurn()).result.reason, table.result.winners) == ("highest-score", (0,))
    assert Table(goal="conquest", **RICH).play(*[EndTurn()] * 12).result is None


def test_a_low_roll_ends_the_streak_and_the_higher_last_roll_breaks_a_tie():  # AS-15
    assert Table().clan(1, streak=2).play(EndTurn()).state.clans[1].streak == 0
    table = Table(starter=1).clan(0, streak=3, last_roll=44).clan(1, streak=3, last_roll=45)
    assert table.play(EndTurn()).result.winners == (1,)


def test_dominion_is_judged_at_the_start_of_the_turn():  # AS-16
    table = Table([("spear", 1, 0)], fields=dict.fromkeys(range(5, 9), (0, 0)), goal="dominion")
    assert table.play(March(0, LEFT), EndTurn()).result is None
    assert (table.play(EndTurn()).result.reason, table.result.winners) == ("dominion", (0,))
    assert Table(fields=dict.fromkeys(range(9), (0, 0))).play(EndTurn(), EndTurn()).result is None


@pytest.mark.parametrize(
    ("position", "winners"),
    [
        ({"armies": ([], [("spear", 3, 0)]), "home": (2, 1, 0, 0, 0, 0, 0)}, (0,)),
        ({"armies": ([], [("spear", 1, 0)])}, (1,)),
        ({}, (0, 1)),
    ],
)
def test_after_eighty_rounds_income_decides_and_then_the_army(position, winners):  # AS-17
    table = Table(*position.get("armies", ()), home=position.get("home", FRESH), round=79).play(
        *[EndTurn()] * 3
    )
    assert table.result is None
    assert (table.play(EndTurn()).result.reason, table.result.winners) == ("round-limit", winners)


@pytest.mark.parametrize(("saving", "left", "kept"), [("off", 5, 0), ("on", 5, 5), ("on", 20, 12)])
def test_saving_keeps_up_to_twelve_points(saving, left, kept):  # AS-18
    table = Table(points=left, saving=saving).play(EndTurn(), EndTurn())
    assert table.state.points == kept + table.state.clans[0].last_roll


def test_a_fair_start_has_two_guards_and_a_roll_of_at_least_four():  # AS-19
    fair = [new_match(ASHUSSK, seed=seed, **{"fair-start": "on"}).replay.first for seed in range(8)]
    assert {state.points for state in fair} == {4}
    assert [(unit.kind, unit.cell) for unit in fair[0].units] == [
        ("spear", home) for home in BOARD.fortresses for _ in range(2)
    ]
    assert {new_match(ASHUSSK, seed=seed).replay.first.points for seed in range(20)} == {2, 3, 4}


@settings(max_examples=10)
@given(st.integers(0, 10_000), st.integers(2, 4))
def test_pieces_and_points_keep_their_limits(seed, seats):
    match = play_randomly(new_match(ASHUSSK, ("random",) * seats, seed, saving="on"), 500)
    for step in match.replay.steps:
        assert ASHUSSK.model.fault(match.setup, step.state, step) is None
        for seat, clan in enumerate(step.state.clans):
            trained = Counter(unit.kind for unit in step.state.units_of(seat))
            assert all(trained[kind] <= CONTENT.units[kind].count for kind in KINDS)
            assert clan.points >= 0 and step.state.built(seat) <= 12
