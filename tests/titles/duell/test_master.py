"""The master of Duell der Mächte."""

import time
from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.bots.odds import Odds
from game.bots.thinking import decide, question_for
from game.core.title import Budget
from game.titles.duell.bot.duels import STAY_OUT, DuelRules
from game.titles.duell.bot.equilibria import solve
from game.titles.duell.bot.judge import trained_judge
from game.titles.duell.bot.mixing import best_mix
from game.titles.duell.bot.search import Search
from game.titles.duell.events import Given, Shown
from game.titles.duell.moves import Bid, Give
from game.titles.duell.rules import stakes_of
from game.titles.duell.state import DROID, Score
from game.titles.duell.tactics import BiddingTactics
from tests.matches import new_match, play_randomly
from tests.titles.duell.positions import DUELL, Table

QUICK = Budget(share=0.002)


def ranking(match, budget=QUICK, setup=None):
    seat = match.to_move
    return DUELL.bot(setup or match.setup).rank(match.observe(seat), seat, "master", Random(0), budget)


def bid_of(state, seat, stake, may_bid):
    if not stake:
        return STAY_OUT
    return np.flatnonzero(may_bid[: state.players[seat].rebels.index(stake) + 1])[-1:].item()


@pytest.mark.parametrize("house", ["on", "off"])
def test_the_arrays_keep_the_rules(house):
    """They follow real games, in half of which the droids run through the deck."""
    endings = set()
    for seed in range(16):
        match = new_match(DUELL, ("human",) * 2, seed, house=house)
        real = DUELL.rules(match.setup)
        rules = DuelRules(match.setup.content)
        chance = Random(seed)
        seats = seed % 2, 1 - seed % 2
        while match.replay.result is None:
            before = match.replay.state
            duels, cards = rules.position(before, seats[0])
            match.play(next_move(real, before, chance, loves_droid=seed >= 8), len(match.replay.steps) + 1)
            step = match.replay.steps[-1]
            event = next((one for one in step.events if isinstance(one, Shown | Given)), None)
            if isinstance(event, Given):
                after = rules.gifts(duels, cards).pick([seats.index(event.seat)])
            elif isinstance(event, Shown):
                tricks = rules.tricks(duels, cards)
                bids = [
                    [bid_of(before, seat, event.bids[seat], may_bid[:, 0])]
                    for seat, may_bid in zip(seats, tricks.may_bid, strict=True)
                ]
                after = tricks.after.pick(tricks.ending(*bids))
            else:
                continue
            assert rules.is_over(after).item() == (step.result is not None)
            if step.result:
                endings.add(step.result.reason)
                assert rules.outcomes(after) == (seats[0] in step.result.winners) / len(step.result.winners)
            else:
                expected, cards = rules.position(step.state, seats[0])
                assert rules.odds(after)[cards] > 0
                assert essentials(rules.turn_up(after, cards)) == essentials(expected)
    assert endings == {"rebels-spent", "deck-empty"}


def next_move(rules, state, chance, loves_droid):
    moves = rules.moves(state)
    if not loves_droid or chance.random() < 0.1:
        return chance.choice(moves)
    if state.droids:  # so that it comes back
        return moves[state.droids[0] if isinstance(state.found, int) else 1 - state.droids[0]]
    return moves[0]


def essentials(duels):
    plain = duels._replace(first=duels.first * duels.has_droid.all(), staying=duels.staying * duels.acting)
    return [field.tolist() for field in plain]


def test_games_are_solved_with_and_without_a_saddle_point():
    uneven = [[0.0, -1, 2], [1, 0, -1], [-2, 1, 0]]
    payoffs = np.stack([uneven, uneven, [[3, 2, 4], [1, 0, 9], [0, 1, 0]]], axis=-1)
    is_allowed = np.ones((2, 3, 3), bool)
    is_allowed[:, 2, 1] = False
    values, mixes = solve(payoffs, is_allowed, 100)
    assert values == pytest.approx([0, 0, 2], abs=1e-3)
    assert pytest.approx(np.array([[0.25, 0.5, 0.25], [0, 1, 0], [1, 0, 0]]), abs=0.01) == mixes[0].T


def close_endgame(*cards, **players):
    """All other cards are shared out, so that the scores are nearly level."""
    content = Table("jabba").match.setup.content
    rest = list((Counter(content.deck()) - Counter(cards)).elements())
    chance = Random(1)
    while True:
        chance.shuffle(rest)
        won = tuple(rest[::2]), tuple(rest[1::2])
        if abs(sum(Score.of(content, won[0])) - sum(Score.of(content, won[1]))) <= 3:
            return Table(*cards, won=won, **players)


