"""Micro Mutants through the input layer."""

import math

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from game.bots.thinking import decide, question_for
from game.core.audit import audit
from game.core.reader import read_replay
from game.core.title import Budget
from game.screens import places
from game.screens.result import ResultDialog
from game.screens.table import Table as TableScreen
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.moves import Place
from tests.matches import new_match
from tests.titles.micro_mutants.mouse import make, match_at, on_screen
from tests.titles.micro_mutants.positions import Table, base, bug


def play_to_the_end(player):
    match = player.match
    player.wait_for_turn()
    while isinstance(player.scene, TableScreen):
        step = match.next_step
        make(player, decide(question_for(match, "normal"), Budget(share=0.3)))
        assert match.next_step > step, player.app.canvas.written
        player.wait_for_turn()
    return match


def test_a_whole_game_from_the_menu_to_its_replay(player, monkeypatch):
    monkeypatch.setattr("game.drivers.matches.fresh_seed", lambda: 11)
    player.shell.go(places.Menu())
    player.click("micro-mutants Play", "Start")
    player.wait_for_turn()
    player.click("Ready")
    player.wait_for_turn()
    assert player.sees("Flick your")  # after three clicks

    match = play_to_the_end(player)
    assert isinstance(player.scene, ResultDialog)
    assert player.sees("The last army standing")
    assert {marker.kind for marker in match.replay.state.terrain} == {"gravity", "wormhole"}
    assert {"flick", "thud", "capture", "crack", "crash", "dice"} <= set(player.app.speaker.heard)
    saved = read_replay(match.recorder.path, TITLES)
    assert (saved, audit(saved)) == (match.replay, None)

    player.click("Watch replay")
    while player.scene.transport.direction:
        player.wait(2)
    assert player.sees(f"Move {len(saved.steps)} of {len(saved.steps)}")


@pytest.fixture
def chip(player):
    """Where a lit Drone is on the screen."""
    table = Table(bug("drone", 300), bug("drone", 8, 400), bug("warper", 300, 150), bug("worker", 450))
    player.sit_at(match_at(table))
    return on_screen(player, table.pose(0))


def test_a_pull_flicks_the_other_way(player, chip):
    player.press(chip)
    player.move(chip + Vector2(0, 118))
    player.release()
    assert player.steps[0].move.heading == pytest.approx(-math.pi / 2, abs=0.01)
    assert player.steps[0].move.distance == pytest.approx(150, abs=2)


def test_a_pull_far_past_the_maximum_and_outside_the_window_is_a_full_flick(player, chip):
    player.drag(chip, (-900, chip.y))
    assert player.steps[0].move.distance == 300


CANCELS = {
    "right click": lambda player, chip: (player.press(button=3), player.release(button=3)),
    "escape": lambda player, chip: player.key(pygame.K_ESCAPE),
    "back to the chip": lambda player, chip: player.move(chip + Vector2(2, 2)),
    "focus lost": lambda player, chip: player.send(pygame.WINDOWFOCUSLOST),
    "release lost": lambda player, chip: (player.release(lost=True), player.move(chip - Vector2(90, 0))),
}


@pytest.mark.parametrize("how", CANCELS)
def test_a_cancelled_pull_never_fires_and_the_next_one_does(player, chip, how):
    player.press(chip)
    player.move(chip - Vector2(100, 0))
    CANCELS[how](player, chip)
    player.release()
    assert player.steps == []
    player.drag(chip, chip - Vector2(100, 0))
    assert len(player.steps) == 1


def test_a_chip_at_the_edge_is_clicked_and_then_pulled_from_anywhere(player, chip):
    player.click(on_screen(player, player.match.replay.state.bugs[1]))
    assert (player.steps, player.sees("from anywhere")) == ([], True)
    player.drag((700, 500), (450, 500))
    assert (player.steps[0].move.bug, player.steps[0].move.distance, player.steps[0].move.heading) == (
        1,
        300,
        0,
    )


@pytest.mark.parametrize("size", [(1024, 640), (1367, 769), (3840, 2160)])
def test_the_same_pull_across_the_table_is_the_same_flick_even_if_the_window_changes_in_mid_drag(
    player, chip, size
):
    player.press(chip)
    player.move(chip - Vector2(40, 0))
    player.resize(size)
    assert player.app.canvas.sheet.surface.get_size() == size
    player.release(player.camera.to_screen((200, 250)))
    assert player.steps[0].move.distance == pytest.approx(100 / 202.5 * 300, abs=2)


def test_a_full_pull_is_as_long_at_any_zoom(player, chip):
    player.move(chip)
    player.send(pygame.MOUSEWHEEL, y=4)
    assert player.camera.zoom == 2
    assert player.camera.to_screen((300, 250)).distance_to(chip) < 2  # it zoomed at the pointer
    player.drag(chip, chip - Vector2(118, 0))
    assert player.steps[0].move.distance == pytest.approx(150, abs=2)


