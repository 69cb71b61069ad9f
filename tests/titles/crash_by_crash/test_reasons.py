"""What the bot of Crash by Crash says of its moves, held against what the moves do."""

from random import Random

import pytest

from game.bots.thinking import question_for, think
from game.core.title import Budget, Ranked
from game.core.words import Message
from game.titles.crash_by_crash.bot.master.foresight import Foresight
from game.titles.crash_by_crash.bot.reasons import reason_for
from game.titles.crash_by_crash.moves import EndTurn, Play, Walk
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.tactics import NO_PHYSICS
from game.titles.crash_by_crash.view.words import Words
from tests.matches import new_match
from tests.titles.crash_by_crash.positions import CRASH, EAST, SIX_HOLES, WEST, Table, push
from tools.blunders.crash_by_crash import blunder

QUICK = Budget(share=0.001)
LONGEST = 140  # letters


def facts(key, start, first, end):
    """What the rules make of a plan, as a reason of this kind would put it."""
    side = start.side
    when, _, what = key.partition("-")
    before = first if when == "next" else start
    after = first if when in ("now", "gain", "hold") else end
    sides = side, 1 - side
    if what == "win":
        assert after.outcome.winner == side
        own, other = (after.teams[one].points for one in sides)
    elif what == "ring":
        assert after.fallen != before.fallen
        own, other = (after.teams[one].scored - before.teams[one].scored for one in sides)
    else:
        own, other = map(after.floor_value, sides)
    gain = own - other - start.floor_value(side) + start.floor_value(1 - side)
    return {
        "own": own,
        "other": other,
        "gain": gain,
        "points": after.teams[side].knocked - before.teams[side].knocked,
    }


def test_the_numbers_in_a_reason_are_what_the_plan_brings():
    match = new_match(CRASH, ("master", "master"), 4)
    rules = CRASH.rules(match.setup)
    told = set()
    while match.to_move is not None:
        seen = match.observe(match.to_move)
        is_action = seen.turn.number is not None and seen.turn.actions < 2 and not seen.turn.owed
        for plan in Foresight(match.setup, seen, QUICK).best_plans()[:4] if is_action else ():
            reason = reason_for(Floor(match.setup, seen), seen.turn, plan.moves)
            assert len(Words.say(reason)) <= LONGEST
            if reason.key.startswith(("exchange", "tow", "leave", "drive")):
                continue
            states = [seen]
            for move in plan.moves:
                if move != EndTurn():
                    states.append(rules.apply(states[-1], move, Random(0), NO_PHYSICS)[0])
            true = facts(reason.key, seen, states[:2][-1], states[-1]) | {
                "card": getattr(plan.moves[0], "card", None)
            }
            assert reason.values.items() <= true.items()
            told.add(reason.key)
        best = think(question_for(match), QUICK)
        assert len(Words.say(best.reason)) <= LONGEST
        match.play(best.move, match.next_step)
    assert {"gain-pips", "now-ring", "next-ring", "card-knock-off", "lift-to-place"} <= told


def second_action(**position):
    table = Table(attendant=(10, 12), **position)
    table.play(Walk(EAST))
    return table


def contrast(table, played, better):
    bot = CRASH.bot(table.match.setup)
    return bot.contrast(table.match.observe(0), 0, played, Ranked(better, 0.0, Message("nothing-better")))


@pytest.mark.parametrize(
    ("points", "played", "better", "words"),
    [
        ((20, 3), EndTurn(), push((4, 6)), "End the game in this turn, and win 20 to 3."),
        ((3, 20), push((4, 6)), EndTurn(), "Play on: with the move that was made, the game is lost 3 to 20."),
    ],
)
def test_the_last_bell_is_named_before_all_else(points, played, better, words):
    table = second_action(blue=[(6, 6)], bells=[(8, 6)], holes=SIX_HOLES, points=points)
    assert Words.say(contrast(table, played, better)) == words


def test_of_two_pushes_at_one_scooter_it_names_the_difference():
    table = second_action(blue=[(10, 6)], values={(12, 6): 3})
    words = Words.say(contrast(table, push((8, 6), EAST), push((12, 6), WEST)))
    assert words == "The turn can end with the pips at 3 to 0, not 0 to 3."


def test_a_better_move_that_is_a_card_is_named():
    table = second_action(blue=[(10, 6)], hand=("dynamo",) * 3)
    words = Words.say(contrast(table, EndTurn(), Play("dynamo")))
    assert words.startswith("Play Dynamo. ")


def test_the_planted_blunder_loses_the_game_where_a_push_can():
    table = second_action(blue=[(6, 6)], bells=[(8, 6)], holes=SIX_HOLES, points=(3, 20))
    table.play(blunder(table.match.setup, table.match.observe(0), 0, EndTurn()))
    assert table.result.winners == (1,)


def test_a_push_that_gains_no_pips_is_told_by_the_drops():
    table = second_action(blue=[(20, 6)])
    reason = reason_for(Floor(table.match.setup, table.state), table.state.turn, [push((18, 6))])
    assert reason == Message("drive-to-edge", {"was": 1, "now": 2})