def slowly_solved(setup, start):
    """The first seat's chance, by the real rules and another solver. No two cards of the deck may be alike."""
    rules = DUELL.rules(setup)
    tactics = BiddingTactics(setup)

    def after(state, move):
        return np.mean([value(outcome) for outcome in tactics.outcomes(state, move)])

    @cache
    def value(state):
        if result := rules.result(state):
            return (0 in result.winners) / len(result.winners)
        if state.droids or len(state.bidders) == 1:
            return (min if state.to_move else max)(after(state, move) for move in rules.moves(state))
        laid = [next(tactics.outcomes(state, move)) for move in rules.moves(state)]
        payoffs = np.array([[after(one, move) for move in rules.moves(one)] for one in laid])
        if payoffs.min(axis=1).max() == payoffs.max(axis=0).min():
            return payoffs.min(axis=1).max()
        return (best_mix(payoffs, np.zeros(payoffs.shape[1]), 0.0) @ payoffs).min()

    return value(DUELL.model.observe(start, None))


@pytest.mark.parametrize("droids", [(False, False), (True, False), (True, True)])
def test_an_endgame_is_solved(droids):
    table = close_endgame("dooku", "emperor", -5, "jabba", rebels=((2, 7), (4, 6)), has_droid=droids)
    judge = trained_judge(table.match.setup.content)
    search = Search(judge, 100_000)
    chance = search.turned_up(*judge.rules.position(table.state, 0)).item()
    assert search.is_exact and 0.05 < chance < 0.95
    assert chance == pytest.approx(slowly_solved(table.match.setup, table.state), abs=0.003)
    assert {option.error for option in ranking(table.match, Budget())} == {0}


def test_the_judge_finds_the_start_even_and_counts_points_cards_and_the_droid():
    def chance(**players):
        table = Table("jabba", **players)
        return Odds(DUELL, table.match.setup).chance(table.match.observe(0), 0)

    whole = tuple(range(1, 9))
    even = chance()
    assert even == pytest.approx(0.5, abs=0.1)  # the stronger 8 is worth something
    assert chance(won=(("maul",) * 2, ())) > even + 0.1
    assert chance(rebels=(whole[:6], whole)) < even - 0.1
    assert chance(has_droid=(False, True)) < even - 0.05


def test_a_lead_counts_for_more_near_the_end_in_a_crowd():
    def chance(rebels):
        table = Table("jabba", seats=3, rebels=(rebels,) * 3, won=(("emperor",) * 2, (), ()))
        return Odds(DUELL, table.match.setup).chance(table.match.observe(0), 0)

    assert 1 / 3 < chance(tuple(range(1, 9))) < chance((4,)) - 0.1


def test_it_mixes_its_bids_where_no_single_one_is_safe():
    question = question_for(Table("stormtrooper").match, "master")
    assert len({decide(replace(question, seed=seed), QUICK) for seed in range(12)}) >= 2


@pytest.mark.parametrize("seat", [0, 1])
def test_it_rates_a_gift_from_either_seat(seat):
    table = Table("jabba", "emperor", won=(("emperor",),) * 2).bid(*((DROID, 1), (1, DROID))[seat])
    best, other = ranking(table.match)
    assert best.move == Give(seat) and best.chance > other.chance + 0.1


@pytest.mark.parametrize(("seats", "house"), [(2, "on"), (2, "off"), (3, "off"), (4, "on")])
def test_it_rates_every_move_of_a_game_with_no_time_at_all(seats, house):
    match = new_match(DUELL, ("human",) * seats, 3, house=house)
    rules = DUELL.rules(match.setup)
    while match.replay.result is None:
        options = ranking(match, Budget(deadline=time.monotonic() - 1))
        assert Counter(option.move for option in options) == Counter(rules.moves(match.replay.state))
        assert all(0 <= option.chance <= 1 and option.error >= 0 for option in options)
        match.play(options[0].move, len(match.replay.steps) + 1)
        if seats > 2 and match.replay.result is None:
            play_randomly(match, 4)


def test_cards_that_the_judge_does_not_know_are_played_out():
    table = Table("emperor", rebels=((1, 8), (7,)), won=(("emperor",) * 3, ("maul",) * 4))
    setup = replace(table.match.setup, content=replace(table.match.setup.content, sets=(10, 20, 50)))
    options = ranking(table.match, Budget(share=0.02), setup)
    assert trained_judge(setup.content) is None
    assert options[0].move == Bid(8) and len(options) == len(stakes_of(table.state, 0))
