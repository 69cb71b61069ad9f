"""The master of Crash by Crash, its characters, and the chance of winning."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from game.bots.odds import Odds
from game.bots.thinking import decide, question_for
from game.core.title import Budget
from game.core.tuning import tuned
from game.titles.crash_by_crash.bot.master.foresight import Foresight
from game.titles.crash_by_crash.bot.master.judgement import SIGNS, STAGES, Judge, blend, signs_of, stage_of
from game.titles.crash_by_crash.bot.master.shortlist import Shortlist
from game.titles.crash_by_crash.bot.reasons import has_won, played_out, points
from game.titles.crash_by_crash.moves import Park, Play, Push
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.options import placements, tried
from game.titles.crash_by_crash.rules.scoring import BLACK
from game.titles.crash_by_crash.tactics import NO_PHYSICS
from tests.matches import new_match
from tests.titles.crash_by_crash.positions import CRASH, SIX_HOLES, Table

QUICK = Budget(share=0.001)
WEIGHTS = tuned(CRASH.id, "master")


@cache
def quick_game(seats=2, rules="standard"):
    """Its set-up, and what the seat to move saw before each move."""
    match = new_match(CRASH, ("master",) * seats, 3, rules=rules)
    seen = []
    while match.to_move is not None:
        seen.append(match.observe(match.to_move))
        match.play(decide(question_for(match), QUICK), match.next_step)
    return match.setup, seen


def turn_starts(seen):
    return [one for one in seen if one.turn.number and not one.turn.actions and one.turn.lifted_from is None]


@pytest.mark.parametrize(("seats", "rules"), [(2, "standard"), (4, "publisher")])
def test_every_move_that_it_ranks_is_legal_even_with_no_time(seats, rules):
    setup, seen = quick_game(seats, rules)
    bot, game = CRASH.bot(setup), CRASH.rules(setup)
    for number, one in enumerate(seen):
        budget = Budget(deadline=0.0) if number % 8 == 0 else QUICK
        ranked = bot.rank(one, one.turn.seat, "master", Random(0), budget)
        assert ranked
        assert not any(game.refusal(one, option.move) for option in ranked[:20])


def test_the_margin_is_the_weighted_sum_of_the_signs_that_are_fitted():
    setup, seen = quick_game()
    table = [[WEIGHTS[f"{stage}-{sign}"] for sign in SIGNS] for stage in STAGES]
    judge = Judge(WEIGHTS)
    for one in turn_starts(seen):
        floor = Floor(setup, one)
        fitted = blend(stage_of(floor, one.turn.number)) @ table @ signs_of(floor, (), ())
        margin = judge.margin(floor, judge.worths(floor, one.turn.number))
        assert margin == pytest.approx(points(floor).lead + fitted)


def test_a_short_list_holds_a_push_within_a_point_of_the_best_on_average():
    setup, seen = quick_game()
    judge = Judge(WEIGHTS)
    losses = []
    for one in turn_starts(seen):
        floor, turn = Floor(setup, one), one.turn
        worths = judge.worths(floor, turn.number)
        afters = {
            move: tried(floor, turn, move) for move in placements(floor, turn) if isinstance(move, Push)
        }
        margins = {
            move: judge.margin(after, worths)
            for move, after in afters.items()
            if after.fallen == floor.fallen
        }
        if margins:
            listed = Shortlist(floor, turn, worths, may_ring=False).pushes(6, 0)
            losses.append(max(margins.values()) - max(margins[move] for move in listed if move in margins))
    assert len(losses) > 3
    assert sum(losses) / len(losses) < 1


def test_it_reckons_with_the_cards_that_the_other_side_may_hold():
    setup, seen = quick_game()
    cards = set()
    for one in turn_starts(seen)[:10]:
        foresight = Foresight(setup, one, QUICK)
        answers = foresight.answers(foresight.best_plans()[0])
        assert sum(answer.chance for answer in answers) == pytest.approx(1)
        cards |= {move.card for answer in answers for move in answer.plan.moves if isinstance(move, Play)}
    assert len(cards) > 3


def test_it_flies_the_attendant_to_sweep_a_row_off_the_floor():
    row = [(16, 6), (18, 6), (20, 6)]
    table = Table(blue=row, hand=("flying-dutchman", "nudge", "skid"))
    plan = Foresight(table.match.setup, table.match.observe(0), Budget(share=0.03)).best_plans()[0]
    for move in plan.moves:
        table.play(move)
    assert table.blue == set()
    assert table.points == (18, 0)


def test_it_finds_a_win_that_takes_both_actions():
    table = Table(
        blue=[(6, 6)], bells=[(8, 6)], holes=SIX_HOLES, points=(0, 2), values={(4, 6): 0, (1, 13): 3}
    )
    plan = Foresight(table.match.setup, table.match.observe(0), Budget(share=0.03)).best_plans()[0]
    assert has_won(played_out(Floor(table.match.setup, table.state), table.state.turn, plan.moves), 0)


def test_without_a_head_start_the_last_to_park_takes_the_first_move():
    match = new_match(CRASH, ("master", "master"), 1, house="off")
    while match.observe(0).turn.number is None:
        parker, move = match.to_move, decide(question_for(match), QUICK)
        match.play(move, match.next_step)
    assert isinstance(move, Park)
    assert match.to_move == parker


def counted(character, level):
    """What a character does with the turns of one game: knock-offs, scooters on black cells, and cards."""
    setup, seen = quick_game()
    setup = replace(setup, seats=tuple(replace(seat, character=character) for seat in setup.seats))
    bot, game = CRASH.bot(setup), CRASH.rules(setup)
    counts = dict.fromkeys(CRASH.characters, 0)
    for state in turn_starts(seen)[:14]:
        start = Floor(setup, state)
        while state.turn.actions < 2 and not state.turn.owed and not state.outcome:
            move = bot.rank(state, state.turn.seat, level, Random(0), QUICK)[0].move
            counts["gambler"] += isinstance(move, Play)
            after, _ = game.apply(state, move, Random(0), NO_PHYSICS)
            if after.turn.seat != state.turn.seat:
                break
            state = after
        end = Floor(setup, state)
        counts["raider"] += end.knocked[start.side] > start.knocked[start.side]
        counts["builder"] += sum(end.values[end.cells[one]] == BLACK for one in end.on_floor(start.side))
    return counts


@pytest.mark.parametrize("level", ["easy", "master"])
def test_each_character_does_more_of_what_it_likes(level):
    plain = counted("", level)
    for character in CRASH.characters:
        assert counted(character, level)[character] > plain[character]


def test_a_lead_counts_for_more_as_the_end_nears():
    def chances(holes):
        table = Table(red=[(10, 6)], blue=[(12, 6)], holes=holes, points=(12, 0))
        odds = Odds(CRASH, table.match.setup)
        return [odds.chance(table.match.observe(None), seat) for seat in (0, 1)]

    early, late = chances(()), chances(SIX_HOLES)
    assert 0.5 < early[0] < late[0]
    assert sum(late) == pytest.approx(1)
