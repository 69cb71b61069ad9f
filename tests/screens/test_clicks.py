"""A click does only what it was meant for, however impatient the hand."""

import shutil

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from game.core.saves import saved_matches
from game.screens import places
from game.screens.table import Table
from game.titles.ashussk.moves import Train
from game.titles.ashussk.view.layout import layout_for
from game.titles.catalogue import TITLES
from game.titles.crash_by_crash.moves import Walk
from game.titles.micro_mutants.moves import Flick, Pass
from game.titles.on_mars import moves as mars
from game.ui.click_guard import BURST_GAP, SETTLE
from tests.matches import new_match, play_randomly, released
from tests.titles.ashussk.positions import HOME
from tests.titles.ashussk.positions import Table as Tunnels
from tests.titles.crash_by_crash.positions import EAST
from tests.titles.crash_by_crash.positions import Table as Floor
from tests.titles.duell.mouse import on_card
from tests.titles.micro_mutants.mouse import on_screen
from tests.titles.on_mars.positions import Table as Colony
from tools import tour

every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


def own_moves(match):
    return [step.move for step in match.replay.steps if step.seat == 0]


def played_until(match, is_there):
    while not is_there(match):
        assert not match.replay.result
        play_randomly(match, 1)
    return match


def at_first_flick(seats=("human", "easy")):
    match = new_match(seats=seats, seed=3)
    for step in (1, 2):
        match.play(Pass(), step)
    return played_until(match, lambda match: match.to_move == 0)


def click_on(player, seconds, gap):
    """Without moving the mouse, or looking."""
    player.is_hasty = True
    for _ in range(round(seconds / gap)):
        table = player.app.scenes[0]
        if table.driver.is_thinking and table.playback.is_at_end:
            player.wait_until(lambda table=table: not (table.driver.is_thinking and table.playback.is_at_end))
        player.wait(gap / 2)
        player.wait(gap / 2)
        player.press()
        player.release()
    player.is_hasty = False


@pytest.mark.parametrize("gap", [0.15, 0.5, 0.9])
def test_clicking_on_after_end_turn_skips_the_opponent_s_turn_and_not_one_s_own(player, gap):
    match = at_first_flick()
    player.sit_at(match)
    while not player.spot("End turn"):
        match.play(Pass(), match.next_step)
        player.sit_at(match)
    button = player.spot("End turn").rect.center
    player.click(button)
    player.insist()
    done = len(own_moves(match))
    player.burst(button, 1, 0)
    click_on(player, 25 * gap, gap)
    assert match.to_move == 0 and isinstance(player.scene, Table) and player.scene.controls
    assert len(own_moves(match)) == done


@pytest.mark.parametrize("gap", [0.05, 0.2, 0.5])
def test_a_double_click_on_skip_the_power_keeps_the_second_flick(player, project, tmp_path, gap):
    kept = project / "tests/replays/format-1/unfinished/skip-the-power.flick"
    player.shell.resume(tmp_path / shutil.copy(kept, tmp_path))
    player.wait_for_turn()
    done = len(player.steps)
    player.burst("Skip the power", 2, gap)
    player.wait_for_turn()
    assert len(player.steps) == done + 1
    assert any(isinstance(move, Flick) for move in player.match.moves())


def test_a_double_click_on_end_turn_does_not_answer_the_question(player):
    match = Tunnels([("spear", 1, HOME)], points=3).match
    player.sit_at(match)
    player.burst("End turn", 2, 0.15)
    assert player.sees("3 points that will be lost") and match.replay.steps == []


@pytest.mark.parametrize(("gap", "trained"), [(0.15, 1), (0.7, 2)])
def test_on_the_table_a_double_click_is_one_move_and_two_clicks_are_two(player, gap, trained):
    player.sit_at(Tunnels(points=30).match)
    player.burst(player.camera.to_screen(layout_for(2).recruit("spear").center), 2, gap)
    assert [step.move for step in player.steps] == [Train("spear")] * trained


def test_clicks_that_skip_a_trick_do_not_bid_the_next_card(player):
    match = played_until(new_match(TITLES["duell"], ("human", "easy")), lambda match: match.to_move == 0)
    player.sit_at(match)
    player.click(on_card(player, 4))
    click_on(player, 6, 0.3)
    assert len(own_moves(match)) == 1 and player.scene.controls


@pytest.mark.parametrize("gap", [0.1, 0.5])
def test_a_double_click_on_the_bin_deletes_one_match(player, home, gap):
    home.replays.mkdir(parents=True)
    for title in TITLES.values():
        shutil.copy(released(title), home.replays)
    player.shell.go(places.Library())
    player.burst("0 Delete", 2, gap)
    assert len(saved_matches(home)) == len(TITLES) - 1


