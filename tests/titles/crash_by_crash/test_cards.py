"""The thirteen cards. Each test runs twice: by the rules alone, and with every move made by mouse."""

from collections import Counter

import pytest

from game.titles.crash_by_crash.content import CARDS
from game.titles.crash_by_crash.events import Reshuffled
from game.titles.crash_by_crash.moves import EndTurn, Exchange, Lift, Magnetise, Play, Take, Walk
from game.titles.crash_by_crash.state import TOWED
from tests.matches import setup_for
from tests.titles.crash_by_crash.mouse import make
from tests.titles.crash_by_crash.positions import BLUE_CORNER, CRASH, EAST, Table, cell, push


@pytest.fixture(autouse=True, params=["rules", "mouse"])
def also_by_mouse(request, monkeypatch):
    if request.param == "rules":
        return
    player = request.getfixturevalue("player")

    def play(table, *moves):
        player.sit_at(table.match)
        for move in moves:
            make(player, move)
            assert player.steps[-1].move == move
            player.wait_for_turn(pace=0.3)  # so that every event is drawn
        return table

    monkeypatch.setattr(Table, "play", play)


def holding(card, **position):
    return Table(hand=(card, "dynamo", "dynamo"), **position)


def test_the_deck_has_39_cards():  # CC-19
    copies = dict.fromkeys(CARDS, 3) | {"nudge": 2, "skid": 2, "flying-dutchman": 5}
    assert (Counter(setup_for(CRASH).content.deck()), sum(copies.values())) == (copies, 39)


def test_turbo():  # CC-19
    assert holding("turbo", blue=[(8, 6)]).play(Play("turbo"), push((6, 6), EAST, 2)).blue == {(18, 6)}


def test_spin():  # CC-19
    table = holding("spin", blue=[(12, 6), (9, 7)], red=[(9, 5)]).play(Play("spin"))
    assert table.refusal(push((10, 6), EAST, 1)) == "spin-is-gentle"
    table.play(push((10, 6)))
    assert (table.blue, table.red) == ({(16, 6), (7, 9)}, {(10, 6), (7, 3)})


def test_long_shot():  # CC-19
    table = holding("long-shot", blue=[(12, 6)], bells=[(14, 6)], attendant=(11, 5)).play(Play("long-shot"))
    for too_far_or_blocked in (push((0, 6)), push((16, 6), 3), push((10, 4), 1)):
        assert table.refusal(too_far_or_blocked) == "nothing-to-hit"
    table.play(push((7, 11), 5))
    assert (table.red, table.blue) == ({(7, 11)}, {(13, 5)})


def test_bulldozer():  # CC-19
    table = holding("bulldozer", blue=[(8, 6), (10, 6), (14, 6)]).play(
        Play("bulldozer"), push((6, 6), EAST, 1)
    )
    assert table.blue == {(12, 6), (14, 6), (16, 6)}
    stopped = holding("bulldozer", blue=[(8, 6), (10, 6)], attendant=(14, 6))
    assert stopped.play(Play("bulldozer"), push((6, 6), EAST, 2)).blue == {(10, 6), (12, 6)}
    assert holding("bulldozer", blue=[(20, 6), (22, 6)]).play(
        Play("bulldozer"), push((18, 6), EAST, 2)
    ).points == (12, 0)


@pytest.mark.parametrize(("had", "spent", "left"), [(0, 1, 4), (4, 2, 4), (4, 0, 4)])
def test_dynamo(had, spent, left):  # CC-19
    table = Table(blue=[(8, 6)], batteries=(had, 4)).play(Play("dynamo"), push((6, 6), EAST, spent))
    assert table.state.teams[0].batteries == left


@pytest.mark.parametrize(
    ("card", "points"), [("spotlight", (11, 5)), ("jackpot", (8, 5)), ("blackout", (5, 0))]
)
def test_spotlight_jackpot_and_blackout(card, points):  # CC-19
    values = {(2, 10): 3, (4, 10): 2, (14, 10): 3, (16, 10): 2}
    table = holding(
        card, red=[(2, 10), (4, 10)], blue=[(6, 6), (14, 10), (16, 10)], bells=[(8, 6)], values=values
    )
    assert table.play(Play(card), push((4, 6))).points == points


def test_nudge():  # CC-19
    table = holding("nudge", red=[(10, 6)], blue=[(8, 6)], bells=[(12, 6)])
    for start, to in (((8, 6), (6, 6)), ((10, 6), (12, 6)), ((10, 6), (13, 7)), ((10, 6), (18, 6))):
        assert table.refusal(Play("nudge", cell(start), cell(to))) == "aim-nudge"
    assert table.play(Play("nudge", cell((10, 6)), cell((4, 6)))).red == {(4, 6)}


def test_skid():  # CC-19
    table = holding("skid", red=[(10, 6)], blue=[(8, 6)])
    assert table.refusal(Play("skid", cell((10, 6)), cell((12, 6)))) == "aim-skid"
    assert table.play(Play("skid", cell((8, 6)), cell((6, 6)))).blue == {(6, 6)}


