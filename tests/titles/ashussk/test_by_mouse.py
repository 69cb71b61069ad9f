"""Ashussk through the input layer."""

import pytest

from game.screens import places
from game.titles.ashussk.events import Fought
from game.titles.ashussk.moves import Attack, Build, EndTurn, March, Promote, Train
from game.titles.ashussk.view.layout import layout_for
from tests.titles.ashussk.mouse import make
from tests.titles.ashussk.positions import ASHUSSK, HOME, LEFT, OURS, THEIRS, Table

LAYOUT = layout_for(2)


def on(player, cell):
    return player.camera.to_screen(LAYOUT.cells[cell])


def test_a_whole_match_from_the_menu_to_its_replay(player):
    match = player.play_through(ASHUSSK, make, "seat 2: Easy", "turns")
    assert (match.setup.options["fair-start"], match.setup.options["turns"]) == ("on", "5")
    assert {type(step.move) for step in match.replay.steps if step.seat == 0} >= {
        Build,
        Train,
        Promote,
        March,
        EndTurn,
    }


def test_the_set_up_screen_asks_only_for_the_numbers_of_the_chosen_goal(player):
    player.shell.go(places.NewMatch(ASHUSSK))
    assert player.spot("total") and not player.spot("fields")
    player.click("goal: Dominion", "Saving", "rulings", "Fair start", "Done", "fields")
    assert player.sees("House rules: 3 of 4") and not player.spot("total")
    player.click("Start")
    assert (
        player.match.setup.options.items()
        >= {"goal": "dominion", "fields": "5", "saving": "on", "fair-start": "off"}.items()
    )


def test_a_chosen_unit_shows_what_a_walk_costs_and_brings_and_can_be_dragged_there(player):
    player.sit_at(Table([("spear", 1, 0)], points=4).match)
    player.press(on(player, 0))
    player.move(on(player, HOME))
    assert player.sees("That costs 6, and you have 4")
    player.move(on(player, LEFT))
    assert player.sees("Walk there for 4. That takes the field.")
    player.release()
    assert player.steps[0].move == March(0, LEFT)


def test_an_attack_shows_who_joins_and_its_odds_and_a_helper_can_be_left_out(player):
    table = Table([("knife", 3, 1), ("spear", 1, 2)], [("spear", 3, 0)])
    player.sit_at(table.match)
    player.click(on(player, 1), on(player, 0))
    assert player.sees("62.5% to win") and player.sees("2 dice (2 to 10) against 1 die (3 to 6)")
    player.click(on(player, 2))
    assert (player.sees("43.8% to win"), player.steps) == (True, [])
    player.click("Attack")
    assert (player.steps[0].move, len(table.events(Fought)[0].attack)) == (Attack(0, 0, True, (1,)), 1)


@pytest.mark.parametrize("enters", [True, False])
def test_a_knife_in_its_fortress_can_charge_or_shoot(player, enters):
    player.sit_at(Table([("knife", 1, HOME)], [("knife", 1, OURS[3])]).match)
    make(player, Attack(0, OURS[3], enters))
    assert player.steps[0].move == Attack(0, OURS[3], enters)


def test_undo_goes_back_to_the_last_roll(player):
    player.sit_at(Table([("archer", 1, 1)], [("knife", 3, 0)]).match)
    for move in (Train("spear"), Attack(0, 0), Build(2), Promote(0), "Undo", "Undo"):
        player.click(move) if move == "Undo" else make(player, move)
        player.wait_for_turn()
    assert (len(player.steps), player.can_press("Undo")) == (2, False)


@pytest.mark.parametrize(
    ("table", "warning"),
    [
        (lambda: Table([("spear", 1, HOME)], points=3), "3 points that will be lost"),
        (lambda: Table([], [("knife", 1, OURS[1])], points=0), "Your fortress is empty"),
        (lambda: Table([], [("knife", 1, THEIRS[0])], points=0), None),
        (lambda: Table([("spear", 1, OURS[3])], [("knife", 1, OURS[1])], points=0), None),
        (lambda: Table([("spear", 1, HOME)], points=3, saving="on"), None),
        (lambda: Table(points=1), None),
    ],
)
def test_ending_the_turn_warns_of_lost_points_and_an_open_fortress(player, table, warning):
    player.sit_at(table().match)
    player.click("End turn")
    if warning:
        assert (player.sees(warning), player.steps) == (True, [])
        player.click("End it anyway")
    assert player.steps[0].move == EndTurn()


def test_an_earlier_refusal_does_not_hide_the_warning(player):
    player.sit_at(Table([("spear", 1, HOME)], points=3).match)
    player.click(player.camera.to_screen(LAYOUT.site(0, 3)[0]), "End turn")
    assert player.sees("3 points that will be lost")


def test_what_is_refused_says_why(player):
    player.sit_at(Table([("spear", 1, 1)], [("spear", 1, 6)], points=3).match)
    for clicks, words in (
        ([player.camera.to_screen(LAYOUT.site(0, 3)[0])], "That costs 4, and you have 3"),
        ([player.camera.to_screen(LAYOUT.site(1, 3)[0])], "not yours"),
        ([on(player, 0)], "first click one of your units"),
        ([on(player, 1), on(player, 6)], "out of this unit's range"),
    ):
        player.click(*clicks)
        assert player.sees(words)
    assert player.steps == []


def test_quick_clicks_all_count_but_one_that_skips_a_fight_does_nothing_else(player):
    player.sit_at(Table([("archer", 1, 1)], [("knife", 3, 0)]).match)
    for move in (Train("spear"), Train("spear"), Build(2), Attack(0, 0), Build(3)):
        make(player, move)
    assert [step.move for step in player.steps] == [Train("spear"), Train("spear"), Build(2), Attack(0, 0)]
    assert player.scene.playback.is_at_end


def test_as_written_switches_every_ruling_off(player):
    player.shell.go(places.NewMatch(ASHUSSK))
    player.click("house: As written", "Start")
    assert {player.match.setup.options[one.key] for one in ASHUSSK.rulings} == {"off"}


def test_the_fortress_offers_its_garrison_and_a_unit_stays_selected_after_a_step(player):
    player.sit_at(Table([("spear", 1, HOME), ("knife", 2, HOME)]).match)
    player.click(on(player, HOME))
    assert player.sees("Your garrison")
    player.pick(("unit", 1))
    for cell in (OURS[-1], OURS[-2]):
        player.click(on(player, cell))
        player.wait_for_turn()
    assert [step.move for step in player.steps] == [March(1, OURS[-1]), March(1, OURS[-2])]


def test_the_header_says_whose_rolls_would_win_and_why_a_low_roll_counts_more(player):
    table = Table(fair_start="on").clan(1, streak=1).clan(0, last_roll=4).change(faces=((0, 2, 2), (1, 2, 1)))
    player.sit_at(table.match)
    assert player.sees("Player 2: 2 more rolls of 40 win") and player.sees("a roll counts as at least 4")
