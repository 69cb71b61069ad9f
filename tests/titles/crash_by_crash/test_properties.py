"""What holds in every position, and between the rules and the physics."""

from itertools import combinations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.core import hexes
from game.titles.crash_by_crash.board import CELLS, NEXT, TILE_OF, WAYS, distance
from game.titles.crash_by_crash.content import CARDS
from game.titles.crash_by_crash.events import Drove, Moved
from game.titles.crash_by_crash.moves import EndTurn, Lift, Magnetise, Park, Play, Push, Take, Walk
from game.titles.crash_by_crash.rules.floor import Floor
from game.titles.crash_by_crash.rules.magnets import attract
from game.titles.crash_by_crash.rules.options import tried
from game.titles.crash_by_crash.state import FLEETS, LIFTED, MAGNETS, SUPPLY, TOWED
from tests.matches import new_match, play_randomly
from tests.titles.crash_by_crash.positions import CRASH, Table
from tools.benchmarks.pushes import TOLERANCE, miss_in_row, miss_of

GAMES = st.tuples(st.integers(0, 10_000), st.sampled_from((2, 4)), st.sampled_from(("standard", "publisher")))


def random_game(seed, seats, rules):
    return play_randomly(new_match(CRASH, ("random",) * seats, seed, rules=rules))


@settings(max_examples=12)
@given(GAMES)
def test_all_eleven_scooters_of_a_side_are_always_accounted_for(game):  # CC-4
    match, towed = random_game(*game), [0, 0]
    for step in match.replay.steps:
        state = step.state
        if isinstance(step.move, Play) and step.move.card == "tow-away":
            towed[1 - step.seat % 2] += 1
        for side, fleet in enumerate(FLEETS):
            places = [state.scooters[scooter] for scooter in fleet]
            standing = {place for place in places if place >= 0 and TILE_OF[place] not in state.fallen}
            assert not standing & {
                *state.bells,
                state.attendant,
                *(state.scooters[one] for one in FLEETS[1 - side]),
            }
            in_hand = state.turn.lifted_from is not None and state.side == side
            assert (places.count(TOWED), places.count(LIFTED)) == (towed[side], in_hand)
            assert len(standing) + places.count(SUPPLY) + towed[side] + in_hand == 11


@settings(max_examples=150)
@given(st.integers(0, 100_000), st.sampled_from(("standard", "publisher")))
def test_magnets_always_settle(seed, rules):  # CC-11
    """In a crowd round two magnets, with bells and a hole, an action leaves nothing that could still be pulled."""
    chance, table = Random(seed), Table(holes=[(15, 9)], rules=rules)
    middle = CELLS[93]
    near = [cell for cell in CELLS if distance(cell, middle) <= 4 and TILE_OF[cell] not in table.state.fallen]
    attendant, bell, *cells = chance.sample(near, 24)
    scooters = [
        SUPPLY if one == 0 or (one not in MAGNETS and chance.random() < 0.4) else cells[one]
        for one in range(22)
    ]
    state = replace(
        table.state, scooters=tuple(scooters), attendant=attendant, bells=(bell, *table.state.bells)
    )
    table.match.replay.first = state
    move = chance.choice([move for move in table.match.moves() if isinstance(move, Push | Walk)])
    after = tried(Floor(table.match.setup, state), state.turn, move)
    assert len(set(after.pulled)) == len(after.pulled)
    settled = after.cells[:]
    attract(after)
    assert (after.cells, after.rung) == (settled, ())


@pytest.mark.parametrize("game", [(1, 2, "standard"), (2, 4, "publisher")])
def test_the_listed_moves_are_exactly_those_that_are_not_refused(game):
    match = random_game(*game)
    rules = CRASH.rules(match.setup)
    every = [EndTurn(), *map(Take, (None, 0, 1, 2)), *map(Play, CARDS)]
    every += [kind(cell) for kind in (Park, Lift, Magnetise) for cell in CELLS]
    every += [Walk(*how) for how in product(WAYS, (False, True))] + [
        Push(*how) for how in product(CELLS, WAYS, range(3))
    ]
    every += [Play(card, cell) for card in ("tow-away", "flying-dutchman") for cell in CELLS]
    every += [
        Play(card, cell, to)
        for card in ("nudge", "skid")
        for cell in CELLS
        for to in NEXT[cell]
        if to in CELLS
    ]
    for step in match.replay.steps[5::23]:
        allowed = {move for move in every if not rules.refusal(step.state, move)}
        assert allowed == set(rules.moves(step.state)) & set(every)


@pytest.mark.sweep
@pytest.mark.parametrize("way", WAYS)
def test_simulated_rows_stop_where_the_rule_puts_them(way):  # CC-8
    """Every short row, and a draw of the long ones. The benchmark `pushes` runs them all."""
    chance = Random(way)
    rows = [(1, *rest) for count in range(4) for rest in combinations(range(2, 6), count)]
    rows += [(1, *sorted(chance.sample(range(2, 14), chance.randint(4, 9)))) for _ in range(12)]
    for row, force in product(rows, (1, 2, 3, 4)):
        for end in ("open", "bell", "attendant"):
            assert miss_in_row(row, force, way, end) < TOLERANCE == 0.1


def test_every_push_shove_and_pull_of_a_game_is_stored_as_the_physics_drove_it():
    causes = set()
    for seed in range(4):
        for step in random_game(seed, 2, "standard").replay.steps:
            for moved, drove in zip(step.events, step.events[1:], strict=False):
                if isinstance(moved, Moved) and moved.cause != "card":
                    assert isinstance(drove, Drove)
                    assert miss_of(moved, drove) < TOLERANCE
                    causes.add(moved.cause)
    assert causes == {"push", "shove", "pull"}


def test_hexes_are_one_apart_in_every_way():
    for way in WAYS:
        x, y = hexes.centre(hexes.step((0, 0), way, 3))
        assert (complex(x, y) / 3, hexes.distance((0, 0), hexes.step((0, 0), way, 3))) == (
            pytest.approx(1j ** (way / 1.5)),
            3,
        )
