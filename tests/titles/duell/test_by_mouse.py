"""Duell der Mächte through the input layer."""

import pygame
import pytest

from game.titles.duell.moves import Bid, Give
from game.titles.duell.state import DROID
from game.titles.duell.view.layout import DECK, OPEN
from tests.titles.duell.mouse import make, on_card
from tests.titles.duell.positions import DUELL, Table


@pytest.mark.parametrize(
    "clicks", [("seat 2: Easy",), ("players: 4 players", "seat 2: Person", "seat 4: Person")]
)
def test_a_whole_match_from_the_menu_to_its_replay(player, clicks):
    match = player.play_through(DUELL, make, *clicks)
    assert {type(step.move) for step in match.replay.steps} == {Bid, Give}


def test_a_card_can_be_dragged_onto_the_table_or_put_back(player):
    player.sit_at(Table("maul").match)
    player.drag(on_card(player, 3), on_card(player, 6))
    player.press(on_card(player, 3))
    player.key(pygame.K_ESCAPE)
    player.release(player.camera.viewport.center)
    assert player.steps == []
    player.drag(on_card(player, 3), player.camera.viewport.center)
    assert player.steps[0].move == Bid(3)


def test_the_next_person_sees_the_same_screen_whatever_was_bid(player):  # DM-11
    """At the curtain, and behind it, the log and every pixel are the same."""
    seen = []
    for stake in (DROID, 2, 8):
        player.sit_at(Table("maul", seats=3).match)
        make(player, Bid(stake))
        player.move((640, 5))
        while player.scene.behind_curtain is None:
            player.wait(0.5)
        assert player.sees("Pass the mouse to Player 2")
        pictures = [pygame.image.tobytes(player.app.canvas.sheet.surface, "RGB")]
        player.wait_for_turn()
        seen.append([*pictures, pygame.image.tobytes(player.app.canvas.sheet.surface, "RGB")])
    assert seen[0] == seen[1] == seen[2]


def test_the_log_names_the_bids_once_they_are_shown(player):
    player.sit_at(Table("maul").match)
    for stake in (7, 2):
        assert not player.sees("bid 7")
        make(player, Bid(stake))
        player.wait_for_turn()
    assert all(map(player.sees, ("Player 1 bid 7", "Player 2 bid 2", "Player 1 took Darth Maul")))


@pytest.mark.parametrize(("button", "to"), [("Keep it", 0), ("Give it away", 1)])
def test_the_droids_find_has_buttons_that_say_what_follows(player, button, to):  # DM-7
    player.sit_at(Table("jabba", "dooku").bid(DROID, 1).match)
    assert ("leaves the game" in player.spot(button).tip) == (to == 0)
    player.click(button)
    assert player.steps[2].move == Give(to)


def test_pointing_tells_what_a_card_is_worth_and_what_the_deck_holds(player):
    player.sit_at(Table("maul", won=(("maul",), ())).match)
    player.move(player.camera.to_screen(OPEN.centre))
    assert "Player 1: +18\nPlayer 2: +8" in player.app.canvas.tip
    player.move(player.camera.to_screen(DECK.centre))
    assert "Darth Maul: 2" in player.app.canvas.tip
