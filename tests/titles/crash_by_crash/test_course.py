"""From laying the floor to the last bell."""

from collections import Counter

import pytest

from game.core.content import load_content
from game.core.errors import SetupError
from game.titles.crash_by_crash.board import CELLS, FLOWER_CENTRES, NEXT, OFF, PLACES, TILE_OF, TILES
from game.titles.crash_by_crash.content import CARDS
from game.titles.crash_by_crash.events import Counted, Moved, Rang
from game.titles.crash_by_crash.moves import EndTurn, Magnetise, Park, Play, Station, Walk
from game.titles.crash_by_crash.state import SUPPLY, Team
from tests.matches import new_match
from tests.titles.crash_by_crash.positions import CRASH, EAST, SIX_HOLES, WEST, Table, cell, push


def test_the_floor_is_13_flowers_and_12_crosses_that_fit_without_a_gap():  # CC-1
    assert [len(tile) for tile in TILES] == [7, 8] * 12 + [7]
    assert len(set(PLACES)) == 187
    inner = [one for one in CELLS if 0 <= PLACES[one][0] <= 20 and 0 <= PLACES[one][1] <= 12]
    assert all(OFF not in NEXT[one] for one in inner)


def test_tiles_keep_their_colouring_and_are_shuffled():  # CC-2
    floors = [new_match(CRASH, seed=seed).replay.first.values for seed in (1, 2)]
    tiles = [Counter(tuple(values[one] for one in tile) for tile in TILES) for values in floors]
    assert (floors[0] != floors[1], tiles[0]) == (True, tiles[1])
    assert [round(100 * floors[0].count(value) / 187) for value in range(4)] == [35, 30, 22, 13]


@pytest.mark.parametrize("seed", range(4))
def test_ten_bells_stand_on_light_cells_of_ten_tiles_and_the_attendant_on_a_flower(seed):  # CC-3
    state = new_match(CRASH, seed=seed).replay.first
    assert len({TILE_OF[bell] for bell in state.bells}) == 10
    assert {state.values[bell] for bell in state.bells} == {0}
    assert state.attendant in set(FLOWER_CENTRES) and not set(state.bells) & set(FLOWER_CENTRES)


def test_what_each_side_and_seat_begins_with():  # CC-4
    state = new_match(CRASH).replay.first
    assert (state.scooters, state.teams) == ((SUPPLY,) * 22, (Team(4), Team(4)))
    assert [len(cards) for cards in (*state.hands, state.display, state.deck)] == [3, 3, 3, 30]


def stationed(**options):
    match = new_match(CRASH, **options)
    match.play(match.moves()[0], 1)
    return match


def parked(first_values, second_values, seats=2, seed=1, **options):
    match = stationed(seats=("human",) * seats, seed=seed, **options)
    order = []
    for value in (value for pair in zip(first_values, second_values, strict=True) for value in pair):
        order.append(match.to_move)
        match.play(
            next(m for m in match.moves() if match.replay.state.values[m.cell] == value), match.next_step
        )
    return match, order


@pytest.mark.parametrize(("second", "starter"), [((1, 1, 1, 2), 0), ((1, 1, 1, 1), 1), ((1, 1, 1, 0), 1)])
def test_sides_park_in_turn_and_the_one_on_fewer_pips_begins(second, starter):  # CC-5, CC-4
    match, order = parked((1, 1, 1, 1), second)
    assert order == order[:2] * 4 and set(order) == {0, 1}
    assert match.to_move == order[starter]
    assert [match.replay.steps[-1].scores[seat] for seat in (order[starter], order[1 - starter])] == [0, 8]
    assert [len(match.replay.state.on_floor(side)) for side in (0, 1)] == [4, 4]


