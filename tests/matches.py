"""Making and playing matches in tests."""

from importlib import import_module
from itertools import zip_longest
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.core.content import stock_content
from game.core.match import Match, begin
from game.core.recorder import Recorder
from game.core.replay import Replay
from game.core.saves import start_match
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


def stored_match(home, title, seats, seed, names=(), **options):
    """Played at random to its end."""
    setup = setup_for(title, seats, **options)
    named = (replace(seat, name=name) for seat, name in zip_longest(setup.seats, names, fillvalue=""))
    match = play_randomly(start_match(home, begin(title, replace(setup, seats=tuple(named)), seed)))
    match.close()
    return match


class Position:
    """A match that begins in a test's own state."""

    def __init__(self, title, setup, state):
        self.match = Match(Replay(title, setup, 1, state, title.rules_version))

    @property
    def state(self):
        return self.match.replay.state

    @property
    def result(self):
        return self.match.replay.result

    @property
    def scores(self):
        return self.match.replay.steps[-1].scores

    def change(self, **changes):
        self.match.replay.first = replace(self.state, **changes)
        return self

    def play(self, *moves):
        for move in moves:
            assert move in self.match.moves()
            self.match.play(move, self.match.next_step)
        return self

    def refusal(self, move):
        """Its key. The move must be listed exactly when it has none."""
        reason = self.match.refusal(move)
        assert (reason is None) == (move in self.match.moves())
        return reason and reason.key

    def events(self, kind):
        """Of the last step."""
        return [event for event in self.match.replay.steps[-1].events if isinstance(event, kind)]


def released(title):
    """The finished bot game of this title that is kept in the current format."""
    return min((Path(__file__).parent / "replays/format-1").glob(f"{title.id}*.flick"))


def mouse_of(title):
    """The function that makes a move of this title by mouse."""
    return import_module(f"tests.titles.{title.id.replace('-', '_')}.mouse").make


def under_way(title, seats=("human", "human"), **options):
    return play_randomly(new_match(title, seats, 3, **options), 12)
