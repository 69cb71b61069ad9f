"""The bots of Duell der Mächte."""

from collections import Counter
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.bots.thinking import decide, question_for
from game.core.title import Budget
from game.titles.duell.bot.habit import Habit
from game.titles.duell.bot.mixing import best_mix
from game.titles.duell.bot.playouts import BIT, NO_BID, Playouts, kind_of
from game.titles.duell.events import Given, Shown
from game.titles.duell.moves import Give
from game.titles.duell.state import DROID
from tests.matches import new_match, play_randomly
from tests.titles.duell.positions import DUELL, Table, with_other_secrets


@pytest.mark.parametrize(("level", "seats"), [*((level, 3) for level in DUELL.levels), ("master", 2)])
def test_a_hidden_bid_or_the_decks_order_never_changes_a_choice(level, seats):  # DM-11
    budget = Budget(share=0.005 if level == "master" else 0.2)
    for seed in range(4):
        match = play_randomly(new_match(DUELL, ("human",) * seats, seed), seats - 1 + seats * seed)
        choice, step = decide(question_for(match, level), budget), match.replay.steps[-1]
        for other in range(3):
            secrets = with_other_secrets(step.state, match.to_move, Random(other))
            assert secrets != step.state
            match.replay.steps[-1] = replace(step, state=secrets)
            assert decide(question_for(match, level), budget) == choice


@pytest.mark.parametrize(("seats", "seed"), [(seats, seed) for seats in (2, 3, 4) for seed in range(6)])
def test_the_playouts_keep_the_rules(seats, seed):
    """The arrays follow a real game, move by move."""
    replay = play_randomly(new_match(DUELL, ("human",) * seats, seed)).replay
    games = Playouts(replay.setup.content, replay.first, 1, 1, np.random.default_rng(0), Habit())
    games.decks[0, :-1] = [kind_of(card) for card in reversed(replay.first.deck)]
    for step in replay.steps:
        for event in step.events:
            if isinstance(event, Shown):
                games.trick(np.array([NO_BID if bid is None else bid for bid in event.bids])[:, None, None])
            elif isinstance(event, Given):
                games.give(step.seat, games.draw(np.ones((1, 1), bool)), np.array([[event.seat]]))
        players = step.state.players
        if all(player.bid is None for player in players):
            games.next_round()
            assert games.scores.ravel().tolist() == list(step.scores)
            assert games.hands.ravel().tolist() == [BIT[list(player.rebels)].sum() for player in players]
            assert games.droids.ravel().tolist() == [player.has_droid for player in players]
            assert step.result or games.open.item() == kind_of(step.state.open)


def test_the_mix_for_rock_paper_scissors_is_even_and_leans_against_a_habit():
    payoffs, always_rock = np.array([[0.0, -1, 1], [1, 0, -1], [-1, 1, 0]]), np.array([1.0, 0, 0])
    assert best_mix(payoffs, always_rock, 0.0) == pytest.approx([1 / 3] * 3, abs=0.02)
    assert best_mix(payoffs, always_rock, 0.9) == pytest.approx([0, 1, 0], abs=0.02)


def test_hard_mixes_its_bids():
    match = Table("dooku").match
    question = question_for(match, "hard")
    bids = Counter(decide(replace(question, seed=seed), Budget(share=0.3)) for seed in range(20))
    assert len(bids) >= 3 and max(bids.values()) <= 14


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_bots_count_cards(level):
    """The fourth Emperor is open, and only the 8 beats what the rival has left."""
    table = Table("emperor", rebels=((1, 8), (7,)), won=(("emperor",) * 3, ("maul",) * 4))
    assert decide(question_for(table.match, level), Budget()).card == 8


def test_a_droid_keeps_what_completes_a_fine_set():
    table = Table("jabba", "emperor", won=(("emperor",) * 2, ("emperor",))).bid(DROID, 1)
    assert decide(question_for(table.match, "normal"), Budget()) == Give(0)


@pytest.mark.parametrize("card", ["dooku", -3])
def test_playing_equal_trials_out_once_gives_the_same_scores(card):
    table, scores = Table(card), []
    for finish in (Playouts.finish, Playouts.finish_distinct):
        games = Playouts(table.match.setup.content, table.state, 81, 20, np.random.default_rng(0), Habit())
        finish(games, games.trick(np.array(np.divmod(np.arange(81), 9))[:, :, None].repeat(20, axis=2)))
        scores.append(games.scores.tolist())
    assert scores[0] == scores[1]
