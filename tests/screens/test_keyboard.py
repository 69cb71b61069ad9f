"""Whole matches without the mouse, and the keys that take moves back."""

from unittest.mock import patch

import pygame
import pytest

from game.bots.thinking import decide, question_for
from game.core.title import Budget
from game.screens import places
from game.screens.result import ResultDialog
from game.screens.table import Table
from game.titles.ashussk.moves import Build, Train
from game.titles.catalogue import TITLES
from tests.matches import new_match
from tests.screens import keys
from tests.titles.ashussk.positions import Table as Tunnels

every_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
CHOICES = {"micro-mutants": ("mode: Expert game",)}


@pytest.mark.sweep
@every_title
def test_a_whole_match_from_the_menu_to_the_result(player, title):
    player.shell.go(places.Menu())
    with patch("game.drivers.matches.fresh_seed", lambda: 4):
        for key in (f"{title.id} Play", *CHOICES.get(title.id, ()), "Start"):
            keys.press_button(player, key)
    match = player.match
    player.wait_for_turn(pace=2)
    while isinstance(player.scene, Table):
        move = decide(question_for(match, "normal"), Budget())
        number = match.next_step
        keys.make(player, move)
        made = player.steps[number - 1].move
        assert type(made) is type(move)
        assert made == move or move.is_free or hasattr(move, "left_out")
        player.wait_for_turn(pace=2)
    assert isinstance(player.scene, ResultDialog)
    assert player.app.canvas.attention.pointer is None


@every_title
def test_the_focus_on_the_table_can_be_seen(player, title):
    match = new_match(title, ["human"] * 2)
    player.sit_at(match)
    pictures = set()
    for _ in range(3):
        pictures.add(pygame.image.tobytes(player.app.canvas.sheet.surface, "RGB"))
        player.key(pygame.K_n)
    assert len(pictures) == 3


def test_undo_redo_and_starting_the_turn_again(player):
    player.sit_at(Tunnels(points=30).match)
    moves = [Build(2), Train("spear"), Build(3)]
    for move in moves:
        keys.make(player, move)
        player.wait_for_turn()
    left = []
    for key in (
        pygame.K_z,
        pygame.K_z,
        pygame.K_y,
        pygame.K_r,
        pygame.K_y,
        pygame.K_y,
        pygame.K_y,
        pygame.K_y,
    ):
        player.key(key, pygame.KMOD_LCTRL)
        player.wait_for_turn()
        left.append(len(player.steps))
    assert left == [2, 1, 2, 0, 1, 2, 3, 3]
    assert [step.move for step in player.steps] == moves


def test_another_move_ends_what_could_be_redone(player):
    player.sit_at(Tunnels(points=30).match)
    keys.make(player, Build(2))
    player.wait_for_turn()
    player.key(pygame.K_z, pygame.KMOD_LCTRL)
    player.wait_for_turn()
    assert player.can_press("Redo")
    keys.make(player, Build(3))
    player.wait_for_turn()
    assert not player.can_press("Redo")
