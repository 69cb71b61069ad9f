"""The pieces, the map and the set-up."""

from collections import Counter

import pytest

from game.titles.on_mars.moves import Act, Dock, Done, Stand, Take
from game.titles.on_mars.state import LabTile, Shuttle
from tests.matches import Position, new_match
from tests.titles.on_mars.positions import BOARD, CONTENT, ON_MARS, SOLO, TWO, at

SHORT = {"blueprints", "scientists", "bots", "techs"}


def opening(seats=TWO, seed=1, **options):
    match = new_match(ON_MARS, seats, seed, **options)
    return Position(ON_MARS, match.setup, match.replay.state)


def test_the_box_holds_its_cards_and_tiles():  # OM-1
    state = opening().state
    assert [len(stack) for stack in state.stacks] == [6] * 5
    assert len({*state.display, *state.undealt}) == 24
    assert len({*state.exploration, *state.unexplored}) == 19
    assert (len(state.contracts), len(CONTENT.goals), len(CONTENT.missions)) == (12, 16, 9)
    assert len(CONTENT.rewards) == 8


def test_the_displays_are_laid_out_for_two():  # OM-2
    state = opening().state
    assert state.warehouse == (0, 2, 2, 2, 2, 2)
    assert set(state.grid) == {
        *("mine", "generator", "extractor", "greenhouse", "condenser"),
        *("rover", "upgrade", "ship"),
    }
    assert [CONTENT.blueprints[card].level for card in state.display] == [1] * 6
    assert set(state.offers) == set(CONTENT.scientists)
    assert (len(set(state.exploration)), len(set(state.rewards))) == (2, 4)
    assert (state.level, state.missions_remaining) == (1, 3)


def test_a_player_begins_with_one_of_everything_and_three_colonists():  # OM-2
    first, second = opening().state.players
    for player, home in ((first, at(0, -1)), (second, at(0, 1))):
        assert (player.points, player.stock, player.quarters) == (0, (1,) * 6, 3)
        assert (player.bots, player.rover, len(player.docked), player.hangar) == ((home,), None, 5, 0)
        assert player.lab == (LabTile("shelter", 2, 2),)
    assert len({*first.goals, *second.goals}) == 6


@pytest.mark.parametrize(("length", "short"), [("short", 2), ("long", 1)])
def test_the_length_of_the_game_says_how_many_missions_are_short(length, short):  # OM-2
    for seed in range(4):
        missions = {track.mission for track in opening(seed=seed, missions=length).state.missions}
        assert (len(missions), len(missions & SHORT)) == (3, short)


def test_the_seats_choose_spaces_and_the_later_space_places_the_shuttle():  # OM-2
    table = opening()
    first = table.state.to_move
    assert list(table.match.moves()) == [Stand(space) for space in range(1, 9)]
    table.play(Stand(6), Take("water"))
    assert (table.state.players[first].has("water"), table.refusal(Stand(6))) == (2, "space-taken")
    table.play(Stand(2), Done())
    assert (table.state.to_move, list(table.match.moves())) == (first, [Dock("orbit"), Dock("colony")])
    table.play(Dock("colony"))
    assert (table.state.shuttle, table.state.round, table.state.to_move) == (
        Shuttle("colony", 1),
        1,
        1 - first,
    )


def test_the_map_has_91_hexes_in_13_columns():  # OM-3
    columns = Counter(q for q, _ in BOARD.places)
    assert [columns[q] for q in range(-6, 7)] == [3, 6, 7, 8, 9, 8, 9, 8, 9, 8, 7, 6, 3]
    lowest = [min(r for column, r in BOARD.places if column == q) for q in range(-6, 7)]
    assert lowest == [2, 0, -1, -2, -3, -3, -4, -4, -5, -5, -5, -5, -4]


def test_the_ragged_edge_makes_no_way_longer_than_the_straight_line():  # OM-3
    for start, (q, r) in enumerate(BOARD.places):
        straight = [(abs(q - x) + abs(r - y) + abs(q - x + r - y)) // 2 for x, y in BOARD.places]
        assert BOARD.distances[start] == dict(enumerate(straight))


def test_the_start_buildings_and_research_tiles_stand_on_their_marks():  # OM-3
    state = opening().state
    kinds = {BOARD.places[one.at]: (one.kind, one.owner) for one in state.buildings}
    assert [kinds.pop(place) for place in ((0, 0), (0, -1), (0, 1))] == [
        ("mine", None),
        ("shelter", 0),
        ("shelter", 1),
    ]
    assert set(kinds) == {(0, -2), (0, 2), (-2, 1), (2, -1)}
    assert {kind for kind, _ in kinds.values()} == {"generator", "extractor", "greenhouse", "condenser"}
    corners = [{BOARD.places[one.at] for one in state.tiles if one.tile == letter} for letter in "abcd"]
    assert corners == [{(-3, -2), (-5, 0)}, {(3, -5), (5, -5)}, {(-5, 5), (-3, 5)}, {(5, 0), (3, 2)}]


def test_half_of_each_stack_has_arrows():  # OM-8
    assert [sum(stack) for stack in opening().state.stacks] == [3] * 5


@pytest.mark.parametrize("seat", [0, 1])
def test_lacerda_has_no_goals_goods_or_bot_and_his_pointer_is_on_the_mine(seat):  # OM-20
    state = opening(SOLO if seat else SOLO[::-1]).state
    lacerda = state.players[seat]
    assert (lacerda.goals, lacerda.bots, lacerda.stock) == ((), (), (0, 0, 0, 0, 0, 1))
    assert (state.automa.pointer, len(state.automa.deck), state.to_move) == ("mine", 12, 1 - seat)


def test_lacerda_starts_by_lot_without_a_bonus_and_the_shuttle_on_his_side():  # OM-20
    spaces = set()
    for seed in range(20):
        table = opening(SOLO, seed)
        lacerda = table.state.players[1]
        spaces.add(lacerda.space)
        assert table.refusal(Stand(lacerda.space)) == "space-taken"
        table.play(Stand(1))
        assert (table.state.round, table.state.shuttle) == (1, Shuttle(lacerda.side, 1))
        assert table.state.players[1] == lacerda
    assert spaces == {2, 3, 4, 6, 7, 8}


def test_the_solo_deck_has_four_cards_for_each_mission():  # OM-20
    cards = " ".join(sorted(f"{one.mission}{one.number}{'x' * one.stays}" for one in CONTENT.solo.deck))
    assert cards == "a1 a2 a2x a3 b1 b1 b2 b3x c1 c1x c2 c3"


def test_an_action_that_is_tried_during_the_set_up_is_told_to_wait():
    assert opening().refusal(Act("learn")) == "set-up-first"