def test_who_parks_first_is_drawn_by_lot_and_only_parking_is_allowed():  # CC-5
    assert {new_match(CRASH, seed=seed).to_move for seed in range(8)} == {0, 1}
    match = stationed()
    assert match.refusal(Magnetise(0)).key == "park-first"
    assert match.refusal(Park(match.replay.state.bells[0])).key == "not-free"


def test_the_publisher_allows_one_scooter_a_tile_at_set_up():  # CC-20
    match = stationed(rules="publisher")
    first, second = match.moves()[:2]
    match.play(first, 2)
    assert match.refusal(second).key == "one-a-tile"


def test_a_turn_has_two_actions_of_which_the_first_is_compulsory():  # CC-6
    table = Table(attendant=(10, 6))
    assert table.refusal(EndTurn()) == "act-first"
    assert table.play(Walk(EAST), EndTurn()).match.to_move == 1
    assert table.play(Walk(WEST), Walk(WEST)).refusal(Walk(EAST)) == "actions-used"


def test_a_bell_scores_both_sides_and_its_tile_falls():  # CC-15
    values = {(4, 6): 1, (9, 5): 3, (2, 10): 2, (11, 7): 2}
    table = Table(red=[(9, 5)], blue=[(6, 6), (2, 10), (11, 7)], bells=[(8, 6)], values=values).play(
        push((4, 6))
    )
    assert (table.points, table.red, table.blue) == ((4, 4), {(4, 6)}, {(2, 10)})
    assert (table.state.fallen, cell((8, 6)) in table.state.bells) == ((12,), False)
    assert (len(table.events(Counted)), table.match.to_move, table.state.turn.actions) == (7, 0, 1)


def test_two_bells_at_once_are_scored_one_after_the_other():  # CC-15
    table = Table(
        blue=[(6, 6), (2, 6), (9, 5)],
        bells=[(8, 6), (0, 6)],
        values={(9, 5): 3, (4, 6): 1},
        hand=("spin",) * 3,
    )
    table.play(Play("spin"), push((4, 6)))
    assert (len(table.events(Rang)), table.points) == (2, (2, 3))


def test_the_attendant_leaves_a_falling_tile_for_the_nearest_free_flower():  # CC-15
    table = Table(blue=[(6, 6), (15, 3)], bells=[(8, 6)], attendant=(12, 6)).play(push((4, 6)))
    assert PLACES[table.state.attendant] == (15, 9)


def test_no_bell_rings_before_the_third_turn_of_the_second_side():  # CC-16
    ringing = [Table(blue=[(6, 6)], bells=[(8, 6)], turn=turn).refusal(push((4, 6))) for turn in (0, 4, 5)]
    assert ringing == ["too-early", "too-early", None]
    assert Table(blue=[(6, 6)], bells=[(8, 6)], turn=4).refusal(Magnetise(cell((10, 6)))) == "too-early"


@pytest.mark.parametrize(
    ("changes", "winners"),
    [
        ({"points": (3, 4)}, (1,)),
        ({}, (0,)),
        ({"blue": [(6, 6), (14, 6)], "batteries": (1, 2)}, (1,)),
        ({"blue": [(6, 6), (14, 6)]}, ()),
    ],
)
def test_the_seventh_scoring_ends_the_game_on_points_then_scooters_then_batteries(changes, winners):  # CC-17
    table = Table(**{"blue": [(6, 6)], "bells": [(8, 6)], "holes": SIX_HOLES} | changes).play(push((4, 6)))
    assert (table.match.replay.result.reason, table.match.replay.result.winners) == ("last-scoring", winners)


def test_the_game_ends_when_a_side_has_no_scooter_on_the_floor_and_points_still_decide():  # CC-17
    result = Table(blue=[(22, 6)], corners=False, points=(0, 9)).play(push((20, 6))).match.replay.result
    assert (result.reason, result.winners) == ("floor-cleared", (1,))


