"""Frames keep what has not changed. They must show just what drawing everything anew would."""

from random import Random

import pygame
import pytest

from game.screens import places
from game.titles.ashussk.view import art as ashussk_art
from game.titles.catalogue import TITLES
from game.titles.duell.view import art as duell_art
from game.titles.micro_mutants.view import chips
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


def drawn_late(player, title, pictures, *, rests):
    """How many pictures a replay still has to draw once it is played."""
    pictures.cache_clear()
    player.shell.watch(released(TITLES[title]))
    player.scene.transport.seek(0)
    player.app.draw()
    for _ in range(rests):
        player.app.tick([], 0.025)
    assert stale_pixels(player) == 0
    before = pictures.cache_info().misses
    for step in range(min(60, len(player.scene.frame.story))):
        player.scene.transport.seek(step + 0.5)
        player.app.draw()
    return pictures.cache_info().misses - before


@pytest.mark.parametrize(
    ("title", "pictures"),
    [("micro-mutants", chips.die_face), ("duell", duell_art.card), ("ashussk", ashussk_art.fortress)],
)
def test_a_table_at_rest_draws_pictures_before_they_are_needed(player, title, pictures):
    assert drawn_late(player, title, pictures, rests=60) < drawn_late(player, title, pictures, rests=0)


def test_nothing_is_drawn_ahead_at_the_huge_sizes_of_a_zoom(player):
    player.sit_at(under_way(TITLES["duell"]))
    player.camera.zoom_by(4)
    player.app.draw()
    duell_art.card.cache_clear()
    player.scene.rest(player.app.canvas)
    assert duell_art.card.cache_info().misses == 0
    player.camera.reset()
    player.resize((1600, 900))
    duell_art.card.cache_clear()
    player.scene.rest(player.app.canvas)
    assert duell_art.card.cache_info().misses == 1
