"""Trying a challenge at the table: medals, retrying, the ghost and help."""

import math

import pygame
import pytest

from game.core import words
from game.core.career import Best, read_career
from game.core.collection import chapters_of, following, stock_challenge, stock_ids
from game.screens import places
from game.screens.challenges.outcome import OutcomeDialog
from game.titles.catalogue import TITLES
from game.titles.micro_mutants.moves import Flick
from tests.titles.micro_mutants.mouse import make

TITLE = "micro-mutants"


def begin(player, name="first-contact"):
    player.shell.go(places.Try(stock_challenge(TITLES, TITLE, name), seed=1))
    player.wait_for_turn()


def shoot(player, share=1.0):
    """At the first enemy that is left."""
    player.wait_for_turn()
    state = player.match.replay.state
    start, end = state.bugs[0].pose, state.bugs_of(1)[0].pose
    way = end.x - start.x, end.y - start.y
    make(player, Flick(0, math.atan2(way[1], way[0]), share * math.hypot(*way), 50))


def solve(player):
    while not player.match.replay.result:
        shoot(player)


def test_the_medal_is_on_disk_before_the_last_shot_has_been_shown(player, home):
    begin(player)
    solve(player)
    player.wait(0)
    assert not isinstance(player.scene, OutcomeDialog)
    assert read_career(home).challenges == {"first-contact": Best("gold", 6)}
    player.wait_for_turn()
    assert player.sees("Gold")
    player.key(pygame.K_RETURN)
    assert player.scene.challenge.id == stock_ids(TITLE)[1]


def test_the_winning_flick_counts_while_it_is_shown_again(player):
    begin(player)
    solve(player)
    assert player.sees("5 of 6")
    player.wait_until(lambda: player.scene.show.encore, pace=0.1)
    assert player.sees("6 of 6")


def test_a_try_that_runs_out_earns_nothing_and_enter_begins_again(player, home):
    begin(player, "make-room")
    while not player.match.replay.result:
        player.wait_for_turn()
        make(player, Flick(0, math.pi, 30, 50))
    player.wait_for_turn()
    assert player.sees("Not this time")
    assert read_career(home).challenges == {}
    player.key(pygame.K_RETURN)
    assert (player.scene.challenge.id, player.steps) == ("make-room", [])


def test_r_retries_in_the_middle_of_a_flight_and_the_last_try_is_the_ghost(player):
    begin(player)
    shoot(player)
    shoot(player, 0.5)
    first, second = (step.move for step in player.steps)
    player.key(pygame.K_r)
    player.wait(0)
    assert player.steps == []
    assert player.scene.controls.offer.ghost == first
    assert player.sees("50°")
    player.key(pygame.K_r)  # a try with no flick leaves the ghost as it was
    shoot(player)
    player.wait_for_turn()
    assert player.scene.controls.offer.ghost == second


def test_a_flick_cannot_be_undone_and_a_try_is_not_in_the_library(player, home):
    begin(player)
    shoot(player, 0.5)
    player.wait_for_turn()
    player.key(pygame.K_z, pygame.KMOD_CTRL)
    assert len(player.steps) == 1
    assert not list(home.root.rglob("*.flick"))


def test_the_hint_is_free_and_being_shown_a_shot_leaves_bronze(player, home):
    begin(player)
    player.click("Hint")
    assert player.sees(player.scene.challenge.words.hint)
    player.click("Show me")
    solve(player)
    player.wait_for_turn()
    assert read_career(home).medal_of("first-contact") == "bronze"
    player.key(pygame.K_r)
    solve(player)
    player.wait_for_turn()
    assert read_career(home).medal_of("first-contact") in ("silver", "gold")


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_challenge_shows_all_of_its_words(player, language):
    words.set_language(language)
    for name in stock_ids(TITLE):
        begin(player, name)
        said = player.scene.challenge.words
        assert player.sees(said.about), name
        player.assert_tidy()
        player.scene.help = "hint"
        player.move((0, 0))
        assert player.sees(said.hint), name


def test_the_end_of_a_chapter_leads_on_to_the_next():
    first, second, *_, last = chapters_of(TITLE)
    assert following(TITLE, first.challenges[-1]) == second.challenges[0]
    assert following(TITLE, last.challenges[-1]) is None


def test_retrying_while_the_opponent_thinks_leaves_a_fresh_battle(player):
    begin(player, "first-skirmish")
    make(player, Flick(0, 0.0, 30, 50))
    for _ in range(3):
        player.key(pygame.K_r)
    player.wait_for_turn()
    assert (player.steps, player.match.to_move) == ([], 0)