@pytest.mark.parametrize(("quiet", "fallen"), [(8, ()), (9, (12,))])
def test_after_five_quiet_rounds_the_bell_nearest_the_attendant_rings(quiet, fallen):  # CC-17
    table = Table(attendant=(2, 6), bells=[(8, 6), (14, 6)], turn=12, quiet=quiet).play(Walk(EAST), EndTurn())
    assert table.state.fallen == fallen
    assert table.state.quiet_turns == (0 if fallen else 9)


def test_pulls_come_before_the_scoring():  # CC-17
    table = Table(blue=[(6, 6)], blue_magnet=(0, 6), bells=[(8, 6)], values={(2, 6): 3}).play(push((4, 6)))
    assert table.points == (3, 0)


def test_partners_sit_opposite_and_share_all_but_their_cards():  # CC-18
    table = Table(blue=[(22, 6)], attendant=(10, 6), seats=4).play(push((20, 6), EAST, 1), EndTurn())
    assert table.match.replay.steps[-1].scores == (2, 0, 2, 0)
    table.play(Walk(EAST), EndTurn())
    assert (table.match.to_move, table.state.teams[table.state.side].batteries) == (2, 3)
    assert [hand[0] == "hidden" for hand in table.match.observe(2).hands] == [True, True, False, True]
    assert [seat.side for seat in table.match.setup.seats] == ["red", "blue"] * 2
    won = Table(blue=[(22, 6)], corners=False, seats=4).play(push((20, 6)))
    assert won.match.replay.result.winners == (0, 2)


def test_three_cannot_play():
    with pytest.raises(SetupError, match="takes 2 or 4 seats, not 3"):
        new_match(CRASH, ("human",) * 3)


@pytest.mark.parametrize(
    ("override", "cause"),
    [
        ('[tiles]\nflowers = ["11 1*1 11"]', "tiles.flowers"),
        ("[cards]\n" + "\n".join(f"{card} = 0" for card in CARDS[:8]), "at least 17"),
    ],
)
def test_content_that_could_not_be_played_is_refused_with_its_cause(home, override, cause):
    home.content.mkdir(parents=True)
    (home.content / "crash-by-crash.toml").write_text(override)
    assert cause in load_content(CRASH, home)[1]


@pytest.mark.parametrize("house", ["on", "off"])
def test_a_player_chooses_the_attendant_s_flower_and_the_next_parks_first(house):  # CC-3
    match = new_match(CRASH, house=house)
    chooser = match.to_move
    assert len(match.moves()) == 13 and match.refusal(Station(cell((2, 0)))).key == "choose-a-flower"
    match.play(Station(cell((20, 12))), 1)
    assert (match.replay.state.attendant, match.to_move) == (cell((20, 12)), 1 - chooser)


@pytest.mark.parametrize(
    ("options", "points"),
    [
        ({"house": "on"}, 8),
        ({"house": "off"}, 0),
        ({"house": "off", "head-start": "on"}, 8),
        ({"head-start": "off"}, 0),
    ],
)
def test_the_head_start_is_a_house_rule(options, points):  # CC-4
    match, _ = parked((1, 1, 1, 1), (1, 1, 1, 2), **options)
    assert sorted(match.replay.steps[-1].scores) == [0, points]


@pytest.mark.parametrize(("house", "rounds"), [("on", 5), ("off", 30)])
def test_as_written_a_bell_rings_by_itself_only_to_end_a_match(house, rounds):  # CC-17
    tables = [Table(turn=80, quiet=2 * rounds - turns, house=house) for turns in (2, 1)]
    assert [len(table.play(Walk(EAST), EndTurn()).state.fallen) for table in tables] == [0, 1]


def test_a_magnet_attracts_after_each_push_of_a_spin():  # CC-11
    table = Table(blue=[(12, 6), (9, 7)], red_magnet=(20, 6), hand=("spin",) * 3).play(
        Play("spin"), push((10, 6))
    )
    assert [moved.cause for moved in table.events(Moved)] == ["push", "pull", "push"]