def test_swap():  # CC-19
    table = holding("swap", red=[(10, 6)], blue=[(4, 6), (18, 6)])
    assert table.refusal(Play("swap", cell((10, 6)), cell((18, 6)))) == "aim-swap"
    table.play(Play("swap", cell((4, 6)), cell((10, 6))))
    assert (table.red, table.blue) == ({(4, 6)}, {(10, 6), (18, 6)})


def test_tow_away():  # CC-19
    assert holding("tow-away").refusal(Play("tow-away", cell(BLUE_CORNER))) == "aim-tow-away"
    table = holding("tow-away", blue=[(8, 6)], blue_magnet=(16, 6))
    assert table.refusal(Play("tow-away", cell((16, 6)))) == "aim-tow-away"
    table.play(Play("tow-away", cell((8, 6))))
    assert (table.state.scooters[11], table.points) == (TOWED, (0, 0))


def test_flying_dutchman():  # CC-19
    table = holding("flying-dutchman", bells=[(8, 6)])
    assert table.refusal(Play("flying-dutchman", cell((8, 6)))) == "aim-flying-dutchman"
    assert table.play(Play("flying-dutchman", cell((14, 8)))).state.attendant == cell((14, 8))


def test_the_walk_after_a_flying_dutchman_is_free_and_a_stunt():  # CC-19
    table = holding("flying-dutchman", blue=[(16, 6), (18, 6)])
    table.play(Play("flying-dutchman", cell((14, 6))), Walk(EAST, is_long=True))
    assert (table.blue, table.points) == (set(), (12, 0))


def test_a_card_brings_one_battery_back_and_an_exchange_all():  # CC-8
    played = holding("turbo", batteries=(0, 4)).play(Play("turbo"))
    exchanged = holding("turbo", batteries=(0, 4)).play(Exchange(("turbo", "dynamo")))
    assert [table.state.teams[0].batteries for table in (played, exchanged)] == [1, 4]


def test_blue_and_yellow_cards_are_first_actions_and_grey_ones_either():  # CC-12
    table = Table(hand=("turbo", "jackpot", "flying-dutchman"), blue=[(6, 6)], bells=[(8, 6)]).play(
        Walk(EAST)
    )
    assert [table.refusal(Play(card)) for card in ("turbo", "jackpot")] == ["first-action-only"] * 2
    assert table.refusal(Play("flying-dutchman", cell((10, 6)))) is None


def test_a_blue_card_is_followed_by_a_placement_which_may_begin_with_a_lift():  # CC-12
    table = holding("turbo", red=[(x, 3) for x in range(-1, 17, 2)], blue=[(8, 6)]).play(Play("turbo"))
    assert [table.refusal(move) for move in (Walk(EAST), EndTurn())] == ["must-place"] * 2
    assert table.play(Lift(cell((1, 3))), push((6, 6))).blue == {(14, 6)}


def test_a_yellow_card_needs_a_bell_in_reach_and_is_followed_by_ringing_it():  # CC-12
    assert (
        holding("jackpot", corners=False, red=[(10, 6)], blue=[(12, 6)]).refusal(Play("jackpot"))
        == "no-bell-in-reach"
    )
    assert holding("jackpot", blue=[(6, 6)], bells=[(8, 6)], turn=4).refusal(Play("jackpot")) == "too-early"
    table = holding("jackpot", blue=[(6, 6)], bells=[(8, 6)]).play(Play("jackpot"))
    assert [table.refusal(move) for move in (Walk(EAST), push((5, 5), 1), EndTurn())] == ["must-ring"] * 3
    assert table.play(Magnetise(cell((10, 6)))).state.fallen == (12,)


@pytest.mark.parametrize("slot", [None, 1])
def test_a_played_card_is_replaced_from_the_deck_or_the_display(slot):  # CC-12
    table = holding("flying-dutchman")
    before = table.state
    table.play(Play("flying-dutchman", cell((10, 6))), EndTurn(), Take(slot))
    assert table.state.hands[0] == (
        "dynamo",
        "dynamo",
        before.deck[-1] if slot is None else before.display[1],
    )
    assert (None in table.state.display, table.state.deck, table.match.to_move) == (
        False,
        before.deck[:-1],
        1,
    )


def test_an_empty_deck_is_rebuilt_from_the_discards():  # CC-12
    table = holding("turbo")
    table.change(deck=(), discards=table.state.deck).play(Exchange(("turbo", "dynamo")), Take())
    assert (len(table.events(Reshuffled)), len(table.state.deck), table.state.discards) == (1, 31, ())


def test_an_exchange_takes_two_for_two_and_only_then_refills_the_display():  # CC-14
    table = holding("turbo")
    before = table.state
    assert table.refusal(Exchange(("turbo", "turbo"))) == "not-in-hand"
    table.play(Exchange(("turbo", "dynamo")), Take(0))
    assert [table.refusal(move) for move in (Take(0), EndTurn())] == ["slot-empty", "take-first"]
    table.play(Take())
    assert table.state.hands[0] == ("dynamo", before.display[0], before.deck[-1])
    assert (table.state.display[0], table.state.turn.actions, table.match.to_move) == (before.deck[-2], 1, 0)
