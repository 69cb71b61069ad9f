"""The screens round the table, by mouse."""

import pygame
import pytest
from pygame import FRect

from game.core.match import begin
from game.core.saves import start_match
from game.screens import places
from game.titles.micro_mutants.moves import Pass
from game.ui import widgets
from game.ui.scene import Scene
from game.ui.theme import PANEL
from game.ui.widgets import Action
from tests.matches import MICRO_MUTANTS, new_match, play_randomly, setup_for
from tests.screens.driver import Driver
from tools.proofreading import faults


def passed_out(match):
    while match.to_move is not None:
        match.play(Pass(), match.next_step)
    return match


def test_the_set_up_screen_starts_the_match_that_was_chosen(player):
    player.shell.go(places.Menu())
    player.click(
        "micro-mutants Play",
        "players: 3 players",
        "seat 2: Person",
        "seat 3: Easy",
        "seat 1: usarthropods",
        "Practice match",
        "Start",
    )
    setup = player.match.setup
    assert [(seat.kind, seat.side) for seat in setup.seats] == [
        ("human", "usarthropods"),
        ("human", "chitinians"),
        ("easy", "flyborgs"),
    ]
    assert setup.practice


def test_continue_takes_up_the_last_match(player, home):
    player.shell.go(places.Menu())
    assert player.spot("Continue") is None
    match = play_randomly(start_match(home, begin(MICRO_MUTANTS, setup_for(), 4)), 30)
    match.close()
    player.shell.go(places.Menu())
    player.click("Continue")
    assert player.match.replay == match.replay


def test_the_result_leads_to_a_rematch(player):
    match = passed_out(new_match())
    player.sit_at(match)
    assert player.sees("A draw")
    player.click("Look at the table", "Result", "Rematch")
    assert (player.match.setup, player.steps) == (match.setup, [])


def test_zoom_and_pan_have_buttons_and_stay_on_the_table(player):
    player.sit_at(new_match())
    player.click("Zoom in", "Zoom in")
    while player.spot("Look left"):
        player.click("Look left")
    assert player.camera.to_world(player.camera.viewport.midleft).x == pytest.approx(0, abs=0.01)
    player.drag((600, 300), (500, 300), button=2)
    assert player.camera.to_world(player.camera.viewport.midleft).x > 30
    player.click("Show the whole table")
    assert player.camera.zoom == 1


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1367, 769), (2560, 1080), (900, 1200)])
def test_on_every_screen_no_text_is_cut_and_no_button_is_lost_or_overlapped(home, size):
    player = Driver(home, size)
    shell, four = player.shell, ["human"] * 4
    visits = [
        lambda: shell.go(places.Menu()),
        lambda: player.click("micro-mutants Play", "players: 4 players"),
        lambda: player.click("Rules"),
        lambda: player.sit_at(new_match()),
        lambda: player.sit_at(play_randomly(new_match(seats=four), 90)),
        lambda: player.click("Menu"),
        lambda: player.sit_at(passed_out(new_match(seats=four))),
        lambda: player.click("Watch replay", "timeline"),
        lambda: shell.go(places.Library()),
    ]
    for visit in visits:
        visit()
        player.assert_tidy()
    player.close()


def test_the_first_frame_does_not_wait_for_the_covers_and_the_second_has_them(player):
    player.shell.go(places.Menu())
    frames = []
    for _ in range(2):
        assert player.wait(0)
        cover = next(spot.rect for spot in player.app.canvas.spots if spot.key == MICRO_MUTANTS.id)
        frames.append(pygame.transform.average_color(player.app.window.get_surface(), cover))
    assert frames[0] != frames[1]


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda canvas: canvas.text("Much too long", (50, 50), room=30), "is cut"),
        (
            lambda canvas: (canvas.box(FRect(40, 30, 40, 40), PANEL), canvas.text("Much too long", (50, 50))),
            "spills out",
        ),
        (lambda canvas: (canvas.text("One", (50, 50)), canvas.text("Other", (60, 54))), "runs into"),
        (
            lambda canvas: widgets.button(canvas, FRect(1250, 0, 90, 40), Action("Lost", print)),
            "off the window",
        ),
    ],
)
def test_the_proofreader_finds_what_it_looks_for(player, draw, fault):
    scene = Scene()
    scene.draw = draw
    player.app.show(scene)
    assert fault in " ".join(faults(player))
