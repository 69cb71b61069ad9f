"""The puzzle solver, on positions that are small enough to be checked by hand."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.bots.solver import OutOfReach, Solver
from game.bots.thinking import decide, hint_for, question_for, think
from game.core.challenge import challenge_from
from game.core.match import Match
from game.core.standing import Standing
from game.core.title import Budget
from game.titles.ashussk.moves import Attack, Build, March
from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid
from game.titles.duell.state import DROID
from game.titles.on_mars.events import Dealt
from game.titles.on_mars.tactics import ColonyTactics, EveryLot
from tests.matches import new_match, play_randomly
from tests.titles.ashussk import positions as ashussk
from tests.titles.duell import positions as duell
from tools.puzzle_mining import as_text


def puzzle(table, measure, goal, limit=1, unit="turns"):
    file = {
        "title": table.match.title.id,
        "name": "Test",
        "opponents": ["hard"],
        "position": as_text(table.state),
    }
    return challenge_from(
        file | {"measure": measure, "goal": goal, "limit": limit, "unit": unit}, Path(), TITLES
    )


def solved(challenge, budget=Budget()):  # noqa: B008
    seen = challenge.title.model.observe(challenge.first, 0)
    return Solver(challenge.title, challenge.setup, budget).solve(seen, Standing())


def one_master_card(*cards, last=True):
    """The 8 wins one trick for sure, and the 1 none."""
    return duell.Table(*cards, last=last, rebels=[(1, 8), (2, 7)], has_droid=[False, False])


def with_the_rest_won(table):
    """By the rival, so that the cards are those of the deck."""
    state = table.state
    rest = Counter(table.match.setup.content.deck()) - Counter([state.open, *state.deck])
    rival = replace(state.players[1], won=tuple(rest.elements()))
    return table.change(players=(state.players[0], rival))


def test_the_master_card_waits_for_the_card_that_counts():
    table = with_the_rest_won(one_master_card("jabba", "emperor"))
    assert solved(puzzle(table, "score", 10, 2, "rounds")) == (Bid(1), 2)
    assert solved(puzzle(table, "score", 11, 2, "rounds")) is None


def test_the_order_of_the_deck_is_not_counted_on():
    table = one_master_card("jabba", "emperor", last=False)
    assert table.state.deck[-1] == "emperor"
    assert solved(puzzle(table, "score", 10, 2, "rounds")) is None


def test_the_limit_holds():
    table = with_the_rest_won(one_master_card("jabba", "emperor"))
    assert solved(puzzle(table, "score", 10, 1, "rounds")) is None


def test_a_rival_spoils_without_seeing_the_bid():
    """Only the droid can take the Emperor away from the 8."""
    table = duell.Table("jabba", "emperor", last=True, rebels=[(1, 8), (2, 7)], has_droid=[False, True])
    challenge = puzzle(with_the_rest_won(table), "score", 10, 2, "rounds")
    assert solved(challenge) is None
    for seed, bid in enumerate((1, 8, 1, 8)):
        match = Match(challenge.begin(seed))
        match.play(Bid(bid), 1)
        assert decide(question_for(match), Budget()) == Bid(DROID)


def two_victims(points=0, **changes):
    """Two heavy spears reach both enemies, and each is needed for one of them."""
    own = [("spear", 3, 0), ("spear", 3, 2)]
    return ashussk.Table(own, [("knife", 1, 1), ("knife", 1, 3)], points=points).change(**changes)


def test_a_helper_is_left_out_to_be_fresh_for_the_next_attack():
    move, length = solved(puzzle(two_victims(), "felled", 2))
    assert isinstance(move, Attack)
    assert len(move.left_out) == 1
    assert length == 2


def test_a_likely_attack_is_no_proof():
    table = ashussk.Table([("spear", 3, 0)], [("knife", 2, 1)], points=0)
    assert Attack(0, 1) in table.match.moves()
    assert solved(puzzle(table, "felled", 1)) is None


def test_a_fortress_is_reckoned_with_the_smallest_margin():
    door, porch = ashussk.THEIRS[-1], ashussk.THEIRS[-2]
    garrison = [("knife", 1, ashussk.THEIR_HOME)] * 2
    table = ashussk.Table([("spear", 3, door), ("archer", 2, porch)], garrison, points=1)
    assert solved(puzzle(table, "felled", 1)).length == 1
    assert solved(puzzle(table, "felled", 2)) is None


def test_the_shortest_way_is_taken():
    table = ashussk.Table([("spear", 1, 0)], [], points=12)
    move, length = solved(puzzle(table, "fields", 1))
    assert isinstance(move, March)
    assert length == 1


def test_a_search_that_runs_out_says_so_and_the_bot_moves():
    challenge = puzzle(ashussk.Table([("spear", 1, 0)], [], points=30), "fields", 10)
    small = Budget(share=0.01)
    with pytest.raises(OutOfReach):
        solved(challenge, small)
    match = Match(challenge.begin(0, "hard"))
    assert match.refusal(decide(question_for(match), small)) is None


def test_a_hint_counts_what_has_been_gained_and_says_when_it_is_too_late():
    challenge = puzzle(two_victims(points=4, forbids_gambles=True), "felled", 2)

    def reason_after(*moves):
        match = Match(challenge.begin(0))
        for move in moves:
            match.play(move, match.next_step)
        return think(hint_for(match), Budget()).reason.key

    assert reason_after() == "do-leave-out"
    assert reason_after(Attack(0, 1, left_out=(1,))) == "meets-the-goal"
    assert reason_after(Build(2), Attack(0, 1)) == "no-sure-way"


def test_every_lot_comes_up_once():
    def draw(chance: Random):
        first = chance.choice("ab")
        return first + (chance.choice("xyz") if first == "a" else "")

    lots = EveryLot()
    ways = [draw(lots)]
    while lots.turn_to_next_way():
        ways.append(draw(lots))
    assert ways == ["ax", "ay", "az", "b"]


def test_whatever_lacerda_really_does_has_been_reckoned_with():
    match = new_match(TITLES["on-mars"], ("random", "lacerda"))
    tactics = ColonyTactics(match.setup)
    steps = play_randomly(match, 30).replay.steps
    counts = []
    for step in steps:
        if step.seat == 1 and not any(isinstance(event, Dealt) for event in step.events):
            outcomes = set(tactics.outcomes(match.replay.state_after(step.number - 1), step.move))
            assert step.state in outcomes
            counts.append(len(outcomes))
    assert max(counts) >= 12  # one for each of his cards
