"""The window, the keyboard, the wheel and type, as a desktop program has them."""

import os
import shutil

import pygame
import pytest
from pygame import Rect

from game.screens import places
from game.titles.catalogue import TITLES
from game.ui import fonts, text, theme, window_place
from game.ui.window import open_display, open_window
from game.ui.window_place import PlaceKeeper, opening_place
from tests.matches import released

SEMICOLON_KEY = {"key": pygame.K_SEMICOLON, "mod": pygame.KMOD_LSHIFT, "unicode": "."}  # French
RUSSIAN_B = {"key": ord("и"), "scancode": pygame.KSCAN_B, "unicode": "и"}


@pytest.fixture
def desktop(monkeypatch):
    def have(*areas):
        open_display()
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, 768)])
        monkeypatch.setattr(window_place, "usable_areas", lambda: [Rect(area) for area in areas])

    return have


@pytest.mark.parametrize("reported", [(0, 0, 1366, 728), (0, 0, 1366, 768)])
def test_on_a_small_desktop_the_first_window_leaves_room_for_its_title_and_the_taskbar(desktop, reported):
    desktop(reported)
    rect = Rect(opening_place(None).rect)
    assert Rect(0, 30, 1366, 698).contains(rect) and rect.height > 650


@pytest.mark.parametrize(
    ("screens", "opened_at"),
    [
        ([(0, 0, 1366, 728), (1366, 0, 1920, 1080)], (1500, 100, 1400, 900)),
        ([(0, 0, 1366, 728)], (0, 36, 1366, 692)),
    ],
)
def test_the_window_opens_as_it_was_left_as_far_as_the_desktop_allows(desktop, home, screens, opened_at):
    desktop(*screens)
    window = open_window()
    keeper = PlaceKeeper(window, home.window, opening_place(None))
    window.size = 1400, 900
    window.position = 1500, 100
    keeper.update(window_place.LOOK_EVERY)
    window.destroy()
    assert opening_place(home.window).rect == opened_at


@pytest.mark.parametrize("junk", ["", "{", '{"rect":[0,0,1e9,5]}'])
def test_a_damaged_note_of_the_window_s_place_means_a_first_start(tmp_path, junk):
    open_display()
    (tmp_path / "window.json").write_text(junk)
    assert opening_place(tmp_path / "window.json") == opening_place(None)


def test_the_screen_saver_may_start(player):
    assert pygame.display.get_allow_screensaver()


def test_a_minimised_window_draws_nothing(player):
    player.shell.watch(released(TITLES["duell"]))
    player.send(pygame.WINDOWMINIMIZED)
    assert not player.wait(0.1)
    player.send(pygame.WINDOWRESTORED)
    assert player.wait(0.1)


def test_the_viewer_s_keys_work_on_other_layouts_and_not_with_ctrl(player):
    player.shell.watch(released(TITLES["duell"]))
    player.click("timeline")
    transport = player.scene.transport
    before = transport.playback.position
    player.key(**SEMICOLON_KEY)
    player.key(**SEMICOLON_KEY)
    assert transport.playback.position > before
    player.key(pygame.K_b, pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert transport.direction == 0
    player.key(**RUSSIAN_B)
    assert transport.direction == -1
    player.key(pygame.K_KP_7)
    assert transport.playback.position == 0


@pytest.mark.parametrize(
    ("steps", "shown"), [([-0.125] * 8, "2 to 7"), ([-1] * 8, "9 to 14"), ([-3, 0.4, 0.6], "3 to 8")]
)
def test_the_library_moves_as_far_as_the_fingers_did(player, home, steps, shown):
    home.replays.mkdir(parents=True)
    for copy in range(20):
        shutil.copy(released(TITLES["duell"]), home.replays / f"{copy}.flick")
    player.shell.go(places.Library())
    player.move((640, 300))
    for step in steps:
        player.send(pygame.MOUSEWHEEL, y=1 if step > 0 else -1, precise_y=step)
    assert player.sees(f"{shown} of 20")


@pytest.mark.skipif(
    not os.environ.get("CI") and fonts.runs("李")[0].face == fonts.Face(), reason="needs a Chinese font"
)
def test_names_in_another_script_are_drawn_with_the_system_s_fonts():
    pictures = [text.render(f"{name} wins", 18, "Bold", theme.TEXT) for name in ("李明", "王芳")]
    assert pygame.image.tobytes(pictures[0], "RGBA") != pygame.image.tobytes(pictures[1], "RGBA")
    assert pictures[0].get_size() == (
        text.width("李明 wins", 18, "Bold"),
        text.render("wins", 18, "Bold", theme.TEXT).get_height(),
    )
