"""People who share a mouse keep their secrets, and miss nothing that concerns them all."""

import pygame
import pytest

from game.core.match import begin
from game.core.saves import saved_matches, start_match
from game.titles.catalogue import TITLES
from game.titles.duell.moves import Bid
from game.titles.duell.state import DROID
from tests.matches import new_match, play_randomly, setup_for
from tests.titles.duell.mouse import make
from tests.titles.duell.positions import DUELL, Table
from tools import tour

SECRETIVE = pytest.mark.parametrize("name", ["crash-by-crash", "duell", "on-mars"])


def bid(player, card):
    make(player, Bid(card))
    table = player.scene
    player.wait_until(lambda: table.behind_curtain is not None or player.sees("Everybody may look again"))


def test_enter_lifts_the_curtain(player):
    player.to_table(Table("maul").match)
    assert player.sees("Pass the mouse to Player 1")
    player.key(pygame.K_RETURN)
    assert player.sees("Bid for")


def test_the_pointer_does_not_stay_where_the_bid_card_lay(player, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.mouse, "set_pos", places.append)
    for card in (1, 8):
        player.sit_at(Table("maul").match)
        bid(player, card)
        assert tuple(player.app.canvas.attention.pointer) == pytest.approx(places[-1], abs=1)
    assert places[0] == places[1]
    assert not player.spot("Show my cards").rect.collidepoint(places[0])


@pytest.mark.parametrize("seats", [("human", "human"), ("human", "human", "easy")])
def test_the_bids_are_not_turned_up_until_everybody_looks_again(player, seats):
    player.sit_at(new_match(DUELL, seats))
    bid(player, 3)
    player.wait_for_turn()
    bid(player, 5)
    player.wait(9)
    assert player.scene.frame.story.seat is None and not player.sees("bid 5")
    player.assert_tidy()
    player.click("Go on")
    player.wait_until(lambda: player.sees("Player 2 bid 5"))


def test_the_curtain_stays_up_while_a_bot_s_bid_comes_in(player):
    match = new_match(DUELL, ("human", "easy", "human"))
    match.play(Bid(3), match.next_step)
    player.to_table(match)
    while not player.scene.playback.is_at_end or len(player.steps) < 2:
        assert player.sees("Pass the mouse to Player 2")
        player.wait(0.05)
    assert player.sees("Pass the mouse to Player 2")


def test_a_bot_s_open_turn_waits_for_those_who_looked_away(player):
    match = new_match(DUELL, ("human", "human", "easy"))
    for card in (3, 5, DROID):
        match.play(Bid(card), match.next_step)
    player.to_table(match)
    player.scene.handover._lift(0)
    player.wait_until(lambda: player.sees("Everybody may look again"))
    assert player.scene.playback.moment.step < len(player.steps)


def test_the_last_with_cards_sees_them_without_a_curtain(player):
    whole = play_randomly(new_match(DUELL, seed=1))
    alone = next(
        step for step in whole.replay.steps if len(step.state.bidders) == 1 and not step.state.droids
    )
    match = tour.cut_to(whole, alone.number)
    player.to_table(match)
    player.wait_until(lambda: player.scene.controls)
    assert player.scene.frame.story.seat == match.to_move


@SECRETIVE
def test_an_unfinished_match_gives_no_copy_and_no_analysis_that_would_open_its_hands(player, home, name):
    match = play_randomly(start_match(home, begin(TITLES[name], setup_for(TITLES[name]), 1)), 9)
    match.close()
    player.shell.watch(match.recorder.path)
    assert not player.can_press("Analysis")
    player.click("More", "choice 1")
    assert player.sees("would give its hidden cards away")
    assert saved_matches(home) == [match.recorder.path]
