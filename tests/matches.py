"""Making and playing matches in tests."""

from random import Random

from game.core.content import stock_content
from game.core.match import Match, begin
from game.core.recorder import Recorder
from game.core.setups import make_setup
from game.titles.catalogue import TITLES

MICRO_MUTANTS = TITLES["micro-mutants"]


def setup_for(title=MICRO_MUTANTS, seats=("human", "human"), **options):
    return make_setup(title, seats, options, stock_content(title))


def new_match(title=MICRO_MUTANTS, seats=("human", "human"), seed=1, path=None, **options):
    return Match(begin(title, setup_for(title, seats, **options), seed), Recorder(path) if path else None)


def play_randomly(match, steps=100_000):
    """The same match gets the same moves, however often it is interrupted."""
    rules = match.title.rules(match.setup)
    for _ in range(steps):
        if match.to_move is None:
            break
        match.play(rules.sample_move(match.replay.state, Random(match.bot_seed())), match.next_step)
    return match