@pytest.mark.parametrize(("which", "reason"), [(2, "Neither die shows the Warper"), (3, "not yours")])
def test_pressing_a_chip_that_cannot_move_says_why(player, chip, which, reason):
    player.click(on_screen(player, player.match.replay.state.bugs[which]))
    assert (player.sees(reason), player.app.speaker.heard) == (True, ["refuse"])


def test_a_pile_lets_you_pick_the_chip_underneath(player):
    table = Table(bug("drone", 300), bug("hornet", 301, level=1), dice=("drone", "hornet"))
    player.sit_at(match_at(table))
    chip = on_screen(player, table.pose(0))
    player.click(chip, "pick 0")
    player.drag(chip, chip - Vector2(80, 0))
    assert player.steps[0].move.bug == 0


def test_after_a_miss_the_table_says_by_how_much_and_the_shot_can_be_watched_again(player, chip):
    player.drag(chip, chip - Vector2(83, 0))
    player.wait_for_turn()
    assert player.sees(" mm short")
    player.click("Watch again")
    player.wait_for_turn()
    assert (player.app.speaker.heard.count("flick"), len(player.steps)) == (2, 1)


def test_hovering_names_a_piece(player, chip):
    player.move(chip)
    assert not player.sees("Drone · Flyborgs")
    player.wait(0.5)
    assert player.sees("Drone · Flyborgs")


def test_a_bug_is_dragged_into_the_formation_refused_outside_it_and_undone(player):
    player.sit_at(new_match(seed=3))
    make(player, Place(0, 400, 250))
    assert (player.steps, player.sees("Too far out")) == ([], True)
    make(player, Place(0, 105, 250))
    player.wait_for_turn()
    assert player.steps[0].state.bugs[0].pose.x == pytest.approx(105, abs=1)
    player.click("Undo")
    assert player.steps == []


def test_a_reinforcement_is_chosen_and_placed_by_clicks(player):
    turn = {"stage": "reinforce", "absent": ("hornet", "warper")}
    player.sit_at(match_at(Table(bug("hornet"), bug("warper"), dice=("hornet", "warper"), turn=turn)))
    make(player, Place(1, 40, 100))
    assert player.steps[0].state.bugs[1].pose


def test_the_countdown_to_scoring_is_on_screen(player):
    player.sit_at(match_at(Table(bug("drone", 300), round=6)))
    assert player.sees("Scored in 3 rounds")


def test_the_practice_mat_is_one_click_from_the_menu_and_is_not_saved(player, home):
    player.shell.go(places.Menu())
    player.click("micro-mutants Practice mat")
    play_to_the_end(player)
    assert (player.sees("Flicks"), home.replays.exists()) == (True, False)


@pytest.mark.sweep
def test_a_whole_expert_game_of_four(player):
    player.to_table(new_match(seats=("human", "easy", "human", "easy"), seed=2, mode="expert", terrain="on"))
    assert (player.sees("Conquest"), player.sees("Bugs to wipe out"), player.sees("Points")) == (True,) * 3
    match = play_to_the_end(player)
    assert (isinstance(player.scene, ResultDialog), audit(match.replay)) == (True, None)


def test_a_hint_gives_a_reason_and_goes_with_the_move(player, chip):
    player.click("Hint")
    while player.scene.driver.is_thinking:
        player.wait(0.01)
    assert player.sees("Attack the Worker with the Drone: ")
    make(player, player.scene.driver.hint.move)
    assert (len(player.steps), player.sees("Attack the")) == (1, False)


def test_a_hint_that_comes_too_late_is_dropped(player, chip):
    player.click("Hint")
    player.drag(chip, chip - Vector2(40, 0))
    player.wait_for_turn()
    assert (player.scene.driver.is_thinking, player.scene.driver.hint) == (False, None)


def test_every_armys_cards_can_be_read_whole_at_any_time(player):
    player.to_table(new_match(seats=["human"] * 4, mode="expert"))
    player.click("Cards")
    for tab, expected in zip(
        [s.key for s in player.app.canvas.spots[:4]], ("Bolt", "Web", "Missile", "Martyr"), strict=True
    ):
        player.click(tab)
        assert (player.sees(expected), player.sees("…")) == (True, False)


def test_the_ruler_is_drawn_when_a_power_measures(player):
    player.sit_at(match_at(Table(bug("warper", 200), bug("drone", 100)).land(0, 300, star=True)))
    assert (player.sees("Warper's power: Teleport"), "5 cm" in player.app.canvas.written) == (True, True)


def test_clicking_a_side_base_offers_its_cards_or_says_why_not(player):
    for supplies, words in ((1, "Not enough supplies"), (2, "Boost")):
        table = Table(
            bug("drone", 300),
            base(0, 100, wing="left", small=True),
            options={"mode": "expert"},
            is_expert=True,
        )
        table.state = replace(
            table.state, armies=tuple(replace(army, supplies=supplies) for army in table.state.armies)
        )
        player.sit_at(match_at(table))
        player.click(on_screen(player, table.state.bases[0]))
        assert player.sees(words)
