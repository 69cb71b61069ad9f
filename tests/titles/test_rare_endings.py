"""Whatever the rules can produce, the reader accepts. Random play seldom meets a rare ending, so this seeks them."""

from collections import Counter
from dataclasses import replace
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.audit import audit
from game.core.content import stock_content
from game.core.match import Match, begin, take_step
from game.core.outcomes import Simulated
from game.core.reader import read_replay
from game.core.recorder import Recorder
from game.core.setups import make_setup
from game.titles.catalogue import TITLES

MOST_TRIES = 400  # moves from one position
MOST_STEPS = 600  # in a companion's match, a correction can put the end off for ever

# Limits that a player's override may set too. They bring the end near, so that most positions have a way to it.
SHORT_GAMES = {
    "micro-mutants": st.fixed_dictionaries({"limits.rounds": st.integers(1, 4)}),
    "crash-by-crash": st.fixed_dictionaries(
        {
            "limits.scorings": st.integers(1, 2),
            "limits.parked": st.sampled_from([8, 1]),
            "tiles.flowers": st.just(["*1 232 10"] * 13),  # a bell on every tile
            "tiles.crosses": st.just(["*12 30 121"] * 12),
        }
    ),
    "duell": st.fixed_dictionaries({"vader.losses": st.lists(st.integers(1, 20), max_size=8)}),
    "ashussk": st.fixed_dictionaries({"limits.rounds": st.integers(1, 8)}),
    "on-mars": st.fixed_dictionaries({"round_limit": st.integers(2, 3)}),
}


def content_with(title, values):
    content = msgspec.to_builtins(stock_content(title))
    for path, value in values.items():
        *tables, key = path.split(".")
        table = content
        for name in tables:
            table = table[name]
        table[key] = value
    return msgspec.convert(content, title.model.content_type)


@st.composite
def setups(draw, title):
    seats = ["random"] * draw(st.sampled_from(title.seat_counts))
    if title.automa and draw(st.booleans()):
        seats[-1] = title.automa
    options = {}
    for option in title.options:
        values = title.plain_values(option)
        options[option.key] = draw(st.sampled_from(values))
    return make_setup(title, seats, options, content_with(title, draw(SHORT_GAMES[title.id])))


def kind_of(step):
    events = Counter(type(event).__name__ for event in step.events)
    shape = frozenset((name, min(count, 2)) for name, count in events.items())
    return step.result.reason, len(step.result.winners), shape


def endings(title, setup, seed):
    """Each way to end that lies one move beside a random match. The match itself puts its end off while it can."""
    replay = begin(title, setup, seed)
    rules = title.rules(setup)
    chance = Random(seed)
    while len(replay.steps) < MOST_STEPS:
        moves = list(rules.moves(replay.state))
        tries = chance.sample(moves, min(len(moves), MOST_TRIES if title.id == "crash-by-crash" else 4))
        physics = Simulated(chance, tracks=False)
        steps = [take_step(rules, replay.state, move, seed, len(replay.steps) + 1, physics) for move in tries]
        for step in steps:
            if step.result:
                yield replace(replay, steps=[*replay.steps, step])
        onward = [step for step in steps if not step.result]
        if not onward:
            return
        replay.steps.append(onward[0])


@pytest.mark.sweep
@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_every_ending_that_can_be_found_is_read_back(title, tmp_path):
    found = set()

    @settings(max_examples=12)
    @given(setups(title), st.integers(0, 10_000))
    def check(setup, seed):
        for replay in endings(title, setup, seed):
            if kind_of(replay.steps[-1]) not in found:
                Match(replay, Recorder(tmp_path / "ending.flick"))
                assert read_replay(tmp_path / "ending.flick", TITLES) == replay
                found.add(kind_of(replay.steps[-1]))

    check()
    assert len(found) > 1


def test_a_last_move_that_puts_scooters_on_two_bells_opens(project):
    replay = read_replay(project / "tests/replays/format-1/rare/two-bells.flick", TITLES)
    assert set(replay.state.scooters) & set(replay.state.bells)
    assert replay.result.reason == "last-scoring"
    assert audit(replay) is None
