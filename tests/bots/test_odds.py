"""The chance of winning, and its fitting."""

import pytest

from game.bots.odds import Odds
from game.core.steps import Result
from game.core.tuning import tuned
from game.titles.catalogue import TITLES
from tests.matches import new_match, play_randomly

every_table = pytest.mark.parametrize(
    ("title", "seats"),
    [(title, seats) for title in TITLES.values() for seats in title.seat_counts],
    ids=lambda one: getattr(one, "id", one),
)


@every_table
def test_the_sides_chances_add_up_to_one_and_partners_share_theirs(title, seats):
    match = new_match(title, ["human"] * seats)
    odds = Odds(title, match.setup)
    sides = title.side_count(seats)
    for _ in range(3):
        seen = play_randomly(match, 12).observe(0)
        chances = [odds.chance(seen, seat) for seat in range(seats)]
        assert sum(chances[:sides]) == pytest.approx(1)
        assert chances == chances[:sides] * (seats // sides)
    assert len(set(chances)) > 1


@every_table
def test_every_weight_that_a_position_asks_for_has_been_fitted(title, seats):
    match = play_randomly(new_match(title, ["human"] * seats), 30)
    asked = {name for side in Odds(title, match.setup).signs(match.observe(None)) for name in side}
    assert asked and asked <= tuned(title.id, "odds").keys()


def test_a_shared_win_and_a_draw_count_in_part():
    title = TITLES["duell"]
    odds = Odds(title, new_match(title, ["human"] * 3).setup)
    results = Result((1,), "deck-empty"), Result((0, 1), "deck-empty"), Result((), "deck-empty")
    assert [[odds.outcome(result, seat) for seat in range(3)] for result in results] == [
        [0, 1, 0],
        [0.5, 0.5, 0],
        [1 / 3] * 3,
    ]
