"""The rules of Duell der Mächte."""

from collections import Counter
from itertools import combinations

import pytest

from game.core.content import load_content
from game.titles.duell.moves import Bid, Give
from game.titles.duell.state import DROID, FACE_DOWN, Score
from tests.matches import new_match, setup_for
from tests.titles.duell.positions import DUELL, Table

CONTENT = setup_for(DUELL).content
ALL = tuple(range(1, 9))


def but(*spent):
    return tuple(value for value in ALL if value not in spent)


def test_each_seat_holds_the_rebels_one_to_eight_and_the_droid():  # DM-1
    match = new_match(DUELL, ("human",) * 4)
    assert [seat.side for seat in match.setup.seats] == ["luke", "han", "leia", "yoda"]
    assert {(player.rebels, player.has_droid) for player in match.replay.state.players} == {(ALL, True)}
    assert sorted(move.card for move in match.moves()) == [DROID, *ALL]


def test_any_two_rows_of_symbols_split_their_ties_and_the_rows_are_dealt_by_lot():  # DM-2
    for one, other in combinations(CONTENT.symbols, 2):
        assert Counter((a > b) - (a < b) for a, b in zip(one, other, strict=True)) == {1: 4, -1: 4}
    assert {new_match(DUELL, seed=seed).replay.state.players[0].symbols for seed in range(30)} == {0, 1, 2, 3}


def test_the_deck_is_six_vaders_and_four_each_of_seven_villains():  # DM-3
    values = Counter(map(CONTENT.value, CONTENT.deck()))
    assert values == dict.fromkeys((1, 2, 3, 4, 6, 8, 10), 4) | dict.fromkeys(range(-6, 0), 1)


def test_nothing_happens_until_the_last_bid_is_in():  # DM-4
    table = Table("maul", "jabba", seats=3).bid(8, 2)
    assert (table.of("won"), table.state.open, table.match.to_move) == ([()] * 3, "maul", 2)
    assert (table.bid(3).of("won"), table.state.open, table.state.round) == ([("maul",), (), ()], "jabba", 2)


def test_the_highest_card_takes_the_villain_and_is_spent():  # DM-5
    table = Table("maul", seats=3).bid(4, 7, 6)
    assert (table.of("won"), table.of("rebels")) == ([(), ("maul",), ()], [ALL, but(7), ALL])
    assert table.bid(1).refusal(Bid(7)) == "not-in-hand"


@pytest.mark.parametrize(("value", "winner"), [(1, 1), (2, 0), (3, 1), (5, 0)])
def test_more_symbols_win_a_tie(value, winner):  # DM-5
    assert Table("maul").bid(value, value).of("won")[winner] == ("maul",)


def test_vader_goes_to_the_highest_card_which_stays_while_the_others_are_spent():  # DM-6
    table = Table(-4, "jabba", seats=4).bid(4, 7, 6, DROID)
    assert table.of("won") == [(), (-4,), (), ()]
    assert (table.of("rebels"), table.of("has_droid")) == ([but(4), ALL, but(6), ALL], [True] * 4)


@pytest.mark.parametrize(
    ("card", "to", "keeps_droid"), [("dooku", 0, False), ("dooku", 1, True), (-5, 0, True), (-5, 1, False)]
)
def test_the_droids_four_choices(card, to, keeps_droid):  # DM-7
    table = Table("jabba", card, "maul").bid(DROID, 1)
    assert (table.state.found, table.of("won"), table.refusal(Bid(3))) == (
        card,
        [(), ("jabba",)],
        "give-first",
    )
    table.play(Give(to))
    assert (table.of("won")[to][-1], table.of("has_droid")[0], table.state.open) == (
        card,
        keeps_droid,
        "maul",
    )


