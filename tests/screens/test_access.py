"""The settings, the keyboard, and telling the sides apart without colour."""

import math
from itertools import combinations

import numpy as np
import pygame
import pytest

from game.core.settings import Settings, SettingsFile
from game.screens import places
from game.screens.setup import SetupScreen
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.moves import Flick
from game.ui import theme
from game.ui.table_view import look_of
from tests.matches import MICRO_MUTANTS, new_match, play_randomly, released
from tests.screens.driver import Driver
from tests.screens.keys import press_until


def picture(player):
    player.wait(0)
    return pygame.image.tobytes(player.app.window.get_surface(), "RGB")


def test_every_setting_is_kept_for_the_next_start(player, home):
    player.shell.go(places.Menu())
    player.click("Settings", "language: English", "volume", "interface_scale: 70%", "animation_speed: Fast")
    player.click("Reduced motion", "Aim assist", "name 2")
    player.type("Jörg")
    player.click("Save")
    player.key(pygame.K_F11)
    wanted = Settings("en", 50, True, 70, 2.0, True, True, ("", "Jörg", "", ""))
    assert SettingsFile(home).values == wanted
    again = Driver(home)
    assert (again.app.speaker.volume, again.app.display.size, again.app.display.is_calm) == (0.5, 0.7, True)
    again.shell.start(MICRO_MUTANTS, ["human", "easy", "human"], {})
    assert again.scene.frame.story.names == ["Player 1", "Computer", "Jörg"]
    again.close()


def test_a_smaller_interface_leaves_more_of_a_large_window_to_the_table(home):
    player, widths = Driver(home, (1920, 1080)), []
    for scale in (100, 70):
        player.shell.change_settings(interface_scale=scale)
        player.sit_at(new_match())
        widths.append(player.app.canvas.pixel_rect(player.camera.viewport).width)
    assert widths[1] > 1.05 * widths[0]
    player.resize((1280, 720))
    assert player.app.canvas.scale == 1
    player.close()


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_a_larger_interface_is_used_wherever_there_is_room(home, title):
    player = Driver(home, (1920, 1080))
    player.shell.change_settings(interface_scale=120)
    player.sit_at(play_randomly(new_match(title, title.usual_seats), 12))
    scales = []
    for button in ("Rules", "Close", "Menu", "Main menu"):
        player.assert_tidy()
        scales.append(player.app.canvas.scale)
        player.click(button)
    assert scales == pytest.approx([1.8, 1.8, 1.8, 1.5])
    player.assert_tidy()
    player.close()


def test_the_animation_speed_sets_the_pace_of_a_move(player):
    times = []
    for speed in (0.5, 2.0):
        player.shell.change_settings(animation_speed=speed)
        player.sit_at(play_randomly(new_match(), 30))
        player.click("Watch again")
        player.wait(0.1)
        times.append(player.scene.playback.moment.time)
    assert times == pytest.approx([0.05, 0.2])


def test_with_reduced_motion_nothing_sparkles_and_the_highlights_do_not_zoom(player):
    player.shell.watch(released(MICRO_MUTANTS))
    player.wait_until(lambda: player.scene.transport.marks)
    step, mark = next(iter(player.scene.transport.marks.items()))
    player.scene.transport.seek(step - 1 + (mark.time + 0.3) / player.scene.frame.view.script(step).duration)
    player.move((2, 2))
    lively = picture(player)
    player.shell.change_settings(reduced_motion=True)
    player.move((2, 2))
    assert picture(player) != lively
    player.click("Highlights")
    assert {player.wait(0.3) and player.camera.zoom for _ in range(12)} == {1}


def test_the_menus_work_by_keyboard_and_show_the_focus(player, home):
    player.shell.go(places.Menu())
    player.wait(0)
    seen = {picture(player)}
    for key in (pygame.K_DOWN, pygame.K_DOWN):
        player.key(key)
        seen.add(picture(player))
    assert len(seen) == 3
    press_until(player, pygame.K_DOWN, lambda: player.app.canvas.attention.focused == "Settings")
    for key in (pygame.K_RETURN, pygame.K_TAB, pygame.K_DOWN, pygame.K_LEFT, pygame.K_LEFT, pygame.K_ESCAPE):
        player.key(key)
    assert SettingsFile(home).values.volume == 60
    while player.app.canvas.attention.focused != "duell Play":
        player.key(pygame.K_TAB)
    player.key(pygame.K_SPACE)
    assert isinstance(player.scene, SetupScreen)
    player.key(pygame.K_TAB, pygame.KMOD_LSHIFT)
    player.key(pygame.K_RETURN)
    assert player.match.title.id == "duell"


def test_a_key_that_is_held_counts_once_unless_it_is_an_arrow(player):
    player.shell.watch(released(MICRO_MUTANTS))
    for key in (pygame.K_SPACE, pygame.K_SPACE, pygame.K_UP, pygame.K_UP):
        player.send(pygame.KEYDOWN, key=key, mod=0)
    assert (player.scene.transport.direction, player.scene.transport.speed) == (0, 4)


def test_a_flick_is_aimed_with_the_arrow_keys(player):
    match = new_match(seed=3)
    while len({move.bug for move in match.moves() if isinstance(move, Flick)}) < 2:
        play_randomly(match, 1)
    player.sit_at(match)
    second = match.replay.state.bugs[[move.bug for move in match.moves() if isinstance(move, Flick)][1]]
    for key in (pygame.K_UP, pygame.K_n, pygame.K_RETURN, *[pygame.K_UP] * 4, *[pygame.K_RIGHT] * 2):
        player.key(key)
    player.key(pygame.K_DOWN, pygame.KMOD_LSHIFT)
    player.key(pygame.K_w)
    assert player.sees("Flick 45°") and player.sees("Space flicks")
    player.key(pygame.K_SPACE)
    move, mat = player.steps[-1].move, match.setup.content.mat
    to_the_middle = math.atan2(mat.height / 2 - second.pose.y, mat.width / 2 - second.pose.x)
    assert (move.bug, move.distance, move.loft) == (second.id, 178.5, 45)
    assert math.remainder(move.heading - to_the_middle, math.tau) == pytest.approx(math.radians(5), abs=1e-3)


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_the_sides_differ_in_greyscale(title):
    """With each emblem's own brightness taken out, so that only a shape or a pattern can tell them apart."""

    def pattern(side):
        ground = pygame.Surface((48, 48))
        ground.fill(theme.PANEL)
        emblem = look_of(title).emblem(side, 40)
        ground.blit(emblem, emblem.get_rect(center=(24, 24)))
        grey = pygame.surfarray.array3d(ground) @ (0.3, 0.59, 0.11)
        return (grey - grey.mean()) / grey.std()

    for one, other in combinations(map(pattern, title.sides.values), 2):
        assert (np.abs(one - other) > 1).mean() > 0.03
