"""What the analysis finds in games whose mistakes and luck are known."""

from functools import partial

import pytest
from msgspec.structs import replace

from game.bots.analysis import Analyst, analyse
from game.bots.job import Job
from game.bots.thinking import decide, question_for
from game.bots.trials import Comparison
from game.core.reader import read_replay
from game.core.title import Budget, Ranked
from game.core.words import Message
from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid
from game.titles.micro_mutants.moves import Flick
from tests.matches import MICRO_MUTANTS, new_match, released

every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


@pytest.mark.parametrize("title", ["micro-mutants", "crash-by-crash", "ashussk", "on-mars"])
def test_in_a_one_sided_match_the_graph_leans_to_the_winner_before_the_end(title):
    replay = read_replay(released(TITLES[title]), TITLES)
    analyst, steps, (winner,) = Analyst(replay), len(replay.steps), replay.result.winners
    late = [analyst.chance(step, winner) for step in range(steps - 8, steps)]
    assert len(late) / 2 < sum(late) < len(late) and analyst.chance(steps, winner) == 1
    assert analyst.chance(steps, (winner + 1) % len(replay.setup.seats)) == 0


@every_title
def test_a_random_player_makes_mistakes_and_the_better_moves_are_legal(title):
    match = new_match(title, ("human", title.automa or "normal"), seed=2)
    rules, found = title.rules(match.setup), []
    while not found:
        is_mine = match.to_move == 0
        step = match.play(
            decide(question_for(match, "random" if is_mine else None), Budget()), match.next_step
        )
        found += filter(None, [is_mine and Analyst(match.replay).mistake(step)])
    assert found[0].better.move != step.move
    assert rules.refusal(match.replay.state_after(step.number - 1), found[0].better.move) is None
    assert 0 <= found[0].chance < found[0].better_chance <= 1
    line = found[0].line
    assert [one.number for one in line] == list(range(step.number, step.number + len(line)))
    assert (line[0].seat, type(line[0].move)) == (0, type(found[0].better.move))


@pytest.mark.parametrize(("error", "is_mistake"), [(0.01, True), (0.05, False)])
def test_a_difference_within_the_noise_is_no_mistake(monkeypatch, error, is_mistake):
    rated = [
        Ranked(Bid(card), 0.0, Message("at-random"), chance, error) for card, chance in ((8, 0.6), (1, 0.5))
    ]
    match = new_match(TITLES["duell"])
    monkeypatch.setattr(type(match.title.bot(match.setup)), "rank", lambda *arguments: rated)
    mistake = Analyst(match.replay).mistake(match.play(Bid(1), 1))
    assert (mistake and (mistake.better.move, mistake.chance, mistake.better_chance)) == (
        (Bid(8), 0.5, 0.6) if is_mistake else None
    )


def test_the_trial_on_show_is_a_middling_one_in_which_the_better_move_was_better():
    comparison = Comparison(better=[0.9, 0.1, 0.6, 0.7, 0.65], played=[0.5, 0.5, 0.5, 0.5, 0.8])
    assert comparison.typical == 3
    assert (comparison.gain, comparison.error) == pytest.approx((0.03, 0.139), abs=0.001)


def test_a_good_aim_has_the_better_chance_and_is_no_mistake():
    replay = read_replay(released(MICRO_MUTANTS), TITLES)
    analyst = Analyst(replay)
    attempts = {step.number: attempt for step in replay.steps if (attempt := analyst.attempt(step))}
    number = max(attempts, key=lambda number: attempts[number].chance)
    step = replay.steps[number - 1]
    assert isinstance(step.move, Flick) and attempts[number].chance > 0.8
    astray = replace(step, move=replace(step.move, heading=step.move.heading + 3, distance=30.0))
    assert analyst.attempt(astray).chance < 0.1
    assert analyst.mistake(astray).loss > getattr(analyst.mistake(step), "loss", 0)


def test_only_a_person_s_moves_are_judged_and_progress_is_told():
    match, shares = new_match(TITLES["duell"], ("random", "human")), []
    while match.to_move is not None:
        match.play(decide(question_for(match, "random"), Budget()), match.next_step)
    analysis = analyse(match.replay, shares.append)
    losses = [mistake.loss for mistake in analysis.mistakes]
    assert {mistake.seat for mistake in analysis.mistakes} == {1} and losses == sorted(losses, reverse=True)
    assert (
        len(analysis.chances) == len(match.replay.steps) + 1 and shares == sorted(shares) and shares[-1] == 1
    )


def test_work_that_fails_in_its_process_says_why(capfd):
    job = Job(partial(analyse, None))
    while job.is_running:
        job.poll()
    assert job.result is None and "AttributeError" in job.problem