@pytest.mark.parametrize(("round", "order"), [(1, (0, 2)), (2, (2, 0)), (3, (2, 0)), (4, (0, 2))])
def test_droids_act_clockwise_from_a_seat_that_moves_on_each_round(round, order):  # DM-8
    assert Table("jabba", seats=3, round=round).bid(DROID, 1, DROID).state.droids == order


def test_a_card_that_no_rebel_bids_for_stays():  # DM-8
    table = Table("maul", "jabba", "jabba").bid(DROID, DROID).play(Give(1), Give(1))
    assert (table.state.open, table.state.round, table.scores) == ("maul", 2, (0, 14))


def test_with_an_empty_deck_the_droid_just_comes_back():  # DM-8
    table = Table("maul", "jabba", last=True).bid(DROID, DROID).play(Give(1))
    assert (table.of("has_droid"), table.of("bid"), table.match.to_move) == ([True, True], [None, None], 0)


def test_a_seat_without_rebels_sits_out_but_can_be_given_a_card():  # DM-8, DM-9
    table = Table("maul", -6, seats=3, rebels=((), ALL, ALL))
    assert table.match.to_move == 1
    assert table.bid(DROID, 2).play(Give(0)).scores == (-6, 0, 8)


def test_the_last_bidder_plays_on_alone_without_the_droid_until_the_rebels_are_spent():  # DM-9
    table = Table("maul", -1, "jabba", rebels=((), (2, 5)))
    assert table.refusal(Bid(DROID)) == "alone"
    assert (table.bid(2, 5, 5).result.reason, table.scores) == ("rebels-spent", (0, 9))


def test_the_last_card_is_played_for_and_discarded_if_nobody_bids():  # DM-9
    assert Table("maul", last=True).bid(1, 2).result.reason == "deck-empty"
    table = Table("maul", last=True).bid(DROID, DROID)
    assert (table.result.reason, table.result.winners, table.state.discarded) == (
        "deck-empty",
        (0, 1),
        "maul",
    )


def test_the_score_example():  # DM-10
    score = Score.of(CONTENT, ("emperor",) * 3 + ("jabba",) * 2 + ("boba-fett", -2, -5))
    assert (score, sum(score)) == ((37, 30, -7), 60)
    assert Score.of(CONTENT, ("stormtrooper",) * 4) == (4, 30, 0)


@pytest.mark.parametrize(
    ("won", "winners"),
    [
        ((("maul", -2), ("dooku",)), (1,)),
        ((("grievous", "jabba"), ("dooku",)), (0,)),
        ((("dooku",), ("dooku",)), (0, 1)),
    ],
)
def test_a_tie_goes_to_less_vader_then_to_more_villains_or_is_shared(won, winners):  # DM-10
    assert Table("emperor", last=True, won=won).bid(DROID, DROID).result.winners == winners


def test_bids_and_the_deck_are_secret_and_all_else_is_open():  # DM-11
    table = Table("maul", seats=3, won=(("jabba",), (), ()), rebels=(but(3), ALL, ALL)).bid(7, 2)
    seen = table.match.observe(1)
    assert [player.bid for player in seen.players] == [FACE_DOWN, 2, None]
    assert (set(seen.deck), seen.players[0].won, seen.players[0].rebels) == ({"hidden"}, ("jabba",), but(3))
    first = DUELL.model.redact(table.match.replay.steps[0], 1)
    assert (first.move, first.events[0].card) == (Bid(FACE_DOWN), FACE_DOWN)


def test_names_and_values_can_be_overridden_but_a_tie_must_stay_breakable(home):
    home.content.mkdir(parents=True)
    path = home.content / "duell.toml"
    path.write_text('[villains.jabba]\nname = "Slug {0}"\nvalue = 5')
    content, problem = load_content(DUELL, home)
    assert (content.name("jabba"), content.value("jabba"), problem) == ("Slug {0}", 5, None)
    path.write_text(f"symbols = {[[1] * 8] * 4}")
    assert "must all differ" in load_content(DUELL, home)[1]
