"""The bots of Crash by Crash."""

from random import Random

import pytest
from msgspec.structs import replace

from game.bots.thinking import decide, question_for, think
from game.core.title import Budget
from game.titles.crash_by_crash.moves import Play
from game.titles.crash_by_crash.view.words import Words
from tests.matches import new_match, play_randomly
from tests.titles.crash_by_crash.positions import CRASH, SIX_HOLES, Table

BLACK = [(2, 10), (6, 10), (14, 10)]


def budget_for(level, share):
    return Budget(share=0.03 if level == "master" else share)


def turn_of(table, level):
    moves = []
    while table.match.to_move == 0:
        moves.append(decide(question_for(table.match, level), budget_for(level, 1.0)))
        table.play(moves[-1])
    return moves


@pytest.mark.parametrize("level", CRASH.levels)
def test_the_last_bell_is_rung_to_win_and_not_to_lose(level):
    for points, winners in (((20, 0), (0,)), ((0, 20), None)):
        table = Table(blue=[(6, 6), (14, 6)], bells=[(8, 6)], holes=SIX_HOLES, points=points)
        turn_of(table, level)
        assert (table.result and table.result.winners) == winners


@pytest.mark.parametrize("level", ["normal", "hard", "master"])
def test_a_jackpot_is_played_when_it_pays(level):
    table = Table(
        red=BLACK,
        blue=[(6, 6)],
        bells=[(8, 6)],
        holes=SIX_HOLES[:4],
        values=dict.fromkeys(BLACK, 3),
        hand=("jackpot",) * 3,
        points=(0, 14),
    )
    table.change(bells=table.state.bells[:1] + table.state.bells[-2:])
    assert turn_of(table, level)[0] == Play("jackpot")


@pytest.mark.parametrize("level", CRASH.levels)
def test_hidden_cards_never_change_a_choice(level):
    match = play_randomly(new_match(CRASH, ("human",) * 4), 14)
    step, choice = match.replay.steps[-1], decide(question_for(match, level), budget_for(level, 0.3))
    other = CRASH.rules(match.setup).sample(match.observe(match.to_move), Random(1))
    assert other.hands != step.state.hands
    match.replay.steps[-1] = replace(step, state=other)
    assert decide(question_for(match, level), budget_for(level, 0.3)) == choice


@pytest.mark.parametrize("rules", ["standard", "publisher"])
def test_every_move_of_a_bot_game_is_legal_and_has_its_reason_in_words(rules):
    match = new_match(CRASH, ("normal", "easy", "hard", "easy"), 2, rules=rules)
    while match.to_move is not None:
        best = think(question_for(match), Budget(share=0.3))
        assert Words.say(best.reason).endswith(".")
        match.play(best.move, match.next_step)
    assert match.replay.result.reason in CRASH.model.endings