def test_in_on_mars_done_end_turn_and_travel_have_three_places_and_two_clicks_press_one(player):
    match, _ = tour.matches_of(TITLES["on-mars"])
    places = {}
    for step in match.replay.steps:
        if step.seat == 0 and step.move in (mars.Done(), mars.Ride()):
            player.sit_at(tour.cut_to(match, step.number - 1))
            label = next(filter(player.spot, ("Travel", "End turn", "Done", "Skip")))
            places[label] = player.spot(label).rect
            if label in ("Done", "Skip"):
                player.burst(label, 2, 0.5)
                assert len(player.steps) == step.number
    three = [places["Travel"], places["End turn"], places["Done"]]
    assert all(len(place.collidelistall(three)) == 1 for place in three)


def test_a_button_that_has_only_just_appeared_takes_no_press(player):
    player.shell.go(places.Menu())
    player.click("Settings")
    player.is_hasty = True
    player.wait(0.1)
    player.click("Done")
    assert player.sees("Language")
    player.wait(SETTLE + 0.2)
    player.click("Done")
    assert not player.sees("Language")


def test_whoever_keeps_clicking_is_told_why_nothing_happens_and_a_pause_ends_it(player):
    player.shell.go(places.Menu())
    player.click("Settings")
    player.burst("language: English", 5, 0.5)
    assert player.sees("Wait a moment")
    player.wait(BURST_GAP + 0.1)
    assert not player.sees("Wait a moment")


def test_buttons_that_are_meant_to_be_pressed_again_and_again_take_every_click(player):
    player.shell.watch(released(TITLES["duell"]))
    player.burst("Faster", 3, 0.1)
    assert player.scene.transport.speed == 8


def test_enter_pressed_twice_does_one_thing(player):
    player.shell.go(places.NewMatch(TITLES["duell"]))
    player.click("Rules")
    player.key(pygame.K_RETURN)
    player.is_hasty = True
    player.wait(0.2)
    player.key(pygame.K_RETURN)
    assert player.sees("New match")


def test_space_hurries_an_animation_as_a_click_does(player):
    player.sit_at(play_randomly(at_first_flick(("human", "human")), 1))
    player.click("Watch again")
    assert not player.scene.playback.is_at_end
    player.key(pygame.K_SPACE)
    assert player.scene.playback.moment.time is None


def at_last_flick():
    match = at_first_flick()
    match.play(next(move for move in match.moves() if isinstance(move, Flick)), match.next_step)
    return played_until(match, lambda match: not match.replay.state.turn.task)


def with_too_many_crystals():
    table = Colony().you(crystal=3, waiting=9)
    return table.change(turn=replace(table.state.turn, has_acted=True)).match


@pytest.mark.parametrize(
    ("make_match", "loss"),
    [
        (at_last_flick, "You can still flick a bug."),
        (lambda: Floor().play(Walk(EAST)).match, "You have 1 action left."),
        (lambda: Tunnels([("spear", 1, HOME)], points=3).match, "3 points that will be lost"),
        (with_too_many_crystals, "no room for all your crystals"),
    ],
)
def test_ending_a_turn_with_something_unused_asks_first_and_enter_keeps_playing(player, make_match, loss):
    player.sit_at(make_match())
    done = len(player.steps)
    player.click("End turn")
    assert player.sees(loss)
    player.assert_tidy()
    player.key(pygame.K_RETURN)
    assert len(player.steps) == done
    player.click("End turn", "End it anyway")
    assert len(player.steps) == done + 1


@every_title
def test_a_button_is_always_in_the_same_place(player, title):
    match, _ = tour.matches_of(title)
    own = [step.number - 1 for step in match.replay.steps if step.seat == 0]
    places = {}
    for steps in own[:: max(1, len(own) // 15)]:
        player.sit_at(tour.cut_to(match, steps))
        on_bar = [spot for spot in player.app.canvas.spots if spot.rect.top > 650 and spot.rect.left > 600]
        for spot in on_bar:
            assert places.setdefault(spot.key, spot.rect) == spot.rect
    assert {"Undo", "Watch again"} <= set(places)


@pytest.mark.parametrize("jitter", [None, Vector2(1, 0)])
def test_a_resize_in_mid_pull_never_fires_an_aim_that_was_not_seen(player, jitter):
    match = at_first_flick()
    player.sit_at(match)
    done = len(player.steps)
    flick = next(move for move in match.moves() if isinstance(move, Flick))
    chip = on_screen(player, match.replay.state.bugs[flick.bug])
    player.press(chip)
    player.move(chip - Vector2(40, 0))
    player.is_hasty = True
    player.resize((1600, 1000))
    player.wait(2)
    player.release(jitter and (chip - Vector2(40, 0) + jitter) / player.app.canvas.scale)
    assert len(player.steps) == done and not player.scene.controls.is_busy
