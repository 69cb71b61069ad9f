"""The bots of Ashussk."""

import pytest

from game.bots.thinking import question_for, think
from game.core.title import Budget
from game.titles.ashussk.moves import Build, EndTurn
from game.titles.ashussk.state import Field
from game.titles.ashussk.view.words import Words
from tests.matches import new_match
from tests.titles.ashussk.positions import ASHUSSK, FIELD, HOME, OURS, THEIR_HOME, Table


def turn_of(table, level):
    moves = []
    while table.match.to_move == 0 and not table.result:
        moves.append(think(question_for(table.match, level), Budget()).move)
        table.match.play(moves[-1], table.match.next_step)
    return moves


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_the_first_four_points_go_into_a_field(level):
    assert [type(move) for move in turn_of(Table(points=4), level)] == [Build, EndTurn]


@pytest.mark.parametrize("level", ASHUSSK.levels)
def test_an_empty_fortress_in_reach_is_taken(level):
    table = Table(points=14)
    turn_of(table, level)
    assert table.result.reason == "conquest"


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_a_knife_at_the_door_is_answered_before_anything_is_built(level):
    table = Table([], [("knife", 1, OURS[2]), ("spear", 1, THEIR_HOME)], points=4)
    turn_of(table, level)
    assert table.state.clans[0].home.count(0) == 5 and (table.state.garrison(0) or len(table.cells(1)) == 1)


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_a_rich_field_without_a_guard_is_raided(level):
    table = Table(
        [("spear", 3, HOME)] * 4,
        [("spear", 3, THEIR_HOME)] * 6,
        home=(3,) * 7,
        fields={FIELD: (1, 3)},
        points=12,
    )
    turn_of(table, level)
    assert table.state.fields[FIELD] == Field(0, 3)


@pytest.mark.parametrize(
    ("seats", "options"), [(2, {}), (3, {"goal": "dominion", "saving": "on"}), (4, {"fair-start": "on"})]
)
def test_every_move_of_a_bot_game_is_legal_and_has_its_reason_in_words(seats, options):
    match = new_match(ASHUSSK, ("hard", "normal", "easy", "hard")[:seats], 5, **options)
    while match.to_move is not None and match.replay.state.round < 22:
        best = think(question_for(match), Budget())
        assert Words.say(best.reason).endswith(".")
        match.play(best.move, match.next_step)
    assert max(match.replay.steps[-1].scores) > 15
