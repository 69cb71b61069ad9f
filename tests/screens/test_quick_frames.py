"""Frames keep what has not changed. They must show just what drawing everything anew would."""

from random import Random

import pygame
import pytest

from game.screens import places
from game.titles.catalogue import TITLES
from tests.matches import released, under_way
from tools.proofreading import stale_pixels


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_a_replay_leaves_nothing_stale(player, title):
    player.shell.watch(released(title))
    chance = Random(1)
    for _ in range(6):
        player.scene.transport.seek(chance.uniform(0, len(player.scene.frame.story) - 1))
        player.click("Play")
        for _ in range(12):
            player.wait(chance.uniform(0.01, 0.3))
            assert stale_pixels(player) == 0


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
def test_the_pointer_the_zoom_and_a_dialog_leave_nothing_stale(player, title):
    player.sit_at(under_way(title))
    chance = Random(2)
    for key in (pygame.K_TAB, pygame.K_RIGHT, pygame.K_ESCAPE):
        player.camera.zoom_by(1)
        player.key(key)
        for _ in range(6):
            player.move((chance.uniform(0, 1280), chance.uniform(0, 720)))
            player.wait(0.5)
            assert stale_pixels(player) == 0


def test_the_low_camera_leaves_nothing_stale(player):
    player.shell.watch(released(TITLES["micro-mutants"]))
    player.scene.transport.seek(10)
    player.click("Play")
    player.scene.sight = player.scene.sight._replace(is_low=True)
    for _ in range(12):
        player.wait(0.3)
        assert player.scene.frame.camera.is_low
        assert stale_pixels(player) == 0


def test_a_pixel_that_was_not_painted_again_is_noticed(player):
    player.shell.go(places.Settings())
    player.wait(0)
    player.app.canvas.sheet.surface.set_at((1, 1), "white")
    assert stale_pixels(player) == 1
